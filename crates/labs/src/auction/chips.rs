//! Bidding with whole chips (Develin and Payne). The winner pays and chooses who moves. On a tie
//! the marker's holder either wins and passes the marker on, or loses and keeps it.
//!
//! A holding is a player's chips, with or without the marker. It is coded as 2·chips + marker, so
//! that a better holding has a greater code.

use std::collections::VecDeque;
use std::fmt;

use dashu_ratio::RBig;
use hackenbid_core::{Bid, Budget, Partition, Player};
use serde::{Deserialize, Serialize};

use super::{Advice, Need, Plan};
use crate::Result;
use crate::arena::{Arena, Vertex, goal};
use crate::limits::Work;
use crate::number::Number;

/// The least holding that wins. It prints as `3`, `3*` (with the marker) or `never`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
}

impl Number for Threshold {
    /// Its place on a scale from 0, for no chips, to 1, for never.
    fn float(&self) -> f64 {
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

/// What a player needs after their own best move, and after the opponent's best.
#[derive(Clone, Copy)]
struct BestOptions {
    own: u64,
    theirs: u64,
    /// The index of the own best move.
    choice: usize,
}

impl BestOptions {
    fn new<K: Ord>(
        arena: &Arena,
        player: Player,
        vertex: Vertex,
        need: impl Fn(Vertex) -> u64,
        tie_break: impl Fn(Vertex) -> K,
    ) -> Self {
        let own = arena.options(vertex, player);
        let choice =
            (0..own.len()).min_by_key(|&at| (need(own[at]), tie_break(own[at]))).unwrap_or(0);
        let theirs = arena.options(vertex, player.opponent()).iter().map(|&to| need(to));
        Self { own: need(own[choice]), theirs: theirs.fold(0, u64::max), choice }
    }

    /// What the player needs after winning the auction, and after losing it.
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

    /// The least bid that keeps a forced win. If none does, it is what the right to move is worth.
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

/// The player's threshold at each vertex.
pub(super) struct Thresholds {
    player: Player,
    total: Budget,
    codes: Vec<u64>,
    /// By vertex, the options at the moment when its threshold last fell. Each of them was shown to
    /// win before the vertex was, so playing by them never goes round a cycle.
    witnesses: Vec<Option<BestOptions>>,
}

impl Thresholds {
    pub fn solve(arena: &Arena, player: Player, total: Budget, work: &mut Work) -> Result<Self> {
        Self::descend(arena, player, total, work, |_, _| false)
    }

    /// Iterates down from never, until nothing changes or a vertex's new threshold `is_enough`.
    fn descend(
        arena: &Arena,
        player: Player,
        total: Budget,
        work: &mut Work,
        is_enough: impl Fn(Vertex, u64) -> bool,
    ) -> Result<Self> {
        let (mut codes, mut witnesses) = (vec![never(total); arena.len()], vec![None; arena.len()]);
        codes[goal(player)] = 0;
        let (mut queue, mut is_queued) = (VecDeque::new(), vec![false; arena.len()]);
        'iteration: for component in arena.components() {
            let sources = arena.sources_within(component);
            queue.extend(component);
            while let Some(vertex) = queue.pop_front() {
                is_queued[vertex] = false;
                work.spend(arena.successors(vertex).len() + 4, 5)?;
                let options = BestOptions::new(arena, player, vertex, |to| codes[to], |_| ());
                if options.threshold() >= codes[vertex] {
                    continue;
                }
                (codes[vertex], witnesses[vertex]) = (options.threshold(), Some(options));
                if is_enough(vertex, codes[vertex]) {
                    break 'iteration;
                }
                let affected = sources.get(&vertex).into_iter().flatten();
                queue.extend(
                    affected.filter(|&&from| !std::mem::replace(&mut is_queued[from], true)),
                );
            }
        }
        Ok(Self { player, total, codes, witnesses })
    }

    pub fn at(&self, vertex: Vertex) -> Threshold {
        Threshold { code: self.codes[vertex], total: self.total }
    }

    /// The threshold if the player could move only to `to`. Rounding can make unequal moves as good.
    pub fn with_only_move(&self, arena: &Arena, vertex: Vertex, to: Vertex) -> u64 {
        BestOptions { own: self.codes[to], ..self.options(arena, vertex) }.threshold()
    }

    fn options(&self, arena: &Arena, vertex: Vertex) -> BestOptions {
        BestOptions::new(arena, self.player, vertex, |to| self.codes[to], |_| ())
    }

    pub fn advice(&self, arena: &Arena, vertex: Vertex, moves: &[usize]) -> Advice {
        let now = self.options(arena, vertex);
        let options = self.witnesses[vertex].unwrap_or(now);
        Advice {
            need: Need::Chips(self.at(vertex)),
            best_move: moves.get(options.choice).copied(),
            bid: RBig::from(options.bid(self.codes[vertex])).into(),
            is_zugzwang: now.own > now.theirs,
            makes_opponent_move: options.own > options.theirs,
        }
    }
}

/// Plays to win if the holding is enough, and otherwise to keep the opponent from winning.
pub(super) fn plan(
    arena: &Arena,
    vertex: Vertex,
    moves: &[usize],
    opponent: &Thresholds,
    held: Partition,
) -> Result<Plan> {
    let (player, total, work) = (opponent.player.opponent(), held.total(), &mut super::work());
    let holding = 2 * held.chips(player) + u64::from(held.marker() == player);
    let own = Thresholds::descend(arena, player, total, work, |at, code| {
        at == vertex && code <= holding
    })?;
    let winning = own.witnesses[vertex].filter(|_| own.codes[vertex] <= holding);
    let options = winning.unwrap_or_else(|| {
        let need = |to: Vertex| never(total) - opponent.codes[to];
        BestOptions::new(arena, player, vertex, need, |to| own.codes[to])
    });
    let bid = options.bid(holding);
    Ok(Plan {
        bid: bid.into(),
        takes_tie: 2 * (held.chips(player) - bid) >= options.in_order().0,
        mover: if options.own <= options.theirs { player } else { player.opponent() },
        move_to: moves.get(options.choice).copied(),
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
