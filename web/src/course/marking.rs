//! The mark of an attempt, as the student sees it.

use hackenbid_lessons::{Figure, Kind, MarkRequest, Problem, Task, Verdict, read_value};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::game::GameView;
use super::wording::attempt_in_words;
use crate::solver::{Status, use_answer, use_answer_when};
use crate::widgets::{problem, scroll_down_to};

/// `on_marked` is told once whether each attempt is right.
pub fn mark(question: &Problem, attempt: Option<String>, on_marked: Callback<bool>) -> Html {
    match question.clone() {
        Problem::Task(task) => html! { <TaskMark {task} {attempt} {on_marked} /> },
        Problem::Choice { figure, .. } => html! { <ChoiceMark {figure} {attempt} {on_marked} /> },
        Problem::MultipleChoice { right: Some(right), .. } => {
            let status = attempt.map(|attempt| Status::Ready(judged(attempt == right.to_string())));
            html! { <MarkView {status} {on_marked} /> }
        }
        _ => Html::default(),
    }
}

/// Repeats an attempt that is not to be marked yet.
pub fn echo(question: &Problem, attempt: Option<String>) -> Html {
    html! {
        <div role="status">
            if let (Problem::Task(task), Some(attempt)) = (question, attempt) {
                <p class="mark"><strong>{ "Your answer: " }</strong>{ attempt_in_words(task, &attempt) }</p>
                { unreadable(task, &attempt).as_deref().map(problem).unwrap_or_default() }
            }
        </div>
    }
}

/// A slip of notation is pointed out at once, as it is no mistake about the game.
fn unreadable(task: &Task, attempt: &str) -> Option<String> {
    let fault = (task.kind == Kind::Value).then(|| read_value(attempt).err())??;
    Some(format!("That cannot be marked as it stands. {fault}"))
}

fn judged(is_right: bool) -> Verdict {
    Verdict { is_right, reason: String::new(), refutation: None }
}

#[derive(Properties, PartialEq)]
struct MarkProps {
    /// `None` while there is no attempt.
    status: Option<Status<Verdict>>,
    on_marked: Callback<bool>,
}

#[component]
fn MarkView(MarkProps { status, on_marked }: &MarkProps) -> Html {
    let (verdict, on_marked) = (status.as_ref().and_then(Status::ready), on_marked.clone());
    use_effect_with(verdict.map(|verdict| verdict.is_right), move |is_right| {
        is_right.iter().for_each(|&is_right| on_marked.emit(is_right))
    });
    // The mark of an attempt that came with the page must not move the page.
    let (place, is_restored) = (use_node_ref(), use_mut_ref(|| status.is_some()));
    use_effect_with((verdict.cloned(), place.clone()), move |(verdict, place)| {
        if verdict.is_some() && !is_restored.take() {
            place.cast().as_ref().map(scroll_down_to);
        }
    });
    let said = status.as_ref().map(|status| match status {
        Status::Ready(Verdict { is_right, reason, .. }) => html! {
            <p class="mark" data-right={is_right.to_string()}>
                <strong>{ if *is_right { "✓ Right. " } else { "× Not so. " } }</strong>
                { named(reason) }
            </p>
        },
        Status::Failed(cause) => problem(cause),
        Status::Paused => html! { <p class="pending">{ "Paused before it was marked." }</p> },
        _ => html! { <p class="pending working">{ "Marking…" }</p> },
    });
    html! {
        <>
            <div role="status" ref={place}>{ said }</div>
            if let Some(setup) = verdict.and_then(|verdict| verdict.refutation.clone()) {
                <div class="refutation" role="group" aria-label="Refutation">
                    <GameView {setup} />
                </div>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TaskMarkProps {
    task: Task,
    attempt: Option<String>,
    on_marked: Callback<bool>,
}

#[component]
fn TaskMark(TaskMarkProps { task, attempt, on_marked }: &TaskMarkProps) -> Html {
    let request = MarkRequest { task: task.clone(), attempt: attempt.clone().unwrap_or_default() };
    let status = use_answer_when(request, attempt.is_some()).settled(|verdict| (*verdict).clone());
    html! { <MarkView status={attempt.as_ref().map(|_| status)} on_marked={on_marked.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct ChoiceMarkProps {
    figure: Figure,
    attempt: Option<String>,
    on_marked: Callback<bool>,
}

#[component]
fn ChoiceMark(ChoiceMarkProps { figure, attempt, on_marked }: &ChoiceMarkProps) -> Html {
    let truth = use_answer(figure.request.clone());
    let status =
        attempt.as_ref().map(|attempt| truth.settled(|truth| judged(truth.text == *attempt)));
    html! { <MarkView {status} on_marked={on_marked.clone()} /> }
}
