//! Under the boards during a game: whose move it is, the bid form, and the result.

use gloo::utils::{document, document_element, window};
use hackenbid_core::Player;
use hackenbid_query::words;
use yew::prelude::*;

use super::panel::PanelProps;
use crate::play::{
    FirstMistake, LastStep, Review, ReviewProps, Turn, bid_form, play_on_button, step_in_words,
};
use crate::state::document::{Action, Change, Mode, Step};
use crate::widgets::{PlayerName, focus_within, single_click};

#[component]
pub fn GameBar(props: &PanelProps) -> Html {
    let PanelProps { document, scene, turn, dispatch, .. } = props;
    let result = turn.result(document, &scene.state);
    let wanted = match turn {
        Turn::Over { .. } => Some(".game-bar [data-winner]"),
        Turn::Bids => Some(".game-bar input"),
        Turn::User(_) => Some(".stage svg:has([data-move]), .stage button[data-move]"),
        Turn::Free(_) | Turn::Computer(..) => None,
    };
    let is_first = use_mut_ref(|| true);
    use_effect_with((wanted, document.cursor), move |&(wanted, _)| {
        let is_first = is_first.replace(false);
        wanted.map(|wanted| pass_focus(wanted, is_first));
    });
    let content = match (result, turn) {
        (Some((stuck, winner)), _) => ending(props, stuck, winner),
        (_, Turn::Bids) => {
            let on_bids = dispatch.reform(|bids| Action::Change(Change::Take(Step::Bids(bids))));
            bid_form(document, scene, &props.prospects, on_bids)
        }
        _ => {
            html! { <div class="toolbar">{ prompt(props) }{ play_on_button(turn, document, dispatch) }</div> }
        }
    };
    let is_at_auction = document.mode == Mode::Auction;

    html! {
        <div class="game-bar">
            <div class="steps">
                <LastStep document={document.clone()} />
                { next_step(props) }
            </div>
            <div id={if is_at_auction { "auction-prompt" } else { "turn" }} aria-live="polite">{ content }</div>
        </div>
    }
}

/// Moves the focus to where the next key is needed, unless the user has put it outside the game.
fn pass_focus(wanted: &str, is_first: bool) -> Option<()> {
    let active = document().active_element()?;
    let is_in = |selector: &str| active.matches(selector).unwrap_or(false);
    let is_there = wanted.starts_with(".stage") && is_in(".stage *");
    let is_in_game = is_in(".stage *, .game-bar *, .modes *, .game > .segmented *")
        || (is_in("body") && !is_first);
    // On a phone, a focused box would cover the boards with the keyboard.
    let opens_keyboard =
        wanted.ends_with("input") && window().match_media("(pointer: coarse)").ok()??.matches();
    (is_in_game && !is_there && !opens_keyboard)
        .then(|| focus_within(&document_element(), wanted))?
}

fn prompt(PanelProps { document, scene, turn, prospects, .. }: &PanelProps) -> Html {
    let has_bid = scene.state.bids.is_some();
    let (player, advice) = match *turn {
        Turn::Computer(player, ref computer) => (player, computer.in_words()),
        Turn::User(player) => {
            let hints = prospects.ready().filter(|_| has_bid && document.preferences.hints);
            let advice = match hints
                .map(|hints| hints.winning_moves(player, scene.state.purses()).count())
            {
                Some(0) => "Every move loses to perfect play.",
                Some(_) => "Those marked ✓ keep the win.",
                None if document.computer().is_some() => "Your move.",
                None => "Make a move on a board.",
            };
            (player, advice.to_owned())
        }
        _ => return html! { <p class="aside">{ "Try moves for either player." }</p> },
    };
    html! {
        <>
            <p class="verdict">
                <PlayerName {player} />
                { if has_bid { " won the auction and must move. " } else { " to move. " } }
            </p>
            <p class="aside">{ advice }</p>
        </>
    }
}

fn ending(
    PanelProps { document, dispatch, .. }: &PanelProps,
    stuck: Player,
    winner: Player,
) -> Html {
    let is_at_auction = document.mode == Mode::Auction;
    let first_bids = document.line.iter().position(|step| matches!(step, Step::Bids(_)));
    let start = first_bids.filter(|_| is_at_auction).unwrap_or(0);
    let cause = if is_at_auction { "must move and cannot" } else { "cannot move" };
    html! {
        <div class="toolbar ending">
            <p class="verdict" data-winner={winner.pick("left", "right")} tabindex="-1">
                { format!("{} {cause}, so ", words::colour(stuck)) }
                <PlayerName player={winner} />
                { " wins." }
            </p>
            if !document.line.is_empty() {
                <button
                    class="primary"
                    onclick={single_click(dispatch.reform(move |()| Action::Change(Change::PlayFrom(start))))}
                >
                    { "Start again" }
                </button>
                <FirstMistake document={document.clone()} dispatch={dispatch.clone()} />
            }
        </div>
    }
}

/// For a user who is looking back over a finished game: what was played here, and how good it was.
fn next_step(PanelProps { document, scene, has_ended, .. }: &PanelProps) -> Option<Html> {
    let step = document.line.get(document.cursor)?;
    has_ended.then(|| {
        html! {
            <div class="next-step">
                <p class="key">{ "Next in the game: " }{ step_in_words(step, &scene.state) }</p>
                <Review ..ReviewProps::of(document, &scene.state, step) />
            </div>
        }
    })
}
