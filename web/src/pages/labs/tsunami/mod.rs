//! The financial tsunami, played against the market.

mod working;

use hackenbid_labs::Rational;
use hackenbid_labs::limits::ROUNDS;
use hackenbid_labs::number::{self, Number};
use hackenbid_labs::tsunami::{Round, Tsunami};
use hackenbid_query::Count;
use hackenbid_query::labs::TsunamiRequest;
use yew::prelude::*;

use super::fields::{Steps, Whole, lab_fields};
use super::money_box::MoneyBox;
use super::numbers::{big_number, short_text, with_decimal};
use super::views::{
    card, detail, extras, headline, legend, panel, row, stage, table, text_at, use_lab,
};
use super::{Lab, LabState, open};
use crate::figures::plot::{Axis, Plot};
use crate::widgets::{problem, segmented};

lab_fields! {
    struct TsunamiFields {
        "rounds" => rounds: Count = 5.into(),
        /// The round of the crash, or 0 if the market chooses it as the game goes.
        "crash" => crash: u64 = 0,
        "line" => steps: Steps = Steps::new(),
    }
}

pub static LAB: Lab = Lab {
    slug: "tsunami",
    lesson: "trees-and-stealing",
    title: "The financial tsunami",
    blurb: "Every stake doubles, except in one round that the market picks: how much should you risk?",
    credit: "The market’s choice of round and the investor’s stakes make a zero-sum game, solved by backward induction.",
    examples: &[
        ("Five rounds", ""),
        ("Too bold", "line=9/10"),
        ("Too timid", "line=1/5,1/5,1/5,1/5,1/5"),
        ("Ten rounds", "rounds=10"),
    ],
    view: open::<TsunamiFields, TsunamiLab>,
    picture: || {
        let bar = |(index, height): (usize, u32)| {
            html! {
                <path
                    class={classes!("bar", if index == 3 { "red" } else { "blue" })}
                    d={format!("M{} 0v-{height}h24v{height}z", 34 * index)}
                />
            }
        };
        html! {
            <svg viewBox="-16 -112 226 122">
                { for [20, 33, 52, 26, 52, 104].into_iter().enumerate().map(bar) }
                <path class="axes" d="M-8 0h210" />
            </svg>
        }
    },
};

#[component]
fn TsunamiLab(state: &LabState<TsunamiFields>) -> Html {
    let rounds = state.rounds.at_most(ROUNDS as u64) as usize;
    let crash = Some(state.crash.min(rounds as u64) as usize).filter(|&round| round > 0);
    let status = use_lab(TsunamiRequest {
        rounds: state.rounds.clone(),
        stakes: state.steps.clone(),
        crash,
    });
    let (text, fault) = (use_state(|| "1/2".to_owned()), use_state(|| None::<String>));
    let onsubmit = {
        let (text, fault, on_stake) = ((*text).clone(), fault.setter(), state.on_step());
        move |event: SubmitEvent| {
            event.prevent_default();
            let stake = number::read_share(&text, "A stake");
            fault.set(stake.as_ref().err().map(|error| error.message.clone()));
            stake.into_iter().for_each(|stake| on_stake.emit(stake));
        }
    };
    let draw_crash = move |is_blind| {
        if is_blind { 1 + (js_sys::Math::random() * rounds as f64) as u64 } else { 0 }
    };
    let on_market = state.crash().set().reform(draw_crash);
    // Any edit starts the game again. This one also has a blind market draw a new round.
    let on_restart = state.edit(move |fields, _| fields.crash = draw_crash(crash.is_some()));
    let verdict = |answer: &Tsunami| {
        let (last, is_over) = (answer.played.last(), answer.next_stake.is_none());
        html! {
            <>
                <p class="verdict">{ if is_over { "You end with" } else { "Your balance is" } }</p>
                if let Some(last) = last {
                    { big_number(&last.balance) }
                } else {
                    <p class="big-value short math">{ "1" }</p>
                }
                if last.is_some_and(|round| round.is_crash) {
                    <p>
                        <strong>{ "The market crashed" }</strong>
                        { ", and the stake is lost." }
                        { if is_over { "" } else { " It cannot crash again." } }
                    </p>
                }
                <p>
                    { if is_over { "The best stakes would have made sure of " } else { "The best stakes from here make sure of " } }
                    { with_decimal(last.filter(|_| !is_over).map_or(&answer.secures, |round| &round.secures)) }
                    { if answer.played.iter().any(|round| round.is_crash) && !is_over { "." } else { ", whenever the crash comes." } }
                </p>
            </>
        }
    };
    let next = status.shown().and_then(|answer| answer.next_stake.clone());
    let is_ready = status.ready().is_some();
    let stake = MoneyBox {
        label: "The part of the balance to stake".into(),
        slider_label: "The stake, by sliding",
        text: (*text).clone(),
        range: [Rational::ZERO, Rational::ONE],
        on_text: text.setter().into(),
    };
    let picture = html! {
        <>
            <div class="toolbar">
                { state.rounds().number_box("Rounds", ROUNDS as u64) }
                { segmented("The market", [(false, "A cunning market"), (true, "A blind market")], crash.is_some(), &on_market) }
                { legend(if crash.is_some() { "The round of the crash has been drawn at random." } else { "The market sees each stake, and crashes when that hurts you most." }) }
            </div>
            { detail(&status, chart) }
        </>
    };
    let game = html! {
        <section class="card play">
            { headline(&status, |answer| answer.played.last().map_or("1".into(), |round| round.balance.to_string()), verdict) }
            if next.is_some() {
                <form class="bid-form" {onsubmit}>
                    <p class="key">{ format!("Round {}: what part of your balance do you stake?", state.steps.len() + 1) }</p>
                    { stake.view() }
                    <div class="toolbar">
                        <button type="button" disabled={!is_ready} onclick={state.on_step().reform(move |_| next.clone().unwrap_or_default())}>{ "Make the best stake" }</button>
                        <button class="primary" type="submit" disabled={!is_ready}>{ "Stake it" }</button>
                    </div>
                    if let Some(fault) = &*fault { { problem(fault) } }
                </form>
            }
            <button disabled={state.steps.is_empty()} onclick={on_restart}>{ "Start again" }</button>
        </section>
    };

    html! {
        <>
            { stage("The balance", true, picture) }
            { panel([game, card("The stakes", detail(&status, stakes))]) }
            { extras([card("Why stake (n − 1)/(n + 1)?", detail(&status, |answer| working::view(answer.best_stakes.len())))]) }
        </>
    }
}

/// Every round, with the user's stake once it has been made.
fn stakes(answer: &Tsunami) -> Html {
    let crash = answer.played.iter().position(|round| round.is_crash);
    let line = |(index, best): (usize, &Rational)| {
        let best = if crash.is_some_and(|crash| crash < index) { &Rational::ONE } else { best };
        let [stake, balance] = answer.played.get(index).map_or_else(
            Default::default,
            |Round { stake, is_crash, balance, .. }| {
                [
                    html! { <>{ short_text(stake) }{ if *is_crash { ", lost" } else { "" } }</> },
                    short_text(balance).into(),
                ]
            },
        );
        row(index + 1, [short_text(best).into(), stake, balance])
    };
    table(
        "The stakes",
        ["round", "best", "yours", "balance"],
        answer.best_stakes.iter().enumerate().map(line),
    )
}

/// The balance at the start and after each round.
fn chart(answer: &Tsunami) -> Html {
    /// Beyond this, the early balances would be too small to see on an even scale.
    const MOST_EVEN_ROUNDS: usize = 8;
    let rounds = answer.best_stakes.len();
    let is_even = rounds <= MOST_EVEN_ROUNDS;
    let height = |balance: &Rational| {
        if is_even { balance.float() } else { balance.float().log2().max(-8.0) }
    };
    let start = Rational::ONE;
    let balances: Vec<_> =
        [&start].into_iter().chain(answer.played.iter().map(|round| &round.balance)).collect();
    let heights = balances.iter().copied().chain([&answer.secures]).map(height);
    let plot = Plot {
        across: Axis::over("round", [-0.5, rounds as f64 + 0.5]).in_whole_steps(),
        up: Axis::over(
            if is_even { "your balance" } else { "how many times your balance has doubled" },
            heights.map(|height| 1.2 * height).chain([0.0]),
        ),
    };
    let bar = |(index, balance): (usize, &&Rational)| {
        let is_crash = index > 0 && answer.played[index - 1].is_crash;
        let ((left, floor), (right, top)) =
            (plot.at((index as f64 - 0.35, 0.0)), plot.at((index as f64 + 0.35, height(balance))));
        let (middle, above) = ((left + right) / 2.0, top.min(floor));
        html! {
            <>
                <path class={classes!("bar", if is_crash { "red" } else { "blue" })} d={format!("M{left:.1} {floor:.1}V{top:.1}H{right:.1}V{floor:.1}z")} />
                if is_even { { text_at((middle, above - 9.0), "note halo", short_text(*balance)) } }
                if is_crash { { text_at((middle, above - 22.0), "note halo", "crash") } }
            </>
        }
    };
    // The label is at the left, where the bars are low.
    let (sure, label) =
        (height(&answer.secures), format!("best play is sure of {}", short_text(&answer.secures)));
    let (x, y) = plot.at((-0.5, sure));
    let level = html! { <>{ plot.line("guide", [(-0.5, sure), (rounds as f64 + 0.5, sure)]) }{ text_at((x, y - 9.0), "start note halo", label) }</> };
    plot.draw(
        "The balance after each round",
        html! { <>{ level }{ for balances.iter().enumerate().map(bar) }</> },
    )
}
