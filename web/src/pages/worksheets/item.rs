//! One item in the editor: its fields, beside what they make.

use hackenbid_core::Position;
use hackenbid_core::limits::TOTAL_BUDGET;
use hackenbid_lessons::{Item, ItemKind, Kind, MOST_PAINTED, ParsedItem};
use hackenbid_query::words::named;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::draft::Edit;
use super::question_title;
use crate::boards;
use crate::course::drawing::Drawing;
use crate::course::prose;
use crate::course::solution::SolutionView;
use crate::state::document::{Scene, link};
use crate::state::last_explorer;
use crate::widgets::{Menu, NumberBox, Switch, box_text, fault, problem, segmented, single_click};

const FROM_EXPLORER: &str = "The explorer’s position";
const SIDES: [(&str, &str); 2] = [("blue", "Blue"), ("red", "Red")];

#[derive(Properties, PartialEq)]
pub struct ItemProps {
    pub at: usize,
    pub is_last: bool,
    pub item: Item,
    pub part: ParsedItem,
    pub dispatch: Callback<Edit>,
}

#[component]
pub fn ItemEditor(props: &ItemProps) -> Html {
    let &ItemProps { at, ref item, ref part, ref dispatch, .. } = props;
    let kind = item.kind();
    let name = match (part.number, kind) {
        (Some(number), _) => question_title(number),
        (_, Some(ItemKind::Board)) => "Position".to_owned(),
        (_, Some(ItemKind::Table)) => "Table".to_owned(),
        _ => "Note".to_owned(),
    };
    let mover = |class: &'static str, label: &'static str, to: Option<usize>| {
        // Not `disabled`, which would lose the keyboard's focus when the item reaches an end.
        let onclick = dispatch.reform(move |_| Edit::Move { from: at, to: to.unwrap_or(at) });
        html! {
            <button
                class={classes!("quiet", class)}
                aria-disabled={to.is_none().to_string()}
                {onclick}
            >
                { label }
            </button>
        }
    };
    let has_board = item.settings().contains(&"position");
    let position = item.get("position");
    let error = match (position.parse::<Position>(), &part.nodes) {
        (Err(error), _) if has_board && !position.is_empty() => Some(fault(&error, position)),
        (_, nodes) => nodes.as_ref().err().map(|cause| problem(cause)),
    };
    let wording = part.question().map(|(_, task)| task.wording()).unwrap_or_default();

    html! {
        <section
            id={format!("item-{at}")}
            class="card item"
            role="group"
            aria-label={name.clone()}
            tabindex="-1"
        >
            <header>
                <span>{ name }</span>
                if part.number.is_some() { { props.kinds() } }
                <span class="toolbar">
                    { mover("earlier", "↑ Earlier", at.checked_sub(1)) }
                    { mover("later", "↓ Later", (!props.is_last).then_some(at + 1)) }
                    <button class="quiet" onclick={single_click(dispatch.reform(move |()| Edit::Remove(at)))}>
                        { "Remove" }
                    </button>
                </span>
            </header>
            <div class="fields">
                { match kind {
                    Some(ItemKind::Question(_)) => html! {
                        <>
                            { props.settings() }
                            { props.text("text", "Wording", &wording) }
                            { props.text("why", "Explanation, for the key", "Optional") }
                        </>
                    },
                    Some(ItemKind::Board | ItemKind::Table) => html! { <>{ props.settings() }{ props.text("text", "Caption", "Optional") }</> },
                    _ => props.text("text", "Text", "Markdown works: **bold**, lists and ## headings. The engine fills in `?value hackenbush(LR)`."),
                } }
                { error.unwrap_or_default() }
            </div>
            <div class="preview">
                if has_board {
                    <Drawing text={position.to_owned()} on_text={props.set("position")} />
                } else if let Ok(nodes) = &part.nodes {
                    { prose::show(nodes) }
                }
                if let Some((_, task)) = part.question() {
                    <div class="answer-key">
                        <strong>{ "Answer" }</strong>
                        <SolutionView task={task.clone()} />
                    </div>
                }
            </div>
        </section>
    }
}

impl ItemProps {
    fn set<T: ToString>(&self, key: &'static str) -> Callback<T> {
        let at = self.at;
        self.dispatch.reform(move |value: T| Edit::Set(at, key, value.to_string()))
    }

    fn text(&self, key: &'static str, label: &'static str, hint: &str) -> Html {
        let (at, is_notation) = (self.at, matches!(key, "position" | "target" | "link"));
        let oninput =
            self.dispatch.reform(move |event: InputEvent| Edit::Type(at, key, box_text(event)));
        html! {
            <label class="field">
                <span>{ label }</span>
                <textarea
                    class={is_notation.then_some("notation-text")}
                    rows={if is_notation { "1" } else { "2" }}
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

    fn kinds(&self) -> Html {
        let at = self.at;
        let onchange = self.dispatch.reform(move |event: Event| {
            let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            Edit::ChangeKind(at, ItemKind::Question(Kind::ALL[chosen.max(0) as usize].0))
        });
        let option = |&(_, word, title): &(Kind, &str, &'static str)| {
            html! { <option selected={word == self.item.get("kind")}>{ title }</option> }
        };
        // A key, since a browser ignores `selected` once the user has chosen, and Undo must show.
        let select = html! {
            <select key={self.item.get("kind")} aria-label="Kind of question" {onchange}>
                { for Kind::ALL.iter().map(option) }
            </select>
        };
        html! { <span>{ for [select] }</span> }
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
        let starters = boards::kinds().map(|kind| (kind.title, kind.starter));
        let choices: Vec<_> =
            [(FROM_EXPLORER, FROM_EXPLORER)].into_iter().chain(starters).collect();
        let on_choose = self.set("position").reform(move |text: &str| match text {
            FROM_EXPLORER => Scene::of(&link::read(&last_explorer::any_tab()).0).text,
            starter => starter.to_owned(),
        });
        html! {
            <div class="with-menu">
                { self.text("position", "Position", "Type it, or draw it") }
                <Menu label="Start from" {choices} {on_choose} />
            </div>
        }
    }

    fn settings(&self) -> Html {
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
            "target" => self.text(key, "Target", "A value, or an outcome: L, R, P or N"),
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
