//! Thresholds straight from the recurrence, for a game whose options are all written out and have no
//! sums. That takes one step for each position, at any total, where a search could take far more.

use super::Thresholds;
use super::search::Auction;
use super::tree::Tree;
use crate::Player::{self, Left, Right};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};

impl Key for Auction {}

impl Auction {
    /// `None` if a follower is a sum, or a board whose options have not been listed.
    pub fn by_recurrence(self, engine: &mut Engine) -> Search<Option<Thresholds>> {
        if !self.game.is_written_out(engine) {
            return Ok(None);
        }
        engine.memoised(self, |engine, &Auction { game, total }| {
            if let Some(number) = game.as_number(engine).cloned() {
                return Ok(Some(Thresholds::of(Tree::from_number(number, engine)?, total, engine)));
            }
            let mut needs = [total.never(), 0];
            for mover in Player::BOTH {
                for game in game.options(mover, engine)? {
                    let Some(after) = (Auction { game, total }).by_recurrence(engine)? else {
                        return Ok(None);
                    };
                    let (best, need) =
                        (&mut needs[mover as usize], after.left_needs(mover.opponent()));
                    *best = mover.pick(need.min(*best), need.max(*best));
                }
            }
            Ok(Some(Thresholds::from_options(total, needs[Left as usize], needs[Right as usize])))
        })
    }
}
