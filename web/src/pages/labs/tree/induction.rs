//! Backward induction, one choice at a time.

use hackenbid_core::Player;
use hackenbid_labs::matrix::PayoffTable;
use hackenbid_labs::notes::Format;
use hackenbid_labs::tree::Tree;
use hackenbid_labs::tree::induction::{Induction, Step};
use hackenbid_query::labs::InductionRequest;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::game::{Control, TreeGame};
use super::names::{branch_name, place_name, route};
use super::{NO_CHOICE, TREE_HELP, draw, owner, pair, pair_text, payoffs, thumbnail};
use crate::pages::labs::auction::{Mode, Sides, mode_buttons, side_buttons};
use crate::pages::labs::fields::{Choice, Steps, lab_fields};
use crate::pages::labs::playing::{footer, use_hint};
use crate::pages::labs::views::{
    as_text, card, headline, panel, row, stage, table, use_lab, use_withheld, working,
};
use crate::pages::labs::{Lab, LabState, open};
use crate::solver::use_answer;
use crate::widgets::{PlayerName, side, use_last_good, use_reply};

/// Which of the two texts is being solved.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Table,
    Tree,
}

impl Choice for Source {
    const WORDS: &[(Self, &str)] = &[(Self::Table, "table"), (Self::Tree, "tree")];
}

/// A larger table is not shown, and its tree is too large to draw as well.
const MOST_CELLS: usize = 300;

lab_fields! {
    struct InductionFields {
        "from" => source: Source = Source::Table,
        "table" => table: String = "        Opera    Match\nOpera  (20, 5)  (0, 0)\nMatch  (0, 0)   (5, 20)".into(),
        "tree" => tree: String = "[Stay out: (0, 4), Enter: [Fight: (-1, 1), Share: (2, 2)]]".into(),
        "first" => first: Player = Player::Left,
        /// How many steps of the induction are shown.
        "step" => shown: u64 = 0,
        "mode" => mode: Mode = Mode::Edit,
        "me" => me: Player = Player::Left,
        "line" => steps: Steps = Steps::new(),
    }
}

pub static LAB: Lab = Lab {
    slug: "induction",
    lesson: "trees-and-stealing",
    title: "Backward induction",
    blurb: "Start from the last choices and work up, to see how a game ends and whether it pays to go first.",
    credit: "The method is due to Zermelo and to Kuhn.",
    examples: &[
        ("The first mover gains", ""),
        ("The second mover gains", "table=(0, 0)  (1, -1)\n(1, -1)  (-1, 1)"),
        (
            "The prisoner’s dilemma",
            "table=          Confess   Deny\nConfess  (-3, -3)  (0, -5)\nDeny     (-5, 0)   (-1, -1)",
        ),
        ("An empty threat", "from=tree"),
        (
            "The centipede",
            "from=tree&tree=[Stop: (1, 0), Pass: [Stop: (0, 2), Pass: [Stop: (3, 1), Pass: [Stop: (2, 4), Pass: (4, 3)]]]]",
        ),
    ],
    view: open::<InductionFields, InductionLab>,
    picture: || thumbnail("[(0, 4), [(-1, 1), (2, 2)]]"),
};

#[component]
fn InductionLab(state: &LabState<InductionFields>) -> Html {
    let (is_table, first) = (state.source == Source::Table, state.first);
    let game = if is_table { &state.table } else { &state.tree };
    let request = |first| InductionRequest { game: game.clone(), is_table, first };
    // A slide holds the answer back, but still needs the tree, and the computer's play.
    let (found, swapped) = (use_answer(request(first)), use_lab(request(first.opponent())));
    let (status, last_good) = (use_withheld(found.clone()), use_last_good(found.shown().cloned()));
    let has_working = status.shown().is_some() || found.shown().is_none();
    let played = found.ready().filter(|_| state.mode == Mode::Play).map(|answer| {
        let (tree, solved) = &**answer;
        (
            TreeGame::replay(tree, Control::Owners(&solved.steps), state.me, state.steps()),
            solved.leaf,
        )
    });
    use_reply(played.as_ref().and_then(|(game, _)| game.reply(None)), state.dispatch.clone());
    let (is_hinted, on_hint) = use_hint(InductionFields::clone(state));
    if let Some((game, leaf)) = &played {
        let own = game.best_branch(state.me, None);
        let controls = html! {
            <>
                { side_buttons(&state.me(), Sides::Colours) }
                { game.prompt("Best play", Some(*leaf), Html::default()) }
                { footer(&state.steps(), own.filter(|_| is_hinted).map(|branch| game.advise(branch)), own.map(|_| on_hint), &game.log) }
            </>
        };
        return page(state, game.picture(), controls);
    }
    let Some((tree, solved)) = last_good.as_deref() else {
        let reason = headline(&status, |_| String::new(), |_| Html::default());
        return page(state, Html::default(), reason);
    };
    let shown = if has_working { state.shown.min(solved.steps.len() as u64) as usize } else { 0 };
    let (done, is_finished) = (&solved.steps[..shown], shown == solved.steps.len());
    let leads_to = |steps: &[Step], node| {
        steps
            .iter()
            .find(|step| tree.children(step.node)[step.choice] == node)
            .map(|step| side(step.owner))
    };
    let look = |node: usize| {
        let branch = classes!(
            leads_to(done, node).map(|owner| classes!("taken", owner)),
            leads_to(&solved.path, node).filter(|_| is_finished).map(|_| "played")
        );
        let is_here = |step: &&Step| step.node == node;
        let is_reached = is_finished && node == solved.leaf;
        let face = match (done.iter().find(is_here), solved.steps.iter().find(is_here)) {
            (Some(step), _) => payoffs(
                tree,
                step.leaf,
                classes!(
                    "decided",
                    side(step.owner),
                    (done.last().map(|last| last.node) == Some(node)).then_some("reached")
                ),
            ),
            (None, Some(step)) => owner(step.owner),
            (None, None) => payoffs(tree, node, classes!(is_reached.then_some("reached"))),
        };
        (face, branch)
    };
    let describe = |index: usize| {
        let step = &solved.steps[index];
        html! {
            <>
                { place_name(tree, step.node) }{ ", " }
                <PlayerName player={step.owner} />
                { format!(" picks {}, for ", branch_name(tree, step.node, step.choice)) }
                { pair(tree, step.leaf) }
                { if step.is_tie { ". Another would pay as much." } else { "." } }
            </>
        }
    };
    let verdict = |(tree, answer): &(Tree, Induction)| {
        html! {
            <>
                <p class="verdict">{ "Best play ends in " }{ pair(tree, answer.leaf) }{ "." }</p>
                if !answer.path.is_empty() {
                    <p id="path">{ route(answer.path.iter().map(|step| format!("{} takes {}", words::colour(step.owner), branch_name(tree, step.node, step.choice)))) }{ "." }</p>
                }
                if let Some(swapped) = swapped.shown().filter(|_| is_table) {
                    <p>
                        { format!("If {} went first, it would end in ", words::colour(first.opponent())) }
                        { pair(&swapped.0, swapped.1.leaf) }
                        { "." }
                    </p>
                }
            </>
        }
    };
    let working = html! {
        <>
            { headline(&status, |(tree, answer)| pair_text(tree, answer.leaf), verdict) }
            if solved.steps.is_empty() {
                <p>{ NO_CHOICE }</p>
            } else if has_working {
                <h3>{ "Why? Work up from the last choices" }</h3>
                { working(&state.shown(), solved.steps.len(), describe) }
            }
        </>
    };
    page(state, draw(tree, look), working)
}

fn page(state: &LabState<InductionFields>, drawn: Html, working: Html) -> Html {
    let picture = html! {
        <>
            <div class="toolbar">
                { mode_buttons(&state.mode(), false) }
                { state.source().buttons("What is typed", &[(Source::Table, "From a table"), (Source::Tree, "From a tree")]) }
                { state.first().buttons("Who starts", &[(Player::Left, "Blue first"), (Player::Right, "Red first")]) }
            </div>
            { drawn }
        </>
    };
    let (text, as_read) = match state.source {
        Source::Tree => {
            (state.tree().game_box(Format::Tree, "Tree", 2, TREE_HELP), Html::default())
        }
        Source::Table => (
            state.table().game_box(
                Format::PayoffTable,
                "Payoffs",
                3,
                "Blue chooses the row and Red the column. Each pair pays Blue and then Red.",
            ),
            html! { <TableAsRead text={state.table.clone()} /> },
        ),
    };
    html! {
        <>
            { stage("The tree", true, picture) }
            { panel([html! { <section class="card play">{ working }</section> }, as_read]) }
            { as_text([text]) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    text: String,
}

#[component]
fn TableAsRead(TableProps { text }: &TableProps) -> Html {
    let is_small =
        |read: &PayoffTable| read.row_names.len() * read.column_names.len() <= MOST_CELLS;
    let Some(read) = text.parse().ok().filter(is_small) else { return Html::default() };
    let rows = read.row_names.iter().zip(&read.payoffs).map(|(name, payoffs)| {
        let cells =
            payoffs.iter().map(|[left, right]| format!("({left}, {right})").replace('-', "−"));
        row(name.as_str(), cells.map(Html::from))
    });
    let headings = [named("Blue’s choice")].into_iter().chain(read.column_names.iter().cloned());
    card("The table", table("The table as it was read", headings, rows))
}
