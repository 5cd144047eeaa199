//! Finding a player's mix and the game's value from the indifference equations.

use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::matrix::elimination::{Equation, eliminate};
use hackenbid_labs::matrix::working::Indifference;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::{Answer, name};
use crate::pages::labs::numbers::math;
use crate::widgets::side;

/// A larger system is no help to a reader.
const MOST_STRATEGIES: usize = 6;

fn weight(player: Player, strategy: usize) -> Html {
    html! { <><i>{ player.pick("p", "q") }</i><sub>{ strategy + 1 }</sub></> }
}

/// Each term is a coefficient and what it multiplies. `times` goes between them.
fn sum<'a>(terms: impl Iterator<Item = (&'a Rational, Html)>, times: &'static str) -> Html {
    let terms: Vec<_> = terms.filter(|(coefficient, _)| !coefficient.is_zero()).collect();
    let term = |(place, (coefficient, factor)): (usize, &(&Rational, Html))| {
        let is_negative = **coefficient < Rational::ZERO;
        let size = if is_negative { -*coefficient } else { (*coefficient).clone() };
        html! { <>{ [["", "−"], [" + ", " − "]][place.min(1)][usize::from(is_negative)] }if !size.is_one() { { math(&size) }{ times } }{ factor.clone() }</> }
    };
    html! { if terms.is_empty() { { "0" } } else { { for terms.iter().enumerate().map(term) } } }
}

pub fn view(solved_game @ (matrix, answer): &Answer, player: Player) -> Html {
    let own: Vec<_> =
        answer.equations.iter().filter(|equation| equation.player == player).collect();
    let Some(first) = own.first() else { return Html::default() };
    if own.len().max(first.terms.len()) > MOST_STRATEGIES {
        return html! { <p class="aside">{ format!("The algebra is shown when each player mixes at most {MOST_STRATEGIES} strategies.") }</p> };
    }
    let (used, mix) =
        (Vec::from_iter(first.terms.iter().map(|term| term.0)), answer.solution.mix(player));
    let (value, weights) =
        (html! { <i>{ "v" }</i> }, || used.iter().map(|&own| weight(player, own)));
    let line = |left: Html, right: Html, note: String| {
        html! { <li><span class={classes!("math", "player", side(player))}>{ left }{ " = " }{ right }</span><span class="key">{ note }</span></li> }
    };
    let step = |words: Html, lines: Html| html! { <li><p>{ words }</p><ul class="equations">{ lines }</ul></li> };
    let earns = |Indifference { against, terms, .. }: &&Indifference| {
        let note = format!(" against {}", name(matrix, player.opponent(), *against));
        line(sum(terms.iter().map(|term| &term.1).zip(weights()), ""), value.clone(), note)
    };
    let stages = eliminate(&own).filter(|_| used.len() > 1);
    let stage = |(index, equations): (usize, &Vec<Equation>)| {
        let words = match index {
            0 => {
                html! { <>{ "Take the first from each of the others, to be rid of " }{ value.clone() }{ ". The weights also add up to 1." }</> }
            }
            _ => {
                html! { <>{ "Add a multiple of one of these to each of the others, to be rid of " }{ weight(player, used[used.len() - index]) }{ "." }</> }
            }
        };
        let equation = |equation: &Equation| {
            line(
                sum(equation.coefficients.iter().zip(weights()), ""),
                math(&equation.constant),
                String::new(),
            )
        };
        step(words, equations.iter().map(equation).collect())
    };
    let found = match (&stages, used.len()) {
        (Some(_), _) => {
            "Divide, to get the first weight. Put that into the steps above, to get each of the others."
        }
        (_, 1) => "With one strategy, there is nothing to mix.",
        _ => {
            "More than one mix fits these. The simplex method picks one that is also safe against the rest."
        }
    };
    let solved = used.iter().map(|&own| {
        line(weight(player, own), math(&mix[own]), format!(" on {}", name(matrix, player, own)))
    });
    let put_in = sum(first.terms.iter().map(|(own, payoff)| (payoff, math(&mix[*own]))), " × ");
    // Such a sum would only repeat the value.
    let is_plain = used.len() == 1
        || first
            .terms
            .iter()
            .map(|term| &term.1)
            .filter(|payoff| !payoff.is_zero())
            .eq([&Rational::ONE]);
    let opening = format!(
        "{}’s best mix pays the same against everything that {} uses. Call that ",
        words::colour(player),
        words::colour(player.opponent())
    );
    let meaning = |&own: &usize| html! { <>{ " " }<span class="math">{ weight(player, own) }</span>{ format!(" is the chance of {}.", name(matrix, player, own)) }</> };
    let other = player.opponent();
    let unused = (0..answer.solution.mix(other).len())
        .filter(|&reply| answer.solution.mix(other)[reply].is_zero());
    let check = |reply: usize| {
        let payoffs = Vec::from_iter(used.iter().map(|&own| matrix.payoff(player, own, reply)));
        let earned = used
            .iter()
            .zip(&payoffs)
            .fold(Rational::ZERO, |sum, (&own, payoff)| sum + &mix[own] * payoff);
        let terms = sum(payoffs.iter().zip(used.iter().map(|&own| math(&mix[own]))), " × ");
        let note = format!(" against {}", name(matrix, other, reply));
        if used.len() == 1 {
            html! { <li>{ math(&earned) }<span class="key">{ note }</span></li> }
        } else {
            line(terms, math(&earned), note)
        }
    };
    let checked = format!(
        "Check the replies that were left out. Each gives {} ",
        player.pick("at least", "at most")
    );
    html! {
        <ol class="algebra">
            <li><p>{ support(solved_game, player) }{ for used.iter().map(meaning) }</p></li>
            { step(html! { <>{ named(opening) }{ value.clone() }{ "." }</> }, own.iter().map(earns).collect()) }
            { for stages.iter().flatten().enumerate().map(stage) }
            { step(found.into(), solved.collect()) }
            { step("Put the weights into the first equation.".into(), line(value.clone(), html! { <>if !is_plain { { put_in }{ " = " } }{ math(&answer.solution.value) }</> }, String::new())) }
            if (1..=MOST_STRATEGIES).contains(&unused.clone().count()) {
                { step(html! { <>{ checked }{ value.clone() }{ ", so the mix is safe." }</> }, unused.map(check).collect()) }
            }
        </ol>
    }
}

/// How one finds which of the player's strategies are used.
fn support((matrix, answer): &Answer, player: Player) -> String {
    let mix = answer.solution.mix(player);
    let is_used = |own: usize| !mix[own].is_zero();
    let is_left =
        |own| !answer.dominance.iter().any(|step| (step.player, step.dropped) == (player, own));
    let names = (0..mix.len()).filter(|&own| is_used(own)).map(|own| name(matrix, player, own));
    let used = names.collect::<Vec<_>>().join(" and ");
    match &answer.envelope {
        _ if (0..mix.len()).all(is_used) => "Every strategy is used.".into(),
        _ if (0..mix.len()).all(|own| is_used(own) == is_left(own)) => {
            format!("Striking out what is dominated leaves only {used}.")
        }
        _ if mix.iter().any(Rational::is_one) => {
            format!("{used} has the best worst case, and no mix does better.")
        }
        Some(envelope) if envelope.player != player => {
            format!("The lines of {used} meet at the envelope’s best point, so only they are used.")
        }
        _ => format!(
            "Dominance and the envelope do not settle which are used. The simplex method finds {used}."
        ),
    }
}
