//! Choosing one of a few things, or turning one on.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A row of buttons, of which the one for `current` is pressed.
pub fn segmented<T: Copy + PartialEq + 'static>(
    label: &'static str,
    choices: impl IntoIterator<Item = (T, impl Into<Html>)>,
    current: T,
    on_choose: &Callback<T>,
) -> Html {
    let button = |(choice, content): (T, Html)| {
        html! {
            <button
                aria-pressed={(choice == current).to_string()}
                onclick={on_choose.reform(move |_| choice)}
            >
                { content }
            </button>
        }
    };
    html! {
        <div class="segmented" role="group" aria-label={label}>
            { for choices.into_iter().map(|(choice, content)| button((choice, content.into()))) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub is_on: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Switch(props: &SwitchProps) -> Html {
    let onchange = props
        .on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="switch">
            <input type="checkbox" checked={props.is_on} {onchange} />
            { &props.label }
        </label>
    }
}
