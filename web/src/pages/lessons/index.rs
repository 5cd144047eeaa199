//! The list of lessons, with the student's progress and a way to carry it elsewhere.

use hackenbid_lessons::{COURSE, Lesson, Progress};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::{address, score};
use crate::state::address::use_link;
use crate::state::progress::use_progress;
use crate::widgets::download::download;
use crate::widgets::{Backup, FileButton, problem};

#[derive(Properties, PartialEq)]
pub struct IndexProps {
    /// Whether the link named a lesson that there is not.
    pub is_lost: bool,
}

#[component]
pub fn Index(&IndexProps { is_lost }: &IndexProps) -> Html {
    use_link((), true, |()| "#/lessons".to_owned());
    let lessons = use_memo((), |()| {
        COURSE.iter().map(|(_, text)| text.parse::<Lesson>()).collect::<Vec<_>>()
    });
    let (stored, on_progress) = use_progress();
    let report = use_state(|| Ok::<&str, String>(""));

    let card = |(number, lesson): (usize, &Result<Lesson, String>)| {
        let lesson = match lesson {
            Ok(lesson) => lesson,
            Err(cause) => return html! { <li>{ problem(cause) }</li> },
        };
        let (solved, all) = score(&stored.progress, COURSE[number].0, lesson);
        html! {
            <li>
                <a class="card" href={address(number)}>
                    <span class="ordinal">{ number + 1 }</span>
                    <strong>{ &lesson.title }</strong>
                    <span class="aside">{ named(&lesson.summary) }</span>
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
        let (progress, report) = (stored.progress.clone(), report.setter());
        move |_| {
            let text = progress.write();
            let saved = download("hackenbid-progress.json", "application/json", text.as_bytes());
            report.set(saved.map(|()| "Progress exported.").map_err(str::to_owned));
        }
    };
    let on_restore = on_progress.reform(|()| Progress::default());
    let on_text =
        {
            let report = report.setter();
            move |text: Result<String, String>| {
                let added = text
                    .and_then(|text| Ok(Progress::read(&text)?))
                    .map(|gained| on_progress.emit(gained));
                report.set(added.map(|()| "The file’s progress has been added to yours.").map_err(
                    |cause| format!("Nothing was imported from that file, since {cause}."),
                ));
            }
        };

    html! {
        <div class="syllabus">
            if is_lost { { problem("There is no lesson at that address. Here are all of them.") } }
            { stored.fault.as_deref().map(problem).unwrap_or_default() }
            <header>
                <div>
                    <h2>{ "Lessons" }</h2>
                    <p class="standfirst">
                        { "A first course in games. Predict, play, and let the board tell you if you were right." }
                    </p>
                </div>
                <div class="toolbar">
                    <a href="#/worksheets/edit?lesson=on">{ "Write a lesson of your own" }</a>
                    <a class="onward" href="#/lessons/practice">{ "Practice problems →" }</a>
                </div>
            </header>
            <ol>{ for lessons.iter().enumerate().map(card) }</ol>
            <div class="toolbar">
                <button onclick={export}>{ "Export progress" }</button>
                <FileButton label="Import progress" {on_text} />
                <span role="status">{ report.as_ref().ok().copied() }</span>
            </div>
            if let Err(cause) = &*report { { problem(cause) } }
            <Backup {on_restore} />
        </div>
    }
}
