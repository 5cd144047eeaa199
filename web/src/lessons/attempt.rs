//! A way to answer each kind of task. Each reports an attempt as text, or `None` once that is changed.

use std::ops::RangeInclusive;

use hackenbid_core::{Bid, Colour, Move, Player, Position};
use hackenbid_lessons::{Kind, Setup, Task};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::game::GameView;
use super::problem;
use super::table::{Table, scene};
use crate::bidding::strip::grid;
use crate::boards::{Interaction, Tool};
use crate::document::Step;
use crate::explorer::toolbar::tools;
use crate::widgets::{NumberBox, Purses, Switch, fault};

const OUTCOMES: [(&str, &str); 4] = [
    ("L", "Blue, always"),
    ("R", "Red, always"),
    ("N", "The first player"),
    ("P", "The second player"),
];

#[derive(Clone, Properties, PartialEq)]
pub struct AttemptProps {
    pub task: Task,
    pub attempt: Option<String>,
    pub on_attempt: Callback<Option<String>>,
}

pub fn view(props: AttemptProps) -> Html {
    let setup = &props.task.setup;
    let answer = match props.task.kind {
        Kind::Beat => return html! { <GameView setup={setup.clone()} on_end={props.on_attempt} /> },
        Kind::Move => return html! { <OneMove ..props /> },
        Kind::Build => return html! { <Build ..props /> },
        Kind::Winner => {
            let all = OUTCOMES.map(|(letter, name)| (letter.to_owned(), name.to_owned()));
            options(all, &props.attempt, &props.on_attempt)
        }
        Kind::Value => html! { <Value ..props.clone() /> },
        Kind::Bid => html! { <OneBid ..props.clone() /> },
        Kind::Strip => html! { <Paint ..props.clone() /> },
    };
    html! { <><Table scene={scene(setup, &[])} />{ answer }</> }
}

/// A button for each attempt, with its label.
pub fn options(
    all: impl IntoIterator<Item = (String, String)>,
    attempt: &Option<String>,
    on_attempt: &Callback<Option<String>>,
) -> Html {
    let button = |(option, label): (String, String)| {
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

/// The state of a draft, and a way to change it that also withdraws the attempt.
#[hook]
fn use_draft<T: Clone + 'static>(props: &AttemptProps, first: T) -> (T, Callback<T>) {
    let (draft, on_attempt) = (use_state(|| first), props.on_attempt.clone());
    let now = (*draft).clone();
    let change = move |changed| {
        draft.set(changed);
        on_attempt.emit(None);
    };
    (now, change.into())
}

fn form(props: &AttemptProps, attempt: String, fields: Html) -> Html {
    let onsubmit = props.on_attempt.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Some(attempt.clone())
    });
    html! {
        <form class="replies" {onsubmit}>
            { fields }
            <button class="primary" type="submit">{ "Check" }</button>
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
            value={text.to_owned()}
            oninput={on_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
        />
    }
}

#[component]
fn Value(props: &AttemptProps) -> Html {
    let (text, on_text) = use_draft(props, String::new());
    form(props, text.clone(), text_box("Value", "such as -5/8, *9, ^ or {9|7}", &text, &on_text))
}

#[component]
fn OneMove(props: &AttemptProps) -> Html {
    let (setup, played) = (&props.task.setup, props.attempt.as_deref());
    let line: Vec<Step> = played.and_then(|id| id.parse().ok()).into_iter().collect();
    let interaction = played.map_or(Interaction::Only(setup.player()), |_| Interaction::Watch);
    let on_move = props.on_attempt.reform(|chosen: Move| Some(chosen.to_string()));
    html! {
        <>
            <Table scene={scene(setup, &line)} {interaction} {on_move} />
            <div class="replies">
                <button
                    class="quiet"
                    disabled={played.is_none()}
                    onclick={props.on_attempt.reform(|_| None)}
                >
                    { "Take the move back" }
                </button>
            </div>
        </>
    }
}

#[component]
fn OneBid(props: &AttemptProps) -> Html {
    let (bid, on_bid) = use_draft(props, Bid::default());
    let player = props.task.setup.player();
    let Some(partition) = props.task.setup.partition() else { return Html::default() };
    let fields = html! {
        <>
            <span aria-hidden="true">{ "Your bid" }</span>
            <NumberBox
                label="Your bid"
                value={bid.chips}
                most={partition.chips(player)}
                on_input={on_bid.reform(move |chips| Bid { chips, ..bid })}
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
    let attempt = format!("{}{}", bid.chips, if bid.with_marker { "m" } else { "" });
    html! { <><Purses {partition} computer={None} />{ form(props, attempt, fields) }</> }
}

#[component]
fn Paint(props: &AttemptProps) -> Html {
    let total = props.task.setup.held.map_or(0, |held| held.total);
    let cells = total as usize + 1;
    let (winners, on_paint) = use_draft(props, vec![Player::Left; 2 * cells]);
    let columns: Vec<_> = (0..=total).rev().map(|chips| chips..=chips).collect();
    let cell = |chips: &RangeInclusive<u64>, marker: Player| {
        let index = marker.pick(0, cells) + (total - chips.start()) as usize;
        let mut flipped = winners.clone();
        flipped[index] = winners[index].opponent();
        (winners[index], None, on_paint.reform(move |_| flipped.clone()))
    };
    let how = html! {
        <span class="aside">{ "Click a cell to change its winner: L is Blue, and R is Red." }</span>
    };
    html! {
        <>
            { grid("Your strip", &columns, cell) }
            { form(props, winners.iter().map(|winner| winner.letter()).collect(), how) }
        </>
    }
}

#[component]
fn Build(props: &AttemptProps) -> Html {
    let start = &props.task.setup;
    // The text in the box, and the last one that was a position.
    let ((text, drawn), on_draft) =
        use_draft(props, (start.position.clone(), start.position.clone()));
    let (tool, refusal) =
        (use_state(|| Tool::Paint(Colour::Blue)), use_state_eq(|| None::<String>));
    let setup = Setup { position: drawn.clone(), ..start.clone() };
    let on_text = on_draft.reform(move |text: String| {
        let good = if text.parse::<Position>().is_ok() { &text } else { &drawn };
        (text.clone(), good.clone())
    });
    let on_edit = {
        let (on_text, refusal) = (on_text.clone(), refusal.setter());
        move |edited: Result<String, String>| {
            refusal.set(edited.map(|text| on_text.emit(text)).err())
        }
    };
    let (set_tool, first) = (tool.setter(), start.position.clone());
    let fields = html! {
        <>
            { text_box("Your position", "", &text, &on_text) }
            <button type="button" class="quiet" onclick={on_text.reform(move |_| first.clone())}>
                { "Start again" }
            </button>
        </>
    };
    html! {
        <>
            { tools(*tool, &Callback::from(move |tool| set_tool.set(tool))) }
            <Table scene={scene(&setup, &[])} interaction={Interaction::Edit(*tool)} {on_edit} />
            { form(props, text.clone(), fields) }
            { for refusal.as_deref().map(problem) }
            if let (Err(error), None) = (text.parse::<Position>(), &props.attempt) {
                { fault(&error, &text) }
            }
        </>
    }
}
