//! Hex, taking turns against the computer.

use hackenbid_core::Player;
use hackenbid_labs::board::Board;
use hackenbid_labs::board::turns::TurnsSolution;
use hackenbid_query::labs::HexTurnsRequest;
use hackenbid_query::words;
use yew::prelude::*;

use super::drawing::{self, CellMark};
use super::{HexFields, size_buttons};
use crate::pages::labs::LabState;
use crate::pages::labs::auction::{Sides, mode_buttons, side_buttons};
use crate::pages::labs::playing::unplayable;
use crate::pages::labs::session::Action;
use crate::pages::labs::views::{headline, legend, stage};
use crate::solver::use_answer_when;
use crate::widgets::{PlayerName, use_reply};

#[derive(Properties, PartialEq)]
pub struct TurnsProps {
    pub hex: LabState<HexFields>,
    pub board: Board,
}

#[component]
pub fn Turns(&TurnsProps { ref hex, mut board }: &TurnsProps) -> Html {
    let state = hex.common().play();
    let (me, mut mover) = (state.me, hex.first);
    let played = state.steps.iter().map_while(|step| {
        let cell = step.parse().ok().filter(|cell| board.moves().contains(cell))?;
        (board, mover) = (board.with(cell, Some(mover)).ok()?, mover.opponent());
        Some(())
    });
    let steps = played.count();
    let is_on = board.winner().is_none() && steps == state.steps.len();
    let status = use_answer_when(HexTurnsRequest { board, mover }, is_on);
    let answer = status.ready().filter(|_| is_on);
    let reply = answer.filter(|_| mover != me).and_then(|answer| answer.line.first());
    use_reply(reply.map(|cell| Action::Reply(steps, cell.to_string())), state.dispatch.clone());
    let mark = |cell| CellMark {
        is_best: answer.is_some_and(|answer| mover == me && answer.winning.contains(&cell)),
        ..CellMark::default()
    };
    let on_press = |cell| {
        // Without an answer for this position, the computer might never be able to reply.
        (answer.is_some() && mover == me && board.stone(cell).is_none())
            .then(|| state.on_step().reform(move |()| cell))
    };
    let verdict = |answer: &TurnsSolution| {
        let (player, rest) = (answer.winner, answer.line.iter().map(usize::to_string));
        let line = state.steps.iter().cloned().chain(rest).collect::<Vec<_>>();
        html! {
            <>
                <p class="verdict"><PlayerName {player} />{ " wins with best play." }</p>
                <p class="aside">
                    { match (mover == me, player == me) {
                        (true, true) => "Your move. Those marked ✓ keep the win.",
                        (true, false) => "Your move, though every one loses.",
                        (false, _) => "The computer is choosing…",
                    } }
                </p>
                <button onclick={state.steps().set().reform(move |_| line.clone())}>
                    { "Play it out" }
                </button>
            </>
        }
    };

    html! {
        <>
            { stage("The board", true, html! {
                <>
                    <div class="toolbar">{ mode_buttons(&hex.common().mode(), true) }{ size_buttons(&hex.common(), Some(board)) }</div>
                    { drawing::board(&board, mark, on_press) }
                </>
            }) }
            <section class="card play lab-panel" aria-label="Taking turns">
                { side_buttons(&state.me(), Sides::Colours) }
                { hex.first().buttons("Who starts", &[(Player::Left, "Blue starts"), (Player::Right, "Red starts")]) }
                if let Some(player) = board.winner() {
                    <p class="verdict" role="status" data-winner={player.pick("left", "right")}>
                        <PlayerName {player} />
                        { " has won, with the chain that is drawn." }
                    </p>
                } else if is_on {
                    { headline(&status, |answer| words::colour(answer.winner).to_owned(), verdict) }
                } else {
                    { unplayable() }
                }
                { state.steps().restart_button() }
                { legend("Hex is never drawn, and a spare stone never hurts. So on an empty square board the first player wins: if the second had a winning plan, the first could place a stone anywhere and then steal it.") }
            </section>
        </>
    }
}
