//! A button that opens a short list of choices.

use gloo::events::EventListener;
use hackenbid_query::words::named;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MenuProps<T: PartialEq + 'static> {
    pub label: AttrValue,
    /// Each choice's title, and what choosing it reports.
    pub choices: Vec<(T, T)>,
    /// Draws what a choice reports.
    #[prop_or_default]
    pub picture: Option<Callback<T, Html>>,
    pub on_choose: Callback<T>,
    /// Items that go before the choices.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Menu<T = &'static str>(props: &MenuProps<T>) -> Html
where
    T: AsRef<str> + Clone + PartialEq + 'static,
{
    let (is_open, menu, button) = (use_state_eq(|| false), use_node_ref(), use_node_ref());
    use_effect_with(*is_open, {
        let (setter, menu) = (is_open.setter(), menu.clone());
        move |&is_open| {
            let close_if_outside = move |event: &Event| {
                let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
                if menu.get().is_some_and(|menu| !menu.contains(target.as_ref())) {
                    setter.set(false);
                }
            };
            let listen =
                |kind| EventListener::new(&gloo::utils::document(), kind, close_if_outside.clone());
            let listeners = is_open.then(|| ["pointerdown", "focusin"].map(listen));
            || drop(listeners)
        }
    });
    let close = {
        let (is_open, button) = (is_open.clone(), button.clone());
        Callback::from(move |()| {
            is_open.set(false);
            button.cast::<HtmlElement>().and_then(|button| button.focus().ok());
        })
    };
    let choice = |(title, value): &(T, T)| {
        let (close, on_choose, chosen) = (close.clone(), props.on_choose.clone(), value.clone());
        let onclick = move |_| {
            close.emit(());
            on_choose.emit(chosen.clone());
        };
        html! { <li><button {onclick}>if let Some(picture) = &props.picture { <span inert=true aria-hidden="true">{ picture.emit(value.clone()) }</span> }{ named(title) }</button></li> }
    };
    let onkeydown =
        close.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };

    html! {
        <div class="menu" ref={menu} onkeydown={move |event| { onkeydown.emit(event); }}>
            <button ref={button} aria-expanded={is_open.to_string()} onclick={toggle}>
                { &props.label }
            </button>
            if *is_open { <ul>{ props.children.clone() }{ for props.choices.iter().map(choice) }</ul> }
        </div>
    }
}
