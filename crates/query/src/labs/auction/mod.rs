//! Bidding on a graph or a board, and playing it against the computer.

mod board;
mod graph;
mod play;

pub use board::{BoardAnswer, CellAnswer, SeriesAnswer, TurnsAnswer};
pub(super) use board::{board, series, turns};
pub use graph::{GraphAnswer, SimulationAnswer, VertexAnswer};
pub(super) use graph::{graph, simulation};
use hackenbid_core::Player;
use hackenbid_labs::arena::Vertex;
use hackenbid_labs::auction::Contest;
pub use play::{ChipPlay, MoneyPlay};
pub(super) use play::{chip_play, money_play};
use serde::{Deserialize, Serialize};

use super::Figure;

/// What one player needs at a position, and how to play with just that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub needs: Figure,
    /// A share of the money, negative in a zugzwang, or a number of chips.
    pub bid: Figure,
    /// The vertex or cell to move to. Among equally good moves it is one that makes progress.
    pub best_move: Option<usize>,
    pub is_zugzwang: bool,
}

/// `moves` has the vertex or cell of each of the player's moves.
fn advice(contest: &Contest, vertex: Vertex, player: Player, moves: &[usize]) -> Advice {
    let advice = contest.advice(vertex, player);
    Advice {
        needs: advice.need.into(),
        bid: Figure::from(&advice.bid),
        best_move: advice.choice.map(|choice| moves[choice]),
        is_zugzwang: advice.is_zugzwang,
    }
}

fn drawn_shares(contest: &Contest, vertex: Vertex) -> Option<[Figure; 2]> {
    contest.drawn_shares(vertex).map(|ends| ends.each_ref().map(Figure::from))
}
