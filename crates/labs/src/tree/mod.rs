//! Game trees whose leaves pay both players.

pub mod bidding;
pub mod induction;
pub(crate) mod text;

use hackenbid_core::Player;
use serde::{Deserialize, Serialize};

use crate::matrix::{Payoff, PayoffTable};
use crate::number::ranks;

/// The nodes are in the order of the text, so the root is first and a parent precedes its children.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    pub nodes: Vec<TreeNode>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TreeNode {
    /// The name of the choice that leads here.
    pub label: Option<String>,
    pub kind: NodeKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NodeKind {
    Leaf(Payoff),
    Choice { owner: Option<Player>, children: Vec<usize> },
}

impl Tree {
    /// The game in which `first` chooses from a table, and the other sees that and replies.
    /// Left's choices are the rows.
    pub fn from_table(table: &PayoffTable, first: Player) -> Self {
        let (openings, replies) = (table.names(first), table.names(first.opponent()));
        let choice = |owner, children| NodeKind::Choice { owner: Some(owner), children };
        let children = (0..openings.len()).map(|opening| 1 + opening * (replies.len() + 1));
        let mut nodes = vec![TreeNode { label: None, kind: choice(first, children.collect()) }];
        for (opening, name) in openings.iter().enumerate() {
            let kind = choice(first.opponent(), (nodes.len() + 1..).take(replies.len()).collect());
            nodes.push(TreeNode { label: text::label(name), kind });
            for (reply, name) in replies.iter().enumerate() {
                let (row, column) = first.pick((opening, reply), (reply, opening));
                let kind = NodeKind::Leaf(table.payoffs[row][column].clone());
                nodes.push(TreeNode { label: text::label(name), kind });
            }
        }
        Self { nodes }
    }

    pub fn children(&self, node: usize) -> &[usize] {
        match &self.nodes[node].kind {
            NodeKind::Leaf(_) => &[],
            NodeKind::Choice { children, .. } => children,
        }
    }

    /// The index among the node's children of the one that leads to a node below it.
    pub fn branch_towards(&self, node: usize, below: usize) -> usize {
        self.children(node).partition_point(|&child| child <= below).saturating_sub(1)
    }

    pub fn payoff(&self, node: usize) -> Option<&Payoff> {
        match &self.nodes[node].kind {
            NodeKind::Leaf(payoff) => Some(payoff),
            NodeKind::Choice { .. } => None,
        }
    }

    /// The payoff at a node that is known to be a leaf.
    pub fn outcome(&self, leaf: usize) -> &Payoff {
        self.payoff(leaf).expect("play ends at a leaf")
    }

    /// Each leaf's rank for the player, who prefers more for themselves and then more for the other.
    fn preferences(&self, player: Player) -> Vec<usize> {
        let key =
            |node| self.payoff(node).map(|[left, right]| player.pick((left, right), (right, left)));
        ranks(&(0..self.nodes.len()).map(key).collect::<Vec<_>>())
    }

    /// The leaves that no other improves on for one player without harming the other, from
    /// Right's favourite to Left's.
    pub fn pareto_frontier(&self) -> Vec<usize> {
        let payoffs = (0..self.nodes.len()).filter_map(|node| Some((self.payoff(node)?, node)));
        let mut leaves: Vec<_> = payoffs.collect();
        leaves.sort();
        let mut frontier: Vec<(&Payoff, usize)> = Vec::new();
        for (payoff, leaf) in leaves.into_iter().rev() {
            if frontier.last().is_none_or(|(last, _)| payoff == *last || payoff[1] > last[1]) {
                frontier.push((payoff, leaf));
            }
        }
        frontier.into_iter().rev().map(|(_, leaf)| leaf).collect()
    }
}
