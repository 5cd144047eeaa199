//! A way to answer each kind of task. Each reports an attempt as text, or `None` once that is changed.

use hackenbid_core::{Bid, Move, Position};
use hackenbid_lessons::{Kind, Task};
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::drawing::Drawing;
use super::game::GameView;
use super::reply::Work;
use super::table::{Table, scene};
use crate::boards::Interaction;
use crate::figures::strip::{painted, painter};
use crate::state::document::Step;
use crate::widgets::{NumberBox, Purses, Switch, box_text, fault};

pub const OUTCOMES: [(&str, &str); 4] = [
    ("L", "Blue, always"),
    ("R", "Red, always"),
    ("N", "The first player"),
    ("P", "The second player"),
];

#[derive(Clone, Properties, PartialEq)]
pub struct AttemptProps {
    pub task: Task,
    pub work: Work,
}

impl AttemptProps {
    /// What the student left here, if anything.
    fn earlier_work(&self) -> Option<String> {
        self.work
            .attempt
            .clone()
            .or(Some(self.work.draft.clone()).filter(|draft| !draft.is_empty()))
    }
}

pub fn view(props: AttemptProps) -> Html {
    let setup = &props.task.setup;
    let answer = match props.task.kind {
        Kind::Beat => {
            return html! {
                <GameView setup={setup.clone()} played={props.earlier_work()} on_end={props.work.on_attempt.clone()} on_unfinished={props.work.on_draft.clone()} />
            };
        }
        Kind::Move => return html! { <OneMove ..props /> },
        Kind::Build => return html! { <Build ..props /> },
        Kind::Winner => {
            let all = OUTCOMES.map(|(letter, name)| (letter.to_owned(), named(name).into()));
            options(all, &props.work.attempt, &props.work.on_attempt)
        }
        Kind::Value => html! { <Value ..props.clone() /> },
        Kind::Bid => html! { <OneBid ..props.clone() /> },
        Kind::Strip => html! { <Paint ..props.clone() /> },
    };
    html! { <><Table scene={scene(setup, &[])} />{ answer }</> }
}

/// A button for each attempt, with its label.
pub fn options(
    all: impl IntoIterator<Item = (String, Html)>,
    attempt: &Option<String>,
    on_attempt: &Callback<Option<String>>,
) -> Html {
    let button = |(option, label): (String, Html)| {
        html! {
            <button
                aria-pressed={(attempt.as_ref() == Some(&option)).to_string()}
                onclick={on_attempt.reform(move |_| Some(option.clone()))}
            >
                { label }
            </button>
        }
    };
    html! {
        <div class="replies" role="group" aria-label="Your answer">
            { for all.into_iter().map(button) }
        </div>
    }
}

/// A draft that starts from the attempt so far, and a way to change it. A change withdraws the
/// attempt, unless that is deferred.
#[hook]
fn use_draft(props: &AttemptProps, blank: &str) -> (String, Callback<String>) {
    let draft = use_state(|| props.earlier_work().unwrap_or(blank.to_owned()));
    let (now, on_attempt, is_deferred) =
        ((*draft).clone(), props.work.on_attempt.clone(), props.work.is_deferred);
    let on_draft = props.work.on_draft.clone();
    let change = move |changed: String| {
        on_draft.emit(if is_deferred { String::new() } else { changed.clone() });
        on_attempt.emit((is_deferred && !changed.trim().is_empty()).then(|| changed.clone()));
        draft.set(changed);
    };
    (now, change.into())
}

fn form(props: &AttemptProps, attempt: String, fields: Html) -> Html {
    let onsubmit = props.work.on_attempt.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Some(attempt.clone())
    });
    html! {
        <form class="replies" {onsubmit}>
            { fields }
            <button class={(!props.work.is_deferred).then_some("primary")} type="submit">
                { if props.work.is_deferred { "That’s my answer" } else { "Check" } }
            </button>
        </form>
    }
}

fn text_box(
    label: &'static str,
    example: &'static str,
    text: &str,
    on_text: &Callback<String>,
) -> Html {
    html! {
        <input
            type="text"
            aria-label={label}
            placeholder={example}
            required=true
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            autocorrect="off"
            value={text.to_owned()}
            oninput={on_text.reform(box_text)}
        />
    }
}

#[component]
fn Value(props: &AttemptProps) -> Html {
    let (text, on_text) = use_draft(props, "");
    form(props, text.clone(), text_box("Value", "such as -5/8, *9, ^ or {9|7}", &text, &on_text))
}

#[component]
fn OneMove(props: &AttemptProps) -> Html {
    let (setup, played) = (&props.task.setup, props.work.attempt.as_deref());
    let line: Vec<Step> = played.and_then(|id| id.parse().ok()).into_iter().collect();
    let interaction = played.map_or(Interaction::Only(setup.player()), |_| Interaction::Watch);
    let on_move = props.work.on_attempt.reform(|chosen: Move| Some(chosen.to_string()));
    html! {
        <>
            <Table scene={scene(setup, &line)} {interaction} {on_move} />
            <div class="replies">
                <button
                    class="quiet"
                    disabled={played.is_none()}
                    onclick={props.work.on_attempt.reform(|_| None)}
                >
                    { "Take the move back" }
                </button>
            </div>
        </>
    }
}

#[component]
fn OneBid(props: &AttemptProps) -> Html {
    let (text, on_text) = use_draft(props, "0");
    let bid = words::read_bid_id(&text).unwrap_or_default();
    let on_bid = on_text.reform(words::bid_id);
    let player = props.task.setup.player();
    let Some(partition) = props.task.setup.held else { return Html::default() };
    let fields = html! {
        <>
            <span aria-hidden="true">{ "Your bid" }</span>
            <NumberBox
                label="Your bid"
                value={bid.chips}
                most={partition.chips(player)}
                on_input={on_bid.reform(move |chips| Bid { chips, ..bid })}
                on_fault={props.work.on_attempt.reform(|()| None)}
            />
            if partition.marker() == player {
                <Switch
                    label="Add the marker ◆"
                    is_on={bid.with_marker}
                    on_change={on_bid.reform(move |with_marker| Bid { with_marker, ..bid })}
                />
            }
        </>
    };
    html! { <><Purses {partition} computer={None} />{ form(props, text, fields) }</> }
}

#[component]
fn Paint(props: &AttemptProps) -> Html {
    let total = props.task.setup.held.map_or(0, |held| held.total().chips());
    let (text, on_text) = use_draft(props, "");
    let how = html! {
        <span class="aside">{ "Click a cell to change its winner." }</span>
    };
    html! {
        <>
            { painter("Your strip", total, &text, &on_text) }
            { form(props, painted(total, &text), how) }
        </>
    }
}

#[component]
fn Build(props: &AttemptProps) -> Html {
    let first = props.task.setup.position.clone();
    let (text, on_text) = use_draft(props, &first);
    let fields = html! {
        <>
            { text_box("Your position", "", &text, &on_text) }
            <button type="button" class="quiet" onclick={on_text.reform(move |_| first.clone())}>
                { "Start again" }
            </button>
        </>
    };
    let is_being_marked = props.work.attempt.is_some() && !props.work.is_deferred;
    html! {
        <>
            <Drawing text={text.clone()} {on_text} />
            { form(props, text.clone(), fields) }
            if let (Err(error), false) = (text.parse::<Position>(), is_being_marked) {
                { fault(&error, &text) }
            }
        </>
    }
}
