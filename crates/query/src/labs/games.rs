//! Scoring play, trees, chess, matrices, the tsunami and surreal numbers.

use hackenbid_core::{Partition, Player};
use hackenbid_labs::chess::{self, Analysis, Position, Square};
use hackenbid_labs::limits::{self, LISTED_SCORES};
use hackenbid_labs::matrix::Matrix;
use hackenbid_labs::matrix::working::Working;
use hackenbid_labs::number::read_count;
use hackenbid_labs::scoring::{self, Play, ScoreListing, ScoreTable, Takes};
use hackenbid_labs::surreal::{Stalk, Surreal, born_by};
use hackenbid_labs::tree::Tree;
use hackenbid_labs::tree::bidding::{self, Equilibria};
use hackenbid_labs::tree::induction::{self, Induction};
use hackenbid_labs::tsunami::{self, Tsunami};
use hackenbid_labs::{Error, Rational};

use crate::{Count, requests};

requests!(
    /// The scores for the heaps from 0 to `up_to`.
    pub fn ScoringRequest(takes: String, up_to: Count, total: Count) -> Result<ScoreListing> {
        let (last, total) = (read_count(up_to.text(), "The heap")?, total.budget()?);
        let count = last.saturating_add(1).saturating_mul(2 * total.chips() + 2);
        limits::check(
            count.try_into().unwrap_or(usize::MAX),
            LISTED_SCORES,
            "scores in a listed table",
        )?;
        scoring::list(&Takes::read(&takes)?, last, total)
    }

    /// Best play in one round of scoring play.
    pub fn ScoringPlayRequest(takes: String, heap: u64, held: Partition) -> Result<Play> {
        let table = ScoreTable::new(&Takes::read(&takes)?, heap, held.total())?;
        table.play(heap, held).ok_or_else(|| Error::invalid("The game is over."))
    }

    /// The bottom equilibrium of a tree, at every split of the chips.
    pub fn TreeRequest(tree: String, total: Count) -> Result<(Tree, Equilibria)> {
        let tree = tree.parse()?;
        bidding::solve(&tree, total.budget()?).map(|equilibria| (tree, equilibria))
    }

    /// The auctions from this node on, when Left has these chips.
    pub fn TreeAuctionsRequest(
        tree: String,
        total: Count,
        node: usize,
        chips: usize,
    ) -> Result<Vec<bidding::Auction>> {
        bidding::auctions(&tree.parse()?, total.budget()?, node, chips)
    }

    /// `is_table` says that the game is written as a table of payoffs, and not as a tree.
    pub fn InductionRequest(
        game: String,
        is_table: bool,
        first: Player,
    ) -> Result<(Tree, Induction)> {
        let tree = if is_table { Tree::from_table(&game.parse()?, first) } else { game.parse()? };
        let induction = induction::solve(&tree, first);
        Ok((tree, induction))
    }

    /// `mapped` is the square of the piece to make a heat map for.
    pub fn ChessRequest(pieces: String, mapped: Option<Square>) -> Result<(Position, Analysis)> {
        let position = pieces.parse()?;
        Ok((position, chess::analyse(&position, mapped)?))
    }

    pub fn MatrixRequest(matrix: String) -> Result<(Matrix, Working)> {
        let matrix: Matrix = matrix.parse()?;
        matrix.solve().map(|working| (matrix, working))
    }

    pub fn TsunamiRequest(
        rounds: Count,
        stakes: Vec<String>,
        crash: Option<usize>,
    ) -> Result<Tsunami> {
        let rounds = read_count(rounds.text(), "The number of rounds")?;
        tsunami::play(rounds, &stakes, crash)
    }

    /// The numbers born on each day up to `day`.
    pub fn BirthdaysRequest(day: usize) -> Result<Vec<Vec<Rational>>> {
        born_by(day)
    }

    pub fn StalkRequest(number: String, edges: usize) -> Result<Stalk> {
        Stalk::read(&number, edges)
    }

    /// Works out a surreal number, and perhaps another to compare it with.
    pub fn CalculatorRequest(
        number: String,
        other: Option<String>,
    ) -> Result<(Surreal, Option<Surreal>)> {
        let number = number.parse()?;
        let other = other.as_deref().map(str::parse::<Surreal>).transpose();
        Ok((number, other.map_err(|error| error.within("the other number"))?))
    }
);
