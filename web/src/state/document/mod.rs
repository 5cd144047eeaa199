//! The document: the page's only state. Everything on screen is derived from it.

mod game_state;
pub mod link;
mod scene;
mod session;

pub use game_state::{State, first_moves};
use hackenbid_core::reading::{Reading, read_all};
use hackenbid_core::{Budget, Partition, Player, Position, TieRule};
pub use hackenbid_query::{Bids, Step};
pub use scene::{Scene, with_added};
pub use session::{Action, Change, Session};

pub const FIRST_EXAMPLE: &str = "hackenbush(0-1:R, 0-1:L, 0-2:R, 0-2:R, 1-2:L, 1-3:L, 2-4:L, 3-4:R, 3-5:R, 4-6:R, 6-7:L, 6-8:R; \
     1(-7,8) 2(5,8) 3(-8,14) 4(6,15) 5(-14,10) 6(10,22) 7(8,27) 8(16,18) 0-1(-10) 0-1(-5) 0-2(3) 0-2(9) \
     0~1(2,32,-16,-18) 0~1(2,30,12,-20) 0~2(-2,30,-12,-20) 0~2(-2,32,18,-18) 1~2(38,-14,-38,-14) 1~3(-14,18,-6,-20) \
     2~4(14,20,6,-22) 3~4(44,-8,-44,-12) 3~5(-34,18,0,42) 4~6(2,28,-22,-16) 6~7(2,20,14,-12) 6~8(28,2,-8,24)) + toppling(LLRR)";

/// Every step is replayed when a link opens, so their number is bounded.
const LONGEST_LINE: usize = 1_000;
const MOST_VARIATIONS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Play,
    Auction,
}

/// A tab of analysis beside the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    Moves,
    Derivation,
    Bids,
    Measures,
    Tree,
    Impartial,
    Lattice,
    Compare,
    Structure,
}

/// A text that has been read as a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub text: String,
    pub position: Position,
    /// If its last line is a comparison such as `G >= H`: the sign, and the text of `H`.
    pub comparison: Option<(&'static str, String)>,
}

/// Choices that Undo leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// The side that the computer takes at auction.
    pub computer: Option<Player>,
    /// The side that it takes when the players take turns.
    pub opponent: Option<Player>,
    /// Whether, without the computer, two people take turns. Otherwise either side may move at any time.
    pub has_two_people: bool,
    /// Whether, taking turns, the player who cannot move wins.
    pub is_misere: bool,
    pub hints: bool,
    pub tie_rule: TieRule,
    pub study: Option<Study>,
    /// Whether the page is inside another, and shows only the boards and their answers.
    pub is_embedded: bool,
}

/// Which first bids the user has asked about, so that the moves which follow are marked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    BestBids,
    These(Bids),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The last good position, as it was typed or drawn.
    pub start: Start,
    /// Text in the position box that is not a position.
    pub draft: Option<String>,
    /// The box's text, if the user has retyped the current position of a game, say with an extra space.
    /// Links do not hold it.
    pub retyped: Option<String>,
    /// The chips and the marker at the start.
    pub partition: Partition,
    /// Who starts when the players take turns. Links do not hold it, as Blue always starts in the explorer.
    pub first: Player,
    /// Legal steps from the start, of which the first `cursor` have been taken.
    pub line: Vec<Step>,
    pub cursor: usize,
    /// Other lines from the start that were played and then left, oldest first.
    pub variations: Vec<Vec<Step>>,
    pub mode: Mode,
    pub why: Option<Why>,
    /// The text of the position to compare with.
    pub other: String,
    pub preferences: Preferences,
}

impl Start {
    pub fn read(text: &str) -> Option<Self> {
        let Reading { position, comparison, .. } = read_all(text).ok()?;
        let comparison = comparison.map(|(sign, _, other)| (sign, format!("{other:#}")));
        Some(Self { position, text: text.to_owned(), comparison })
    }
}

impl Default for Document {
    fn default() -> Self {
        Self {
            start: Start::read(FIRST_EXAMPLE).expect("the first example is a position"),
            draft: None,
            retyped: None,
            partition: Partition::new(6.into(), 3, Player::Left).expect("3 is less than 6"),
            first: Player::Left,
            line: Vec::new(),
            cursor: 0,
            variations: Vec::new(),
            mode: Mode::Edit,
            why: None,
            other: "0".to_owned(),
            preferences: Preferences {
                computer: Some(Player::Right),
                opponent: None,
                has_two_people: false,
                is_misere: false,
                hints: false,
                tie_rule: TieRule::Standard,
                study: None,
                is_embedded: false,
            },
        }
    }
}

impl Document {
    pub fn taken(&self) -> &[Step] {
        &self.line[..self.cursor]
    }

    /// The side that the computer takes in the current mode.
    pub fn computer(&self) -> Option<Player> {
        match self.mode {
            Mode::Edit => None,
            Mode::Play => self.preferences.opponent,
            Mode::Auction => self.preferences.computer,
        }
    }

    /// Whether two people are playing each other.
    pub fn is_between_people(&self) -> bool {
        let is_game = self.mode == Mode::Auction
            || (self.mode == Mode::Play && self.preferences.has_two_people);
        is_game && self.computer().is_none()
    }

    /// Whether the game on screen is in misère play, which applies only when taking turns.
    pub fn is_misere(&self) -> bool {
        self.preferences.is_misere && self.mode == Mode::Play
    }

    /// Whether an auction has begun. Its bids then settle who has which chips.
    pub fn is_mid_auction(&self) -> bool {
        self.mode == Mode::Auction && self.taken().iter().any(|step| matches!(step, Step::Bids(_)))
    }

    /// Whether the user has gone back in the game. The computer then waits.
    pub fn is_looking_back(&self) -> bool {
        self.cursor < self.line.len()
    }

    /// Ends the line at the cursor, so that the computer plays on. The old line is kept as a variation.
    fn play_on(&mut self) {
        self.follow(self.taken().to_vec());
    }

    pub fn first_state(&self) -> State {
        State { position: self.start.position.clone(), partition: self.partition, bids: None }
    }

    /// The state before each step of the line, and after the last.
    pub fn states(&self) -> Vec<State> {
        let mut steps = self.line.iter();
        std::iter::successors(Some(self.first_state()), |state| state.after(steps.next()?))
            .collect()
    }

    /// Starts afresh from the text if it is a position, and otherwise keeps it as a draft.
    fn set_text(&mut self, text: String) {
        let Some(start) = Start::read(&text) else {
            self.draft = Some(text);
            return;
        };
        if let Some((_, other)) = &start.comparison {
            self.other = other.clone();
        }
        (self.start, self.line, self.variations) = (start, Vec::new(), Vec::new());
        self.go_to(0);
    }

    /// Like `set_text`, but text that still says the current position leaves the game as it is.
    fn type_text(&mut self, text: String) {
        let is_same = |position: Position| position == Scene::of(self).state.position;
        if !self.line.is_empty() && text.parse().is_ok_and(is_same) {
            (self.draft, self.retyped) = (None, Some(text));
        } else {
            self.set_text(text);
        }
    }

    /// A comparison in the position box would no longer say what is compared, so it loses its end.
    fn set_other(&mut self, other: String) {
        if self.start.comparison.take().is_some() {
            self.start.text = format!("{:#}", self.start.position);
        }
        self.other = other;
    }

    /// Changes the split. Bids made with the old one may now be illegal, so a game with bids starts again from here.
    fn set_partition(&mut self, partition: Partition) {
        let scene = Scene::of(self);
        if partition == scene.state.partition {
            return;
        }
        if self
            .line
            .iter()
            .chain(self.variations.iter().flatten())
            .any(|step| matches!(step, Step::Bids(_)))
        {
            let draft = self.draft.take();
            self.set_text(scene.text);
            self.draft = draft;
        }
        (self.partition, self.why) = (partition, self.why.and(Some(Why::BestBids)));
    }

    /// Changes the total, and gives each player about the same share as in `now`.
    fn set_total(&mut self, total: Budget, now: Partition) {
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
            let branch = [self.taken(), &[step]].concat();
            let known = self.variations.iter().position(|variation| variation.starts_with(&branch));
            let line = known.map_or(branch, |index| self.variations.remove(index));
            self.follow(line);
        }
        self.go_to(self.cursor + 1);
    }

    /// Makes a variation the main line, and goes to its first step off the old one.
    fn choose_variation(&mut self, index: usize) {
        if index < self.variations.len() {
            let line = self.variations.remove(index);
            let fork = self.fork(&line);
            self.follow(line);
            self.go_to(fork + 1);
        }
    }

    fn follow(&mut self, line: Vec<Step>) {
        let left = std::mem::replace(&mut self.line, line);
        self.variations.extend((!self.line.starts_with(&left)).then_some(left));
        self.variations.drain(..self.variations.len().saturating_sub(MOST_VARIATIONS));
    }

    /// How many steps a variation shares with the main line.
    pub fn fork(&self, variation: &[Step]) -> usize {
        self.line.iter().zip(variation).take_while(|(a, b)| a == b).count()
    }

    /// Whoever did not move last.
    pub fn next_in_turn(&self) -> Player {
        let last =
            self.taken().iter().rev().find_map(|step| {
                if let Step::Move(last) = step { Some(last.player()) } else { None }
            });
        last.map_or(self.first, Player::opponent)
    }

    fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.line.len());
        (self.draft, self.retyped, self.why) = (None, None, None);
    }
}
