//! The document: the page's only state. Everything on screen is derived from it.

pub mod link;
mod scene;
mod session;

use hackenbid_core::{Budget, Move, Player, Position};
pub use scene::Scene;
pub use session::{Action, Change, Session};

pub const FIRST_EXAMPLE: &str =
    "hackenbush(0-1:R, 0-2:R, 1-2:L, 1-3:L, 2-3:R, 3-4:L) + toppling(LLRL) + domineering(2x3)";

/// Every move is replayed when a link opens, so their number is bounded.
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Edit,
    Play,
}

/// A text that has been read as a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub text: String,
    pub position: Position,
}

/// A cell of the outcome strip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Partition {
    pub left_chips: u64,
    pub marker: Player,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The last good position, as it was typed or drawn.
    pub start: Start,
    /// Text in the position box that is not a position.
    pub draft: Option<String>,
    /// Legal moves from the start, of which the first `cursor` are on the board.
    pub line: Vec<Move>,
    pub cursor: usize,
    pub mode: Mode,
    pub total: Budget,
    pub partition: Partition,
}

impl Start {
    pub fn read(text: &str) -> Option<Self> {
        Some(Self { position: text.parse().ok()?, text: text.to_owned() })
    }
}

impl Default for Document {
    fn default() -> Self {
        Self {
            start: Start::read(FIRST_EXAMPLE).expect("the first example is a position"),
            draft: None,
            line: Vec::new(),
            cursor: 0,
            mode: Mode::Edit,
            total: 6.into(),
            partition: Partition { left_chips: 3, marker: Player::Left },
        }
    }
}

impl Document {
    pub fn played(&self) -> &[Move] {
        &self.line[..self.cursor]
    }

    /// Starts afresh from the text if it is a position, and otherwise keeps it as a draft.
    fn set_text(&mut self, text: String) {
        match Start::read(&text) {
            Some(start) => {
                (self.start, self.draft, self.line, self.cursor) = (start, None, Vec::new(), 0)
            }
            None => self.draft = Some(text),
        }
    }

    /// Each player keeps about the same share.
    fn set_total(&mut self, total: Budget) {
        let (old, new) = (u128::from(self.total.chips()), u128::from(total.chips()));
        let share = (u128::from(self.partition.left_chips) * new + old / 2)
            .checked_div(old)
            .unwrap_or(new / 2);
        (self.total, self.partition.left_chips) = (total, share as u64);
    }

    fn play(&mut self, chosen: Move) {
        let scene = Scene::of(self);
        if scene.position.play(&chosen).is_err() {
            return;
        }
        if self.cursor == LONGEST_LINE {
            self.set_text(scene.text);
        }
        if self.line.get(self.cursor) != Some(&chosen) {
            self.line.truncate(self.cursor);
            self.line.push(chosen);
        }
        (self.cursor, self.draft) = (self.cursor + 1, None);
    }
}
