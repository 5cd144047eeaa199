//! Moving the focus and scrolling. Neither may scroll a page that this one is embedded in.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement};

/// Focuses the first match. A box's text is selected, so that typing replaces it.
pub fn focus_within(scope: &Element, selector: &str) -> Option<()> {
    let (target, options) = (scope.query_selector(selector).ok()??, FocusOptions::new());
    options.set_prevent_scroll(true);
    // SVG elements have the same method.
    target.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok()?;
    target.dyn_ref().map(HtmlInputElement::select)
}

/// Scrolls `view` just enough to show the first match, or its top if it does not fit.
pub fn scroll_within(view: &Element, selector: &str) -> Option<()> {
    let part = view.query_selector(selector).ok()??.get_bounding_client_rect();
    let shown = view.get_bounding_client_rect();
    let by = (part.bottom() - shown.bottom()).max(0.0).min(part.top() - shown.top());
    view.scroll_by_with_x_and_y(0.0, by);
    Some(())
}

/// Scrolls the page down just enough to show the element, or its top if it does not fit.
pub fn scroll_down_to(element: &Element) -> Option<()> {
    const MARGIN: f64 = 12.0;
    let (window, part) = (gloo::utils::window(), element.get_bounding_client_rect());
    let hidden = part.bottom() + MARGIN - window.inner_height().ok()?.as_f64()?;
    window.scroll_by_with_x_and_y(0.0, hidden.min(part.top()).max(0.0));
    Some(())
}
