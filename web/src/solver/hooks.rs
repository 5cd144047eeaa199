//! The solver, as components use it.

use std::rc::Rc;

use hackenbid_query::Request;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Activity, Solver};

#[derive(Clone, Debug, PartialEq)]
pub enum Status<A> {
    Working,
    /// Just asked. This is the answer to the request before, which may fade out so that nothing flickers.
    Replacing(A),
    Paused,
    Ready(A),
    Failed(String),
}

impl<A> Status<A> {
    /// The page hook `data-state`.
    pub fn state(&self) -> &'static str {
        match self {
            Self::Working | Self::Replacing(_) => "working",
            Self::Paused => "paused",
            Self::Ready(_) => "ready",
            Self::Failed(_) => "error",
        }
    }

    /// The answer that is on screen, even one that is fading out.
    pub fn shown(&self) -> Option<&A> {
        if let Self::Ready(answer) | Self::Replacing(answer) = self { Some(answer) } else { None }
    }

    pub fn ready(&self) -> Option<&A> {
        if let Self::Ready(answer) = self { Some(answer) } else { None }
    }
}

impl Status<JsValue> {
    fn decoded<A: DeserializeOwned>(self) -> Status<Rc<A>> {
        match self {
            Self::Working | Self::Replacing(_) => Status::Working,
            Self::Paused => Status::Paused,
            Self::Failed(cause) => Status::Failed(cause),
            Self::Ready(answer) => match serde_wasm_bindgen::from_value(answer) {
                Ok(answer) => Status::Ready(Rc::new(answer)),
                Err(_) => Status::Failed(
                    "The engine’s answer could not be read. Reload the page.".to_owned(),
                ),
            },
        }
    }
}

#[hook]
pub fn use_solver() -> Solver {
    use_context().expect("the app provides a solver")
}

/// The answer to `request`. An answer to any other request is never given as `Ready`.
#[hook]
pub fn use_answer<A>(request: Request) -> Status<Rc<A>>
where
    A: DeserializeOwned + 'static,
{
    let solver = use_solver();
    let latest = use_state(|| None::<(Request, Status<Rc<A>>)>);
    use_effect_with(request.clone(), {
        let latest = latest.setter();
        move |request| {
            let asked = request.clone();
            let on_status =
                move |status: Status<JsValue>| latest.set(Some((asked.clone(), status.decoded())));
            let ticket = solver.ask(request.clone(), on_status.into());
            || drop(ticket)
        }
    });
    match &*latest {
        Some((asked, status)) if *asked == request => status.clone(),
        Some((_, Status::Ready(answer))) => Status::Replacing(answer.clone()),
        _ => Status::Working,
    }
}

#[hook]
pub fn use_activity() -> Activity {
    let (solver, activity) = (use_solver(), use_state_eq(Activity::default));
    let setter = activity.setter();
    use_effect_with((), move |()| {
        solver.update(|state| state.on_activity = Callback::from(move |now| setter.set(now)))
    });
    *activity
}
