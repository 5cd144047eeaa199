//! The commands and their flags.

use clap::{Args, Parser, Subcommand};
use hackenbid_query::{Count, Request};

use crate::survey::Survey;

/// Values and bidding outcomes of combinatorial games. Left is blue, and Right is red.
#[derive(Parser)]
#[command(name = "hackenbid", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The memory that a search may use, in MB
    #[arg(long, global = true, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory: u32,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Ask(Ask),
    /// Tabulate the values and outcomes of a family of games, as CSV
    Survey(Survey),
    /// Answer JSON requests from standard input, one to a line
    Query,
}

#[derive(Subcommand)]
pub enum Ask {
    /// The value of a position, and who wins taking turns
    Value(Subject),
    /// Who wins at each split of the budget when the players bid for moves
    Bidding(AtAuction),
    /// The table of first bids at one split of the budget, and the bids that force the win
    Bids {
        #[command(flatten)]
        game: AtAuction,
        /// Left's share of the chips
        #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
        left_budget: String,
        /// Who holds the marker
        #[arg(long, value_name = "left|right")]
        marker: String,
    },
    /// How two positions compare, taking turns or at auction
    Compare {
        #[command(flatten)]
        subject: Subject,
        /// The position to compare it with
        #[arg(allow_hyphen_values = true)]
        other: String,
        /// Compare at auction, with this many chips between the players
        #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
        total_budget: Option<String>,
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

#[derive(Args)]
pub struct Subject {
    /// For example "-1/2 + toppling(LRL) + *"
    #[arg(allow_hyphen_values = true)]
    position: String,
}

#[derive(Args)]
pub struct AtAuction {
    #[command(flatten)]
    subject: Subject,
    /// The chips that the players hold between them
    #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
    total_budget: String,
}

impl From<Ask> for Request {
    fn from(ask: Ask) -> Self {
        match ask {
            Ask::Value(Subject { position }) => Self::Value { position },
            Ask::Bidding(game) => Self::Bidding {
                position: game.subject.position,
                total_budget: Count::new(game.total_budget),
            },
            Ask::Bids { game, left_budget, marker } => Self::Bids {
                position: game.subject.position,
                total_budget: Count::new(game.total_budget),
                left_budget: Count::new(left_budget),
                marker,
            },
            Ask::Compare { subject, other, total_budget } => Self::Compare {
                position: subject.position,
                other,
                total_budget: total_budget.map(Count::new),
            },
            Ask::Construct { outcome } => Self::Construct { outcome: outcome.join(" ") },
            Ask::Structure(game) => Self::Structure {
                position: game.subject.position,
                total_budget: Count::new(game.total_budget),
            },
        }
    }
}
