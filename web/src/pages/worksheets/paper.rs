//! The worksheet as it goes on paper, with room for the answers or with the key.

use hackenbid_core::Player;
use hackenbid_lessons::{Content, Kind, ParsedItem, Question, Setup, Task, Worksheet};
use hackenbid_query::words::{self, colour, named};
use yew::prelude::*;

use crate::course::attempt::OUTCOMES;
use crate::course::prose;
use crate::course::solution::{SolutionView, SolvedBoard};
use crate::course::table::{Table, scene};
use crate::state::address::use_link;
use crate::state::worksheet_link::{self, View};
use crate::widgets::{Switch, problem};

#[derive(Properties, PartialEq)]
pub struct PrintProps {
    pub sheet: Worksheet,
    pub notice: Option<String>,
    pub has_key: bool,
}

#[component]
pub fn PrintPage(props: &PrintProps) -> Html {
    let (sheet, state) = (&props.sheet, use_state_eq(|| props.has_key));
    let has_key = *state;
    let view = if has_key { View::Key } else { View::Print };
    use_link((view, sheet.clone()), props.notice.is_some(), |(view, sheet)| {
        worksheet_link::write(*view, sheet)
    });
    let body =
        body(sheet, has_key, |_, task| if has_key { Html::default() } else { answer_space(task) });
    html! {
        <>
            <div class="toolbar print-bar">
                <a href={worksheet_link::write(View::Edit, sheet)}>{ "← Back to writing" }</a>
                <Switch
                    label="With the answer key"
                    is_on={has_key}
                    on_change={move |is_on| state.set(is_on)}
                />
                { print_button() }
            </div>
            <article class="paper card">
                { props.notice.as_deref().map(problem).unwrap_or_default() }
                <header>
                    <h2>{ sheet.heading() }</h2>
                    <p class="key">{ format!("Sheet {}", sheet.code()) }</p>
                    if has_key {
                        <p><strong>{ "Answer key" }</strong></p>
                    } else {
                        <p class="blank">{ "Name" }</p>
                    }
                </header>
                { body }
                <p class="key">
                    { named("Blue’s pieces are plain, Red’s are dashed, and green ones, which either may take, are striped.") }
                </p>
            </article>
        </>
    }
}

pub fn print_button() -> Html {
    html! {
        <button class="primary" onclick={|_| drop(gloo::utils::window().print())}>
            { "Print" }
        </button>
    }
}

/// Every item, with nothing that can be played. `response` goes under the question at that index.
pub fn body(sheet: &Worksheet, has_key: bool, response: impl Fn(usize, &Task) -> Html) -> Html {
    let node = |node: &Content| match node {
        Content::Board { setup, .. } => {
            html! {
                <div class="figure">
                    { board(setup) }
                    { for setup.purses().map(|terms| html! { <p class="key captions">{terms}</p> }) }
                </div>
            }
        }
        node => prose::show(std::slice::from_ref(node)),
    };
    let part = |(at, part): (usize, &ParsedItem)| match (part.question(), &part.nodes) {
        (Some((question, task)), _) => html! {
            <section
                class="set-question"
                role="group"
                aria-label={super::question_title(part.number.unwrap_or(0))}
            >
                <strong>{ part.number }{ "." }</strong>
                <div>
                    <div class="ask">{ prose::show(&question.ask) }</div>
                    { for task.terms().map(|terms| html! { <p>{terms}</p> }) }
                    { response(at, task) }
                    if has_key { { key(question, task) } }
                </div>
                if has_key { <SolvedBoard task={task.clone()} /> } else { { board(&task.setup) } }
            </section>
        },
        (_, Ok(nodes)) => nodes.iter().map(node).collect(),
        (_, Err(cause)) => problem(cause),
    };
    sheet.parts().iter().enumerate().map(part).collect()
}

fn board(setup: &Setup) -> Html {
    html! { <Table scene={scene(setup, &[])} /> }
}

fn key(question: &Question, task: &Task) -> Html {
    html! {
        <div class="answer-key">
            <strong>{ "Answer" }</strong>
            <SolutionView task={task.clone()} />
            { prose::show(&question.reveal) }
        </div>
    }
}

/// Somewhere to write the answer.
fn answer_space(task: &Task) -> Html {
    let blank = |label: &'static str| html! { <p class="blank">{ label }</p> };
    match task.kind {
        Kind::Winner => {
            html! {
                <ul class="boxes">{ for OUTCOMES.map(|(_, name)| html! { <li>{ named(name) }</li> }) }</ul>
            }
        }
        Kind::Value => blank("Value"),
        Kind::Move => blank("Move"),
        Kind::Bid => blank("Bid"),
        Kind::Beat => blank("How to win"),
        Kind::Build => html! { <p class="sketch key">{ "Draw it here." }</p> },
        Kind::Strip => {
            let chips = (0..=task.setup.held.map_or(0, |held| held.total().chips())).rev();
            let row = |marker| {
                html! {
                    <tr>
                        <th scope="row">{ format!("{} has ◆", colour(marker)) }</th>
                        { for chips.clone().map(|_| html! { <td /> }) }
                    </tr>
                }
            };
            html! {
                <table class="empty-strip">
                    <caption class="key">
                        { named("Write L where Blue wins, and R where Red does.") }
                    </caption>
                    <tr>
                        <th scope="row">{ named("Blue’s chips") }</th>
                        { for chips.clone().map(|chips| html! { <th scope="col">{words::grouped(chips)}</th> }) }
                    </tr>
                    { for Player::BOTH.map(row) }
                </table>
            }
        }
    }
}
