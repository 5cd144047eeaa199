//! The board and the controls with which any question is answered.

use hackenbid_lessons::{Problem, Question, Setup};
use yew::prelude::*;

use super::attempt::{self, AttemptProps, options};
use super::figure::printed;
use super::lab::SubjectView;
use super::prose;
use super::table::{Table, scene};
use crate::widgets::box_text;

/// A student's work on one question, and where changes to it go.
#[derive(Clone, Default, PartialEq)]
pub struct Work {
    pub attempt: Option<String>,
    pub on_attempt: Callback<Option<String>>,
    /// What is not an attempt yet, such as unchecked text or half a game.
    pub draft: String,
    pub on_draft: Callback<String>,
    /// Whether it is marked only once it is handed in. Whatever is typed then counts as it stands.
    pub is_deferred: bool,
}

pub fn view(question: &Question, work: Work) -> Html {
    let Work { attempt, on_attempt, .. } = &work;
    let controls = match &question.problem {
        Problem::Task(task) => return attempt::view(AttemptProps { task: task.clone(), work }),
        Problem::Choice { figure, options: texts, .. } => {
            let on_pick = texts.is_empty().then(|| on_attempt.reform(Some));
            let all = texts.iter().map(|text| (text.clone(), printed(text).into()));
            html! {
                <>
                    if let Some(subject) = figure.subject() { <SubjectView {subject} picked={attempt.clone()} {on_pick} /> }
                    if !texts.is_empty() { { options(all, attempt, on_attempt) } }
                </>
            }
        }
        Problem::MultipleChoice { options: texts, .. } => {
            let all = texts.iter().zip(1..).map(|(text, number): (_, u32)| {
                (number.to_string(), html! { <span>{ prose::show(text) }</span> })
            });
            html! { <div class="listed-options">{ options(all, attempt, on_attempt) }</div> }
        }
        Problem::Written { .. } => {
            let oninput =
                on_attempt.reform(|event| Some(box_text(event)).filter(|text| !text.is_empty()));
            html! { <textarea class="written" aria-label="Your answer" rows="4" value={attempt.clone().unwrap_or_default()} {oninput} /> }
        }
    };
    html! {
        <>
            if let Some(position) = question.position() { <Table scene={scene(&Setup::new(position), &[])} /> }
            { controls }
        </>
    }
}
