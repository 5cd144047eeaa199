//! Shrinking a slide until all of it is on the screen.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, ResizeObserver};
use yew::prelude::*;

/// The scales that are tried, in per cent. Below the last, a slide could not be read, and it scrolls instead.
const SCALES: std::ops::RangeInclusive<u32> = 50..=100;
const STEP: usize = 4;
/// On a narrower screen the slides always scroll.
const LEAST_WIDTH: i32 = 800;

fn fit(stage: &HtmlElement) {
    for scale in SCALES.rev().step_by(STEP) {
        stage.style().set_property("--fit", &format!("{}", f64::from(scale) / 100.0)).ok();
        let fits = stage.scroll_height() <= stage.client_height()
            && stage.scroll_width() <= stage.client_width();
        if fits || stage.offset_width() < LEAST_WIDTH {
            return;
        }
    }
}

/// Sets `--fit` on the stage whenever its slide is another, grows or shrinks.
#[hook]
pub fn use_fit<T>(stage: &NodeRef, slide: T)
where
    T: PartialEq + 'static,
{
    use_effect_with((stage.clone(), slide), |(stage, _)| {
        let node = stage.clone();
        let refit = move || node.cast::<HtmlElement>().iter().for_each(fit);
        // Not at once: a browser reports an error if an observer resizes what it observes.
        let soon = move || _ = gloo::timers::callback::Timeout::new(0, refit.clone()).forget();
        let on_resize = Closure::<dyn Fn()>::new(soon.clone());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        let shown = stage
            .cast::<HtmlElement>()
            .and_then(|stage| stage.query_selector(":not([hidden]) > .slide").ok()?);
        observer.iter().zip(shown).for_each(|(observer, shown)| observer.observe(&shown));
        let listener = EventListener::new(&gloo::utils::window(), "resize", move |_| soon());
        move || {
            observer.inspect(ResizeObserver::disconnect);
            drop((on_resize, listener));
        }
    });
}
