//! Removing things from a stored list, and putting any of them back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::{problem, single_click};
use crate::state::stores::Store;

/// Gives a callback that removes a record, and a line for each one removed, with a button to put it back.
#[hook]
pub fn use_removals<T>(store: Store<T>, name: fn(&T) -> &str) -> (Callback<T>, Html)
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let (removed, fault) = (use_mut_ref(Vec::<T>::new), use_state(|| None::<String>));
    let change = {
        let (removed, fault) = (removed.clone(), fault.setter());
        Callback::from(move |(record, is_removal): (T, bool)| {
            let result =
                if is_removal { store.remove(record.clone()) } else { store.put([record.clone()]) };
            if result.is_ok() {
                removed.borrow_mut().retain(|other| *other != record);
                removed.borrow_mut().extend(is_removal.then_some(record));
            }
            fault.set(result.err());
        })
    };
    let line = |record: &T| {
        let (said, record) = (format!("Removed “{}”. ", name(record)), record.clone());
        let onclick = single_click(change.reform(move |()| (record.clone(), false)));
        html! { <p>{ said }<button {onclick}>{ "Put it back" }</button></p> }
    };
    let lines: Html = removed.borrow().iter().map(line).collect();
    let view = html! { <><div class="removals" role="status">{ lines }</div>{ fault.as_deref().map(problem).unwrap_or_default() }</> };
    (change.reform(|record| (record, true)), view)
}
