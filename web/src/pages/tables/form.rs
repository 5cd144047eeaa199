//! The controls that choose the family and the budget.

use std::rc::Rc;

use hackenbid_core::Budget;
use hackenbid_core::limits::TOTAL_BUDGET;
use hackenbid_query::tables::TOTAL;
use yew::prelude::*;

use super::examples;
use super::session::{Action, on_choice, on_typing};
use crate::state::tabulation::{Kind, Show, Tabulation, TypedRange};
use crate::widgets::{NumberBox, Select, Switch, segmented};

#[derive(Clone, Copy, PartialEq)]
enum Auction {
    Off,
    OneTotal,
    Range,
}

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub table: Rc<Tabulation>,
    pub dispatch: Callback<Action>,
}

/// A box of one line for the notation.
pub fn text_box(
    label: &str,
    hint: &'static str,
    text: &str,
    oninput: Callback<InputEvent>,
) -> Html {
    html! {
        <input type="text" aria-label={label.to_owned()} placeholder={hint} value={text.to_owned()} {oninput}
            spellcheck="false" autocorrect="off" autocapitalize="off" autocomplete="off" />
    }
}

#[component]
pub fn FamilyForm(FormProps { table, dispatch }: &FormProps) -> Html {
    let short = |label: &'static str, text: &str, set: fn(&mut Tabulation, String)| {
        html! { <label class="labelled short"><span>{ label }</span>{ text_box(label, "", text, on_typing(dispatch, label, set)) }</label> }
    };
    let long = |label: &'static str,
                hint: &'static str,
                text: &str,
                set: fn(&mut Tabulation, String)| {
        let rows =
            text.split('\n').map(|line| 1 + line.chars().count() / 34).sum::<usize>().clamp(2, 8);
        html! {
            <textarea aria-label={label} placeholder={hint} rows={rows.to_string()} value={text.to_owned()} oninput={on_typing(dispatch, label, set)}
                spellcheck="false" autocorrect="off" autocapitalize="off" />
        }
    };
    let range = |(index, TypedRange { name, ends }): (usize, &TypedRange)| {
        let end = |end: usize, word: &str| {
            let label = format!("{name} {word}");
            let set = move |table: &mut Tabulation, text| {
                table
                    .ranges
                    .get_mut(index)
                    .into_iter()
                    .zip([text])
                    .for_each(|(range, text)| range.ends[end] = text)
            };
            text_box(&label, "", &ends[end], on_typing(dispatch, &label, set))
        };
        html! { <div key={index} class="labelled short"><var>{ name }</var><span>{ "from" }</span>{ end(0, "from") }<span>{ "to" }</span>{ end(1, "to") }</div> }
    };
    let ranges = |is_total: bool| {
        let ranges = table
            .ranges
            .iter()
            .enumerate()
            .filter(|(_, range)| table.applies(range) && (range.name == TOTAL) == is_total);
        html! { <div class="ranges">{ for ranges.map(range) }</div> }
    };
    let day = || short("Day", &table.day, |table, text| table.day = text);
    let members = match table.kind {
        Kind::Position => html! {
            <>
                { long("Position", "Such as nim(m, n)", &table.position, set_position) }
                <p class="key">{ "Write a small letter such as n where a number would go. Definitions go on the lines above." }</p>
                { ranges(false) }
            </>
        },
        Kind::Rows | Kind::Stalks => html! {
            <div class="toolbar">
                { short("Up to length", &table.length, |table, text| table.length = text) }
                <Switch label="With green" is_on={table.has_green} on_change={on_choice(dispatch, |table, is_on| table.has_green = is_on)} />
            </div>
        },
        Kind::Boards => short("Size", &table.size, |table, text| table.size = text),
        Kind::Day => day(),
        Kind::Sample => html! {
            <div class="toolbar">
                { day() }
                { short("Games", &table.count, |table, text| table.count = text) }
                { short("Seed", &table.seed, |table, text| table.seed = text) }
            </div>
        },
        Kind::List => long("Positions", "One position to a line", &table.list, |table, text| {
            table.list = text
        }),
    };
    let auction = match (table.has_total_range(), table.total) {
        _ if table.shows_order => Auction::OneTotal,
        (true, _) => Auction::Range,
        (_, total) => total.map_or(Auction::Off, |_| Auction::OneTotal),
    };
    let auctions =
        [(Auction::Off, "None"), (Auction::OneTotal, "One total"), (Auction::Range, "A range")];
    let on_total = dispatch.reform(|total: u64| {
        Action::Edit(
            Some(TOTAL.into()),
            Rc::new(move |table| table.total = Budget::new(total).ok()),
        )
    });

    html! {
        <section class="card family" aria-label="Family">
            <h3>{ "Family" }</h3>
            <Select<Kind> label="Kind of family" choices={Kind::ALL.map(|(kind, _, title)| (kind, title)).to_vec()} current={table.kind} on_choose={on_choice(dispatch, set_kind)} />
            <div class="members">{ members }</div>
            <h3>{ "Budget for an auction" }</h3>
            <div class="toolbar">
                if table.shows_order {
                    <span class="aside" aria-hidden="true">{ "Total" }</span>
                } else {
                    { segmented("Budget", auctions, auction, &on_choice(dispatch, set_auction)) }
                }
                if auction == Auction::OneTotal {
                    <NumberBox label="Total budget" value={table.total_for_order().chips()} most={TOTAL_BUDGET} on_input={on_total} />
                }
            </div>
            { ranges(true) }
            if auction == Auction::Range { <p class="key"><var>{ TOTAL }</var>{ " is the total budget: the chips that the two players share." }</p> }
        </section>
    }
}

fn set_position(table: &mut Tabulation, text: String) {
    examples::drop_claim(table);
    table.position = text;
    table.find_parameters();
}

fn set_kind(table: &mut Tabulation, kind: Kind) {
    examples::drop_claim(table);
    let is_early = ["0", "1", "2"].contains(&table.day.trim());
    match kind {
        Kind::Day if !is_early => table.day = "2".into(),
        Kind::Sample if is_early => table.day = "3".into(),
        Kind::Position if table.position.is_empty() => set_position(table, "nim(m, n)".into()),
        _ => {}
    }
    table.kind = kind;
}

fn set_auction(table: &mut Tabulation, auction: Auction) {
    let total = table.total.take();
    match auction {
        Auction::Range if table.has_total_range() => return,
        Auction::Range => return table.ranges.push(TypedRange::new(TOTAL, 0, 4)),
        Auction::OneTotal => table.total = total.or(Some(4.into())),
        Auction::Off if table.show.is_at_auction() => {
            (table.show, table.is_claim_at_auction) = (Show::Value, false)
        }
        Auction::Off => table.is_claim_at_auction = false,
    }
    table.ranges.retain(|range| range.name != TOTAL);
}
