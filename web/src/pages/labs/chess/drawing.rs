//! The chessboard's squares and pieces.

use hackenbid_core::Player;
use hackenbid_labs::chess::{Move, Piece, Role, Square};
use yew::prelude::*;

use crate::boards::stress::Place;
use crate::pages::labs::views::{heat, text_at};
use crate::widgets::side;

pub const SIDE: f64 = 50.0;

/// The board as this player sees it.
#[derive(Clone, Copy, PartialEq)]
pub struct SeenBy(pub Player);

impl SeenBy {
    pub fn corner(self, at: Square) -> Place {
        let (column, row) = self.0.pick((at.file(), 7 - at.rank()), (7 - at.file(), at.rank()));
        (SIDE * f64::from(column), SIDE * f64::from(row))
    }

    pub fn square_at(self, (x, y): Place) -> Option<Square> {
        let [column, row] = [x, y].map(|length| (length / SIDE).floor().clamp(-1.0, 8.0) as i8);
        self.0.pick(Square::new(column, 7 - row), Square::new(7 - column, row))
    }

    /// `chance` is White's chance with the picked piece there, and its shade.
    pub fn square(self, at: Square, chance: Option<(f64, f64)>, is_target: bool) -> Html {
        let (x, y) = self.corner(at);
        html! {
            <g class={classes!("square", ((at.file() + at.rank()) % 2 == 0).then_some("dark"))} transform={format!("translate({x} {y})")}>
                <path class="face" d="M0 0h50v50h-50z" />
                <path class="hit" d="M1 1h48v48h-48z" />
                if x == 0.0 { { text_at((6.0, 8.0), "coordinate", at.rank() + 1) } }
                if y == 7.0 * SIDE { { text_at((44.0, 43.0), "coordinate", char::from(b'a' + at.file() as u8)) } }
                if is_target { <circle class="target" cx="25" cy="25" r="8" /> }
                if let Some((chance, shade)) = chance {
                    <circle class="chance" cx="25" cy="25" r="15" style={heat(shade)} />
                    { text_at((25.0, 25.0), "", format!("{:.0}", 100.0 * chance)) }
                }
            </g>
        }
    }

    pub fn arrow(self, Move { from, piece }: Move) -> Html {
        let [(x0, y0), (x1, y1)] = [from, piece.square].map(|at| self.corner(at));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let (length, angle) = (dx.hypot(dy), dy.atan2(dx).to_degrees());
        html! {
            <path
                class={classes!("best-move", side(piece.owner))}
                transform={format!("translate({} {}) rotate({angle:.1})", x0 + 25.0, y0 + 25.0)}
                d={format!("M18-2.5H{0:.1}v-5l13 7.5-13 7.5v-5H18z", length - 18.0)}
            />
        }
    }
}

/// The place is that of its square's corner.
pub fn piece(Piece { owner, role, .. }: Piece, (x, y): Place) -> Html {
    let body = match role {
        Role::King => "M23 5h4v4h4v4h-4v5c13-4 17 7 7 19H16C6 25 10 14 23 18v-5h-4V9h4z",
        Role::Queen => "M15 37 8 13l9 12 1-16 5 14 2-17 2 17 5-14 1 16 9-12-7 24z",
        Role::Rook => "M16 37l2-17-4-4V8h5v4h3.5V8h5v4H31V8h5v8l-4 4 2 17z",
        Role::Bishop => "M18 37l3-6c-9-5-6-13 2-19a3.5 3.5 0 1 1 4 0c8 6 11 14 2 19l3 6z",
        Role::Knight => "M16 37c0-7 8-9 9-15l-9 6-6-4 9-12 1-6 5 4c11 2 13 14 11 27z",
        Role::Pawn => "M17 37c1-6 4-9 5-14a7 7 0 1 1 6 0c1 5 4 8 5 14z",
    };
    html! {
        <path
            class={classes!("chessman", owner.pick("white", "black"))}
            transform={format!("translate({x} {y})")}
            d={format!("{body}M13 39h24v5H13z")}
        />
    }
}
