//! Game trees. Nodes count from 0, in the order of the text.

use hackenbid_labs::Result;
use hackenbid_labs::tree::{Tree, bidding, induction};
use serde::{Deserialize, Serialize};

use super::{Figure, Source};
use crate::Count;
use crate::answers::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaf {
    pub node: usize,
    /// To Left, and to Right.
    pub payoff: [Figure; 2],
}

fn leaf(tree: &Tree, node: usize) -> Leaf {
    let payoff = tree.payoff(node).expect("play ends at a leaf");
    Leaf { node, payoff: payoff.each_ref().map(Figure::from) }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TreeAnswer {
    /// By Left's chips, from 0.
    pub equilibria: Vec<Equilibrium>,
    /// From Right's favourite to Left's.
    pub frontier: Vec<Leaf>,
    /// Whether no player ever does worse for having one more chip.
    pub is_monotone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equilibrium {
    pub leaf: Leaf,
    pub is_pareto_optimal: bool,
    /// Who wins the first auction, and for how much.
    pub winner: Side,
    pub price: usize,
}

pub(super) fn bidding(text: &str, total: &Count) -> Result<TreeAnswer> {
    let tree: Tree = text.parse()?;
    let (found, frontier) =
        (bidding::bottom_equilibria(&tree, total.budget()?)?, tree.pareto_frontier());
    let equilibria = found.iter().map(|equilibrium| Equilibrium {
        leaf: leaf(&tree, equilibrium.leaf),
        is_pareto_optimal: frontier.contains(&equilibrium.leaf),
        winner: equilibrium.winner.into(),
        price: equilibrium.price,
    });
    Ok(TreeAnswer {
        equilibria: equilibria.collect(),
        frontier: frontier.iter().map(|&node| leaf(&tree, node)).collect(),
        is_monotone: bidding::is_monotone(&tree, &found),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InductionAnswer {
    /// The tree that was solved, which for a table is the one to draw.
    pub tree: String,
    /// The deepest choices first, and the root last.
    pub steps: Vec<Step>,
    /// The steps that are played, from the root.
    pub path: Vec<Step>,
    pub leaf: Leaf,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub node: usize,
    pub owner: Side,
    /// The index among the node's children.
    pub choice: usize,
    pub leaf: Leaf,
    /// Whether another child pays the owner as much.
    pub is_tie: bool,
}

pub(super) fn induction(source: &Source, first: Side) -> Result<InductionAnswer> {
    let tree = match source {
        Source::Tree(text) => text.parse()?,
        Source::Table(text) => Tree::from_table(&text.parse()?, first.into()),
    };
    let solved = induction::solve(&tree, first.into());
    let [steps, path] = [solved.steps, solved.path].map(|steps| {
        let shown = steps.into_iter().map(|step| Step {
            node: step.node,
            owner: step.owner.into(),
            choice: step.choice,
            leaf: leaf(&tree, step.leaf),
            is_tie: step.is_tie,
        });
        shown.collect()
    });
    Ok(InductionAnswer { tree: tree.to_string(), steps, path, leaf: leaf(&tree, solved.leaf) })
}
