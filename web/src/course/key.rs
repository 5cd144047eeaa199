//! A question's answer, in words and as a picture.

use hackenbid_core::rulesets::Board;
use hackenbid_core::{Game, Position, Term};
use hackenbid_lessons::{Kind, Problem, Setup, Solution, SolutionRequest, Task};
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::figure::FigureView;
use super::prose;
use super::table::{Table, scene};
use super::wording::move_and_result;
use crate::figures::strip::painter;
use crate::solver::use_answer;
use crate::widgets::{ValueName, answer_view, problem};

const MOST_MOVES_NAMED: usize = 4;

/// The answer in words. A written question has none.
pub fn answer(question: &Problem) -> Html {
    match question {
        Problem::Task(task) => html! { <SolutionView task={task.clone()} /> },
        Problem::Choice { figure, .. } => {
            html! { <p class="solution">{ "The answer is " }<FigureView figure={figure.clone()} />{ "." }</p> }
        }
        Problem::MultipleChoice { options, right: Some(right), .. } => {
            html! { <p class="solution">{ prose::show(&options[right - 1]) }</p> }
        }
        Problem::MultipleChoice { .. } => problem("No option is marked as the right one."),
        Problem::Written { .. } => Html::default(),
    }
}

/// The answer as a picture, if it has one: a painted strip, a built board, or ticks on the winning moves.
pub fn picture(question: &Problem) -> Html {
    html! { if let Problem::Task(task) = question { <SolutionPicture task={task.clone()} /> } }
}

/// The answer, with its picture. A move is ticked on the board.
pub fn shown(question: &Problem) -> Html {
    let words = match question {
        Problem::Task(task) => html! { <SolutionView task={task.clone()} has_ticks=true /> },
        _ => answer(question),
    };
    html! { <>{ words }{ picture(question) }</> }
}

#[derive(Properties, PartialEq)]
pub struct SolutionProps {
    pub task: Task,
}

#[derive(Properties, PartialEq)]
pub struct SolutionViewProps {
    pub task: Task,
    /// Whether a board with the winning moves ticked is beside it.
    #[prop_or_default]
    pub has_ticks: bool,
}

#[component]
pub fn SolutionView(SolutionViewProps { task, has_ticks }: &SolutionViewProps) -> Html {
    let status = use_answer(SolutionRequest { task: task.clone() });
    let view = |solution: &Solution| match solution {
        Solution::Words(words) | Solution::Example(_, words) => named(words).into(),
        &Solution::Winner(outcome) => <[String; 2]>::from(words::outcome(outcome)).concat().into(),
        Solution::Value(formula) => {
            html! { <>{ "The value is " }<ValueName formula={formula.clone()} most=80 />{ "." }</> }
        }
        &Solution::Strip(thresholds) => words::thresholds(thresholds).into(),
        Solution::Impossible(cause) => html! { <span class="problem">{ named(cause) }</span> },
        Solution::Moves(_) if *has_ticks && !has_long_moves(task) => match task.kind {
            Kind::Beat => "Start with a move that is ticked.".into(),
            _ => "The winning moves are ticked.".into(),
        },
        Solution::Moves(ids) => {
            let listed: Vec<_> = ids
                .iter()
                .take(MOST_MOVES_NAMED)
                .filter_map(|id| move_and_result(task, id))
                .collect();
            let others = match ids.len() - listed.len() {
                0 => String::new(),
                count => format!(" Other moves that win: {count}."),
            };
            let you = words::colour(task.setup.player());
            let start = if task.kind == Kind::Beat { "To begin, " } else { "" };
            format!("{start}{you} {}.{others}", listed.join("; or ")).into()
        }
    };
    answer_view(&status, |solution| html! { <p class="solution">{ view(solution) }</p> })
}

/// Whether a move may take several clicks, of which a tick shows only the first.
fn has_long_moves(task: &Task) -> bool {
    let is_on_grid = |term: &Term| matches!(term.game(), Game::Board(Board::GridBoard(_)));
    task.setup
        .position
        .parse::<Position>()
        .is_ok_and(|position| position.terms().iter().any(is_on_grid))
}

#[component]
fn SolutionPicture(SolutionProps { task }: &SolutionProps) -> Html {
    let status = use_answer(SolutionRequest { task: task.clone() });
    let picture = match status.ready().map(|solution| &**solution) {
        Some(Solution::Moves(ids)) => {
            html! { <Table scene={scene(&task.setup, &[])} marked={ids.clone()} /> }
        }
        Some(Solution::Example(board, _)) => {
            html! { <Table scene={scene(&Setup::new(board), &[])} /> }
        }
        Some(Solution::Strip(thresholds)) => {
            let tuple = thresholds.tuple().unwrap_or_default();
            html! { <div inert=true>{ painter("The strip", thresholds.total().chips(), &tuple, &Callback::noop()) }</div> }
        }
        _ => return Html::default(),
    };
    html! { <div class="solution-picture">{ picture }</div> }
}
