//! One solver for each kind of bidding, shared by graphs and boards.

mod chips;
mod money;
pub(crate) mod richman;
mod taxman;

use std::fmt;

use chips::Thresholds;
pub use chips::{Threshold, settle_chips};
use dashu_ratio::RBig;
use hackenbid_core::{Budget, Partition, Player};
use money::Costs;
pub use money::{BadBid, least_bid, settle_money, share_of};
use serde::{Deserialize, Serialize};

use crate::arena::{Arena, ENDS, Vertex};
use crate::limits::Work;
use crate::number::{Bracket, Number};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bidding {
    /// The loser of each auction gets this part of the bid: 1 is Richman bidding, and 0 poorman.
    Money(RBig),
    Chips(Budget),
}

impl Bidding {
    pub const RICHMAN: Self = Self::Money(RBig::ONE);
}

/// What a player needs in order to force a win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    /// More than this share of the money.
    Share(Bracket),
    /// At least this holding.
    Chips(Threshold),
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Share(share) => share.fmt(f),
            Self::Chips(threshold) => threshold.fmt(f),
        }
    }
}

impl Number for Need {
    fn float(&self) -> f64 {
        match self {
            Self::Share(share) => share.float(),
            Self::Chips(threshold) => threshold.float(),
        }
    }

    fn bounds(&self) -> Option<&Bracket> {
        if let Self::Share(share) = self { share.bounds() } else { None }
    }
}

impl Need {
    /// The share, if that is known exactly.
    pub fn exact_share(&self) -> Option<&RBig> {
        if let Self::Share(share) = self { share.exact() } else { None }
    }

    /// Whether even all of the money, or all of the chips and the marker, would not be enough.
    pub fn is_unattainable(&self) -> bool {
        match self {
            Self::Share(share) => share.low.is_one(),
            Self::Chips(threshold) => threshold.is_never(),
        }
    }
}

/// What one player needs at a position, and how to play with exactly that.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub need: Need,
    /// The vertex or cell to move to. Among equally good moves it is one that makes progress.
    pub best_move: Option<usize>,
    /// A share of the money, which is negative in a zugzwang, or a number of chips.
    pub bid: Bracket,
    /// Whether the player would rather that the other moved.
    pub is_zugzwang: bool,
    /// With chips, the winner of the auction chooses who moves. If this is set, the player should
    /// choose the opponent, and play `best_move` only when made to move.
    pub makes_opponent_move: bool,
}

/// All that is known about one position.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// For Left, and for Right.
    pub advice: [Advice; 2],
    /// The Richman interval: Left's shares of the money at which neither player can force a win.
    pub drawn_shares: Option<[Bracket; 2]>,
}

impl Assessment {
    pub fn is_zugzwang(&self) -> bool {
        self.advice.iter().any(|advice| advice.is_zugzwang)
    }
}

/// What the players have to bid with, in a game that is being played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Funds {
    Chips(Partition),
    /// The loser of each auction gets the part `tau` of the winning bid.
    Money {
        tau: RBig,
        left_share: RBig,
    },
}

impl Funds {
    pub fn bidding(&self) -> Bidding {
        match self {
            Self::Chips(held) => Bidding::Chips(held.total()),
            Self::Money { tau, .. } => Bidding::Money(tau.clone()),
        }
    }
}

/// What the computer does in one round. It wins if it can, and otherwise tries not to lose.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// A number of chips, or a share of all the money. A negative bid is paid to whoever moves.
    pub bid: RBig,
    /// Whether it would give up the marker to win a tie.
    pub takes_tie: bool,
    /// Who is to move if it wins the auction.
    pub mover: Player,
    /// The vertex or cell that it takes if it has to move. With none, it then loses.
    pub move_to: Option<usize>,
}

/// All that one round of play needs to know, for Left and for Right.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Strategies {
    pub advice: [Advice; 2],
    pub plans: [Plan; 2],
}

/// A game, solved for both players.
pub struct SolvedAuction {
    pub arena: Arena,
    by_player: [PlayerSolution; 2],
}

enum PlayerSolution {
    Money(Costs),
    Chips(Thresholds),
}

pub(crate) fn work() -> Work {
    Work::new("Try a smaller game, fewer chips, or Richman bidding.")
}

impl SolvedAuction {
    pub(crate) fn new(arena: Arena, bidding: &Bidding) -> Result<Self> {
        let work = &mut work();
        let [left, right] = Player::BOTH.map(|player| match bidding {
            Bidding::Money(tau) => {
                Costs::solve(&arena, player, tau, work).map(PlayerSolution::Money)
            }
            Bidding::Chips(total) => {
                Thresholds::solve(&arena, player, *total, work).map(PlayerSolution::Chips)
            }
        });
        Ok(Self { by_player: [left?, right?], arena })
    }

    /// A game with no draws, in which Left's Richman costs are known by other means.
    pub(crate) fn with_costs(arena: Arena, left: Vec<Bracket>) -> Self {
        let right = left.iter().map(Bracket::complement).collect();
        let by_player = [(Player::Left, left), (Player::Right, right)].map(|(player, shares)| {
            PlayerSolution::Money(Costs::new(&arena, player, RBig::ONE, shares))
        });
        Self { arena, by_player }
    }

    fn solution(&self, player: Player) -> &PlayerSolution {
        &self.by_player[player.pick(0, 1)]
    }

    fn costs(&self, player: Player) -> Result<&Costs> {
        match self.solution(player) {
            PlayerSolution::Money(costs) => Ok(costs),
            PlayerSolution::Chips(_) => {
                Err(Error::invalid("This needs bidding with money, not chips."))
            }
        }
    }

    pub(crate) fn cost(&self, vertex: Vertex, player: Player) -> Result<&Bracket> {
        Ok(&self.costs(player)?.shares[vertex])
    }

    pub fn need(&self, vertex: Vertex, player: Player) -> Need {
        match self.solution(player) {
            PlayerSolution::Money(costs) => Need::Share(costs.shares[vertex].clone()),
            PlayerSolution::Chips(thresholds) => Need::Chips(thresholds.at(vertex)),
        }
    }

    /// `moves` gives the vertex or cell of each of a player's moves, in the arena's order.
    pub(crate) fn assess<'a>(
        &self,
        vertex: Vertex,
        moves: impl Fn(Player) -> &'a [usize],
    ) -> Assessment {
        let advice = Player::BOTH.map(|player| match self.solution(player) {
            _ if vertex < ENDS => Advice {
                need: self.need(vertex, player),
                best_move: None,
                bid: RBig::ZERO.into(),
                is_zugzwang: false,
                makes_opponent_move: false,
            },
            PlayerSolution::Money(costs) => costs.advice(&self.arena, vertex, moves(player)),
            PlayerSolution::Chips(chips) => chips.advice(&self.arena, vertex, moves(player)),
        });
        Assessment { advice, drawn_shares: self.drawn_shares(vertex) }
    }

    /// The index of every move that lets the player win from here with as little as the best one does.
    pub fn best_choices(&self, vertex: Vertex, player: Player) -> Vec<usize> {
        let needs =
            self.arena.moves(vertex, player).iter().map(|&to| match self.solution(player) {
                PlayerSolution::Money(costs) => costs.shares[to].clone(),
                PlayerSolution::Chips(thresholds) => {
                    RBig::from(thresholds.with_only_move(&self.arena, vertex, to)).into()
                }
            });
        let needs: Vec<Bracket> = needs.collect();
        (0..needs.len()).filter(|&at| !needs.iter().any(|other| needs[at].exceeds(other))).collect()
    }

    fn drawn_shares(&self, vertex: Vertex) -> Option<[Bracket; 2]> {
        let [left, right] = Player::BOTH.map(|player| self.costs(player).ok());
        let (from, to) = (right?.shares[vertex].complement(), left?.shares[vertex].clone());
        to.exceeds(&from).then_some([from, to])
    }

    /// Whether there is a zugzwang here, under bidding with money, for either player.
    pub(crate) fn has_negative_bid(&self, vertex: Vertex) -> bool {
        let is_negative = |costs: &Costs| costs.is_zugzwang(&self.arena, vertex);
        Player::BOTH.into_iter().any(|player| self.costs(player).is_ok_and(is_negative))
    }

    /// The move in the random-turn game, where Left plays to win and Right to stop her.
    pub(crate) fn coin_move(&self, vertex: Vertex, mover: Player) -> Result<Vertex> {
        let choice = self.costs(Player::Left)?.choice(&self.arena, vertex, mover);
        Ok(self.arena.options(vertex, mover)[choice.unwrap_or(0)])
    }

    /// `funds` must be for the bidding that was solved. `moves` is as for `assess`.
    pub(crate) fn strategies<'a>(
        &self,
        vertex: Vertex,
        moves: impl Fn(Player) -> &'a [usize],
        funds: &Funds,
    ) -> Result<Strategies> {
        if vertex < ENDS {
            return Err(Error::invalid("The game is over."));
        }
        let [left, right] =
            Player::BOTH.map(|player| match (funds, self.solution(player.opponent())) {
                (Funds::Chips(held), PlayerSolution::Chips(opponent)) => {
                    chips::plan(&self.arena, vertex, moves(player), opponent, *held)
                }
                (Funds::Money { left_share, .. }, PlayerSolution::Money(opponent)) => {
                    let share = share_of(player, left_share);
                    Ok(self.costs(player)?.plan(
                        opponent,
                        &self.arena,
                        vertex,
                        moves(player),
                        &share,
                    ))
                }
                _ => Err(Error::invalid("These funds are for another kind of bidding.")),
            });
        Ok(Strategies { plans: [left?, right?], advice: self.assess(vertex, moves).advice })
    }
}

/// Each player's threshold at one vertex, for every total from 0 to `up_to`.
pub(crate) fn series(arena: &Arena, vertex: Vertex, up_to: Budget) -> Result<Vec<[Threshold; 2]>> {
    let work = &mut work();
    let at_total = |total: u64| {
        let total = Budget::new(total)?;
        let [left, right] =
            Player::BOTH.map(|player| Thresholds::solve(arena, player, total, work));
        Ok([left?.at(vertex), right?.at(vertex)])
    };
    (0..=crate::limits::tabulated(up_to)? as u64).map(at_total).collect()
}
