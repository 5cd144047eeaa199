//! One student's answer to one question, with the key and the controls that change its mark.

use hackenbid_lessons::{Award, Gradebook, HandIn, Mark, Problem, Question};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::book::Change;
use super::marks::{Cell, SharedMarks, mark_in_words};
use super::points_box::PointsBox;
use super::students::about;
use crate::course::reply::{self, Work};
use crate::course::variants::{being_set, use_copies};
use crate::course::wording::attempt_in_words;
use crate::course::{key, prose};
use crate::widgets::{problem, segmented, single_click};

#[derive(Clone, PartialEq)]
pub struct Place {
    pub receipt: String,
    /// From 0.
    pub question: usize,
}

#[derive(Properties, PartialEq)]
pub struct OpenedProps {
    pub class: SharedMarks,
    pub place: Place,
    pub on_open: Callback<Option<Place>>,
    pub dispatch: Callback<Change>,
}

#[component]
pub fn Opened(OpenedProps { class, place, on_open, dispatch }: &OpenedProps) -> Html {
    let (dialog, index) =
        (use_node_ref(), class.rows.iter().position(|row| row.receipt == place.receipt));
    use_effect_with(
        (dialog.clone(), index.is_some(), on_open.clone()),
        |(dialog, is_there, on_open)| match is_there {
            true => drop(dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())),
            false => on_open.emit(None),
        },
    );
    let names = index.iter().map(|&index| class.rows[index].hand_in.name.clone()).collect();
    let copies = use_copies(&class.book.sheet, names);
    let Some(index) = index else { return Html::default() };
    let (row, question, set) =
        (&class.rows[index], place.question, &class.questions[place.question]);
    let (cell, award) = (&row.cells[question], class.book.award(&row.receipt, &set.id));
    let receipt = row.receipt.clone();
    let on_award = dispatch.reform(move |award: Option<Award>| {
        let receipt = receipt.clone();
        Box::new(move |book: &mut Gradebook| book.set_award(&receipt, question, award)) as Change
    });
    let step = |label: &'static str, to: Option<usize>| {
        let to = Place {
            receipt: to.and_then(|to| class.rows.get(to)).unwrap_or(row).receipt.clone(),
            question,
        };
        html! { <button aria-disabled={(to == *place).to_string()} onclick={on_open.reform(move |_| Some(to.clone()))}>{ label }</button> }
    };
    // Makes one of the student's hand-ins count, or none of them.
    let use_only = |label: &'static str, kept: Option<usize>| {
        let all = [&row.hand_in].into_iter().chain(&row.earlier);
        let receipts: Vec<_> =
            all.take(kept.map_or(usize::MAX, |earlier| earlier + 1)).map(HandIn::receipt).collect();
        let leave_out = dispatch.reform(move |()| {
            let receipts = receipts.clone();
            Box::new(move |book: &mut Gradebook| book.left_out.extend(receipts)) as Change
        });
        html! { <button class="quiet" onclick={single_click(leave_out)}>{ label }</button> }
    };
    let part = (*copies).as_ref().and_then(|copies| copies.first()).map(|parts| &parts[set.at]);
    let work = match part.map(|part| (part.question(), &part.nodes)) {
        Some((Some(question), _)) => work(question, cell),
        Some((_, Err(cause))) => problem(cause),
        _ => being_set(),
    };
    let worth = class.book.worth(&set.id);
    let awards = [
        (None, if matches!(cell.mark, Some(Mark::Unmarked(_))) { "No mark" } else { "As marked" }),
        (Some(Award::Full), "Right"),
        (Some(Award::Nothing), "Wrong"),
    ];

    html! {
        <dialog ref={dialog} class="card opened-answer" aria-label="One answer" onclose={on_open.reform(|_| None)}>
            <form method="dialog" class="toolbar">
                <h2>{ format!("{} · question {}", row.hand_in.heading(), question + 1) }</h2>
                <button>{ "Close" }</button>
            </form>
            <div class="toolbar marking">
                { segmented("Mark", awards, award, &on_award) }
                <div class="labelled">
                    { for [html! { <PointsBox key={row.receipt.clone()} label="Points" value={cell.earned} on_revert={on_award.reform(move |()| award)} on_input={on_award.reform(move |points| Some(Award::Share { points, of: worth }))} /> }] }
                    <span>{ format!("of {worth}") }</span>
                    if cell.earned > Some(worth) { <strong role="status">{ "More than it is worth" }</strong> }
                </div>
                <div class="segmented">{ step("← Previous", index.checked_sub(1)) }{ step("Next student →", Some(index + 1)) }</div>
            </div>
            <>{ for [html! { <div key={format!("{} {question}", row.receipt)} class="question">{ work }</div> }] }</>
            <div class="key hand-in-history">
                <p>{ about(&row.hand_in) }if !row.hand_in.enrolment.name.is_empty() { { format!(", signed “{}”", row.hand_in.name) } }{ ". " }{ use_only("Leave this student out", None) }</p>
                { for row.earlier.iter().enumerate().map(|(number, earlier)| html! { <p>{ format!("Earlier: {}. ", about(earlier)) }{ use_only("Count this one instead", Some(number)) }</p> }) }
            </div>
        </dialog>
    }
}

fn work(question: &Question, cell: &Cell) -> Html {
    let attempt = cell.answer.clone().filter(|answer| !answer.trim().is_empty());
    let is_written = matches!(question.problem, Problem::Written { .. });
    html! {
        <>
            <div class="ask">{ prose::show(&question.ask) }</div>
            <div class="given-work" inert=true>{ reply::view(question, Work { attempt: attempt.clone(), is_deferred: true, ..Work::default() }) }</div>
            if let Some(text) = attempt.as_ref().filter(|_| is_written) {
                <p class="mark written-answer">{ text }</p>
            } else {
                <p class="mark" data-right={(cell.mark == Some(Mark::Right)).to_string()}>
                    <strong>{ mark_in_words(cell.mark.as_ref()) }</strong>
                    { question.task().zip(attempt).map(|(task, attempt)| format!(": {}", attempt_in_words(task, &attempt))) }
                    if let Some(Mark::Unmarked(cause)) = &cell.mark { <br />{ cause } }
                </p>
            }
            if !is_written || !question.reveal.is_empty() {
                <div class="answer-key"><strong>{ "Answer" }</strong>{ key::shown(&question.problem) }{ prose::show(&question.reveal) }</div>
            }
        </>
    }
}
