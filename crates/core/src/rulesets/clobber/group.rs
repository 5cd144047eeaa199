//! Groups of Clobber stones that fit in a machine word.

use std::cmp::Ordering;

use crate::Player::{self, Left, Right};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::rulesets::bitboard::{Layout, singles, transposed};
use crate::rulesets::patches::Word;
use crate::value::Value;
use crate::value::gift_horses::{Component, Moves, Partial, Signed, best_first};

/// Each player's stones. As a key they are connected, and in the least of their sixteen guises.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub(in crate::rulesets) struct Group {
    pub(super) stones: [u64; 2],
    pub(super) layout: Layout,
}

impl Key for Group {}

impl Group {
    /// Flips and turns are the same game, and an exchange of colours is the negative.
    fn components(self) -> impl Iterator<Item = Signed<Self>> {
        let Self { stones: [left, right], layout } = self;
        let is_contested = move |patch: &u64| patch & left != 0 && patch & right != 0;
        layout.patches(left | right).filter(is_contested).map(move |patch| {
            let frame = layout.frame(patch);
            let [lefts, rights] = [left, right].map(|stones| frame.images(stones & patch));
            let least = |turn: fn(u64) -> u64| {
                let images =
                    lefts.into_iter().zip(rights).map(|(left, right)| (turn(left), turn(right)));
                images.map(|(a, b)| (a.min(b), a.max(b), a > b)).min().unwrap_or_default()
            };
            let (first, second, is_negated) = match frame.rows.cmp(&frame.columns) {
                Ordering::Less => least(|stones| stones),
                Ordering::Equal => least(|stones| stones).min(least(transposed)),
                Ordering::Greater => least(transposed),
            };
            Signed {
                component: Self { stones: [first, second], layout: frame.layout() },
                is_negated,
            }
        })
    }

    fn of(self, player: Player) -> u64 {
        self.stones[player as usize]
    }

    fn size(&self) -> usize {
        (self.of(Left) | self.of(Right)).count_ones() as usize
    }

    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let (own, other) = (self.of(player), self.of(player.opponent()));
        singles(own).flat_map(move |from| {
            singles(self.layout.around(from) & other).map(move |to| {
                let (own, other) = (own ^ from ^ to, other ^ to);
                Self { stones: player.pick([own, other], [other, own]), ..self }
            })
        })
    }
}

impl Word for Group {
    fn partial(self, engine: &mut Engine) -> Search<Partial<Self>> {
        Partial::sum(Value::ZERO, self.components(), Self::size, engine)
    }

    fn solve<G: Reduction>(self, engine: &mut Engine) -> Search<G> {
        self.components().try_fold(G::ZERO, |sum, Signed { component, is_negated }| {
            let game: G = engine.memoised(component, |engine, group| {
                G::build(engine, |player, engine| {
                    group.options(player).map(|next| next.solve(engine)).collect()
                })
            })?;
            sum.plus(game.signed(is_negated, engine)?, engine)
        })
    }
}

impl Component for Group {
    type Move = [u64; 2];

    /// Stones that back each other up are the ones that last.
    fn moves(&self, player: Player, _: &mut Engine) -> Search<Moves<[u64; 2]>> {
        let backed = |stones: u64| (stones & self.layout.around(stones)).count_ones() as i32;
        Ok(best_first(self.options(player).map(|next| next.stones), |stones| {
            backed(stones[player as usize]) - backed(stones[player.opponent() as usize])
        }))
    }

    fn after(&self, stones: [u64; 2], engine: &mut Engine) -> Search<Partial<Self>> {
        Self { stones, ..*self }.partial(engine)
    }

    fn is_small(&self) -> bool {
        self.size() <= 12
    }
}
