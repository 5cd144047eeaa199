//! Zooming in on a drawing, which then scrolls.

use web_sys::Element;
use yew::prelude::*;

/// Each step of zoom makes the drawing this much larger.
const ZOOM_FACTOR: f64 = 1.5;
const MOST_ZOOM: i32 = 7;

/// How much larger to draw. The element that scrolls keeps the same point in its middle.
#[hook]
pub fn use_zoom(view: NodeRef, zoom: i32) -> f64 {
    // The point in the middle of the view, as fractions of the whole, read before the drawing grows.
    let middle = view.cast::<Element>().map(|view| {
        let fraction = |start: i32, shown: i32, whole: i32| {
            f64::from(2 * start + shown) / f64::from(2 * whole)
        };
        (
            fraction(view.scroll_left(), view.client_width(), view.scroll_width()),
            fraction(view.scroll_top(), view.client_height(), view.scroll_height()),
        )
    });
    use_effect_with((zoom, view), move |(_, view)| {
        if let Some((view, (x, y))) = view.cast::<Element>().zip(middle) {
            let start =
                |at: f64, shown: i32, whole: i32| at * f64::from(whole) - f64::from(shown) / 2.0;
            view.scroll_to_with_x_and_y(
                start(x, view.client_width(), view.scroll_width()),
                start(y, view.client_height(), view.scroll_height()),
            );
        }
    });
    ZOOM_FACTOR.powi(zoom)
}

pub fn zoom_buttons(zoom: i32, on_zoom: &Callback<i32>) -> Html {
    let button = |label: &'static str, face: Html, to: i32| {
        html! {
            <button aria-label={label} disabled={to == zoom} onclick={on_zoom.reform(move |_| to)}>{ face }</button>
        }
    };
    let lens = |sign: &'static str| {
        html! { <svg class="lens" viewBox="0 0 18 18" aria-hidden="true"><circle cx="7.5" cy="7.5" r="6" /><path d={format!("M12 12l5 5{sign}")} /></svg> }
    };
    html! {
        <div class="segmented" role="group" aria-label="Zoom">
            { button("Zoom out", lens("M5 7.5h5"), (zoom - 1).max(0)) }
            { button("Fit", "Fit".into(), 0) }
            { button("Zoom in", lens("M5 7.5h5M7.5 5v5"), (zoom + 1).min(MOST_ZOOM)) }
        </div>
    }
}
