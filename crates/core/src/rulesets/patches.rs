//! The search shared by games on a grid that falls into patches which cannot affect each other.

use std::hash::Hash;

use super::grid::{Cell, Grid};
use super::{MOST_INDEPENDENT_MOVES, Solvable, bytes_for_subsets, solve_by_moves};
use crate::Player;
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::value::Value;
use crate::value::gift_horses::{Component, Partial, Signed};

/// Each try at an independent move takes a pass over the patch.
const MOST_TRIES: usize = 120;

/// A game in which a move changes two neighbouring cells, and a dead cell stays dead.
pub(super) trait Patchwork: Solvable {
    type Content: Copy + Eq + Hash + Send + 'static;
    type Word: Word;

    const DEAD: Self::Content;

    fn from_grid(grid: Grid<Self::Content>) -> Self;

    /// Whether either player can move on two neighbouring cells, both live, that hold these.
    fn is_playable(pair: [Self::Content; 2]) -> bool;

    /// The patch in a machine word, if it fits.
    fn in_word(patch: &Grid<Self::Content>) -> Option<Signed<Self::Word>>;

    /// The number that even the patch's tree prunes to, if that is plain to see.
    fn as_number(_patch: &Grid<Self::Content>) -> Option<Dyadic> {
        None
    }
}

/// Cells that fit in a machine word.
pub(super) trait Word: Component + Copy {
    /// The sum of its patches, with the largest perhaps not yet valued.
    fn partial(self, engine: &mut Engine) -> Search<Partial<Self>>;

    /// The search through every option.
    fn solve<G: Reduction>(self, engine: &mut Engine) -> Search<G>;
}

/// The sum of the patches.
pub(super) fn solve<R: Patchwork, G: Reduction>(
    grid: &Grid<R::Content>,
    engine: &mut Engine,
) -> Search<G> {
    engine.spend(grid.contents.len() / 8)?;
    let mut patches = split(grid, R::DEAD).into_iter();
    patches.try_fold(G::ZERO, |sum, patch| sum.plus(solve_patch::<R, G>(patch, engine)?, engine))
}

fn solve_patch<R: Patchwork, G: Reduction>(
    patch: Grid<R::Content>,
    engine: &mut Engine,
) -> Search<G> {
    if let Some(number) = R::as_number(&patch) {
        return G::from_number(number, engine);
    }
    let Some(Signed { component: word, is_negated }) = R::in_word(&patch) else {
        return engine
            .memoised(patch, |engine, patch| solve_by_moves(&R::from_grid(patch.clone()), engine));
    };
    G::by_value_or(
        engine,
        |engine| word.partial(engine)?.value(engine),
        |engine| word.solve(engine),
    )?
    .signed(is_negated, engine)
}

/// Whether `mover`, moving first, wins `grid − rival`. The largest patch need not be valued.
pub(super) fn beats<R: Patchwork>(
    grid: &Grid<R::Content>,
    mut rival: Value,
    mover: Player,
    engine: &mut Engine,
) -> Search<bool> {
    let mut patches = split(grid, R::DEAD);
    let Some(index) = (0..patches.len()).max_by_key(|&index| live_cells::<R>(&patches[index]))
    else {
        return Value::ZERO.beats(rival, mover, engine);
    };
    let largest = patches.swap_remove(index);
    for patch in patches {
        rival = rival.minus(solve_patch::<R, _>(patch, engine)?, engine)?;
    }
    match R::in_word(&largest) {
        Some(Signed { component, is_negated }) => {
            component.partial(engine)?.signed(is_negated, engine)?.beats(rival, mover, engine)
        }
        None => solve_patch::<R, Value>(largest, engine)?.beats(rival, mover, engine),
    }
}

pub(super) fn live_cells<R: Patchwork>(grid: &Grid<R::Content>) -> usize {
    grid.contents.iter().filter(|&&content| content != R::DEAD).count()
}

/// A patch too large for a word is searched through every option, and each of those that is still
/// as large is remembered cell by cell.
pub(super) fn least_bytes<R: Patchwork>(grid: &Grid<R::Content>) -> u64 {
    if grid.layout().is_some() || R::as_number(grid).is_some() {
        return 0;
    }
    let large = split(grid, R::DEAD).into_iter().filter(|patch| patch.layout().is_none());
    let bytes = |patch: Grid<_>| {
        let each = size_of_val(&patch) + patch.contents.len();
        bytes_for_subsets(independent_moves::<R>(patch), each)
    };
    large.map(bytes).max().unwrap_or(0)
}

/// Counts some moves on separate cells, any subset of which leaves one patch that fills the same box.
///
/// The cells that none of them touches must be such a patch, and each move must lie beside one.
fn independent_moves<R: Patchwork>(mut rest: Grid<R::Content>) -> usize {
    let (mut anchors, mut tries) = (Vec::new(), 0);
    let pairs = rest.cells().flat_map(|cell| Player::BOTH.map(|way| [cell, cell.partner(way)]));
    let live = |grid: &Grid<_>, cell| grid.get(cell).filter(|&content| content != R::DEAD);
    for [first, second] in pairs {
        let is_move = |(a, b)| R::is_playable([a, b]);
        if !live(&rest, first).zip(live(&rest, second)).is_some_and(is_move)
            || anchors.contains(&first)
            || anchors.contains(&second)
        {
            continue;
        }
        let mut after = rest.clone();
        after.set(first, R::DEAD);
        after.set(second, R::DEAD);
        if let Some(anchor) = second.neighbours().find(|&cell| live(&after, cell).is_some())
            && split(&after, R::DEAD).first() == Some(&after)
        {
            anchors.push(anchor);
            rest = after;
        }
        tries += 1;
        if tries == MOST_TRIES || anchors.len() == MOST_INDEPENDENT_MOVES {
            break;
        }
    }
    anchors.len()
}

/// The connected patches of cells that are not `dead`, each cropped to a grid of its own.
fn split<T: Copy + PartialEq>(grid: &Grid<T>, dead: T) -> Vec<Grid<T>> {
    let (mut rest, mut patches) = (grid.clone(), Vec::new());
    let (mut pending, mut live) = (Vec::new(), Vec::new());
    for seed in grid.cells() {
        pending.push(seed);
        while let Some(cell) = pending.pop() {
            if let Some(content) = rest.get(cell).filter(|&content| content != dead) {
                rest.set(cell, dead);
                live.push((cell, content));
                pending.extend(cell.neighbours());
            }
        }
        patches.extend(cropped(&live, dead));
        live.clear();
    }
    patches
}

fn cropped<T: Copy + PartialEq>(live: &[(Cell, T)], dead: T) -> Option<Grid<T>> {
    let span = |axis: fn(&(Cell, T)) -> usize| {
        live.iter().map(axis).min().zip(live.iter().map(axis).max())
    };
    let ((top, bottom), (left, right)) = (span(|live| live.0.row)?, span(|live| live.0.column)?);
    let (rows, columns) = (bottom - top + 1, right - left + 1);
    let mut patch = Grid { rows, columns, contents: vec![dead; rows * columns] };
    for &(cell, content) in live {
        patch.set(Cell { row: cell.row - top, column: cell.column - left }, content);
    }
    Some(patch)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rulesets::{Clobber, Domineering};

    /// Plays every sequence of moves that leaves one patch in the same box.
    fn check<R: Patchwork>(start: Grid<R::Content>, play: fn([R::Content; 2]) -> [R::Content; 2]) {
        let (mut seen, mut pending) = (HashSet::new(), vec![start.clone()]);
        while let Some(grid) = pending.pop() {
            if split(&grid, R::DEAD) != [grid.clone()] || !seen.insert(grid.clone()) {
                continue;
            }
            for (from, to) in
                grid.cells().flat_map(|from| from.neighbours().map(move |to| (from, to)))
            {
                let pair = [from, to].map(|cell| grid.get(cell).unwrap_or(R::DEAD));
                if !pair.contains(&R::DEAD) && R::is_playable(pair) {
                    let (mut after, [first, second]) = (grid.clone(), play(pair));
                    after.set(from, first);
                    after.set(to, second);
                    pending.push(after);
                }
            }
        }
        let moves = independent_moves::<R>(start);
        assert!(moves > 0 && 1 << moves <= seen.len(), "{moves} moves, {} boards", seen.len());
    }

    #[test]
    fn there_are_as_many_boards_as_the_independent_moves_promise() {
        for (rows, columns) in [(2, 6), (6, 2), (3, 3), (3, 4)] {
            check::<Domineering>(Grid::from_fn(rows, columns, |_| false), |_| [true; 2]);
            let stone = |cell: Cell| Some(Player::BOTH[(cell.row + cell.column) % 2]);
            check::<Clobber>(Grid::from_fn(rows, columns, stone), |[mover, _]| [None, mover]);
        }
    }
}
