//! The worksheets that this browser keeps, and the page that lists them.

use gloo::utils::window;
use hackenbid_lessons::{ItemKind, Worksheet};
use yew::prelude::*;

use crate::state::address::use_link;
use crate::state::storage::use_storage;
use crate::state::stores::{self, ANSWERS, WORKSHEETS};
use crate::state::worksheet_link::{self, View};
use crate::widgets::{Backup, FileButton, problem, single_click, use_removals};

const EXAMPLE: &str = include_str!("example.json");

#[derive(Properties, PartialEq)]
pub struct SavedProps {
    /// Whether the link named a page that there is not.
    pub is_lost: bool,
}

#[component]
pub fn SavedPage(&SavedProps { is_lost }: &SavedProps) -> Html {
    use_link((), true, |()| format!("#{}", worksheet_link::ROOT));
    let (fault, refresh) = (use_state(|| None::<String>), use_storage());
    let (remove_sheet, removed_sheets) = use_removals(WORKSHEETS, Worksheet::heading);
    let (remove_answers, removed_answers) = use_removals(ANSWERS, Worksheet::heading);
    let (saved, answered) = (WORKSHEETS.read(), ANSWERS.read());
    let entry = |sheet: &Worksheet, view: View, remove: &Callback<Worksheet>| {
        let questions = sheet
            .items
            .iter()
            .filter(|item| matches!(item.kind(), Some(ItemKind::Question(_))))
            .count();
        let removed = sheet.clone();
        let onclick = single_click(remove.reform(move |()| removed.clone()));
        html! {
            <li class="card">
                <a href={worksheet_link::write(view, sheet)}>{ sheet.heading() }</a>
                <span class="key">
                    { format!("Sheet {} · {questions} question{}", sheet.code(), if questions == 1 { "" } else { "s" }) }
                    { stores::day(&sheet.stamp).map(|day| format!(" · {day}")) }
                </span>
                <button class="quiet" aria-label={format!("Remove {}", sheet.heading())} {onclick}>
                    { "Remove" }
                </button>
            </li>
        }
    };
    let on_text = {
        let fault = fault.setter();
        move |text: Result<String, String>| match text
            .and_then(|text| Ok(Worksheet::read_file(&text)?))
        {
            Ok(sheet) => {
                drop(window().location().set_hash(&worksheet_link::write(View::Edit, &sheet)))
            }
            Err(cause) => fault.set(Some(format!("That file was not opened, since {cause}."))),
        }
    };
    let example = Worksheet::read_file(EXAMPLE).unwrap_or_default();
    let step = |name: &'static str, text: &'static str| {
        html! {
            <li class="card"><strong>{ name }</strong><span class="aside">{ text }</span></li>
        }
    };

    html! {
        <div class="syllabus shelf">
            if is_lost { { problem("There is no worksheet at that address.") } }
            <header>
                <div>
                    <h2>{ "Worksheets" }</h2>
                    <p class="standfirst">
                        { "Your own positions, notes and questions, in one link. The engine writes the key and does the marking." }
                    </p>
                </div>
            </header>
            <div class="toolbar">
                <a class="onward" href="#/worksheets/edit">{ "New worksheet" }</a>
                <FileButton label="Open a file" {on_text} />
                <a href={worksheet_link::write(View::Edit, &example)}>{ "Start from an example" }</a>
            </div>
            <ol class="steps">
                { step("1. Write it", "Type or draw each position, and choose what to ask about it.") }
                { step("2. Hand it out", "Send the students’ link, print it, or press Present to go through it with the room.") }
                { step("3. Open what comes back", "Each student hands in a link. This page marks it when you open it.") }
            </ol>
            <h3 class="prose">{ "Kept in this browser" }</h3>
            { match &saved {
                Ok(saved) if saved.is_empty() => html! { <p class="aside">{ "None yet. A worksheet is kept here as you write it." }</p> },
                Ok(saved) => html! { <ul class="kept">{ for saved.iter().map(|sheet| entry(sheet, View::Edit, &remove_sheet)) }</ul> },
                Err(cause) => problem(cause),
            } }
            { removed_sheets }
            if let Some(answered) = answered.ok().filter(|answered| !answered.is_empty()) {
                <h3 class="prose">{ "Sheets that you have answered" }</h3>
                <ul class="kept">{ for answered.iter().map(|sheet| entry(sheet, View::Answer, &remove_answers)) }</ul>
            }
            { removed_answers }
            { fault.as_deref().map(problem).unwrap_or_default() }
            <Backup on_restore={refresh} />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use hackenbid_core::Engine;
    use hackenbid_lessons::{Solution, solve};

    use super::*;

    #[test]
    fn every_question_of_the_example_has_an_answer() {
        let parts = Worksheet::read_file(EXAMPLE).unwrap().parts();
        assert!(parts.iter().all(|part| part.nodes.is_ok()));
        let tasks = parts.iter().filter_map(|part| part.question());
        let solutions: Vec<_> =
            tasks.map(|(_, task)| solve(&mut Engine::new(), task).unwrap()).collect();
        assert_eq!(solutions.len(), 5);
        assert!(!solutions.iter().any(|solution| matches!(solution, Solution::Impossible(_))));
    }
}
