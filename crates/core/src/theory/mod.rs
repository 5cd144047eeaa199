//! What the classical theory derives from a position: its thermograph, related games such as the
//! cooled one, and the steps to its canonical form.

mod derivation;
mod misere;
mod value;

pub use derivation::{Derivation, DerivedOption, Reason};
pub use value::Value;

use std::collections::BTreeMap;

use crate::dyadic::Dyadic;
use crate::engine::{Engine, Evaluation, Halt};
use crate::notation::{Formula, name_number};
use crate::value::Value as Handle;
use crate::{Player, Position};

/// Something to work out from a position's value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operator {
    /// The day on which its canonical form is born.
    Birthday,
    /// The simplest game that differs from it by an infinitesimal.
    Reduced,
    /// The game with a tax on each move, which must be a number, 0 or more.
    Cool(Position),
    /// The game with a reward for each move.
    Heat(Position),
    /// Roughly, how many ups an infinitesimal game is worth.
    AtomicWeight,
}

/// How a game's stops approach each other as moves are taxed. Every number is an exact fraction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Thermograph {
    /// The tax at which the walls meet. A number's is −1 over its denominator.
    pub temperature: String,
    /// Where they meet.
    pub mean: String,
    /// The corners of Left's wall and of Right's, as (tax, stop), from a tax of 0 up to the mast.
    pub walls: [Vec<(String, String)>; 2],
    /// The formula for each number above.
    pub formulas: BTreeMap<String, Formula>,
}

/// A value as a number, a nimber, and whole multiples of ↑, ↑², ↑³ and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Uptimal {
    /// The multiple of each power, from ↑ to the last that is not 0.
    pub digits: Vec<i64>,
    /// The whole sum, in the notation.
    pub sum: String,
    /// The sum, ready to be typeset.
    pub formula: Formula,
}

impl Thermograph {
    /// The number reached under best play when `starter` moves first.
    pub fn stop(&self, starter: Player) -> &str {
        self.walls[starter as usize].first().map_or(&self.mean, |(_, stop)| stop)
    }
}

impl Engine {
    /// The result of an operator on a position's value.
    ///
    /// ```
    /// # use hackenbid_core::{Engine, Operator};
    /// let cooled = Engine::new().derive(&"{3|-1}".parse()?, &Operator::Cool("1".parse()?))?;
    /// assert_eq!(cooled.name.as_deref(), Some("{2|0}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("cool", "heat", "birthday", "atomic_weight"))]
    pub fn derive(&mut self, position: &Position, operator: &Operator) -> Result<Evaluation, Halt> {
        self.answer(|engine| {
            let game: Handle = position.solve(engine)?;
            let result = match operator {
                Operator::Birthday => game.birthday(engine)?,
                Operator::Reduced => game.reduced(engine)?,
                Operator::AtomicWeight => game.atomic_weight(engine)?,
                Operator::Heat(by) => game.heated(by.solve(engine)?, engine)?,
                Operator::Cool(by) => game.cooled_by_number(by.solve(engine)?, engine)?,
            };
            result.evaluation(engine)
        })
    }

    /// The position's uptimal expansion, if it has one.
    ///
    /// ```
    /// # use hackenbid_core::Engine;
    /// let expansion = Engine::new().uptimal(&"{^|*}".parse()?)?.unwrap();
    /// assert_eq!((expansion.digits, &*expansion.sum), (vec![1, 1], "^ + ^<2>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn uptimal(&mut self, position: &Position) -> Result<Option<Uptimal>, Halt> {
        let expansion = self.answer(|engine| position.solve::<Handle>(engine)?.uptimal(engine))?;
        Ok(expansion.map(|expansion| {
            let (sum, digits) = (expansion.position(), expansion.digits);
            let text = sum.to_string();
            Uptimal { digits, formula: Formula::new(&sum, &text), sum: text }
        }))
    }

    /// What the player gains by a move in the canonical form: G^L − G for Left, and G − G^R for Right.
    /// One that is less than another is left out.
    ///
    /// ```
    /// # use hackenbid_core::{Engine, Player};
    /// let gains = Engine::new().incentives(&"{3|-1}".parse()?, Player::Left)?;
    /// assert_eq!(gains[0].name.as_deref(), Some("{4|0}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn incentives(
        &mut self,
        position: &Position,
        player: Player,
    ) -> Result<Vec<Evaluation>, Halt> {
        self.answer(|engine| {
            let gains = position.solve::<Handle>(engine)?.incentives(player, engine)?;
            let mut gains: Vec<_> =
                gains.into_iter().map(|gain| gain.evaluation(engine)).collect::<Result<_, _>>()?;
            gains.sort_by_cached_key(|gain| gain.name.clone().map(|name| (name.len(), name)));
            Ok(gains)
        })
    }

    /// The position's thermograph, with its temperature, mean and stops.
    ///
    /// ```
    /// # use hackenbid_core::Engine;
    /// let graph = Engine::new().thermograph(&"{3|-1}".parse()?)?;
    /// assert_eq!([graph.temperature, graph.mean], ["2", "1"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn thermograph(&mut self, position: &Position) -> Result<Thermograph, Halt> {
        self.answer(|engine| {
            let game: Handle = position.solve(engine)?;
            let walls = game.walls(engine)?;
            let mut formulas = BTreeMap::new();
            let mut name = |number: &Dyadic| name_number(number, &mut formulas);
            let temperature = game.temperature(engine)?;
            Ok(Thermograph {
                temperature: name(&temperature),
                mean: name(walls.mean()),
                walls: Player::BOTH.map(|player| {
                    walls.corners(player).map(|(tax, stop)| (name(tax), name(stop))).collect()
                }),
                formulas,
            })
        })
    }
}
