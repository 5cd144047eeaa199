//! A worksheet's items as they go on paper, with room for the answers or with the key in that room.

use hackenbid_core::Player;
use hackenbid_lessons::{
    Content, Kind, ParsedItem, Problem, Question, Setup, Solution, SolutionRequest, Task,
};
use hackenbid_query::words::{self, colour, initial, named};
use yew::prelude::*;

use crate::boards;
use crate::course::attempt::OUTCOMES;
use crate::course::key::{SolutionProps, SolutionView};
use crate::course::prose;
use crate::course::table::{Table, scene};
use crate::solver::use_answer;
use crate::widgets::{problem, side};

/// Boards that are together wider than this many times their height get the whole width of the page.
const WIDEST_BESIDE: f64 = 2.0;

pub fn print_button() -> Html {
    html! { <button class="primary" onclick={|_| drop(gloo::utils::window().print())}>{ "Print" }</button> }
}

/// Every item, with nothing that can be played. `response` goes under the question with that number.
pub fn body(
    parts: &[ParsedItem],
    has_key: bool,
    response: impl Fn(usize, &Question) -> Html,
) -> Html {
    let node = |node: &Content| match node {
        Content::Board { setup, .. } => html! {
            <div class="figure">
                { board(setup) }
                { for setup.purses().map(|terms| html! { <p class="key captions">{terms}</p> }) }
            </div>
        },
        node => prose::show(std::slice::from_ref(node)),
    };
    let part = |part: &ParsedItem| match (part.question().zip(part.number), &part.nodes) {
        (Some((question, number)), _) => {
            let setup = question.position().map(Setup::new);
            let is_beside = setup.as_ref().is_some_and(|setup| breadth(setup) <= WIDEST_BESIDE);
            html! {
                <section
                    class={classes!("set-question", is_beside.then_some("beside"))}
                    role="group"
                    aria-label={super::question_title(number)}
                    data-position={question.position().map(str::to_owned)}
                >
                    <strong>{ number }{ "." }</strong>
                    <div class="ask">
                        { prose::show(&question.ask) }
                        if let Some(terms) = question.task().and_then(Task::terms) { <p>{ terms }</p> }
                    </div>
                    if let Some(task) = question.task().filter(|_| has_key) {
                        <TickedBoard task={task.clone()} />
                    } else if let Some(setup) = &setup {
                        { board(setup) }
                    }
                    <div class="response">
                        { response(number, question) }
                        if has_key { { answer(question) } }
                    </div>
                </section>
            }
        }
        (_, Ok(nodes)) => nodes.iter().map(node).collect(),
        (_, Err(cause)) => problem(cause),
    };
    parts.iter().map(part).collect()
}

fn breadth(setup: &Setup) -> f64 {
    scene(setup, &[]).pieces.iter().map(|piece| boards::breadth(&piece.start.game()).max(0.6)).sum()
}

fn board(setup: &Setup) -> Html {
    html! { <Table scene={scene(setup, &[])} /> }
}

/// The task's board, with a tick on each move that answers it.
#[component]
fn TickedBoard(SolutionProps { task }: &SolutionProps) -> Html {
    let marked = match use_answer(SolutionRequest { task: task.clone() })
        .ready()
        .map(|solution| &**solution)
    {
        Some(Solution::Moves(ids)) => ids.clone(),
        _ => Vec::new(),
    };
    html! { <Table scene={scene(&task.setup, &[])} {marked} /> }
}

fn answer(question: &Question) -> Html {
    html! {
        <>
            if let Problem::Task(task) = &question.problem { <FilledSpace task={task.clone()} /> }
            if let Problem::MultipleChoice { options, right, .. } = &question.problem {
                { boxes(options.iter().map(|option| prose::show(option)), right.map(|right| right - 1)) }
            }
            <div class="answer-key">
                <strong>{ match question.problem {
                    Problem::Written { .. } | Problem::MultipleChoice { right: None, .. } => "Marked by hand",
                    Problem::MultipleChoice { .. } => "The answer is ticked",
                    _ => "Answer",
                } }</strong>
                if let Problem::Task(task) = &question.problem { <SolutionView task={task.clone()} has_ticks=true /> }
                { prose::show(&question.reveal) }
            </div>
        </>
    }
}

/// The question's own boxes, grid or drawing space, filled in.
#[component]
fn FilledSpace(SolutionProps { task }: &SolutionProps) -> Html {
    match use_answer(SolutionRequest { task: task.clone() }).ready().map(|solution| &**solution) {
        Some(Solution::Winner(outcome)) => {
            outcomes(OUTCOMES.iter().position(|row| row.0 == outcome.to_string()))
        }
        Some(Solution::Strip(thresholds)) => {
            grid(task, |chips, marker| Some(thresholds.winner(chips, marker)))
        }
        Some(Solution::Example(example, _)) => {
            html! { <div class="sketch">{ board(&Setup::new(example)) }</div> }
        }
        _ => Html::default(),
    }
}

/// Somewhere to write the answer.
pub fn answer_space(question: &Question) -> Html {
    let blank = |label: &'static str| html! { <p class="blank">{ label }</p> };
    match &question.problem {
        Problem::MultipleChoice { options, .. } => {
            boxes(options.iter().map(|option| prose::show(option)), None)
        }
        Problem::Task(task) => match task.kind {
            Kind::Winner => outcomes(None),
            Kind::Value => blank("Value"),
            Kind::Move => blank("Move"),
            Kind::Bid => blank("Bid"),
            Kind::Beat => blank("How to win"),
            Kind::Build => html! { <p class="sketch key">{ "Draw it here." }</p> },
            Kind::Strip => grid(task, |_, _| None),
        },
        _ => html! { <p class="sketch key">{ "Write your answer here." }</p> },
    }
}

fn boxes(labels: impl Iterator<Item = Html>, ticked: Option<usize>) -> Html {
    let item = |(index, label)| html! { <li class={(ticked == Some(index)).then_some("ticked")}>{ label }</li> };
    html! { <ul class="boxes">{ for labels.enumerate().map(item) }</ul> }
}

fn outcomes(ticked: Option<usize>) -> Html {
    boxes(OUTCOMES.iter().map(|(_, name)| named(name).into()), ticked)
}

fn grid(task: &Task, winner: impl Fn(u64, Player) -> Option<Player>) -> Html {
    let chips = (0..=task.setup.held.map_or(0, |held| held.total().chips())).rev();
    let cell = |winner: Option<Player>| html! { <td class={winner.map(side)}>{ winner.map(initial) }</td> };
    let row = |marker| {
        html! {
            <tr>
                <th scope="row">{ format!("{} has ◆", colour(marker)) }</th>
                { for chips.clone().map(|chips| cell(winner(chips, marker))) }
            </tr>
        }
    };
    let [left, right] = Player::BOTH.map(initial);
    html! {
        <table class="paper-strip">
            <caption class="key">{ named(format!("Write {left} where Blue wins, and {right} where Red does.")) }</caption>
            <tr>
                <th scope="row">{ named("Blue’s chips") }</th>
                { for chips.clone().map(|chips| html! { <th scope="col">{words::grouped(chips)}</th> }) }
            </tr>
            { for Player::BOTH.map(row) }
        </table>
    }
}
