//! From something on the page to a file of the user's.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, HtmlInputElement,
};

use super::figure::Figure;
use super::trace::trace;
use super::{all, formats, paper, tables, tikz};
use crate::widgets::download::download;
use crate::widgets::paper::{Label, offered_by, table_offered_by};

/// Pixels in a PNG for each on the screen, and the most that it may have along a side.
const SHARPNESS: f64 = 4.0;
const LONGEST_SIDE: f64 = 4_096.0;

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
    Tikz,
    Csv,
    Latex,
    Markdown,
}

impl Format {
    /// Its name, its files' extension, and its media type.
    pub fn about(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Svg => ("SVG", "svg", "image/svg+xml"),
            Self::Png => ("PNG", "png", "image/png"),
            Self::Tikz => ("TikZ", "tex", "application/x-tex"),
            Self::Csv => ("CSV", "csv", "text/csv"),
            Self::Latex => ("LaTeX", "tex", "application/x-tex"),
            Self::Markdown => ("Markdown", "md", "text/markdown"),
        }
    }

    /// The error is a sentence for the user.
    pub async fn save(self, element: &Element, name: &str) -> Result<(), &'static str> {
        let offered = offered_by(element);
        let shapes = || offered.as_ref().map_or_else(|| trace(element), paper::shapes);
        let rows = || table_offered_by(element).unwrap_or_else(|| cells(element));
        let bytes = match self {
            Self::Svg => formats::svg(&shapes()).into_bytes(),
            Self::Png => png(&shapes())
                .await
                .ok_or("The browser could not make the PNG. Try SVG instead.")?,
            Self::Tikz => offered
                .as_ref()
                .map_or_else(|| formats::tikz(&trace(element)), tikz::editable)
                .into_bytes(),
            Self::Csv => tables::csv(&rows()).into_bytes(),
            Self::Latex => tables::latex(&rows()).into_bytes(),
            Self::Markdown => tables::markdown(&rows()).into_bytes(),
        };
        let (_, extension, media_type) = self.about();
        download(&format!("{name}.{extension}"), media_type, &bytes)
    }
}

/// A table's text, with what is typed in any box, and long fractions in full.
fn cells(table: &Element) -> Vec<Vec<Label>> {
    let text = |cell: &Element| {
        let typed = all(cell, "input")
            .first()
            .map(|input| input.unchecked_ref::<HtmlInputElement>().value());
        let exact = || all(cell, ".math[title]").first()?.get_attribute("title");
        Label::Text(typed.or_else(exact).or_else(|| cell.text_content()).unwrap_or_default())
    };
    all(table, "tr").iter().map(|row| all(row, "th, td").iter().map(text).collect()).collect()
}

async fn png(figure: &Figure) -> Option<Vec<u8>> {
    let image = HtmlImageElement::new().ok()?;
    let svg = js_sys::encode_uri_component(&formats::svg(figure));
    image.set_src(&format!("data:image/svg+xml,{svg}"));
    JsFuture::from(image.decode()).await.ok()?;
    let scale = SHARPNESS.min(LONGEST_SIDE / figure.width.max(figure.height));
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let (width, height) = (scale * figure.width, scale * figure.height);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height).ok()?;
    STANDARD.decode(canvas.to_data_url().ok()?.split_once(',')?.1).ok()
}
