//! The computer's move, made after a pause.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::document::{Action, Change, Step};

/// Long enough to see what has just happened before the board changes again.
const THINKING_MS: u32 = 900;

/// Takes the step, unless it is withdrawn or replaced first.
#[hook]
pub fn use_reply(reply: Option<Step>, dispatch: Callback<Action>) {
    use_effect_with((reply, dispatch), |(reply, dispatch)| {
        let dispatch = dispatch.clone();
        let timer = reply.clone().map(|step| {
            Timeout::new(THINKING_MS, move || dispatch.emit(Action::Change(Change::Reply(step))))
        });
        || drop(timer)
    });
}
