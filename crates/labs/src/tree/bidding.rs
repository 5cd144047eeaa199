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

/// How the first auction reaches its bottom equilibrium.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct RisingBids {
    /// Each bid that stands for a while. The last is the equilibrium.
    pub bids: Vec<Equilibrium>,
    /// The next bid, which the loser does not make. `None` if it is more than the loser has.
    pub declined: Option<Equilibrium>,
}

/// The leaf that each player would steer for, by Left's chips once the price is paid.
type Picks = [Vec<usize>; 2];

/// `None` if the tree is only a leaf.
pub fn rising_bids(tree: &Tree, total: Budget, chips: usize) -> Result<Option<RisingBids>> {
    let preferences = Player::BOTH.map(|player| tree.preferences(player));
    Ok(bottom_equilibria(tree, total)?.1.map(|picks| {
        let chips = chips.min(picks[0].len() - 1);
        let bids: Vec<_> = auction(&picks, &preferences, chips).collect();
        RisingBids { declined: bids.last().and_then(|&last| raise(&picks, chips, last)), bids }
    }))
}

pub fn solve(tree: &Tree, total: Budget) -> Result<Equilibria> {
    let (by_chips, _) = bottom_equilibria(tree, total)?;
    let payoffs = by_chips.iter().map(|equilibrium| tree.outcome(equilibrium.leaf));
    let is_monotone =
        payoffs.is_sorted_by(|poorer, richer| poorer[0] <= richer[0] && poorer[1] >= richer[1]);
    Ok(Equilibria { by_chips, frontier: tree.pareto_frontier(), is_monotone })
}

/// With the picks at the root, if that is a choice.
fn bottom_equilibria(tree: &Tree, total: Budget) -> Result<(Vec<Equilibrium>, Option<Picks>)> {
    let total = limits::tabulated(total)?;
    let mut work = Work::new("Try a smaller tree or fewer chips.");
    let preferences = Player::BOTH.map(|player| tree.preferences(player));
    // The nodes are solved last to first, so the results for a node's children are on top of this stack.
    let (mut solved, mut last_picks) = (Vec::<Vec<Equilibrium>>::new(), None);
    for node in (0..tree.nodes.len()).rev() {
        let children = solved.split_off(solved.len() - tree.children(node).len());
        if children.is_empty() {
            solved.push(vec![Equilibrium { leaf: node, winner: Player::Left, price: 0 }]);
            continue;
        }
        work.spend((total + 1) * children.len(), 8)?;
        let picks = preferences.each_ref().map(|rank| {
            let pick = |chips: usize| {
                let leaves = children.iter().map(|child| child[chips.min(child.len() - 1)].leaf);
                leaves.max_by_key(|&leaf| rank[leaf]).unwrap_or(node)
            };
            (0..=total).map(pick).collect::<Vec<_>>()
        });
        let equilibria: Vec<_> =
            (0..=total).filter_map(|chips| auction(&picks, &preferences, chips).last()).collect();
        work.spend(equilibria.iter().map(|equilibrium| equilibrium.price + 1).sum(), 8)?;
        solved.push(equilibria);
        last_picks = Some(picks);
    }
    let mut root = solved.concat();
    root.resize(total + 1, root[0]);
    Ok((root, last_picks))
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
