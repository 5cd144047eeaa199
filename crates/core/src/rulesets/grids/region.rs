//! The search on the shared grid. A board is the sum of its regions, and each region is solved once
//! for all its images.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cells::{Cells, Wide};
use super::packed::{Kind, Packed};
use super::rules::{GridRules, Rules, opposite_kinds, with_rules};
use super::symmetry::{Outline, Symmetry, Turn};
use crate::Player::{self, Left, Right};
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::value::Value;
use crate::value::gift_horses::{Component, Moves, PartialSum, Signed, best_first};

/// Rules, with what the search needs of them at every step.
pub(super) struct Prepared {
    rules: Rules,
    /// Its index in the engine's list, which is all that a region holds of it.
    id: u32,
    symmetries: Vec<Symmetry>,
    opposites: Vec<[Kind; 2]>,
    is_all_small: bool,
    is_impartial: bool,
    values_every_option: bool,
}

/// The least image of a region. If it fits in a `u64`, it is held in one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Region<S> {
    planes: [S; 4],
    stride: u16,
    values_every_option: bool,
    rules: u32,
}

impl<S: Cells> Key for Region<S> {}

type Parts<S> = SmallVec<[Signed<Region<S>>; 2]>;

/// A board's regions that fit in a `u64`, and the rest.
type Split = (Parts<u64>, Vec<Signed<Region<Wide>>>);

/// Splitting by picture rules is slow, and each board is reached by many orders of the same moves.
#[derive(Default)]
struct RecentSplits(FxHashMap<(Packed<u64>, u32), Parts<u64>>);

impl RecentSplits {
    /// Just short of where the table would double.
    const MOST: usize = 28_000;

    fn get(
        key: (Packed<u64>, u32),
        split: impl FnOnce() -> Parts<u64>,
        engine: &mut Engine,
    ) -> Parts<u64> {
        let Self(splits) = engine.side_table();
        if splits.len() == Self::MOST {
            splits.clear();
        }
        let capacity = splits.capacity();
        let parts = splits.entry(key).or_insert_with(split).clone();
        let grown = splits.capacity() - capacity;
        engine.add_side_table_bytes(grown * (size_of_val(&key) + size_of_val(&parts)));
        parts
    }
}

/// A width of set, with the way to split a board of that width.
pub(super) trait Width: Cells {
    fn split(board: &Packed<Self>, rules: &Prepared, engine: &mut Engine) -> Split;

    fn value(region: &Region<Self>, engine: &mut Engine) -> Search<Value>;

    fn beats(
        region: &Region<Self>,
        rival: Value,
        mover: Player,
        engine: &mut Engine,
    ) -> Search<bool>;
}

impl Width for u64 {
    #[inline(never)]
    fn split(board: &Packed<Self>, rules: &Prepared, engine: &mut Engine) -> Split {
        let least = |(region, outline): (Packed<u64>, Outline)| {
            rules.least(&region, outline, |cells, turn| outline.quick_image(cells, turn))
        };
        let split = || rules.regions(board).map(least).collect();
        match rules.rules {
            Rules::Pictures(_) => {
                (RecentSplits::get((*board, rules.id), split, engine), Vec::new())
            }
            _ => (split(), Vec::new()),
        }
    }

    fn value(region: &Region<Self>, engine: &mut Engine) -> Search<Value> {
        PartialSum::from(Signed::from(*region)).value(engine)
    }

    fn beats(
        region: &Region<Self>,
        rival: Value,
        mover: Player,
        engine: &mut Engine,
    ) -> Search<bool> {
        PartialSum::from(Signed::from(*region)).beats(rival, mover, engine)
    }
}

impl Width for Wide {
    #[inline(never)]
    fn split(board: &Packed<Self>, rules: &Prepared, _: &mut Engine) -> Split {
        let (mut small, mut large) = (Parts::new(), Vec::new());
        for (region, outline) in rules.regions(board) {
            if outline.fits::<u64>() {
                small.push(rules.least(&region, outline, |cells, turn| outline.image(cells, turn)));
            } else {
                large.push(rules.least(&region, outline, |cells, turn| outline.image(cells, turn)));
            }
        }
        (small, large)
    }

    fn value(region: &Region<Self>, engine: &mut Engine) -> Search<Value> {
        region.solved(engine)
    }

    fn beats(
        region: &Region<Self>,
        rival: Value,
        mover: Player,
        engine: &mut Engine,
    ) -> Search<bool> {
        Self::value(region, engine)?.beats(rival, mover, engine)
    }
}

impl Prepared {
    pub fn of(rules: &Rules, engine: &mut Engine) -> Arc<Self> {
        let known = engine.side_table::<Vec<Arc<Self>>>();
        if let Some(prepared) = known.iter().find(|prepared| prepared.rules == *rules) {
            return prepared.clone();
        }
        let symmetries = with_rules!(*rules, rules => rules.symmetries());
        let is_impartial =
            symmetries.contains(&Symmetry { turn: Turn::NONE, exchanges: false, negates: true });
        let prepared = Arc::new(Self {
            rules: rules.clone(),
            id: known.len() as u32,
            is_impartial,
            // A guess at a nimber is wrong too often to be worth making.
            values_every_option: is_impartial
                || with_rules!(*rules, rules => rules.has_sliding_moves()),
            symmetries,
            opposites: opposite_kinds(rules.alphabet()),
            is_all_small: with_rules!(*rules, rules => rules.is_all_small()),
        });
        known.push(prepared.clone());
        if let Rules::Pictures(patterns) = rules {
            engine.add_side_table_bytes(patterns.bytes());
        }
        prepared
    }

    #[inline]
    fn regions<S: Cells>(&self, board: &Packed<S>) -> impl Iterator<Item = (Packed<S>, Outline)> {
        let regions = with_rules!(self.rules, rules => rules.regions(board)).into_iter();
        let regions = regions.filter(|cells| !cells.is_empty()).map(|cells| board.only(cells));
        regions.map(|region| (region, Outline::of(&region)))
    }

    #[inline]
    fn least<S: Cells, T: Cells>(
        &self,
        region: &Packed<S>,
        outline: Outline,
        image: impl Fn(S, Turn) -> T,
    ) -> Signed<Region<T>> {
        let Signed { component: Packed { planes, stride }, is_negated } =
            outline.least_image(region, &self.symmetries, &self.opposites, image);
        Signed {
            component: Region {
                planes,
                stride,
                values_every_option: self.values_every_option,
                rules: self.id,
            },
            is_negated,
        }
    }

    /// How many more moves the player has than her opponent, roughly.
    fn lead<S: Cells>(&self, board: &Packed<S>, player: Player) -> i32 {
        let mobility =
            |player| with_rules!(self.rules, rules => rules.mobility(board, player)) as i32;
        mobility(player) - mobility(player.opponent())
    }

    #[inline(never)]
    fn options<S: Cells>(&self, board: &Packed<S>, player: Player) -> Vec<Packed<S>> {
        let mut options = Vec::with_capacity(16);
        with_rules!(self.rules, rules => rules.moves(board, player, |after, _| options.push(after)));
        options
    }

    /// The board's value, with its largest region perhaps not yet valued.
    pub fn partial<S: Width>(
        &self,
        board: &Packed<S>,
        engine: &mut Engine,
    ) -> Search<PartialSum<Region<u64>>> {
        let (small, large) = S::split(board, self, engine);
        PartialSum::sum(sum(&large, engine)?, small, Region::size, engine)
    }

    pub fn solve<S: Width, G: Reduction>(
        &self,
        board: &Packed<S>,
        engine: &mut Engine,
    ) -> Search<G> {
        engine.spend(S::CAPACITY / 64)?;
        G::by_value_or(
            engine,
            |engine| self.partial(board, engine)?.value(engine),
            |engine| {
                let (small, large) = S::split(board, self, engine);
                sum::<_, G>(&small, engine)?.plus(sum(&large, engine)?, engine)
            },
        )
    }
}

fn sum<S: Width, G: Reduction>(parts: &[Signed<Region<S>>], engine: &mut Engine) -> Search<G> {
    parts.iter().try_fold(G::ZERO, |sum, part| {
        sum.plus(part.component.solved::<G>(engine)?.signed(part.is_negated, engine)?, engine)
    })
}

impl<S: Cells> Region<S> {
    fn board(&self) -> Packed<S> {
        Packed { planes: self.planes, stride: self.stride }
    }

    fn size(&self) -> usize {
        self.board().all().count()
    }

    fn rules(&self, engine: &mut Engine) -> Arc<Prepared> {
        engine.side_table::<Vec<Arc<Prepared>>>()[self.rules as usize].clone()
    }
}

impl<S: Width> Part for Region<S> {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        let (rules, mut options) = (self.rules(engine), Options::new());
        let boards = rules.options(&self.board(), player);
        engine.hold(size_of_val(&boards[..]));
        for after in &boards {
            options.push(rules.solve(after, engine)?);
        }
        Ok(options)
    }

    fn outlook(&self, engine: &mut Engine) -> Search<Outlook> {
        let (rules, board) = (self.rules(engine), self.board());
        let lead = rules.lead(&board, Left) as f32;
        Ok(if self.size() <= 6 {
            Outlook::Small
        } else if rules.is_impartial {
            if rules.options(&board, Right).is_empty() {
                Outlook::Small
            } else {
                Outlook::Impartial
            }
        } else if rules.is_all_small {
            Outlook::Near { number: Value::ZERO, lead: 0.0 }
        } else {
            Outlook::Unknown { lead: lead / 4.0 }
        })
    }

    fn value(&self, engine: &mut Engine) -> Search<Value> {
        S::value(self, engine)
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        S::beats(self, rival, mover, engine)
    }

    fn size_hint(&self) -> usize {
        self.size()
    }
}

impl Component for Region<u64> {
    type Move = [u64; 4];

    fn moves(&self, player: Player, engine: &mut Engine) -> Search<Moves<[u64; 4]>> {
        let rules = self.rules(engine);
        let options = rules.options(&self.board(), player).into_iter().map(|after| after.planes);
        engine.spend(options.len() / 4)?;
        if self.is_small() {
            return Ok(options.collect());
        }
        Ok(best_first(options, |planes| rules.lead(&Packed { planes, ..self.board() }, player)))
    }

    fn after(&self, planes: [u64; 4], engine: &mut Engine) -> Search<PartialSum<Self>> {
        self.rules(engine).partial(&Packed { planes, ..self.board() }, engine)
    }

    fn is_small(&self) -> bool {
        self.values_every_option || self.size() <= 10
    }

    fn guaranteed_integer(&self, player: Player, engine: &mut Engine) -> Option<i16> {
        let (prepared, board) = (self.rules(engine), self.board());
        let most =
            with_rules!(prepared.rules, rules => rules.most_moves(&board, player.opponent()));
        Some(player.pick(-1, 1) * i16::try_from(most?).ok()?)
    }
}
