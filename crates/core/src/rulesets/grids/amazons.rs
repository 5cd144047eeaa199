//! Amazons: move a piece as a chess queen, and then shoot as a queen from there, blocking a cell.

use super::cells::{Cells, KING_STEPS, Rows, connected};
use super::packed::Packed;
use super::rules::kinds::{BLOCKED, EMPTY, piece};
use super::rules::{GridRules, Regions};
use super::symmetry::{Symmetry, Turn};
use crate::Player::{self, Left, Right};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Amazons;

/// The empty cells that a queen on any of these cells can move to.
#[inline]
fn reach<S: Cells>(queens: S, empty: S, rows: Rows<S>) -> S {
    // All eight rays advance together, so that the processor can overlap them.
    let (mut fronts, mut reach) = ([queens; 8], S::NONE);
    loop {
        let mut reached = S::NONE;
        for (front, step) in fronts.iter_mut().zip(KING_STEPS) {
            *front = rows.moved(*front, step) & empty;
            reached = reached | *front;
        }
        if reached.is_empty() {
            return reach;
        }
        reach = reach | reached;
    }
}

impl GridRules for Amazons {
    fn alphabet(&self) -> &[u8] {
        b".xo#"
    }

    fn moves<S: Cells>(
        &self,
        board: &Packed<S>,
        player: Player,
        mut found: impl FnMut(Packed<S>, &[S]),
    ) {
        let (empty, rows) = (board.holding(EMPTY), board.rows());
        for from in board.holding(piece(player)).singles() {
            for to in reach(from, empty, rows).singles() {
                let moved = board.with(from, EMPTY).with(to, piece(player));
                for hit in reach(to, empty ^ from ^ to, rows).singles() {
                    found(moved.with(hit, BLOCKED), &[from, to, hit]);
                }
            }
        }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::partizan(Turn::all())
    }

    fn regions<S: Cells>(&self, board: &Packed<S>) -> Regions<S> {
        let queens = board.holding(piece(Left)) | board.holding(piece(Right));
        let (empty, rows) = (board.holding(EMPTY), board.rows());
        connected(queens, |cells| rows.around(cells, &KING_STEPS) & (empty | queens))
            .filter(|region| region.meets(empty))
            .collect()
    }

    fn mobility<S: Cells>(&self, board: &Packed<S>, player: Player) -> usize {
        reach(board.holding(piece(player)), board.holding(EMPTY), board.rows()).count()
    }

    fn most_moves<S: Cells>(&self, board: &Packed<S>, player: Player) -> Option<usize> {
        let has_queen = !board.holding(piece(player)).is_empty();
        Some(if has_queen { board.holding(EMPTY).count() } else { 0 })
    }
}
