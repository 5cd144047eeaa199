//! Inventing a game, by painting what the board looks like before and after a move.

mod painting;
mod rule_card;
mod sample;
mod session;

use hackenbid_core::reading::picture_rules::{
    MOST_RULES, PictureRule, Wanted, read_drafts, write_rules,
};
use hackenbid_core::rulesets::Board;
use hackenbid_core::{Game, Player, Position};
use hackenbid_query::words::named;
use painting::{Brush, blank_rule, brushes};
use rule_card::RuleCard;
use sample::Sample;
use session::{Action, Session};
use yew::prelude::*;

use crate::boards::rule_pictures::{wanted, wanted_name};
use crate::state::address::use_link;
use crate::state::invention::Invention;
use crate::state::storage::use_storage;
use crate::state::stores::{self, GAMES};
use crate::widgets::{
    LinkNotice, box_text, fault, problem, single_click, undo_buttons, use_last_good, use_removals,
    use_undo_keys,
};

/// Each with its rules and a board.
const STARTS: [(&str, &str, &str); 6] = [
    ("Clobber", "each turned: xo > .x", "xoxo|oxox"),
    ("Domineering", "left: .|. > #|#\nright: .. > ##", "3x3"),
    ("Konane", "each turned: x(o.)*o. > .(..)*.x", "xo.o|ox.x|xoxo"),
    (
        "Toads and Frogs",
        "left: x. > .x\nleft: xo. > .ox\nright: .o > o.\nright: .xo > ox.",
        "xx..oo",
    ),
    ("Col", "each: ?[^x]?|[^x].[^x]|?[^x]? > ???|?x?|???", "x..|..."),
    ("Trominoes", "both turned: ..|.? > ##|#?", "3x4"),
];

const COPIED: &str = "You have a later version of this game, perhaps from another tab. It is unchanged, and this one is kept as a copy.";

const KEY: &str = "x is Blue’s piece, o is Red’s, . is empty, # is blocked, ? is anything, and | starts a new row. A line begins with who may move: each, blue, red or both. Then “turned” allows any direction, and “mirrored” left or right. [xo] is either piece, [^x] is anything but x, and (o.)* repeats.";

#[derive(Properties, PartialEq)]
pub struct InventProps {
    pub fragment: AttrValue,
}

#[component]
pub fn InventPage(props: &InventProps) -> Html {
    let opened = use_memo((), |()| Invention::read(&props.fragment));
    let session = use_reducer(|| Session::new(opened.0.clone()));
    let dispatch = use_callback(session.dispatcher(), |action, session| session.dispatch(action));
    let (game, brush) = (&session.game, use_state_eq(|| Brush::Cell(Wanted::Symbol(b'x'))));
    use_link(game.clone(), session.is_as_opened(), Invention::link);
    use_undo_keys(Action::Undo, Action::Redo, dispatch.clone());

    let drafts = use_memo(game.rules.clone(), |text| read_drafts(text));
    let rules = use_last_good((*drafts).clone().ok()).unwrap_or_default();
    let has_move = rules.iter().any(|rule| rule.check_changes().is_ok());
    let position = use_memo(game.clone(), Invention::position);
    let sample = use_last_good((*position).clone().ok());
    let owners = use_callback(sample.clone(), |letter, sample| owner(sample.as_ref(), letter));

    let with_rules = |rules: Vec<PictureRule>| {
        dispatch.reform(move |()| Action::PaintRules(write_rules(&rules, "\n")))
    };
    let card = |(index, rule): (usize, &PictureRule)| {
        let others = rules.clone();
        let on_change = dispatch.reform(move |rule| {
            Action::PaintRules(write_rules(
                &[&others[..index], &[rule], &others[index + 1..]].concat(),
                "\n",
            ))
        });
        let on_remove =
            (rules.len() > 1).then(|| with_rules([&rules[..index], &rules[index + 1..]].concat()));
        html! { <RuleCard rule={rule.clone()} number={index + 1} brush={(*brush).clone()} owners={owners.clone()} {on_change} {on_remove} /> }
    };
    let add_rule = single_click(with_rules([&rules[..], &[blank_rule()]].concat()));
    let start = |&(name, rules, board): &(&'static str, &str, &str)| {
        html! { <a href={Invention::new(&format!("My {name}"), rules, board).link()}>{ name }</a> }
    };

    html! {
        <div class="invent">
            <LinkNotice message={opened.1.clone()} />
            <LinkNotice message={session.is_copy.then(|| COPIED.to_owned())} />
            <header>
                <h2>{ "Invent a game" }</h2>
                <p class="aside">
                    { "Paint a bit of the board before a move, and the same bit after it. A player may move wherever the board matches Before." }
                </p>
                <p class="key starts">
                    { "Or start from: " }
                    <a href={Invention::new("My game", &blank_rule().to_string(), "xo.|...|ox.").link()}>{ "a blank rule" }</a>
                    { for STARTS.iter().map(start) }
                </p>
            </header>
            <div class="rules">
                <div class="toolbar">
                    <label class="labelled">
                        <span>{ "Name" }</span>
                        <input value={game.name.clone()} maxlength="40" oninput={dispatch.reform(|event| Action::TypeName(box_text(event)))} />
                    </label>
                    if session.is_as_opened() && GAMES.find(&game.stamp.id).is_none() {
                        <button onclick={dispatch.reform(|_| Action::Keep)}>{ "Keep this game" }</button>
                    }
                    { undo_buttons([(Action::Undo, session.history.can_undo()), (Action::Redo, session.history.can_redo())], &dispatch) }
                </div>
                { palette(&rules, &brush, &owners, &brush.setter().into()) }
                <div class={classes!("rule-cards", drafts.is_err().then_some("outdated"))} inert={drafts.is_err()}>
                    { for rules.iter().enumerate().map(card) }
                    <button disabled={rules.len() == MOST_RULES} onclick={add_rule}>{ "Add a rule" }</button>
                </div>
            </div>
            <div class="trial">
                if !has_move {
                    <p class="card aside">{ if drafts.is_err() { "The sample board appears here once the rules can be read." } else { "The sample board appears here once a rule changes something." } }</p>
                } else {
                    if let (Err(error), Ok(_)) = (&*position, &*drafts) { { problem(&error.to_string()) } }
                    if let Some(note) = green_note(&rules, sample.as_ref()) { <p class="notice" role="status">{ named(note) }</p> }
                    if let Some(sample) = sample {
                        <Sample position={sample} is_outdated={position.is_err()} on_board={dispatch.reform(Action::SetBoard)} />
                    }
                }
            </div>
            <div>
                <label>
                    <span class="key">{ "The same rules as text" }</span>
                    <textarea
                        aria-label="Rules"
                        aria-invalid={drafts.is_err().to_string()}
                        rows={game.rules.lines().count().clamp(2, 10).to_string()}
                        spellcheck="false"
                        autocorrect="off"
                        autocapitalize="off"
                        value={game.rules.clone()}
                        oninput={dispatch.reform(|event| Action::TypeRules(box_text(event)))}
                    />
                </label>
                if let Err(error) = &*drafts { { fault(error, &game.rules) } }
                <p class="key">{ named(KEY) }</p>
            </div>
            <KeptGames current={game.clone()} fault={session.fault.clone()} />
        </div>
    }
}

fn owner(sample: Option<&Position>, letter: char) -> Option<Player> {
    match (letter, sample.and_then(|sample| sample.terms().first()).map(|term| term.game())) {
        // A brush keeps its colour, even while the rules would make the piece nobody's.
        ('x', _) => Some(Player::Left),
        ('o', _) => Some(Player::Right),
        (_, Some(Game::Board(Board::GridBoard(board)))) => board.owner(letter),
        _ => None,
    }
}

/// Explains a piece that is green on the board, where the user may expect blue or red.
fn green_note(rules: &[PictureRule], sample: Option<&Position>) -> Option<&'static str> {
    let Game::Board(Board::GridBoard(board)) = sample?.terms().first()?.game() else { return None };
    let is_green = |letter: u8| {
        board.owner(letter.into()).is_none()
            && rules.iter().flat_map(PictureRule::symbols).any(|symbol| symbol == letter)
    };
    if b"XO".iter().any(|&letter| is_green(letter)) {
        Some(
            "Capital X and O are new, green pieces. Blue’s piece is a small x, and Red’s is a small o.",
        )
    } else {
        b"xo".iter().any(|&letter| is_green(letter)).then_some("These rules have pieces of one colour, which both players move. So the board shows them in green.")
    }
}

fn palette(
    rules: &[PictureRule],
    current: &Brush,
    owners: &Callback<char, Option<Player>>,
    on_choose: &Callback<Brush>,
) -> Html {
    let owners = |letter| owners.emit(letter);
    let button = |brush: Brush| {
        let (picture, mut name) = match &brush {
            Brush::Cell(cell) => (wanted(cell, &owners), wanted_name(cell, &owners)),
            Brush::Repeat => (
                html! { <g class="repeat"><path d="M-18-4v12h36v-12" /></g> },
                "repeats".to_owned(),
            ),
        };
        name[..1].make_ascii_uppercase();
        let is_pressed = (brush == *current).to_string();
        html! {
            <button aria-pressed={is_pressed} onclick={on_choose.reform(move |_| brush.clone())}>
                <svg viewBox="-29 -29 58 58" aria-hidden="true">
                    <rect class="grid-paper grid-lines" x="-28" y="-28" width="56" height="56" />
                    { picture }
                </svg>
                { name }
            </button>
        }
    };
    let advice = match current {
        Brush::Repeat => {
            "Click the cells of a one-row rule that may be there any number of times, or not at all."
        }
        Brush::Cell(Wanted::Any) => {
            "In Before, this cell may hold anything. In After, it is left as it was."
        }
        Brush::Cell(Wanted::NoneOf(_)) => {
            "In Before, this cell may hold anything else, or be off the board."
        }
        _ => "Choose a brush, and click a cell of Before or After.",
    };
    html! {
        <div class="palette">
            <div role="group" aria-label="Brush">{ for brushes(rules).into_iter().map(Brush::Cell).chain([Brush::Repeat]).map(button) }</div>
            <p class="key">{ named(advice) }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KeptProps {
    current: Invention,
    fault: Option<String>,
}

#[component]
fn KeptGames(KeptProps { current, fault }: &KeptProps) -> Html {
    use_storage();
    let ((remove, removals), kept) = (use_removals(GAMES, |game| &game.name), GAMES.read());
    let entry = |game: &Invention| {
        let removed = game.clone();
        html! {
            <li>
                <a href={game.link()} aria-current={(game.stamp.id == current.stamp.id).then_some("true")}>{ game.title() }</a>
                <code class="key">{ game.rules.replace('\n', "; ") }</code>
                <span class="key">{ stores::day(&game.stamp) }if game.position().is_err() { <strong>{ " · Unfinished, so not yet in the explorer" }</strong> }</span>
                <button class="quiet" aria-label={format!("Remove {}", game.title())} onclick={single_click(remove.reform(move |()| removed.clone()))}>
                    { "Remove" }
                </button>
            </li>
        }
    };
    html! {
        <section class="kept-games" aria-label="Your games">
            <h3>{ "Your games" }</h3>
            <p class="key">{ "Each change is kept in this browser. Your games are also under “Add a game” in the explorer." }</p>
            { kept.as_ref().err().or(fault.as_ref()).map(|cause| problem(cause)).unwrap_or_default() }
            <ul>{ for kept.iter().flatten().map(entry) }</ul>
            { removals }
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_start_has_a_move_for_both_players() {
        for (name, rules, board) in STARTS {
            let game = Invention::new(name, rules, board).position().unwrap().terms()[0].game();
            assert!(
                Player::BOTH.iter().all(|&player| !game.places(player, 1).unwrap().is_empty()),
                "{name}"
            );
        }
    }
}
