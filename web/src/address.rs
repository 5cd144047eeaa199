//! Keeping the address bar and the document in step.
//!
//! A gesture replaces the current history entry, so Back is left for pages and opened links.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::{PerformanceNavigation, Storage};
use yew::prelude::*;

use crate::document::{Document, link};

/// Safari throws after 100 history updates in 30 seconds.
const REST_MS: u32 = 500;
/// Holds the latest link over a reload, which may have begun before the address caught up.
const LATEST: &str = "hackenbid.latest-link";

#[derive(Default)]
struct Writer {
    latest: Option<Rc<Document>>,
    is_written: bool,
    is_resting: bool,
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn replace_fragment(fragment: &str) {
    // If the browser refuses, the address lags, but Share still gives the right link.
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)))
        .ok();
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// The whole address of a document.
pub fn full_link(document: &Document) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{}", address.split('#').next().unwrap_or_default(), link::write(document))
}

/// The fragment to open on loading: the address's own, unless a reload overtook its last update.
pub fn first_fragment() -> String {
    let is_reload = window().performance().is_some_and(|performance| {
        performance.navigation().type_() == PerformanceNavigation::TYPE_RELOAD
    });
    let latest = storage().and_then(|storage| {
        let latest = storage.get_item(LATEST).ok()?;
        storage.remove_item(LATEST).ok().and(latest)
    });
    if let Some(latest) = latest.filter(|_| is_reload) {
        replace_fragment(&latest);
    }
    fragment()
}

fn flush(writer: &Rc<RefCell<Writer>>) {
    let mut state = writer.borrow_mut();
    let Some(document) = state.latest.clone().filter(|_| !state.is_written) else { return };
    replace_fragment(&link::write(&document));
    (state.is_written, state.is_resting) = (true, true);
    let writer = writer.clone();
    let wake = move || {
        writer.borrow_mut().is_resting = false;
        flush(&writer);
    };
    Timeout::new(REST_MS, wake).forget();
}

/// A link `is_as_opened` until the first gesture, and is left alone till then: it may be damaged.
#[hook]
pub fn use_address(document: Rc<Document>, is_as_opened: bool, on_open: Callback<String>) {
    let writer = use_mut_ref(Writer::default);

    use_effect_with((document, is_as_opened), {
        let writer = writer.clone();
        move |(document, is_as_opened)| {
            writer.borrow_mut().latest = (!is_as_opened).then(|| document.clone());
            writer.borrow_mut().is_written = false;
            if !writer.borrow().is_resting {
                flush(&writer);
            }
        }
    });

    use_effect_with((), move |()| {
        let leaving = writer.clone();
        let listeners = [
            EventListener::new(&window(), "popstate", move |_| {
                writer.borrow_mut().latest = None;
                on_open.emit(fragment());
            }),
            EventListener::new(&window(), "pagehide", move |_| {
                if let Some((document, storage)) = leaving.borrow().latest.as_ref().zip(storage()) {
                    storage.set_item(LATEST, &link::write(document)).ok();
                }
            }),
        ];
        || drop(listeners)
    });
}
