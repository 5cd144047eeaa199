//! The list of lessons, with the student's progress and a way to carry it elsewhere.

use hackenbid_core::limits::TEXT_BYTES;
use hackenbid_lessons::{COURSE, Lesson, Progress};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::record::use_record;
use super::{address, problem, score};
use crate::address::use_link;
use crate::download::download;

#[derive(Properties, PartialEq)]
pub struct IndexProps {
    /// Whether the link named a lesson that there is not.
    pub is_lost: bool,
}

async fn import(file: File) -> Result<Progress, &'static str> {
    if file.size() > TEXT_BYTES as f64 {
        return Err("it is larger than the limit of 1 MB");
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    Progress::read(&text.ok_or("the browser could not open it")?)
}

#[component]
pub fn Index(&IndexProps { is_lost }: &IndexProps) -> Html {
    use_link((), true, |()| "#/lessons".to_owned());
    let lessons = use_memo((), |()| {
        COURSE.iter().map(|(_, text)| text.parse::<Lesson>()).collect::<Vec<_>>()
    });
    let ((record, on_progress), picker) = (use_record(), use_node_ref());
    let report = use_state(|| Ok::<&str, String>(""));

    let card = |(number, lesson): (usize, &Result<Lesson, String>)| {
        let lesson = match lesson {
            Ok(lesson) => lesson,
            Err(cause) => return html! { <li>{ problem(cause) }</li> },
        };
        let (solved, all) = score(&record.progress, COURSE[number].0, lesson);
        html! {
            <li>
                <a class="card" href={address(number)}>
                    <span class="ordinal">{ number + 1 }</span>
                    <strong>{ &lesson.title }</strong>
                    <span class="aside">{ &lesson.summary }</span>
                    <span class="key score">
                        <span class="pips" aria-hidden="true">
                            { for (0..all).map(|pip| html! { <span class={(pip < solved).then_some("full")} /> }) }
                        </span>
                        { if solved == all { "✓ Finished".to_owned() } else { format!("{solved} of {all} solved") } }
                    </span>
                </a>
            </li>
        }
    };
    let export = {
        let (progress, report) = (record.progress.clone(), report.setter());
        move |_| {
            let text = progress.write();
            let saved = download("hackenbid-progress.json", "application/json", text.as_bytes());
            report.set(saved.map(|()| "Progress exported.").map_err(str::to_owned));
        }
    };
    let on_file = {
        let report = report.setter();
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            let (report, on_progress) = (report.clone(), on_progress.clone());
            spawn_local(async move {
                let added = import(file).await.map(|gained| on_progress.emit(gained));
                // So that the same file can be chosen again.
                input.set_value("");
                report.set(added.map(|()| "The file’s progress has been added to yours.").map_err(
                    |cause| format!("Nothing was imported from that file, since {cause}."),
                ));
            });
        }
    };
    let choose = {
        let picker = picker.clone();
        move |_| picker.cast::<HtmlElement>().iter().for_each(HtmlElement::click)
    };

    html! {
        <div class="syllabus">
            if is_lost { { problem("There is no lesson at that address. Here are all of them.") } }
            { for record.fault.as_deref().map(problem) }
            <header>
                <div>
                    <h2>{ "Lessons" }</h2>
                    <p class="standfirst">
                        { "A first course in games. Predict, play, and let the board tell you if you were right." }
                    </p>
                </div>
                <a class="onward" href="#/lessons/practice">{ "Practice problems →" }</a>
            </header>
            <ol>{ for lessons.iter().enumerate().map(card) }</ol>
            <div class="toolbar">
                <button onclick={export}>{ "Export progress" }</button>
                <button onclick={choose}>{ "Import progress" }</button>
                <input ref={picker} type="file" hidden=true accept=".json" onchange={on_file} />
                <span class="aside">{ "Progress stays in this browser." }</span>
                <span role="status">{ report.as_ref().ok().copied() }</span>
            </div>
            if let Err(cause) = &*report { { problem(cause) } }
        </div>
    }
}
