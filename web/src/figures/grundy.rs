//! The Grundy values of one rule: coloured P and N heap by heap, then plotted with their period.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{HeapRule, Heaps, Ruleset};
use hackenbid_query::ops::{self, HeapsAnswer};
use hackenbid_query::{Count, words};
use yew::prelude::*;

use crate::solver::use_answer;
use crate::widgets::{answer_view, use_stepping};

const TABULATED: usize = 24;
const PLOTTED: usize = 240;

#[derive(Properties, PartialEq)]
pub struct GrundyProps {
    pub rule: HeapRule,
    /// Without them, heaps are only labelled P or N.
    #[prop_or(true)]
    pub has_values: bool,
}

#[component]
pub fn Grundy(&GrundyProps { ref rule, has_values }: &GrundyProps) -> Html {
    let status = use_answer(ops::Heaps { rule: rule.to_string(), up_to: Count::new(PLOTTED - 1) });
    let (shown, buttons) = use_stepping(rule.to_string(), TABULATED);
    let view = |answer: &HeapsAnswer| {
        let cell = |(size, &value): (usize, &u32)| {
            let class = (size < shown).then_some(if value == 0 { "P" } else { "N" });
            html! {
                <li {class}>
                    <span class="key">{ size }</span>
                    <strong>{ class.unwrap_or("?") }</strong>
                    if has_values { <span>{ class.map(|_| value) }</span> }
                </li>
            }
        };
        html! {
            <>
                <div class="toolbar">
                    { buttons }
                    <span class="key">
                        { "P: the previous player wins. N: the next." }
                        if has_values { { " Under each is its Grundy value." } }
                    </span>
                </div>
                <ol class="heap-table">
                    { for answer.grundy.iter().enumerate().take(TABULATED).map(cell) }
                </ol>
                <p class="heap-reason" aria-live="polite">
                    { shown.checked_sub(1).map(|size| reason(rule, size, &answer.grundy, has_values)) }
                </p>
                { plot(answer) }
                <p class="period">{ words::period(answer) }</p>
            </>
        }
    };
    html! {
        <div>
            if has_values { <h3>{ "Grundy values of " }<code>{ rule.to_string() }</code></h3> } else { <h3>{ "Heaps of each size" }</h3> }
            { answer_view(&status, view) }
        </div>
    }
}

fn reason(rule: &HeapRule, size: usize, values: &[u32], has_values: bool) -> String {
    let Ok(heap) = Heaps::new(rule.clone(), vec![size as u64]) else { return String::new() };
    let worth =
        |after: &Heaps| after.sizes().iter().fold(0, |sum, &part| sum ^ values[part as usize]);
    let options: Vec<Heaps> =
        heap.moves(Player::Left).filter_map(|take| heap.play(Player::Left, &take)).collect();
    let reached: std::collections::BTreeSet<u32> = options.iter().map(worth).collect();
    let mex = format!(
        "Its options have the values {}, and the least missing is {}.",
        reached.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
        values[size]
    );
    let [zero, mex] = [", with value 0", &mex].map(|words| if has_values { words } else { "" });
    match options.iter().find(|after| worth(after) == 0) {
        _ if options.is_empty() => format!("Heap {size} has no move, so it is P{zero}."),
        Some(after) => format!(
            "Heap {size} can move to {}, which is P, so it is N. {mex}",
            after.sizes().iter().map(u64::to_string).collect::<Vec<_>>().join(" and ")
        ),
        None => format!("Every move from heap {size} leads to N, so it is P. {mex}"),
    }
}

fn plot(answer: &HeapsAnswer) -> Html {
    let (highest, across) = (answer.grundy.iter().copied().max().unwrap_or(0).max(1), 3.0);
    let dot = |(size, &value): (usize, &u32)| {
        format!("M{} {:.1}h0", size as f64 * across, -100.0 * f64::from(value) / f64::from(highest))
    };
    let starts = answer.preperiod.zip(answer.period).into_iter().flat_map(|(start, period)| {
        (start..PLOTTED).step_by(period).take(if period > 2 { PLOTTED } else { 2 })
    });
    html! {
        <svg
            class="plot grundy-plot"
            viewBox="-34 -112 770 138"
            role="img"
            aria-label={format!("Grundy values of the first {PLOTTED} heaps, with a line where each period starts")}
        >
            <path
                class="tax"
                d={starts.map(|size| format!("M{} 6V-106", (size as f64 - 0.5) * across)).collect::<String>()}
            />
            <path class="dots" d={answer.grundy.iter().enumerate().map(dot).collect::<String>()} />
            <text class="end" x="-10" y="4">{ 0 }</text>
            <text class="end" x="-10" y="-96">{ highest }</text>
            { for (0..PLOTTED).step_by(40).map(|size| html! { <text x={(size as f64 * across).to_string()} y="22">{size}</text> }) }
        </svg>
    }
}
