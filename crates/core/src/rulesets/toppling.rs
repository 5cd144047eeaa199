//! Toppling Dominoes: topple one of yours to either side, and all on that side fall with it.

use std::fmt;
use std::ops::Range;

use super::{Ruleset, Solvable, check_size, if_printed_as, mobility, options_by_moves};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::reading::Cursor;
use crate::value::{Nus, Value};
use crate::{Colour, Error, Player};

/// This many dominoes fit in a `u64`, at two bits each.
const WINDOW: usize = 32;

/// A row of dominoes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Toppling(Vec<Colour>);

/// The way a domino falls. These are compass points because Left and Right are the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the start of the row.
    West,
    /// Towards its end.
    East,
}

/// A move. It prints as `2w` or `2e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topple {
    /// The domino pushed, counting from 0.
    pub index: usize,
    /// The way it falls.
    pub direction: Direction,
}

impl Toppling {
    /// Refuses a row past the size limit.
    pub fn new(dominoes: Vec<Colour>) -> Result<Self, Error> {
        check_size(dominoes.len(), "dominoes")?;
        Ok(Self(dominoes))
    }

    /// The dominoes, from west to east.
    pub fn dominoes(&self) -> &[Colour] {
        &self.0
    }

    /// The dominoes that a move leaves standing.
    pub fn standing(&self, topple: Topple) -> Range<usize> {
        match topple.direction {
            Direction::West => topple.index + 1..self.0.len(),
            Direction::East => 0..topple.index,
        }
    }

    /// The search through every option. A row is the same game from either end.
    fn search<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        let mut row = self.clone();
        if row.0.iter().rev().lt(&row.0) {
            row.0.reverse();
        }
        row.solved(engine)
    }
}

/// The value of a row of one colour: an integer or a nimber. This holds at auction too, since its
/// worse options are covered.
fn as_heap(row: &[Colour]) -> Option<Nus> {
    let (colour, length) = (row.first().copied().unwrap_or(Colour::Green), row.len());
    row.iter().all(|&other| other == colour).then(|| match colour {
        Colour::Blue => Dyadic::integer(length).into(),
        Colour::Red => (-&Dyadic::integer(length)).into(),
        Colour::Green => Nus::nimber(length),
    })
}

/// Taking turns, (LR)ⁿ is worth ∗n and (LR)ⁿL is worth 1/2ⁿ, by induction: each option is such a row.
fn alternating_value(row: &[Colour]) -> Option<Nus> {
    let owner = match row.first()? {
        Colour::Blue => Player::Left,
        Colour::Red => Player::Right,
        Colour::Green => return None,
    };
    let alternates = row.windows(2).all(|pair| pair[1] == pair[0].negative());
    alternates.then(|| match row.len() % 2 {
        0 => Nus::nimber(row.len() / 2),
        _ => Dyadic::new(owner.pick(1, -1), row.len() / 2).into(),
    })
}

impl Ruleset for Toppling {
    type Place = Topple;

    fn moves(&self, player: Player) -> impl Iterator<Item = Topple> {
        let own = (0..self.0.len()).filter(move |&index| self.0[index].allows(player));
        own.flat_map(|index| {
            [Direction::West, Direction::East].map(|direction| Topple { index, direction })
        })
    }

    fn place(&self, player: Player, text: &str) -> Option<Topple> {
        let direction = if text.ends_with('w') { Direction::West } else { Direction::East };
        if_printed_as(text, || {
            Some(Topple { index: text.strip_suffix(['w', 'e'])?.parse().ok()?, direction })
        })
        .filter(|topple| self.0.get(topple.index).is_some_and(|colour| colour.allows(player)))
    }

    fn play(&self, player: Player, topple: &Topple) -> Option<Self> {
        self.0
            .get(topple.index)?
            .allows(player)
            .then(|| Self(self.0[self.standing(*topple)].to_vec()))
    }

    fn negative(&self) -> Self {
        Self(self.0.iter().map(|colour| colour.negative()).collect())
    }
}

impl Solvable for Toppling {
    const NAMES: &[&str] = &["toppling"];
    const HAS_REPEATS: bool = true;

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        // Other programs write a row in black and white, as in Clobber.
        let stone = |symbol: char| match symbol.to_ascii_lowercase() {
            'x' | 'b' | '●' | '⚫' => Some(Colour::Blue),
            'o' | 'w' | '○' | '◯' | '⚪' => Some(Colour::Red),
            _ => None,
        };
        let stones = text.attempt(|text| {
            let row = text.take_while(|symbol| symbol == '"' || stone(symbol).is_some());
            (text.peek() == Some(')')).then(|| row.chars().filter_map(stone).collect())
        });
        Self::new(stones.map_or_else(|| text.colours(), Ok)?)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        engine.spend(self.0.len() / 64)?;
        if let Some(heap) = as_heap(&self.0) {
            return G::from_value(Value::from_nus(heap, engine)?, engine);
        }
        match alternating_value(&self.0) {
            Some(value) => G::by_value_or(
                engine,
                |engine| Value::from_nus(value, engine),
                |engine| self.search(engine),
            ),
            None => self.search(engine),
        }
    }

    /// The search reaches every run of consecutive dominoes, and stores it unless a formula gives
    /// its value. Runs that start with different windows of 32 dominoes are different. A run and
    /// its reverse share an entry, so the count is halved.
    fn least_bytes(&self) -> u64 {
        let has_formula = |row| as_heap(row).or_else(|| alternating_value(row)).is_some();
        if self.0.len() < 8 * WINDOW || has_formula(&self.0) {
            return 0;
        }
        let word = |row: &[Colour]| row.iter().fold(0, |word, &colour| word << 2 | colour as u64);
        let windows = self.0.windows(WINDOW).zip(0..).filter(|(row, _)| !has_formula(row));
        let mut starts: Vec<(u64, u64)> = windows.map(|(row, start)| (word(row), start)).collect();
        starts.sort_unstable();
        starts.dedup_by_key(|(word, _)| *word);
        let longest = |start| self.0.len() as u64 - start;
        starts.iter().map(|&(_, start)| (longest(start).pow(2) - WINDOW.pow(2) as u64) / 4).sum()
    }
}

impl Key for Toppling {
    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

impl Part for Toppling {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        options_by_moves(self, player, engine)
    }

    fn outlook(&self, _: &mut Engine) -> Search<Outlook> {
        Ok(match self.0.len() {
            0..=24 => Outlook::Small,
            _ => Outlook::Unknown { lead: mobility(self) / 2.0 },
        })
    }
}

impl fmt::Display for Toppling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}

impl fmt::Display for Topple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.index, if self.direction == Direction::West { 'w' } else { 'e' })
    }
}
