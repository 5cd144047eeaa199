//! The position in a game that is being played at auction, on a graph, a board or a chessboard.

use hackenbid_core::Player;
use serde::{Deserialize, Serialize};

use crate::arena::{ENDS, Vertex};
use crate::auction::{Funds, Strategies};
use crate::board::Board;
use crate::graph::Graph;
use crate::{Error, Result, chess};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AuctionPosition {
    Graph { graph: Graph, token: Vertex },
    Board(Board),
    Chess(chess::Position),
}

impl AuctionPosition {
    /// The vertices or cells that the player can move to, or the numbers of the chess moves.
    pub fn moves(&self, player: Player) -> Vec<usize> {
        match self {
            Self::Graph { graph, token } => {
                let leaving = graph.edges.iter().filter(|edge| edge.from == *token);
                leaving.filter(|edge| edge.colour.allows(player)).map(|edge| edge.to).collect()
            }
            Self::Board(board) => board.moves(),
            Self::Chess(position) => {
                position.moves(player).into_iter().map(chess::Move::number).collect()
            }
        }
    }

    /// `None` if the move is not legal.
    pub fn play(&mut self, player: Player, to: usize) -> Option<()> {
        self.moves(player).contains(&to).then_some(())?;
        match self {
            Self::Graph { token, .. } => *token = to,
            Self::Board(board) => *board = board.with(to, Some(player)).ok()?,
            Self::Chess(position) => {
                *position = position.after(position.numbered_move(player, to)?)
            }
        }
        Some(())
    }

    /// If the game is over, who has won. `Some(None)` is a draw.
    pub fn result(&self) -> Option<Option<Player>> {
        match self {
            Self::Graph { token, .. } => (*token < ENDS).then(|| Player::BOTH.get(*token).copied()),
            Self::Board(board) => board.moves().is_empty().then(|| board.winner()),
            Self::Chess(position) => position.winner().map(Some),
        }
    }

    /// What each player needs here, and what the computer would do in their place.
    pub fn strategies(&self, funds: &Funds) -> Result<Strategies> {
        match (self, funds) {
            (Self::Graph { graph, token }, _) => graph.strategies(*token, funds),
            (Self::Board(board), _) => board.strategies(funds),
            (Self::Chess(position), Funds::Money { tau, left_share }) if tau.is_one() => {
                Ok(chess::analyse(position, None)?.strategies(left_share))
            }
            (Self::Chess(_), _) => Err(Error::invalid("Chess is played with Richman bidding.")),
        }
    }
}
