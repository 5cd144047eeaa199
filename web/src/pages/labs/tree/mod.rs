//! Game trees with payoffs to both players.

mod auction_play;
pub mod bidding;
mod drawing;
mod game;
pub mod induction;
mod names;

use drawing::DrawnNode;
use hackenbid_core::Player;
use hackenbid_labs::tree::Tree;
use hackenbid_query::words;
use yew::prelude::*;

use super::numbers::math;
use super::views::text_at;
use crate::widgets::side;

const TREE_HELP: &str = "Square brackets are choices, and each leaf pays Blue and then Red. A node may have a name, as in Up: (2, 0).";

const NO_CHOICE: &str = "This tree is only a leaf, so there is no choice to make.";

/// A leaf's payoffs, for a line of text.
fn pair(tree: &Tree, leaf: usize) -> Html {
    let [left, right] = tree.outcome(leaf).each_ref().map(math);
    html! {
        <span class="math payoff-pair">
            { "(" }
            <span class="player blue">{ left }</span>
            { ", " }
            <span class="player red">{ right }</span>
            { ")" }
        </span>
    }
}

/// A node, and then each one above it.
fn ancestry(tree: &Tree, node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |node| {
        (0..*node).rfind(|&above| tree.children(above).contains(node))
    })
}

fn pair_text(tree: &Tree, leaf: usize) -> String {
    let [left, right] = tree.outcome(leaf);
    format!("({left}, {right})")
}

fn payoff_texts(tree: &Tree, leaf: usize) -> Option<[String; 2]> {
    tree.payoff(leaf)
        .map(|payoff| payoff.each_ref().map(|number| number.to_string().replace('-', "−")))
}

/// A leaf's payoffs, in a box.
fn payoffs(tree: &Tree, leaf: usize, class: Classes) -> Html {
    let [left, right] = payoff_texts(tree, leaf).unwrap_or_default();
    let width = width(tree, leaf);
    html! {
        <g class={classes!("leaf", class)}>
            <rect
                x={(-width / 2.0).to_string()}
                y="-15"
                width={width.to_string()}
                height="30"
                rx="8"
            />
            { text_at((0.0, 0.0), "figure", html! { <><tspan class="blue">{ left }</tspan>{ ", " }<tspan class="red">{ right }</tspan></> }) }
        </g>
    }
}

/// A leaf's payoffs with this class, or a dot for a choice.
fn face(tree: &Tree, node: usize, class: Classes) -> Html {
    match tree.payoff(node) {
        Some(_) => payoffs(tree, node, class),
        None => html! { <circle class="fork" r="9" /> },
    }
}

fn width(tree: &Tree, leaf: usize) -> f64 {
    28.0 + 9.0 * payoff_texts(tree, leaf).map_or(0, |texts| texts.concat().chars().count()) as f64
}

/// `look` gives each node's face, and the class of the branch that leads to it.
fn draw(tree: &Tree, look: impl Fn(usize) -> (Html, Classes)) -> Html {
    let node = |index: usize| {
        let ((face, branch), children) = (look(index), tree.children(index).to_vec());
        let branch_label = tree.nodes[index].label.clone().unwrap_or_default();
        DrawnNode { children, face, branch, branch_label }
    };
    let pitch = (0..tree.nodes.len()).map(|node| width(tree, node)).fold(70.0, f64::max) + 14.0;
    drawing::tree("The tree", &(0..tree.nodes.len()).map(node).collect::<Vec<_>>(), pitch)
}

fn thumbnail(text: &str) -> Html {
    text.parse()
        .map(|tree| draw(&tree, |node| (face(&tree, node, Classes::new()), Classes::new())))
        .unwrap_or_default()
}

/// Marks the choice that play has come to.
fn token() -> Html {
    html! { <circle class="token-piece" cx="16" cy="-16" r="8" /> }
}

/// A choice that has not been made yet.
fn owner(player: Player) -> Html {
    html! {
        <g class={classes!("owner", side(player))}>
            <circle r="21" />
            { text_at((0.0, 0.0), "", words::colour(player)) }
        </g>
    }
}

/// A tree in which the players choose in turn. `wrap` is given each leaf's payoffs, as text and as drawn.
pub fn unsolved(text: &str, first: Player, wrap: impl Fn(String, Html) -> Html) -> Html {
    let Ok(tree) = text.parse::<Tree>() else { return Html::default() };
    let mut owners = vec![first; tree.nodes.len()];
    for node in 0..tree.nodes.len() {
        tree.children(node).iter().for_each(|&child| owners[child] = owners[node].opponent());
    }
    let face = |node| match tree.payoff(node) {
        Some(_) => wrap(pair_text(&tree, node), payoffs(&tree, node, Classes::new())),
        None => owner(owners[node]),
    };
    draw(&tree, |node| (face(node), Classes::new()))
}
