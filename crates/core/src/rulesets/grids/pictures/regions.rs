//! Splitting a board into regions, from its picture rules alone (docs/performance.md).
//!
//! First each cell gets every kind that it might ever hold. That shows every place where a pattern
//! might ever match, and so which cells are *changeable*. Two of those are in one region if a
//! possible move writes one and depends on the other. A region also keeps the unchanging cells that
//! its moves need, or that stop a move.

use smallvec::{SmallVec, smallvec};

use super::super::cells::Cells;
use super::super::rules::Regions;
use super::pattern::{Contents, Pattern, Spot};

pub(super) fn regions<S: Cells>(patterns: &[Pattern], contents: Contents<S>) -> Regions<S> {
    let future = Future::of(patterns, contents);
    let (mut rest, mut regions) = (future.changeable, Regions::new());
    while !rest.is_empty() {
        let linked = future.linked(rest);
        let region = future.with_obstacles(future.with_needed(linked));
        // A piece that stops a move for ever may itself have moves, and it cannot be in two regions.
        if region & future.changeable != linked {
            return smallvec![future.contents.all];
        }
        regions.push(region);
        rest = rest & !linked;
    }
    regions
}

/// All that might happen on a board.
struct Future<'a, S> {
    contents: Contents<S>,
    patterns: &'a [Pattern],
    /// For each pattern, where it might match.
    anchors: SmallVec<[S; 32]>,
    changeable: S,
}

impl<'a, S: Cells> Future<'a, S> {
    #[inline]
    fn of(patterns: &'a [Pattern], mut contents: Contents<S>) -> Self {
        let (mut anchors, mut changeable) = (smallvec![S::NONE; patterns.len()], S::NONE);
        let (mut index, mut unchanged) = (0, 0);
        while unchanged < patterns.len() {
            let found = patterns[index].anchors(&contents);
            unchanged += 1;
            if found != std::mem::replace(&mut anchors[index], found) {
                for (cells, kind) in patterns[index].writes(found, contents.rows) {
                    let holders = &mut contents.holders[usize::from(kind)];
                    if cells.meets(!*holders) {
                        unchanged = 0;
                    }
                    (*holders, changeable) = (*holders | cells, changeable | cells);
                }
            }
            index = if index + 1 == patterns.len() { 0 } else { index + 1 };
        }
        Self { contents, patterns, anchors, changeable }
    }

    fn possible(&self) -> impl Iterator<Item = (&Pattern, S)> {
        let all = self.patterns.iter().zip(self.anchors.iter().copied());
        all.filter(|(_, anchors)| !anchors.is_empty())
    }

    /// The changeable cells that a move would depend on, if this spot lay on them.
    #[inline]
    fn relevant(&self, spot: &Spot) -> S {
        match spot.is_optional {
            true => self.changeable & self.contents.holding(!spot.allowed),
            false => self.changeable,
        }
    }

    /// Of these anchors, those at which the pattern depends on one of the cells.
    #[inline]
    fn touching(&self, pattern: &Pattern, anchors: S, cells: S) -> S {
        let mut untouched = anchors;
        for spot in &pattern.spots {
            untouched = untouched & !spot.anchors(cells & self.relevant(spot), self.contents.rows);
            if untouched.is_empty() {
                break;
            }
        }
        anchors ^ untouched
    }

    /// The changeable cells of the region that holds the first of `rest`.
    #[inline]
    fn linked(&self, rest: S) -> S {
        let (mut linked, mut before) = (rest.first(), S::NONE);
        while linked != before {
            before = linked;
            for (pattern, anchors) in self.possible() {
                let touching = self.touching(pattern, anchors, linked);
                if touching.is_empty() {
                    continue;
                }
                for spot in &pattern.spots {
                    linked =
                        linked | spot.cells(touching, self.contents.rows) & self.relevant(spot);
                }
                if linked == rest {
                    return rest;
                }
            }
        }
        linked
    }

    /// Adds the cells that the region's moves need but do not write.
    #[inline]
    fn with_needed(&self, linked: S) -> S {
        let (mut cells, rows) = (linked, self.contents.rows);
        for (pattern, anchors) in self.possible() {
            // A move belongs to the region of any cell that it writes.
            let written = pattern.spots.iter().find(|spot| spot.written.is_some());
            let own = anchors & written.map_or(S::NONE, |spot| spot.anchors(linked, rows));
            for spot in
                pattern.spots.iter().filter(|spot| !spot.is_optional && spot.written.is_none())
            {
                cells = cells | spot.cells(own, rows);
            }
        }
        cells
    }

    /// Adds the cells that always stop a move, since taking them off the board would allow it.
    #[inline]
    fn with_obstacles(&self, mut cells: S) -> S {
        let (contents, mut before) = (&self.contents, S::NONE);
        while cells != before {
            before = cells;
            for (pattern, &possible) in self.patterns.iter().zip(&self.anchors) {
                let (required, optional) = pattern.required_and_optional();
                let obstacles = |spot: &Spot| contents.refusing(spot) & !before;
                let mut stopped = optional.iter().fold(S::NONE, |anchors, spot| {
                    anchors | spot.anchors(obstacles(spot), contents.rows)
                }) & !possible;
                for spot in required {
                    if stopped.is_empty() {
                        break;
                    }
                    stopped = stopped
                        & spot.anchors(contents.holding(spot.allowed) & before, contents.rows);
                }
                if !stopped.is_empty() {
                    cells = optional.iter().fold(cells, |cells, spot| {
                        cells | spot.cells(stopped, contents.rows) & obstacles(spot)
                    });
                }
            }
        }
        cells
    }
}
