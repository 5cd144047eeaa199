//! The bottom equilibrium of a tree in which every choice is auctioned.

use std::rc::Rc;

use hackenbid_core::limits::TABULATED_BUDGET;
use hackenbid_core::{Budget, Partition, Player};
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::float;
use hackenbid_labs::tree::Tree;
use hackenbid_labs::tree::bidding::{Auction, Equilibria, Equilibrium};
use hackenbid_query::labs::{TreeAuctionsRequest, TreeRequest};
use hackenbid_query::words::named;
use hackenbid_query::{Count, words};
use yew::prelude::*;

use super::auction_play::use_play;
use super::game::{Control, TreeGame};
use super::names::{branch_name, place_name};
use super::{NO_CHOICE, TREE_HELP, ancestry, draw, face, pair, pair_text, thumbnail, token};
use crate::figures::plot::{Axis, Plot};
use crate::pages::labs::auction::{Mode, mode_buttons};
use crate::pages::labs::fields::{Steps, Whole, lab_fields};
use crate::pages::labs::views::{
    as_text, card, detail, extras, headline, legend, panel, row, stage, table, use_withheld,
    working,
};
use crate::pages::labs::{Lab, LabState, open};
use crate::solver::use_answer;
use crate::widgets::{PlayerName, use_last_good};

lab_fields! {
    struct TreeFields {
        "tree" => tree: String = "[[(1, 8), (7, 4)], [(4, 7), [(3, 3), (9, 1)]]]".into(),
        "tb" => total: Count = 16.into(),
        "lb" => chips: u64 = 8,
        /// How many of the rising bids are shown, through all the auctions.
        "step" => shown: u64 = 0,
        "mode" => mode: Mode = Mode::Edit,
        "me" => me: Player = Player::Left,
        "line" => steps: Steps = Steps::new(),
    }
}

pub static LAB: Lab = Lab {
    slug: "tree",
    lesson: "trees-and-stealing",
    title: "Bidding in a tree",
    blurb: "When both players can gain, an auction for every choice shares out the gains by budget.",
    credit: "The bottom equilibrium is due to Meir, Kalai and Tennenholtz.",
    examples: &[
        ("A binary tree", ""),
        ("The smallest", "tree=[[(2, 0), (5, 1)], (3, 3)]&tb=4&lb=2"),
        ("A wider tree, where money can hurt", "tree=[[(9, 1), (5, 6)], (6, 0), (0, 3)]"),
    ],
    view: open::<TreeFields, Bidding>,
    picture: || thumbnail("[[(2, 0), (5, 1)], (3, 3)]"),
};

#[component]
fn Bidding(state: &LabState<TreeFields>) -> Html {
    let read = use_memo(state.tree.clone(), |text| text.parse::<Tree>().ok().map(Rc::new));
    let tree = use_last_good((*read).clone());
    // A slide holds the answer back, but a game can still be played.
    let found = use_answer(TreeRequest { tree: state.tree.clone(), total: state.total.clone() });
    let status = use_withheld(found.clone());
    let total = state.total.at_most(TABULATED_BUDGET);
    let chips = state.chips.min(total) as usize;
    let request = |node, chips| TreeAuctionsRequest {
        tree: state.tree.clone(),
        total: state.total.clone(),
        node,
        chips,
    };
    let held =
        Budget::new(total).and_then(|total| Partition::new(total, chips as u64, Player::Left));
    let game =
        found.ready().zip(held.ok()).filter(|_| state.mode == Mode::Play).map(|(answer, held)| {
            TreeGame::replay(&answer.0, Control::Auction(held, None), state.me, state.steps())
        });
    let auctions = use_answer(match &game {
        Some(TreeGame { node, control: Control::Auction(held, _), .. }) => {
            request(*node, held.chips(Player::Left) as usize)
        }
        _ => request(0, chips),
    });
    let auctions = auctions.ready().map_or(&[][..], |auctions| auctions);
    let expected =
        found.ready().and_then(|answer| answer.1.by_chips.get(chips)).map(|end| end.leaf);
    let playing = use_play(state, game.as_ref(), auctions.first(), expected);
    let (auctions, expected) =
        if status.shown().is_some() { (auctions, expected) } else { (&[][..], None) };
    // Each auction has a step for each bid, and one more to say why they stop.
    let steps: Vec<_> = auctions
        .iter()
        .flat_map(|auction| (0..=auction.bids.len()).map(move |step| (auction, step)))
        .collect();
    // While the bids are stepped through, the picture follows the one that stands.
    let latest =
        steps.get(..state.shown.at_most(steps.len() as u64) as usize).and_then(<[_]>::last);
    let reached =
        latest.and_then(|(auction, step)| auction.bids.get(*step)).map(|bid| bid.leaf).or(expected);
    let drawn = game.as_ref().map(TreeGame::picture).or_else(|| {
        tree.as_ref().map(|tree| {
            let path: Vec<usize> =
                reached.into_iter().flat_map(|leaf| ancestry(tree, leaf)).collect();
            draw(tree, |node| {
                let face = face(tree, node, classes!((reached == Some(node)).then_some("reached")));
                let is_auctioned = latest.is_some_and(|(auction, _)| auction.node == node);
                (
                    html! { <>{ face }if is_auctioned { { token() } }</> },
                    classes!(path.contains(&node).then_some("taken played")),
                )
            })
        })
    });
    let verdict = |(tree, answer): &(Tree, Equilibria)| {
        html! {
            if let Some(here) = answer.by_chips.get(chips) {
                <p class="verdict">
                    { named(format!("With {} for Blue, play ends in", words::chips(chips as u64))) }
                </p>
                <p class="big-value short">{ pair(tree, here.leaf) }</p>
                if tree.nodes.len() == 1 {
                    <p>{ NO_CHOICE }</p>
                } else {
                    <p>
                        { if answer.frontier.contains(&here.leaf) { "No other leaf is better for one and as good for the other. " } else { "That is not Pareto-optimal: another leaf would suit them both. " } }
                        <PlayerName player={here.winner} />
                        { format!(" wins the first auction, for {}. ", words::chips(here.price as u64)) }
                        { if answer.is_monotone { "In this tree, one more chip never hurts." } else { "In this tree, one more chip can hurt." } }
                    </p>
                }
            }
        }
    };
    let frontier = |(tree, answer): &(Tree, Equilibria)| {
        let point = |&leaf: &usize| tree.outcome(leaf).each_ref().map(float).into();
        let leaves = (0..tree.nodes.len()).filter(|&node| tree.payoff(node).is_some());
        let all: Vec<(f64, f64)> = leaves.map(|leaf| point(&leaf)).collect();
        let plot = Plot {
            across: Axis::over("payoff to Blue", all.iter().map(|point| point.0)),
            up: Axis::over("payoff to Red", all.iter().map(|point| point.1)),
        };
        plot.draw("The leaves, and the Pareto frontier", html! {
            <>
                { plot.line("guide", answer.frontier.iter().map(point)) }
                { for all.iter().map(|&leaf| plot.dot("hollow", leaf)) }
                { for answer.by_chips.chunk_by(|a, b| a.leaf == b.leaf).map(|run| plot.dot("", point(&run[0].leaf))) }
                { for answer.by_chips.get(chips).map(|here| plot.dot("here", point(&here.leaf))) }
            </>
        })
    };
    let by_chips = |(tree, answer): &(Tree, Equilibria)| {
        let runs = answer.by_chips.chunk_by(|a, b| a.leaf == b.leaf).scan(0, |next, run| {
            let (first, last) = (std::mem::replace(next, *next + run.len()), *next - 1);
            let range =
                if first == last { first.to_string() } else { format!("{first} to {last}") };
            let is_optimal = answer.frontier.contains(&run[0].leaf);
            Some(row(
                range,
                [pair(tree, run[0].leaf), if is_optimal { "yes" } else { "no" }.into()],
            ))
        });
        table(
            "The outcome by Blue’s chips",
            ["Blue’s chips", "play ends in", "on the frontier"].map(named),
            runs,
        )
    };

    let picture = html! {
        <>
            <div class="toolbar">
                { mode_buttons(&state.mode(), false) }
                { state.total().budget_control(TABULATED_BUDGET) }
                { state.chips().number_box(if state.mode == Mode::Play { "Blue starts with" } else { "Blue’s chips" }, total) }
            </div>
            { drawn.unwrap_or_default() }
            { legend("At each dot, the higher bidder pays the other and picks a branch. Blue wins ties. Each box pays Blue and then Red. A yellow token marks the choice that is being auctioned.") }
        </>
    };
    let answer = playing.unwrap_or_else(|| html! {
        <section class="card play">
            { headline(&status, |(tree, answer)| answer.by_chips.get(chips).map(|here| pair_text(tree, here.leaf)).unwrap_or_default(), verdict) }
            if let Some(tree) = tree.as_deref().filter(|_| !steps.is_empty()) {
                <h3>{ "Why? Let the bids rise" }</h3>
                <p>
                    { "At each choice, start both bids at 0. Let whoever is losing raise by as little as possible, for as long as that helps. Where they stop is the " }
                    <strong>{ "bottom equilibrium" }</strong>{ "." }
                </p>
                { working(&state.shown(), steps.len(), |index| describe(tree, steps[index].0, steps[index].1)) }
            }
        </section>
    });
    let plot = html! {
        <>
            { detail(&status, frontier) }
            { legend("Each dot is a leaf. Solid ones are reached at some split, the ringed one at this split, and the dashed line joins the frontier: the leaves that no other improves on for one player without harming the other.") }
        </>
    };

    html! {
        <>
            { stage("The tree", read.is_some(), picture) }
            { panel([answer]) }
            { as_text([state.tree().game_box(Format::Tree, "Tree", 1, TREE_HELP)]) }
            { extras([card("Against the Pareto frontier", plot), card("At every split", detail(&status, by_chips))]) }
        </>
    }
}

fn describe(
    tree: &Tree,
    Auction { node, chips, bids, declined, .. }: &Auction,
    step: usize,
) -> Html {
    let player =
        step.checked_sub(1).map_or(bids[0].winner, |before| bids[before].winner.opponent());
    let branch = |bid: &Equilibrium| branch_name(tree, *node, tree.branch_towards(*node, bid.leaf));
    let (before, leaf, after) = match (bids.get(step), declined) {
        (Some(bid), _) if step == 0 => (
            format!(" wins the tie at 0, and takes {}. Play would end in ", branch(bid)),
            Some(bid.leaf),
            ".",
        ),
        (Some(bid), _) => (
            format!(
                " does better by bidding {} and taking {}, which leads to ",
                bid.price,
                branch(bid)
            ),
            Some(bid.leaf),
            ".",
        ),
        (None, Some(bid)) => (
            format!(" could bid {}, but that leads to ", bid.price),
            Some(bid.leaf),
            ", which is no better. So the bids stop.",
        ),
        (None, None) => (" has too few chips to bid more".into(), None, ". So the bids stop."),
    };
    let place = (step == 0).then(|| {
        let held = named(format!(", Blue has {}. ", words::chips(*chips as u64)));
        html! { <><strong>{ place_name(tree, *node) }</strong>{ held }</> }
    });
    html! { <>{ place }<PlayerName {player} />{ before }{ leaf.map(|leaf| pair(tree, leaf)) }{ after }</> }
}
