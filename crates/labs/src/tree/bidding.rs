//! The bottom equilibrium (Meir, Kalai and Tennenholtz). The auction's winner pays the other and
//! picks a child, and Left wins every tie.

use hackenbid_core::{Budget, Player};
use serde::{Deserialize, Serialize};

use super::Tree;
use crate::Result;
use crate::limits::{self, Work};

/// How the first auction goes, and the leaf at which play ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equilibrium {
    pub leaf: usize,
    pub winner: Player,
    pub price: usize,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Equilibria {
    /// By Left's chips, from 0 to the total.
    pub by_chips: Vec<Equilibrium>,
    /// The Pareto-optimal leaves, from Right's favourite to Left's.
    pub frontier: Vec<usize>,
    /// Whether no player ever does worse for having one more chip.
    pub is_monotone: bool,
}

/// How the auction at one choice reaches its bottom equilibrium.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    pub node: usize,
    /// Left's, before the bids.
    pub chips: usize,
    /// Each bid that stands for a while. The last is the equilibrium.
    pub bids: Vec<Equilibrium>,
    /// The next bid, which the loser does not make. `None` if it is more than the loser has.
    pub declined: Option<Equilibrium>,
    /// The leaves that Left and Right would steer for, if the price were already paid.
    pub picks: [usize; 2],
}

impl Auction {
    /// The player's sealed bid, which is their last as the bids rise.
    pub fn bid(&self, player: Player) -> usize {
        self.bids.iter().rfind(|bid| bid.winner == player).map_or(0, |bid| bid.price)
    }
}

/// The leaf that each player would steer for, by Left's chips once the price is paid.
type Picks = [Vec<usize>; 2];

/// Every auction from this node to the end of play, when Left starts with these chips.
pub fn auctions(tree: &Tree, total: Budget, mut node: usize, chips: usize) -> Result<Vec<Auction>> {
    let (solved, mut auctions) = (Solved::new(tree, total)?, Vec::new());
    let mut chips = chips.min(solved.total);
    while let Some(Some(picks)) = solved.picks.get(node) {
        let bids: Vec<_> = auction(picks, &solved.preferences, chips).collect();
        let last = bids[bids.len() - 1];
        let (declined, picks) =
            (raise(picks, chips, last), picks.each_ref().map(|picks| picks[chips]));
        auctions.push(Auction { node, chips, bids, declined, picks });
        node = tree.children(node)[tree.branch_towards(node, last.leaf)];
        chips = last.winner.pick(chips.saturating_sub(last.price), chips + last.price);
    }
    Ok(auctions)
}

pub fn solve(tree: &Tree, total: Budget) -> Result<Equilibria> {
    let solved = Solved::new(tree, total)?;
    let by_chips: Vec<_> = (0..=solved.total).map(|chips| solved.equilibrium(0, chips)).collect();
    let payoffs = by_chips.iter().map(|equilibrium| tree.outcome(equilibrium.leaf));
    let is_monotone =
        payoffs.is_sorted_by(|poorer, richer| poorer[0] <= richer[0] && poorer[1] >= richer[1]);
    Ok(Equilibria { by_chips, frontier: tree.pareto_frontier(), is_monotone })
}

struct Solved {
    total: usize,
    preferences: [Vec<usize>; 2],
    /// By node. A leaf has none.
    picks: Vec<Option<Picks>>,
}

impl Solved {
    fn new(tree: &Tree, total: Budget) -> Result<Self> {
        let (total, mut work) =
            (limits::tabulated(total)?, Work::new("Try a smaller tree or fewer chips."));
        let preferences = Player::BOTH.map(|player| tree.preferences(player));
        let mut solved = Self { total, preferences, picks: vec![None; tree.nodes.len()] };
        for node in (0..tree.nodes.len()).rev().filter(|&node| tree.payoff(node).is_none()) {
            let mut picks = Picks::default();
            for chips in 0..=total {
                let ends = Vec::from_iter(
                    tree.children(node).iter().map(|&child| solved.equilibrium(child, chips)),
                );
                work.spend(ends.iter().map(|end| end.price + 1).sum(), 8)?;
                for (picks, rank) in picks.iter_mut().zip(&solved.preferences) {
                    picks.extend(ends.iter().map(|end| end.leaf).max_by_key(|&leaf| rank[leaf]));
                }
            }
            solved.picks[node] = Some(picks);
        }
        Ok(solved)
    }

    fn equilibrium(&self, node: usize, chips: usize) -> Equilibrium {
        let bids =
            self.picks[node].iter().flat_map(|picks| auction(picks, &self.preferences, chips));
        bids.last().unwrap_or(Equilibrium { leaf: node, winner: Player::Left, price: 0 })
    }
}

/// From bids of 0, the loser overtakes by as little as possible for as long as that pays.
fn auction(
    picks: &Picks,
    preferences: &[Vec<usize>; 2],
    chips: usize,
) -> impl Iterator<Item = Equilibrium> {
    let opening = Equilibrium { leaf: picks[0][chips], winner: Player::Left, price: 0 };
    std::iter::successors(Some(opening), move |&standing| {
        let rank = &preferences[standing.winner.opponent() as usize];
        raise(picks, chips, standing).filter(|raised| rank[raised.leaf] > rank[standing.leaf])
    })
}

/// The least bid that overtakes, if the loser has it.
fn raise(picks: &Picks, chips: usize, standing: Equilibrium) -> Option<Equilibrium> {
    let winner = standing.winner.opponent();
    let price = standing.price + winner.pick(0, 1);
    let paid = winner.pick(chips.checked_sub(price), Some(chips + price))?;
    Some(Equilibrium { leaf: *picks[winner as usize].get(paid)?, winner, price })
}
