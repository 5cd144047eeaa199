//! The document: the page's only state. Everything on screen is derived from it.

pub mod link;
mod scene;
mod session;
mod step;

use hackenbid_core::{Budget, Partition, Player, Position, TieRule};
pub use scene::Scene;
pub use session::{Action, Change, Session};
pub use step::{Bids, State, Step};

pub const FIRST_EXAMPLE: &str =
    "hackenbush(0-1:R, 0-2:R, 1-2:L, 1-3:L, 2-3:R, 3-4:L) + toppling(LLRL) + domineering(2x3)";

/// Every step is replayed when a link opens, so their number is bounded.
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Edit,
    Play,
    Auction,
}

/// A closer look, which opens under the explorer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Study {
    Lattice,
    Compare,
    Structure,
}

/// A text that has been read as a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub text: String,
    pub position: Position,
}

/// Choices that Undo leaves alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    /// The side that the computer takes at auction.
    pub computer: Option<Player>,
    pub hints: bool,
    pub tie_rule: TieRule,
    pub study: Option<Study>,
}

/// Which first bids the user has asked about, so that the moves which follow are marked on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    BestBids,
    These(Bids),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The last good position, as it was typed or drawn.
    pub start: Start,
    /// Text in the position box that is not a position.
    pub draft: Option<String>,
    /// The chips and the marker at the start.
    pub partition: Partition,
    /// Legal steps from the start, of which the first `cursor` have been taken.
    pub line: Vec<Step>,
    pub cursor: usize,
    pub mode: Mode,
    pub why: Option<Why>,
    /// The text of the position to compare with.
    pub other: String,
    pub preferences: Preferences,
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
            partition: Partition::new(6.into(), 1, Player::Left).expect("1 is less than 6"),
            line: Vec::new(),
            cursor: 0,
            mode: Mode::Edit,
            why: None,
            other: "0".to_owned(),
            preferences: Preferences {
                computer: Some(Player::Right),
                hints: false,
                tie_rule: TieRule::Standard,
                study: None,
            },
        }
    }
}

impl Document {
    pub fn taken(&self) -> &[Step] {
        &self.line[..self.cursor]
    }

    pub fn first_state(&self) -> State {
        State { position: self.start.position.clone(), partition: self.partition, bids: None }
    }

    /// Starts afresh from the text if it is a position, and otherwise keeps it as a draft.
    fn set_text(&mut self, text: String) {
        match Start::read(&text) {
            Some(start) => {
                (self.start, self.draft, self.line, self.cursor, self.why) =
                    (start, None, Vec::new(), 0, None)
            }
            None => self.draft = Some(text),
        }
    }

    /// Bids that were made with other purses no longer make sense, so play starts afresh from here.
    fn set_partition(&mut self, partition: Partition) {
        let scene = Scene::of(self);
        if partition == scene.state.partition {
            return;
        }
        if self.line.iter().any(|step| matches!(step, Step::Bids(_))) {
            let draft = self.draft.take();
            self.set_text(scene.text);
            self.draft = draft;
        }
        (self.partition, self.why) = (partition, self.why.and(Some(Why::BestBids)));
    }

    /// Each player keeps about the same share.
    fn set_total(&mut self, total: Budget) {
        let now = Scene::of(self).state.partition;
        let (old, new) = (u128::from(now.total().chips()), u128::from(total.chips()));
        let share = (u128::from(now.chips(Player::Left)) * new + old / 2)
            .checked_div(old)
            .unwrap_or(new / 2);
        self.set_partition(Partition::new(total, share as u64, now.marker()).unwrap_or(now));
    }

    fn take(&mut self, step: Step) {
        let scene = Scene::of(self);
        if scene.state.after(&step).is_none() {
            return;
        }
        // There must be room for a pair of bids and the move that follows.
        if self.cursor + 1 >= LONGEST_LINE && scene.state.bids.is_none() {
            self.set_text(scene.text);
            self.partition = scene.state.partition;
        }
        if self.line.get(self.cursor) != Some(&step) {
            self.line.truncate(self.cursor);
            self.line.push(step);
        }
        self.go_to(self.cursor + 1);
    }

    fn go_to(&mut self, cursor: usize) {
        (self.cursor, self.draft, self.why) = (cursor.min(self.line.len()), None, None);
    }
}
