//! Tic-tac-toe and Hex. Cells count from 0, row by row.

use hackenbid_core::Player;
use hackenbid_labs::Result;
use hackenbid_labs::auction::Need;
use hackenbid_labs::board::turns;
use serde::{Deserialize, Serialize};

use super::{Advice, advice, drawn_shares};
use crate::Count;
use crate::answers::{Side, Sides};
use crate::labs::{BoardGame, Figure, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardAnswer {
    pub advice: Sides<Advice>,
    pub drawn_shares: Option<[Figure; 2]>,
    /// Each player's heat map, over the empty cells.
    pub moves: Sides<Vec<CellAnswer>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellAnswer {
    pub cell: usize,
    /// What the player needs after taking it.
    pub needs: Figure,
    pub is_best: bool,
}

pub(in crate::labs) fn board(game: &BoardGame, terms: &Terms) -> Result<BoardAnswer> {
    let board = game.read()?;
    let ((contest, root), cells) = (board.solve(&terms.bidding()?)?, board.moves());
    let heat_map = |player| {
        let best = contest.best_choices(root, player);
        let rate = |(choice, &to): (usize, &usize)| CellAnswer {
            cell: cells[choice],
            needs: contest.need(to, player).into(),
            is_best: best.contains(&choice),
        };
        contest.arena.moves(root, player).iter().enumerate().map(rate).collect()
    };
    Ok(BoardAnswer {
        advice: Sides::new(|player| advice(&contest, root, player, &cells)),
        drawn_shares: drawn_shares(&contest, root),
        moves: Sides::new(heat_map),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeriesAnswer {
    /// By total budget, from 0.
    pub needs: Vec<Sides<Figure>>,
}

pub(in crate::labs) fn series(game: &BoardGame, up_to: &Count) -> Result<SeriesAnswer> {
    let series = game.read()?.series(up_to.budget()?)?.into_iter();
    let needs = series
        .map(|[left, right]| Sides::new(|player| Need::Chips(player.pick(left, right)).into()));
    Ok(SeriesAnswer { needs: needs.collect() })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnsAnswer {
    pub winner: Side,
    pub winning_moves: Vec<usize>,
    /// Best play to the end. The first cell is the computer's move.
    pub line: Vec<usize>,
    /// The winner's chain at the end of that line.
    pub chain: Vec<usize>,
}

pub(in crate::labs) fn turns(board: &str, mover: Side) -> Result<TurnsAnswer> {
    let turns = turns::solve(&BoardGame::Hex(board.into()).read()?, Player::from(mover))?;
    Ok(TurnsAnswer {
        winner: turns.winner.into(),
        winning_moves: turns.winning,
        line: turns.line,
        chain: turns.chain,
    })
}
