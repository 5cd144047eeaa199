//! The search for Col and Snort. Coloured vertices are dropped, and each of the rest is *tinted* with
//! the players who may still colour it.

use smallvec::SmallVec;

use crate::Player::{self, Left, Right};
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::rulesets::bitboard::single_cells;
use crate::value::Value;
use crate::value::gift_horses::{Component, Moves, PartialSum, Signed, best_first};

/// For each player, the vertices that she may colour.
type Open = [u64; 2];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Tinted {
    pub is_snort: bool,
    pub open: Open,
    pub neighbours: Vec<u64>,
}

impl Key for Tinted {
    fn heap_bytes(&self) -> usize {
        self.neighbours.heap_bytes()
    }
}

fn indices(vertices: u64) -> impl Iterator<Item = usize> {
    single_cells(vertices).map(|vertex| vertex.trailing_zeros() as usize)
}

impl Tinted {
    /// The player who is kept out of a vertex's neighbours when `player` colours it.
    fn barred(&self, player: Player) -> usize {
        (if self.is_snort { player.opponent() } else { player }) as usize
    }

    /// The neighbours that colouring the vertex could affect.
    fn affected(&self, vertex: usize, open: Open) -> u64 {
        let may = |&player: &Player| open[player as usize] >> vertex & 1 == 1;
        let barred = Player::BOTH.into_iter().filter(may).map(|player| open[self.barred(player)]);
        self.neighbours[vertex] & barred.fold(0, |all, some| all | some)
    }

    fn colourings(&self, player: Player) -> impl Iterator<Item = Open> {
        indices(self.open[player as usize]).map(move |vertex| {
            let mut open = self.open.map(|vertices| vertices & !(1 << vertex));
            open[self.barred(player)] &= !self.neighbours[vertex];
            open
        })
    }

    fn components(&self, open: Open) -> SmallVec<[Signed<Self>; 2]> {
        let (mut rest, mut components) = (open[0] | open[1], SmallVec::new());
        let mut edges = [0; 64];
        indices(rest).for_each(|vertex| edges[vertex] = self.affected(vertex, open));
        while rest != 0 {
            let (mut members, mut front) = (0, rest & rest.wrapping_neg());
            while front != 0 {
                members |= front;
                front = indices(front).fold(0, |next, vertex| next | edges[vertex]) & !members;
            }
            rest ^= members;
            components.push(self.renumbered(members, open, &edges));
        }
        components
    }

    /// Numbers the vertices by what they and their neighbours are like, so that most graphs of one
    /// shape become equal.
    fn renumbered(&self, members: u64, open: Open, edges: &[u64; 64]) -> Signed<Self> {
        let is_negated = (open[0] & members).count_ones() < (open[1] & members).count_ones();
        let open = if is_negated { [open[1], open[0]] } else { open };
        let mut marks = [0u64; 64];
        for vertex in indices(members) {
            marks[vertex] = 1 + (open[0] >> vertex & 1) + 2 * (open[1] >> vertex & 1);
        }
        for _ in 0..3 {
            let last = marks;
            for vertex in indices(members) {
                let around =
                    indices(edges[vertex]).fold(0u64, |sum, other| sum.wrapping_add(last[other]));
                let mixed =
                    (last[vertex].rotate_left(17) ^ around).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                marks[vertex] = mixed ^ mixed >> 29;
            }
        }
        let mut order: SmallVec<[usize; 32]> = indices(members).collect();
        order.sort_by_key(|&vertex| marks[vertex]);
        order.iter().enumerate().for_each(|(new, &old)| marks[old] = 1 << new);
        let image = |vertices: u64| indices(vertices & members).map(|vertex| marks[vertex]).sum();
        let neighbours = order.iter().map(|&vertex| image(edges[vertex])).collect();
        Signed {
            component: Self { is_snort: self.is_snort, open: open.map(image), neighbours },
            is_negated,
        }
    }

    pub fn partial(&self, open: Open, engine: &mut Engine) -> Search<PartialSum<Self>> {
        PartialSum::sum(Value::ZERO, self.components(open), Self::size_hint, engine)
    }

    pub fn solve<G: Reduction>(&self, open: Open, engine: &mut Engine) -> Search<G> {
        G::by_value_or(
            engine,
            |engine| self.partial(open, engine)?.value(engine),
            |engine| {
                self.components(open).into_iter().try_fold(G::ZERO, |sum, part| {
                    sum.plus(
                        part.component.solved::<G>(engine)?.signed(part.is_negated, engine)?,
                        engine,
                    )
                })
            },
        )
    }
}

fn lead(open: Open, player: Player) -> i32 {
    open[player as usize].count_ones() as i32 - open[player.opponent() as usize].count_ones() as i32
}

impl Part for Tinted {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        self.colourings(player).map(|open| self.solve(open, engine)).collect()
    }

    fn outlook(&self, _: &mut Engine) -> Search<Outlook> {
        Ok(match self.neighbours.len() {
            0..=5 => Outlook::Small,
            _ => Outlook::Unknown { lead: lead(self.open, Left) as f32 / 2.0 },
        })
    }

    fn value(&self, engine: &mut Engine) -> Search<Value> {
        self.partial(self.open, engine)?.value(engine)
    }

    fn size_hint(&self) -> usize {
        self.neighbours.len()
    }
}

impl Component for Tinted {
    type Move = Open;

    fn moves(&self, player: Player, _: &mut Engine) -> Search<Moves<Open>> {
        Ok(best_first(self.colourings(player), |open| lead(open, player)))
    }

    fn after(&self, open: Open, engine: &mut Engine) -> Search<PartialSum<Self>> {
        self.partial(open, engine)
    }

    fn is_small(&self) -> bool {
        self.neighbours.len() <= 7
    }

    fn guaranteed_integer(&self, player: Player, _: &mut Engine) -> Option<i16> {
        let [left, right] = self.open.map(|vertices| vertices.count_ones() as i16);
        Some(if player == Right { left } else { -right })
    }
}
