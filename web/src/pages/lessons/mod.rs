//! The lessons and practice problems (docs/teaching.md).

mod index;
mod practice;
mod score;

use crate::state::progress::use_progress;
use hackenbid_lessons::{COURSE, Lesson, Progress};
use hackenbid_query::words::named;
use yew::prelude::*;

use crate::course::prose;
use crate::state::address::{fields, use_link};
use crate::widgets::problem;

pub fn page(fragment: AttrValue) -> Html {
    let (route, query) = fields::split(&fragment);
    let slug = route.strip_prefix("/lessons/");
    html! {
        <div class="course">
            if let Some(number) = COURSE.iter().position(|lesson| Some(lesson.0) == slug) {
                <LessonPage {number} />
            } else if slug == Some("practice") {
                <practice::PracticePage query={query.to_owned()} />
            } else {
                <index::Index is_lost={slug.is_some()} />
            }
        </div>
    }
}

fn address(number: usize) -> String {
    format!("#/lessons/{}", COURSE[number].0)
}

/// How many of a lesson's exercises are solved, and how many there are.
fn score(progress: &Progress, slug: &str, lesson: &Lesson) -> (usize, usize) {
    let names = lesson.exercises();
    (names.iter().filter(|name| progress.has(slug, name)).count(), names.len())
}

#[derive(Properties, PartialEq)]
struct LessonProps {
    /// From 0.
    number: usize,
}

#[component]
fn LessonPage(&LessonProps { number }: &LessonProps) -> Html {
    use_link(number, true, |&number| address(number));
    let (slug, text) = COURSE[number];
    let (lesson, (stored, on_progress)) =
        (use_memo(number, |_| text.parse::<Lesson>()), use_progress());
    let lesson = match &*lesson {
        Ok(lesson) => lesson,
        Err(cause) => return problem(cause),
    };
    let exercises = prose::Exercises {
        names: &lesson.exercises(),
        is_solved: &|name| stored.progress.has(slug, name),
        on_solved: on_progress.reform(move |name: String| Progress::of(slug, &name)),
    };
    let (solved, all) = score(&stored.progress, slug, lesson);

    html! {
        <article class="lesson">
            <header>
                <p class="key">
                    <a href="#/lessons">{ "Lessons" }</a>
                    { format!(" · {} of {}", number + 1, COURSE.len()) }
                </p>
                <h2>{ &lesson.title }</h2>
                <p class="standfirst">{ named(&lesson.summary) }</p>
            </header>
            { exercises.show(&lesson.body) }
            <footer>
                <p role="status">
                    if solved == all { <strong>{ "✓ Lesson finished. " }</strong> }
                    { format!("{solved} of {all} exercises solved.") }
                </p>
                if number + 1 < COURSE.len() {
                    <a class="onward" href={address(number + 1)}>{ "Next lesson →" }</a>
                } else {
                    <a class="onward" href="#/lessons">{ "All lessons" }</a>
                }
            </footer>
            { stored.fault.as_deref().map(problem).unwrap_or_default() }
        </article>
    }
}
