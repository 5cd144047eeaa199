//! The bidding order: G ≥ H when Left does at least as well in G + X as in H + X, for every game X
//! and at every partition.

use super::followers::Followers;
use super::profiles::{self, Goal, SearchResult};
use super::tree::Tree;
use super::zero_bid::{ConstructiveTest, wins_by_zero_bids};
use super::{Budget, Partition, Thresholds};
use crate::engine::reduction::Reduction;
use crate::engine::stored::Stored;
use crate::engine::{Engine, Halt, Search};
use crate::value::Value;
use crate::{Player, Position, Relation};

/// The most followers that a game may have for a difference to be built from it. The difference can
/// have as many as the product of its parts' counts.
const MOST_SUBTRACTED_FOLLOWERS: usize = 150;

/// A game X that tells two games apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// X.
    pub position: Position,
    /// Where Left loses the one sum and wins the other.
    pub partition: Partition,
}

/// What is known of an inequality.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inequality {
    /// It is proved.
    Holds,
    /// It is false.
    Fails(Witness),
    /// The work limit was reached.
    Undecided,
}

/// How G compares with H at one total budget.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BiddingOrder {
    /// G ≥ H.
    pub at_least: Inequality,
    /// G ≤ H.
    pub at_most: Inequality,
    /// The published test that applies to G − H, if one does. They need G − G = 0 or H − H = 0.
    pub test: Option<ConstructiveTest>,
}

impl Inequality {
    /// `None` if it is undecided.
    pub fn holds(&self) -> Option<bool> {
        match self {
            Self::Holds => Some(true),
            Self::Fails(_) => Some(false),
            Self::Undecided => None,
        }
    }
}

impl BiddingOrder {
    /// `None` if either inequality is undecided.
    pub fn relation(&self) -> Option<Relation> {
        Some(Relation::new(self.at_least.holds()?, self.at_most.holds()?))
    }
}

/// A position, with its pruned tree.
#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub position: &'a Position,
    pub tree: Tree,
}

impl<'a> Operand<'a> {
    pub fn new(position: &'a Position, engine: &mut Engine) -> Search<Self> {
        Ok(Self { position, tree: position.solve(engine)? })
    }

    pub fn is_small(self, engine: &Engine) -> bool {
        Followers::down_to_numbers(&[self.tree], engine).len() <= MOST_SUBTRACTED_FOLLOWERS
    }
}

pub(super) fn difference(g: Tree, h: Tree, engine: &mut Engine) -> Search<Tree> {
    Tree::sum(vec![g, h.negative(engine)?], engine)
}

/// G − H, if comparing it with 0 is known to be the same as comparing G with H.
fn testable_difference(
    g: Operand,
    h: Operand,
    total: Budget,
    engine: &mut Engine,
) -> Search<Option<Tree>> {
    let has_number = [g, h].iter().any(|game| game.tree.as_number(engine).is_some());
    let mut cancels = has_number;
    if !has_number && g.is_small(engine) && h.is_small(engine) {
        for game in [g, h] {
            // G − G is its own negative, so if it is at least 0 it is 0.
            if !cancels {
                let minus_self = difference(game.tree, game.tree, engine)?;
                cancels = wins_by_zero_bids(minus_self, Player::Left, total, engine);
            }
        }
    }
    cancels.then(|| difference(g.tree, h.tree, engine)).transpose()
}

/// Whether G ≥ H.
pub(super) fn at_least(
    g: Operand,
    h: Operand,
    total: Budget,
    engine: &mut Engine,
) -> Search<Inequality> {
    let passes_test = |engine: &mut Engine| {
        Ok(testable_difference(g, h, total, engine)?
            .is_some_and(|tree| wins_by_zero_bids(tree, Player::Left, total, engine)))
    };
    decide(g, h, total, passes_test, engine)
}

/// Whether G ≥ H, where `passes_test` runs the constructive test. Quick proofs and likely witnesses
/// are tried before the search through all games.
fn decide(
    g: Operand,
    h: Operand,
    total: Budget,
    passes_test: impl FnOnce(&mut Engine) -> Search<bool>,
    engine: &mut Engine,
) -> Search<Inequality> {
    let zero = Position::from_options(Vec::new(), Vec::new());
    if let Some(witness) = check_witness(g, h, zero, total, engine)? {
        return Ok(Inequality::Fails(witness));
    }
    // With no chips the order is the classical one.
    let holds_in_turns = |engine: &mut Engine| {
        g.position.solve::<Value>(engine)?.at_least(h.position.solve(engine)?, engine)
    };
    if g.tree.at_least(h.tree, engine)?
        || (total.chips() == 0 && holds_in_turns(engine)?)
        || passes_test(engine)?
    {
        return Ok(Inequality::Holds);
    }
    let mut candidates = Vec::new();
    match profiles::search(Goal::Separate { worse: g.tree, better: h.tree }, total, engine)? {
        SearchResult::NoSuchGame => return Ok(Inequality::Holds),
        SearchResult::Found(tree) => candidates.extend(tree.position(engine)?),
        SearchResult::GaveUp => {}
    }
    // The negative of either game is a likely witness. It separates unequal numbers, and unequal
    // values when there are no chips.
    for game in [h, g] {
        if total.chips() == 0 || game.is_small(engine) {
            candidates.push(game.position.negative());
        }
    }
    for candidate in candidates {
        if let Some(witness) = check_witness(g, h, candidate, total, engine)? {
            return Ok(Inequality::Fails(witness));
        }
    }
    Ok(Inequality::Undecided)
}

fn check_witness(
    g: Operand,
    h: Operand,
    x: Position,
    total: Budget,
    engine: &mut Engine,
) -> Search<Option<Witness>> {
    let tree = x.solve(engine)?;
    let mut outcome = |game: Operand| -> Search<Thresholds> {
        Ok(Thresholds::of(Tree::sum(vec![game.tree, tree], engine)?, total, engine))
    };
    Ok(outcome(g)?.falls_short_of(outcome(h)?).map(|partition| Witness { position: x, partition }))
}

impl Engine {
    /// How `position` compares with `other` at auction, with a witness for each inequality that
    /// fails.
    ///
    /// ```
    /// # use hackenbid_core::{Budget, Engine, Relation};
    /// let (half, star) = ("1/2".parse()?, "*".parse()?);
    /// let order = Engine::new().compare_at_auction(&half, &star, Budget::new(2)?)?;
    /// assert_eq!(order.relation(), Some(Relation::Greater));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare_at_auction(
        &mut self,
        position: &Position,
        other: &Position,
        total: Budget,
    ) -> Result<BiddingOrder, Halt> {
        self.answer(|engine| {
            let (g, h) = (Operand::new(position, engine)?, Operand::new(other, engine)?);
            let test = testable_difference(g, h, total, engine)?
                .and_then(|tree| ConstructiveTest::of(tree, total, engine));
            let passes = |player| Ok(test.is_some_and(|test| test.is_as_good_as_zero_for(player)));
            Ok(BiddingOrder {
                at_least: decide(g, h, total, |_| passes(Player::Left), engine)?,
                at_most: decide(h, g, total, |_| passes(Player::Right), engine)?,
                test,
            })
        })
    }

    /// Whether two positions are equal at auction, or `None` if that is undecided.
    ///
    /// It stops at the first inequality that fails, so it is quicker than a full comparison.
    pub fn equal_at_auction(
        &mut self,
        position: &Position,
        other: &Position,
        total: Budget,
    ) -> Result<Option<bool>, Halt> {
        self.answer(|engine| {
            equal(Operand::new(position, engine)?, Operand::new(other, engine)?, total, engine)
        })
    }
}

/// The steps of sorting many games into classes. These are not public API, and may change at any time.
#[doc(hidden)]
impl Engine {
    /// Whether `position` is at least `other`.
    pub fn at_least_at_auction(
        &mut self,
        position: &Position,
        other: &Position,
        total: Budget,
    ) -> Result<Inequality, Halt> {
        self.answer(|engine| {
            at_least(Operand::new(position, engine)?, Operand::new(other, engine)?, total, engine)
        })
    }

    /// The outcome of the sum, from the same trees that the comparisons use.
    pub fn thresholds_beside(
        &mut self,
        position: &Position,
        other: &Position,
        total: Budget,
    ) -> Result<Thresholds, Halt> {
        self.answer(|engine| {
            let trees = vec![position.solve(engine)?, other.solve(engine)?];
            Ok(Thresholds::of(Tree::sum(trees, engine)?, total, engine))
        })
    }
}

pub(super) fn equal(
    g: Operand,
    h: Operand,
    total: Budget,
    engine: &mut Engine,
) -> Search<Option<bool>> {
    if Thresholds::of(g.tree, total, engine) != Thresholds::of(h.tree, total, engine) {
        return Ok(Some(false));
    }
    Ok(match at_least(g, h, total, engine)?.holds() {
        Some(false) => Some(false),
        first => at_least(h, g, total, engine)?
            .holds()
            .and_then(|second| if second { first } else { Some(false) }),
    })
}
