//! The worksheets that this browser keeps, and the page that lists them.

use gloo::utils::window;
use hackenbid_lessons::{Gradebook, Item, Stamp, Worksheet};
use yew::prelude::*;

use super::counted;
use crate::state::address::use_link;
use crate::state::storage::use_storage;
use crate::state::stores::{self, ANSWERS, GRADEBOOKS, WORKSHEETS};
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
    let (remove_book, removed_books) = use_removals(GRADEBOOKS, |book| book.sheet.heading());
    let entry = |sheet: &Worksheet, view: View, remove: &Callback<Worksheet>| {
        let questions =
            counted(sheet.items.iter().filter(|item| Item::is_question(item)).count(), "question");
        let kind =
            if sheet.is_lesson { "Lesson".into() } else { format!("Sheet {}", sheet.code()) };
        let removed = sheet.clone();
        line(
            sheet,
            view,
            format!("{kind} · {questions}"),
            &sheet.stamp,
            remove.reform(move |()| removed.clone()),
        )
    };
    let book = |book: Gradebook| {
        let (about, removed) = (counted(book.students().len(), "student"), book.clone());
        line(
            &book.sheet,
            View::Class,
            about,
            &book.stamp,
            remove_book.reform(move |()| removed.clone()),
        )
    };
    let on_text = {
        let fault = fault.setter();
        move |text: Result<String, String>| match text
            .and_then(|text| Ok(Worksheet::read_file(&text)?))
        {
            Ok(sheet) => {
                let view = if sheet.is_lesson { View::Answer } else { View::Edit };
                drop(window().location().set_hash(&worksheet_link::write(view, &sheet)))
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
                <a class="button" href="#/worksheets/edit?lesson=on">{ "New lesson" }</a>
                <FileButton label="Open a file" {on_text} />
                <a href={worksheet_link::write(View::Edit, &example)}>{ "Start from an example" }</a>
            </div>
            <ol class="steps">
                { step("1. Write it", "Type or draw each position, and choose what to ask. Each student can get a variant of their own.") }
                { step("2. Hand it out", "Send the students’ link, print it, or press Present to go through it with the room.") }
                { step("3. Mark the class", "Each student hands in a short link. Paste them all into the sheet’s gradebook, and download the marks.") }
            </ol>
            <h3 class="prose">{ "Kept in this browser" }</h3>
            { match &saved {
                Ok(saved) if saved.is_empty() => html! { <p class="aside">{ "None yet. A worksheet is kept here as you write it." }</p> },
                Ok(saved) => html! { <ul class="kept">{ for saved.iter().map(|sheet| entry(sheet, View::Edit, &remove_sheet)) }</ul> },
                Err(cause) => problem(cause),
            } }
            { removed_sheets }
            { match GRADEBOOKS.read() {
                Ok(books) if books.is_empty() => Html::default(),
                Ok(books) => html! { <><h3 class="prose">{ "Gradebooks" }</h3><ul class="kept">{ for books.into_iter().map(book) }</ul></> },
                Err(_) if saved.is_err() => Html::default(),
                Err(cause) => problem(&cause),
            } }
            { removed_books }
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

fn line(
    sheet: &Worksheet,
    view: View,
    about: String,
    stamp: &Stamp,
    on_remove: Callback<()>,
) -> Html {
    let what = if view == View::Class { "the gradebook of " } else { "" };
    html! {
        <li class="card">
            <a href={worksheet_link::write(view, sheet)}>{ sheet.heading() }</a>
            <span class="key">{ about }{ stores::day(stamp).map(|day| format!(" · {day}")) }</span>
            <button class="quiet" aria-label={format!("Remove {what}{}", sheet.heading())} onclick={single_click(on_remove)}>
                { "Remove" }
            </button>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use hackenbid_core::Engine;
    use hackenbid_lessons::{Solution, VariantRequest, solve};
    use hackenbid_query::Request;

    use super::*;

    #[test]
    fn every_question_of_the_example_has_an_answer() {
        let (sheet, engine) = (Worksheet::read_file(EXAMPLE).unwrap(), &mut Engine::new());
        let variant =
            |item: &Item| VariantRequest::new(item.clone(), "", "Ann").answer(&mut Engine::new());
        let parts = sheet.parts_with(|at| Some(Ok(variant(&sheet.items[at]).unwrap())));
        assert!(parts.iter().all(|part| part.nodes.is_ok()));
        let tasks = parts.iter().filter_map(|part| part.task());
        let solutions: Vec<_> = tasks.map(|task| solve(engine, task).unwrap()).collect();
        assert_eq!(solutions.len(), 5);
        assert!(!solutions.iter().any(|solution| matches!(solution, Solution::Impossible(_))));
    }
}
