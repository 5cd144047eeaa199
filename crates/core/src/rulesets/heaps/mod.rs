//! Heaps under a rule: subtraction games, octal games such as Kayles and Dawson's chess, and the user's own.

mod grundy;
mod rule;

use std::fmt;

pub use grundy::GrundyTable;
pub use rule::HeapRule;
pub(crate) use rule::read_amounts;

use super::nim::nim_heap;
use super::{Ruleset, Solvable, check_size, listed, options_by_moves};
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::reading::Cursor;
use crate::value::Value;
use crate::{Error, Player};

/// Some heaps, each thought of as a row of counters, and the rule for taking from them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heaps {
    rule: HeapRule,
    sizes: Vec<u64>,
}

/// A move. It prints as `0take2after3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    /// The heap's index.
    pub heap: usize,
    /// How many counters go.
    pub amount: u64,
    /// How many are left before them. Unless the rule can split a heap, that is all the rest.
    pub after: u64,
}

impl Heaps {
    /// Refuses too many heaps, or a condition that cannot be evaluated on them.
    pub fn new(rule: HeapRule, sizes: Vec<u64>) -> Result<Self, Error> {
        check_size(sizes.len(), "heaps")?;
        if rule.name == "heap" && sizes.len() != 1 {
            return Err(Error::invalid("A rule of your own is for one heap. Join several with +."));
        }
        rule.check(sizes.iter().copied())?;
        Ok(Self { rule, sizes })
    }

    /// The rule.
    pub fn rule(&self) -> &HeapRule {
        &self.rule
    }

    /// The heaps' sizes.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// The legal moves in groups: a heap, an amount, and a range of choices for `Take::after`.
    fn runs(&self) -> impl Iterator<Item = (usize, u64, std::ops::RangeInclusive<u64>)> {
        let can_split = self.rule.can_split();
        self.sizes.iter().enumerate().flat_map(move |(heap, &size)| {
            self.rule.amounts(size).into_iter().flat_map(move |(amount, digit)| {
                let rest = size - amount;
                let leaves_one = digit & 2 != 0 && rest > 0;
                let choices = [
                    ((digit & 1 != 0 && rest == 0) || (leaves_one && can_split)).then_some(0..=0),
                    (digit & 4 != 0 && rest > 1).then(|| 1..=rest - 1),
                    leaves_one.then_some(rest..=rest),
                ];
                choices.into_iter().flatten().map(move |after| (heap, amount, after))
            })
        })
    }

    fn allows(&self, take: &Take) -> bool {
        self.runs().any(|(heap, amount, after)| {
            (heap, amount) == (take.heap, take.amount) && after.contains(&take.after)
        })
    }
}

impl Ruleset for Heaps {
    type Place = Take;

    fn moves(&self, _: Player) -> impl Iterator<Item = Take> {
        self.runs()
            .flat_map(|(heap, amount, after)| after.map(move |after| Take { heap, amount, after }))
    }

    fn place(&self, _: Player, text: &str) -> Option<Take> {
        let (heap, rest) = text.split_once("take")?;
        let (amount, after) = rest.split_once("after")?;
        let (heap, amount, after) = (heap.parse().ok()?, amount.parse().ok()?, after.parse().ok()?);
        Some(Take { heap, amount, after }).filter(|take| self.allows(take))
    }

    fn play(&self, _: Player, take: &Take) -> Option<Self> {
        self.allows(take).then(|| {
            let (mut next, beyond) =
                (self.clone(), self.sizes[take.heap] - take.amount - take.after);
            let parts = if take.after > 0 && beyond > 0 {
                vec![take.after, beyond]
            } else {
                vec![take.after + beyond]
            };
            next.sizes.splice(take.heap..=take.heap, parts);
            next
        })
    }

    fn negative(&self) -> Self {
        self.clone()
    }
}

impl Solvable for Heaps {
    const NAMES: &[&str] = HeapRule::NAMES;

    fn name(&self) -> &str {
        self.rule.name
    }

    fn read(name: &str, text: &mut Cursor) -> Result<Self, Error> {
        if name == "heap" {
            let size = text.count("the heap's size")?;
            text.expect(",", "before the condition, as in heap(24, n % k = 0)")?;
            let rule = HeapRule::read(name, text)?;
            // Checking a condition is slow, so it counts against the limit for the whole text. A
            // sum of many heaps then takes no longer to read than the slowest single one.
            text.expand((rule.check([size].into_iter())? / 64) as usize)?;
            return Ok(Self { rule, sizes: vec![size] });
        }
        let rule = HeapRule::read(name, text)?;
        // CGSuite gives the heap brackets of its own, as in TakeAndBreak("0.77")(9).
        if !rule.definition().is_empty() && !text.eat(")(") {
            text.expect(",", "and the heap's size after the rule")?;
        }
        Self::new(rule, text.counts("a heap's size")?)
    }

    /// By the Sprague-Grundy theorem a heap is worth a nimber; but its tree is not that nimber's.
    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        let heap = |&size: &u64| {
            let heap = Heap { rule: self.rule.clone(), size };
            G::by_value_or(
                engine,
                |engine| heap.value(engine),
                |engine| {
                    if !G::IS_LAZY {
                        engine.check_fits(heap.least_bytes())?;
                    }
                    heap.clone().solved(engine)
                },
            )
        };
        G::sum(self.sizes.iter().map(heap).collect::<Search<_>>()?, engine)
    }

    fn move_count(&self, _: Player) -> u128 {
        self.runs().map(|(.., after)| u128::from(after.end() - after.start()) + 1).sum()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Heap {
    rule: HeapRule,
    size: u64,
}

impl Heap {
    fn board(&self) -> Heaps {
        Heaps { rule: self.rule.clone(), sizes: vec![self.size] }
    }

    /// In a tree, each smaller heap that is reached has an entry of its own.
    fn least_bytes(&self) -> u64 {
        let heaps = self.rule.least_step().map_or(0, |step| self.size / step);
        heaps.saturating_mul(size_of::<Self>() as u64)
    }
}

impl Key for Heap {}

impl Part for Heap {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        options_by_moves(&self.board(), player, engine)
    }

    fn outlook(&self, _: &mut Engine) -> Search<Outlook> {
        let has_move = self.board().runs().next().is_some();
        Ok(if has_move { Outlook::Impartial } else { Outlook::Small })
    }

    fn value(&self, engine: &mut Engine) -> Search<Value> {
        nim_heap(grundy::grundy_value(&self.rule, self.size, engine)?.into(), engine)
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rule.name, self.rule.definition().as_str()) {
            ("heap", condition) => write!(f, "{}, {condition}", listed(&self.sizes)),
            (_, "") => f.write_str(&listed(&self.sizes)),
            (_, definition) => write!(f, "{definition}, {}", listed(&self.sizes)),
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}take{}after{}", self.heap, self.amount, self.after)
    }
}
