//! The questions about one position at one total. Each is put both to the search with bounds and to
//! the pruned trees, since neither is always quicker.

use std::cell::Cell;

use super::followers::Followers;
use super::lazy::Lazy;
use super::search::Auction;
use super::tree::Tree;
use super::{Budget, Prospects, ThresholdBounds, Thresholds};
use crate::Player::{self, Left};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Halt, Method, Search};
use crate::value::Value;
use crate::{Game, Move, Position, Term};

/// The shares of the work for the search and for the trees. The search's bounds move by less as the
/// total grows, while a tree costs the same at every total.
fn shares(total: Budget) -> [u64; 2] {
    match total.chips() {
        0..=10 => [4, 1],
        11..=100 => [1, 1],
        _ => [1, 2],
    }
}

impl Auction {
    fn of(position: &Position, total: Budget, engine: &mut Engine) -> Search<Self> {
        Ok(Self { game: position.solve(engine)?, total })
    }

    /// The thresholds of a lone call, if the recurrence gives them. Its followers must all be unfolded
    /// anyway, so neither method of the race could be quicker.
    fn of_call(
        position: &Position,
        total: Budget,
        engine: &mut Engine,
    ) -> Search<Option<Thresholds>> {
        match position.terms() {
            [Term { written: Game::Call(_), copies: 1, .. }] => {
                Self::of(position, total, engine)?.by_recurrence(engine)
            }
            _ => Ok(None),
        }
    }
}

/// The prospects of a position that `Auction::of_call` solves.
fn prospects_of_call(
    position: &Position,
    total: Budget,
    engine: &mut Engine,
) -> Search<Option<Prospects>> {
    if Auction::of_call(position, total, engine)?.is_none() {
        return Ok(None);
    }
    let mut rated = Vec::new();
    for (chosen, after) in options(position, position.distinct_moves()?, total, engine)? {
        let Some(outcome) = after.by_recurrence(engine)? else { return Ok(None) };
        rated.push((chosen, outcome));
    }
    Ok(Some(Prospects::new(total, rated)))
}

impl Engine {
    /// Who wins at each split of `total` when the players bid for moves.
    ///
    /// If the search is paused or refused, [`Effort::proved`](crate::Effort::proved) or
    /// [`Error::proved`](crate::Error::proved) has the winners that it has found.
    ///
    /// ```
    /// # use hackenbid_core::{Budget, Engine, Player};
    /// let outcome = Engine::new().thresholds(&"*".parse()?, Budget::new(100)?)?;
    /// assert_eq!(outcome.left_needs(Player::Left), 50);
    /// assert_eq!(outcome.left_needs(Player::Right), 51);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn thresholds(&mut self, position: &Position, total: Budget) -> Result<Thresholds, Halt> {
        let proved = Cell::new(ThresholdBounds::unknown(total));
        let by_search = |engine: &mut Engine| {
            let auction = Auction::of(position, total, engine)?;
            let answer = auction.thresholds(engine);
            proved.set(proved.get().and(auction.bounds(engine)));
            answer
        };
        let by_tree =
            |engine: &mut Engine| Ok(Thresholds::of(position.solve(engine)?, total, engine));
        let answer = self.answer(|engine| {
            let known = Auction::of_call(position, total, engine)?;
            known.map_or_else(|| engine.race([&by_search, &by_tree], shares(total)), Ok)
        });
        // The tables may have been cleared since the last pause, so its bounds are kept too.
        let record = self.proved();
        let earlier =
            record.take().filter(|(of, bounds)| bounds.total() == total && of == position);
        let proved = earlier.map_or(proved.get(), |(_, earlier)| earlier.and(proved.get()));
        let proved = Some(proved)
            .filter(|&proved| answer.is_err() && proved != ThresholdBounds::unknown(total));
        *record = proved.map(|proved| (position.clone(), proved));
        answer.map_err(|halt| match halt {
            Halt::Refused(error) => error.having_proved(proved).into(),
            Halt::Paused => Halt::Paused,
        })
    }

    /// The outcome at auction after each move in the position.
    ///
    /// ```
    /// # use hackenbid_core::{Budget, Engine, Partition, Player, TieRule};
    /// let total = Budget::new(2)?;
    /// let prospects = Engine::new().prospects(&"*".parse()?, total)?;
    /// // Left has one chip and the marker, and wins only by bidding both.
    /// let partition = Partition::new(total, 1, Player::Left)?;
    /// assert_eq!(prospects.table(partition, TieRule::Standard)?, ["LR", "RL", "LR", "LL"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prospects(&mut self, position: &Position, total: Budget) -> Result<Prospects, Halt> {
        let by_search = |engine: &mut Engine| {
            let rated = |(chosen, after): (Move, Auction), engine: &mut Engine| {
                Ok((chosen, after.thresholds(engine)?))
            };
            let options = options(position, position.distinct_moves()?, total, engine)?;
            let options = options.into_iter().map(|option| rated(option, engine));
            Ok(Prospects::new(total, options.collect::<Search<_>>()?))
        };
        self.prospects_by(&by_search, position, total)
    }

    /// Like [`prospects`](Self::prospects), but it may leave out moves that are no better than one
    /// that it lists. The bid table and the safe bids are the same, and its best move wins if any does.
    ///
    /// It is much quicker on a large board, and can be found where there are too many moves to list.
    ///
    /// ```
    /// # use hackenbid_core::{Budget, Engine, Partition, Player};
    /// let (position, total) = ("nim(1000000000, 999999999)".parse()?, Budget::new(2)?);
    /// let prospects = Engine::new().best_prospects(&position, total)?;
    /// let paid = Partition::new(total, 1, Player::Right)?;
    /// let best = prospects.best_move(Player::Left, paid).unwrap();
    /// assert_eq!(position.play(best)?.to_string(), "nim(999999999, 999999999)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_prospects(
        &mut self,
        position: &Position,
        total: Budget,
    ) -> Result<Prospects, Halt> {
        let by_search = |engine: &mut Engine| best_by_search(position, total, engine);
        self.prospects_by(&by_search, position, total)
    }

    fn prospects_by(
        &mut self,
        search: Method<Prospects>,
        position: &Position,
        total: Budget,
    ) -> Search<Prospects> {
        let by_trees = |engine: &mut Engine| prospects_by_trees(position, total, engine);
        self.answer(|engine| {
            let known = prospects_of_call(position, total, engine)?;
            known.map_or_else(|| engine.race([search, &by_trees], shares(total)), Ok)
        })
    }
}

/// Prospects use the position's own moves, not those of a reduced game: 1/2 + 1/2 reduces to 1, but
/// its bid table is different.
fn options(
    position: &Position,
    moves: Vec<Move>,
    total: Budget,
    engine: &mut Engine,
) -> Search<Vec<(Move, Auction)>> {
    let after = |chosen: Move| {
        let auction = Auction::of(&position.play(&chosen)?, total, engine)?;
        Ok((chosen, auction))
    };
    moves.into_iter().map(after).collect()
}

fn prospects_by_trees(
    position: &Position,
    total: Budget,
    engine: &mut Engine,
) -> Search<Prospects> {
    position.solve::<Tree>(engine)?;
    let moves = position.distinct_moves()?;
    let trees = moves.iter().map(|chosen| position.play(chosen)?.solve(engine));
    let trees: Vec<Tree> = trees.collect::<Search<_>>()?;
    let followers = Followers::down_to_numbers(&trees, engine);
    let outcomes = Thresholds::of_followers(&followers, total);
    let after = trees.iter().map(|&tree| outcomes[followers.place(tree)]);
    Ok(Prospects::new(total, moves.into_iter().zip(after).collect()))
}

pub(super) fn best_by_search(
    position: &Position,
    total: Budget,
    engine: &mut Engine,
) -> Search<Prospects> {
    let options = options(position, moves_to_weigh(position, engine)?, total, engine)?;
    Ok(Prospects::new(total, best_options(options, engine)?))
}

/// For each mover and each holder of the marker, an option in which the mover needs least.
fn best_options(
    mut options: Vec<(Move, Auction)>,
    engine: &mut Engine,
) -> Search<Vec<(Move, Thresholds)>> {
    let lead = |(chosen, after): &(Move, Auction)| after.game.summary(engine).lead(chosen.player());
    options.sort_by(|a, b| lead(b).total_cmp(&lead(a)));
    let mut best: Vec<(Move, Thresholds)> = Vec::new();
    for (chosen, after) in options {
        let mover = chosen.player();
        for marker in Player::BOTH {
            let rivals = best.iter().filter(|(rival, _)| rival.player() == mover);
            let needs = rivals.map(|(_, outcome)| outcome.left_needs(marker));
            // The cell that the mover must win to do better than every rival.
            let is_better = match mover.pick(needs.clone().min(), needs.max()) {
                None => true,
                Some(needs) => match needs.checked_sub(u64::from(mover == Left)) {
                    Some(cell) if cell <= after.total.chips() => {
                        after.winner(cell, marker, engine)? == mover
                    }
                    _ => false,
                },
            };
            if is_better {
                best.push((chosen, after.thresholds(engine)?));
                break;
            }
        }
    }
    Ok(best)
}

/// Every distinct move; or, if there are too many and a theorem applies, some that include the best.
///
/// In a balanced game all that matters of a move is whether it wins when taking turns, and whether it
/// ends the game. In a game near a number other than 0, all moves in a heap have the same outcome.
fn moves_to_weigh(position: &Position, engine: &mut Engine) -> Search<Vec<Move>> {
    let too_many = match position.distinct_moves() {
        Ok(moves) => return Ok(moves),
        Err(too_many) => too_many,
    };
    let whole = position.solve::<Lazy>(engine)?;
    let near = whole.summary(engine).near.ok_or_else(|| too_many.clone())?;
    if near.number == Lazy::ZERO && !near.is_balanced {
        return Err(too_many.into());
    }
    position.moves_at(|game, player| {
        let rest = match near.number {
            Lazy::ZERO => whole.value(engine)?.minus(game.solve(engine)?, engine)?,
            _ => Value::ZERO,
        };
        // The first few candidates end the game if any move can, and leave different nimbers.
        let candidates = rest.as_nus(engine).map(|rest| game.candidate_places(player, rest, 2));
        Ok(candidates.transpose()?.flatten().map_or_else(|| game.listed_places(player), Ok)?)
    })
}
