//! A message across the top of a page.

use yew::prelude::*;

pub fn notice(message: &str, action: &'static str, on_press: Callback<()>) -> Html {
    html! {
        <div class="notice">
            <p role="alert">{ message }</p>
            <button onclick={on_press.reform(|_| ())}>{ action }</button>
        </div>
    }
}
