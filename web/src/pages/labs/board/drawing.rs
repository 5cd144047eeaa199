//! A tic-tac-toe or Hex board, with what is known about each cell.

use hackenbid_core::Player;
use hackenbid_labs::board::{Board, Rules};
use hackenbid_query::words;
use yew::prelude::*;

use crate::boards::canvas::Handle;
use crate::pages::labs::auction::cell_name;
use crate::pages::labs::views::{heat, picture, text_at};
use crate::widgets::side;

const PITCH: f64 = 80.0;

/// What a lab says about an empty cell.
#[derive(Clone, Default)]
pub struct CellMark {
    pub text: String,
    pub heat: Option<f64>,
    pub is_best: bool,
    /// Whether the user may move there now.
    pub is_offered: bool,
}

/// A cell can be pressed if `on_press` gives it something to do.
pub fn board(
    board: &Board,
    mark: impl Fn(usize) -> CellMark,
    on_press: impl Fn(usize) -> Option<Callback<()>>,
) -> Html {
    let (is_hex, chain, cells) =
        (board.rules() == Rules::Hex, board.chain(), board.rows() * board.columns());
    let centre = |cell: usize| {
        let (row, column) = ((cell / board.columns()) as f64, (cell % board.columns()) as f64);
        if is_hex {
            (PITCH * (column + row / 2.0), PITCH * row * 0.866)
        } else {
            (PITCH * column, PITCH * row)
        }
    };
    let shape =
        if is_hex { "M0-46.2 40-23.1v46.2L0 46.2-40 23.1v-46.2z" } else { "M-40-40h80v80h-80z" };
    let cell = |cell: usize| {
        let ((x, y), stone, mark) = (centre(cell), board.stone(cell), mark(cell));
        let drawn = html! {
            <g
                class="cell-face"
                transform={format!("translate({x:.1} {y:.1})")}
                style={mark.heat.map(heat)}
            >
                <path class="face" d={shape} />
                <path class="hit" d={shape} />
                if let Some(owner) = stone {
                    <path
                        class={classes!("token-mark", side(owner))}
                        d={owner.pick("M-17-17 17 17M17-17-17 17", "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0")}
                    />
                } else {
                    if mark.is_offered { <circle class="fork" r="5" /> }
                    if mark.is_best {
                        { text_at((0.0, if mark.text.is_empty() { 0.0 } else { -20.0 }), "figure", "✓") }
                    }
                    { text_at((0.0, 2.0), "figure", mark.text.clone()) }
                }
            </g>
        };
        let state = stone.map_or(
            format!("empty {}{}", mark.text, if mark.is_best { ", best" } else { "" }),
            |owner| words::colour(owner).to_owned(),
        );
        let label = format!("{}: {}", cell_name(board, cell), state.trim_end());
        html! {
            if let Some(on_press) = on_press(cell) {
                <Handle {label} {on_press}>{ drawn }</Handle>
            } else {
                <g role="img" aria-label={label}>{ drawn }</g>
            }
        }
    };
    let link = |(a, b): (usize, usize)| {
        let ((x0, y0), (x1, y1)) = (centre(a), centre(b));
        let is_next = (x1 - x0).hypot(y1 - y0) < PITCH * if is_hex { 1.1 } else { 1.5 };
        if is_next { format!("M{x0:.1} {y0:.1}L{x1:.1} {y1:.1}") } else { String::new() }
    };
    let links: String = chain
        .iter()
        .flat_map(|&a| chain.iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
        .map(link)
        .collect();
    let (last, margin) = (centre(cells - 1), if is_hex { 72.0 } else { 46.0 });
    let border = |player: Player, [a, b]: [usize; 2], (dx, dy): (f64, f64)| {
        let ((x0, y0), (x1, y1)) = (centre(a), centre(b));
        html! {
            <path
                class={classes!("shore", side(player))}
                d={format!("M{} {}L{} {}", x0 + dx, y0 + dy, x1 + dx, y1 + dy)}
            />
        }
    };
    let (top_right, bottom_left) = (board.columns() - 1, cells - board.columns());
    picture(
        "The board",
        [-margin, -margin, last.0 + 2.0 * margin, last.1 + 2.0 * margin],
        html! {
            <>
                if is_hex {
                    { border(Player::Left, [0, top_right], (0.0, -57.0)) }
                    { border(Player::Left, [bottom_left, cells - 1], (0.0, 57.0)) }
                    { border(Player::Right, [0, bottom_left], (-49.0, 28.0)) }
                    { border(Player::Right, [top_right, cells - 1], (49.0, -28.0)) }
                }
                <g>
                    { for (0..cells).map(cell) }
                </g>
                <path class={classes!("chain", board.winner().map(side))} d={links} />
            </>
        },
    )
}

pub fn thumbnail(rules: Rules, text: &str) -> Html {
    Board::read(rules, text)
        .map(|read| board(&read, |_| CellMark::default(), |_| None))
        .unwrap_or_default()
}
