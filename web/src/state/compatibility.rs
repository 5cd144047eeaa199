//! The explorer and worksheet links that releases have written still open whole, to the same results
//! (docs/links.md). The browser tests check the results that only a drawn page has.

use hackenbid_core::Engine;
use serde_json::Value;

use super::address::fields::{self, Fields};
use super::document::{Scene, link};
use super::worksheet_link;

/// Each link that starts with `prefix`, and its results.
fn released(prefix: &str) -> Vec<(String, Value)> {
    let lines = include_str!("../../../compatibility.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let links =
        cases.filter_map(|case| Some((case["link"].as_str()?.to_owned(), case["results"].clone())));
    let links: Vec<_> = links.filter(|(link, _)| link.starts_with(prefix)).collect();
    assert!(!links.is_empty(), "no link starts with {prefix}");
    links
}

fn assert_keeps_every_field(old: &str, new: &str) {
    let [old, new] = [old, new].map(|link| Fields::read(fields::split(link).1, ""));
    for (key, value) in old.all().filter(|&(key, _)| key != "z") {
        assert_eq!(new.field(key).as_deref(), Some(value), "{key}");
    }
}

#[test]
fn explorer_links() {
    for (old, results) in released("#/explore") {
        let (document, notice) = link::read(&old);
        assert_eq!(notice, None, "{old}");
        assert_keeps_every_field(&old, &link::write(&document));

        let (Scene { text, state, .. }, mut engine) = (Scene::of(&document), Engine::new());
        let value = engine.evaluate(&state.position).unwrap().name;
        let auction = engine.thresholds(&state.position, document.partition.total()).unwrap();
        // An embedded explorer has no position box.
        let claim = document.start.comparison.map(|_| document.start.text);
        let typed =
            (!document.preferences.is_embedded).then(|| document.draft.or(claim).unwrap_or(text));
        assert_eq!(results["position"].as_str(), typed.as_deref(), "{old}");
        assert_eq!(results["value"].as_str(), value.as_deref(), "{old}");
        assert_eq!(results["outcome"].as_str(), auction.tuple().as_deref(), "{old}");
    }
}

#[test]
fn worksheet_links() {
    for (old, results) in released("#/worksheets/") {
        if let Some((hand_in, notice)) = worksheet_link::read_hand_in(&old) {
            assert_eq!(
                (notice, hand_in.receipt().into()),
                (None, results["receipt"].clone()),
                "{old}"
            );
            assert_keeps_every_field(&old, &worksheet_link::write_hand_in(&hand_in));
            continue;
        }
        let (view, sheet, notice) = worksheet_link::read(&old).unwrap();
        assert_eq!(notice, None, "{old}");
        assert_keeps_every_field(
            &old,
            &worksheet_link::write_copies(view, &sheet, worksheet_link::read_copies(&old)),
        );
        // A lesson and a gradebook do not show their code.
        let shows_code = !sheet.is_lesson && view != worksheet_link::View::Class;
        assert_eq!(results["code"].as_str(), shows_code.then(|| sheet.code()).as_deref(), "{old}");
    }
}
