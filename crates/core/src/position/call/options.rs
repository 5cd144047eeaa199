//! A call's options, exactly as its tree has them. The work is counted, since a short definition can
//! have any number.

use std::sync::Arc;

use super::{Applied, Call, Callee, Operation};
use crate::engine::{Engine, Search};
use crate::limits::LISTED_MOVES;
use crate::position::name::{briefly, too_large_to_list};
use crate::position::{Game, Position, Term};
use crate::recent::Recent;
use crate::value::Value;
use crate::{Error, Player};

/// How many terms may be made in listing one player's options.
const MOST_TERMS: usize = 400_000;
/// How many calls and operations may lie between a game and its options.
const MOST_DEPTH: usize = 100;

impl Call {
    /// For use outside a search. It may take a short one of its own.
    pub(crate) fn options(&self, player: Player) -> Result<Arc<[Position]>, Error> {
        thread_local!(static RECENT: Recent<Call, Result<Arc<[Position]>, Error>> = Recent::default());
        let list = || briefly(|engine| self.options_within(player, engine).map(Arc::from));
        RECENT.with(|recent| recent.get(self, player, list))
    }

    pub(super) fn options_within(
        &self,
        player: Player,
        engine: &mut Engine,
    ) -> Search<Vec<Position>> {
        Listing { engine, terms: 0, calls: Vec::new() }.of_call(self, player)
    }
}

impl Position {
    pub(super) fn options_within(
        &self,
        player: Player,
        engine: &mut Engine,
    ) -> Search<Vec<Position>> {
        Listing { engine, terms: 0, calls: Vec::new() }.of_sum(self, player)
    }
}

struct Listing<'a> {
    engine: &'a mut Engine,
    terms: usize,
    /// Those whose options are being listed, from the outermost in.
    calls: Vec<Callee>,
}

impl Listing<'_> {
    fn count(&mut self, terms: usize) -> Search<()> {
        self.terms = self.terms.saturating_add(terms);
        if self.terms > MOST_TERMS {
            return Err(Error::limit(
                "This game's moves are past the limit for listing them, which is about 100,000.",
            )
            .into());
        }
        self.engine.spend(terms / 8)
    }

    /// Only the first copy of a game is moved in, since the others give the same options.
    fn of_sum(&mut self, sum: &Position, player: Player) -> Search<Vec<Position>> {
        let (terms, mut options) = (sum.terms(), Vec::new());
        let size = if terms.len() > 1 { sum.size() } else { 1 };
        for (index, term) in terms.iter().enumerate().filter(|(_, term)| term.copies > 0) {
            let unmoved =
                (term.copies > 1).then(|| Term { copies: term.copies - 1, ..term.clone() });
            for option in self.of_game(&term.game(), player)? {
                self.count(size + option.terms().len())?;
                let parts = terms[..index].iter().chain(option.terms()).chain(&unmoved);
                options.push(parts.chain(&terms[index + 1..]).cloned().collect());
            }
        }
        Ok(options)
    }

    fn of_game(&mut self, game: &Game, player: Player) -> Search<Vec<Position>> {
        match game {
            Game::Call(call) => self.of_call(call, player),
            Game::Braces(braces) => Ok(braces.options(player).to_vec()),
            Game::Name(name) if name.tail().is_some() => self
                .of_value(player, |engine| name.value(engine).map(Some))
                .map(Option::unwrap_or_default),
            _ => self.of_board(game, player),
        }
    }

    #[inline(never)]
    fn of_board(&mut self, game: &Game, player: Player) -> Search<Vec<Position>> {
        let places = game.places(player, LISTED_MOVES + 1)?;
        let is_cut_short = places.len() > LISTED_MOVES;
        self.count(if is_cut_short { usize::MAX } else { 1 + places.len() * game.size() })?;
        let options = places.iter().filter_map(|place| game.option(player, place).transpose());
        Ok(options.collect::<Result<_, _>>()?)
    }

    /// The canonical options of the value that `find` gives, if it gives one.
    fn of_value(
        &mut self,
        player: Player,
        find: impl FnOnce(&mut Engine) -> Search<Option<Value>>,
    ) -> Search<Option<Vec<Position>>> {
        let Some(value) = self.engine.deeper(self.calls.len(), find)? else { return Ok(None) };
        let options = value.named_options(player, self.engine)?.ok_or_else(too_large_to_list)?;
        self.count(options.iter().map(Position::size).sum())?;
        Ok(Some(options))
    }

    fn of_call(&mut self, call: &Call, player: Player) -> Search<Vec<Position>> {
        if let Some(first) = self.calls.iter().position(|outer| *outer == call.callee) {
            return Err(crate::engine::ending::cycle(&self.calls[first..]).into());
        }
        if self.calls.len() == MOST_DEPTH {
            let message = format!(
                "The limit for listing moves is {MOST_DEPTH} calls, one within another, before any braces."
            );
            return Err(Error::limit(message).into());
        }
        self.calls.push(call.callee.clone());
        let mover = if call.is_negated { player.opponent() } else { player };
        let options = match &call.callee {
            Callee::Applied(applied) => self.of_operation(applied, mover)?,
            callee => {
                let (body, steps) = callee.unfold()?;
                self.count(1 + steps / 8)?;
                self.of_sum(&body, mover)?
            }
        };
        self.calls.pop();
        Ok(if call.is_negated { options.iter().map(Position::negative).collect() } else { options })
    }

    fn of_operation(&mut self, applied: &Applied, player: Player) -> Search<Vec<Position>> {
        let Applied { operation, ref operands, .. } = *applied;
        if let Some(options) = self.of_value(player, |engine| operation.value(operands, engine))? {
            return Ok(options);
        }
        let applied = |operands| Position::from(Game::Call(Call::applied(operation, operands)));
        let mut options = Vec::new();
        if operation == Operation::Impartial {
            for side in Player::BOTH {
                options.extend(
                    self.of_sum(&operands[0], side)?
                        .into_iter()
                        .map(|option| applied(vec![option])),
                );
            }
            return Ok(options);
        }
        // A move in one game of an ordinal sum loses all the games after it.
        for (index, operand) in operands.iter().enumerate() {
            for option in self.of_sum(operand, player)? {
                self.count(index)?;
                options.push(match index {
                    0 => option,
                    _ => applied(operands[..index].iter().cloned().chain([option]).collect()),
                });
            }
        }
        Ok(options)
    }
}
