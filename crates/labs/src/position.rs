//! The position in a game that is being played at auction, on a graph, a board or a chessboard.

use hackenbid_core::Player;
use serde::{Deserialize, Serialize};

use crate::arena::{ENDS, Vertex};
use crate::auction::{Advice, Bidding, Funds, Need, Plan};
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

    /// What the player needs here, and the exact bid.
    pub fn advice(&self, player: Player, bidding: &Bidding) -> Result<Advice> {
        let [left, right] = match self {
            Self::Graph { graph, token } => graph.assess(bidding)?.swap_remove(*token).advice,
            Self::Board(board) => board.assess(bidding)?.position.advice,
            Self::Chess(position) => {
                let found = chess::analyse(position, None)?;
                Player::BOTH.map(|player| Advice {
                    need: Need::Share(
                        player.pick(found.white_chance.complement(), found.white_chance.clone()),
                    ),
                    best_move: found.best_moves(player).next().map(chess::Move::number),
                    bid: found.bid.clone(),
                    is_zugzwang: found.is_zugzwang(),
                    makes_opponent_move: false,
                })
            }
        };
        Ok(player.pick(left, right))
    }

    /// The computer's plan as `player`.
    pub fn plan(&self, player: Player, funds: &Funds) -> Result<Plan> {
        match self {
            Self::Graph { graph, token } => graph.plan(*token, player, funds),
            Self::Board(board) => board.plan(player, funds),
            Self::Chess(position) => match funds {
                Funds::Money { tau, left_share } if tau.is_one() => {
                    chess::plan(position, player, left_share)
                }
                _ => Err(Error::invalid("Chess is played with Richman bidding.")),
            },
        }
    }
}
