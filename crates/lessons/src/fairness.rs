//! Whether a task is worth setting. Practice problems and students' variants depend on the answers here,
//! so those must not change.

use hackenbid_core::{Engine, Player, TieRule};
use hackenbid_query::Unanswered;

use crate::solution::impossibility;
use crate::{Kind, Solution, Task, mark, solve};

/// It can be got both right and wrong, and there is some play in it.
pub(crate) fn is_fair(engine: &mut Engine, task: &Task) -> Result<bool, Unanswered> {
    Ok((task.kind == Kind::Build || move_count(engine, task)? > 0)
        && can_go_either_way(engine, task)?)
}

/// Both players' moves.
pub(crate) fn move_count(engine: &mut Engine, task: &Task) -> Result<u64, Unanswered> {
    let position = task.position()?;
    let [left, right] =
        [engine.moves(&position, Player::Left)?, engine.moves(&position, Player::Right)?];
    Ok(left.count.saturating_add(right.count))
}

pub(crate) fn can_go_either_way(engine: &mut Engine, task: &Task) -> Result<bool, Unanswered> {
    let (position, student) = (task.position()?, task.setup.player());
    Ok(match (task.kind, task.setup.held) {
        (Kind::Value, _) => {
            engine.evaluate(&position)?.name.is_some_and(|name| name != position.to_string())
        }
        (Kind::Build, _) => {
            impossibility(engine, task)?.is_none()
                && match mark(engine, task, &task.setup.position) {
                    Err(Unanswered::Paused) => return Err(Unanswered::Paused),
                    verdict => !verdict.is_ok_and(|verdict| verdict.is_right),
                }
        }
        (Kind::Move | Kind::Beat, _) => match solve(engine, task)? {
            Solution::Moves(winning) => {
                (winning.len() as u64) < engine.moves(&position, student)?.count
            }
            Solution::Impossible(_) => false,
            _ => engine.moves(&position, task.setup.first)?.count > 0,
        },
        (Kind::Bid, Some(held)) => {
            let prospects = engine.prospects(&position, held.total())?;
            let safe = prospects.safe_bids(held, student, TieRule::Standard);
            !safe.is_empty() && safe != held.bids(student, TieRule::Standard)
        }
        // A strip starts all blue.
        (Kind::Strip, Some(held)) => engine
            .thresholds(&position, held.total())?
            .tuple()
            .is_some_and(|tuple| tuple.contains('R')),
        _ => true,
    })
}
