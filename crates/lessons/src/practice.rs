//! Fresh problems from a seed. Links hold seeds, so a seed must keep its problem.

use fastrand::Rng;
use hackenbid_core::{Engine, Partition, Player, Position, TieRule};
use hackenbid_query::{Answered, Request, Search, Unanswered};
use serde::{Deserialize, Serialize};

use crate::{Kind, Setup, Task, Topic};

const MOST_DRAWS: usize = 500;
/// A longer name is too much to ask for.
const LONGEST_VALUE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub kind: Kind,
    pub topic: Topic,
    pub seed: u32,
}

impl Request for Practice {
    type Answer = Task;

    fn search(&self) -> Search {
        if self.kind.is_at_auction() { Search::Auction } else { Search::Turns }
    }

    /// Draws positions until one makes a problem that can be got both right and wrong.
    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let mut rng = Rng::with_seed(self.seed.into());
        for _ in 0..MOST_DRAWS {
            if let Some(task) = self.draw(&mut rng, engine)? {
                return Ok(task);
            }
        }
        Err(Unanswered::invalid("This game gave no problem of that kind. Choose another game."))
    }
}

impl Practice {
    fn draw(self, rng: &mut Rng, engine: &mut Engine) -> Result<Option<Task>, Unanswered> {
        let Ok(position) = self.topic.draw(rng).parse::<Position>() else { return Ok(None) };
        let setup = Setup { student: Some(Player::Left), ..Setup::new(&position) };
        let mut task = Task { kind: self.kind, setup, target: String::new() };
        let is_fair = match self.kind {
            Kind::Winner => true,
            Kind::Value | Kind::Build => {
                let name = engine.evaluate(&position)?.name.unwrap_or_default();
                let is_short = (1..=LONGEST_VALUE).contains(&name.len());
                if self.kind == Kind::Build {
                    (task.setup.position, task.target) = (self.topic.starter().into(), name);
                }
                is_short && engine.evaluate(&task.position()?)?.name.as_ref() != Some(&task.target)
            }
            Kind::Move | Kind::Beat => {
                let moves = engine.moves(&position, Player::Left)?.moves;
                moves.iter().any(|rated| rated.wins) && moves.iter().any(|rated| !rated.wins)
            }
            Kind::Bid | Kind::Strip => {
                let total = rng.u32(if self.kind == Kind::Bid { 2..=6 } else { 1..=2 });
                let marker = if rng.bool() { Player::Left } else { Player::Right };
                let held = Partition::new(total.into(), rng.u32(..=total).into(), marker)?;
                task.setup.held = Some(held);
                let prospects = engine.prospects(&position, held.total())?;
                let safe = prospects.safe_bids(held, Player::Left, TieRule::Standard);
                match self.kind {
                    Kind::Bid => {
                        !safe.is_empty() && safe != held.bids(Player::Left, TieRule::Standard)
                    }
                    _ => prospects.thresholds().tuple().is_some_and(|tuple| tuple.contains('R')),
                }
            }
        };
        Ok(is_fair.then_some(task))
    }
}
