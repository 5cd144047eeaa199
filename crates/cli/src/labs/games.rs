//! Scoring play, trees and matrices, for a person at a terminal.

use hackenbid_core::Player;
use hackenbid_labs::tree::Tree;
use hackenbid_query::labs::matrix::{Indifference, MatrixAnswer};
use hackenbid_query::labs::scoring::{Period, Scores, ScoringAnswer};
use hackenbid_query::labs::tree::{InductionAnswer, Leaf, TreeAnswer};
use hackenbid_query::words;

use super::{colour, listed, row, table};

pub fn scoring(answer: &ScoringAnswer) -> Vec<String> {
    let cells = |of: &Scores| -> Vec<String> {
        let flag = |chips| if of.order_matters.contains(&chips) { "!" } else { "" };
        of.scores
            .iter()
            .enumerate()
            .map(|(chips, score)| format!("{score}{}", flag(chips)))
            .collect()
    };
    let holdings =
        |marker| (0..answer.rows[0].left.scores.len()).map(move |chips| format!("{chips}{marker}"));
    let heading = ["heap".into()].into_iter().chain(holdings("◆")).chain(holdings("")).collect();
    let rows = answer
        .rows
        .iter()
        .enumerate()
        .map(|(heap, of)| [vec![heap.to_string()], cells(&of.left), cells(&of.right)].concat());
    let mut lines = vec!["Blue’s score minus Red’s, by Blue’s chips; ◆ is the marker.".into()];
    lines.extend(table([heading].into_iter().chain(rows)));
    if answer.rows.iter().any(|of| !of.left.order_matters.is_empty()) {
        lines.push("At ! the score would be higher if Red had to bid first.".into());
    }
    lines.push(match answer.period {
        Some(Period { length, start }) => {
            format!("The scores repeat with period {length} from heap {start} on.")
        }
        None => "No period was found.".into(),
    });
    lines
}

fn payoff(leaf: &Leaf) -> String {
    format!("({})", listed(&leaf.payoff))
}

pub fn tree(answer: &TreeAnswer) -> Vec<String> {
    let (mut rows, mut from) = (vec![row([&"Blue’s chips", &"payoffs"])], 0);
    for run in answer.equilibria.chunk_by(|a, b| a.leaf.payoff == b.leaf.payoff) {
        let to = from + run.len() - 1;
        let chips = if to == from { from.to_string() } else { format!("{from} to {to}") };
        let note = if run[0].is_pareto_optimal { "" } else { "not Pareto-optimal" };
        rows.push(row([&chips, &payoff(&run[0].leaf), &note]));
        from = to + 1;
    }
    let mut lines = table(rows);
    lines.push(format!("The Pareto frontier is {}.", listed(answer.frontier.iter().map(payoff))));
    lines.extend(
        (!answer.is_monotone).then(|| "One more chip can leave a player worse off.".into()),
    );
    lines
}

pub fn induction(answer: &InductionAnswer, tree: &Tree) -> Vec<String> {
    let name = |node: usize, choice: usize| {
        tree.nodes[tree.children(node)[choice]]
            .label
            .clone()
            .unwrap_or_else(|| format!("choice {}", choice + 1))
    };
    // The root's step is the last, so backwards each node's route is known before its children's.
    let mut routes = vec![Vec::new(); tree.nodes.len()];
    for step in answer.steps.iter().rev() {
        for (choice, &child) in tree
            .children(step.node)
            .iter()
            .enumerate()
            .filter(|(_, child)| tree.payoff(**child).is_none())
        {
            routes[child] = [&routes[step.node][..], &[(step.node, choice)]].concat();
        }
    }
    let steps = answer.steps.iter().map(|step| {
        let route = listed(routes[step.node].iter().map(|&(node, choice)| name(node, choice)));
        let place = if route.is_empty() { "At the start".into() } else { format!("After {route}") };
        let tie = if step.is_tie { " Another choice pays as much." } else { "" };
        let (owner, choice) = (colour(step.owner), name(step.node, step.choice));
        format!("{place}, {owner} takes {choice}, for {}.{tie}", payoff(&step.leaf))
    });
    steps.chain([format!("Play ends at {}.", payoff(&answer.leaf))]).collect()
}

pub fn matrix(answer: &MatrixAnswer) -> Vec<String> {
    let name = |player: Player, strategy: usize| &answer.names.of(player)[strategy];
    let (rows, columns) = (answer.names.left.len(), answer.names.right.len());
    let mut lines =
        vec![format!("The value of this {rows} by {columns} game is {}.", answer.value)];
    for player in Player::BOTH {
        let used =
            answer.mixes.of(player).iter().enumerate().filter(|(_, weight)| weight.text != "0");
        let mix =
            listed(used.map(|(strategy, weight)| format!("{} {weight}", name(player, strategy))));
        lines.push(format!(
            "{} ({}) plays {mix}.",
            words::colour(player),
            player.pick("rows", "columns")
        ));
    }
    let saddles = answer.saddle_points.iter().map(|&(row, column)| {
        format!("({}, {})", name(Player::Left, row), name(Player::Right, column))
    });
    lines.push(match listed(saddles) {
        none if none.is_empty() => "There is no saddle point.".into(),
        some => format!("Saddle points: {some}."),
    });
    lines.extend(answer.dominance.iter().map(|step| {
        let [dropped, by] =
            [step.dropped, step.by].map(|strategy| name(step.player.into(), strategy));
        let how = if step.is_strict { "strictly" } else { "weakly" };
        format!("{} drops {dropped}, which {by} {how} dominates.", colour(step.player))
    }));
    let mixed = answer.equations.iter().filter(|equation| equation.terms.len() > 1);
    lines.extend(mixed.map(|Indifference { player, against, terms }| {
        let player = Player::from(*player);
        let terms = terms.iter().map(|(own, payoff)| format!("{payoff}·{}", name(player, *own)));
        let sum = terms.collect::<Vec<_>>().join(" + ").replace("+ -", "- ");
        format!("Against {}: {sum} = {}.", name(player.opponent(), *against), answer.value)
    }));
    lines
}
