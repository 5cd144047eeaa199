//! Taking turns against the computer, and the review that marks a losing move.

use gloo::timers::callback::Timeout;
use hackenbid_core::{Move, Player, Position};
use hackenbid_query::answers::MovesAnswer;
use hackenbid_query::{Request, words};
use yew::prelude::*;

use super::PanelProps;
use crate::auction::THINKING_MS;
use crate::document::{Action, Change, Preferences, Step};
use crate::solver::{use_answer_when, use_value};
use crate::widgets::segmented;

#[component]
pub fn Opponent(PanelProps { document, scene, dispatch, .. }: &PanelProps) -> Html {
    let (preferences, mover) = (document.preferences, document.next_in_turn());
    let is_due = preferences.opponent == Some(mover)
        && document.cursor == document.line.len()
        && scene.state.bids.is_none();
    let moves = use_answer_when::<MovesAnswer>(
        Request::Moves { position: scene.text.clone() }.into(),
        is_due,
    );
    let reply = moves.ready().filter(|_| is_due).and_then(|answer| {
        // In a lost game it leaves as much on the board as it can, and with it the most room for a slip.
        let best = mover
            .pick(&answer.left, &answer.right)
            .iter()
            .max_by_key(|entry| (entry.wins, entry.to.len()));
        best.and_then(|entry| entry.id.parse().ok()).or_else(|| scene.state.first_move(mover))
    });
    use_effect_with((reply, dispatch.clone()), |(reply, dispatch)| {
        let dispatch = dispatch.clone();
        let timer = reply.clone().map(|chosen| {
            Timeout::new(THINKING_MS, move || {
                dispatch.emit(Action::Change(Change::Reply(Step::Move(chosen))))
            })
        });
        || drop(timer)
    });
    let seats =
        [(None, "Analyse"), (Some(Player::Right), "I am Blue"), (Some(Player::Left), "I am Red")];
    let turn = preferences.opponent.map(|computer| match scene.state.first_move(mover) {
        None => format!(
            "{} cannot move, so {} wins.",
            words::colour(mover),
            words::colour(mover.opponent())
        ),
        Some(_) if mover != computer => "Your move.".to_owned(),
        Some(_) if is_due => "The computer is thinking…".to_owned(),
        Some(_) => "The computer waits while you look back.".to_owned(),
    });

    html! {
        <div class="opponent">
            {segmented("Who plays", seats, preferences.opponent, &dispatch.reform(move |opponent| Action::Prefer(Preferences { opponent, ..preferences })))}
            <p id="turn" class="key" aria-live="polite">{turn}</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BlunderProps {
    pub before: Position,
    pub chosen: Move,
}

#[component]
pub fn Blunder(BlunderProps { before, chosen }: &BlunderProps) -> Html {
    let (was, is) = (
        use_value(before.to_string()),
        use_value(before.play(chosen).unwrap_or_default().to_string()),
    );
    let mover = chosen.player();
    let is_blunder = was.ready().zip(is.ready()).is_some_and(|(was, is)| {
        was.outcome.winner(mover) == mover && is.outcome.winner(mover.opponent()) != mover
    });
    html! {
        if is_blunder {
            <p class="problem mistake">{format!("A mistake: {} had a winning move.", words::colour(mover))}</p>
        }
    }
}
