//! Putting text on the clipboard.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

/// False if the browser would not.
pub async fn copy(text: &str) -> bool {
    // A page served over plain HTTP has no clipboard at all.
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: &'static str,
    pub text: AttrValue,
}

#[component]
pub fn CopyButton(CopyProps { label, text }: &CopyProps) -> Html {
    let tried = use_state(|| None::<(AttrValue, bool)>);
    let onclick = {
        let (text, tried) = (text.clone(), tried.setter());
        move |_| {
            let (text, tried) = (text.clone(), tried.clone());
            spawn_local(async move { tried.set(Some((text.clone(), copy(&text).await))) });
        }
    };
    let is_copied =
        tried.as_ref().filter(|(tried, _)| tried == text).map(|(_, is_copied)| *is_copied);
    html! {
        <>
            <button {onclick}>
                { *label }
                { if is_copied == Some(true) { " ✓" } else { "" } }
            </button>
            if is_copied == Some(false) {
                <input
                    readonly=true
                    aria-label="The browser would not copy this"
                    value={text.clone()}
                />
            }
        </>
    }
}
