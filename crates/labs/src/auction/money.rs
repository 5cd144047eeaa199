//! Bidding with money: the costs, the moves and bids that they imply, and the rules of a round.

use dashu_ratio::RBig;
use hackenbid_core::Player;

use super::{Advice, Need, Plan, richman, taxman};
use crate::Result;
use crate::arena::{Arena, ENDS, Vertex, goal};
use crate::limits::Work;
use crate::number::{Bracket, bits, ratio};
use crate::reachability::{Route, attractor};

/// The share above which one player forces a win from each vertex.
pub(super) struct Costs {
    player: Player,
    tau: RBig,
    pub shares: Vec<Bracket>,
    /// How to get closer to the goal. Equally good moves may differ in this, as some only repeat a cycle.
    routes: Vec<Option<Route>>,
}

impl Costs {
    pub fn solve(arena: &Arena, player: Player, tau: &RBig, work: &mut Work) -> Result<Self> {
        let shares = if tau.is_one() {
            let chances = richman::chances(arena, player, work)?;
            chances.into_iter().map(|chance| (RBig::ONE - chance).into()).collect()
        } else {
            taxman::costs(arena, player, tau, work)?
        };
        for (vertex, share) in shares.iter().enumerate() {
            work.multiply(8 * arena.successors(vertex).len(), bits(&share.low))?;
        }
        Ok(Self::new(arena, player, tau.clone(), shares))
    }

    pub fn new(arena: &Arena, player: Player, tau: RBig, shares: Vec<Bracket>) -> Self {
        let routes = attractor(arena.len(), [goal(player)], |vertex| {
            if vertex < ENDS {
                return Default::default();
            }
            let [least, most] = taxman::options(arena, player, vertex, &shares);
            let options = |mover| arena.options(vertex, mover).iter().copied();
            [
                options(player).filter(|&to| !shares[to].exceeds(&least)).collect(),
                options(player.opponent()).filter(|&to| !most.exceeds(&shares[to])).collect(),
            ]
        });
        Self { player, tau, shares, routes }
    }

    /// The index of the player's best move, or of the opponent's best defence.
    pub fn choice(&self, arena: &Arena, vertex: Vertex, mover: Player) -> Option<usize> {
        let moves = arena.moves(vertex, mover);
        let share = |&index: &usize| &self.shares[moves[index]].high;
        if mover != self.player {
            return (0..moves.len()).rev().max_by_key(share);
        }
        let closer = self.routes[vertex].and_then(|route| route.by);
        moves.iter().position(|&to| Some(to) == closer).or((0..moves.len()).min_by_key(share))
    }

    pub fn is_zugzwang(&self, arena: &Arena, vertex: Vertex) -> bool {
        let [least, most] = taxman::options(arena, self.player, vertex, &self.shares);
        least.exceeds(&most)
    }

    fn bid(&self, arena: &Arena, vertex: Vertex) -> Bracket {
        let [least, most] = taxman::options(arena, self.player, vertex, &self.shares);
        Bracket {
            low: taxman::bid(&self.tau, &(&most.low - &least.high)),
            high: taxman::bid(&self.tau, &(&most.high - &least.low)),
        }
    }

    pub fn advice(&self, arena: &Arena, vertex: Vertex, moves: &[usize]) -> Advice {
        Advice {
            need: Need::Share(self.shares[vertex].clone()),
            best_move: self.choice(arena, vertex, self.player).map(|choice| moves[choice]),
            bid: self.bid(arena, vertex),
            is_zugzwang: self.is_zugzwang(arena, vertex),
            makes_opponent_move: false,
        }
    }

    /// Plays to win if `share` is enough, and otherwise to keep the opponent from winning.
    pub fn plan(
        &self,
        opponent: &Self,
        arena: &Arena,
        vertex: Vertex,
        moves: &[usize],
        share: &RBig,
    ) -> Plan {
        let is_winning = share > &self.shares[vertex].high;
        let guide = if is_winning { self } else { opponent };
        let mut bid = guide.bid(arena, vertex).middle();
        if let Some(route) = self.routes[vertex].filter(|_| is_winning) {
            // Bidding the exact value of the move may never end the game, so part of the surplus is
            // added. The part grows so fast near the goal that one lost auction repays all of it.
            let surplus = share - &self.shares[vertex].high;
            let sign = if route.by.is_some() { 1 } else { -1 };
            let extra = surplus * RBig::from(sign) / RBig::from(4).pow(route.steps as isize);
            bid = RBig::simplest_in(&bid + &extra * ratio(3, 4), &bid + extra);
        }
        Plan {
            bid: bid.clamp(least_bid(&self.tau, share), share.clone()),
            takes_tie: false,
            mover: self.player,
            move_to: guide.choice(arena, vertex, self.player).map(|choice| moves[choice]),
        }
    }
}

/// Under Richman's rule a negative bid offers up to all of one's money to make the other move.
pub fn least_bid(tau: &RBig, share: &RBig) -> RBig {
    if tau.is_one() { -share } else { RBig::ZERO }
}

pub fn share_of(player: Player, left_share: &RBig) -> RBig {
    player.pick(left_share.clone(), RBig::ONE - left_share)
}

/// A bid that its player may not make, with the limit that it passes.
#[derive(Debug, PartialEq)]
pub enum BadBid {
    Above(Player, RBig),
    Below(Player, RBig),
}

/// Who must move after these bids, and Left's share of the money that is then in play.
pub fn settle_money(
    tau: &RBig,
    left_share: &RBig,
    [left, right]: [&RBig; 2],
    tie_winner: Player,
) -> std::result::Result<(Player, RBig), BadBid> {
    for (player, bid) in Player::BOTH.into_iter().zip([left, right]) {
        let most = share_of(player, left_share);
        let least = least_bid(tau, &most);
        if *bid > most {
            return Err(BadBid::Above(player, most));
        } else if *bid < least {
            return Err(BadBid::Below(player, least));
        }
    }
    let higher = if left > right { Player::Left } else { Player::Right };
    let winner = if left == right { tie_winner } else { higher };
    let hers = winner.pick(left_share - left, left_share + tau * right);
    let all = RBig::ONE - (RBig::ONE - tau) * winner.pick(left, right);
    // With no money left the players are level.
    Ok((winner, if all.is_zero() { ratio(1, 2) } else { hers / all }))
}
