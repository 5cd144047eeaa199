//! Playing a matrix game round after round, against Right's best mix.

use std::rc::Rc;

use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::number::Number;
use hackenbid_query::words::named;
use yew::prelude::*;

use super::{Answer, name};
use crate::pages::labs::numbers::{math, with_decimal};
use crate::pages::labs::views::legend;

#[derive(Properties, PartialEq)]
pub struct RoundsProps {
    pub answer: Rc<Answer>,
}

fn draw(mix: &[Rational]) -> usize {
    let mut left = js_sys::Math::random();
    let is_reached = |weight: &Rational| {
        left -= weight.float();
        left < 0.0
    };
    mix.iter()
        .position(is_reached)
        .or(mix.iter().rposition(|weight| !weight.is_zero()))
        .unwrap_or(0)
}

#[component]
pub fn Rounds(RoundsProps { answer }: &RoundsProps) -> Html {
    // The rows and columns that were picked, which count only for the matrix that they were picked in.
    let kept = use_state(|| (answer.clone(), Vec::<(usize, usize)>::new()));
    let (matrix, rounds) = (&answer.0, if kept.0 == *answer { &kept.1[..] } else { &[] });
    let button = |row: usize| {
        let (answer, rounds, kept) = (answer.clone(), rounds.to_vec(), kept.setter());
        let onclick = move |_| {
            let round = (row, draw(answer.1.solution.mix(Player::Right)));
            kept.set((answer.clone(), [&rounds[..], &[round]].concat()));
        };
        html! { <button {onclick}>{ format!("Play {}", name(matrix, Player::Left, row)) }</button> }
    };
    let total = rounds
        .iter()
        .fold(Rational::ZERO, |total, &(row, column)| total + matrix.entry(row, column));
    html! {
        <section class="card play" aria-label="Play it">
            <div class="toolbar">{ for (0..matrix.rows()).map(button) }</div>
            <div role="status">
                if let Some(&(row, column)) = rounds.last() {
                    <p>
                        { named(format!("Round {}: Red picked {}, and pays ", rounds.len(), name(matrix, Player::Right, column))) }{ math(matrix.entry(row, column)) }
                        { ". Your average is " }{ with_decimal(&(total / Rational::from(rounds.len()))) }{ "." }
                    </p>
                } else {
                    { legend("You are Blue. Red draws his column from his best mix, so in the long run you cannot beat the value.") }
                }
            </div>
        </section>
    }
}
