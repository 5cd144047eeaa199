//! The page's side of the worker: one handle, which every component shares.

mod hooks;
mod jobs;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use hackenbid_query::messages::{Desk, JobId};
use hackenbid_worker::Sealed;
pub use hooks::{
    Status, use_activity, use_answer, use_answer_when, use_best_move, use_prospects, use_solver,
    use_thresholds, use_value, use_winner,
};
use jobs::Jobs;
use wasm_bindgen::JsValue;
use worker::Worker;
use yew::Callback;

/// What the solver as a whole is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Activity {
    /// The steps taken by searches that did not finish at once, if any are running.
    pub steps: Option<u64>,
    pub has_paused: bool,
    pub has_failed: bool,
    pub was_restarted: bool,
}

#[derive(Clone)]
pub struct Solver(Rc<RefCell<Jobs>>);

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Dropping it withdraws the request.
pub struct Ticket(Solver, JobId);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.update(|jobs| jobs.remove(self.1));
    }
}

impl Solver {
    pub fn start() -> Self {
        let solver = Self(Rc::default());
        let watched = solver.clone();
        Interval::new(1000, move || watched.update(Jobs::tick)).forget();
        solver
    }

    fn ask(&self, desk: Desk, question: Sealed, on_status: Callback<Status<JsValue>>) -> Ticket {
        Ticket(self.clone(), self.update(|jobs| jobs.add(desk, question, on_status)))
    }

    pub fn stop(&self) {
        self.update(Jobs::pause_all);
    }

    /// Resumes whatever is paused or lost, with no time limit.
    pub fn keep_going(&self) {
        self.update(Jobs::resume_all);
    }

    pub fn dismiss_restart(&self) {
        self.update(|jobs| jobs.was_restarted = false);
    }

    fn start_worker(&self) -> Worker {
        let solver = self.clone();
        Worker::start(Callback::from(move |report| solver.update(|jobs| jobs.hear(report))))
    }

    fn update<T>(&self, change: impl FnOnce(&mut Jobs) -> T) -> T {
        let mut jobs = self.0.borrow_mut();
        let before = jobs.activity();
        let result = change(&mut jobs);
        if jobs.worker.is_none() && !jobs.running().is_empty() {
            jobs.worker = Some(self.start_worker());
        }
        let (news, activity, on_activity) =
            (std::mem::take(&mut jobs.news), jobs.activity(), jobs.on_activity.clone());
        drop(jobs);
        for (listener, status) in news {
            listener.emit(status);
        }
        if activity != before {
            on_activity.emit(activity);
        }
        result
    }
}
