//! A worksheet as particular students get it.

use std::rc::Rc;

use hackenbid_lessons::{Item, ParsedItem, VariantRequest, Worksheet};
use yew::prelude::*;

use crate::solver::{Status, use_answers};

/// The variant, or why there is none. `None` while it is being chosen.
pub fn settled(status: &Status<Rc<Item>>) -> Option<Result<Item, String>> {
    match status {
        Status::Ready(item) => Some(Ok(Item::clone(item))),
        Status::Failed(cause) => Some(Err(cause.clone())),
        Status::Paused => Some(Err("Paused before this question was set.".to_owned())),
        Status::Working | Status::Replacing(_) => None,
    }
}

/// The sheet's items for each of these names. `None` until all have been set.
#[hook]
pub fn use_copies(sheet: &Worksheet, names: Vec<String>) -> Rc<Option<Vec<Vec<ParsedItem>>>> {
    let requests = use_memo((sheet.clone(), names.clone()), |(sheet, names)| {
        let varied: Vec<_> =
            sheet.questions().into_iter().filter(|set| sheet.items[set.at].varies()).collect();
        let each = |name| {
            varied
                .iter()
                .map(move |set| VariantRequest::new(sheet.items[set.at].clone(), &set.id, name))
        };
        names.iter().map(String::as_str).flat_map(each).collect::<Vec<_>>()
    });
    let variants = use_answers(requests);
    use_memo((sheet.clone(), names.len(), variants), |(sheet, copies, variants)| {
        let variants: Vec<_> = variants.0.iter().map(settled).collect::<Option<_>>()?;
        let places: Vec<_> =
            (0..sheet.items.len()).filter(|&at| sheet.items[at].varies()).collect();
        let copy = |copy: usize| {
            sheet.parts_with(|at| {
                Some(variants[copy * places.len() + places.binary_search(&at).ok()?].clone())
            })
        };
        Some((0..*copies).map(copy).collect())
    })
}

pub fn being_set() -> Html {
    html! { <p class="pending working">{ "Setting the questions…" }</p> }
}
