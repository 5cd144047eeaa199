//! The controls that change one item in the editor.

use hackenbid_core::limits::TOTAL_BUDGET;
use hackenbid_lessons::{Item, ItemKind, Kind, Level, MOST_PAINTED, Topic};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::draft::Edit;
use super::item::ItemProps;
use crate::boards;
use crate::state::document::{Scene, link};
use crate::state::last_explorer;
use crate::widgets::{Menu, NumberBox, Select, Switch, box_text, segmented};

const FROM_EXPLORER: &str = "The explorer’s position";
const SIDES: [(&str, &str); 2] = [("blue", "Blue"), ("red", "Red")];

#[derive(Clone, Copy, PartialEq)]
enum Variation {
    None,
    Numbers,
    Practice,
}

impl Variation {
    fn of(item: &Item) -> Self {
        match (item.is_practice(), item.get("ranges")) {
            (true, _) => Self::Practice,
            (_, "") => Self::None,
            _ => Self::Numbers,
        }
    }
}

/// A position, its ranges and a target, with which this kind of question has many variants.
fn example_with_numbers(item: &Item) -> [&'static str; 3] {
    match item.kind() {
        Some(ItemKind::Question(Kind::Value)) => ["hackenbush(L^a R^b L)", "a:1..4, b:1..4", ""],
        Some(ItemKind::Question(Kind::Bid | Kind::Strip)) => {
            ["toppling(L^a R^b) + nim(c)", "a:1..3, b:1..3, c:1..2", ""]
        }
        // Most positions of Nim have the same winner.
        Some(ItemKind::Question(Kind::Winner)) => {
            ["hackenbush(L^a) + hackenbush(R^b) + nim(c)", "a:1..3, b:1..3, c:0..2", ""]
        }
        Some(ItemKind::Question(Kind::Build)) => ["hackenbush(L)", "a:1..31", "a/8"],
        _ => ["nim(a, b, c)", "a:1..7, b:1..7, c:1..7", ""],
    }
}

/// The item with another kind of variation. An example gives way to the new kind's, and a teacher's own position stays.
fn varied(old: &Item, variation: Variation) -> Item {
    let (mut item, [position, ranges, target]) = (old.clone(), example_with_numbers(old));
    let plain = old.kind().map(Item::new).unwrap_or_default();
    let is_example = ["", position, plain.get("position")].contains(&old.get("position"))
        && ["", target, plain.get("target")].contains(&old.get("target"));
    let game = old.get("position").split('(').next().filter(|name| Topic::named(name).is_some());
    let (ranges, game, example) = match variation {
        _ if variation == Variation::of(old) => return item,
        Variation::Numbers => (ranges, "", [position, target]),
        Variation::Practice => {
            ("", game.unwrap_or("hackenbush"), [plain.get("position"), plain.get("target")])
        }
        Variation::None => ("", "", [plain.get("position"), plain.get("target")]),
    };
    item.set("ranges", ranges);
    item.set("game", game);
    if is_example {
        ["position", "target"].into_iter().zip(example).for_each(|(key, text)| item.set(key, text));
    }
    item
}

impl ItemProps {
    pub fn set<T: ToString>(&self, key: &'static str) -> Callback<T> {
        let at = self.at;
        self.dispatch.reform(move |value: T| Edit::Set(at, key, value.to_string()))
    }

    pub fn text(&self, key: &'static str, label: &'static str, hint: &str) -> Html {
        let (at, is_notation) =
            (self.at, matches!(key, "position" | "target" | "link" | "ranges" | "example"));
        let oninput = self.dispatch.reform(move |event: InputEvent| {
            // The box for ranges would go, if it were ever empty.
            let text = Some(box_text(event)).filter(|text| key != "ranges" || !text.is_empty());
            Edit::Type(at, key, text.unwrap_or(" ".into()))
        });
        html! {
            <label class="field">
                <span>{ label }</span>
                <textarea
                    class={is_notation.then_some("notation-text")}
                    rows={if is_notation || key == "hint" { "1" } else { "2" }}
                    spellcheck={(!is_notation).to_string()}
                    autocapitalize={is_notation.then_some("off")}
                    autocorrect={is_notation.then_some("off")}
                    placeholder={hint.to_owned()}
                    value={self.item.get(key).to_owned()}
                    {oninput}
                />
            </label>
        }
    }

    /// The hint and the explanation.
    pub fn help(&self) -> Html {
        html! { <>{ self.text("hint", "Hint", "Optional") }{ self.text("why", "Explanation, for the key", "Optional") }</> }
    }

    pub fn options(&self) -> Html {
        let numbers = (1..=self.item.options().len()).map(|number| (number, number.to_string()));
        let right = segmented(
            "The right option",
            numbers,
            self.item.right().unwrap_or(0),
            &self.set("right"),
        );
        html! { <>{ self.text("options", "Options, one to a line", "") }{ labelled("The right one", right) }</> }
    }

    /// Whether and how each student's question differs.
    pub fn variation(&self) -> Html {
        let (at, item) = (self.at, self.item.clone());
        let current = Variation::of(&item);
        let on_choose =
            self.dispatch.reform(move |variation| Edit::Replace(at, varied(&item, variation)));
        let choices = [
            (Variation::None, "The same"),
            (Variation::Numbers, "Other numbers"),
            (Variation::Practice, "A practice problem"),
        ];
        let topics = Topic::ALL.map(|(_, word, title)| (word, title)).to_vec();
        let topic = topics
            .iter()
            .find(|topic| topic.0 == self.item.get("game"))
            .map_or("", |topic| topic.0);
        html! {
            <div class="settings">
                { labelled("Each student gets", segmented("Each student gets", choices, current, &on_choose)) }
                if current == Variation::Practice {
                    <Select<&'static str> label="Game" choices={topics} current={topic} on_choose={self.set("game")} />
                    { self.choice("level", "Level", &Level::ALL.map(|(_, word, title)| (word, title)), "2") }
                }
            </div>
        }
    }

    fn choice(
        &self,
        key: &'static str,
        label: &'static str,
        choices: &[(&'static str, &'static str)],
        usual: &str,
    ) -> Html {
        let text = Some(self.item.get(key)).filter(|text| !text.is_empty()).unwrap_or(usual);
        let current = choices.iter().find(|choice| choice.0 == text).unwrap_or(&choices[0]).0;
        labelled(
            label,
            segmented(
                label,
                choices.iter().map(|&(choice, name)| (choice, named(name))),
                current,
                &self.set(key),
            ),
        )
    }

    fn number(&self, key: &'static str, label: &'static str, usual: u64, most: u64) -> Html {
        let value = self.item.get(key).parse().unwrap_or(usual);
        labelled(
            &named(label),
            html! { <NumberBox label={named(label)} {value} {most} on_input={self.set(key)} /> },
        )
    }

    fn position(&self) -> Html {
        let is_needed =
            !matches!(self.item.kind(), Some(ItemKind::MultipleChoice | ItemKind::Written));
        let starters = boards::kinds().map(|kind| (kind.title, kind.starter));
        let choices: Vec<_> =
            [(FROM_EXPLORER, FROM_EXPLORER)].into_iter().chain(starters).collect();
        let on_choose = self.set("position").reform(move |text: &str| match text {
            FROM_EXPLORER => Scene::of(&link::read(&last_explorer::any_tab()).0).text,
            starter => starter.to_owned(),
        });
        html! {
            <>
                <div class="with-menu">
                    { self.text("position", "Position", if is_needed { "Type it, or draw it" } else { "Optional" }) }
                    <Menu label="Start from" {choices} {on_choose} />
                </div>
                if !self.item.get("ranges").is_empty() {
                    { self.text("ranges", "Ranges", "a:1..9, b:1..9") }
                    <p class="key">{ "Use these letters in the position or the target, and as [[a]] in your words. To vary the total budget, add a range such as tb:2..6." }</p>
                }
            </>
        }
    }

    pub fn settings(&self) -> Html {
        let (item, kind) = (&self.item, self.item.kind());
        let total = item.get("total").parse().unwrap_or(0);
        let most =
            if kind == Some(ItemKind::Question(Kind::Strip)) { MOST_PAINTED } else { TOTAL_BUDGET };
        let control = |&key: &&'static str| match key {
            "position" => self.position(),
            "link" => self.text(
                key,
                "Link, from the Tables page",
                "Press “Share link” there, and paste it here",
            ),
            "target" => html! {
                <>
                    { self.text(key, "Target", "A value, or an outcome: L, R, P or N") }
                    if !item.varies() { { self.text("example", "An example, for the key", "Optional: one is searched for") } }
                </>
            },
            "you" if kind == Some(ItemKind::Board) => {
                self.choice(key, "Student plays", &[("", "Both"), SIDES[0], SIDES[1]], "")
            }
            "you" => self.choice(key, "Student plays", &SIDES, ""),
            "first" => self.choice(key, "First to move", &SIDES, item.get("you")),
            "marker" => self.choice(key, "Marker", &SIDES, ""),
            "total" => self.number(key, "Total budget", 0, most),
            "chips" => self.number(key, "Blue’s chips", total / 2, total),
            _ => self.switch(key, "Misère", "yes"),
        };
        html! {
            <div class="settings">
                { for item.settings().iter().map(control) }
                if kind == Some(ItemKind::Board) { { self.switch("total", "At auction", "6") } }
            </div>
        }
    }

    fn switch(&self, key: &'static str, label: &'static str, on: &'static str) -> Html {
        let on_change = self.set(key).reform(move |is_on| if is_on { on } else { "" });
        html! { <Switch {label} is_on={!matches!(self.item.get(key), "" | "no")} {on_change} /> }
    }
}

fn labelled(label: &str, control: Html) -> Html {
    html! { <div class="labelled"><span aria-hidden="true">{ label }</span>{ control }</div> }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hackenbid_core::Engine;
    use hackenbid_lessons::VariantRequest;
    use hackenbid_query::Request;

    use super::*;

    #[test]
    fn each_kind_of_question_starts_with_many_variants_and_can_go_back() {
        let engine = &mut Engine::new();
        for ((kind, ..), variation) in Kind::ALL
            .into_iter()
            .flat_map(|kind| [(kind, Variation::Numbers), (kind, Variation::Practice)])
        {
            let plain = Item::new(ItemKind::Question(kind));
            let item = varied(&plain, variation);
            let variant = |name: u32| {
                VariantRequest::new(item.clone(), "", &name.to_string()).answer(engine).unwrap()
            };
            assert!((0..20).map(variant).collect::<HashSet<_>>().len() > 4, "{item:?}");
            assert_eq!(varied(&item, Variation::None), plain);
        }
    }
}
