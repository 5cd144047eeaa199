//! Matrix games, with their working.

mod algebra;
mod grid;
mod rounds;

use grid::Grid;
use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::matrix::Matrix;
use hackenbid_labs::matrix::working::{Dominance, Envelope, Working};
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::Number;
use hackenbid_query::labs::MatrixRequest;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::fields::lab_fields;
use super::numbers::{big_number, short_text};
use super::views::{
    as_text, card, detail, extras, headline, legend, panel, stage, text_at, use_lab, working,
};
use super::{Lab, LabState, open};
use crate::figures::plot::{Axis, Plot};
use crate::widgets::{PlayerName, side, use_last_good};

lab_fields! {
    struct MatrixFields {
        "matrix" => matrix: String = "0 -2  2 1  4\n2 -1  3 0  5\n3  4 -2 5 -3".into(),
        /// How many dominated strategies have been struck out.
        "step" => shown: u64 = 0,
    }
}

pub static LAB: Lab = Lab {
    slug: "matrix",
    lesson: "matrix-games",
    title: "Matrix games",
    blurb: "Both choose at once, Red pays Blue, and the best plan is to choose at random with just the right odds.",
    credit: "The minimax theorem is due to von Neumann, and the simplex method to Dantzig.",
    examples: &[
        ("Dominance, then an envelope", ""),
        ("A saddle point", "matrix=4 2 5\n1 0 7\n6 1 3"),
        ("Matching pennies", "matrix=      Heads Tails\nHeads   1    -1\nTails  -1     1"),
        (
            "Rock, paper, scissors, for fingers",
            "matrix=          Rock Paper Scissors\nRock        0   -5    2\nPaper       5    0   -7\nScissors   -2    7    0",
        ),
    ],
    view: open::<MatrixFields, MatrixLab>,
    picture: || {
        let entry = |(index, text): (usize, &'static str)| {
            text_at((46.0 * (index % 3) as f64, 34.0 * (index / 3) as f64), "figure", text)
        };
        html! {
            <svg viewBox="-44 -28 180 124">
                <path class="axes" d="M-20-18h-8v104h8M112-18h8v104h-8" />
                <circle class="ring" cx="46" r="14" />
                { for ["4", "2", "5", "1", "0", "7", "6", "1", "3"].into_iter().enumerate().map(entry) }
            </svg>
        }
    },
};

type Answer = (Matrix, Working);

fn name(matrix: &Matrix, player: Player, strategy: usize) -> &str {
    &matrix.table().names(player)[strategy]
}

#[component]
fn MatrixLab(state: &LabState<MatrixFields>) -> Html {
    let read = use_memo(state.matrix.clone(), |text| text.parse::<Matrix>().ok());
    let matrix = use_last_good((*read).clone());
    let status = use_lab(MatrixRequest { matrix: state.matrix.clone() });
    let struck = state.shown.min(status.shown().map_or(0, |answer| answer.1.dominance.len() as u64))
        as usize;
    let dominance = |(matrix, answer): &Answer| {
        let describe = |step: usize| {
            let Dominance { player, dropped, by, is_strict } = answer.dominance[step];
            html! {
                <>
                    <PlayerName {player} />
                    { format!(" drops {}: {} is {}.", name(matrix, player, dropped), name(matrix, player, by), if is_strict { "always better" } else { "never worse" }) }
                </>
            }
        };
        html! {
            if answer.dominance.is_empty() {
                <p class="aside">{ "No row or column is dominated." }</p>
            } else {
                <h3>{ "Strike out what is dominated" }</h3>
                { working(&state.shown(), answer.dominance.len(), describe) }
            }
        }
    };
    let grid = html! {
        if let Some(matrix) = matrix {
            <Grid {matrix} answer={status.shown().cloned()} {struck} on_edit={state.matrix().typed().reform(|matrix: Matrix| matrix.to_string())} />
        }
    };
    let answer = html! {
        <section class="card play">
            { headline(&status, |(_, answer)| answer.solution.value.to_string(), verdict) }
            { detail(&status, dominance) }
        </section>
    };
    let rounds = html! { if let Some(answer) = status.shown() { <rounds::Rounds answer={answer.clone()} /> } };
    let solving = |player| {
        let title = format!("Solving for {}’s mix, and the value", words::colour(player));
        html! { if status.shown().is_some() { { card(title, detail(&status, |answer| algebra::view(answer, player))) } } }
    };
    let plot = status
        .shown()
        .and_then(|answer| answer.1.envelope.as_ref())
        .map(|lines| card("The envelope", detail(&status, |answer| envelope(answer, lines))));
    let help =
        "What Red pays Blue. Type it, or paste it from a spreadsheet, a CSV file, NumPy or LaTeX.";

    html! {
        <>
            { stage("The matrix", read.is_some(), grid) }
            { panel([answer, rounds]) }
            { as_text([state.matrix().game_box(Format::Matrix, "Matrix", 4, help)]) }
            { extras([plot.unwrap_or_default(), solving(Player::Left), solving(Player::Right)]) }
        </>
    }
}

fn verdict((matrix, answer): &Answer) -> Html {
    html! {
        <>
            <p class="verdict">{ named("On average, with best play, Red pays Blue") }</p>
            { big_number(&answer.solution.value) }
            if let Some(&(row, column)) = answer.saddle_points.first() {
                <p>
                    { "There is a " }
                    <strong>{ "saddle point" }</strong>
                    { format!(" at {} and {}. It is least in its row and greatest in its column, so neither needs to mix.", name(matrix, Player::Left, row), name(matrix, Player::Right, column)) }
                </p>
            } else {
                <p>
                    { "There is no saddle point, so each must mix, with the odds in the margins." }
                </p>
            }
        </>
    }
}

fn envelope((matrix, answer): &Answer, envelope: &Envelope) -> Html {
    let (player, [first, second]) = (envelope.player, envelope.strategies);
    let across =
        format!("from all {} to all {}", name(matrix, player, first), name(matrix, player, second));
    let plot = Plot {
        across: Axis::over(across, [0.0, 1.0]),
        up: Axis::over(
            "what Red pays Blue",
            envelope.lines.iter().flat_map(|(_, ends)| ends).map(Number::float),
        ),
    };
    let line = |(other, [start, end]): &(usize, [Rational; 2])| {
        let (start, end) = (start.float(), end.float());
        let (x, y) = plot.at((0.88, start + 0.88 * (end - start)));
        html! {
            <>
                { plot.line("thin", [(0.0, start), (1.0, end)]) }
                { text_at((x, y), "note halo", name(matrix, player.opponent(), *other)) }
            </>
        }
    };
    let corners =
        || envelope.corners.iter().map(|[weight, payoff]| (weight.float(), payoff.float()));
    let best = envelope.corners.iter().find(|[_, payoff]| *payoff == answer.solution.value);
    let peak = |[weight, payoff]: &[Rational; 2]| {
        let point = (weight.float(), payoff.float());
        let ((x, y), text) = (
            plot.at(point),
            format!(
                "v = {}, with {} on {}",
                short_text(payoff),
                short_text(weight),
                name(matrix, player, second)
            ),
        );
        let anchor = if point.0 < 0.25 {
            "start"
        } else if point.0 > 0.75 {
            "end"
        } else {
            ""
        };
        html! { <>{ plot.dot("here", point) }{ text_at((x, y + player.pick(-22.0, 22.0)), classes!("figure", "halo", anchor), text) }</> }
    };
    html! {
        <>
            { plot.draw("The envelope", html! { <>{ plot.line(classes!("heavy", side(player)), corners()) }{ for envelope.lines.iter().map(line) }{ for best.map(peak) }</> }) }
            { legend(format!("Each line is one of {}’s replies. {} picks the {} point of the heavy line, which follows the best reply.", words::colour(player.opponent()), words::colour(player), player.pick("highest", "lowest"))) }
        </>
    }
}
