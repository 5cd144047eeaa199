//! The student's page. The answers go into its link, and are kept in the browser as they are typed.

use hackenbid_lessons::{Item, ParsedItem, Stamp, Worksheet, student_key};
use yew::prelude::*;

use super::answers::{Answers, Input};
use super::hand_in::{HandInCard, name_box};
use super::{SheetProps, question_title};
use crate::course::prose;
use crate::course::question::QuestionCard;
use crate::course::reply::Work;
use crate::course::variants::{being_set, use_copies};
use crate::state::address::use_link;
use crate::state::storage::use_storage;
use crate::state::worksheet_link::{self, View};
use crate::widgets::{LinkNotice, notice, problem};

/// Sends the input if the user agrees to the question.
fn confirmed(
    question: &'static str,
    enter: &Callback<Input>,
    input: fn() -> Input,
) -> Callback<()> {
    let enter = enter.clone();
    Callback::from(move |()| {
        if gloo::utils::window().confirm_with_message(question) == Ok(true) {
            enter.emit(input());
        }
    })
}

#[component]
pub fn AnswerPage(props: &SheetProps) -> Html {
    let answers = use_reducer(|| Answers::open(&props.sheet));
    let enter = use_callback(answers.dispatcher(), |input, answers| answers.dispatch(input));
    use_storage();
    use_effect_with(
        (answers.later().map(|later| later.stamp.date), enter.clone()),
        |(later, enter)| later.iter().for_each(|_| enter.emit(Input::CatchUp)),
    );
    let sheet = &answers.sheet;
    use_link(sheet.clone(), *sheet == props.sheet, |sheet| {
        worksheet_link::write(View::Answer, sheet)
    });
    let student = sheet.varies().then(|| student_key(&sheet.name));
    let lacks_name = student.as_ref().is_some_and(String::is_empty);
    let names = if lacks_name { Vec::new() } else { vec![student.clone().unwrap_or_default()] };
    let copies = use_copies(&props.sheet, names);
    let parts = (*copies).as_ref().and_then(|copies| copies.first());
    // Made once for each set of questions, so that answering one does not draw all the others again.
    let body = use_memo((student.clone(), answers.restarts, copies.clone()), |set| {
        let part = |(at, (item, part))| part_view(sheet, at, item, part, &enter);
        let items = parts.map(|parts| sheet.items.iter().zip(parts).enumerate().map(part));
        items.map(|items| html! { <key={format!("{:?} {}", set.0, set.1)}>{ for items }</> })
    });
    let on_erase = confirmed(
        "Erase the name and all the answers on this sheet, and start afresh?",
        &enter,
        || Input::Erase,
    );
    let on_rename = confirmed(
        "Another name gets other questions. Erase your answers to the ones that differ?",
        &enter,
        || Input::Name(String::new()),
    );
    let own_copy = Worksheet { stamp: Stamp::default(), ..props.sheet.for_students() };

    html! {
        <article class="lesson">
            <LinkNotice message={props.notice.clone()} />
            if answers.is_restored {
                { notice("Your earlier answers were kept in this browser, and are filled in.", "Start afresh", on_erase.clone()) }
            }
            <header>
                <p class="key">{ if sheet.is_lesson { "A lesson".into() } else { format!("Sheet {}", sheet.code()) } }</p>
                <h2>{ sheet.heading() }</h2>
            </header>
            if student.is_some() {
                <section class="card hand-in" aria-label="Who you are">
                    <div class="toolbar">
                        { name_box(&sheet.name, answers.is_name_fixed(), &enter) }
                        if answers.is_name_fixed() {
                            <button class="quiet" onclick={on_rename.reform(|_| ())}>{ "Change it" }</button>
                            <button class="quiet" onclick={on_erase.reform(|_| ())}>{ "Start as someone else" }</button>
                        }
                    </div>
                    <p class="key">{ "Your name picks your questions, so type all of it first. Use your student id instead if your teacher asked for that." }</p>
                </section>
            }
            <>{ for (*body).clone() }</>
            if body.is_none() && !lacks_name { { being_set() } }
            if sheet.is_lesson {
                <footer>
                    <a href="#/lessons">{ "Hackenbid’s own lessons" }</a>
                    <a href={worksheet_link::write(View::Edit, &own_copy)}>{ "Edit a copy of this one" }</a>
                </footer>
            } else if !lacks_name && sheet.items.iter().any(Item::is_question) {
                <HandInCard sheet={sheet.clone()} date={answers.date} enter={enter.clone()} />
            }
            if let Some(fault) = &answers.fault { { problem(fault) } }
        </article>
    }
}

fn part_view(
    sheet: &Worksheet,
    at: usize,
    item: &Item,
    part: &ParsedItem,
    enter: &Callback<Input>,
) -> Html {
    let (question, number) =
        match (part.question().zip(part.number), &part.nodes) {
            (Some((question, number)), _) => (question.clone(), number),
            (_, Ok(nodes)) => return prose::show(nodes),
            (_, Err(cause)) => {
                return problem(&part.number.map_or(cause.clone(), |number| {
                    format!("{}: {cause}", question_title(number))
                }));
            }
        };
    let work = Work {
        attempt: item.answer().map(str::to_owned),
        on_attempt: enter.reform(move |attempt: Option<String>| {
            Input::Answer(at, "answer", attempt.unwrap_or_default())
        }),
        draft: item.get("draft").to_owned(),
        on_draft: enter.reform(move |draft| Input::Answer(at, "draft", draft)),
        is_deferred: !sheet.shows_marks(),
    };
    let title = if sheet.is_lesson { format!("Exercise {number}") } else { question_title(number) };
    html! { <QuestionCard {question} {title} {work} offers_answer={sheet.is_lesson} /> }
}
