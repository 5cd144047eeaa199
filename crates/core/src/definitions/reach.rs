//! Recognising a definition that looks back a bounded way, as a subtraction game does. Once such a
//! game has repeated for as long as it looks back, it repeats for ever.

use super::{Calculation, Clause, Listed, Template};
use crate::arithmetic::{Expression, Operator};
use crate::position::{Call, Callee, Game};

const PARAMETER: Expression = Expression::Variable(0);

impl Call {
    /// If each option of `S(n)` is a constant or `S(n - k)`, for the same amounts at every `n`: the
    /// largest amount, and the first `n` past the special cases.
    pub(crate) fn reach(&self) -> Option<(u64, u64)> {
        let Callee::Defined { library, index, arguments } = &self.callee else { return None };
        let cases = &library.definitions[*index].cases;
        if arguments.len() != 1 || cases.iter().any(|case| case.arguments.len() != 1) {
            return None;
        }
        let general = cases.iter().find(|case| case.arguments[0].is_none())?;
        let Template::Braces(sides, _) = &general.body else { return None };
        if !sides.0.iter().chain(sides.1.iter().flatten()).all(|option| is_shift(option, *index)) {
            return None;
        }
        let mut reach = 0;
        library.unfold(*index, &[u64::MAX]).ok()?.0.visit(&mut |game| match game {
            Game::Call(call) if call.library() == Some(library) => {
                reach = reach.max(u64::MAX - call.arguments()[0]);
            }
            _ => {}
        });
        let last_special = cases.iter().filter_map(|case| case.arguments[0]).max();
        Some((reach, last_special.map_or(Some(0), |last| last.checked_add(1))?))
    }
}

fn is_shift(Listed { game, clauses }: &Listed, own: usize) -> bool {
    let is_constant = |expression: &Expression| !expression.has(|part| *part == PARAMETER);
    let are_constant = |all: &[Calculation]| all.iter().all(|one| is_constant(&one.expression));
    let is_same_everywhere = |clause: &Clause| match clause {
        Clause::ForRange(ends) => are_constant(&ends[..]),
        Clause::ForEach(values) => are_constant(values),
        Clause::If(condition) => is_constant(&condition.expression),
    };
    let is_earlier = match game {
        Template::Fixed(..) => true,
        Template::Call { index, arguments, .. } if *index == own => {
            matches!(&arguments[0].expression, Expression::Binary(Operator::Minus, operands)
                if operands[0] == PARAMETER && is_constant(&operands[1]))
        }
        _ => false,
    };
    is_earlier && clauses.iter().all(is_same_everywhere)
}
