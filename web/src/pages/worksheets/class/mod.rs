//! The gradebook: a class's hand-ins, marked against the sheet in the link.

mod book;
mod intake;
mod marks;
mod opened;
mod points_box;
mod questions;
mod students;

use std::rc::Rc;

use book::Book;
pub use book::add_one;
use hackenbid_lessons::Gradebook;
use intake::Intake;
use marks::use_class_marks;
pub use marks::{mark_in_words, mark_of};
use opened::{Opened, Place};
use yew::prelude::*;

use super::{SheetProps, counted};
use crate::solver::Status;
use crate::state::address::use_link;
use crate::state::storage::use_storage;
use crate::state::stores::{GRADEBOOKS, WORKSHEETS};
use crate::state::worksheet_link::{self, View};
use crate::widgets::download::{download, file_name};
use crate::widgets::{LinkNotice, problem};

#[component]
pub fn ClassPage(SheetProps { sheet, notice }: &SheetProps) -> Html {
    use_link(sheet.clone(), true, |sheet| worksheet_link::write(View::Class, sheet));
    let state = use_reducer(|| Book::open(sheet));
    let dispatch = use_callback(state.dispatcher(), |change, state| state.dispatch(change));
    use_storage();
    // Any change first takes in what another tab has stored.
    let stored = GRADEBOOKS.find(&state.book.stamp.id).map(|stored| stored.stamp.date);
    use_effect_with(
        (stored > Some(state.book.stamp.date), dispatch.clone()),
        |(is_behind, dispatch)| {
            is_behind.then(|| dispatch.emit(Box::new(|_| ())));
        },
    );
    let (class, opened, refusal) =
        (use_class_marks(state.book.clone()), use_state(|| None::<Place>), use_state(|| None));
    let on_open = use_callback(opened.setter(), |place, opened| opened.set(place));
    let on_download = {
        let (class, title, refusal) = (class.clone(), sheet.heading().to_owned(), refusal.setter());
        move |_| {
            let file =
                Gradebook::csv(&title, class.rows.iter().map(|row| (&row.hand_in, row.total())));
            let file = file.map_err(|_| "The file could not be written.");
            refusal.set(
                file.and_then(|file| {
                    download(&format!("{}.csv", file_name(&title)), "text/csv", &file)
                })
                .err(),
            );
        }
    };
    let later = use_memo((), |()| {
        WORKSHEETS.find(&sheet.stamp.id).filter(|stored| stored.stamp.date > sheet.stamp.date)
    });
    let waiting =
        class.rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_waiting()).count();

    html! {
        <div class="class-page">
            <LinkNotice message={notice.clone()} />
            <header>
                <p class="key">
                    <a href="#/worksheets">{ "Worksheets" }</a>{ format!(" · gradebook of sheet {} · ", sheet.code()) }
                    <a href={worksheet_link::write(View::Edit, sheet)}>{ "Edit the sheet" }</a>
                </p>
                <h2>{ sheet.heading() }</h2>
            </header>
            if let Some(later) = &*later {
                <p class="notice">{ "This browser has a later version of the sheet. " }<a href={worksheet_link::write(View::Class, later)}>{ "Mark against that one" }</a></p>
            }
            if class.questions.is_empty() { { problem("This link’s sheet has no questions. Open the gradebook from the sheet that you set.") } }
            <div id="gradebook" data-state={class.status.state()}>
                <Intake book={Rc::clone(&state.book)} dispatch={dispatch.clone()} />
                if let Some(cause) = state.fault.as_deref().or(*refusal) { { problem(cause) } }
                if !class.rows.is_empty() {
                    <section class="card" aria-label="Students">
                        <div class="toolbar">
                            <h3 role="status">
                                { counted(class.rows.len(), "student") }
                                if class.status == Status::Working { { ". Marking…" } }
                            </h3>
                            <button class="primary" disabled={class.status == Status::Working} onclick={on_download}>{ "Download the marks (CSV)" }</button>
                        </div>
                        if waiting > 0 {
                            <p class="notice">{ format!("Answers that need your mark: {waiting}. They show “?”, and count as 0 until you give one.") }</p>
                        }
                        { students::view(&class, &on_open) }
                    </section>
                }
                { students::left_out(&state.book, &dispatch) }
                if !class.rows.is_empty() { { questions::view(&class, &dispatch) } }
            </div>
            if let Some(place) = (*opened).clone() { <Opened {class} {place} {on_open} {dispatch} /> }
            <p class="key">{ "The gradebook is kept only in this browser. The backup on the Worksheets page includes it." }</p>
        </div>
    }
}
