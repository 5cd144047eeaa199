//! One item in the editor: its fields, beside what they make.

use hackenbid_core::Position;
use hackenbid_lessons::{Item, ItemKind, ParsedItem, Task};
use yew::prelude::*;

use super::draft::Edit;
use super::preview::Preview;
use super::question_title;
use crate::widgets::{Select, fault, problem, single_click};

const NOTE_HELP: &str = "Markdown works: **bold**, lists and ## headings. So does $\\frac{1}{2}$. The engine fills in `?value hackenbush(LR)`.";

#[derive(Properties, PartialEq)]
pub struct ItemProps {
    pub at: usize,
    pub is_last: bool,
    pub item: Item,
    pub part: ParsedItem,
    /// A question's id in its sheet.
    pub id: Option<String>,
    pub dispatch: Callback<Edit>,
}

#[component]
pub fn ItemEditor(props: &ItemProps) -> Html {
    let &ItemProps { at, ref item, ref part, ref dispatch, .. } = props;
    let kind = item.kind();
    let name = match (part.number, kind) {
        (Some(number), _) => question_title(number),
        (_, Some(ItemKind::Board)) => "Position".to_owned(),
        (_, Some(ItemKind::Table)) => "Table".to_owned(),
        _ => "Note".to_owned(),
    };
    let mover = |class: &'static str, label: &'static str, to: Option<usize>| {
        // Not `disabled`, which would lose the keyboard's focus when the item reaches an end.
        let onclick = dispatch.reform(move |_| Edit::Move { from: at, to: to.unwrap_or(at) });
        html! {
            <button
                class={classes!("quiet", class)}
                aria-disabled={to.is_none().to_string()}
                {onclick}
            >
                { label }
            </button>
        }
    };
    let position = item.get("position");
    let is_plain = item.settings().contains(&"position") && !item.varies() && !position.is_empty();
    let error = match (position.parse::<Position>(), &part.nodes) {
        (Err(error), _) if is_plain => Some(fault(&error, position)),
        (_, nodes) => nodes.as_ref().err().map(|cause| problem(cause)),
    };
    let wording = part.task().map_or("Optional".to_owned(), Task::wording);
    let kinds =
        ItemKind::all().filter(|kind| kind.0.is_question()).map(|(kind, _, title)| (kind, title));

    html! {
        <section
            id={format!("item-{at}")}
            class="card item"
            role="group"
            aria-label={name.clone()}
            tabindex="-1"
        >
            <header>
                <span>{ name }</span>
                if let Some(current) = kind.filter(|kind| kind.is_question()) {
                    <Select<ItemKind> label="Kind of question" choices={kinds.collect::<Vec<_>>()} {current} on_choose={dispatch.reform(move |kind| Edit::ChangeKind(at, kind))} />
                }
                <span class="toolbar">
                    { mover("earlier", "↑ Earlier", at.checked_sub(1)) }
                    { mover("later", "↓ Later", (!props.is_last).then_some(at + 1)) }
                    <button class="quiet" onclick={single_click(dispatch.reform(move |()| Edit::Remove(at)))}>
                        { "Remove" }
                    </button>
                </span>
            </header>
            <div class="fields">
                { match kind {
                    Some(ItemKind::Question(_)) => html! {
                        <>{ props.variation() }{ props.settings() }{ props.text("text", "Wording", &wording) }{ props.help() }</>
                    },
                    Some(ItemKind::MultipleChoice | ItemKind::Written) => html! {
                        <>
                            { props.text("text", "Wording", "Markdown and $…$ mathematics work here") }
                            if kind == Some(ItemKind::MultipleChoice) { { props.options() } }
                            { props.settings() }
                            { props.help() }
                        </>
                    },
                    Some(ItemKind::Board | ItemKind::Table) => html! { <>{ props.settings() }{ props.text("text", "Caption", "Optional") }</> },
                    _ => props.text("text", "Text", NOTE_HELP),
                } }
                { error.unwrap_or_default() }
            </div>
            <Preview item={item.clone()} part={part.clone()} id={props.id.clone()} on_position={props.set("position")} />
        </section>
    }
}
