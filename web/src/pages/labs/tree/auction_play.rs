//! Bidding for each choice in a tree, against the computer.

use hackenbid_labs::tree::bidding::Auction;
use yew::prelude::*;

use super::bidding::TreeFields;
use super::game::{Control, TreeGame};
use crate::pages::labs::LabState;
use crate::pages::labs::auction::{Sides, side_buttons};
use crate::pages::labs::playing::{ChipBid, footer, use_hint};
use crate::pages::labs::views::legend;
use crate::widgets::{Purses, use_reply};

/// Makes the computer's choices, and gives the panel of the game, if there is one.
#[hook]
pub fn use_play(
    state: &LabState<TreeFields>,
    game: Option<&TreeGame<'_>>,
    auction: Option<&Auction>,
    expected: Option<usize>,
) -> Option<Html> {
    let (me, computer) = (state.me, state.me.opponent());
    let live = auction.filter(|_| game.is_some_and(TreeGame::is_on));
    use_reply(game.and_then(|game| game.reply(auction)), state.dispatch.clone());
    let (is_hinted, on_hint) = use_hint(TreeFields::clone(state));
    let Some(game @ &TreeGame { control: Control::Auction(held, winner), .. }) = game else {
        return None;
    };
    let hint = live.and_then(|auction| match winner {
        Some(_) => game.best_branch(me, Some(auction)).map(|branch| game.advise(branch)),
        None => Some(html! { <p class="hinted">{ format!("In your place, the computer would bid {}.", auction.bid(me)) }</p> }),
    });
    let reply =
        live.map(|auction| auction.bid(computer) as u64).map(|bid| Callback::from(move |_| bid));
    let bidding = html! {
        <>
            <p class="verdict">{ "What do you bid for this choice?" }</p>
            <div><ChipBid key={game.steps} {me} {held} {reply} on_step={state.on_step()} /></div>
            { legend("The computer seals its bid of the bottom equilibrium. Blue keeps ◆, and so wins every tie. Only the leaf pays: chips are worth nothing at the end.") }
        </>
    };
    let on_hint = hint.is_some().then_some(on_hint);
    Some(html! {
        <section class="card play" aria-label="The auction">
            { side_buttons(&state.me(), Sides::Colours) }
            <Purses partition={held} computer={Some(computer)} />
            { game.prompt("The bottom equilibrium", expected, bidding) }
            { footer(&state.steps(), hint.filter(|_| is_hinted), on_hint, &game.log) }
        </section>
    })
}
