//! The teacher's page: the worksheet's items, and the ways to hand it out.

use hackenbid_lessons::limits::ITEMS;
use hackenbid_lessons::{
    Item, ItemKind, ParsedItem, Solution, SolutionRequest, Stamp, Task, Worksheet,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::draft::{Draft, Edit};
use super::item::ItemEditor;
use super::{SheetProps, question_title};
use crate::solver::use_answer;
use crate::state::address::{self, use_link};
use crate::state::storage::use_storage;
use crate::state::stores::{self, WORKSHEETS};
use crate::state::worksheet_link::{self, View};
use crate::widgets::download::{download, file_name};
use crate::widgets::{
    CopyButton, LinkNotice, Switch, box_text, problem, undo_buttons, use_undo_keys,
};

const TWO_VERSIONS: &str = "The link and this browser hold different versions of this worksheet. This is the later one, and Undo shows the other.";

/// A selector for the element to focus after an edit that adds, moves or removes an item.
fn next_focus(draft: &Draft) -> Option<String> {
    Some(match *draft.last.as_ref()? {
        Edit::Add(_) => format!("#item-{} textarea", draft.sheet.items.len() - 1),
        Edit::Move { from, to } => {
            format!("#item-{to} .{}", if to < from { "earlier" } else { "later" })
        }
        Edit::Remove(at) => format!("#item-{at}, .adders button"),
        _ => return None,
    })
}

fn store(sheet: &mut Worksheet) -> Result<(), String> {
    stores::touch(&mut sheet.stamp);
    let stored = WORKSHEETS.put([sheet.clone()]);
    stored.map_err(|cause| {
        cause + " This worksheet is still in the page’s link, and can be saved as a file."
    })
}

#[component]
pub fn Editor(props: &SheetProps) -> Html {
    let draft = use_reducer(|| {
        Draft::open(props.sheet.clone(), WORKSHEETS.find(&props.sheet.stamp.id), store)
    });
    let has_other_version = *use_memo((), |()| draft.history.can_undo());
    let dispatch = use_callback(draft.dispatcher(), |edit, draft| draft.dispatch(edit));
    let (sheet, is_as_opened) = (&draft.sheet, draft.last.is_none());
    use_link(sheet.clone(), is_as_opened, |sheet| worksheet_link::write(View::Edit, sheet));
    use_undo_keys(Edit::Undo, Edit::Redo, dispatch.clone());
    use_storage();
    let later =
        WORKSHEETS.find(&sheet.stamp.id).filter(|stored| stored.stamp.date > sheet.stamp.date);
    use_effect_with((later, dispatch.clone()), |(later, dispatch)| {
        later.iter().for_each(|later| dispatch.emit(Edit::Load(later.clone())))
    });
    let (fault, focus) = (use_state_eq(|| None::<String>), next_focus(&draft));
    use_effect_with(sheet.clone(), move |_| {
        let target = focus.and_then(|focus| gloo::utils::document().query_selector(&focus).ok()?);
        target.and_then(|target| target.unchecked_into::<HtmlElement>().focus().ok());
    });

    let (parts, count) = (sheet.parts(), sheet.items.len());
    let faulty = parts.iter().filter(|part| part.nodes.is_err()).count();
    let warnings = parts.iter().filter_map(|part| {
        Some(html! { <Warning number={part.number?} task={part.question()?.1.clone()} /> })
    });
    let warnings: Html = warnings.collect();
    let copy = Worksheet {
        stamp: Stamp::default(),
        title: format!("{} (copy)", sheet.heading()),
        ..sheet.clone()
    };
    let item = |(at, (item, part)): (usize, (&Item, ParsedItem))| {
        html! {
            <ItemEditor
                {at}
                is_last={at + 1 == count}
                item={item.clone()}
                {part}
                dispatch={dispatch.clone()}
            />
        }
    };
    let adder = |(kind, _, name): (ItemKind, &str, &'static str)| {
        html! {
            <button disabled={count >= ITEMS} onclick={dispatch.reform(move |_| Edit::Add(kind))}>
                { name }
            </button>
        }
    };
    let save = {
        let (sheet, fault) = (sheet.clone(), fault.setter());
        move |_| {
            let name = format!("{}.json", file_name(sheet.heading()));
            if let Err(cause) = download(&name, "application/json", sheet.write_file().as_bytes()) {
                fault.set(Some(cause.to_owned()));
            }
        }
    };
    let students = worksheet_link::write(View::Answer, &sheet.for_students());
    let on_title = dispatch.reform(|event: InputEvent| Edit::Title(box_text(event)));

    html! {
        <div class="worksheet-editor">
            <LinkNotice message={props.notice.clone()} />
            <LinkNotice message={has_other_version.then(|| TWO_VERSIONS.to_owned())} />
            <header>
                <p class="key"><a href="#/worksheets">{ "Worksheets" }</a>{ " · writing" }</p>
                <input
                    type="text"
                    aria-label="Title"
                    placeholder="Give it a title"
                    value={sheet.title.clone()}
                    oninput={on_title}
                />
                { undo_buttons([(Edit::Undo, draft.history.can_undo()), (Edit::Redo, draft.history.can_redo())], &dispatch) }
            </header>
            <div class="items">
                { for sheet.items.iter().zip(parts).enumerate().map(item) }
                <section class="adders" aria-label="Add an item">
                    <div class="toolbar">
                        <span class="aside">{ "Add" }</span>
                        { for ItemKind::all().take(3).map(adder) }
                    </div>
                    <div class="toolbar">
                        <span class="aside">{ "Ask" }</span>
                        { for ItemKind::all().skip(3).map(adder) }
                    </div>
                    if count >= ITEMS {
                        <p class="aside">
                            { format!("A worksheet has a limit of {ITEMS} items.") }
                        </p>
                    }
                </section>
            </div>
            <aside class="card handing-out" aria-label="Hand it out">
                <h2>{ "Hand it out" }</h2>
                { warnings }
                <CopyButton
                    label="Copy the students’ link"
                    text={address::whole(&students)}
                    is_primary=true
                />
                <Switch
                    label="Mark each answer at once"
                    is_on={sheet.marks_at_once}
                    on_change={dispatch.reform(Edit::MarksAtOnce)}
                />
                <p class="key">
                    { "Students hand in a link of their own. Open it to see it marked." }
                </p>
                <a href={students}>{ "Try it as a student" }</a>
                <a href={worksheet_link::write(View::Print, sheet)}>{ "Print, with or without the key" }</a>
                <a href={worksheet_link::write(View::Edit, &copy)}>{ "Start a copy" }</a>
                <button onclick={save}>{ "Save as a file" }</button>
                <p class="key">
                    { format!("Sheet {}. ", sheet.code()) }
                    { "The file and “Share link” open this editor, with the key, so they are for colleagues." }
                </p>
                if faulty > 0 {
                    <p class="problem">{ format!("Items to mend first: {faulty}.") }</p>
                }
                { draft.fault.as_deref().or(fault.as_deref()).map(problem).unwrap_or_default() }
            </aside>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WarningProps {
    number: usize,
    task: Task,
}

/// Speaks up if no student could answer the question rightly.
#[component]
fn Warning(WarningProps { number, task }: &WarningProps) -> Html {
    match use_answer(SolutionRequest { task: task.clone() }).ready().map(|solution| &**solution) {
        Some(Solution::Impossible(cause)) => {
            problem(&format!("{} has no right answer. {cause}", question_title(*number)))
        }
        _ => Html::default(),
    }
}
