//! Domineering regions as bitboards.

use std::cmp::Ordering;

use crate::Player::{self, Left};
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::rulesets::bitboard::{Layout, single_cells, transposed};
use crate::rulesets::grid_game::Bitboard;
use crate::value::Value;
use crate::value::gift_horses::{Component, Moves, PartialSum, Signed, best_first};

/// A set of empty cells. As a memo key it is connected, and is the least of its eight symmetric
/// images.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Packed so that a table entry, this key and its result, takes 16 bytes.
#[repr(Rust, packed(4))]
pub(in crate::rulesets) struct Region {
    pub(super) cells: u64,
    pub(super) layout: Layout,
}

impl Key for Region {}

impl Region {
    /// The connected regions, as memo keys. Mirror images are the same game, and a quarter turn is
    /// the negative.
    #[inline]
    fn components(self) -> impl Iterator<Item = Signed<Self>> {
        let least = |[a, b, c, d]: [u64; 4]| a.min(b).min(c.min(d));
        self.layout.regions(self.cells).map(move |region| {
            let bounding_box = self.layout.bounding_box(region);
            let images = bounding_box.images(region);
            let (upright, turned) =
                ((least(images), false), || (least(images.map(transposed)), true));
            let (cells, is_negated) = match bounding_box.rows.cmp(&bounding_box.columns) {
                Ordering::Less => upright,
                Ordering::Equal => upright.min(turned()),
                Ordering::Greater => turned(),
            };
            Signed { component: Self { cells, layout: bounding_box.layout() }, is_negated }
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
        let games: Vec<G> = engine.memoised_each(&components, G::from_part::<Self>)?;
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

    /// The distance in bits between the two cells of the player's domino.
    fn step(self, player: Player) -> u32 {
        player.pick(self.layout.stride, 1)
    }

    /// The first cell of each domino that the player can place.
    fn first_cells(self, player: Player) -> u64 {
        self.cells & player.pick(self.layout.north(self.cells), self.layout.west(self.cells))
    }

    fn dominoes(self, player: Player) -> impl Iterator<Item = u64> {
        single_cells(self.first_cells(player)).map(move |first| first | first << self.step(player))
    }

    /// The most dominoes that the player could place if the opponent never moved.
    fn real_moves(self, player: Player) -> i16 {
        let (mut first_cells, step, mut count) = (self.first_cells(player), self.step(player), 0);
        while first_cells != 0 {
            let ends = first_cells & !(first_cells << step);
            count += ends.count_ones();
            first_cells &= !(ends | ends << step);
        }
        count as i16
    }

    /// The most that the player could place on cells that the other cannot reach.
    fn safe_moves(self, player: Player) -> i16 {
        let first_cells = self.first_cells(player.opponent());
        self.without(first_cells | first_cells << self.step(player.opponent())).real_moves(player)
    }

    /// The player's safe moves, less all the moves that the opponent could make.
    fn spare_moves(self, player: Player) -> i16 {
        self.safe_moves(player) - self.real_moves(player.opponent())
    }

    /// A guess at how far the player is ahead, in ninths of a move.
    fn lead(self, player: Player) -> i16 {
        let room =
            |player| 4 * self.spare_moves(player) + self.first_cells(player).count_ones() as i16;
        room(player) - room(player.opponent())
    }
}

impl Part for Region {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        let boards: Moves<_> = self.dominoes(player).map(|domino| self.without(domino)).collect();
        Ok(Options::from_slice(&Self::solve_each(&boards, engine)?))
    }

    fn outlook(&self, _: &mut Engine) -> Search<Outlook> {
        if self.size() <= 10 {
            return Ok(Outlook::Small);
        }
        let spare_moves = Player::BOTH.map(|player| self.spare_moves(player));
        Ok(Outlook::Counted { spare_moves, lead: f32::from(self.lead(Left)) / 9.0 })
    }
}

impl Bitboard for Region {
    fn partial(self, engine: &mut Engine) -> Search<PartialSum<Self>> {
        PartialSum::sum(Value::ZERO, self.components(), Self::size, engine)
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
        Ok(best_first(self.dominoes(player), |domino| self.without(domino).lead(player)))
    }

    fn after(&self, domino: u64, engine: &mut Engine) -> Search<PartialSum<Self>> {
        self.without(domino).partial(engine)
    }

    fn is_small(&self) -> bool {
        self.size() <= 14
    }

    fn guaranteed_integer(&self, player: Player, _: &mut Engine) -> Option<i16> {
        Some(player.pick(1, -1) * self.spare_moves(player))
    }
}
