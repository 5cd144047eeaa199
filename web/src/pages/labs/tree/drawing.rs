//! Drawing a tree, with its root at the top and its leaves evenly spaced.

use yew::prelude::*;

use crate::pages::labs::views::{picture, text_at};

const LEVEL_HEIGHT: f64 = 92.0;
/// A labelled branch drops straight down for this long, so that its label stands over its own node.
const DROP: f64 = 50.0;
const MOST_NODES: usize = 300;

/// The nodes come in any order that puts a parent before its children, and the root first.
#[derive(Default)]
pub struct DrawnNode {
    pub children: Vec<usize>,
    /// The node's picture, centred on the origin.
    pub face: Html,
    /// The classes of the branch that leads to it.
    pub branch: Classes,
    pub branch_label: String,
}

/// `pitch` is the least distance between leaves.
pub fn tree(label: &'static str, nodes: &[DrawnNode], pitch: f64) -> Html {
    if nodes.len() > MOST_NODES {
        return html! {
            <p class="aside">
                { format!("A tree is drawn if it has at most {MOST_NODES} nodes.") }
            </p>
        };
    }
    let longest = nodes.iter().map(|node| node.branch_label.chars().count()).max().unwrap_or(0);
    let (pitch, drop) =
        (pitch.max(9.0 * longest as f64 + 12.0), if longest > 0 { DROP } else { 0.0 });
    let mut leaves = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        leaves[index] = node.children.iter().map(|&child| leaves[child]).sum::<f64>().max(1.0);
    }
    // Each node gets a strip as wide as its leaves, and stands in the middle of it.
    let (mut places, mut branches) =
        (vec![(pitch * leaves[0] / 2.0, 0.0); nodes.len()], Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = places[index];
        let mut start = x - pitch * leaves[index] / 2.0;
        for &child in &node.children {
            places[child] = (start + pitch * leaves[child] / 2.0, y + LEVEL_HEIGHT);
            start += pitch * leaves[child];
            let (end, DrawnNode { branch, branch_label, .. }) = (places[child], &nodes[child]);
            branches.push(html! {
                <>
                    <path
                        class={classes!("twig", branch.clone())}
                        d={format!("M{x:.1} {y}L{:.1} {}v{drop}", end.0, end.1 - drop)}
                    />
                    { text_at((end.0, end.1 - 35.0), "halo", branch_label.clone()) }
                </>
            });
        }
    }
    let depth = places.iter().map(|place| place.1).fold(0.0, f64::max);
    let faces = nodes.iter().zip(&places).map(|(node, (x, y))| {
        html! { <g transform={format!("translate({x:.1} {y})")}>{ node.face.clone() }</g> }
    });
    picture(
        label,
        [-12.0, -34.0, pitch * leaves[0] + 24.0, depth + 68.0],
        html! { <><g>{ for branches }</g><g>{ for faces }</g></> },
    )
}
