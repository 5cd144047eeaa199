//! A live game: both sides by hand, or against the computer, taking turns or at auction.

use hackenbid_lessons::Setup;
use hackenbid_query::words::{self, colour, named};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::table::{Table, document, scene};
use crate::play::{Computer, Turn, bid_form, move_in_words, use_scene, use_turn};
use crate::solver::{Status, use_prospects, use_value};
use crate::state::document::{Action, Change, Document, Preferences, Session, Step, link};
use crate::widgets::{Purses, ValueName, answer_view, problem};

#[derive(Clone, Properties, PartialEq)]
pub struct GameProps {
    pub setup: Setup,
    #[prop_or_default]
    pub shows_value: bool,
    /// Whether it offers the explorer, which would give an exercise away.
    #[prop_or_default]
    pub links_out: bool,
    /// A line that was reported earlier, to start from.
    #[prop_or_default]
    pub played: Option<String>,
    /// Called with each position as it is reached.
    #[prop_or_default]
    pub on_position: Callback<String>,
    /// Called with the line after each step.
    #[prop_or_default]
    pub on_line: Callback<String>,
    /// Called with the whole line when the game ends, and with `None` when it starts again.
    #[prop_or_default]
    pub on_end: Callback<Option<String>>,
    /// Called with the line so far while the game goes on, and with an empty one when it ends.
    #[prop_or_default]
    pub on_unfinished: Callback<String>,
}

/// As much of a line as can be played, since it may come from a link.
fn legal_steps(setup: &Setup, line: &str) -> Vec<Step> {
    document(setup, &[]).first_state().legal_steps(line).0
}

/// The last step, as a sentence.
fn last_step(setup: &Setup, line: &[Step]) -> Option<String> {
    let (last, earlier) = line.split_last()?;
    Some(match last {
        Step::Move(chosen) => {
            let before = &scene(setup, earlier).state.position;
            format!("{} {}. ", colour(chosen.player()), move_in_words(before, chosen))
        }
        Step::Bids(bids) => {
            named(format!("Blue bids {} and Red {}. ", words::bid(bids.0), words::bid(bids.1)))
        }
    })
}

/// The explorer lets the user take both sides when taking turns, since its games always start with Blue.
fn explorer_link(document: &Document) -> String {
    let preferences = Preferences { opponent: None, ..document.preferences };
    link::write(&Document { preferences, variations: Vec::new(), ..document.clone() })
}

/// A new setup starts a new game.
#[component]
pub fn GameView(props: &GameProps) -> Html {
    html! { <>{ for [html! { <Game key={format!("{:?}", props.setup)} ..props.clone() /> }] }</> }
}

#[component]
fn Game(props: &GameProps) -> Html {
    let (setup, frame) = (&props.setup, use_node_ref());
    let session = use_reducer(|| {
        let played = props.played.as_ref().map(|played| legal_steps(setup, played));
        Session::new(document(setup, played.as_ref().unwrap_or(&setup.opening)))
    });
    let dispatch = use_callback(session.dispatcher(), |action, session| session.dispatch(action));
    let document = session.document();
    let scene = use_scene(document);
    let prospects =
        use_prospects(scene.text.clone(), document.partition.total(), setup.held.is_some());
    let turn = use_turn(document, &scene, &prospects, &dispatch);

    let line = document.taken().iter().map(Step::to_string).collect::<Vec<_>>().join(",");
    let GameProps { on_end, on_line, on_unfinished, on_position, .. } = props.clone();
    use_effect_with((line, matches!(turn, Turn::Over { .. })), move |(line, is_over)| {
        on_line.emit(line.clone());
        on_end.emit(is_over.then(|| line.clone()));
        on_unfinished.emit(if *is_over { String::new() } else { line.clone() });
    });
    use_effect_with(scene.text.clone(), move |text| on_position.emit(text.clone()));

    let take = dispatch.reform(|step| Action::Change(Change::Take(step)));
    let on_bids = take.reform({
        let frame = frame.clone();
        move |bids| {
            // The form is about to be removed, and the keyboard's focus would be lost with it.
            frame.cast::<HtmlElement>().map(|frame| frame.focus());
            Step::Bids(bids)
        }
    });
    let start_again = Action::Change(Change::PlayFrom(setup.opening.len()));
    let prompt = match turn {
        Turn::Free(_) => "Try moves for either player.".to_owned(),
        Turn::Bids => "Bid for the next move.".to_owned(),
        Turn::User(mover) => format!("Your move, as {}.", colour(mover)),
        Turn::Computer(mover, Computer::Thinking) => format!("{} is thinking…", colour(mover)),
        Turn::Computer(_, ref computer) => computer.in_words(),
        Turn::Over { stuck, winner } => {
            format!("{} cannot move, so {} wins.", colour(stuck), colour(winner))
        }
    };
    let failure = match (&prospects, &turn) {
        (Status::Failed(cause), _) | (_, Turn::Computer(_, Computer::Failed(cause))) => {
            Some(problem(cause))
        }
        _ => None,
    };

    html! {
        <div ref={frame} class="lesson-game" tabindex="-1">
            <Table scene={scene.clone()} interaction={turn.interaction()} on_move={take.reform(Step::Move)} />
            if setup.held.is_some() {
                <Purses partition={scene.state.purses()} computer={document.computer()} />
            }
            if turn == Turn::Bids { { bid_form(document, &scene, &prospects, on_bids) } } else { <div /> }
            <div class="toolbar">
                <div class="commentary" role="status">
                    <span class="aside">{ last_step(setup, document.taken()) }</span>
                    if props.shows_value {
                        <LiveValue position={scene.text.clone()} />
                    } else {
                        <span>{ prompt }</span>
                    }
                </div>
                <button class="quiet" onclick={dispatch.reform(move |_| start_again.clone())}>
                    { "Start again" }
                </button>
                if props.links_out {
                    <a class="key" href={explorer_link(document)}>{ "Open in the explorer" }</a>
                }
            </div>
            { failure }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LiveValueProps {
    position: String,
}

#[component]
fn LiveValue(props: &LiveValueProps) -> Html {
    answer_view(&use_value(props.position.clone()), |answer| {
        let (claim, rest) = words::outcome(answer.outcome);
        html! {
            <>
                { "Value " }
                <ValueName formula={answer.formula.clone()} most=40 />
                { format!(". {claim}{rest}") }
            </>
        }
    })
}
