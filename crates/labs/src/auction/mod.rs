//! One solver for each kind of bidding, shared by graphs and boards.

pub(crate) mod chips;
mod money;
pub(crate) mod richman;
mod taxman;

use std::fmt;

use chips::Thresholds;
pub use chips::{ChipPlan, Threshold, settle_chips};
use dashu_ratio::RBig;
use hackenbid_core::{Budget, Player};
use money::Costs;
pub use money::{MoneyPlan, settle_money};

use crate::arena::{Arena, ENDS, Vertex};
use crate::limits::Work;
use crate::number::Bracket;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum Bidding {
    /// The loser of each auction gets this part of the bid: 1 is Richman bidding, and 0 poorman.
    Money(RBig),
    Chips(Budget),
}

impl Bidding {
    pub const RICHMAN: Self = Self::Money(RBig::ONE);
}

/// What a player needs in order to force a win.
#[derive(Clone, Debug, PartialEq)]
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

/// How to play with just what is needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub need: Need,
    /// The index of the best move, if there is any move.
    pub choice: Option<usize>,
    /// A share of the money, or a number of chips.
    pub bid: Bracket,
    /// Whether the player would rather that the other moved.
    pub is_zugzwang: bool,
}

/// A game, solved for both players.
pub struct Contest {
    pub arena: Arena,
    sides: [Side; 2],
}

enum Side {
    Money(Costs),
    Chips(Thresholds),
}

pub(crate) fn work() -> Work {
    Work::new("Try a smaller game, fewer chips, or Richman bidding.")
}

impl Contest {
    pub(crate) fn new(arena: Arena, bidding: &Bidding) -> Result<Self> {
        let work = &mut work();
        let [left, right] = Player::BOTH.map(|hero| match bidding {
            Bidding::Money(tau) => Costs::solve(&arena, hero, tau, work).map(Side::Money),
            Bidding::Chips(total) => Thresholds::solve(&arena, hero, *total, work).map(Side::Chips),
        });
        Ok(Self { sides: [left?, right?], arena })
    }

    /// A game with no draws, in which Left's Richman costs are known by other means.
    pub(crate) fn with_costs(arena: Arena, left: Vec<Bracket>) -> Self {
        let right = left.iter().map(Bracket::complement).collect();
        let sides = [(Player::Left, left), (Player::Right, right)]
            .map(|(hero, shares)| Side::Money(Costs::new(&arena, hero, RBig::ONE, shares)));
        Self { arena, sides }
    }

    fn side(&self, player: Player) -> &Side {
        &self.sides[player.pick(0, 1)]
    }

    fn costs(&self, player: Player) -> Result<&Costs> {
        match self.side(player) {
            Side::Money(costs) => Ok(costs),
            Side::Chips(_) => Err(Error::invalid("This needs bidding with money, not chips.")),
        }
    }

    pub(crate) fn cost(&self, vertex: Vertex, player: Player) -> Result<&Bracket> {
        Ok(&self.costs(player)?.shares[vertex])
    }

    pub fn need(&self, vertex: Vertex, player: Player) -> Need {
        match self.side(player) {
            Side::Money(costs) => Need::Share(costs.shares[vertex].clone()),
            Side::Chips(thresholds) => Need::Chips(thresholds.at(vertex)),
        }
    }

    pub fn advice(&self, vertex: Vertex, player: Player) -> Advice {
        match self.side(player) {
            _ if vertex < ENDS => Advice {
                need: self.need(vertex, player),
                choice: None,
                bid: RBig::ZERO.into(),
                is_zugzwang: false,
            },
            Side::Money(costs) => costs.advice(&self.arena, vertex),
            Side::Chips(thresholds) => thresholds.advice(&self.arena, vertex),
        }
    }

    /// The index of every move that asks no more of the player, here, than the best one does.
    pub fn best_choices(&self, vertex: Vertex, player: Player) -> Vec<usize> {
        let needs = self.arena.moves(vertex, player).iter().map(|&to| match self.side(player) {
            Side::Money(costs) => costs.shares[to].clone(),
            Side::Chips(thresholds) => {
                RBig::from(thresholds.by_way_of(&self.arena, vertex, to)).into()
            }
        });
        let needs: Vec<Bracket> = needs.collect();
        (0..needs.len()).filter(|&at| !needs.iter().any(|other| needs[at].exceeds(other))).collect()
    }

    /// The Richman interval: Left's shares of the money at which neither player can force a win.
    pub fn drawn_shares(&self, vertex: Vertex) -> Option<[Bracket; 2]> {
        let [left, right] = Player::BOTH.map(|player| self.costs(player).ok());
        let (from, to) = (right?.shares[vertex].complement(), left?.shares[vertex].clone());
        to.exceeds(&from).then_some([from, to])
    }

    /// Whether there is a zugzwang here, under bidding with money, for either player.
    pub(crate) fn has_negative_bid(&self, vertex: Vertex) -> bool {
        let is_negative = |costs: &Costs| costs.is_zugzwang(&self.arena, vertex);
        Player::BOTH.into_iter().any(|player| self.costs(player).is_ok_and(is_negative))
    }

    /// Where the mover goes if Left plays to win and Right to stop her.
    pub(crate) fn coin_move(&self, vertex: Vertex, mover: Player) -> Result<Vertex> {
        let choice = self.costs(Player::Left)?.choice(&self.arena, vertex, mover);
        Ok(self.arena.options(vertex, mover)[choice.unwrap_or(0)])
    }

    /// The computer's play as `player`, when Left has `left_share` of the money.
    pub fn plan(&self, vertex: Vertex, player: Player, left_share: &RBig) -> Result<MoneyPlan> {
        in_play(vertex)?;
        let share = player.pick(left_share.clone(), RBig::ONE - left_share);
        Ok(self.costs(player)?.plan(self.costs(player.opponent())?, &self.arena, vertex, &share))
    }
}

pub(crate) fn in_play(vertex: Vertex) -> Result<Vertex> {
    if vertex < ENDS { Err(Error::invalid("The game is over.")) } else { Ok(vertex) }
}

/// Each player's threshold at one vertex, for every total from 0 to `up_to`.
pub(crate) fn series(arena: &Arena, vertex: Vertex, up_to: Budget) -> Result<Vec<[Threshold; 2]>> {
    let work = &mut work();
    let at_total = |total: u64| {
        let total = Budget::new(total)?;
        let [left, right] = Player::BOTH.map(|hero| Thresholds::solve(arena, hero, total, work));
        Ok([left?.at(vertex), right?.at(vertex)])
    };
    (0..=crate::limits::tabulated(up_to)? as u64).map(at_total).collect()
}
