//! Asking many small questions, a few at a time. Equal ones are asked only once.

use std::cell::RefCell;
use std::hash::Hash;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use hackenbid_query::Request;
use hackenbid_worker::messages::AnyRequest;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{JobHandle, Listeners, Solver, Status, use_solver};

/// Enough to keep the workers busy, and for a few hopeless requests to hold up no others.
const MOST_RUNNING: usize = 64;
const REDRAW_MS: u32 = 1_000;

/// The status of each request, in order. Two are equal only if they are the same moment of one batch.
pub struct Answers<A>(pub Rc<[Status<Rc<A>>]>);

impl<A> PartialEq for Answers<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<A> Clone for Answers<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<A> Answers<A> {
    /// Working while any is. After that it is paused if any is.
    pub fn status(&self) -> Status<()> {
        if self.0.iter().any(|status| matches!(status, Status::Working)) {
            Status::Working
        } else if self.0.iter().any(|status| matches!(status, Status::Paused)) {
            Status::Paused
        } else {
            Status::Ready(())
        }
    }
}

/// How a request stands, and its job while it has one.
type Asked<A> = (Status<Rc<A>>, Option<JobHandle>);

struct Batch<R: Request> {
    this: Weak<RefCell<Self>>,
    solver: Solver,
    requests: Rc<Vec<R>>,
    /// How many of them have been looked at.
    passed: usize,
    /// A paused request keeps its job, so that it can be resumed.
    asked: FxHashMap<R, Asked<R::Answer>>,
    running: usize,
    /// What the page has been given, until it is time to give it more.
    shown: Option<Answers<R::Answer>>,
    redraw: UseForceUpdateHandle,
    next_redraw: Option<Timeout>,
}

/// When the list changes, the answers that it still needs are kept.
#[hook]
pub fn use_answers<R>(requests: Rc<Vec<R>>) -> Answers<R::Answer>
where
    R: Request<Answer: DeserializeOwned> + Into<AnyRequest> + Eq + Hash,
{
    let (solver, redraw) = (use_solver(), use_force_update());
    let batch = use_memo((), |()| {
        Rc::new_cyclic(|this| {
            RefCell::new(Batch {
                this: this.clone(),
                requests: Rc::default(),
                passed: 0,
                asked: FxHashMap::default(),
                running: 0,
                shown: None,
                next_redraw: None,
                solver,
                redraw,
            })
        })
    });
    batch.borrow_mut().answers(requests)
}

impl<R> Batch<R>
where
    R: Request<Answer: DeserializeOwned> + Into<AnyRequest> + Eq + Hash,
{
    fn answers(&mut self, requests: Rc<Vec<R>>) -> Answers<R::Answer> {
        if requests != self.requests {
            let mut old = std::mem::take(&mut self.asked);
            self.asked = requests.iter().filter_map(|request| old.remove_entry(request)).collect();
            self.running =
                self.asked.values().filter(|(status, _)| matches!(status, Status::Working)).count();
            (self.requests, self.passed, self.shown) = (requests, 0, None);
            self.ask_more();
        }
        let status =
            |request| self.asked.get(request).map_or(Status::Working, |(status, _)| status.clone());
        let shown = self
            .shown
            .take()
            .unwrap_or_else(|| Answers(self.requests.iter().map(status).collect()));
        self.shown.insert(shown).clone()
    }

    fn ask_more(&mut self) {
        while let Some(request) =
            self.requests.get(self.passed).filter(|_| self.running < MOST_RUNNING)
        {
            self.passed += 1;
            if !self.asked.contains_key(request) {
                let (this, asked) = (self.this.clone(), request.clone());
                let on_status = Callback::from(move |status| {
                    if let Some(batch) = this.upgrade() {
                        batch.borrow_mut().receive(&asked, status);
                    }
                });
                let job = self.solver.ask(
                    request.clone().into(),
                    Listeners { on_status, on_proved: Callback::noop() },
                );
                self.asked.insert(request.clone(), (Status::Working, Some(job)));
                self.running += 1;
            }
        }
    }

    fn receive(&mut self, request: &R, news: Status<JsValue>) {
        let Some((status, job)) = self.asked.get_mut(request) else { return };
        self.running += usize::from(matches!(news, Status::Working));
        self.running -= usize::from(matches!(status, Status::Working));
        *status = news.decoded();
        job.take_if(|_| status.ready().is_some());
        self.ask_more();
        if self.running == 0 {
            self.show();
        } else if self.next_redraw.is_none() {
            let this = self.this.clone();
            let show = move || _ = this.upgrade().map(|batch| batch.borrow_mut().show());
            self.next_redraw = Some(Timeout::new(REDRAW_MS, show));
        }
    }

    fn show(&mut self) {
        (self.shown, self.next_redraw) = (None, None);
        self.redraw.force_update();
    }
}
