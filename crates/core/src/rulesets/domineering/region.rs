//! Domineering regions that fit in a machine word.

use std::cmp::Ordering;

use crate::Player::{self, Left, Right};
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::rulesets::bitboard::{Layout, singles, transposed};
use crate::rulesets::patches::Word;
use crate::value::Value;
use crate::value::gift_horses::{Component, Moves, Partial, Signed, best_first};

/// Empty cells. As a key they are connected, and in the least of their eight orientations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// With its answer it then fills a quarter of a cache line.
#[repr(Rust, packed(4))]
pub(in crate::rulesets) struct Region {
    pub(super) cells: u64,
    pub(super) layout: Layout,
}

impl Key for Region {}

impl Region {
    /// Mirror images are the same game, and a quarter turn is the negative.
    #[inline]
    fn components(self) -> impl Iterator<Item = Signed<Self>> {
        let least = |[a, b, c, d]: [u64; 4]| a.min(b).min(c.min(d));
        self.layout.patches(self.cells).map(move |patch| {
            let frame = self.layout.frame(patch);
            let images = frame.images(patch);
            let (upright, turned) =
                ((least(images), false), || (least(images.map(transposed)), true));
            let (cells, is_negated) = match frame.rows.cmp(&frame.columns) {
                Ordering::Less => upright,
                Ordering::Equal => upright.min(turned()),
                Ordering::Greater => turned(),
            };
            Signed { component: Self { cells, layout: frame.layout() }, is_negated }
        })
    }

    fn solve_each<G: Reduction>(regions: &[Self], engine: &mut Engine) -> Search<Vec<G>> {
        let (mut sums, mut components, mut places) =
            (Vec::with_capacity(32), Vec::with_capacity(48), Vec::with_capacity(48));
        for region in regions {
            for Signed { component, is_negated } in region.components() {
                components.push(component);
                places.push((sums.len(), is_negated));
            }
            sums.push(G::ZERO);
        }
        let games: Vec<G> = engine.memoised_each(&components, |engine, &region| {
            let afters = region.dominoes(Left).chain(region.dominoes(Right));
            let options = Self::solve_each(
                &afters.map(|domino| region.without(domino)).collect::<Moves<_>>(),
                engine,
            )?;
            let (left, right) = options.split_at(region.firsts(Left).count_ones() as usize);
            G::from_options([left, right].map(Options::from_slice), engine)
        })?;
        for (game, (place, is_negated)) in games.into_iter().zip(places) {
            sums[place] = sums[place].plus(game.signed(is_negated, engine)?, engine)?;
        }
        Ok(sums)
    }

    fn size(&self) -> usize {
        self.cells.count_ones() as usize
    }

    fn without(self, cells: u64) -> Self {
        Self { cells: self.cells & !cells, ..self }
    }

    /// From the first cell of the player's domino to the second.
    fn step(self, player: Player) -> u32 {
        player.pick(self.layout.stride, 1)
    }

    /// The first cell of each domino that the player can place.
    fn firsts(self, player: Player) -> u64 {
        self.cells & player.pick(self.layout.north(self.cells), self.layout.west(self.cells))
    }

    fn dominoes(self, player: Player) -> impl Iterator<Item = u64> {
        singles(self.firsts(player)).map(move |first| first | first << self.step(player))
    }

    /// The most dominoes that the player could place, left alone.
    fn real_moves(self, player: Player) -> i16 {
        let (mut firsts, step, mut count) = (self.firsts(player), self.step(player), 0);
        while firsts != 0 {
            let ends = firsts & !(firsts << step);
            count += ends.count_ones();
            firsts &= !(ends | ends << step);
        }
        count as i16
    }

    /// The most that the player could place on cells that the other cannot reach.
    fn safe_moves(self, player: Player) -> i16 {
        let firsts = self.firsts(player.opponent());
        self.without(firsts | firsts << self.step(player.opponent())).real_moves(player)
    }
}

impl Word for Region {
    fn partial(self, engine: &mut Engine) -> Search<Partial<Self>> {
        Partial::sum(Value::ZERO, self.components(), Self::size, engine)
    }

    fn solve<G: Reduction>(self, engine: &mut Engine) -> Search<G> {
        Ok(Self::solve_each(&[self], engine)?[0])
    }
}

impl Component for Region {
    type Move = u64;

    fn moves(&self, player: Player, _: &mut Engine) -> Search<Moves<u64>> {
        if self.is_small() {
            return Ok(self.dominoes(player).collect());
        }
        Ok(best_first(self.dominoes(player), |domino| {
            let after = self.without(domino);
            let room = |player| {
                4 * (after.real_moves(player) + after.safe_moves(player))
                    + after.firsts(player).count_ones() as i16
            };
            room(player) - room(player.opponent())
        }))
    }

    fn after(&self, domino: u64, engine: &mut Engine) -> Search<Partial<Self>> {
        self.without(domino).partial(engine)
    }

    fn is_small(&self) -> bool {
        self.size() <= 14
    }

    /// A player who keeps to her safe moves can do no worse than this.
    fn assured(&self, player: Player) -> Option<i16> {
        Some(player.pick(1, -1) * (self.safe_moves(player) - self.real_moves(player.opponent())))
    }
}
