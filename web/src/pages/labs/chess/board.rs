//! A chessboard whose pieces are dragged, or clicked and then set down.

use hackenbid_labs::chess::{Move, Piece, Position, Square};
use yew::prelude::*;

use super::drawing::{SIDE, SeenBy, piece};
use crate::boards::canvas::{Canvas, Frame, Handle};
use crate::boards::drag::{Gesture, use_drag};
use crate::pages::labs::auction::Sides;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub position: Position,
    pub seen_by: SeenBy,
    pub picked: Option<Square>,
    /// In a game, the user's legal moves, from square to square. Without them, any piece can go anywhere.
    pub legal: Option<Vec<[Square; 2]>>,
    /// By square: White's chance with the picked piece there.
    pub chances: Vec<Option<f64>>,
    pub arrows: Vec<Move>,
    pub on_pick: Callback<Option<Square>>,
    pub on_move: Callback<[Square; 2]>,
}

#[component]
pub fn Chessboard(props: &BoardProps) -> Html {
    let &BoardProps { position, seen_by, picked, ref legal, ref chances, .. } = props;
    let may_move = |step: [Square; 2]| match legal {
        Some(legal) => legal.contains(&step),
        None => step[0] != step[1] && position.relocated(step[0], step[1]).is_some(),
    };
    let steps: Vec<_> = position
        .pieces()
        .flat_map(|piece| Square::all().map(move |to| [piece.square, to]))
        .filter(|&step| may_move(step))
        .collect();
    let is_free = |at: Square| has_step_from(&steps, at);
    // A refusal is shown only while the board and its legal moves are as they were.
    let refused = use_state_eq(|| None);
    let refusal = refused
        .as_ref()
        .filter(|(on, among, _)| (on, among) == (&position, legal))
        .map(|&(.., step)| refusal(position, legal.as_deref(), step));
    let on_gesture = {
        let (steps, on_pick, on_move) =
            (steps.clone(), props.on_pick.clone(), props.on_move.clone());
        let (legal, refused) = (legal.clone(), refused.setter());
        Callback::from(move |gesture| {
            let (tapped, step) = match gesture {
                Gesture::Tap(index) => {
                    (Square::all().nth(index), picked.zip(Square::all().nth(index)))
                }
                Gesture::Drop(index, place) => {
                    (None, Square::all().nth(index).zip(seen_by.square_at(place)))
                }
            };
            let (step, is_free) = (step.map(<[_; 2]>::from), |at| has_step_from(&steps, at));
            let attempt = step.filter(|[from, to]| from != to).or(tapped.map(|at| [at; 2]));
            let failed = attempt.filter(|step| {
                position.at(step[0]).is_some()
                    && !steps.contains(step)
                    && !tapped.is_some_and(is_free)
            });
            refused.set(failed.map(|step| (position, legal.clone(), step)));
            match step.filter(|step| steps.contains(step)) {
                Some(step) => on_move.emit(step),
                None => on_pick.emit(tapped.filter(|&at| picked != Some(at) && is_free(at))),
            }
        })
    };
    let (canvas, index_at) = (use_node_ref(), move |place| {
        Square::all().position(|at| Some(at) == seen_by.square_at(place))
    });
    let drag = use_drag(canvas.clone(), index_at.into(), on_gesture.clone());
    let held = drag.held.and_then(|(index, place)| {
        Some((Square::all().nth(index).filter(|&at| is_free(at))?, place))
    });
    let lifted = held.map(|(at, _)| at).or(picked);
    let widest =
        chances.iter().flatten().fold(1e-9, |widest, chance| (chance - 0.5).abs().max(widest));
    let sign =
        picked.and_then(|at| position.at(at)).map_or(1.0, |piece| piece.owner.pick(1.0, -1.0));
    let best = chances.iter().flatten().copied().max_by(|a, b| (sign * a).total_cmp(&(sign * b)));
    let cell = |(index, at): (usize, Square)| {
        let chance = chances
            .get(index)
            .copied()
            .flatten()
            .filter(|_| position.at(at).is_none() && lifted == picked);
        let is_target = legal.is_some() && lifted.is_some_and(|from| may_move([from, at]));
        let label = match (position.at(at), chance) {
            (Some(Piece { owner, role, .. }), _) => {
                format!("{} {role:?} on {at}", Sides::Chess.name(owner))
            }
            (None, Some(chance)) => format!("{at}: about {:.0}%", 100.0 * chance),
            (None, None) => at.to_string(),
        };
        html! {
            <Handle
                {label}
                class={classes!((lifted == Some(at)).then_some("picked"), is_free(at).then_some("movable"), (chance.is_some() && chance == best).then_some("best-square"), (is_target && position.at(at).is_some()).then_some("capture"))}
                is_draggable=true
                on_press={on_gesture.reform(move |()| Gesture::Tap(index))}
            >
                { seen_by.square(at, chance.map(|chance| (chance, 0.5 - 0.45 * (chance - 0.5) / widest)), is_target) }
            </Handle>
        }
    };
    let drawn = |own: Piece| match held.filter(|&(at, _)| at == own.square) {
        Some((_, (x, y))) => piece(own, (x - SIDE / 2.0, y - SIDE / 2.0)),
        None => piece(own, seen_by.corner(own.square)),
    };
    let frame = Frame { left: 0.0, top: 0.0, width: 8.0 * SIDE, height: 8.0 * SIDE };

    html! {
        <>
            <Canvas kind="lab" label="The chessboard" class="drawable" node={canvas} {frame} scale=1.4>
                { drag.surface(Square::all().enumerate().map(cell).collect()) }
                <g>{ for position.pieces().map(drawn) }</g>
                <g>{ for props.arrows.iter().map(|&chosen| seen_by.arrow(chosen)) }</g>
            </Canvas>
            <p class={classes!("chess-refusal", refusal.is_some().then_some("problem"))} role="status">{ refusal }</p>
        </>
    }
}

fn has_step_from(steps: &[[Square; 2]], at: Square) -> bool {
    steps.iter().any(|step| step[0] == at)
}

fn refusal(position: Position, legal: Option<&[[Square; 2]]>, [from, to]: [Square; 2]) -> String {
    let Some(Piece { owner, role, .. }) = position.at(from) else { return String::new() };
    let name = format!("{role:?}").to_lowercase();
    match legal.map(<[_]>::first) {
        None if position.at(to).is_some() => format!("There is already a piece on {to}."),
        None => format!("A {name} cannot stand on {to}."),
        Some(None) => "It is not your move. Only the winner of an auction moves.".into(),
        Some(Some(&[own, _])) if position.at(own).is_some_and(|own| own.owner != owner) => {
            format!("That is {}’s {name}.", Sides::Chess.name(owner))
        }
        Some(_) if from == to => format!("The {name} has no move."),
        Some(_) => format!("The {name} cannot move from {from} to {to}."),
    }
}
