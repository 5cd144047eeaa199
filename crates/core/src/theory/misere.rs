//! Misère play, in which a player who cannot move wins. Values say nothing here, so it searches the tree.

use rustc_hash::FxHashMap;

use crate::Player::{self, Left, Right};
use crate::engine::{Engine, Halt, Search};
use crate::rulesets::Board;
use crate::{Game, Move, Outcome, Position, Relation, Term};

/// The key of a position: the ids of its terms, and who is to move.
type Turn = (Vec<u32>, Player);

/// Every term that a misère search has met, so that a key needs only its index here.
#[derive(Default)]
struct Terms {
    by_id: Vec<Term>,
    ids: FxHashMap<Term, u32>,
}

/// The ids of the position's terms, in an order that does not depend on how the sum was written.
fn term_ids(position: &Position, engine: &mut Engine) -> Vec<u32> {
    let text = |term: &Term| Position::from_iter([term.clone()]).without_definitions();
    let mut terms: Vec<_> = position.terms().iter().map(|term| (text(term), term)).collect();
    terms.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let (Terms { by_id, ids }, mut new_bytes) = (engine.side_table(), 0);
    let id = |(text, term): (String, &Term)| {
        *ids.entry(term.clone()).or_insert_with(|| {
            // A board is about as large as its text, and both tables have spare capacity.
            new_bytes += 3 * (size_of::<Term>() + text.len());
            by_id.push(term.clone());
            by_id.len() as u32 - 1
        })
    };
    let mut ids: Vec<u32> = terms.into_iter().map(id).collect();
    ids.shrink_to_fit();
    engine.add_side_table_bytes(new_bytes);
    ids
}

fn wins(position: &Position, mover: Player, engine: &mut Engine) -> Search<bool> {
    if let Some(wins) = wins_at_nim(position) {
        return Ok(wins);
    }
    check_copies_fit(position, engine)?;
    let turn: Turn = (term_ids(position, engine), mover);
    engine.memoised(turn, |engine, (ids, mover)| {
        let terms = &engine.side_table::<Terms>().by_id;
        let position: Position = ids.iter().map(|&id| terms[id as usize].clone()).collect();
        position.check_ends(engine)?;
        let moves = position.distinct_moves()?;
        engine.spend(moves.len())?;
        Ok(moves.iter().all(|chosen| chosen.player() != *mover)
            || winning_move(&position, &moves, *mover, engine)?.is_some())
    })
}

/// Refuses so many copies that they cannot fit in memory. If both players can move in a copy, play
/// lasts at least one turn for each copy, and every turn is stored.
fn check_copies_fit(position: &Position, engine: &Engine) -> Search<()> {
    for term in position.terms().iter().filter(|term| term.copies() > 1) {
        let Err(refusal) =
            engine.check_fits(term.copies().saturating_mul(size_of::<Turn>() as u64))
        else {
            continue;
        };
        if !term.written.move_count(Left)?.is_zero() && !term.written.move_count(Right)?.is_zero() {
            return Err(refusal);
        }
    }
    Ok(())
}

fn winning_move(
    position: &Position,
    moves: &[Move],
    mover: Player,
    engine: &mut Engine,
) -> Search<Option<Move>> {
    for chosen in moves.iter().filter(|chosen| chosen.player() == mover) {
        if !wins(&position.play(chosen)?, mover.opponent(), engine)? {
            return Ok(Some(chosen.clone()));
        }
    }
    Ok(None)
}

/// Bouton's rule: play as in ordinary Nim, unless no heap has more than one counter.
fn wins_at_nim(position: &Position) -> Option<bool> {
    let (mut sum, mut has_large_heap) = (0, false);
    for term in position.terms().iter().filter(|term| term.copies() > 0) {
        let heaps: Vec<(u64, u64)> = match &term.written {
            Game::Board(Board::Nim(nim)) => nim.heaps().iter().map(|&size| (size, 1)).collect(),
            Game::Board(Board::Nimble(nimble)) => {
                (0..).zip(nimble.coins().iter().copied()).collect()
            }
            Game::Name(name) if name.tail().is_none() && name.nus().is_nimber() => {
                vec![(u64::try_from(&name.nus().star).ok()?, 1)]
            }
            _ => return None,
        };
        for (size, count) in heaps {
            sum ^= size * (count & term.copies() & 1);
            has_large_heap |= size > 1 && count > 0;
        }
    }
    Some((sum != 0) == has_large_heap)
}

impl Engine {
    /// A move that wins in misère play, if the player has one.
    pub fn misere_move(
        &mut self,
        position: &Position,
        mover: Player,
    ) -> Result<Option<Move>, Halt> {
        self.answer(|engine| winning_move(position, &position.distinct_moves()?, mover, engine))
    }

    /// Who wins when a player who cannot move wins.
    ///
    /// ```
    /// # use hackenbid_core::{Engine, Outcome};
    /// assert_eq!(Engine::new().misere_outcome(&"nim(1, 1)".parse()?)?, Outcome::Next);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn misere_outcome(&mut self, position: &Position) -> Result<Outcome, Halt> {
        self.answer(|engine| {
            Ok(Relation::new(!wins(position, Right, engine)?, !wins(position, Left, engine)?)
                .outcome())
        })
    }
}
