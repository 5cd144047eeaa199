//! Where hand-ins are pasted or dropped, and what could not be taken in.

use std::rc::Rc;

use hackenbid_lessons::Gradebook;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::book::Change;
use crate::pages::worksheets::counted;
use crate::state::hand_ins::{Found, MOST_MEGABYTES, find};
use crate::widgets::{FilePicker, box_text, files, read_text};

const MOST_FAULTS_SHOWN: usize = 200;

#[derive(Properties, PartialEq)]
pub struct IntakeProps {
    pub book: Rc<Gradebook>,
    pub dispatch: Callback<Change>,
}

async fn read_files(files: Vec<File>, book: &Gradebook) -> Found {
    let mut all = Found::default();
    for file in files {
        let name = format!("“{}”", file.name());
        match read_text(&file, MOST_MEGABYTES).await {
            Ok(_) if name.ends_with(".zip”") => all.faults.push(format!(
                "{name} is an archive. Unpack it, and drop the files that are in it."
            )),
            Ok(text) => {
                let Found { hand_ins, faults } = find(&text, &name, &book.sheet);
                all.hand_ins.extend(hand_ins);
                all.faults.extend(faults);
            }
            Err(cause) => all.faults.push(format!("{name} was not read, since {cause}.")),
        }
    }
    all
}

#[component]
pub fn Intake(IntakeProps { book, dispatch }: &IntakeProps) -> Html {
    // The faults of the text are kept only once the box is left, since it may be half typed.
    let (text, typed, report) =
        (use_state(String::new), use_state(Vec::<String>::new), use_state(String::new));
    let take = {
        let (book, dispatch, report) = (book.clone(), dispatch.clone(), report.setter());
        move |Found { hand_ins, faults }: Found| {
            let known: std::collections::BTreeSet<_> =
                book.hand_ins.iter().map(|known| known.receipt()).collect();
            let old = hand_ins.iter().filter(|found| known.contains(&found.receipt())).count();
            let already = if old > 0 {
                format!(", of which the gradebook already had {old}")
            } else {
                String::new()
            };
            let left_out = match hand_ins
                .iter()
                .filter(|found| book.left_out.contains(&found.receipt()))
                .count()
            {
                0 => String::new(),
                count => format!(" You have left {count} out: see “Put it back”, below."),
            };
            report.set(format!("Found {}{already}.{left_out}", counted(hand_ins.len(), "hand-in")));
            dispatch.emit(Box::new(move |book| {
                book.add(&hand_ins);
                faults.into_iter().for_each(|fault| book.note(fault));
            }));
        }
    };
    let oninput = {
        let (book, take, text, typed) = (book.clone(), take.clone(), text.setter(), typed.setter());
        move |event| {
            let now = box_text(event);
            let mut found = if now.trim().is_empty() {
                Found::default()
            } else {
                find(&now, "The pasted text", &book.sheet)
            };
            typed.set(std::mem::take(&mut found.faults));
            take(found);
            text.set(now);
        }
    };
    let onblur = {
        let faults = (*typed).clone();
        dispatch.reform(move |_| {
            let faults = faults.clone();
            Box::new(move |book: &mut Gradebook| {
                faults.into_iter().for_each(|fault| book.note(fault))
            }) as Change
        })
    };
    let on_files = {
        let book = book.clone();
        Callback::from(move |files: Vec<File>| {
            let (book, take) = (book.clone(), take.clone());
            spawn_local(async move { take(read_files(files, &book).await) });
        })
    };
    let has_files = |event: &DragEvent| {
        event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    let ondragover = move |event: DragEvent| _ = has_files(&event).then(|| event.prevent_default());
    let ondrop = on_files.filter_reform(move |event: DragEvent| {
        has_files(&event).then(|| event.prevent_default())?;
        Some(files(event.data_transfer()?.files()))
    });
    let on_dismiss = {
        let (dispatch, typed) = (dispatch.clone(), typed.setter());
        move |_| {
            typed.set(Vec::new());
            dispatch.emit(Box::new(|book| book.faults.clear()));
        }
    };
    let faults: Vec<_> = book
        .faults
        .iter()
        .chain(typed.iter().filter(|fault| !book.faults.contains(fault)))
        .collect();

    html! {
        <section class="card intake" aria-label="Add work" {ondragover} ondrop={move |event| _ = ondrop.emit(event)}>
            <label class="field">
                <span>{ "Hand-ins" }</span>
                <textarea
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    autocorrect="off"
                    placeholder="Paste any text with the students’ links in it, such as a whole mail thread."
                    value={(*text).clone()}
                    {oninput}
                    {onblur}
                />
            </label>
            <div class="toolbar">
                <FilePicker label="Choose files" multiple=true {on_files} />
                <span class="key">{ "or drop them here: the students’ own files, or a CSV from your course system." }</span>
                <strong role="status">{ &*report }</strong>
            </div>
            if !faults.is_empty() {
                <div class="notice faults">
                    <div role="alert"><ul>
                        { for faults.iter().take(MOST_FAULTS_SHOWN).map(|fault| html! { <li>{ *fault }</li> }) }
                        if faults.len() > MOST_FAULTS_SHOWN { <li>{ format!("There are {} more.", faults.len() - MOST_FAULTS_SHOWN) }</li> }
                    </ul></div>
                    <button onclick={on_dismiss}>{ "Dismiss" }</button>
                </div>
            }
        </section>
    }
}
