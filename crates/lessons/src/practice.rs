//! Fresh problems from a seed. Links hold seeds, so a seed must keep its problem.

use fastrand::Rng;
use hackenbid_core::{Engine, Partition, Player, Position};
use hackenbid_query::{Answered, Request, Search, Unanswered};
use serde::{Deserialize, Serialize};

use crate::fairness::{can_go_either_way, is_fair, move_count};
use crate::{Kind, Setup, Task, Topic};

const MOST_DRAWS: usize = 500;
/// A level's problem is the least, the middle or the greatest of this many.
const CANDIDATES: usize = 7;
/// A longer name is too much to ask for.
const LONGEST_VALUE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    /// Each with its word in links, and its title.
    pub const ALL: [(Self, &str, &str); 3] =
        [(Self::Easy, "1", "Easy"), (Self::Medium, "2", "Medium"), (Self::Hard, "3", "Hard")];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub kind: Kind,
    pub topic: Topic,
    pub seed: u32,
    /// With none, the problem is the first that is drawn.
    pub level: Option<Level>,
}

impl Request for Practice {
    type Answer = Task;

    fn search(&self) -> Search {
        if self.kind.is_at_auction() { Search::Auction } else { Search::Turns }
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let (mut rng, mut tasks) = (Rng::with_seed(self.seed.into()), Vec::new());
        for _ in 0..MOST_DRAWS {
            match (self.draw(&mut rng, engine)?, self.level) {
                (Some(task), None) => return Ok(task),
                (Some(task), _) if is_fair(engine, &task)? => {
                    tasks.push((size(engine, &task)?, task))
                }
                _ => {}
            }
            if tasks.len() == CANDIDATES {
                break;
            }
        }
        tasks.sort_by_key(|(size, _)| *size);
        let level = self.level.zip(tasks.len().checked_sub(1));
        let chosen = level.map(|(level, last)| tasks.swap_remove(last * level as usize / 2).1);
        let (game, kind) = (Topic::ALL[self.topic as usize].2, Kind::ALL[self.kind as usize].2);
        chosen.ok_or_else(|| {
            Unanswered::invalid(format!(
                "{game} gave no problem of the kind “{kind}”. Choose another game."
            ))
        })
    }
}

/// A rough measure of difficulty: the moves to consider, the chips, and the length of the value.
fn size(engine: &mut Engine, task: &Task) -> Result<u64, Unanswered> {
    let value = match task.kind {
        Kind::Value => engine.evaluate(&task.position()?)?.name.unwrap_or_default(),
        _ => task.target.clone(),
    };
    let chips = task.setup.held.map_or(0, |held| held.total().chips());
    Ok(move_count(engine, task)? + chips + 2 * value.len() as u64)
}

impl Practice {
    /// A problem, if the position that is drawn makes one that can be got both right and wrong.
    fn draw(self, rng: &mut Rng, engine: &mut Engine) -> Result<Option<Task>, Unanswered> {
        let Ok(position) = self.topic.draw(rng).parse::<Position>() else { return Ok(None) };
        let mut task =
            Task::new(self.kind, Setup { student: Some(Player::Left), ..Setup::new(&position) });
        if matches!(self.kind, Kind::Value | Kind::Build) {
            let name = engine.evaluate(&position)?.name.unwrap_or_default();
            if !(1..=LONGEST_VALUE).contains(&name.len()) {
                return Ok(None);
            }
            if self.kind == Kind::Build {
                task.example =
                    std::mem::replace(&mut task.setup.position, self.topic.starter().into());
                task.target = name;
            }
        }
        if self.kind.is_at_auction() {
            let total = rng.u32(if self.kind == Kind::Bid { 2..=6 } else { 1..=2 });
            let marker = if rng.bool() { Player::Left } else { Player::Right };
            task.setup.held = Some(Partition::new(total.into(), rng.u32(..=total).into(), marker)?);
        }
        Ok(can_go_either_way(engine, &task)?.then_some(task))
    }
}
