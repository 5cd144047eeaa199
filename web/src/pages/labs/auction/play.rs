//! Playing an auction against the computer.

use std::rc::Rc;

use hackenbid_core::limits::TOTAL_BUDGET;
use hackenbid_core::{Budget, Partition, Player};
use hackenbid_labs::auction::{Funds, share_of};
use hackenbid_labs::position::AuctionPosition;
use hackenbid_labs::{Rational, Result, number};
use hackenbid_query::labs::StrategiesRequest;
use yew::prelude::*;

use super::bid_box::BidBox;
use super::coaching::{hint, standing};
use super::state::{AuctionState, Phase, Sides};
use super::{BiddingFields, Kind};
use crate::pages::labs::LabState;
use crate::pages::labs::fields::{Steps, Whole, lab_fields};
use crate::pages::labs::numbers::amount;
use crate::pages::labs::playing::{computer_is_choosing, footer, unplayable, use_hint};
use crate::pages::labs::session::Action;
use crate::play::Computer;
use crate::solver::{Status, use_answer_when};
use crate::widgets::{Purses, problem, segmented, side, use_reply};

lab_fields! {
    /// The user's side, what Left starts with, and the game so far.
    struct PlayFields {
        "me" => me: Player = Player::Left,
        "share" => share: String = "1/2".into(),
        "lb" => chips: u64 = 4,
        "m" => marker: Player = Player::Left,
        "line" => steps: Steps = Steps::new(),
    }
}

/// The game as far as its steps are legal, or what is wrong with the starting funds.
pub fn replay(
    bidding: &BiddingFields,
    play: &PlayFields,
    start: AuctionPosition,
) -> Result<Rc<AuctionState>> {
    let money = |tau| {
        let share = number::read_share(&play.share, "The starting share");
        share.map(|left_share| Funds::Money { tau, left_share })
    };
    let funds = match bidding.kind {
        Kind::Richman => money(Rational::ONE)?,
        Kind::Poorman => money(Rational::ZERO)?,
        Kind::Taxman => money(number::read_share(&bidding.paid_share, "The paid share")?)?,
        Kind::Chips => {
            let total: Budget = bidding.total.text().parse()?;
            Funds::Chips(Partition::new(total, play.chips.min(total.chips()), play.marker)?)
        }
    };
    let mut game = AuctionState::new(start, funds);
    // An illegal step ends the replay. `Round` reports it, on seeing that steps are left over.
    _ = play.steps.iter().try_for_each(|step| game.take(step));
    Ok(Rc::new(game))
}

pub fn play_panel(
    bidding: &BiddingFields,
    state: LabState<PlayFields>,
    sides: Sides,
    game: Result<Rc<AuctionState>>,
) -> Html {
    let starts = format!("{} starts with this share", sides.name(Player::Left));
    html! {
        <section class="card play" aria-label="The auction">
            { side_buttons(&state.me(), sides) }
            if bidding.kind == Kind::Chips {
                <div class="toolbar">
                    { state.chips().number_box("Blue starts with", bidding.total.at_most(TOTAL_BUDGET)) }
                    { state.marker().buttons("The marker", &[(Player::Left, "and ◆"), (Player::Right, "no ◆")]) }
                </div>
            } else {
                { state.share().share_box(starts) }
            }
            { match game {
                Ok(game) => html! { <Round {state} {game} /> },
                Err(error) => problem(&error.message),
            } }
        </section>
    }
}

pub fn side_buttons(me: &LabState<Player>, sides: Sides) -> Html {
    segmented(
        "Who you are",
        Player::BOTH.map(|player| (player, format!("I am {}", sides.name(player)))),
        **me,
        &me.set(),
    )
}

pub fn player_name(sides: Sides, player: Player) -> Html {
    let colour = (sides == Sides::Colours).then(|| classes!("player", side(player)));
    html! { <strong class={colour}>{ sides.name(player) }</strong> }
}

#[derive(Properties, PartialEq)]
struct RoundProps {
    state: LabState<PlayFields>,
    game: Rc<AuctionState>,
}

#[component]
fn Round(RoundProps { state, game }: &RoundProps) -> Html {
    let (me, computer) = (state.me, state.me.opponent());
    // The request does not include the user's bid, so the computer's is fixed before that is typed.
    let status = use_answer_when(
        StrategiesRequest { position: game.position.clone(), funds: game.opening.clone() },
        !matches!(game.phase, Phase::Over(_)),
    );
    let plan = |player: Player| status.ready().map(|found| &found.plans[player as usize]);
    let reply = plan(computer).and_then(|plan| match game.phase {
        Phase::Tied(holder, _) if holder == computer => {
            Some(if plan.takes_tie { "take" } else { "yield" }.to_owned())
        }
        Phase::Choosing(winner) if winner == computer => Some(plan.mover.letter().to_string()),
        Phase::Moving(mover) if mover == computer => plan.move_to.map(|to| to.to_string()),
        _ => None,
    });
    let is_mine = match game.phase {
        Phase::Bidding => true,
        Phase::Tied(player, _) | Phase::Choosing(player) | Phase::Moving(player) => player == me,
        Phase::Over(_) => false,
    };
    let (is_hinted, on_hint) = use_hint((game.clone(), me));
    let own = plan(me).filter(|_| is_hinted);
    let advice = status
        .ready()
        .filter(|_| game.phase == Phase::Bidding)
        .map(|found| &found.advice[me as usize]);
    let is_whole = game.steps == state.steps.len();
    use_reply(
        reply.filter(|_| is_whole).map(|step| Action::Reply(game.steps, step)),
        state.dispatch.clone(),
    );
    let ask = |question: &'static str, answers: [(&'static str, String); 2]| {
        let button = |(name, step): (&'static str, String)| {
            html! { <button onclick={state.on_step().reform(move |_| step.clone())}>{ name }</button> }
        };
        html! {
            <>
                <p class="verdict">{ question }</p>
                <div class="toolbar">{ for answers.map(button) }</div>
            </>
        }
    };
    let prompt = match (game.phase, &status) {
        _ if !is_whole => unplayable(),
        (Phase::Over(None), _) => {
            html! { <p class="verdict" data-winner="none">{ "It is a draw." }</p> }
        }
        (Phase::Over(Some(player)), _) => {
            html! {
                <p class="verdict" data-winner={player.pick("left", "right")}>
                    { player_name(game.sides(), player) }
                    { if player == me { " wins. Well played." } else { " wins." } }
                </p>
            }
        }
        (_, Status::Failed(cause)) => problem(cause),
        (_, Status::Paused) => html! { <p class="aside">{ Computer::Paused.in_words() }</p> },
        (Phase::Bidding, _) => {
            html! {
                <BidBox
                    key={game.steps}
                    game={game.clone()}
                    {me}
                    other={plan(computer).map(|plan| plan.bid.clone())}
                    hinted={own.map(|plan| plan.bid.clone())}
                    on_bids={state.on_step()}
                />
            }
        }
        (Phase::Tied(holder, _), _) if holder == me => ask(
            "It is a tie, and you have ◆.",
            [("Give it up, and win", "take".into()), ("Keep it, and lose", "yield".into())],
        ),
        (Phase::Choosing(winner), _) if winner == me => ask(
            "You won the auction. Who moves?",
            [("I do", me.letter().into()), ("The computer", computer.letter().into())],
        ),
        (Phase::Moving(mover), _) if mover == me => {
            html! { <p class="verdict">{ if game.sides() == Sides::Chess { "Your move: drag a piece, or click it." } else { "Your move: choose a marked place." } }</p> }
        }
        _ => computer_is_choosing(),
    };

    html! {
        <>
            { match &game.funds {
                Funds::Chips(partition) => html! { <Purses partition={*partition} computer={Some(computer)} /> },
                Funds::Money { left_share, .. } => shares(game.sides(), left_share),
            } }
            <div id="auction-prompt" aria-live="polite">{ for [prompt] }</div>
            <p id="standing" class="aside">{ advice.map(|advice| standing(game, me, advice)) }</p>
            { footer(&state.steps(), own.map(|plan| hint(game, me, plan, advice)), is_mine.then_some(on_hint), &game.log) }
        </>
    }
}

fn shares(sides: Sides, left_share: &Rational) -> Html {
    let purse = |player: Player| {
        let share = share_of(player, left_share);
        html! {
            <p data-purse={player.pick("left", "right")} data-share={share.to_string()}>
                { player_name(sides, player) }
                <br />
                { format!("has {}", amount(&share)) }
            </p>
        }
    };
    html! {
        <div class="purses">
            { for Player::BOTH.map(purse) }
            <div class="abacus" aria-hidden="true">
                <span class="heap red">
                    <span
                        class="blue"
                        style={format!("width: {:.2}%", 100.0 * number::float(left_share))}
                    />
                </span>
            </div>
        </div>
    }
}
