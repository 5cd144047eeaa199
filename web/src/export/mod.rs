//! Taking what is on the page away: pictures, tables, the value, and the page itself in a frame.

mod figure;
mod formats;
mod trace;

use figure::Figure;
use gloo::utils::document;
use hackenbid_core::Position;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlAnchorElement, HtmlCanvasElement, HtmlDialogElement,
    HtmlImageElement, HtmlInputElement,
};
use yew::prelude::*;

use crate::widgets::CopyButton;

/// Each kind of picture, and its name if it has no label of its own.
const PICTURES: [(&str, &str); 8] = [
    ("main [data-board]:not(.thumbnail *, .lab-picture *)", "Board"),
    ("main .strip", "Outcome strip"),
    ("main .phase-diagram", "Phase diagram"),
    ("main .thermograph", "Thermograph"),
    ("main .hasse", "Lattice"),
    ("main .game-tree", "Game tree"),
    ("main .plot:not(.thermograph)", "Plot"),
    ("main .chart", "Plot"),
];
/// Pixels in a PNG for each on the screen, and the most that it may have along a side.
const SHARPNESS: f64 = 3.0;
const LONGEST_SIDE: f64 = 4_096.0;

#[derive(Clone, Properties, PartialEq)]
pub struct ExportProps {
    pub address: String,
    pub on_close: Callback<()>,
}

fn all(scope: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = scope.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// The start of its label, or of the nearest label round it.
fn title(element: &Element, otherwise: &str) -> String {
    let label = element
        .closest(":is(svg, table, .listing, .strip)[aria-label]")
        .ok()
        .flatten()
        .and_then(|labelled| labelled.get_attribute("aria-label"));
    label
        .as_deref()
        .and_then(|label| label.split(['.', ':']).next())
        .filter(|label| label.len() < 50)
        .unwrap_or(otherwise)
        .to_owned()
}

#[component]
pub fn Export(ExportProps { address, on_close }: &ExportProps) -> Html {
    let (dialog, page, has_failed) =
        (use_node_ref(), gloo::utils::document_element(), use_state(|| false));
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
    let button = |label: &'static str,
                  element: &Element,
                  name: &str,
                  save: fn(&Element, String, Callback<()>)| {
        let (element, failed) = (element.clone(), has_failed.setter());
        let (name, on_failure) = (file_name(name), Callback::from(move |()| failed.set(true)));
        html! {
            <button onclick={move |_| save(&element, name.clone(), on_failure.clone())}>
                { label }
            </button>
        }
    };
    let picture = |(element, name): (Element, String)| {
        let buttons = html! {
            <>
                { button("SVG", &element, &name, |element, name, _| download(&format!("{name}.svg"), &data("image/svg+xml", &formats::svg(&trace::trace(element))))) }
                { button("PNG", &element, &name, |element, name, on_failure| {
                    let figure = trace::trace(element);
                    spawn_local(async move { png(&figure).await.map_or_else(|| on_failure.emit(()), |image| download(&format!("{name}.png"), &image)) });
                }) }
                { button("TikZ", &element, &name, |element, name, _| download(&format!("{name}.tex"), &data("application/x-tex", &formats::tikz(&trace::trace(element))))) }
            </>
        };
        line(name, buttons)
    };
    let pictures = PICTURES.iter().flat_map(|&(selector, name)| {
        all(&page, selector)
            .into_iter()
            .map(move |element| (element.clone(), title(&element, name)))
    });
    let table = |element: Element| {
        let name = title(&element, "Table");
        line(
            name.clone(),
            button("CSV", &element, &name, |element, name, _| {
                download(&format!("{name}.csv"), &data("text/csv", &formats::csv(&cells(element))))
            }),
        )
    };
    let value = all(&page, "#value[data-state=ready]").first().and_then(|value| {
        value.get_attribute("data-value")?.replace("+^", "↑").parse::<Position>().ok()
    });
    let frame = format!(
        r#"<iframe src="{}" title="Hackenbid" width="100%" height="720" allow="clipboard-write"></iframe>"#,
        formats::xml_text(address)
    );

    html! {
        <dialog
            ref={dialog}
            class="export card"
            aria-labelledby="export-title"
            onclose={on_close.reform(|_| ())}
        >
            <style>{ include_str!("../../styles/export.css") }</style>
            <form method="dialog" class="toolbar">
                <h2 id="export-title">{ "Export from this page" }</h2>
                <button>{ "Close" }</button>
            </form>
            <ul role="none">
                { for pictures.map(picture) }
                { for all(&page, "main table").into_iter().map(table) }
                { for value.map(|value| line("The value".into(), html! { <CopyButton label="Copy as LaTeX" text={value.to_latex()} /> })) }
                { line("This page, live, inside a course page".into(), html! { <CopyButton label="Copy the HTML" text={frame} /> }) }
            </ul>
            if *has_failed {
                <p class="problem" role="alert">
                    { "The browser could not make the PNG. Try SVG instead." }
                </p>
            }
        </dialog>
    }
}

fn file_name(title: &str) -> String {
    let words =
        title.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    ["hackenbid"].into_iter().chain(words).collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// A table's text, with what is typed in any box, and long fractions in full.
fn cells(table: &Element) -> Vec<Vec<String>> {
    let text = |cell: &Element| {
        let typed = all(cell, "input")
            .first()
            .map(|input| input.unchecked_ref::<HtmlInputElement>().value());
        let exact = || all(cell, ".math[title]").first()?.get_attribute("title");
        typed.or_else(exact).or_else(|| cell.text_content()).unwrap_or_default()
    };
    all(table, "tr").iter().map(|row| all(row, "th, td").iter().map(text).collect()).collect()
}

fn data(kind: &str, text: &str) -> String {
    format!("data:{kind};charset=utf-8,{}", js_sys::encode_uri_component(text))
}

fn download(name: &str, address: &str) {
    if let Ok(link) =
        document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        link.set_href(address);
        link.set_download(name);
        link.click();
    }
}

async fn png(figure: &Figure) -> Option<String> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&data("image/svg+xml", &formats::svg(figure)));
    JsFuture::from(image.decode()).await.ok()?;
    let scale = SHARPNESS.min(LONGEST_SIDE / figure.width.max(figure.height));
    let (canvas, width, height): (HtmlCanvasElement, _, _) = (
        document().create_element("canvas").ok()?.unchecked_into(),
        scale * figure.width,
        scale * figure.height,
    );
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height).ok()?;
    canvas.to_data_url().ok()
}
