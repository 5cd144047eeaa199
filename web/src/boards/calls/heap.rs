//! One heap, in Grundy's game or a partizan subtraction game.

use hackenbid_core::Call;
use yew::prelude::*;

use super::{is_shared, moves, on_resize};
use crate::boards::canvas::{Canvas, Frame};
use crate::boards::counters::{MOST_DRAWN, PITCH, Rows, counter, target};
use crate::boards::{BoardState, Choice, Interaction};

fn row(call: &Call) -> Rows<'_> {
    Rows { sizes: call.arguments(), height: 40.0 }
}

pub fn frame(call: &Call) -> Frame {
    Frame { top: -64.0, height: 128.0, ..row(call).frame() }
}

/// `part` is the first heap that the move leaves.
pub fn describe(call: &Call, part: u64) -> String {
    let rest = call.arguments()[0] - part;
    if is_shared(call) {
        format!("splits the heap into {part} and {rest}")
    } else {
        format!("takes {rest}")
    }
}

pub fn view(call: &Call, title: &'static str, state: &BoardState) -> Html {
    let (row, size, splits, moves) = (row(call), call.arguments()[0], is_shared(call), moves(call));
    // Of a long heap only the end is drawn, so a move is shown by the counters that it parts from that end.
    let parted = |part: u64| if splits { part } else { size - part };
    let pointed = moves.iter().find(|(choice, _)| state.pointed.as_ref() == Some(choice));
    let kept = pointed.map_or(size, |(_, part)| size - parted(part[0]));
    let place = |choice: &Choice, part: u64| {
        let (x, _) = row.middle(0, size - parted(part), 1);
        if splits { (x - PITCH / 2.0, 0.0) } else { (x, choice.player.pick(-32.0, 32.0)) }
    };
    let is_drawn = |(_, part): &&(Choice, Vec<u64>)| parted(part[0]) <= MOST_DRAWN;
    let is_offered =
        |(choice, _): &&(Choice, Vec<u64>)| state.interaction.offers(choice.player, splits);
    let drawn = |offer: &(Choice, Vec<u64>)| {
        let (choice, part) = offer;
        let mark = match splits {
            true => html! { <path class="push cut" d="M0-24v48" /> },
            false => {
                html! { <><circle class="push" r="12" /><text class="board-label amount">{ parted(part[0]) }</text></> }
            }
        };
        let shape = target(place(choice, part[0]), if splits { 60.0 } else { 36.0 }, mark);
        match is_offered(&offer) {
            true => state.target(choice, &describe(call, part[0]), "", shape),
            // The amounts are the rules, so they show even when they cannot be pressed.
            false => {
                html! { <g class={classes!("idle", choice.player.pick("blue", "red"))}>{ shape }</g> }
            }
        }
    };
    let undrawn = |(choice, part): &(Choice, Vec<u64>)| {
        let words = describe(call, part[0]);
        state.button(choice, &words, words.clone().into())
    };
    let tick = |(choice, part): &(Choice, Vec<u64>)| {
        let (x, y) = place(choice, part[0]);
        let at = (x, if splits { choice.player.pick(-34.0, 34.0) } else { 1.65 * y });
        state
            .marked
            .contains(choice)
            .then(|| state.tick(choice, &describe(call, part[0]), at, 9.0, Html::default()))
    };
    let far: Vec<_> =
        moves.iter().filter(is_offered).filter(|offer| !is_drawn(offer)).map(undrawn).collect();
    html! {
        <>
            <Canvas kind={call.built_in()} label={title} frame={frame(call)} scale=1.0 class="counters">
                { row.view(|_, index| counter(index >= kept)) }
                if let Interaction::Edit(_) = state.interaction { { row.steppers(false, &on_resize(call, state)) } }
                <g>{ for moves.iter().filter(|offer| !splits || is_offered(offer)).filter(is_drawn).map(drawn) }</g>
                <g>{ for moves.iter().filter(is_drawn).filter_map(tick) }</g>
            </Canvas>
            if !far.is_empty() { <div class="options">{ for far }</div> }
        </>
    }
}
