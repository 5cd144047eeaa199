//! Choosing one of a few things, or turning one on.

use web_sys::{HtmlInputElement, HtmlSelectElement};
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

#[derive(Properties, PartialEq)]
pub struct SelectProps<T: PartialEq> {
    pub label: AttrValue,
    pub choices: Vec<(T, &'static str)>,
    pub current: T,
    pub on_choose: Callback<T>,
}

/// A drop-down list, for more choices than fit in a row.
#[component]
pub fn Select<T>(props: &SelectProps<T>) -> Html
where
    T: Copy + PartialEq + 'static,
{
    let (select, choices) = (use_node_ref(), props.choices.clone());
    let current = choices.iter().position(|choice| choice.0 == props.current);
    // A browser ignores `selected` once the user has chosen, and Undo must show.
    use_effect_with((current, select.clone()), |(current, select)| {
        let index = current.map_or(-1, |index| index as i32);
        select.cast::<HtmlSelectElement>().inspect(|select| select.set_selected_index(index));
    });
    let option = |(index, (_, title)): (usize, &(T, &'static str))| {
        html! { <option selected={Some(index) == current}>{ *title }</option> }
    };
    let onchange = props.on_choose.reform(move |event: Event| {
        choices[event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize]
            .0
    });
    html! {
        <select ref={select} aria-label={&props.label} {onchange}>{ for props.choices.iter().enumerate().map(option) }</select>
    }
}
