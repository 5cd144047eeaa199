//! The page from which a sheet is printed. One that varies is printed as a numbered set.

use hackenbid_lessons::{ParsedItem, Worksheet};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::paper;
use crate::course::variants::{being_set, use_copies};
use crate::state::address::use_link;
use crate::state::worksheet_link::{self, View};
use crate::widgets::{NumberBox, Switch, problem};

const MOST_COPIES: u64 = 200;
/// In all the copies together.
const MOST_ITEMS: u64 = 1_000;

#[derive(Properties, PartialEq)]
pub struct PrintProps {
    pub sheet: Worksheet,
    pub notice: Option<String>,
    pub has_key: bool,
    pub copies: Option<u64>,
}

#[component]
pub fn PrintPage(props: &PrintProps) -> Html {
    let (sheet, has_key, copies) =
        (&props.sheet, use_state_eq(|| props.has_key), use_state_eq(|| props.copies));
    let view = if *has_key { View::Key } else { View::Print };
    use_link((view, sheet.clone(), *copies), props.notice.is_some(), |(view, sheet, copies)| {
        worksheet_link::write_copies(*view, sheet, *copies)
    });
    let is_numbered = sheet.varies() && (sheet.name.is_empty() || copies.is_some());
    // A note may hold any number of boards, so a sheet with those counts as a full one.
    let has_boards = sheet.items.iter().any(|item| {
        item.entries().any(|(_, text)| {
            text.contains("```") || text.contains("~~~") || text.contains("#/tables")
        })
    });
    let most = (MOST_ITEMS / if has_boards { 100 } else { sheet.items.len().max(1) as u64 })
        .min(MOST_COPIES);
    let count = copies.unwrap_or(1);
    let names: Vec<_> = match is_numbered {
        true => (1..=count.min(most)).map(|number| number.to_string()).collect(),
        false => vec![sheet.name.clone()],
    };
    let set = use_copies(sheet, names.clone());
    let copy = |(parts, name): (&Vec<ParsedItem>, &String)| {
        html! {
            <article class="paper card">
                <header>
                    <h2>{ sheet.heading() }</h2>
                    <p class="key">
                        if is_numbered { <strong>{ format!("Copy {name}") }</strong>{ " · " } } else if sheet.varies() { { format!("For {name} · ") } }
                        { format!("Sheet {}", sheet.code()) }
                    </p>
                    if *has_key { <p><strong>{ "Answer key" }</strong></p> } else { <p class="blank">{ "Name" }</p> }
                </header>
                { paper::body(parts, *has_key, |_, question| if *has_key { Html::default() } else { paper::answer_space(question) }) }
                <p class="key">
                    { named("Blue’s pieces are plain, Red’s are dashed, and green ones, which either may take, are striped.") }
                </p>
            </article>
        }
    };
    let (set_key, set_copies) = (has_key.setter(), copies.setter());
    html! {
        <>
            <div class="toolbar print-bar">
                <a href={worksheet_link::write(View::Edit, sheet)}>{ "← Back to writing" }</a>
                if is_numbered {
                    <div class="labelled">
                        <span aria-hidden="true">{ "Numbered copies" }</span>
                        <NumberBox label="Numbered copies" value={count} {most} on_input={move |count| set_copies.set(Some(count))} />
                    </div>
                }
                <Switch label="With the answer key" is_on={*has_key} on_change={move |is_on| set_key.set(is_on)} />
                { paper::print_button() }
            </div>
            if *has_key { <p class="key print-bar">{ "These pages are the key. Switch it off to print the students’ copies." }</p> }
            if let Some(notice) = &props.notice { { problem(notice) } }
            if let Some(set) = &*set { { for set.iter().zip(&names).map(copy) } } else { { being_set() } }
        </>
    }
}
