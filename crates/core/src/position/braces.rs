//! A game given by its options.

use super::Position;
use crate::Player;

/// `{left | right}`, with every option kept as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Braces {
    left: Vec<Position>,
    right: Vec<Position>,
    /// Kept because options are shared, so that counting it afresh could take exponential time.
    nesting: usize,
}

impl Braces {
    pub(crate) fn new(left: Vec<Position>, right: Vec<Position>) -> Self {
        let nesting = 1 + left.iter().chain(&right).map(Position::nesting).max().unwrap_or(0);
        Self { left, right, nesting }
    }

    pub(crate) fn options(&self, player: Player) -> &[Position] {
        player.pick(&self.left, &self.right)
    }

    pub(crate) fn nesting(&self) -> usize {
        self.nesting
    }

    pub(super) fn negative(&self) -> Self {
        let negatives = |side: &[Position]| side.iter().map(Position::negative).collect();
        Self::new(negatives(&self.right), negatives(&self.left))
    }
}
