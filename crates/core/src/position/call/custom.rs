//! Games whose rules are written in Rust, outside this crate.

use std::any::Any;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Callee;
use crate::Player;
use crate::position::{Braces, Game, Position};

/// A position of a game of your own. [`Position::custom`] turns it into one that the
/// [`Engine`](crate::Engine) can answer any question about. The [front page](crate) has an example.
///
/// Equal positions are solved once, so keep out of the type whatever does not affect play. Every
/// play must end, even if one player makes all the moves; a game that can return to a position is
/// refused.
pub trait Rules: Debug + Eq + Hash + Send + Sync + RefUnwindSafe + Sized + 'static {
    /// The positions that the player can move to.
    fn options(&self, player: Player) -> Vec<Self>;

    /// The parts that the position is the sum of, if it falls into parts that cannot affect each
    /// other. Each is then solved alone, which can be very much quicker.
    fn parts(&self) -> Option<Vec<Self>> {
        None
    }

    /// The same game in the notation, if there is a simpler way to say it: say a number, for a board
    /// on which only one player can move. For auctions it must have the same tree, not just the same value.
    fn as_position(&self) -> Option<Position> {
        None
    }
}

impl Position {
    /// A position of a game of your own. It prints as its `Debug` text, which cannot be read back.
    pub fn custom(position: impl Rules) -> Self {
        let of_part = |part| {
            let known = Rules::as_position(&part);
            known.unwrap_or_else(|| {
                Game::Call(Callee::Custom(AnyRules(Arc::new(part))).into()).into()
            })
        };
        let parts = position.parts().unwrap_or_else(|| vec![position]);
        parts.into_iter().flat_map(|part| of_part(part).terms().to_vec()).collect()
    }
}

/// `Rules`, without its type.
trait Erased: Any + Debug + Send + Sync + RefUnwindSafe {
    fn options(&self, player: Player) -> Vec<Position>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<R: Rules> Erased for R {
    fn options(&self, player: Player) -> Vec<Position> {
        Rules::options(self, player).into_iter().map(Position::custom).collect()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

#[derive(Clone)]
pub(crate) struct AnyRules(Arc<dyn Erased>);

impl AnyRules {
    /// The position as braces, and how many options it has.
    pub(super) fn unfold(&self) -> (Position, usize) {
        let [left, right] = Player::BOTH.map(|player| self.0.options(player));
        let count = left.len() + right.len();
        (Game::Braces(Braces::new(left, right)).into(), count)
    }

    /// What it keeps on the heap cannot be known, so this guesses one small allocation.
    pub(super) fn bytes(&self) -> usize {
        64 + size_of_val(&*self.0)
    }
}

impl PartialEq for AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0 as &dyn Any)
    }
}

impl Eq for AnyRules {}

impl Hash for AnyRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash_into(state);
    }
}

impl Debug for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
