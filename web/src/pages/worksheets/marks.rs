//! One student's work, from a link that holds the sheet with the answers in it. It is marked afresh.

use hackenbid_lessons::{GradeRequest, Mark, SetQuestion};
use yew::prelude::*;

use super::{SheetProps, class, paper};
use crate::course::variants::{being_set, use_copies};
use crate::course::wording::answer_in_words;
use crate::solver::use_answers;
use crate::state::address::use_link;
use crate::state::worksheet_link::{self, View};
use crate::widgets::problem;

#[component]
pub fn MarksPage(SheetProps { sheet, notice }: &SheetProps) -> Html {
    use_link(sheet.clone(), true, |sheet| worksheet_link::write(View::Marks, sheet));
    let (has_key, questions) = (use_state(|| false), use_memo((), |()| sheet.questions()));
    let answer = |question: &SetQuestion| sheet.items[question.at].get("answer");
    let request = |question: &SetQuestion| {
        GradeRequest::new(&sheet.items[question.at], &question.id, &sheet.name, answer(question))
    };
    let requests = use_memo((), |()| questions.iter().map(request).collect::<Vec<_>>());
    let graded = use_answers(requests);
    let copies = use_copies(sheet, vec![sheet.name.clone()]);
    let rows: Vec<_> = (questions.iter().zip(graded.0.iter()))
        .map(|(question, status)| {
            let set = status.ready().filter(|_| !answer(question).is_empty());
            let words = set.map_or(answer(question).to_owned(), |set| {
                answer_in_words(&set.item, answer(question))
            });
            (words, class::mark_of(status))
        })
        .collect();
    let count =
        |wanted: fn(&Option<Mark>) -> bool| rows.iter().filter(|row| wanted(&row.1)).count();
    let score =
        match (count(Option::is_none), count(|mark| matches!(mark, Some(Mark::Unmarked(_))))) {
            (1.., _) => "Marking…".to_owned(),
            (_, unmarked) => format!(
                "{} of {} right{}",
                count(|mark| *mark == Some(Mark::Right)),
                rows.len(),
                if unmarked > 0 { format!(", and {unmarked} not marked") } else { String::new() }
            ),
        };
    let name = Some(sheet.name.trim()).filter(|name| !name.is_empty()).unwrap_or("No name given");
    let response = |number: usize| {
        let (words, mark) = &rows[number - 1];
        html! {
            <p class="mark" data-right={(*mark == Some(Mark::Right)).to_string()}>
                <strong>{ class::mark_in_words(mark.as_ref()) }</strong>
                if !words.is_empty() { { format!(": {words}") } }
                if let Some(Mark::Unmarked(cause)) = mark { <br />{ cause } }
            </p>
        }
    };
    let row = |((given, mark), number): (&(String, Option<Mark>), usize)| {
        html! { <tr><th scope="row">{number}</th><td>{given}</td><td>{ class::mark_in_words(mark.as_ref()) }</td></tr> }
    };
    let (is_shown, show) = (*has_key, has_key.setter());

    html! {
        <>
            <div class="toolbar print-bar">
                <span class="aside">{ "Check that the sheet’s code is that of the one you set." }</span>
                <button onclick={move |_| show.set(!is_shown)}>{ if is_shown { "Hide the key" } else { "Show the key" } }</button>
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
                    { for rows.iter().zip(1..).map(row) }
                </table>
                if let Some(copies) = &*copies { { paper::body(&copies[0], is_shown, |number, _| response(number)) } } else { { being_set() } }
            </article>
        </>
    }
}
