//! A game set up for play, and what a student is asked to do with it.

use hackenbid_core::{Partition, Player, Position};
use hackenbid_query::symbols::text_in_line;
use hackenbid_query::{Search, Step, words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub position: String,
    pub is_misere: bool,
    /// The chips and the marker, if the players bid for moves.
    pub held: Option<Partition>,
    /// The student's side. With none, the student plays both.
    pub student: Option<Player>,
    /// Who starts, taking turns.
    pub first: Player,
    /// Steps that have been played already.
    pub opening: Vec<Step>,
}

impl Setup {
    pub fn new(position: impl ToString) -> Self {
        Self {
            position: position.to_string(),
            is_misere: false,
            held: None,
            student: None,
            first: Player::Left,
            opening: Vec::new(),
        }
    }

    /// Who holds what, in words, if the players bid.
    pub fn purses(&self) -> Option<String> {
        let held = self.held?;
        let [left, right] = Player::BOTH.map(|player| words::chips(held.chips(player)));
        Some(words::named(format!(
            "Blue has {left} and Red has {right}. {} has the marker.",
            words::colour(held.marker())
        )))
    }

    /// The side that a task is set for.
    pub fn player(&self) -> Player {
        self.student.unwrap_or(Player::Left)
    }
}

/// What a student is asked for. Each variant's comment says how an attempt is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// `L`, `R`, `P` or `N`.
    Winner,
    /// Any equal value.
    Value,
    /// A move's id.
    Move,
    /// Chips, and then `m` to add the marker.
    Bid,
    /// An outcome tuple.
    Strip,
    /// A position.
    Build,
    /// Both players' moves, with commas between.
    Beat,
}

impl Kind {
    /// Each with its word in lessons and links, and its title.
    pub const ALL: [(Self, &str, &str); 7] = [
        (Self::Winner, "winner", "Who wins?"),
        (Self::Value, "value", "What is the value?"),
        (Self::Move, "move", "Find a winning move"),
        (Self::Bid, "bid", "Find a winning bid"),
        (Self::Strip, "strip", "Paint the strip"),
        (Self::Build, "build", "Build a position"),
        (Self::Beat, "beat", "Beat the computer"),
    ];

    pub fn is_at_auction(self) -> bool {
        matches!(self, Self::Bid | Self::Strip)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Task {
    pub kind: Kind,
    pub setup: Setup,
    /// What is to be built: a value, or an outcome's letter.
    pub target: String,
    /// A board that meets the target, if the author gave one. It is checked before it is shown.
    pub example: String,
}

impl Task {
    pub fn new(kind: Kind, setup: Setup) -> Self {
        Self { kind, setup, target: String::new(), example: String::new() }
    }

    /// A hint that suits any task of this kind.
    pub fn hint(&self) -> &'static str {
        match self.kind {
            Kind::Winner => {
                "Ask two questions. Can Blue win if she starts? Can Red win if he starts?"
            }
            Kind::Value => {
                "Value each separate part, and add. For one part, write its options as {Blue’s | Red’s}, starting from the end of the game."
            }
            Kind::Move | Kind::Beat => {
                "Try each move in your head. You want to leave a position that you win when the other player must start."
            }
            Kind::Bid => {
                "First find what you need after each player’s best move. Your bid must leave you enough whether it wins the auction or loses it."
            }
            Kind::Strip => {
                "More chips never hurt, so each row changes colour at most once. Start with the cells at its two ends."
            }
            Kind::Build => {
                "Start with a very small board, and press Check. Then change one thing at a time, and check again."
            }
        }
    }

    /// The question, for when its author has not worded one.
    pub fn wording(&self) -> String {
        let you = words::colour(self.setup.player());
        let question = match self.kind {
            Kind::Winner => "Who wins, taking turns?".to_owned(),
            Kind::Value => "What is the value of this position?".to_owned(),
            Kind::Move => format!("You are {you}, to move. Find a winning move."),
            Kind::Bid => format!("You are {you}. Find a bid that wins, whatever the reply."),
            Kind::Strip => "Who wins at each split of the chips? Paint the strip.".to_owned(),
            Kind::Beat => format!("You are {you}. Beat the computer."),
            Kind::Build => match crate::marking::read_outcome(&self.target).map(words::outcome) {
                Some((claim, rest)) => format!("Change the board to make this true. {claim}{rest}"),
                None => {
                    format!("Change the board so that its value is {}.", text_in_line(&self.target))
                }
            },
        };
        question + if self.setup.is_misere { " The player who moves last loses." } else { "" }
    }

    /// What a student must be told beside the teacher's own wording, since the board does not show it.
    pub(crate) fn conditions(&self) -> String {
        let side = match self.kind {
            Kind::Build => return self.wording(),
            Kind::Move => format!("You are {}, to move.", words::colour(self.setup.player())),
            Kind::Bid | Kind::Beat => format!("You are {}.", words::colour(self.setup.player())),
            Kind::Winner | Kind::Value | Kind::Strip => String::new(),
        };
        let misere = if self.setup.is_misere {
            " This is misère play: the player who moves last loses."
        } else {
            ""
        };
        (side + misere).trim_start().to_owned()
    }

    /// The conditions of the task that a live board shows, in words for a printed or projected one.
    pub fn terms(&self) -> Option<String> {
        match self.kind {
            Kind::Bid => self.setup.purses(),
            Kind::Strip => Some(format!(
                "The players have {} in all.",
                words::chips(self.setup.held?.total().chips())
            )),
            Kind::Beat => Some(format!("{} starts.", words::colour(self.setup.first))),
            _ => None,
        }
    }

    pub(crate) fn search(&self) -> Search {
        if self.setup.held.is_some() { Search::Auction } else { Search::Turns }
    }

    pub(crate) fn position(&self) -> Result<Position, hackenbid_core::Error> {
        self.setup.position.parse()
    }
}
