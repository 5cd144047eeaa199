//! The page's side of the workers: one handle, which every component shares.

mod batch;
mod filling;
mod hooks;
mod jobs;
mod pool;
mod status;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;

pub use batch::use_answers;
pub use filling::{Filling, use_filling};
use gloo::timers::callback::Interval;
use hackenbid_query::Request;
use hackenbid_worker::messages::{AnyRequest, JobId};
pub use hooks::{
    use_activity, use_answer, use_answer_when, use_best_prospects, use_partial_thresholds,
    use_prospects, use_solver, use_thresholds, use_value, use_winner,
};
use jobs::{Jobs, Listeners};
use pool::Pool;
pub use status::Status;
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

/// A lab's work cannot pause, so it has a worker of its own, which can be ended without harm to the
/// engine's searches. All workers run the same program, and each starts when it is first needed.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Engine,
    Labs,
}

struct Shared {
    pool: Pool,
    /// By worker.
    jobs: Vec<Jobs>,
    on_activity: Callback<Activity>,
}

#[derive(Clone)]
pub struct Solver(Rc<RefCell<Shared>>);

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Dropping it withdraws the request.
struct JobHandle(Solver, usize, JobId);

impl Drop for JobHandle {
    fn drop(&mut self) {
        self.0.update(self.1, |jobs| jobs.remove(self.2));
    }
}

impl Solver {
    pub fn start() -> Self {
        let pool = Pool::for_this_device();
        let roles = std::iter::repeat_n(Role::Engine, pool.engines).chain([Role::Labs]);
        let jobs = roles.map(|role| Jobs::new(role, pool.megabytes_each)).collect();
        let shared = Shared { pool, jobs, on_activity: Callback::noop() };
        let solver = Self(Rc::new(shared.into()));
        let watched = solver.clone();
        Interval::new(1000, move || watched.update_all(Jobs::tick)).forget();
        solver
    }

    fn ask(&self, request: AnyRequest, listeners: Listeners) -> JobHandle {
        let worker = self.0.borrow().pool.worker_for(request.search());
        JobHandle(self.clone(), worker, self.update(worker, |jobs| jobs.add(request, listeners)))
    }

    pub fn stop(&self) {
        self.update_all(Jobs::pause_all);
    }

    /// Resumes whatever is paused or lost, with no time limit.
    pub fn keep_going(&self) {
        self.update_all(Jobs::resume_all);
    }

    pub fn dismiss_restart(&self) {
        self.update_all(|jobs| jobs.was_restarted = false);
    }

    fn update_all(&self, change: fn(&mut Jobs)) {
        let workers = self.0.borrow().jobs.len();
        (0..workers).for_each(|worker| self.update(worker, change));
    }

    /// Not part of `update`: a closure there that called `update` would instantiate it without end.
    fn on_report(&self, worker: usize) -> Callback<worker::Report> {
        let solver = self.clone();
        Callback::from(move |report| solver.update(worker, |jobs| jobs.receive(report)))
    }

    /// Changes one worker's jobs, starts that worker if it has work, and then tells the listeners.
    fn update<T>(&self, worker: usize, change: impl FnOnce(&mut Jobs) -> T) -> T {
        let mut shared = self.0.borrow_mut();
        let before = Jobs::activity(&shared.jobs);
        let jobs = &mut shared.jobs[worker];
        let result = change(jobs);
        if jobs.worker.is_none() && !jobs.running().is_empty() {
            jobs.worker = Some(Worker::start(self.on_report(worker)));
        }
        let notifications = std::mem::take(&mut jobs.notifications);
        let (activity, on_activity) = (Jobs::activity(&shared.jobs), shared.on_activity.clone());
        drop(shared);
        notifications.into_iter().for_each(|notify| notify());
        if activity != before {
            on_activity.emit(activity);
        }
        result
    }
}
