//! A game given by its options.

use super::{Game, Name, Position};
use crate::Player;
use crate::dyadic::Dyadic;
use crate::value::Nus;

/// `{left | right}`, with every option kept as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Braces {
    left: Vec<Position>,
    right: Vec<Position>,
    /// The depth of nesting. It is stored because options are shared, so recounting could take
    /// exponential time.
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

    /// The name of a value born by day 2 whose canonical form has exactly these options.
    pub(super) fn simple_name(&self) -> Option<Name> {
        let numbers = [(0, 0), (1, 0), (-1, 0), (2, 0), (-2, 0), (1, 1), (-1, 1)];
        let others = [
            (0, 0, 1u8),
            (0, 0, 2),
            (0, 1, 0),
            (0, -1, 0),
            (0, 1, 1),
            (0, -1, 1),
            (1, 0, 1),
            (-1, 0, 1),
        ];
        let numbers = numbers
            .into_iter()
            .map(|(numerator, exponent)| Nus::from(Dyadic::new(numerator, exponent)));
        let others = others
            .into_iter()
            .map(|(number, ups, star)| Nus::new(Dyadic::integer(number), ups, star));
        let fits = |nus: &Nus, player| {
            let own = self.options(player);
            let is_own = |option: Nus| own.contains(&Game::Name(option.into()).into());
            nus.option_count(player) == own.len().into()
                && nus.options(player).is_ok_and(|mut wanted| wanted.all(is_own))
        };
        numbers
            .chain(others)
            .find(|nus| Player::BOTH.into_iter().all(|player| fits(nus, player)))
            .map(Name::from)
    }

    pub(super) fn negative(&self) -> Self {
        let negatives = |side: &[Position]| side.iter().map(Position::negative).collect();
        Self::new(negatives(&self.right), negatives(&self.left))
    }
}
