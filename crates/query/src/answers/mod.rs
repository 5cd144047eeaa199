//! What comes back. Exact numbers are strings; counts and chips are numbers.

mod auction;
mod order;
mod refusal;
mod theory;
mod turns;

pub use auction::{BiddingAnswer, BidsAnswer, Construction, PhaseAnswer, ProspectsAnswer};
use hackenbid_core::Player;
pub use order::{Cell, Comparison, StructureAnswer};
pub use refusal::{Refusal, RefusalKind};
use serde::{Deserialize, Serialize};
pub use theory::{DerivationAnswer, End, HeapsAnswer, Step, ThermographAnswer};
pub use turns::{MeasuredValue, MovesAnswer, ValueAnswer, Winner};

/// On the wire an answer is just its fields: the asker knows which kind to expect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Value(ValueAnswer),
    Measured(MeasuredValue),
    Winner(Winner),
    /// A move's id.
    Reply(Option<String>),
    Heaps(HeapsAnswer),
    Thermograph(ThermographAnswer),
    Derivation(DerivationAnswer),
    Comparison(Comparison),
    Moves(MovesAnswer),
    Bidding(BiddingAnswer),
    Bids(BidsAnswer),
    Construction(Construction),
    Structure(StructureAnswer),
    Prospects(ProspectsAnswer),
    Phase(PhaseAnswer),
    Refusal {
        error: Refusal,
    },
}

/// A player, as `left` or `right`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        player.pick(Self::Left, Self::Right)
    }
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        if side == Side::Left { Self::Left } else { Self::Right }
    }
}

/// One thing for each player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sides<T> {
    pub left: T,
    pub right: T,
}

impl<T> Sides<T> {
    pub(crate) fn new(of: impl Fn(Player) -> T) -> Self {
        Self { left: of(Player::Left), right: of(Player::Right) }
    }

    pub fn of(&self, player: Player) -> &T {
        player.pick(&self.left, &self.right)
    }
}
