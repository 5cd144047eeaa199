//! A tree's branches and choices, in words.

use hackenbid_labs::tree::Tree;

use super::ancestry;

pub fn branch_name(tree: &Tree, node: usize, choice: usize) -> String {
    let children = tree.children(node);
    tree.nodes[children[choice]].label.clone().unwrap_or_else(|| match (choice, children.len()) {
        (_, 1) => "the only branch".into(),
        (0, _) => "the first branch".into(),
        (1, _) => "the second branch".into(),
        _ => format!("branch {}", choice + 1),
    })
}

/// A long route is cut to its last few steps.
pub fn route(steps: impl Iterator<Item = String>) -> String {
    const MOST_STEPS: usize = 5;
    let steps: Vec<_> = steps.collect();
    let first = steps.len().saturating_sub(MOST_STEPS);
    format!("{}{}", if first > 0 { "… " } else { "" }, steps[first..].join(", then "))
}

/// Where a choice is, by the branches that lead to it.
pub fn place_name(tree: &Tree, node: usize) -> String {
    let mut above: Vec<_> = ancestry(tree, node).collect();
    above.reverse();
    let branch = |pair: &[usize]| branch_name(tree, pair[0], tree.branch_towards(pair[0], pair[1]));
    if node == 0 {
        "At the top".into()
    } else {
        format!("After {}", route(above.windows(2).map(branch)))
    }
}
