//! One rule, with the controls that change it.

use hackenbid_core::Player;
use hackenbid_core::reading::picture_rules::{How, PictureRule, Wanted, Who};
use hackenbid_core::rulesets::Cell;
use hackenbid_query::words::named;
use yew::prelude::*;

use super::painting::{Brush, LONGEST_SIDE, painted, resized};
use crate::boards::canvas::Handle;
use crate::boards::grid::{cell_area, place_name};
use crate::boards::rule_pictures::{cells, picture, wanted_name};
use crate::widgets::{problem, segmented, single_click};

#[derive(Properties, PartialEq)]
pub struct RuleCardProps {
    pub rule: PictureRule,
    pub number: usize,
    pub brush: Brush,
    pub owners: Callback<char, Option<Player>>,
    pub on_change: Callback<PictureRule>,
    /// The last rule cannot be removed.
    pub on_remove: Option<Callback<()>>,
}

#[component]
pub fn RuleCard(props: &RuleCardProps) -> Html {
    let RuleCardProps { rule, number, brush, owners, .. } = props;
    let (owners, refusal) =
        (|letter| owners.emit(letter), use_state_eq(|| None::<(PictureRule, Brush, &str)>));
    let change = |edit: Box<dyn Fn(PictureRule) -> Result<PictureRule, &'static str>>| {
        let (rule, brush, on_change, refusal) =
            (rule.clone(), brush.clone(), props.on_change.clone(), refusal.setter());
        Callback::from(move |()| match edit(rule.clone()) {
            Ok(rule) => on_change.emit(rule),
            Err(cause) => refusal.set(Some((rule.clone(), brush.clone(), cause))),
        })
    };
    let side = |is_after: bool| {
        let (title, own) = if is_after { ("After", &rule.after) } else { ("Before", &rule.before) };
        let handle = |(cell, content): (Cell, &Wanted)| {
            let name = if is_after && *content == Wanted::Any {
                "unchanged".into()
            } else {
                wanted_name(content, &owners)
            };
            let paint =
                |brush: Brush| change(Box::new(move |rule| painted(rule, is_after, cell, &brush)));
            html! {
                <Handle
                    label={format!("{title}, {}: {name}", place_name(cell))}
                    on_press={paint(brush.clone())}
                    on_delete={paint(Brush::Cell(Wanted::Symbol(b'.')))}
                >
                    { cell_area(cell) }
                </Handle>
            }
        };
        html! { <figure><figcaption>{ title }</figcaption>{ picture(rule, is_after, &owners, cells(own).map(handle).collect()) }</figure> }
    };
    let (rows, columns) = (rule.before.rows.len(), rule.before.rows[0].len());
    let sizer = |noun: &'static str,
                 title: &'static str,
                 now: usize,
                 size: fn(usize, usize, usize) -> (usize, usize)| {
        let button = |verb: &str, face: &'static str, to: usize, is_possible: bool| {
            let (rows, columns) = size(rows, columns, to);
            let onclick = change(Box::new(move |rule| resized(rule, rows, columns))).reform(|_| ());
            html! { <button aria-label={format!("{verb} a {noun}")} disabled={!is_possible} {onclick}>{ face }</button> }
        };
        html! {
            <div class="labelled">
                <span>{ title }</span>
                <div class="segmented">{ button("Drop", "−", now - 1, now > 1) }{ button("Add", "+", now + 1, now < LONGEST_SIDE) }</div>
            </div>
        }
    };
    let (for_who, for_how) = (rule.clone(), rule.clone());
    let who = [
        (Who::Each, "Each player"),
        (Who::Left, "Only Blue"),
        (Who::Right, "Only Red"),
        (Who::Both, "Both alike"),
    ];
    let how = [
        (How::AsDrawn, "As drawn"),
        (How::Mirrored, "Mirrored too"),
        (How::Turned, "Any direction"),
    ];
    let meaning = match rule.who {
        Who::Each => "Draw Blue’s move. Red gets the same move with the colours swapped.",
        Who::Left => "Red cannot make this move.",
        Who::Right => "Blue cannot make this move.",
        Who::Both => "Either player may make exactly this move, whatever its colours.",
    };
    let refusal = refusal
        .as_ref()
        .filter(|(then, with, _)| then == rule && with == brush)
        .map(|(.., cause)| *cause);

    html! {
        <section class="card rule-card" aria-label={format!("Rule {number}")}>
            <header class="toolbar">
                <h3>{ format!("Rule {number}") }</h3>
                { sizer("column", "Columns", columns, |rows, _, columns| (rows, columns)) }
                { sizer("row", "Rows", rows, |_, columns, rows| (rows, columns)) }
                if let Some(remove) = &props.on_remove {
                    <button class="quiet" aria-label={format!("Remove rule {number}")} onclick={single_click(remove.clone())}>{ "Remove" }</button>
                }
            </header>
            <div class="before-after">{ side(false) }<span aria-hidden="true">{ "→" }</span>{ side(true) }</div>
            { refusal.map(problem).unwrap_or_default() }
            if refusal.is_none() && rule.check_changes().is_err() {
                <p class="notice" role="status">{ "This rule changes nothing yet. Paint After to show what the move does." }</p>
            }
            <div class="labelled">
                <span aria-hidden="true">{ "Who" }</span>
                { segmented("Who may move", who.map(|(who, title)| (who, named(title))), rule.who, &props.on_change.reform(move |who| PictureRule { who, ..for_who.clone() })) }
            </div>
            <p class="key">{ named(meaning) }</p>
            <div class="labelled">
                <span aria-hidden="true">{ "Way" }</span>
                { segmented("Which ways it turns", how, rule.how, &props.on_change.reform(move |how| PictureRule { how, ..for_how.clone() })) }
            </div>
        </section>
    }
}
