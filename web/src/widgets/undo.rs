//! Undo and Redo, as buttons and as keys.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Each action comes with whether it is possible.
pub fn undo_buttons<A: Clone + 'static>(
    [undo, redo]: [(A, bool); 2],
    dispatch: &Callback<A>,
) -> Html {
    let button = |name: &'static str, (action, is_possible): (A, bool)| {
        html! {
            <button disabled={!is_possible} onclick={dispatch.reform(move |_| action.clone())}>
                { name }
            </button>
        }
    };
    html! { <div class="segmented">{ button("Undo", undo) }{ button("Redo", redo) }</div> }
}

#[hook]
pub fn use_undo_keys<A>(undo: A, redo: A, dispatch: Callback<A>)
where
    A: Clone + 'static,
{
    use_effect_with(dispatch, move |dispatch| {
        let dispatch = dispatch.clone();
        let on_key = move |event: &Event| {
            let Some(event) = event
                .dyn_ref::<KeyboardEvent>()
                .filter(|event| event.ctrl_key() || event.meta_key())
            else {
                return;
            };
            let action = match event.key().to_lowercase().as_str() {
                "z" if !event.shift_key() => undo.clone(),
                "z" | "y" => redo.clone(),
                _ => return,
            };
            event.prevent_default();
            dispatch.emit(action);
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::document(), "keydown", options, on_key);
        || drop(listener)
    });
}
