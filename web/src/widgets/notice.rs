//! Telling the user that something is wrong.

use yew::prelude::*;

/// A message across the top of a page.
pub fn notice(message: &str, action: &'static str, on_press: Callback<()>) -> Html {
    html! {
        <div class="notice">
            <p role="alert">{ message }</p>
            <button onclick={on_press.reform(|_| ())}>{ action }</button>
        </div>
    }
}

/// A message beside whatever caused it.
pub fn problem(cause: &str) -> Html {
    html! { <p class="problem" role="alert">{ cause }</p> }
}
