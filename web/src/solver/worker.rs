//! One Web Worker, from its start to its end.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use hackenbid_query::messages::{FromWorker, ToWorker};
use hackenbid_worker::Sealed;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

pub enum Report {
    Message(FromWorker<Sealed>),
    Died,
}

/// Dropping it ends the worker.
pub struct Worker {
    running: Option<(web_sys::Worker, [EventListener; 2])>,
}

impl Worker {
    pub fn start(on_report: Callback<Report>) -> Self {
        let Some(worker) = spawn() else {
            Timeout::new(0, move || on_report.emit(Report::Died)).forget();
            return Self { running: None };
        };
        let on_error = on_report.clone();
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                let message =
                    serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data());
                on_report.emit(message.map_or(Report::Died, Report::Message));
            }),
            EventListener::new(&worker, "error", move |_| on_error.emit(Report::Died)),
        ];
        Self { running: Some((worker, listeners)) }
    }

    /// A message that is lost shows up as silence, which the solver treats as a crash.
    pub fn send(&self, message: &ToWorker<Sealed>) {
        if let (Some((worker, _)), Ok(message)) =
            (&self.running, serde_wasm_bindgen::to_value(message))
        {
            worker.post_message(&message).ok();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.running {
            worker.terminate();
        }
    }
}

/// The page names the worker's script, whose first message must be the module to run.
fn spawn() -> Option<web_sys::Worker> {
    let (script, options) = (crate::address::setting("engine")?, WorkerOptions::new());
    // A page that is opened from disk makes the script itself, and may not run it as a module.
    options.set_type(if script.starts_with("blob:") {
        WorkerType::Classic
    } else {
        WorkerType::Module
    });
    let worker = web_sys::Worker::new_with_options(&script, &options).ok()?;
    worker.post_message(&wasm_bindgen::module()).ok().map(|()| worker)
}
