//! The operations on games that the notation has.

use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::position::Position;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    /// `G:H:K`, of any number of games.
    OrdinalSum,
    Impartial,
    // The rest give a value, which stands for its canonical form.
    Canonical,
    Reduced,
    Cool,
    Heat,
    Mean,
    Temperature,
    Birthday,
    AtomicWeight,
    Overheat,
    Norton,
}

/// Each that has a name, with that and its operands.
pub(crate) const OPERATIONS: [(Operation, &str, &str); 11] = [
    (Operation::Impartial, "impartial", "G"),
    (Operation::Canonical, "canonical", "G"),
    (Operation::Reduced, "reduced", "G"),
    (Operation::Cool, "cool", "G, t"),
    (Operation::Heat, "heat", "G, T"),
    (Operation::Mean, "mean", "G"),
    (Operation::Temperature, "temperature", "G"),
    (Operation::Birthday, "birthday", "G"),
    (Operation::AtomicWeight, "atomic_weight", "G"),
    (Operation::Overheat, "overheat", "G, s, t"),
    (Operation::Norton, "norton", "G, U"),
];

impl Operation {
    /// `None` for the ordinal sum, which is written between its operands.
    pub fn name(self) -> Option<&'static str> {
        OPERATIONS.iter().find(|(operation, ..)| *operation == self).map(|(_, name, _)| *name)
    }

    /// The result, if the operation is one on values.
    pub fn value(self, operands: &[Position], engine: &mut Engine) -> Search<Option<Value>> {
        if matches!(self, Self::OrdinalSum | Self::Impartial) {
            return Ok(None);
        }
        let values = Position::solve_each::<Value>(operands, engine)?;
        self.of_values(&values, engine).map(Some)
    }

    #[inline(never)]
    fn of_values(self, values: &[Value], engine: &mut Engine) -> Search<Value> {
        let game = values[0];
        match self {
            Self::Reduced => game.reduced(engine),
            Self::Cool => game.cooled_by_number(values[1], engine),
            Self::Heat => game.heated(values[1], engine),
            Self::Mean => Value::from_number(game.walls(engine)?.mean().clone(), engine),
            Self::Temperature => Value::from_number(game.temperature(engine)?, engine),
            Self::Birthday => game.birthday(engine),
            Self::AtomicWeight => game.atomic_weight(engine),
            Self::Overheat => game.overheated(values[1], values[2], engine),
            Self::Norton => game.norton_product(values[1], engine),
            Self::Canonical | Self::OrdinalSum | Self::Impartial => Ok(game),
        }
    }
}
