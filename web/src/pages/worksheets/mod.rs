//! Worksheets (docs/worksheets.md): written, printed, answered and marked, with all of it in the link.

mod answer;
mod answers;
mod class;
mod draft;
mod editor;
mod hand_in;
mod hand_out;
mod item;
mod marks;
mod paper;
mod preview;
mod print;
mod receipt;
mod saved;
mod settings;

use hackenbid_lessons::Worksheet;
use yew::prelude::*;

use crate::state::address::fields;
use crate::state::worksheet_link::{self, View};

/// What each view is given.
#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub sheet: Worksheet,
    /// What was wrong with the link, if anything.
    pub notice: Option<String>,
}

pub fn page(fragment: AttrValue) -> Html {
    let view = match worksheet_link::read(&fragment) {
        None => match worksheet_link::read_hand_in(&fragment) {
            Some((hand_in, notice)) => html! { <receipt::ReceiptPage {hand_in} {notice} /> },
            None => {
                html! { <saved::SavedPage is_lost={fields::split(&fragment).0 != worksheet_link::ROOT} /> }
            }
        },
        Some((View::Edit, sheet, notice)) => {
            html! { <editor::Editor {sheet} {notice} /> }
        }
        Some((View::Answer, sheet, notice)) => html! { <answer::AnswerPage {sheet} {notice} /> },
        Some((View::Marks, sheet, notice)) => html! { <marks::MarksPage {sheet} {notice} /> },
        Some((View::Class, sheet, notice)) => html! { <class::ClassPage {sheet} {notice} /> },
        Some((view, sheet, notice)) => {
            let copies = worksheet_link::read_copies(&fragment);
            html! { <print::PrintPage {sheet} {notice} {copies} has_key={view == View::Key} /> }
        }
    };
    html! {
        <div class="course worksheets">
            { view }
        </div>
    }
}

fn question_title(number: usize) -> String {
    format!("Question {number}")
}

/// Such as "1 student" or "40 students".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
