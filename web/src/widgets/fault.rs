//! What is wrong with a typed position, beside the place where it goes wrong.

use hackenbid_core::Error;
use yew::prelude::*;

/// Characters shown on each side of a fault.
const CONTEXT: usize = 14;

pub fn fault(error: &Error, text: &str) -> Html {
    fault_at(&error.to_string(), error.offset(), text)
}

pub fn fault_at(message: &str, offset: Option<usize>, text: &str) -> Html {
    let excerpt = offset.filter(|_| !text.trim().is_empty()).map(|at| {
        let slice =
            |start: usize, length: usize| text.chars().skip(start).take(length).collect::<String>();
        let start = at.saturating_sub(CONTEXT);
        let culprit = Some(slice(at, 1))
            .filter(|symbol| !symbol.trim().is_empty())
            .unwrap_or("\u{a0}".into());
        html! {
            <code>
                { if start > 0 { "…" } else { "" } }
                { slice(start, at - start) }
                <mark>{ culprit }</mark>
                { slice(at + 1, CONTEXT) }
            </code>
        }
    });
    html! { <p class="problem" role="alert">{ for excerpt }{ message }</p> }
}
