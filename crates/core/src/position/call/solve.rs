//! Solving a call, after checking that every play of it ends.

use dashu_int::ops::UnsignedAbs;

use super::{Applied, Call, Callee, Operation};
use crate::engine::arena::Options;
use crate::engine::ending::{Follower, Limits};
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::position::{Game, Position, Term};
use crate::rulesets::Board;
use crate::value::{Nus, Value};
use crate::{Error, Player};

/// Roughly the memory that a body holds for each step of its unfolding.
const STEP_BYTES: usize = 16;

impl Key for Callee {
    fn heap_bytes(&self) -> usize {
        match self {
            Self::Defined { arguments, .. } if arguments.spilled() => size_of_val(&arguments[..]),
            Self::Defined { .. } => 0,
            Self::Applied(applied) => {
                128 * applied.operands.iter().map(|operand| 1 + operand.size()).sum::<usize>()
            }
            Self::Custom(rules) => rules.bytes(),
        }
    }
}

impl Callee {
    /// What a definition or a game in Rust stands for, and the steps that finding it took.
    pub(super) fn unfold(&self) -> Result<(Position, usize), Error> {
        match self {
            Self::Defined { library, index, arguments } => library.unfold(*index, arguments),
            Self::Custom(rules) => {
                Ok(rules.unfold()).map(|(braces, options)| (braces, 8 * options))
            }
            Self::Applied(_) => unreachable!("an operation has no body"),
        }
    }
}

impl Follower for Callee {
    fn limits(&self) -> Limits {
        match self {
            // A program that defines a game can set its own deadline and memory.
            Self::Custom(_) => Limits { positions: usize::MAX, work: u64::MAX },
            _ => Limits::USUAL,
        }
    }

    fn successors(&self, work: &mut u64) -> Result<Vec<Self>, Error> {
        let ((body, steps), mut calls) = (self.unfold()?, Vec::new());
        *work += steps as u64;
        body.visit(&mut |game| match game {
            Game::Call(Call { callee: Self::Applied(_), .. }) => {}
            Game::Call(call) => calls.push(call.callee.clone()),
            _ => {}
        });
        Ok(calls)
    }
}

impl Position {
    /// Refuses a position that holds a user's game in which play might not end. A board inside a
    /// definition is not checked until play reaches it.
    pub(crate) fn check_ends(&self, engine: &mut Engine) -> Search<()> {
        let mut result = Ok(());
        self.visit(&mut |game| match game {
            _ if result.is_err() => {}
            Game::Call(Call { callee: Callee::Applied(_), .. }) => {}
            Game::Call(call) => result = engine.check_ends(&call.callee),
            Game::Board(Board::GridBoard(board)) => result = board.check_ends(engine),
            _ => {}
        });
        result
    }
}

impl Call {
    // Not inlined: its stack frame would be repeated at every level of nested braces.
    #[inline(never)]
    pub(crate) fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        let game: G = match &self.callee {
            Callee::Applied(applied) => applied.solve(engine)?,
            callee => engine.memoised(callee.clone(), |engine, callee| {
                engine.check_ends(callee)?;
                let (body, steps) = callee.unfold()?;
                engine.hold(STEP_BYTES * steps);
                engine.spend(steps / 16)?;
                engine.deeper(body.nesting(), |engine| body.solve(engine))
            })?,
        };
        game.signed(self.is_negated, engine)
    }
}

impl Applied {
    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        if let Some(value) = self.operation.value(&self.operands, engine)? {
            return G::from_value(value, engine);
        }
        let played_out = |operands| PlayedOut(Call::applied(self.operation, operands));
        if self.operation == Operation::OrdinalSum {
            return G::by_value_or(
                engine,
                |engine| ordinal_value(&self.operands, engine),
                |engine| played_out(self.operands.clone()).solved(engine),
            );
        }
        // Making a sum impartial makes each term so, and a game's sign makes no difference.
        let mut games = Vec::new();
        for term in self.operands[0].terms().iter().filter(|term| term.copies > 0) {
            let game: G = played_out(vec![term.written.clone().into()]).solved(engine)?;
            games.push(game.times(term.copies, engine)?);
        }
        G::sum(games, engine)
    }
}

/// By the colon principle, G:H depends only on the values of G's options and the value of H.
fn ordinal_value(operands: &[Position], engine: &mut Engine) -> Search<Value> {
    let (top, bases) = operands.split_last().expect("an ordinal sum has operands");
    let mut sum: Value = top.solve(engine)?;
    for base in bases.iter().rev() {
        base.check_ends(engine)?;
        let mut side = |player| {
            let options = base.options_within(player, engine)?;
            Position::solve_each::<Value>(&options, engine).map(|values| values.to_vec())
        };
        sum = sum.above((side(Player::Left)?, side(Player::Right)?), engine)?;
    }
    Ok(sum)
}

/// An operation that depends on the exact trees of its operands. The searches replace a board by any
/// tree that is as good in sums, so this makes each move itself.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlayedOut(Call);

impl Key for PlayedOut {
    fn heap_bytes(&self) -> usize {
        self.0.callee.heap_bytes()
    }
}

impl PlayedOut {
    fn positions(&self, player: Player, engine: &mut Engine) -> Search<Vec<Position>> {
        for operand in self.0.operands() {
            operand.check_ends(engine)?;
            if operand.terms().iter().any(|term| least_moves(term) > Limits::LONGEST_PLAY as u64) {
                let message =
                    format!("Play in {} is past the limit of 200,000 moves.", self.0.callee);
                return Err(Error::limit(message).into());
            }
        }
        let options = self.0.options_within(player, engine)?;
        engine.hold(options.len() * self.heap_bytes());
        Ok(options)
    }
}

/// A number of moves that play in a named value is sure to be able to last.
fn least_moves(term: &Term) -> u64 {
    let Game::Name(name) = &term.written else { return 0 };
    let Nus { number, ups, star } = name.nus();
    let moves = (number.days() + ups.unsigned_abs() + star) * term.copies;
    if name.tail().is_some() { 0 } else { moves.try_into().unwrap_or(u64::MAX) }
}

impl Part for PlayedOut {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        let options = self.positions(player, engine)?;
        engine.deeper(self.0.nesting(), |engine| Position::solve_each(&options, engine))
    }

    fn outlook(&self, _: &mut Engine) -> Search<Outlook> {
        Ok(Outlook::Small)
    }
}
