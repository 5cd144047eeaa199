//! Surreal numbers: the tree of birthdays, sign expansions, and a calculator.

mod birthdays;
mod stalk;

use birthdays::Born;
use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::surreal::{Run, Stalk, Surreal, Term, letters};
use hackenbid_query::labs::{BirthdaysRequest, CalculatorRequest, StalkRequest};
use yew::prelude::*;

use super::fields::lab_fields;
use super::numbers::{math, short_text};
use super::views::{as_text, card, detail, headline, legend, panel, stage, use_lab};
use super::{Lab, LabState, open};
use crate::widgets::{answer_view, segmented};

const LAST_DAY: u64 = 6;
const MOST_EDGES: u64 = 60;

lab_fields! {
    struct SurrealFields {
        "day" => day: u64 = 3,
        "stalk" => stalk: String = "1/3".into(),
        "edges" => edges: u64 = 8,
        "x" => number: String = "(w + 1)(w - 1) + eps/2".into(),
        "y" => other: String = "w^2".into(),
    }
}

pub static LAB: Lab = Lab {
    slug: "surreal",
    lesson: "numbers",
    title: "Surreal numbers",
    blurb: "Every number is a Hackenbush stalk, and endless stalks give 1/3, π and infinity.",
    credit: "The surreal numbers and their normal form are due to Conway, and sign expansions to Gonshor.",
    examples: &[
        ("A third, which repeats", ""),
        ("π, from both sides", "stalk=pi&edges=14"),
        ("Braces", "x={1/4 | 1}&y=5/8&stalk=1/2"),
        ("Just short of ω", "x={1, 2, 3, ... | w}&y=1000000&stalk=w - 1"),
        ("ε·ω = 1", "x=eps*w&y=1&stalk=eps"),
        ("√ω", "x=sqrt(w)&y=1000000&stalk=sqrt(w)"),
        ("ω to the ω", "x=w^w&y=w^1000"),
    ],
    view: open::<SurrealFields, Surreals>,
    picture: || {
        let names = ["0", "−1", "1", "−2", "−1/2", "1/2", "2"];
        birthdays::view(
            names.map(|name| Born { name: name.into(), on_press: None, is_on_path: false }).into(),
        )
    },
};

#[component]
fn Surreals(state: &LabState<SurrealFields>) -> Html {
    let birthdays = use_lab(BirthdaysRequest { day: state.day.min(LAST_DAY) as usize });
    let stalk = use_lab(StalkRequest {
        number: state.stalk.clone(),
        edges: state.edges.min(MOST_EDGES) as usize,
    });
    let other = Some(state.other.clone()).filter(|text| !text.trim().is_empty());
    let sum = use_lab(CalculatorRequest { number: state.number.clone(), other });
    let born = |days: &Vec<Vec<Rational>>| {
        let signs = stalk.shown().map(|stalk| first_signs(stalk));
        let below = |index: &mut usize, sign: Player| {
            *index = 2 * *index + sign.pick(2, 1);
            Some(*index)
        };
        let path: Vec<_> = signs
            .into_iter()
            .flat_map(|signs| signs.into_iter().scan(0, below).chain([0]))
            .collect();
        let number = |(index, number): (usize, &Rational)| {
            let text = number.to_string();
            let on_press = state.stalk().set().reform(move |()| text.clone());
            Born {
                name: short_text(number),
                on_press: Some(on_press),
                is_on_path: path.contains(&index),
            }
        };
        birthdays::view(days.iter().flatten().enumerate().map(number).collect())
    };
    let calculated = |(number, other): &(Surreal, Option<Surreal>)| {
        html! {
            <>
                <p class="big-value short">
                    <span class="math">{ normal_form(number) }</span>
                </p>
                if state.number.contains('|') {
                    { legend("Braces stand for the first number to be born that is above all on the left of the bar, and below all on its right.") }
                }
                if let Some((relation, other)) = other.as_ref().map(|other| (number.relation(other), other)) {
                    <p id="relation" data-relation={relation.to_string()}>
                        { match relation { '<' => "That is less than ", '>' => "That is more than ", _ => "That is the same as " } }
                        <span class="math">{ normal_form(other) }</span>
                        { "." }
                    </p>
                }
            </>
        }
    };

    let picture = html! {
        <>
            <div class="toolbar">
                <h3>{ "Birthdays" }</h3>
                { state.day().number_box("Up to day", LAST_DAY) }
            </div>
            { detail(&birthdays, born) }
            { legend("Each day, one number is born in every gap. A step up is a blue edge, and a step down a red one. Click a number to see its stalk.") }
        </>
    };
    let famous = ["1/3", "π", "ω", "ε", "ω − 1", "ω/2"];
    let current = famous.into_iter().find(|&name| name == state.stalk).unwrap_or_default();
    let drawn = html! {
        <section class="card play">
            <h3>{ "A number as a stalk" }</h3>
            <div class="toolbar">
                { state.stalk().text_box("Number", 0, "") }
                if stalk.shown().is_none_or(|stalk| stalk.runs.is_empty()) { { state.edges().number_box("Edges", MOST_EDGES) } }
            </div>
            { segmented("Some numbers to try", famous.map(|name| (name, name)), current, &state.stalk().set().reform(String::from)) }
            <div id="stalk" data-edges={stalk.ready().map(|answer| letters(&answer.edges))}>{ answer_view(&stalk, stalk::view) }</div>
        </section>
    };
    let calculator = html! {
        <div class="halves">
            <div>
                { state.number().text_box("Work out", 1, "") }
                { state.other().text_box("Compare with", 1, "Write w for ω, eps for ε = 1/ω, + − * / ^ sqrt, and braces such as {0 | 1}.") }
            </div>
            { headline(&sum, |(number, _)| number.to_string(), calculated) }
        </div>
    };

    html! {
        <>
            { stage("Birthdays", true, picture) }
            { panel([drawn]) }
            { as_text([card("A calculator for the infinite", calculator)]) }
        </>
    }
}

/// As many as the tree of birthdays can show.
fn first_signs(stalk: &Stalk) -> Vec<Player> {
    let runs = stalk.runs.iter().flat_map(|run| {
        let count = if let &Run::Equal { power: 0, count, .. } = run { count } else { usize::MAX };
        run.signs().iter().cycle().take(count)
    });
    stalk.edges.iter().chain(runs).copied().take(LAST_DAY as usize).collect()
}

/// Conway's normal form, typeset. The calculator limits how deeply exponents nest.
fn normal_form(number: &Surreal) -> Html {
    let term = |(index, Term { exponent, coefficient }): (usize, &Term)| {
        let is_negative = coefficient < &Rational::ZERO;
        let (size, power) =
            (if is_negative { -coefficient } else { coefficient.clone() }, exponent.rational());
        let is_real = exponent.terms().is_empty();
        html! {
            <>
                { [["", "−"], [" + ", " − "]][index.min(1)][usize::from(is_negative)] }
                if is_real || !size.is_one() { { math(&size) } }
                if power == Some(Rational::NEG_ONE) {
                    { "ε" }
                } else if !is_real {
                    { "ω" }
                    if power != Some(Rational::ONE) { <sup>{ normal_form(exponent) }</sup> }
                }
            </>
        }
    };
    html! {
        if number.terms().is_empty() {
            { "0" }
        } else {
            { for number.terms().iter().enumerate().map(term) }
        }
    }
}
