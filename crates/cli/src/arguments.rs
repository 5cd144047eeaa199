//! The commands and their flags.

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};
use hackenbid_query::Count;
use hackenbid_query::ops::{self, Query};

use crate::family::FamilyFlags;
use crate::labs::Lab;
use crate::survey::Survey;
use crate::time_limit::TimeLimit;

/// Values and bidding outcomes of combinatorial games. Left is blue, and Right is red.
#[derive(Parser)]
#[command(name = "hackenbid", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The memory that a search may use, in MB
    #[arg(long, global = true, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory: u32,
    /// Refuse any request, or row of a table or a survey, that takes longer than this
    #[arg(long, global = true, value_name = "SECONDS", allow_hyphen_values = true)]
    pub time_limit: Option<TimeLimit>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Ask(Ask),
    #[command(flatten)]
    Lab(Lab),
    /// Tabulate a position with parameters, or a list of games, as CSV
    Table(FamilyFlags),
    /// Group a family of games by equality at auction, and put the classes in order
    Classes(FamilyFlags),
    /// Tabulate a large list of games at several budgets on every core, as CSV
    Survey(Survey),
    /// Answer JSON requests from standard input, one to a line
    Query,
}

#[derive(Clone, Subcommand)]
pub enum Ask {
    /// The value of a position, and who wins taking turns
    Value(Subject),
    /// Every move, and whether it wins taking turns
    Moves(Subject),
    /// A position's birthday, reduced form or atomic weight, its winner alone, or the position cooled or heated
    Derive {
        /// birthday, reduced, atomic-weight, uptimal, incentives, thermograph, outcome, misere-outcome, cool or heat
        take: String,
        #[command(flatten)]
        subject: Subject,
        /// How much to cool or heat by
        #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
        by: Option<Count>,
    },
    /// The Grundy values of heaps under a rule, and their period
    Heaps {
        /// For example "octal(0.77)", "subtraction({1,3,4})", "dawson" or "heap(n % k = 0)"
        rule: String,
        /// The last heap listed
        #[arg(long, value_name = "SIZE", default_value = "50", allow_hyphen_values = true)]
        up_to: Count,
    },
    /// Who wins at each split of the budget when the players bid for moves
    Bidding(AtAuction),
    /// The table of first bids at one split of the budget, and the bids that force the win
    Bids {
        #[command(flatten)]
        game: AtAuction,
        /// Left's share of the chips
        #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
        left_budget: Count,
        /// Who holds the marker
        #[arg(long, value_name = "left|right")]
        marker: String,
    },
    /// How two positions compare, taking turns or at auction
    Compare {
        #[arg(allow_hyphen_values = true)]
        position: String,
        /// The position to compare it with
        #[arg(allow_hyphen_values = true)]
        other: String,
        /// Compare at auction, with this many chips between the players
        #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
        total_budget: Option<Count>,
    },
    /// A small game with a given bidding outcome
    Construct {
        /// The winners as Left's chips fall, with the marker and then without, such as "LLR LRR"
        #[arg(required = true)]
        outcome: Vec<String>,
    },
    /// Whether a position is a number at auction, has a 0-bid strategy, or has an inverse
    Structure(AtAuction),
}

#[derive(Args, Clone)]
pub struct Subject {
    /// For example "-1/2 + toppling(LRL) + *"
    #[arg(
        allow_hyphen_values = true,
        required_unless_present = "file",
        default_value = "",
        hide_default_value = true
    )]
    position: String,
    /// Ask about each position in a file, one to a line, or in standard input for -
    #[arg(long, conflicts_with = "position")]
    file: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub struct AtAuction {
    #[command(flatten)]
    subject: Subject,
    /// The chips that the players hold between them
    #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
    total_budget: Count,
}

impl Ask {
    /// The file that the positions come from, if they do.
    pub fn file(&self) -> Option<&Path> {
        self.subject()?.file.as_deref()
    }

    fn subject(&self) -> Option<&Subject> {
        match self {
            Self::Value(subject) | Self::Moves(subject) | Self::Derive { subject, .. } => {
                Some(subject)
            }
            Self::Bidding(game) | Self::Bids { game, .. } | Self::Structure(game) => {
                Some(&game.subject)
            }
            Self::Compare { .. } | Self::Construct { .. } | Self::Heaps { .. } => None,
        }
    }

    /// The query, about a position from the file if one is given.
    pub fn query(&self, from_file: Option<String>) -> Query {
        let typed = self.subject().map(|subject| subject.position.clone());
        let position = from_file.or(typed).unwrap_or_default();
        match self.clone() {
            Self::Value(_) => ops::Value { position }.into(),
            Self::Moves(_) => ops::Moves { position }.into(),
            Self::Derive { take, by, .. } => ops::Derive { position, take, by }.into(),
            Self::Heaps { rule, up_to } => ops::Heaps { rule, up_to }.into(),
            Self::Bidding(game) => {
                ops::Bidding { position, total_budget: game.total_budget }.into()
            }
            Self::Bids { game, left_budget, marker } => {
                ops::Bids { position, total_budget: game.total_budget, left_budget, marker }.into()
            }
            Self::Compare { position, other, total_budget } => {
                ops::Compare { position, other, total_budget }.into()
            }
            Self::Construct { outcome } => ops::Construct { outcome: outcome.join(" ") }.into(),
            Self::Structure(game) => {
                ops::Structure { position, total_budget: game.total_budget }.into()
            }
        }
    }
}
