//! Taking what is on the page away: pictures, tables, the value, and the page itself in a frame.

mod figure;
mod files;
mod formats;
mod paper;
mod tables;
mod tikz;
mod trace;

use files::Format;
use hackenbid_query::turns::ValueRequest;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::solver::use_answer_when;
use crate::state::address;
use crate::state::document::{Scene, link};
use crate::widgets::download::file_name;
use crate::widgets::{CopyButton, problem};

/// Each kind of picture, and its name if it has no label of its own. All but the first are traced.
const PICTURES: [(&str, &str); 4] = [
    ("main [data-figure]:not(.thumbnail *)", "Figure"),
    ("main [data-board]:not(.thumbnail *, .lab-picture *, .piece *)", "Board"),
    ("main .plot:not(.thermograph)", "Plot"),
    ("main .chart", "Plot"),
];

#[derive(Clone, Properties, PartialEq)]
pub struct ExportProps {
    pub fragment: String,
    pub on_close: Callback<()>,
}

fn all(scope: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = scope.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// With the question that it belongs to, if any.
fn title(element: &Element, otherwise: &str) -> String {
    let within = element.closest(".item, .question, .set-question").ok().flatten();
    let place = within.and_then(|within| within.get_attribute("aria-label"));
    place.map(|place| place + ": ").unwrap_or_default() + &own_title(element, otherwise)
}

/// The start of its label, or of the nearest label round it.
fn own_title(element: &Element, otherwise: &str) -> String {
    if let Some(title) =
        element.get_attribute("data-figure").or(element.get_attribute("data-table"))
    {
        return title;
    }
    let labelled = element.closest(":is(svg, table, .listing, .strip)[aria-label]").ok().flatten();
    let label = labelled.and_then(|labelled| labelled.get_attribute("aria-label"));
    let start = label.as_deref().and_then(|label| label.split(['.', ':']).next());
    start.filter(|start| start.len() < 50).unwrap_or(otherwise).to_owned()
}

#[component]
pub fn Export(ExportProps { fragment, on_close }: &ExportProps) -> Html {
    let (dialog, page, fault) =
        (use_node_ref(), gloo::utils::document_element(), use_state(|| None));
    use_effect_with(dialog.clone(), |dialog| {
        drop(dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()))
    });
    let line = |name: String, buttons: Html| {
        html! {
            <li role="group" aria-label={name.clone()}>
                <span>{ name }</span>
                <span class="toolbar">{ buttons }</span>
            </li>
        }
    };
    let button = |format: Format, element: &Element, name: &str| {
        let (element, name, fault) = (element.clone(), file_name(name), fault.setter());
        let onclick = move |_| {
            let (element, name, fault) = (element.clone(), name.clone(), fault.clone());
            spawn_local(async move { fault.set(format.save(&element, &name).await.err()) });
        };
        html! { <button {onclick}>{ format.about().0 }</button> }
    };
    let picture = |(element, name): (Element, String)| {
        let buttons =
            [Format::Svg, Format::Png, Format::Tikz].map(|format| button(format, &element, &name));
        line(name, buttons.into_iter().collect())
    };
    // An answer that is fading out belongs to the position before.
    let current = |selector: &str| all(&page, &format!("{selector}:not(.stale *)"));
    let pictures = PICTURES.iter().flat_map(|&(selector, name)| {
        current(selector).into_iter().map(move |element| (element.clone(), title(&element, name)))
    });
    let table = |element: Element| {
        let name = title(&element, "Table");
        let buttons = [Format::Csv, Format::Latex, Format::Markdown]
            .map(|format| button(format, &element, &name));
        line(name, buttons.into_iter().collect())
    };
    // Only the explorer shows a value. Its engine has the answer already.
    let has_value = !all(&page, "#value[data-state=ready]").is_empty();
    let position = use_memo(fragment.clone(), |fragment| Scene::of(&link::read(fragment).0).text);
    let value = use_answer_when(ValueRequest { position: (*position).clone() }, has_value);
    let value = value.ready().and_then(|value| value.formula.as_ref());
    let is_explorer = !all(&page, "main > .explorer").is_empty();
    let embedded = use_memo(fragment.clone(), |fragment| match is_explorer {
        true => link::write_embedded(&link::read(fragment).0, true),
        false => fragment.clone(),
    });
    let frame = format!(
        r#"<iframe src="{}" title="Hackenbid" width="100%" height="{}" allow="clipboard-write"></iframe>"#,
        formats::xml_text(&address::whole(&embedded)),
        if is_explorer { 560 } else { 720 },
    );

    html! {
        <dialog
            ref={dialog}
            class="export card"
            aria-labelledby="export-title"
            onclose={on_close.reform(|_| ())}
        >
            <form method="dialog" class="toolbar">
                <h2 id="export-title">{ "Export from this page" }</h2>
                <button>{ "Close" }</button>
            </form>
            <ul role="none">
                { for pictures.map(picture) }
                { for current("main :is([data-table], table:not(.window *))").into_iter().map(table) }
                { for value.map(|value| line("The value".into(), html! { <CopyButton label="Copy as LaTeX" text={value.to_latex()} /> })) }
                { line(format!("{}, live, inside a course page", if is_explorer { "The boards and their answers" } else { "This page" }), html! { <CopyButton label="Copy the HTML" text={frame} /> }) }
            </ul>
            { fault.map(problem).unwrap_or_default() }
        </dialog>
    }
}
