//! Grundy values of heaps, and the proof that they repeat.

use rustc_hash::FxHashMap;

use super::rule::{HeapRule, Kind};
use crate::Error;
use crate::engine::{Engine, Halt, Search};
use crate::tabulating::repeated_tails;

/// Two heap sizes: how far to look for a period, and how far to compute values if there is none.
/// Both are lower for a rule that splits heaps, where each heap has far more options.
fn search_limits(rule: &HeapRule) -> (u64, u64) {
    match *rule.kind {
        Kind::Condition(_) => (0, 10_000),
        Kind::Code(_) if rule.can_split() => (1 << 14, 1 << 16),
        Kind::Code(_) => (1 << 20, 1 << 22),
    }
}

/// The Grundy values of the heaps under one rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GrundyTable {
    /// The value of each heap, from 0.
    pub values: Vec<u32>,
    /// The least period, and the heap from which it holds, if that has been proved.
    pub period: Option<(usize, usize)>,
}

impl GrundyTable {
    fn get(&self, size: u64) -> Option<u32> {
        let earlier = match self.period.map(|(period, start)| (period as u64, start as u64)) {
            Some((period, start)) if size > start => start + (size - start) % period,
            _ => size,
        };
        self.values.get(usize::try_from(earlier).ok()?).copied()
    }

    /// Adds the next heap's value, and says how many options were tried.
    fn extend(&mut self, rule: &HeapRule) -> usize {
        let (size, values) = (self.values.len(), &self.values);
        let mut options = Vec::new();
        for (amount, digit) in rule.amounts(size as u64) {
            let rest = size - amount as usize;
            options.extend((digit & if rest == 0 { 1 } else { 2 } != 0).then(|| values[rest]));
            if digit & 4 != 0 {
                options.extend((1..=rest / 2).map(|part| values[part] ^ values[rest - part]));
            }
        }
        let mut is_taken = vec![false; options.len() + 1];
        options.iter().for_each(|&value| {
            is_taken.get_mut(value as usize).into_iter().for_each(|taken| *taken = true)
        });
        self.values.push(is_taken.iter().take_while(|&&taken| taken).count() as u32);
        if self.values.len().is_power_of_two() {
            self.period = self.proved_period(rule);
        }
        if matches!(*rule.kind, Kind::Condition(_)) { size } else { options.len() }
    }

    /// The period and its start, if the table proves one. A repetition continues for ever once it
    /// has lasted as long as the largest amount taken. If heaps can split, it must also last as
    /// long as everything before it (Guy and Smith).
    fn proved_period(&self, rule: &HeapRule) -> Option<(usize, usize)> {
        let Kind::Code(code) = &*rule.kind else { return None };
        let (values, known) = (&self.values, self.values.len());
        let reach = usize::try_from(code.last().map_or(0, |last| last.0))
            .ok()
            .filter(|&reach| reach < known)?;
        let repeated = repeated_tails(values);
        (1..known - reach).find_map(|period| {
            let start = known - period - repeated[period];
            let first_cycle = start.max(1) + period;
            (known > first_cycle * if rule.can_split() { 2 } else { 1 } + reach)
                .then_some((period, start))
        })
    }
}

#[derive(Default)]
struct Tables(FxHashMap<HeapRule, GrundyTable>);

/// The table, once it reaches `size` or has a period.
fn table_to<'a>(rule: &HeapRule, size: u64, engine: &'a mut Engine) -> Search<&'a GrundyTable> {
    loop {
        let table = engine.side_table::<Tables>().0.entry(rule.clone()).or_default();
        if table.period.is_some() || table.values.len() as u64 > size {
            return Ok(&engine.side_table::<Tables>().0[rule]);
        }
        let cost = table.extend(rule);
        engine.add_side_table_bytes(8);
        engine.checkpoint(1 + cost / 32)?;
    }
}

pub(super) fn grundy_value(rule: &HeapRule, size: u64, engine: &mut Engine) -> Search<u32> {
    let (period_limit, most) = search_limits(rule);
    let value = table_to(rule, if size <= most { size } else { period_limit }, engine)?.get(size);
    Ok(value.ok_or_else(|| {
        Error::limit(format!("No period is proved for {rule}, so the limit for a heap is {most}."))
    })?)
}

impl Engine {
    /// The Grundy values of heaps 0 to `up_to`. The period is looked for past that, if need be.
    ///
    /// ```
    /// # use hackenbid_core::Engine;
    /// let table = Engine::new().grundy_table(&"subtraction({1,3,4})".parse()?, 7)?;
    /// assert_eq!(table.values, [0, 1, 0, 1, 2, 3, 2, 0]);
    /// assert_eq!(table.period, Some((7, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grundy_table(&mut self, rule: &HeapRule, up_to: u64) -> Result<GrundyTable, Halt> {
        if up_to > 1_000_000 {
            return Err(
                Error::limit("The limit for a table of Grundy values is a million heaps.").into()
            );
        }
        rule.check(0..=up_to)?;
        self.answer(|engine| {
            let largest = grundy_value(rule, up_to, engine)?;
            let table = table_to(rule, search_limits(rule).0, engine)?;
            let values = (0..up_to).filter_map(|size| table.get(size)).chain([largest]).collect();
            Ok(GrundyTable { values, period: table.period })
        })
    }
}
