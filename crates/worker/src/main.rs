//! The engine in a Web Worker. It works in short turns, so that between them it can hear the page.

mod scheduler;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use hackenbid_query::answers::Answer;
use hackenbid_query::messages::FromWorker;
use scheduler::Scheduler;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[derive(Default)]
struct Worker {
    scheduler: RefCell<Scheduler>,
    has_turn_booked: Cell<bool>,
}

fn main() {
    let worker = Rc::new(Worker::default());
    let listener = EventListener::new(&scope(), "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        worker.scheduler.borrow_mut().receive(serde_wasm_bindgen::from_value(data).unwrap_throw());
        book_turn(&worker);
    });
    listener.forget();
    post(FromWorker::Ready);
}

/// A timer, not a call, so that every waiting message is heard first and overtaken work never starts.
fn book_turn(worker: &Rc<Worker>) {
    if worker.scheduler.borrow().is_idle() || worker.has_turn_booked.replace(true) {
        return;
    }
    let worker = worker.clone();
    let turn = move || {
        worker.has_turn_booked.set(false);
        worker.scheduler.borrow_mut().take_turn(js_sys::Date::now, post);
        book_turn(&worker);
    };
    Timeout::new(0, turn).forget();
}

fn post(message: FromWorker<Answer>) {
    scope().post_message(&serde_wasm_bindgen::to_value(&message).unwrap_throw()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
