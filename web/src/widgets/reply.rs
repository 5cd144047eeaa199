//! The computer's move, made after a pause.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Long enough to see what has just happened before the board changes again.
const THINKING_MS: u32 = 900;

/// Dispatches the action, unless it is withdrawn or replaced first.
#[hook]
pub fn use_reply<A>(reply: Option<A>, dispatch: Callback<A>)
where
    A: Clone + PartialEq + 'static,
{
    use_effect_with((reply, dispatch), |(reply, dispatch)| {
        let dispatch = dispatch.clone();
        let timer =
            reply.clone().map(|action| Timeout::new(THINKING_MS, move || dispatch.emit(action)));
        || drop(timer)
    });
}
