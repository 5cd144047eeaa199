//! The teacher's page, where a worksheet or a lesson is written.

use hackenbid_lessons::limits::ITEMS;
use hackenbid_lessons::{Item, ItemKind, ParsedItem, Worksheet};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::SheetProps;
use super::draft::{Draft, Edit};
use super::hand_out::HandOut;
use super::item::ItemEditor;
use crate::state::address::use_link;
use crate::state::storage::use_storage;
use crate::state::stores::{self, WORKSHEETS};
use crate::state::worksheet_link::{self, View};
use crate::widgets::{LinkNotice, box_text, undo_buttons, use_undo_keys};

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
    let focus = next_focus(&draft);
    use_effect_with(sheet.clone(), move |_| {
        let target = focus.and_then(|focus| gloo::utils::document().query_selector(&focus).ok()?);
        target.and_then(|target| target.unchecked_into::<HtmlElement>().focus().ok());
    });

    let (parts, count, questions) = (sheet.parts(), sheet.items.len(), sheet.questions());
    let item = |(at, (item, part)): (usize, (&Item, ParsedItem))| {
        html! {
            <ItemEditor
                {at}
                is_last={at + 1 == count}
                item={item.clone()}
                {part}
                id={questions.iter().find(|question| question.at == at).map(|question| question.id.clone())}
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
    let on_title = dispatch.reform(|event: InputEvent| Edit::Title(box_text(event)));

    html! {
        <div class="worksheet-editor">
            <LinkNotice message={props.notice.clone()} />
            <LinkNotice message={has_other_version.then(|| TWO_VERSIONS.to_owned())} />
            <header>
                <p class="key"><a href="#/worksheets">{ "Worksheets" }</a>{ if sheet.is_lesson { " · writing a lesson" } else { " · writing" } }</p>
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
            <HandOut sheet={sheet.clone()} fault={draft.fault.clone()} {dispatch} />
        </div>
    }
}
