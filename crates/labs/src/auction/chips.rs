//! Bidding with whole chips (Develin and Payne). The winner pays and chooses who moves. On a tie
//! the marker's holder either wins and passes the marker on, or loses and keeps it.
//!
//! A holding is coded as 2·chips + marker, which puts holdings in order of worth.

use std::collections::VecDeque;
use std::fmt;

use dashu_ratio::RBig;
use hackenbid_core::{Bid, Budget, Partition, Player};

use super::{Advice, Need};
use crate::Result;
use crate::arena::{Arena, Vertex, goal};
use crate::limits::Work;

/// The least holding that wins. It prints as `3`, `3*` (with the marker) or `never`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threshold {
    pub code: u64,
    pub total: Budget,
}

fn never(total: Budget) -> u64 {
    2 * total.chips() + 2
}

impl Threshold {
    pub fn is_never(self) -> bool {
        self.code == never(self.total)
    }

    /// Its place from 0, for nothing at all, to 1, for never.
    pub fn share(self) -> f64 {
        self.code as f64 / never(self.total) as f64
    }
}

impl fmt::Display for Threshold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_never() {
            true => f.write_str("never"),
            false => write!(f, "{}{}", self.code / 2, if self.code % 2 == 1 { "*" } else { "" }),
        }
    }
}

/// What the computer does in one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChipPlan {
    pub bid: u64,
    /// Whether, holding the marker, it would spend it to win a tie.
    pub takes_tie: bool,
    /// Who is to move if it wins the auction.
    pub mover: Player,
    /// The index of its move, whoever made it move, if it has one.
    pub choice: Option<usize>,
}

/// What the hero needs after the best own move, and after the opponent's best.
#[derive(Clone, Copy)]
struct Outlook {
    own: u64,
    theirs: u64,
    choice: usize,
}

impl Outlook {
    fn new<K: Ord>(
        arena: &Arena,
        hero: Player,
        vertex: Vertex,
        need: impl Fn(Vertex) -> u64,
        tie_break: impl Fn(Vertex) -> K,
    ) -> Self {
        let own = arena.options(vertex, hero);
        let choice =
            (0..own.len()).min_by_key(|&at| (need(own[at]), tie_break(own[at]))).unwrap_or(0);
        let theirs = arena.options(vertex, hero.opponent()).iter().map(|&to| need(to));
        Self { own: need(own[choice]), theirs: theirs.fold(0, u64::max), choice }
    }

    /// What the hero needs after winning the auction, and after losing it.
    fn in_order(self) -> (u64, u64) {
        (self.own.min(self.theirs), self.own.max(self.theirs))
    }

    fn threshold(self) -> u64 {
        let (lo, hi) = self.in_order();
        let s = lo / 2 + hi / 2;
        match (s % 2, lo % 2) {
            (0, 0) => s,
            (1, 1) => s + 1,
            _ => s | 1,
        }
    }

    /// The least safe bid, or if there is none, what the move is worth.
    fn bid(self, holding: u64) -> u64 {
        let (lo, hi) = self.in_order();
        let (chips, has_marker) = (holding / 2, holding % 2 == 1);
        let is_safe = |&bid: &u64| {
            let (tie_won, tie_lost) = (2 * (chips - bid) >= lo, 2 * (chips + bid) + 1 >= hi);
            holding - 2 * bid >= lo
                && if has_marker { tie_won || tie_lost } else { tie_won && tie_lost }
        };
        // Any less, and being outbid by one chip would not bring the holding up to `hi`.
        let least = hi.saturating_sub(holding + 1) / 2;
        (least..=chips.min(least + 1)).find(is_safe).unwrap_or(chips.min((hi - lo) / 4))
    }
}

/// The hero's threshold at each vertex.
pub(super) struct Thresholds {
    hero: Player,
    total: Budget,
    codes: Vec<u64>,
    /// The options as they stood when the threshold last fell. Playing by these always leads to
    /// something that was shown to win earlier, so never round a cycle.
    grounds: Vec<Option<Outlook>>,
}

impl Thresholds {
    pub fn solve(arena: &Arena, hero: Player, total: Budget, work: &mut Work) -> Result<Self> {
        Self::descend(arena, hero, total, work, |_, _| false)
    }

    /// Iterates down from never, until nothing changes or a vertex's new threshold `is_enough`.
    fn descend(
        arena: &Arena,
        hero: Player,
        total: Budget,
        work: &mut Work,
        is_enough: impl Fn(Vertex, u64) -> bool,
    ) -> Result<Self> {
        let (mut codes, mut grounds) = (vec![never(total); arena.len()], vec![None; arena.len()]);
        codes[goal(hero)] = 0;
        let (mut queue, mut is_queued) = (VecDeque::new(), vec![false; arena.len()]);
        'descent: for component in arena.components() {
            let sources = arena.sources_within(component);
            queue.extend(component);
            while let Some(vertex) = queue.pop_front() {
                is_queued[vertex] = false;
                work.spend(arena.successors(vertex).len() + 4, 5)?;
                let outlook = Outlook::new(arena, hero, vertex, |to| codes[to], |_| ());
                if outlook.threshold() >= codes[vertex] {
                    continue;
                }
                (codes[vertex], grounds[vertex]) = (outlook.threshold(), Some(outlook));
                if is_enough(vertex, codes[vertex]) {
                    break 'descent;
                }
                let affected = sources.get(&vertex).into_iter().flatten();
                queue.extend(
                    affected.filter(|&&from| !std::mem::replace(&mut is_queued[from], true)),
                );
            }
        }
        Ok(Self { hero, total, codes, grounds })
    }

    pub fn at(&self, vertex: Vertex) -> Threshold {
        Threshold { code: self.codes[vertex], total: self.total }
    }

    /// The threshold if the hero could move only to `to`. Rounding can make unequal moves as good.
    pub fn by_way_of(&self, arena: &Arena, vertex: Vertex, to: Vertex) -> u64 {
        Outlook { own: self.codes[to], ..self.outlook(arena, vertex) }.threshold()
    }

    fn outlook(&self, arena: &Arena, vertex: Vertex) -> Outlook {
        Outlook::new(arena, self.hero, vertex, |to| self.codes[to], |_| ())
    }

    pub fn advice(&self, arena: &Arena, vertex: Vertex) -> Advice {
        let now = self.outlook(arena, vertex);
        let outlook = self.grounds[vertex].unwrap_or(now);
        Advice {
            need: Need::Chips(self.at(vertex)),
            choice: (!arena.moves(vertex, self.hero).is_empty()).then_some(outlook.choice),
            bid: RBig::from(outlook.bid(self.codes[vertex])).into(),
            is_zugzwang: now.own > now.theirs,
        }
    }
}

/// Plays to win if the holding is enough, and otherwise to keep the rival from winning.
pub(crate) fn plan(
    arena: &Arena,
    vertex: Vertex,
    hero: Player,
    held: Partition,
) -> Result<ChipPlan> {
    let (total, work) = (held.total(), &mut super::work());
    let holding = 2 * held.chips(hero) + u64::from(held.marker() == hero);
    let own =
        Thresholds::descend(arena, hero, total, work, |at, code| at == vertex && code <= holding)?;
    let winning = own.grounds[vertex].filter(|_| own.codes[vertex] <= holding);
    let outlook = match winning {
        Some(outlook) => outlook,
        None => {
            let rival = Thresholds::solve(arena, hero.opponent(), total, work)?;
            Outlook::new(
                arena,
                hero,
                vertex,
                |to| never(total) - rival.codes[to],
                |to| own.codes[to],
            )
        }
    };
    let bid = outlook.bid(holding);
    Ok(ChipPlan {
        bid,
        takes_tie: 2 * (held.chips(hero) - bid) >= outlook.in_order().0,
        mover: if outlook.own <= outlook.theirs { hero } else { hero.opponent() },
        choice: (!arena.moves(vertex, hero).is_empty()).then_some(outlook.choice),
    })
}

/// Who wins the auction and so chooses the mover, and the partition once that player has paid.
pub fn settle_chips(
    held: Partition,
    bids: [u64; 2],
    holder_takes_tie: bool,
) -> Result<(Player, Partition)> {
    let [left, right] = bids.map(|chips| Bid { chips, with_marker: false });
    let settled = held.settle(left, right)?;
    if left != right || holder_takes_tie {
        return Ok(settled);
    }
    let (winner, hers) = (held.marker().opponent(), held.chips(Player::Left));
    let hers = winner.pick(hers.saturating_sub(left.chips), hers + right.chips);
    Ok((winner, Partition::new(held.total(), hers, held.marker())?))
}
