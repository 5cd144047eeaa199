//! The financial tsunami.

use hackenbid_labs::tsunami::Account;
use hackenbid_labs::{Error, Result, number};
use serde::{Deserialize, Serialize};

use super::figure::{Figure, figures};
use crate::Count;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TsunamiAnswer {
    /// The best part of the balance to stake in each round, for as long as there has been no crash.
    pub best_stakes: Vec<Figure>,
    pub secures: Figure,
    pub played: Vec<Round>,
    /// The best stake now, unless the game is over.
    pub next_stake: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub stake: Figure,
    pub is_crash: bool,
    pub balance: Figure,
    /// What best play can still be sure of, after this round.
    pub secures: Figure,
}

pub(super) fn tsunami(
    rounds: &Count,
    stakes: &[Count],
    crash: Option<usize>,
) -> Result<TsunamiAnswer> {
    let opening = Account::new(number::read_count(rounds.text(), "The number of rounds")?)?;
    if crash.is_some_and(|round| !(1..=opening.rounds_left).contains(&round)) {
        return Err(Error::invalid(format!(
            "The crash must come in a round from 1 to {}.",
            opening.rounds_left
        )));
    }
    let (mut account, mut played) = (opening.clone(), Vec::new());
    for (stake, round) in stakes.iter().zip(1..) {
        let stake =
            number::read_share(stake.text(), &format!("Stake {round}, as a part of the balance,"))?;
        let is_crash = crash.map_or_else(|| account.market_crashes(&stake), |crash| crash == round);
        account = account.after(&stake, is_crash)?;
        let [stake, balance, secures] =
            [&stake, &account.balance, &account.secures()].map(Figure::from);
        played.push(Round { stake, is_crash, balance, secures });
    }
    let waiting = |rounds_left| Account { rounds_left, ..opening.clone() }.best_stake();
    Ok(TsunamiAnswer {
        best_stakes: figures(&(1..=opening.rounds_left).rev().map(waiting).collect::<Vec<_>>()),
        secures: Figure::from(&opening.secures()),
        played,
        next_stake: (account.rounds_left > 0).then(|| Figure::from(&account.best_stake())),
    })
}
