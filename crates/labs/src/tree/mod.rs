//! Game trees whose leaves pay both players.

pub mod bidding;
pub mod induction;
mod text;

use dashu_ratio::RBig;
use hackenbid_core::Player;

use crate::matrix::Table;
use crate::number::ranks;

/// To Left, and to Right.
pub type Payoff = [RBig; 2];

/// The nodes are in the order of the text, so the root is first and a parent precedes its children.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The name of the choice that leads here.
    pub label: Option<String>,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Leaf(Payoff),
    Choice { owner: Option<Player>, children: Vec<usize> },
}

impl Tree {
    /// The game in which `first` chooses from a table, and the other sees that and replies.
    /// Left's choices are the rows.
    pub fn from_table(table: &Table, first: Player) -> Self {
        let names = |player: Player| player.pick(&table.row_names, &table.column_names);
        let (openings, replies) = (names(first), names(first.opponent()));
        let choice = |owner, children| Kind::Choice { owner: Some(owner), children };
        let children = (0..openings.len()).map(|opening| 1 + opening * (replies.len() + 1));
        let mut nodes = vec![Node { label: None, kind: choice(first, children.collect()) }];
        for (opening, name) in openings.iter().enumerate() {
            let kind = choice(first.opponent(), (nodes.len() + 1..).take(replies.len()).collect());
            nodes.push(Node { label: text::label(name), kind });
            for (reply, name) in replies.iter().enumerate() {
                let (row, column) = first.pick((opening, reply), (reply, opening));
                let kind = Kind::Leaf(table.payoffs[row][column].clone());
                nodes.push(Node { label: text::label(name), kind });
            }
        }
        Self { nodes }
    }

    pub fn children(&self, node: usize) -> &[usize] {
        match &self.nodes[node].kind {
            Kind::Leaf(_) => &[],
            Kind::Choice { children, .. } => children,
        }
    }

    pub fn payoff(&self, node: usize) -> Option<&Payoff> {
        match &self.nodes[node].kind {
            Kind::Leaf(payoff) => Some(payoff),
            Kind::Choice { .. } => None,
        }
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
