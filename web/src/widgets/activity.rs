//! The bar that appears while a long search runs, is paused, or has been lost.

use hackenbid_query::words;
use yew::prelude::*;

use crate::solver::{Solver, use_activity, use_solver};

#[component]
pub fn ActivityBar() -> Html {
    let (solver, activity) = (use_solver(), use_activity());
    let (message, label, action): (String, _, fn(&Solver)) = match activity.steps {
        Some(0) => ("Working…".into(), "Stop", Solver::stop),
        Some(steps) => {
            (format!("Searching: {} steps so far", words::grouped(steps)), "Stop", Solver::stop)
        }
        None if activity.has_paused => {
            ("The search is paused.".into(), "Keep going", Solver::keep_going)
        }
        None if activity.has_failed => (
            "The engine gave no answer. Nothing you drew is lost.".into(),
            "Try again",
            Solver::keep_going,
        ),
        None if activity.was_restarted => (
            "The engine crashed and was restarted. Nothing you drew is lost.".into(),
            "Dismiss",
            Solver::dismiss_restart,
        ),
        None => return Html::default(),
    };
    let is_searching = activity.steps.is_some();

    html! {
        <div class="activity">
            if is_searching { <span class="spinner" role="progressbar" aria-label="Searching" /> }
            // A count that changes many times a second must not be read aloud.
            <span role={(!is_searching).then_some("status")}>{ message }</span>
            <button onclick={move |_| action(&solver)}>{ label }</button>
        </div>
    }
}
