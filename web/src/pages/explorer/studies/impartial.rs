//! The views of impartial games: the whole sum, and then the theory of each game in it.

use hackenbid_core::Game;
use hackenbid_core::rulesets::Board;
use yew::prelude::*;

use super::heap_sum::HeapSum;
use crate::figures::{grundy, rays};
use crate::pages::explorer::panel::PanelProps;
use crate::state::document::{Action, Change, Scene};

const MOST_VIEWS: usize = 4;
const EXAMPLES: [(&str, &str); 4] = [
    ("Nim", "nim(25, 21, 11)"),
    ("Take 1, 3 or 4", "subtraction({1,3,4}, 12)"),
    ("Kayles", "kayles(9)"),
    ("Wythoff’s game", "wythoff(9, 7)"),
];

pub fn applies(scene: &Scene) -> bool {
    let has_view = |game| {
        matches!(
            game,
            Game::Board(Board::Nim(_) | Board::Nimble(_) | Board::Heaps(_) | Board::Wythoff(_))
        )
    };
    scene.pieces.iter().any(|piece| has_view(piece.term.game()))
}

#[component]
pub fn Impartial(props: &PanelProps) -> Html {
    let PanelProps { scene, dispatch, .. } = props;
    let view = |game: Game| match game {
        Game::Board(Board::Heaps(heaps)) => {
            Some(html! { <grundy::Grundy rule={heaps.rule().clone()} /> })
        }
        Game::Board(Board::Wythoff(game)) => Some(rays::rays(game)),
        _ => None,
    };
    let views: Vec<Html> =
        scene.pieces.iter().filter_map(|piece| view(piece.term.game())).take(MOST_VIEWS).collect();
    let example = |(title, text): (&'static str, &'static str)| {
        html! {
            <button
                onclick={dispatch.reform(move |_| Action::Change(Change::Draw(text.to_owned())))}
            >
                { title }
            </button>
        }
    };
    html! {
        if !applies(scene) {
            <div class="toolbar">
                <p class="aside">
                    { "These views are for games of heaps, and there is none on the table. Try one:" }
                </p>
                { for EXAMPLES.map(example) }
            </div>
        } else {
            <div class="impartial">
                <HeapSum ..props.clone() />
                if props.document.is_misere() && !views.is_empty() { { super::normal_play_note() } }
                { for views }
            </div>
        }
    }
}
