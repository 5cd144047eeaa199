//! Revealing an argument one step at a time.

use yew::prelude::*;

/// How many of `count` steps are showing, and the buttons that change that. A new `subject` starts again.
#[hook]
pub fn use_stepping(subject: String, count: usize) -> (usize, Html) {
    let state = use_state(|| (String::new(), 0));
    let shown = if state.0 == subject { state.1.min(count) } else { 0 };
    (shown, step_buttons(shown, count, &Callback::from(move |to| state.set((subject.clone(), to)))))
}

pub fn step_buttons(shown: usize, count: usize, on_step: &Callback<usize>) -> Html {
    let button = |name: &'static str, to: usize| {
        html! {
            <button disabled={to == shown} onclick={on_step.reform(move |_| to)}>{ name }</button>
        }
    };
    html! {
        <div class="segmented stepping">
            { button("Step back", shown.saturating_sub(1)) }
            { button("Next step", (shown + 1).min(count)) }
            { button("Show all", count) }
        </div>
    }
}
