//! A prediction or an exercise: the question, the attempt, its mark, a hint, and the answer.

use hackenbid_core::Player;
use hackenbid_lessons::{Content, Element, Kind, Problem, Question, Task};
use yew::prelude::*;

use super::reply::{self, Work};
use super::{key, marking, prose};
use crate::state::address::fields;
use crate::widgets::single_click;

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub question: Question,
    pub title: String,
    #[prop_or_default]
    pub is_solved: bool,
    /// Called with each mark of an exercise. Asking for the answer counts as a wrong one.
    #[prop_or_default]
    pub on_result: Callback<bool>,
    /// The work to start from.
    #[prop_or_default]
    pub work: Work,
    /// Whether it has "Show me".
    #[prop_or(true)]
    pub offers_answer: bool,
}

#[component]
pub fn QuestionCard(props: &QuestionProps) -> Html {
    let QuestionProps { question, title, work, .. } = props;
    let attempt = use_state_eq(|| work.attempt.clone());
    let (is_hinted, is_shown, is_explained) =
        (use_state_eq(|| false), use_state_eq(|| false), use_state_eq(|| false));
    let is_exercise = question.name.is_some();
    let on_attempt = use_callback(
        (attempt.setter(), work.on_attempt.clone()),
        |attempt: Option<String>, (setter, report)| {
            setter.set(attempt.clone());
            report.emit(attempt);
        },
    );
    let (hint, show, explain) = (is_hinted.setter(), is_shown.setter(), is_explained.setter());
    let on_result = if is_exercise { props.on_result.clone() } else { Callback::noop() };
    let on_show = on_result.reform(move |_| {
        show.set(true);
        false
    });
    let on_marked = on_result.reform(move |is_right| {
        if is_right || !is_exercise {
            explain.set(true);
        }
        is_right
    });
    let (attempt, is_open) = ((*attempt).clone(), *is_shown || *is_explained);
    let has_hint = !question.hint.is_empty() && !*is_hinted && !is_open;
    let has_answer =
        !matches!(question.problem, Problem::Written { .. }) || !question.reveal.is_empty();
    let can_show = props.offers_answer && has_answer && !is_open;

    html! {
        <section class="card question" role="group" aria-label={title.clone()} data-position={question.position().map(str::to_owned)}>
            <header>
                <span>{ title }</span>
                if props.is_solved { <span class="solved">{ "✓ Solved" }</span> }
            </header>
            <div class="ask">{ prose::show(&question.ask) }</div>
            { reply::view(question, Work { attempt: attempt.clone(), on_attempt, ..work.clone() }) }
            if work.is_deferred {
                { marking::echo(&question.problem, attempt) }
            } else {
                { marking::mark(&question.problem, attempt, on_marked) }
            }
            <div class="hint" aria-live="polite">
                if *is_hinted { <strong>{ "Hint" }</strong>{ prose::show(&question.hint) } }
            </div>
            if has_hint || can_show {
                <div class="toolbar helps">
                    if has_hint { <button class="quiet" onclick={single_click(Callback::from(move |()| hint.set(true)))}>{ "Hint" }</button> }
                    if can_show { <button class="quiet" onclick={single_click(on_show)}>{ "Show me" }</button> }
                </div>
            }
            <div class="reveal" aria-live="polite">
                if *is_shown { { key::shown(&question.problem) } }
                if is_open { { prose::show(&question.reveal) } }
            </div>
        </section>
    }
}

/// A practice problem, whose explanation is a link to the explorer's.
pub fn practice_question(task: &Task) -> Question {
    let paragraph = |node| vec![Content::Element(Element::Paragraph, vec![node])];
    let (position, view) = match task.kind {
        Kind::Build => (&task.example, "value"),
        Kind::Bid => (&task.setup.position, "bids"),
        Kind::Strip => (&task.setup.position, "why"),
        Kind::Value => (&task.setup.position, "value"),
        Kind::Winner | Kind::Move | Kind::Beat => (&task.setup.position, "none"),
    };
    let mut link = vec![("p", position.clone()), ("view", view.to_owned())];
    if let Some(held) = task.setup.held {
        let marker = held.marker().pick("left", "right").to_owned();
        link.extend([
            ("tb", held.total().to_string()),
            ("lb", held.chips(Player::Left).to_string()),
            ("m", marker),
        ]);
    }
    let text = vec![Content::Text("See why in the explorer".to_owned())];
    Question {
        hint: paragraph(Content::Text(task.hint().to_owned())),
        reveal: paragraph(Content::Link { to: fields::write("/explore", &link), text }),
        ..Question::new(vec![Content::Text(task.wording())], Problem::Task(task.clone()))
    }
}
