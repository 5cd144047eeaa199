//! The board for a game that is written, not drawn: a named value, braces or a call.

use hackenbid_core::{Game, Player, Position};
use hackenbid_query::symbols;
use yew::prelude::*;

use super::{About, BoardState, Choice};
use crate::widgets::{Math, PlayerName};

pub const VALUE: About = About {
    title: "Value",
    starter: "1/2",
    how_to_edit: "Change it in the position box.",
    how_to_play: "Click an option to move to it.",
};

pub const CALL: About = About { title: "Game", starter: "G = {1|0}; G", ..VALUE };

/// How many options are listed at first. The user can ask for more.
const MOST_OPTIONS: usize = 40;

#[derive(Properties, PartialEq)]
pub struct SymbolProps {
    pub game: Game,
    pub state: BoardState,
}

pub fn describe(game: &Game, choice: &Choice) -> String {
    let option = game.option(choice.player, &choice.place).ok().flatten().unwrap_or_default();
    format!("moves to {}", symbols::in_line(&option).chars().take(60).collect::<String>())
}

fn options(
    game: &Game,
    player: Player,
    most: usize,
) -> Result<Vec<(String, Position)>, hackenbid_core::Error> {
    let with_option =
        |place: String| Ok(game.option(player, &place)?.map(|option| (place, option)));
    game.places(player, most + 1)?
        .into_iter()
        .map(with_option)
        .filter_map(Result::transpose)
        .collect()
}

#[component]
pub fn Symbol(SymbolProps { game, state }: &SymbolProps) -> Html {
    let limit = use_state(|| MOST_OPTIONS);
    let most = *limit;
    let sides = use_memo((game.clone(), most), |(game, _)| {
        Player::BOTH.map(|player| options(game, player, most))
    });
    let on_more = Callback::from(move |_| limit.set(2 * most));
    let is_offered = |player| state.interaction.offers(player, false);
    let is_shown = |&player: &Player| {
        is_offered(player) || state.marked.iter().any(|choice| choice.player == player)
    };
    let button = |player: Player, (place, option): &(String, Position)| {
        let choice = Choice { player, place: place.clone() };
        state.button(
            &choice,
            &describe(game, &choice),
            html! { <Math position={option.clone()} most=24 /> },
        )
    };
    let row = |player: Player| {
        let content = match &sides[player as usize] {
            Ok(options) if options.is_empty() => html! { <span>{ "has no move" }</span> },
            Ok(options) => html! {
                <>
                    <span>{ "to" }</span>
                    { for options.iter().take(most).map(|option| button(player, option)) }
                    if options.len() > most { <button class="quiet" onclick={on_more.clone()}>{ "Show more" }</button> }
                </>
            },
            Err(error) => html! { <span class="problem">{ error.to_string() }</span> },
        };
        html! { <div class="options"><PlayerName {player} />{ content }</div> }
    };

    html! {
        <div class="symbol" data-board="symbol">
            <div class="tile"><Math position={Position::from(game.clone())} most=160 /></div>
            { for Player::BOTH.into_iter().filter(is_shown).map(row) }
        </div>
    }
}
