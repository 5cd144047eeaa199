//! The boards. Each draws a position in SVG and reports what was touched; none knows any rules.

mod budget;
mod calls;
pub mod canvas;
mod clobber;
mod colouring;
mod counters;
mod domineering;
pub mod drag;
pub mod graph_editor;
pub mod grid;
mod hackenbush;
mod heaps;
mod move_form;
mod nim;
mod nimble;
mod paper;
pub mod rule_pictures;
mod shared_grid;
mod state;
pub mod stress;
mod symbol;
mod thumbnail;
mod toads;
pub mod tools;
mod toppling;
mod wythoff;

use std::rc::Rc;

use canvas::Frame;
use hackenbid_core::rulesets::{self, Board, Ruleset};
use hackenbid_core::{Colour, Game, Player, Position, Term};
use state::{BoardProps, BoardView};
pub use state::{BoardState, Choice, Interaction};
pub use thumbnail::Thumbnail;
pub use tools::Tool;
use yew::prelude::*;

use crate::state::document::Scene;
use crate::widgets::paper::PaperFigure;

/// What the explorer says about a kind of board.
pub struct About {
    pub title: &'static str,
    /// The position that "Add a game" adds.
    pub starter: &'static str,
    pub how_to_edit: &'static str,
    pub how_to_play: &'static str,
}

impl About {
    /// Whether this is the game's name in the notation.
    fn is_named(&self, name: &str) -> bool {
        self.starter.split('(').next() == Some(name)
    }
}

/// A ruleset that has a board.
pub trait Drawn: Ruleset + 'static {
    /// The games that the board plays.
    const KINDS: &[About];
    /// The tools among which its editing lets the user choose.
    const TOOLS: &[Tool] = &[];

    fn about(&self) -> &'static About {
        &Self::KINDS[0]
    }

    fn tools(&self) -> &'static [Tool] {
        Self::TOOLS
    }

    fn view(props: BoardProps<Self>) -> Html;

    /// A move in words, to follow the player's name: "cuts edge 0-1".
    fn describe(&self, player: Player, place: &Self::Place) -> String;

    fn frame(&self) -> Frame;

    /// The board, once it is laid out, as a figure for export.
    fn on_paper(&self) -> PaperFigure;

    /// Its width divided by its height. The boards of a sum share the page's width in proportion to this.
    fn breadth(&self) -> f64 {
        let frame = self.frame();
        frame.width / frame.height.max(280.0)
    }

    /// The moves that can be pointed at.
    fn drawn_moves(&self, player: Player) -> Vec<Self::Place> {
        self.moves(player).take(20_000).collect()
    }

    /// Roughly how many things its drawing has, for the page's budget.
    fn size(&self) -> usize {
        Player::BOTH.into_iter().map(|player| self.drawn_moves(player).len()).sum()
    }

    /// The rule, if it is part of the position and the drawing does not show it.
    fn rule_in_words(&self) -> Option<String> {
        None
    }

    /// The same position, with coordinates added if it needs them to be drawn.
    fn laid_out(&self) -> Self {
        self.clone()
    }

    /// The same position, without coordinates that `laid_out` would give it anyway.
    fn without_needless_layout(self) -> Self {
        self
    }

    /// Makes a legal move so that nothing else in the drawing shifts.
    fn play_in_place(&self, player: Player, place: &Self::Place) -> Option<Self> {
        self.play(player, place)
    }

    /// Whether this is one piece that either player may move.
    fn is_shared(&self, _: &Self::Place) -> bool {
        false
    }
}

/// The methods of `Drawn` that can be called without knowing the ruleset.
trait AnyBoard {
    fn about(&self) -> &'static About;
    fn tools(&self) -> &'static [Tool];
    fn breadth(&self) -> f64;
    fn size(&self) -> usize;
    fn rule_in_words(&self) -> Option<String>;
    fn has_shared_moves(&self) -> bool;
    fn describe(&self, choice: &Choice) -> Option<String>;
    fn as_drawn_after(&self, choices: &[Choice]) -> Game;
}

impl<R: Drawn> AnyBoard for R {
    fn about(&self) -> &'static About {
        Drawn::about(self)
    }

    fn tools(&self) -> &'static [Tool] {
        Drawn::tools(self)
    }

    fn breadth(&self) -> f64 {
        Drawn::breadth(self)
    }

    fn size(&self) -> usize {
        Drawn::size(self)
    }

    fn rule_in_words(&self) -> Option<String> {
        Drawn::rule_in_words(self)
    }

    fn has_shared_moves(&self) -> bool {
        Player::BOTH
            .into_iter()
            .any(|player| self.moves(player).take(1_000).any(|place| self.is_shared(&place)))
    }

    fn describe(&self, choice: &Choice) -> Option<String> {
        choice.place_on(self).map(|place| Drawn::describe(self, choice.player, &place))
    }

    fn as_drawn_after(&self, choices: &[Choice]) -> Game {
        let (board, _) = state::replay(Rc::new(self.laid_out()), choices);
        Rc::unwrap_or_clone(board).without_needless_layout().into()
    }
}

macro_rules! boards {
    ($($ruleset:ident),*) => {
        fn draw(start: &Game, state: BoardState) -> Html {
            match start.clone() {
                $(Game::Board(Board::$ruleset(start)) => html! { <BoardView<rulesets::$ruleset> {start} {state} /> },)*
                Game::Call(call) if calls::is_drawn(&call) => calls::view(&call, &state),
                game => html! { <symbol::Symbol {game} {state} /> },
            }
        }

        /// Every kind of board that can be added.
        pub fn kinds() -> impl Iterator<Item = &'static About> {
            [$(rulesets::$ruleset::KINDS,)* calls::KINDS].into_iter().flatten()
        }

        fn drawn(game: &Game) -> Option<&dyn AnyBoard> {
            match game {
                $(Game::Board(Board::$ruleset(board)) => Some(board),)*
                _ => None,
            }
        }
    };
}

boards!(
    Hackenbush,
    Toppling,
    Domineering,
    Clobber,
    Toads,
    Nim,
    Nimble,
    Wythoff,
    Heaps,
    GridBoard,
    Colouring
);

/// The board for a game that began as `start`.
pub fn view(start: &Game, state: BoardState) -> Html {
    html! { <budget::Budgeted start={start.clone()} {state} /> }
}

/// The scene with each board's layout written into its position. An edit starts afresh from the
/// position, and would otherwise lay out anew each board that has been played on.
pub fn as_drawn(scene: &Scene) -> Scene {
    let mut scene = scene.clone();
    for piece in scene.pieces.iter_mut().filter(|piece| !piece.played.is_empty()) {
        let choices: Vec<_> = piece.played.iter().map(Choice::from).collect();
        if let Some(start) = drawn(&piece.start.game()) {
            piece.term = Term::new(start.as_drawn_after(&choices), piece.term.copies());
        }
    }
    scene.state.position = scene.pieces.iter().map(|piece| piece.term.clone()).collect();
    scene
}

/// The most games of one sum that are drawn.
pub const MOST_DRAWN: usize = 24;

/// Says how many games of a sum are not drawn.
pub fn undrawn(count: usize) -> Html {
    html! {
        if count > 0 {
            <p class="aside">
                { format!("{count} more games are in the sum, but are not drawn.") }
            </p>
        }
    }
}

pub fn about(game: &Game) -> &'static About {
    match game {
        Game::Call(call) => calls::about(call).unwrap_or(&symbol::CALL),
        _ => drawn(game).map_or(&symbol::VALUE, AnyBoard::about),
    }
}

/// The game's title, which for picture rules is the name that they were given.
pub fn title(game: &Game) -> String {
    match game {
        Game::Board(Board::GridBoard(board)) if !board.is_built_in() => {
            board.name().replace('_', " ")
        }
        _ => about(game).title.to_owned(),
    }
}

pub fn tools_for(game: &Game) -> &'static [Tool] {
    drawn(game).map_or(&[], AnyBoard::tools)
}

pub fn breadth(game: &Game) -> f64 {
    match game {
        Game::Call(call) if calls::is_drawn(call) => calls::breadth(call),
        _ => drawn(game).map_or(0.6, AnyBoard::breadth),
    }
}

fn size(game: &Game) -> usize {
    match game {
        Game::Call(call) if calls::is_drawn(call) => calls::size(call),
        _ => drawn(game).map_or(0, AnyBoard::size),
    }
}

/// The rules, if they are part of the position and the drawing does not show them.
pub fn rules(game: &Game) -> Html {
    let words = match game {
        Game::Board(Board::GridBoard(board)) => return rule_pictures::legend(board),
        Game::Call(call) if call.built_in().is_none_or(|name| name == "subtraction") => {
            Some(Position::from(game.clone()).to_string())
        }
        _ => drawn(game).and_then(AnyBoard::rule_in_words),
    };
    html! { if let Some(words) = words { <p class="key rule">{ words }</p> } }
}

pub fn has_shared_moves(game: &Game) -> bool {
    matches!(game, Game::Call(call) if calls::is_shared(call))
        || drawn(game).is_some_and(AnyBoard::has_shared_moves)
}

/// A move in words, to follow the player's name.
pub fn describe(game: &Game, choice: &Choice) -> String {
    let described = match game {
        Game::Call(call) => calls::describe(call, choice),
        _ => drawn(game).and_then(|board| board.describe(choice)),
    };
    described.unwrap_or_else(|| symbol::describe(game, choice))
}

pub fn colour_class(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "blue",
        Colour::Red => "red",
        Colour::Green => "green",
    }
}

#[cfg(test)]
mod tests {
    use hackenbid_lessons::Topic;

    use super::*;

    #[test]
    fn every_built_in_game_has_a_board_and_one_title() {
        for name in hackenbid_core::reading::game_names() {
            assert!(
                kinds().any(|about| about.is_named(name)),
                "{name} has no `About` in `boards!`"
            );
        }
        for (_, name, title) in Topic::ALL {
            assert!(kinds().any(|about| about.is_named(name) && about.title == title), "{title}");
        }
    }
}
