//! Tic-tac-toe and Hex: the boards, and their auctions. Cells count from 0, row by row.

mod filling;
pub(crate) mod text;
pub mod turns;

use hackenbid_core::{Budget, Player};
use serde::{Deserialize, Serialize};

use crate::arena::{Arena, DRAW, Vertex, goal};
use crate::auction::{
    self, Assessment, Bidding, Funds, Need, SolvedAuction, Strategies, Threshold,
};
use crate::limits::{self, CHIP_CELLS, TAXED_CELLS};
use crate::{Error, Result};

/// A bit for each cell.
type Cells = u128;

const LINES: [Cells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rules {
    TicTacToe,
    /// Left joins top and bottom, and Right the two sides.
    Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    rules: Rules,
    rows: usize,
    columns: usize,
    /// Left's and Right's.
    stones: [Cells; 2],
    first_column: Cells,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardAssessment {
    pub position: Assessment,
    /// Left's moves, and Right's.
    pub moves: [Vec<RatedCell>; 2],
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedCell {
    pub cell: usize,
    /// What the player needs after taking it.
    pub need: Need,
    /// What Left needs after it, whoever has moved.
    pub left_need: Need,
    pub is_best: bool,
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

impl Board {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn stone(&self, cell: usize) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| each(self.held(player)).any(|held| held == cell))
    }

    /// The board with one cell changed, as in an editor.
    pub fn with(mut self, cell: usize, stone: Option<Player>) -> Result<Self> {
        if cell >= self.rows * self.columns {
            return Err(Error::invalid(format!("The board has no cell {cell}.")));
        }
        self.stones = self.stones.map(|stones| stones & !(1 << cell));
        Ok(stone.map_or(self, |player| self.after(cell, player)))
    }

    fn after(mut self, cell: usize, player: Player) -> Self {
        self.stones[player.pick(0, 1)] |= 1 << cell;
        self
    }

    fn held(&self, player: Player) -> Cells {
        self.stones[player.pick(0, 1)]
    }

    fn empty(&self) -> Cells {
        ((1 << (self.rows * self.columns)) - 1) & !(self.stones[0] | self.stones[1])
    }

    /// The cells that either player may take. A move's index is its place in this list.
    pub fn moves(&self) -> Vec<usize> {
        if self.winner().is_some() { Vec::new() } else { each(self.empty()).collect() }
    }

    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.wins(player, self.held(player)))
    }

    /// Play can never reach such a board, so it is not a position.
    pub fn has_two_winners(&self) -> bool {
        Player::BOTH.iter().all(|&player| self.wins(player, self.held(player)))
    }

    /// The winner's line, or a chain with no stone to spare. It is empty until someone has won.
    pub fn chain(&self) -> Vec<usize> {
        let Some(winner) = self.winner() else { return Vec::new() };
        let needed = each(self.held(winner)).fold(self.held(winner), |cells, cell| {
            let fewer = cells & !(1 << cell);
            if self.wins(winner, fewer) { fewer } else { cells }
        });
        each(needed).collect()
    }

    fn wins(&self, player: Player, cells: Cells) -> bool {
        if self.rules == Rules::TicTacToe {
            return LINES.iter().any(|line| line & !cells == 0);
        }
        let [start, finish] = self.edges(player);
        let (mut joined, mut before) = (cells & start, 0);
        while joined != before {
            (joined, before) = (joined | self.neighbours(joined) & cells, joined);
        }
        joined & finish != 0
    }

    fn edges(&self, player: Player) -> [Cells; 2] {
        let top = (1 << self.columns) - 1;
        player.pick(
            [top, top << (self.columns * (self.rows - 1))],
            [self.first_column, self.first_column << (self.columns - 1)],
        )
    }

    /// In Hex, (r, c) touches (r, c ± 1), (r ± 1, c), (r + 1, c − 1) and (r − 1, c + 1).
    fn neighbours(&self, cells: Cells) -> Cells {
        let [first, last] = self.edges(Player::Right);
        let (west, east) = ((cells & !first) >> 1, (cells & !last) << 1);
        west | east | (cells | west) << self.columns | (cells | east) >> self.columns
    }

    /// Every position that play can reach, and this one's vertex.
    fn arena(&self) -> Result<(Arena, Vertex)> {
        limits::check(self.moves().len(), CHIP_CELLS, "empty cells when bidding with chips")?;
        let board = |stones| Self { stones, ..*self };
        let (arena, roots, _) = Arena::explore(
            &[self.stones],
            |stones| {
                board(stones).winner().map(goal).or((board(stones).empty() == 0).then_some(DRAW))
            },
            |stones, player| {
                each(board(stones).empty())
                    .map(move |cell| board(stones).after(cell, player).stones)
            },
        );
        Ok((arena, roots[0]))
    }

    /// The solved game, and this position's vertex in it. Richman Hex is solved only one move deep.
    pub fn solve(&self, bidding: &Bidding) -> Result<(SolvedAuction, Vertex)> {
        if self.rules == Rules::Hex && bidding == &Bidding::RICHMAN && self.winner().is_none() {
            return filling::solve(self);
        }
        if matches!(bidding, Bidding::Money(_)) {
            let empty = self.moves().len();
            limits::check(empty, TAXED_CELLS, "empty cells in poorman or taxman bidding")?;
        }
        let (arena, root) = self.arena()?;
        Ok((SolvedAuction::new(arena, bidding)?, root))
    }

    /// Left's threshold and Right's, for every total budget from 0 to `up_to`.
    pub fn series(&self, up_to: Budget) -> Result<Vec<[Threshold; 2]>> {
        let (arena, root) = self.arena()?;
        auction::series(&arena, root, up_to)
    }

    pub fn assess(&self, bidding: &Bidding) -> Result<BoardAssessment> {
        let ((solved, root), cells) = (self.solve(bidding)?, self.moves());
        let moves = Player::BOTH.map(|player| {
            let best = solved.best_choices(root, player);
            let rate = |(choice, &to): (usize, &Vertex)| RatedCell {
                cell: cells[choice],
                need: solved.need(to, player),
                left_need: solved.need(to, Player::Left),
                is_best: best.contains(&choice),
            };
            solved.arena.moves(root, player).iter().enumerate().map(rate).collect()
        });
        Ok(BoardAssessment { position: solved.assess(root, |_| &cells), moves })
    }

    pub(crate) fn strategies(&self, funds: &Funds) -> Result<Strategies> {
        let ((solved, root), cells) = (self.solve(&funds.bidding())?, self.moves());
        solved.strategies(root, |_| &cells, funds)
    }
}
