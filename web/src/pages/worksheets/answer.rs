//! The student's page. The answers go into its link, and are kept in the browser as they are typed.

use std::rc::Rc;

use hackenbid_lessons::{ANSWER_KEYS, Item, ParsedItem, Worksheet};
use yew::prelude::*;

use super::{SheetProps, question_title};
use crate::course::prose;
use crate::course::question::QuestionCard;
use crate::state::address::{self, use_link};
use crate::state::stores::{self, ANSWERS};
use crate::state::worksheet_link::{self, View};
use crate::widgets::{CopyButton, LinkNotice, box_text, notice, problem};

#[derive(Clone, PartialEq)]
struct Answers {
    sheet: Worksheet,
    /// Why the last change could not be stored.
    fault: Option<String>,
}

enum Input {
    Name(String),
    /// An item's index, one of `ANSWER_KEYS`, and its text.
    Answer(usize, &'static str, String),
}

impl Reducible for Answers {
    type Action = Input;

    fn reduce(mut self: Rc<Self>, input: Input) -> Rc<Self> {
        let Self { sheet, fault } = Rc::make_mut(&mut self);
        let before = sheet.clone();
        match input {
            Input::Name(name) => sheet.name = name,
            Input::Answer(at, key, text) => sheet.items[at].set(key, &text),
        }
        if *sheet != before {
            *fault = store(&before, sheet)
                .err()
                .map(|cause| cause + " Bookmark this page to keep your answers.");
        }
        self
    }
}

/// The id of the stored answers to a sheet. A sheet from a link with no id is known by its code.
fn stored_id(sheet: &Worksheet) -> String {
    if sheet.stamp.id.is_empty() { sheet.code() } else { sheet.stamp.id.clone() }
}

/// The sheet with the answers that this browser has kept, unless the link holds someone else's.
fn with_stored_answers(mut sheet: Worksheet) -> Worksheet {
    let stored = ANSWERS.find(&stored_id(&sheet));
    if let Some(stored) = stored.filter(|stored| sheet.name.is_empty() || sheet.name == stored.name)
    {
        sheet.fill_answers(&stored);
    }
    sheet
}

/// Stores what has changed from `before`. Any other answer may have been changed in another tab, so the stored one stays.
fn store(before: &Worksheet, after: &Worksheet) -> Result<(), String> {
    let mut merged = after.clone();
    merged.stamp.id = stored_id(after);
    if let Some(stored) = ANSWERS.find(&merged.stamp.id) {
        let mut kept = after.for_students();
        kept.fill_answers(&stored);
        for ((item, before), kept) in merged.items.iter_mut().zip(&before.items).zip(kept.items) {
            if item == before && ANSWER_KEYS.iter().any(|key| !kept.get(key).is_empty()) {
                ANSWER_KEYS.iter().for_each(|key| item.set(key, kept.get(key)));
            }
        }
        merged.stamp.date = stored.stamp.date;
    }
    stores::touch(&mut merged.stamp);
    ANSWERS.put([merged])
}

#[component]
pub fn AnswerPage(props: &SheetProps) -> Html {
    let (restored, is_cleared) =
        (use_memo((), |()| with_stored_answers(props.sheet.clone())), use_state(|| false));
    let on_clear = {
        let (is_cleared, sheet) = (is_cleared.setter(), restored.clone());
        Callback::from(move |()| {
            if gloo::utils::window()
                .confirm_with_message("Erase your answers to this sheet, and start afresh?")
                == Ok(true)
            {
                ANSWERS.find(&stored_id(&sheet)).map(|stored| ANSWERS.remove(stored));
                is_cleared.set(true);
            }
        })
    };
    let opened = if *is_cleared { props.sheet.for_students() } else { (*restored).clone() };
    let form = html! { <AnswerForm key={is_cleared.to_string()} is_as_linked={opened == props.sheet} {opened} /> };
    html! {
        <article class="lesson">
            <LinkNotice message={props.notice.clone()} />
            if *restored != props.sheet && !*is_cleared {
                { notice("Your earlier answers were kept in this browser, and are filled in.", "Start afresh", on_clear) }
            }
            <>{ for [form] }</>
        </article>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    opened: Worksheet,
    is_as_linked: bool,
}

#[component]
fn AnswerForm(props: &FormProps) -> Html {
    let answers = use_reducer(|| Answers { sheet: props.opened.clone(), fault: None });
    let Answers { sheet, fault } = &*answers;
    use_link(sheet.clone(), props.is_as_linked && *sheet == props.opened, |sheet| {
        worksheet_link::write(View::Answer, sheet)
    });
    let enter = use_callback(answers.dispatcher(), |entry, answers| answers.dispatch(entry));
    // Made once, so that answering one question does not draw all the others again.
    let body = use_memo((), |()| {
        let part = |(at, (item, part)): (usize, (&Item, ParsedItem))| match (
            part.question(),
            &part.nodes,
        ) {
            (Some((question, _)), _) => html! {
                <QuestionCard
                    question={question.clone()}
                    title={question_title(part.number.unwrap_or(0))}
                    attempt={item.answer().map(str::to_owned)}
                    on_attempt={enter.reform(move |attempt: Option<String>| Input::Answer(at, "answer", attempt.unwrap_or_default()))}
                draft={item.get("draft").to_owned()}
                on_draft={enter.reform(move |draft| Input::Answer(at, "draft", draft))}
                    is_deferred={!sheet.marks_at_once}
                />
            },
            (_, Ok(nodes)) => prose::show(nodes),
            (_, Err(cause)) => problem(cause),
        };
        let parts = sheet.parts();
        let questions = parts.iter().filter(|part| part.question().is_some()).count();
        (sheet.items.iter().zip(parts).enumerate().map(part).collect::<Html>(), questions)
    });
    let (body, questions) = (*body).clone();
    let answered = sheet.items.iter().filter(|item| item.answer().is_some()).count();
    let oninput = enter.reform(|event: InputEvent| Input::Name(box_text(event)));

    html! {
        <>
            <header>
                <p class="key">{ format!("Sheet {}", sheet.code()) }</p>
                <h2>{ sheet.heading() }</h2>
            </header>
            { body }
            if questions > 0 {
                <section class="card hand-in" aria-label="Hand it in">
                    <h2>{ "Hand it in" }</h2>
                    <p role="status">
                        { format!("{answered} of {questions} questions answered.") }
                    </p>
                    <div class="replies">
                        <input
                            type="text"
                            aria-label="Your name"
                            placeholder="Your name"
                            value={sheet.name.clone()}
                            {oninput}
                        />
                        <CopyButton
                            label="Copy the link to hand in"
                            text={address::whole(&worksheet_link::write(View::Marks, sheet))}
                            is_primary=true
                        />
                    </div>
                    <p class="key">
                        { "Send that link to your teacher. Nothing leaves this page until you do. Your answers are kept in this browser, but Safari erases them after a week without a visit. To be safe, bookmark the page: its address holds them too." }
                    </p>
                    { fault.as_deref().map(problem).unwrap_or_default() }
                </section>
            }
        </>
    }
}
