//! The board for every game on the shared grid, a user's own included.

mod about;
mod clicks;
pub(super) mod drawing;
pub(super) mod editor;

use std::rc::Rc;

use clicks::{Offer, Remaining, journey, stages};
use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, GridBoard, GridMove};
use yew::prelude::*;

use super::canvas::{Canvas, Frame, on_activate};
use super::grid::{at_centre, cell_area, centre, place_name};
use super::{About, BoardProps, Drawn, Tool};
use crate::widgets::paper::PaperFigure;
use crate::widgets::side;

impl Drawn for GridBoard {
    const KINDS: &[About] = about::BUILT_IN;

    fn about(&self) -> &'static About {
        Self::KINDS
            .iter()
            .find(|about| self.is_built_in() && about.is_named(self.name()))
            .unwrap_or(&about::OWN)
    }

    fn tools(&self) -> &'static [Tool] {
        editor::tools(self)
    }

    fn view(props: BoardProps<Self>) -> Html {
        html! { <GridView ..props /> }
    }

    fn size(&self) -> usize {
        3 * self.rows() * self.columns()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::shared_grid(self)
    }

    fn describe(&self, player: Player, chosen: &GridMove) -> String {
        let places = |cells: &[Cell]| {
            cells.iter().take(4).map(|&cell| place_name(cell)).collect::<Vec<_>>().join(" and ")
        };
        let changed: Vec<_> = chosen.changes().iter().map(|&(cell, _)| cell).collect();
        match (chosen.path(), journey(self, player, chosen)) {
            (&[from, to, hit], _) => {
                format!(
                    "moves from {} to {}, and shoots at {}",
                    place_name(from),
                    place_name(to),
                    place_name(hit)
                )
            }
            ([], Some((from, to))) if !to.is_empty() => {
                format!("moves from {} to {}", place_name(from), places(&to))
            }
            ([], Some((from, _))) if chosen.changes() == [(from, '.')] => {
                format!("takes the piece at {} off the board", place_name(from))
            }
            ([], _) => format!("plays at {}", places(&changed)),
            (path, _) => format!("plays at {}", places(path)),
        }
    }

    fn frame(&self) -> Frame {
        drawing::paper(self).frame()
    }

    /// A move that does not start from one player's piece does not show whose it is.
    fn is_shared(&self, chosen: &GridMove) -> bool {
        let is_owned =
            |cell: Cell| self.symbol(cell).and_then(|symbol| self.owner(symbol)).is_some();
        match chosen.path() {
            [] => !chosen.changes().iter().any(|&(cell, _)| is_owned(cell)),
            [first, ..] => !is_owned(*first),
        }
    }
}

#[component]
fn GridView(props: &BoardProps<GridBoard>) -> Html {
    let board = &props.board;
    // Clicks count only for the board and the offers that they were made on.
    let state = use_state(|| None::<(Rc<GridBoard>, Vec<Offer>, Vec<Cell>)>);
    let current = state
        .as_ref()
        .filter(|(then, offers, _)| Rc::ptr_eq(then, board) && *offers == props.offers);
    let clicked = current.map_or(&[][..], |(.., clicked)| clicked);
    let on_clicks = {
        let (state, board, offers) = (state.setter(), board.clone(), props.offers.clone());
        Callback::from(move |clicked: Vec<Cell>| {
            state.set(Some((board.clone(), offers.clone(), clicked)))
        })
    };
    let Remaining { complete, by_next_cell } = Remaining::after(board, &props.offers, clicked);
    let cancel = on_clicks.reform(|()| Vec::new());
    let onkeydown =
        cancel.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));

    let target = |(&cell, offers): (&Cell, &Vec<Offer>)| {
        let shape = html! { <>{ cell_area(cell) }{ dot(board, cell, clicked) }</> };
        match &offers[..] {
            [(player, chosen)] => props.target(*player, chosen, &cell.to_string(), shape),
            _ => {
                let clicks = [clicked, &[cell]].concat();
                step(cell, offers, clicked.len(), on_clicks.reform(move |()| clicks.clone()), shape)
            }
        }
    };
    // A cell that is clicked cannot tell these from the moves that go on from it, or from each other.
    let ending = |(player, chosen): &Offer| {
        let picture = html! {
            <svg viewBox={format!("-2 -2 {} {}", 56 * board.columns() + 4, 56 * board.rows() + 4)} aria-hidden="true">
                { drawing::picture(board, &[], Some(&(*player, chosen.clone()))) }
            </svg>
        };
        let text = board.describe(*player, chosen);
        props.button(*player, chosen, html! { <>{ picture }{ if text.ends_with("off the board") { "Off the board" } else { "This" } }</> })
    };
    let ticked: Vec<_> =
        Player::BOTH.into_iter().flat_map(|player| props.marked_moves(player)).collect();
    let ticked = Remaining::after(board, &ticked, clicked).by_next_cell;
    let tick = |(&cell, offers): (&Cell, &Vec<Offer>)| -> Html {
        let of_player = |player: Player| {
            let ((x, y), (_, chosen)) =
                (centre(cell), offers.iter().find(|offer| offer.0 == player)?);
            Some(props.tick(
                player,
                chosen,
                (x + player.pick(-16.0, 16.0), y - 16.0),
                10.0,
                Html::default(),
            ))
        };
        Player::BOTH.into_iter().filter_map(of_player).collect()
    };
    let kind = if board.is_built_in() { board.name() } else { "rules" };

    html! {
        <div class="clicked-board" onkeydown={move |event| { onkeydown.emit(event); }}>
            <Canvas kind={kind.to_owned()} label={super::title(&(**board).clone().into())} frame={board.frame()} scale=1.0>
                { drawing::picture(board, &props.played, props.pointed.as_ref()) }
                { for props.tool.map(|tool| editor::handles(props, tool)) }
                if !clicked.is_empty() {
                    <g class="cancel" onclick={cancel.reform(|_| ())}>
                        { for board.cells().map(cell_area) }
                        { begun(board, clicked, by_next_cell.values().flatten().chain(&complete).next()) }
                    </g>
                }
                <g>{ for by_next_cell.iter().map(target) }</g>
                <g>{ for ticked.iter().map(tick) }</g>
            </Canvas>
            if !clicked.is_empty() {
                <div class="options endings">
                    if !by_next_cell.is_empty() {
                        <span class="key" role="status">{ if kind == "amazons" && clicked.len() == 2 { "Now shoot." } else { "Now click a marked cell." } }</span>
                    }
                    { for complete.iter().map(ending) }
                    <button onclick={cancel.reform(|_| ())}>{ "Cancel" }</button>
                </div>
            }
        </div>
    }
}

/// A dot on an empty cell that can be clicked, or a ring round a piece.
fn dot(board: &GridBoard, cell: Cell, clicked: &[Cell]) -> Html {
    let is_piece = board.symbol(cell).is_some_and(|symbol| symbol.is_ascii_alphabetic())
        && !clicked.contains(&cell);
    html! { <circle class={if is_piece { "push ring" } else { "push" }} transform={at_centre(cell)} r={if is_piece { "25" } else { "7" }} /> }
}

/// The cells that have been clicked. Once a piece has been moved, it is shown where it went.
fn begun(board: &GridBoard, clicked: &[Cell], example: Option<&Offer>) -> Html {
    let outline = |&cell: &Cell| html! { <rect class="clicked" transform={at_centre(cell)} x="-26" y="-26" width="52" height="52" rx="5" /> };
    let moved = match (clicked, example) {
        (&[from, to], Some((player, chosen))) if stages(board, *player, chosen)[0] == [from] => board.symbol(from).map(|piece| html! {
            <>
                <rect class="vacated" transform={at_centre(from)} x="-26" y="-26" width="52" height="52" />
                <g transform={at_centre(to)}>{ drawing::content(board.name(), piece, board.owner(piece)) }</g>
            </>
        }),
        _ => None,
    };
    html! { <>{ for moved }{ for clicked.iter().map(outline) }</> }
}

/// A click that several moves begin with.
fn step(cell: Cell, offers: &[Offer], clicks: usize, on_click: Callback<()>, shape: Html) -> Html {
    let mover = Some(offers[0].0).filter(|&first| offers.iter().all(|offer| offer.0 == first));
    html! {
        <g
            key={format!("{clicks}{cell}")}
            class={classes!("move", mover.map_or("green", side))}
            data-move=""
            role="button"
            tabindex="0"
            aria-label={format!("Choose {}", place_name(cell))}
            onclick={on_click.reform(|_| ())}
            onkeydown={on_activate(on_click)}
        >
            { shape }
        </g>
    }
}
