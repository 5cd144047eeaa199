//! The controls above the boards.

use hackenbid_core::{Colour, Player};
use hackenbid_query::words;
use yew::prelude::*;

use crate::boards::{Tool, colour_class};
use crate::document::Mode;
use crate::widgets::side;

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Paint(Colour::Blue), "Blue"),
    (Tool::Paint(Colour::Red), "Red"),
    (Tool::Paint(Colour::Green), "Green"),
    (Tool::Erase, "Erase"),
    (Tool::Move, "Move"),
];

pub fn modes(current: Mode, on_choose: &Callback<Mode>) -> Html {
    let button = |(mode, name): (Mode, &'static str)| {
        html! { <button aria-pressed={(mode == current).to_string()} onclick={on_choose.reform(move |_| mode)}>{name}</button> }
    };
    html! {
        <div class="segmented strong" role="group" aria-label="Mode">
            {for [(Mode::Edit, "Edit"), (Mode::Play, "Play")].map(button)}
        </div>
    }
}

pub fn tools(current: Tool, on_choose: &Callback<Tool>) -> Html {
    let button = |(tool, name): (Tool, &'static str)| {
        html! {
            <button aria-pressed={(tool == current).to_string()} onclick={on_choose.reform(move |_| tool)}>
                if let Tool::Paint(colour) = tool {
                    {swatch(colour_class(colour))}
                }
                {name}
            </button>
        }
    };
    html! { <div class="segmented tools" role="group" aria-label="Tool">{for TOOLS.map(button)}</div> }
}

pub fn green_mover(current: Player, on_choose: &Callback<Player>) -> Html {
    let button = |player: Player| {
        html! {
            <button aria-pressed={(player == current).to_string()} onclick={on_choose.reform(move |_| player)}>
                {swatch(side(player))}
                {words::colour(player)}
            </button>
        }
    };
    html! {
        <div class="labelled tools" role="group" aria-labelledby="green-mover">
            <span id="green-mover">{"Green is moved by"}</span>
            <div class="segmented">{for Player::BOTH.map(button)}</div>
        </div>
    }
}

fn swatch(colour: &'static str) -> Html {
    html! {
        <svg class={classes!("swatch", colour)} viewBox="0 0 8 18" aria-hidden="true">
            <rect width="8" height="18" rx="2" />
            <path class="marking" d="M4 3v12" />
        </svg>
    }
}
