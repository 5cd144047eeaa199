//! Bidding with money: the costs, the moves and bids that they imply, and the rules of a round.

use dashu_ratio::RBig;
use hackenbid_core::Player;

use super::{Advice, Need, richman, taxman};
use crate::arena::{Arena, ENDS, Vertex, goal};
use crate::limits::Work;
use crate::number::{Bracket, bits, ratio};
use crate::reach::{Approach, attractor};
use crate::{Error, Result};

/// The share above which one player, the hero, forces a win from each vertex.
pub(super) struct Costs {
    hero: Player,
    tau: RBig,
    pub shares: Vec<Bracket>,
    /// Best moves can tie, and some of them only go round in circles.
    approaches: Vec<Option<Approach>>,
}

/// What the computer does in one round.
#[derive(Clone, Debug, PartialEq)]
pub struct MoneyPlan {
    /// A share of all the money. A negative bid is paid to whoever moves.
    pub bid: RBig,
    /// The index of its move, if it has one.
    pub choice: Option<usize>,
}

impl Costs {
    pub fn solve(arena: &Arena, hero: Player, tau: &RBig, work: &mut Work) -> Result<Self> {
        let shares = if tau.is_one() {
            let chances = richman::chances(arena, hero, work)?;
            chances.into_iter().map(|chance| (RBig::ONE - chance).into()).collect()
        } else {
            taxman::costs(arena, hero, tau, work)?
        };
        for (vertex, share) in shares.iter().enumerate() {
            work.multiply(8 * arena.successors(vertex).len(), bits(&share.low))?;
        }
        Ok(Self::new(arena, hero, tau.clone(), shares))
    }

    pub fn new(arena: &Arena, hero: Player, tau: RBig, shares: Vec<Bracket>) -> Self {
        let approaches = attractor(arena.len(), [goal(hero)], |vertex| {
            if vertex < ENDS {
                return Default::default();
            }
            let [least, most] = taxman::options(arena, hero, vertex, &shares);
            let options = |player| arena.options(vertex, player).iter().copied();
            [
                options(hero).filter(|&to| !shares[to].exceeds(&least)).collect(),
                options(hero.opponent()).filter(|&to| !most.exceeds(&shares[to])).collect(),
            ]
        });
        Self { hero, tau, shares, approaches }
    }

    /// The index of the hero's best move, or of the opponent's best defence.
    pub fn choice(&self, arena: &Arena, vertex: Vertex, mover: Player) -> Option<usize> {
        let moves = arena.moves(vertex, mover);
        let share = |&index: &usize| &self.shares[moves[index]].high;
        if mover != self.hero {
            return (0..moves.len()).rev().max_by_key(share);
        }
        let closer = self.approaches[vertex].and_then(|approach| approach.by);
        moves.iter().position(|&to| Some(to) == closer).or((0..moves.len()).min_by_key(share))
    }

    pub fn is_zugzwang(&self, arena: &Arena, vertex: Vertex) -> bool {
        let [least, most] = taxman::options(arena, self.hero, vertex, &self.shares);
        least.exceeds(&most)
    }

    pub fn advice(&self, arena: &Arena, vertex: Vertex) -> Advice {
        let [least, most] = taxman::options(arena, self.hero, vertex, &self.shares);
        let bid = Bracket {
            low: taxman::bid(&self.tau, &(&most.low - &least.high)),
            high: taxman::bid(&self.tau, &(&most.high - &least.low)),
        };
        Advice {
            need: Need::Share(self.shares[vertex].clone()),
            choice: self.choice(arena, vertex, self.hero),
            bid,
            is_zugzwang: least.exceeds(&most),
        }
    }

    /// Plays to win if `share` is enough, and otherwise to keep the rival from winning.
    pub fn plan(&self, rival: &Self, arena: &Arena, vertex: Vertex, share: &RBig) -> MoneyPlan {
        let is_winning = share > &self.shares[vertex].high;
        let guide = if is_winning { self } else { rival };
        let mut bid = guide.advice(arena, vertex).bid.middle();
        if let Some(approach) = self.approaches[vertex].filter(|_| is_winning) {
            // The right bid alone may never end the game. So part of the surplus goes on getting
            // closer, a part that grows so fast that one lost auction repays all that was spent.
            let surplus = share - &self.shares[vertex].high;
            let sign = if approach.by.is_some() { 1 } else { -1 };
            let extra = surplus * RBig::from(sign) / RBig::from(4).pow(approach.steps as isize);
            bid = RBig::simplest_in(&bid + &extra * ratio(3, 4), &bid + extra);
        }
        let choice = guide.choice(arena, vertex, self.hero);
        MoneyPlan { bid: bid.clamp(least_bid(&self.tau, share), share.clone()), choice }
    }
}

/// Under Richman's rule a negative bid offers up to all of one's money to make the other move.
fn least_bid(tau: &RBig, share: &RBig) -> RBig {
    if tau.is_one() { -share } else { RBig::ZERO }
}

/// Who must move after these bids, and Left's share of the money that is then in play.
pub fn settle_money(
    tau: &RBig,
    left_share: &RBig,
    [left, right]: [&RBig; 2],
    tie_winner: Player,
) -> Result<(Player, RBig)> {
    for (name, bid, share) in
        [("Left", left, left_share), ("Right", right, &(RBig::ONE - left_share))]
    {
        let least = least_bid(tau, share);
        if bid < &least || bid > share {
            return Err(Error::invalid(format!("{name} must bid from {least} to {share}.")));
        }
    }
    let winner = if left == right {
        tie_winner
    } else if left > right {
        Player::Left
    } else {
        Player::Right
    };
    let hers = winner.pick(left_share - left, left_share + tau * right);
    let all = RBig::ONE - (RBig::ONE - tau) * winner.pick(left, right);
    // With no money left the players are level.
    Ok((winner, if all.is_zero() { ratio(1, 2) } else { hers / all }))
}
