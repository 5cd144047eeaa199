//! The page that a hand-in's link opens. The link has no questions, so it can show no key.

use hackenbid_lessons::{HandIn, Worksheet};
use yew::prelude::*;

use super::class;
use crate::state::address::use_link;
use crate::state::stores::{self, GRADEBOOKS, WORKSHEETS};
use crate::state::worksheet_link::{self, View};
use crate::widgets::problem;

pub fn details(hand_in: &HandIn) -> Html {
    let answered = hand_in.answers.iter().filter(|(_, answer)| !answer.trim().is_empty()).count();
    let lines = [
        ("Receipt", hand_in.receipt()),
        ("Name", hand_in.name.clone()),
        ("Student id", hand_in.student.clone()),
        ("Sheet", hand_in.code.clone()),
        ("Answered", format!("{answered} of {}", hand_in.answers.len())),
        ("Last changed", stores::moment(hand_in.date).unwrap_or_default()),
    ];
    let line =
        |(term, text): (&'static str, String)| html! { <><dt>{ term }</dt><dd>{ text }</dd></> };
    html! { <dl class="details">{ for lines.into_iter().filter(|line| !line.1.is_empty()).map(line) }</dl> }
}

/// The teacher's own copy of the sheet, if this is her browser.
fn own_sheet(hand_in: &HandIn) -> Option<Worksheet> {
    let marked = GRADEBOOKS.read().into_iter().flatten().map(|book| book.sheet);
    let sheets: Vec<_> = WORKSHEETS.read().into_iter().flatten().chain(marked).collect();
    let same =
        sheets.iter().find(|sheet| !hand_in.sheet.is_empty() && sheet.stamp.id == hand_in.sheet);
    same.or_else(|| sheets.iter().find(|sheet| sheet.code() == hand_in.code)).cloned()
}

#[derive(Properties, PartialEq)]
pub struct ReceiptProps {
    pub hand_in: HandIn,
    pub notice: Option<String>,
}

#[component]
pub fn ReceiptPage(ReceiptProps { hand_in, notice }: &ReceiptProps) -> Html {
    // Writing a damaged hand-in again would give it a receipt that matches.
    let opened = use_memo((), |()| crate::state::address::showing(None));
    use_link(opened, true, |opened| String::clone(opened));
    let (sheet, fault) = (use_memo((), |()| own_sheet(hand_in)), use_state(|| None));
    let add = |sheet: &Worksheet| {
        let (sheet, hand_in, fault) = (sheet.clone(), hand_in.clone(), fault.setter());
        move |_| match class::add_one(&sheet, &hand_in) {
            Ok(()) => drop(
                gloo::utils::window()
                    .location()
                    .set_hash(&worksheet_link::write(View::Class, &sheet)),
            ),
            Err(cause) => fault.set(Some(cause)),
        }
    };
    html! {
        <article class="lesson">
            <header>
                <p class="key">{ "A hand-in" }</p>
                <h2>{ if hand_in.title.is_empty() { "Untitled worksheet" } else { &hand_in.title } }</h2>
            </header>
            <section class="card hand-in" aria-label="Receipt">
                if let Some(notice) = notice {
                    { problem(&format!("{notice} It cannot be marked, so it must be handed in again.")) }
                    <p>{ hand_in.heading() }</p>
                } else {
                    { details(hand_in) }
                    if let Some(sheet) = &*sheet {
                        <div class="toolbar"><button class="primary" onclick={add(sheet)}>{ "Mark it in the gradebook" }</button></div>
                    }
                    <p class="key">{ "Students: your answers are in this page’s link. Send it to your teacher, and keep the receipt’s number." }</p>
                    <p class="key">{ "Teachers: open the sheet that you set, choose “Open the gradebook”, and paste the link there with the others." }</p>
                }
                if let Some(cause) = &*fault { { problem(cause) } }
            </section>
        </article>
    }
}
