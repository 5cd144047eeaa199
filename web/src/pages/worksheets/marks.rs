//! What a student has handed in, marked afresh. The link holds attempts only, never marks.

use std::rc::Rc;

use hackenbid_lessons::{MarkRequest, Task};
use yew::prelude::*;

use super::{SheetProps, paper};
use crate::course::solution::attempt_in_words;
use crate::solver::{Status, use_answer_when};
use crate::state::address::use_link;
use crate::state::worksheet_link::{self, View};
use crate::widgets::problem;

#[derive(Clone, Default, PartialEq)]
enum Mark {
    #[default]
    Pending,
    Right,
    Wrong,
    Blank,
    /// It could not be read, or the engine could not finish. The teacher must judge.
    Unmarked(String),
}

impl Mark {
    fn words(&self) -> &'static str {
        match self {
            Self::Pending => "Marking…",
            Self::Right => "✓ Right",
            Self::Wrong => "× Wrong",
            Self::Blank => "Not answered",
            Self::Unmarked(_) => "Not marked",
        }
    }
}

/// One for each item.
#[derive(Clone, PartialEq)]
struct Marks(Vec<Mark>);

impl Reducible for Marks {
    type Action = (usize, Mark);

    fn reduce(mut self: Rc<Self>, (at, mark): Self::Action) -> Rc<Self> {
        Rc::make_mut(&mut self).0[at] = mark;
        self
    }
}

#[component]
pub fn MarksPage(SheetProps { sheet, notice }: &SheetProps) -> Html {
    use_link(sheet.clone(), true, |sheet| worksheet_link::write(View::Marks, sheet));
    let marks = use_reducer(|| Marks(vec![Mark::Pending; sheet.items.len()]));
    let on_mark = use_callback(marks.dispatcher(), |mark, marks| marks.dispatch(mark));
    let parts = use_memo((), |()| sheet.parts());
    let body = use_memo((), |()| {
        paper::body(sheet, true, |at, task| {
            html! {
                <Marking
                    task={task.clone()}
                    attempt={sheet.items[at].answer().map(str::to_owned)}
                    on_mark={on_mark.reform(move |mark| (at, mark))}
                />
            }
        })
    });
    let rows: Vec<_> = (parts.iter().zip(&sheet.items).zip(&marks.0))
        .filter_map(|((part, item), mark)| {
            let attempt = item.answer().unwrap_or_default();
            Some(match part.question() {
                Some((_, task)) if !attempt.is_empty() => {
                    (part.number?, attempt_in_words(task, attempt), mark.clone())
                }
                Some(_) => (part.number?, String::new(), Mark::Blank),
                None => (part.number?, attempt.to_owned(), Mark::Unmarked(String::new())),
            })
        })
        .collect();
    let count = |wanted: fn(&Mark) -> bool| rows.iter().filter(|row| wanted(&row.2)).count();
    let score = match (
        count(|mark| *mark == Mark::Pending),
        count(|mark| matches!(mark, Mark::Unmarked(_))),
    ) {
        (1.., _) => "Marking…".to_owned(),
        (_, unmarked) => format!(
            "{} of {} right{}",
            count(|mark| *mark == Mark::Right),
            rows.len(),
            if unmarked > 0 { format!(", and {unmarked} not marked") } else { String::new() }
        ),
    };
    let name = Some(sheet.name.trim()).filter(|name| !name.is_empty()).unwrap_or("No name given");

    html! {
        <>
            <div class="toolbar print-bar">
                <span class="aside">
                    { "Check that the sheet’s code is that of the one you set." }
                </span>
                { paper::print_button() }
            </div>
            <article class="paper card">
                { notice.as_deref().map(problem).unwrap_or_default() }
                <header>
                    <h2>{ sheet.heading() }</h2>
                    <p class="key">{ format!("Sheet {}", sheet.code()) }</p>
                    <p class="tally" role="status">{ name }{ ": " }<strong>{ score }</strong></p>
                </header>
                <table class="mark-book" aria-label="Marks">
                    <tr>
                        <th scope="col">{ "Question" }</th>
                        <th scope="col">{ "Answer given" }</th>
                        <th scope="col">{ "Mark" }</th>
                    </tr>
                    { for rows.iter().map(|(number, given, mark)| html! { <tr><th scope="row">{number}</th><td>{given}</td><td>{mark.words()}</td></tr> }) }
                </table>
                { (*body).clone() }
            </article>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct MarkingProps {
    task: Task,
    attempt: Option<String>,
    on_mark: Callback<Mark>,
}

#[component]
fn Marking(MarkingProps { task, attempt, on_mark }: &MarkingProps) -> Html {
    let request = MarkRequest { task: task.clone(), attempt: attempt.clone().unwrap_or_default() };
    let mark = match use_answer_when(request, attempt.is_some()) {
        _ if attempt.is_none() => Mark::Blank,
        Status::Ready(verdict) if verdict.is_right => Mark::Right,
        Status::Ready(_) => Mark::Wrong,
        Status::Failed(cause) => Mark::Unmarked(cause),
        Status::Paused => Mark::Unmarked("The search was paused.".to_owned()),
        Status::Working | Status::Replacing(_) => Mark::Pending,
    };
    let on_mark = on_mark.clone();
    use_effect_with(mark.clone(), move |mark| on_mark.emit(mark.clone()));
    html! {
        <p class="mark" data-right={(mark == Mark::Right).to_string()}>
            <strong>{ mark.words() }</strong>
            { for attempt.iter().map(|attempt| format!(": {}", attempt_in_words(task, attempt))) }
            if let Mark::Unmarked(cause) = &mark { <br />{ cause } }
        </p>
    }
}
