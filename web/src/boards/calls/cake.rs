//! Cutcake and Maundy Cake.

use hackenbid_core::Call;
use yew::prelude::*;

use super::{moves, on_resize};
use crate::boards::canvas::Canvas;
use crate::boards::grid::{Grid, SIDE};
use crate::boards::{BoardState, Choice, Interaction};
use crate::widgets::side;

pub fn paper(call: &Call) -> Grid {
    Grid { rows: call.arguments()[0] as usize, columns: call.arguments()[1] as usize }
}

/// Whether the first piece is cut off between columns, how many rows or columns it has, and how many
/// the cake has.
fn cut(call: &Call, piece: &[u64]) -> (bool, u64, u64) {
    let axis = usize::from(piece[1] < call.arguments()[1]);
    (axis == 1, piece[axis], call.arguments()[axis])
}

pub fn describe(call: &Call, piece: &[u64]) -> String {
    let (is_upright, part, whole) = cut(call, piece);
    match call.built_in() {
        Some("cutcake") => {
            format!("cuts after {} {part}", if is_upright { "column" } else { "row" })
        }
        _ => format!("cuts it into {} pieces of {} by {}", whole / part, piece[0], piece[1]),
    }
}

pub fn view(call: &Call, title: &'static str, state: &BoardState) -> Html {
    let (paper, moves) = (paper(call), moves(call));
    let (width, height) = (paper.columns as f64 * SIDE, paper.rows as f64 * SIDE);
    let line = |is_upright: bool, after: u64| match is_upright {
        true => format!("M{} 0v{height}", after as f64 * SIDE),
        false => format!("M0 {}h{width}", after as f64 * SIDE),
    };
    let lines = (1..paper.columns as u64)
        .map(|after| line(true, after))
        .chain((1..paper.rows as u64).map(|after| line(false, after)));
    let preview = moves.iter().find(|(choice, _)| state.pointed.as_ref() == Some(choice)).map(|(choice, piece)| {
        let (is_upright, part, whole) = cut(call, piece);
        let cuts = if call.built_in() == Some("cutcake") { 1 } else { whole / part - 1 };
        html! { <path class={classes!("knife", side(choice.player))} d={(1..=cuts).map(|count| line(is_upright, count * part)).collect::<String>()} /> }
    });
    let target = |(choice, piece): &(Choice, Vec<u64>)| {
        let (is_upright, part, whole) = cut(call, piece);
        let at = part as f64 * SIDE;
        // The lines cross, so a cut's area is a diamond round each stretch of its line.
        let diamond = |along: usize| match is_upright {
            true => format!("M{at} {}l26 28-26 28-26-28z", along as f64 * SIDE),
            false => format!("M{} {at}l28-26 28 26-28 26z", along as f64 * SIDE),
        };
        let area: String =
            (0..if is_upright { paper.rows } else { paper.columns }).map(diamond).collect();
        let (x, y) = if is_upright { (at, height - 16.0) } else { (width - 16.0, at) };
        let shape = html! {
            <>
                <path class="hit" d={area} /><path class="push cut" d={line(is_upright, part)} />
                if call.built_in() == Some("maundycake") {
                    <text class="piece-count" x={x.to_string()} y={y.to_string()}>{ format!("÷{}", whole / part) }</text>
                }
            </>
        };
        state
            .interaction
            .offers(choice.player, false)
            .then(|| state.target(choice, &describe(call, piece), "", shape))
    };
    let tick = |(choice, piece): &(Choice, Vec<u64>)| {
        let (is_upright, part, _) = cut(call, piece);
        let at = if is_upright { (part as f64 * SIDE, 2.0) } else { (0.0, part as f64 * SIDE) };
        state
            .marked
            .contains(choice)
            .then(|| state.tick(choice, &describe(call, piece), at, 11.0, Html::default()))
    };
    let resize =
        on_resize(call, state).reform(|paper: Grid| vec![paper.rows as u64, paper.columns as u64]);
    html! {
        <Canvas kind={call.built_in()} label={title} frame={paper.frame()} scale=1.0>
            <rect class="cake" width={width.to_string()} height={height.to_string()} rx="9" />
            <path class="scored" d={lines.collect::<String>()} />
            { for preview }
            if let Interaction::Edit(_) = state.interaction { { paper.steppers(&resize) } }
            <g>{ for moves.iter().filter_map(target) }</g>
            <g>{ for moves.iter().filter_map(tick) }</g>
        </Canvas>
    }
}
