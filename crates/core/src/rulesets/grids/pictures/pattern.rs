//! One way of laying a rule on the board, matched at every place at once.

use super::super::cells::{Cells, Rows, Step};
use super::super::packed::{KINDS, Kind, Packed};
use super::super::rules::kind_of;
use super::super::symmetry::Turn;
use crate::Player::{self, Right};
use crate::reading::picture_rules::{How, PictureRule, Wanted, Who};

/// A set of kinds, one bit each.
pub(super) type Kinds = u16;

const OFF_BOARD: Kinds = 1;

#[inline]
pub(super) fn each_kind(kinds: Kinds) -> impl Iterator<Item = usize> {
    u64::from(kinds & !OFF_BOARD).singles().map(Cells::first_index)
}

/// A cell of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    /// Whether it may lie off the board. Those that may not come first.
    pub is_optional: bool,
    /// Where it lies, from the pattern's first spot, which is its *anchor*.
    pub step: Step,
    pub allowed: Kinds,
    pub written: Option<Kind>,
}

impl Spot {
    /// The cells that it lies on, for the pattern's anchor on each of `anchors`.
    #[inline]
    pub fn cells<S: Cells>(&self, anchors: S, rows: Rows<S>) -> S {
        rows.moved(anchors, self.step)
    }

    /// The anchors for which it lies on one of `cells`.
    #[inline]
    pub fn anchors<S: Cells>(&self, cells: S, rows: Rows<S>) -> S {
        rows.moved(cells, (-self.step.0, -self.step.1))
    }
}

/// For each kind, the cells that hold it. While regions are found, a cell can have several kinds.
pub(super) struct Contents<S> {
    pub holders: [S; KINDS],
    pub all: S,
    pub rows: Rows<S>,
}

impl<S: Cells> Contents<S> {
    #[inline]
    pub fn of(board: &Packed<S>, symbols: usize) -> Self {
        let mut holders = [S::NONE; KINDS];
        for (cells, kind) in holders[1..=symbols + 1].iter_mut().zip(1..) {
            *cells = board.holding(kind);
        }
        Self { holders, all: board.all(), rows: board.rows() }
    }

    #[inline]
    pub fn holding(&self, kinds: Kinds) -> S {
        if kinds.is_power_of_two() {
            return self.holders[kinds.trailing_zeros() as usize % KINDS];
        }
        each_kind(kinds).fold(S::NONE, |cells, kind| cells | self.holders[kind])
    }

    /// The cells on the board that hold nothing that the spot allows.
    #[inline]
    pub fn refusing(&self, spot: &Spot) -> S {
        self.all & !self.holding(spot.allowed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern {
    /// In order. At least one is written, so the first is not optional.
    pub spots: Vec<Spot>,
}

impl Pattern {
    fn new(spots: impl Iterator<Item = Spot>) -> Self {
        let mut spots: Vec<_> = spots.collect();
        spots.sort_unstable();
        let (top, left) = spots[0].step;
        spots.iter_mut().for_each(|spot| spot.step = (spot.step.0 - top, spot.step.1 - left));
        Self { spots }
    }

    /// The rule as it is drawn, with so many repeats.
    pub fn drawn(rule: &PictureRule, repeats: usize, alphabet: &[u8]) -> Self {
        let anything = Kinds::MAX >> (KINDS - alphabet.len() - 2);
        let kinds = |symbols: &[u8]| {
            symbols.iter().fold(0, |kinds, &one| kinds | 1 << kind_of(one, alphabet))
        };
        let spot = |step, before: &Wanted, after: &Wanted| {
            let allowed = match before {
                Wanted::Any => anything,
                Wanted::Symbol(symbol) => kinds(&[*symbol]),
                Wanted::OneOf(symbols) => kinds(symbols),
                Wanted::NoneOf(symbols) => anything & !kinds(symbols),
            };
            let written =
                if let Wanted::Symbol(new) = after { Some(kind_of(*new, alphabet)) } else { None };
            let allowed = if written.is_some() { allowed & !OFF_BOARD } else { allowed };
            let written = written.filter(|kind| allowed != 1 << kind);
            let is_optional = allowed & OFF_BOARD != 0;
            (allowed != anything).then_some(Spot { is_optional, step, allowed, written })
        };
        let (before, after) = (rule.before.written_out(repeats), rule.after.written_out(repeats));
        Self::new(before.iter().zip(&after).zip(0..).flat_map(|((before, after), row)| {
            let cells = before.iter().zip(after).zip(0..);
            cells.filter_map(move |((before, after), column)| spot((row, column), before, after))
        }))
    }

    /// Each way in which the rule lets it be used, and by whom.
    pub fn variants(&self, rule: &PictureRule, alphabet: &[u8]) -> Vec<(Player, Self)> {
        let turns = Turn::all().filter(|&turn| match rule.how {
            How::AsDrawn => turn == Turn::NONE,
            How::Mirrored => turn == Turn::NONE || turn == Turn::MIRROR,
            How::Turned => true,
        });
        let stones = [b"xo".map(|symbol| kind_of(symbol, alphabet))];
        let players = Player::BOTH.into_iter().filter(|&player| rule.who.includes(player));
        let variants = players.flat_map(|player| {
            let exchanges = (rule.who, player) == (Who::Each, Right)
                && alphabet.contains(&b'x')
                && alphabet.contains(&b'o');
            let own = self.exchanged(if exchanges { &stones } else { &[] });
            turns.clone().map(move |turn| (player, own.turned(turn)))
        });
        variants.collect()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        Self::new(self.spots.iter().map(|spot| Spot { step: turn.of_step(spot.step), ..*spot }))
    }

    pub fn exchanged(&self, pairs: &[[Kind; 2]]) -> Self {
        let opposite = |kind: Kind| {
            let pair = pairs.iter().find(|pair| pair.contains(&kind));
            pair.map_or(kind, |&[a, b]| if kind == a { b } else { a })
        };
        Self::new(self.spots.iter().map(|spot| {
            let allowed = each_kind(spot.allowed)
                .fold(spot.allowed & OFF_BOARD, |kinds, kind| kinds | 1 << opposite(kind as Kind));
            Spot { allowed, written: spot.written.map(opposite), ..*spot }
        }))
    }

    #[inline]
    pub fn required_and_optional(&self) -> (&[Spot], &[Spot]) {
        self.spots.split_at(
            self.spots.iter().rposition(|spot| !spot.is_optional).map_or(0, |last| last + 1),
        )
    }

    /// Whether it writes the same kinds as it finds.
    pub fn is_sliding(&self) -> bool {
        let written =
            || self.spots.iter().filter_map(|spot| Some((spot.allowed, 1 << spot.written?)));
        let (mut found, mut left): (Vec<Kinds>, Vec<Kinds>) = written().unzip();
        found.sort_unstable();
        left.sort_unstable();
        found == left
    }

    /// What it asks of the board, without what it writes.
    pub fn before(&self) -> Self {
        Self::new(self.spots.iter().map(|spot| Spot { written: None, ..*spot }))
    }

    /// The rows and columns that it needs on the board.
    pub fn size(&self) -> (usize, usize) {
        let span = |axis: fn(&Spot) -> isize| {
            let places = self.spots.iter().filter(|spot| !spot.is_optional).map(axis);
            places.clone().max().unwrap_or(0).abs_diff(places.min().unwrap_or(0)) + 1
        };
        (span(|spot| spot.step.0), span(|spot| spot.step.1))
    }

    /// The places for its anchor at which it matches.
    #[inline]
    pub fn anchors<S: Cells>(&self, contents: &Contents<S>) -> S {
        let mut anchors = contents.holding(self.spots[0].allowed);
        for spot in &self.spots[1..] {
            if anchors.is_empty() {
                break;
            }
            anchors = anchors
                & match spot.is_optional {
                    true => !spot.anchors(contents.refusing(spot), contents.rows),
                    false => spot.anchors(contents.holding(spot.allowed), contents.rows),
                };
        }
        anchors
    }

    /// Each kind that it writes, with the cells that get it.
    #[inline]
    pub fn writes<S: Cells>(&self, anchors: S, rows: Rows<S>) -> impl Iterator<Item = (S, Kind)> {
        self.spots
            .iter()
            .filter_map(move |spot| spot.written.map(|kind| (spot.cells(anchors, rows), kind)))
    }

    #[inline]
    pub fn applied<S: Cells>(&self, board: &Packed<S>, anchor: S, rows: Rows<S>) -> Packed<S> {
        self.writes(anchor, rows).fold(*board, |board, (cell, kind)| board.with(cell, kind))
    }
}
