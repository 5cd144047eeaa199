//! A prediction or an exercise: the question, the attempt, its mark, and then the explanation.

use hackenbid_lessons::{
    Figure, Kind, MarkRequest, Problem, Question, Setup, Task, Verdict, read_value,
};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::attempt::{self, AttemptProps};
use super::figure::printed;
use super::game::GameView;
use super::lab::SubjectView;
use super::prose;
use super::solution::attempt_in_words;
use super::table::{Table, scene};
use crate::solver::{Status, use_answer, use_answer_when};
use crate::widgets::problem;

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub question: Question,
    pub title: String,
    #[prop_or_default]
    pub is_solved: bool,
    #[prop_or_default]
    pub on_solved: Callback<()>,
    /// The attempt to start from. `on_attempt` is called with each later one.
    #[prop_or_default]
    pub attempt: Option<String>,
    #[prop_or_default]
    pub on_attempt: Callback<Option<String>>,
    /// Work that is not an attempt yet, such as unchecked text or half a game, and a callback for changes to it.
    #[prop_or_default]
    pub draft: String,
    #[prop_or_default]
    pub on_draft: Callback<String>,
    /// Whether it is marked only once it is handed in.
    #[prop_or_default]
    pub is_deferred: bool,
}

#[component]
pub fn QuestionCard(props: &QuestionProps) -> Html {
    let &QuestionProps { ref question, ref title, is_deferred, .. } = props;
    let (attempt, is_revealed) = (use_state_eq(|| props.attempt.clone()), use_state_eq(|| false));
    let is_exercise = question.name.is_some();
    let on_attempt = use_callback(
        (attempt.setter(), props.on_attempt.clone()),
        |attempt: Option<String>, (setter, report)| {
            setter.set(attempt.clone());
            report.emit(attempt);
        },
    );
    // A wrong choice cannot be refuted on a board, so its explanation is shown instead.
    let reveals_anyway = !is_exercise || matches!(question.problem, Problem::Choice { .. });
    let on_marked = {
        let (reveal, on_solved) = (is_revealed.setter(), props.on_solved.clone());
        Callback::from(move |is_right| {
            if is_right || reveals_anyway {
                reveal.set(true);
            }
            if is_right && is_exercise {
                on_solved.emit(());
            }
        })
    };
    let attempt = (*attempt).clone();
    let (inputs, mark) = match question.problem.clone() {
        Problem::Task(task) => (
            attempt::view(AttemptProps {
                task: task.clone(),
                attempt: attempt.clone(),
                on_attempt,
                draft: props.draft.clone(),
                on_draft: props.on_draft.clone(),
                is_deferred,
            }),
            match is_deferred {
                true => html! {
                    <div role="status">
                        if let Some(attempt) = attempt {
                            <p class="mark">
                                <strong>{ "Your answer: " }</strong>
                                { attempt_in_words(&task, &attempt) }
                            </p>
                            { unreadable(&task, &attempt).as_deref().map(problem).unwrap_or_default() }
                        }
                    </div>
                },
                false => html! { <TaskMark {task} {attempt} {on_marked} /> },
            },
        ),
        Problem::Choice { figure, options, position } => (
            html! {
                <>
                    if let Some(position) = position {
                        <Table scene={scene(&Setup::new(position), &[])} />
                    }
                    { for figure.subject().map(|subject| html! { <SubjectView {subject} /> }) }
                    { attempt::options(options.iter().map(|option| (option.clone(), printed(option))), &attempt, &on_attempt) }
                </>
            },
            html! { <ChoiceMark {figure} {attempt} {on_marked} /> },
        ),
    };
    let reveal = is_revealed.setter();
    let can_skip =
        !*is_revealed && !question.reveal.is_empty() && (props.is_solved || !is_exercise);

    html! {
        <section class="card question" role="group" aria-label={title.clone()}>
            <header>
                <span>{ title }</span>
                if props.is_solved { <span class="solved">{ "✓ Solved" }</span> }
                if can_skip {
                    <button class="quiet" onclick={move |_| reveal.set(true)}>{ "Show me" }</button>
                }
            </header>
            <div class="ask">{ prose::show(&question.ask) }</div>
            { inputs }
            { mark }
            <div class="reveal" aria-live="polite">
                if *is_revealed { { prose::show(&question.reveal) } }
            </div>
        </section>
    }
}

/// A slip of notation is pointed out at once, as it is no mistake about the game.
fn unreadable(task: &Task, attempt: &str) -> Option<String> {
    let fault = (task.kind == Kind::Value).then(|| read_value(attempt).err())??;
    Some(format!("That cannot be marked as it stands. {fault}"))
}

/// Reports each mark once, and shows it.
#[hook]
fn use_mark(status: Option<Status<Verdict>>, on_marked: &Callback<bool>) -> Html {
    let (verdict, on_marked) = (status.as_ref().and_then(Status::ready), on_marked.clone());
    use_effect_with(verdict.map(|verdict| verdict.is_right), move |is_right| {
        is_right.iter().for_each(|&is_right| on_marked.emit(is_right))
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
            <div role="status">{ said }</div>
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
    use_mark(attempt.as_ref().map(|_| status), on_marked)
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
    let status = attempt.as_ref().map(|attempt| match truth {
        Status::Ready(truth) => Status::Ready(Verdict {
            is_right: truth.text == *attempt,
            reason: String::new(),
            refutation: None,
        }),
        Status::Failed(cause) => Status::Failed(cause),
        _ => Status::Working,
    });
    use_mark(status, on_marked)
}
