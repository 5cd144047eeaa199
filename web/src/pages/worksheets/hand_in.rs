//! The end of a student's sheet, where the answers become a link or a file.

use hackenbid_core::Position;
use hackenbid_lessons::{HandIn, Item, ItemKind, Kind, Worksheet, read_value, student_key};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::answers::Input;
use super::receipt;
use crate::state::{address, worksheet_link};
use crate::widgets::download::{download, file_name};
use crate::widgets::{box_text, copy, focus_within, problem, too_long_for_mail};

pub fn name_box(name: &str, readonly: bool, enter: &Callback<Input>) -> Html {
    let oninput = enter.reform(|event| Input::Name(box_text(event)));
    html! {
        <label class="labelled-box">
            <span>{ "Your name" }</span>
            <input type="text" name="name" autocomplete="name" value={name.to_owned()} {readonly} {oninput} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    pub sheet: Worksheet,
    pub date: u64,
    pub enter: Callback<Input>,
}

#[derive(Clone)]
enum Outcome {
    LacksName,
    /// What was handed in, and what the student must do next.
    Made(Box<HandIn>, &'static str),
    Failed(&'static str),
}

/// Such as "Questions 2, 5 and 7 are not answered."
fn unanswered(hand_in: &HandIn) -> Option<String> {
    let blanks =
        hand_in.answers.iter().zip(1..).filter(|((_, answer), _)| answer.trim().is_empty());
    let mut numbers: Vec<_> = blanks.map(|(_, number): (_, u32)| number.to_string()).collect();
    let last = numbers.pop()?;
    Some(match numbers.is_empty() {
        true => format!("Question {last} is not answered."),
        false => format!("Questions {} and {last} are not answered.", numbers.join(", ")),
    })
}

/// The first question whose answer is not in the notation.
fn unreadable(sheet: &Worksheet) -> Option<String> {
    let is_faulty = |item: &Item| match (item.kind(), item.answer()) {
        (Some(ItemKind::Question(Kind::Value)), Some(answer)) => read_value(answer).is_err(),
        (Some(ItemKind::Question(Kind::Build)), Some(answer)) => {
            answer.parse::<Position>().is_err()
        }
        _ => false,
    };
    let number = 1 + sheet.items.iter().filter(|item| item.is_question()).position(is_faulty)?;
    Some(format!("Your answer to question {number} cannot be marked as it stands."))
}

#[component]
pub fn HandInCard(HandInProps { sheet, date, enter }: &HandInProps) -> Html {
    let (outcome, card) = (use_state(|| None::<Outcome>), use_node_ref());
    let hand_in = HandIn { date: *date, ..HandIn::of(sheet) };
    let has_name = !student_key(&sheet.name).is_empty();
    let on_hand_in = |is_file: bool| {
        let (hand_in, outcome, card) = (hand_in.clone(), outcome.setter(), card.clone());
        move |_| {
            let (hand_in, outcome) = (hand_in.clone(), outcome.clone());
            if !has_name {
                card.cast().and_then(|card| focus_within(&card, "input"));
                return outcome.set(Some(Outcome::LacksName));
            }
            spawn_local(async move { outcome.set(Some(deliver(hand_in, is_file).await)) });
        }
    };
    let answered = hand_in.answers.iter().filter(|(_, answer)| !answer.trim().is_empty()).count();
    let on_id = enter.reform(|event| Input::StudentId(box_text(event)));
    let result = match &*outcome {
        Some(Outcome::LacksName) if !has_name => {
            problem("Type your name first, so that your teacher knows whose work this is.")
        }
        Some(Outcome::Made(made, _)) if **made != hand_in => problem(
            "You have made changes since your receipt. Hand it in again, or they will not count.",
        ),
        Some(Outcome::Made(made, next)) => {
            let link = link(made);
            let onfocus =
                |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
            html! {
                <div class="receipt">
                    <p><strong>{ *next }</strong></p>
                    { receipt::details(made) }
                    <input type="text" readonly=true aria-label="The link to hand in" value={link.clone()} {onfocus} />
                    if let Some(warning) = too_long_for_mail(&link) { <p class="notice">{ warning }{ " Send the file instead." }</p> }
                </div>
            }
        }
        Some(Outcome::Failed(cause)) => problem(cause),
        _ => Html::default(),
    };

    html! {
        <section ref={card.clone()} class="card hand-in" aria-label="Hand it in">
            <h2>{ "Hand it in" }</h2>
            <div role="status">
                <p>{ format!("{answered} of {} questions answered.", hand_in.answers.len()) }</p>
                { for [unanswered(&hand_in), unreadable(sheet)].into_iter().flatten().map(|warning| html! { <p class="notice">{ warning }</p> }) }
            </div>
            <div class="toolbar">
                if !sheet.varies() { { name_box(&sheet.name, false, enter) } }
                <label class="labelled-box">
                    <span>{ "Student id, if you have one" }</span>
                    <input type="text" autocomplete="off" value={sheet.student.clone()} oninput={on_id} />
                </label>
            </div>
            <div class="toolbar">
                <button class="primary" onclick={on_hand_in(false)}>{ "Copy the link to hand in" }</button>
                <button onclick={on_hand_in(true)}>{ "Save a file to hand in" }</button>
            </div>
            <div aria-live="polite">{ result }</div>
            <p class="key">
                { "Nothing leaves this page until you send the link or the file to your teacher. Your answers are kept in this browser, but Safari erases them after a week without a visit. To be safe, bookmark the page: its address holds them too." }
            </p>
        </section>
    }
}

fn link(hand_in: &HandIn) -> String {
    address::whole(&worksheet_link::write_hand_in(hand_in))
}

async fn deliver(hand_in: HandIn, is_file: bool) -> Outcome {
    let next = if is_file {
        let name = file_name(&format!("{} {}", hand_in.title, hand_in.name)) + ".txt";
        let text = format!(
            "{}\n{}\nReceipt {}\n\n{}\n",
            hand_in.title,
            hand_in.name,
            hand_in.receipt(),
            link(&hand_in)
        );
        download(&name, "text/plain", text.as_bytes())
            .map(|()| "The file is saved. Now send it to your teacher.")
    } else if copy(&link(&hand_in)).await {
        Ok("The link is copied. Now send it to your teacher.")
    } else {
        Ok("Copy the link below, and send it to your teacher.")
    };
    next.map_or_else(Outcome::Failed, |next| Outcome::Made(hand_in.into(), next))
}
