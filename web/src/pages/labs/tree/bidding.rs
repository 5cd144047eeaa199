//! The bottom equilibrium of a tree in which every choice is auctioned.

use std::rc::Rc;

use hackenbid_core::limits::TABULATED_BUDGET;
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::float;
use hackenbid_labs::tree::Tree;
use hackenbid_labs::tree::bidding::Equilibria;
use hackenbid_query::labs::TreeRequest;
use hackenbid_query::words::named;
use hackenbid_query::{Count, words};
use yew::prelude::*;

use super::{TREE_HELP, draw, face, pair, pair_text, thumbnail};
use crate::figures::plot::{Axis, Plot};
use crate::pages::labs::fields::{Whole, lab_fields};
use crate::pages::labs::views::{card, detail, headline, legend, row, stage, table, use_lab};
use crate::pages::labs::{Lab, LabState, open};
use crate::widgets::{PlayerName, use_last_good};

lab_fields! {
    struct TreeFields {
        "tree" => tree: String = "[[(1, 8), (7, 4)], [(4, 7), [(3, 3), (9, 1)]]]".into(),
        "tb" => total: Count = 16.into(),
        "lb" => chips: u64 = 8,
    }
}

pub static LAB: Lab = Lab {
    slug: "tree",
    title: "Bidding in a tree",
    blurb: "When both players can gain, an auction for every choice shares out the gains by budget.",
    credit: "The bottom equilibrium is due to Meir, Kalai and Tennenholtz.",
    examples: &[
        ("A binary tree", ""),
        ("The smallest", "tree=[[(2, 0), (5, 1)], (3, 3)]&tb=4&lb=2"),
        ("A wider tree, where money can hurt", "tree=[[(9, 1), (5, 6)], (6, 0), (0, 3)]"),
    ],
    view: open::<TreeFields, Bidding>,
    picture: || thumbnail("[[(2, 0), (5, 1)], (3, 3)]"),
};

#[component]
fn Bidding(state: &LabState<TreeFields>) -> Html {
    let read = use_memo(state.tree.clone(), |text| text.parse::<Tree>().ok().map(Rc::new));
    let tree = use_last_good((*read).clone());
    let status = use_lab(TreeRequest { tree: state.tree.clone(), total: state.total.clone() });
    let total = state.total.at_most(TABULATED_BUDGET);
    let chips = state.chips.min(total) as usize;
    let reached = status.ready().and_then(|answer| Some(answer.1.by_chips.get(chips)?.leaf));
    let drawn = tree.as_ref().map(|tree| {
        let parent = |node: &usize| (0..*node).rfind(|&above| tree.children(above).contains(node));
        let path: Vec<usize> = std::iter::successors(reached, parent).collect();
        draw(tree, |node| {
            let face = face(tree, node, classes!((reached == Some(node)).then_some("reached")));
            (face, classes!(path.contains(&node).then_some("taken played")))
        })
    });
    let verdict = |(tree, answer): &(Tree, Equilibria)| {
        html! {
            if let Some(here) = answer.by_chips.get(chips) {
                <p class="verdict">
                    { named(format!("With {} for Blue, play ends in", words::chips(chips as u64))) }
                </p>
                <p class="big-value short">{ pair(tree, here.leaf) }</p>
                <p>
                    <PlayerName player={here.winner} />
                    { format!(" wins the first auction, for {}.", words::chips(here.price as u64)) }
                </p>
                <p>
                    { if answer.frontier.contains(&here.leaf) { "No other leaf is better for one and as good for the other." } else { "That is not Pareto-optimal: another leaf would suit them both." } }
                </p>
                <p>
                    { if answer.is_monotone { "In this tree, one more chip never hurts." } else { "In this tree, one more chip can hurt." } }
                </p>
            }
        }
    };
    let frontier = |(tree, answer): &(Tree, Equilibria)| {
        let point = |&leaf: &usize| tree.outcome(leaf).each_ref().map(float).into();
        let leaves = (0..tree.nodes.len()).filter(|&node| tree.payoff(node).is_some());
        let all: Vec<(f64, f64)> = leaves.map(|leaf| point(&leaf)).collect();
        let plot = Plot {
            across: Axis::over("payoff to Blue", all.iter().map(|point| point.0)),
            up: Axis::over("payoff to Red", all.iter().map(|point| point.1)),
        };
        plot.draw("The leaves, and the Pareto frontier", html! {
            <>
                { plot.line("guide", answer.frontier.iter().map(point)) }
                { for all.iter().map(|&leaf| plot.dot("hollow", leaf)) }
                { for answer.by_chips.chunk_by(|a, b| a.leaf == b.leaf).map(|run| plot.dot("", point(&run[0].leaf))) }
                { for answer.by_chips.get(chips).map(|here| plot.dot("here", point(&here.leaf))) }
            </>
        })
    };
    let by_chips = |(tree, answer): &(Tree, Equilibria)| {
        let runs = answer.by_chips.chunk_by(|a, b| a.leaf == b.leaf).scan(0, |next, run| {
            let (first, last) = (std::mem::replace(next, *next + run.len()), *next - 1);
            let range =
                if first == last { first.to_string() } else { format!("{first} to {last}") };
            let is_optimal = answer.frontier.contains(&run[0].leaf);
            Some(row(
                range,
                [pair(tree, run[0].leaf), if is_optimal { "yes" } else { "no" }.into()],
            ))
        });
        table(
            "The outcome by Blue’s chips",
            ["Blue’s chips", "play ends in", "on the frontier"].map(named),
            runs,
        )
    };

    html! {
        <>
            { state.tree().game_box(Format::Tree, "Tree", 1, TREE_HELP) }
            <section class="card toolbar wide" aria-label="The budget">
                { state.total().budget_control(TABULATED_BUDGET) }
                { state.chips().number_box("Blue’s chips", total) }
                { legend("At each choice the higher bidder pays the other and picks a branch. Blue wins ties.") }
            </section>
            <section class={stage(read.is_some())} aria-label="The tree">
                { for drawn }
            </section>
            { card("The bottom equilibrium", headline(&status, |(tree, answer)| answer.by_chips.get(chips).map(|here| pair_text(tree, here.leaf)).unwrap_or_default(), verdict)) }
            <div class="halves wide">
                <section class="card">
                    <h3>{ "Against the Pareto frontier" }</h3>
                    { detail(&status, frontier) }
                    { legend("Each dot is a leaf. Solid ones are reached at some split, the ringed one at this split, and the dashed line joins the frontier.") }
                </section>
                { card("At every split", detail(&status, by_chips)) }
            </div>
        </>
    }
}
