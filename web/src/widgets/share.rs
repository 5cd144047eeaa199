//! Copying the link.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{copy, too_long_for_mail};
use crate::state::address::{self, Link};
use crate::state::worksheet_link::{self, View};

const SHOWN_MS: u32 = 4_000;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub link: Option<Link>,
}

#[derive(PartialEq)]
struct Shared {
    of: Option<Link>,
    link: String,
    is_copied: bool,
    warning: Option<String>,
}

/// What the user should know before sending the link.
fn warning(link: &str) -> Option<String> {
    let sheet = link.find('#').and_then(|at| worksheet_link::read(&link[at..]));
    let purpose = match sheet.filter(|(_, sheet, _)| !sheet.is_lesson).map(|(view, ..)| view) {
        Some(View::Answer) => Some(
            "It holds your name and your answers, but does not hand them in. For that, press “Copy the link to hand in” at the end of the sheet.",
        ),
        Some(View::Class) => {
            Some("It holds the sheet and its key, but none of the students’ work.")
        }
        _ => None,
    };
    let reach = match link.starts_with("file:") {
        true => Some("It names a file, so it opens only on this computer.".into()),
        false => too_long_for_mail(link),
    };
    purpose
        .map(str::to_owned)
        .into_iter()
        .chain(reach)
        .reduce(|first, second| format!("{first} {second}"))
}

#[component]
pub fn ShareButton(props: &ShareProps) -> Html {
    let (shared, timer) = (use_state(|| None::<Shared>), use_mut_ref(|| None));
    let onclick = {
        let (of, setter) = (props.link.clone(), shared.setter());
        move |_| {
            let (of, setter, timer) = (of.clone(), setter.clone(), timer.clone());
            spawn_local(async move {
                let link = address::whole(&address::showing(of.as_ref()));
                let is_copied = copy(&link).await;
                let warning = warning(&link);
                let shown = if warning.is_some() { 3 * SHOWN_MS } else { SHOWN_MS };
                setter.set(Some(Shared { of, link, is_copied, warning }));
                timer.replace(is_copied.then(|| Timeout::new(shown, move || setter.set(None))));
            });
        }
    };
    let note = shared.as_ref().filter(|shared| shared.of == props.link).map(|shared| match shared {
        Shared { is_copied: false, link, .. } => html! {
            <label>
                { "The browser would not copy it, so here is the link:" }
                <input
                    readonly=true
                    value={link.clone()}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                />
                { shared.warning.clone() }
            </label>
        },
        Shared { warning: Some(warning), .. } => format!("Link copied. {warning}").into(),
        _ => "Link copied".into(),
    });

    html! {
        <div class="share">
            <button class="primary" {onclick}>{ "Share link" }</button>
            <div role="status">{ for note.map(|note| html! { <p class="bubble">{note}</p> }) }</div>
        </div>
    }
}
