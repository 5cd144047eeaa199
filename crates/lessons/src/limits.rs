//! How much a text may ask of the page, since a worksheet comes in a link from anyone (docs/limits.md).

use hackenbid_core::rulesets::Board;
use hackenbid_core::{Game, Position};

pub const ITEMS: usize = 100;
pub(crate) const TEXT_BYTES: usize = 50_000;
pub(crate) const NESTING: usize = 20;
pub(crate) const FORMULA_PARTS: usize = 100;
/// Of a multiple-choice question.
pub(crate) const OPTIONS: usize = 26;
/// In one gradebook.
pub const HAND_INS: usize = 2_000;
/// Boards, diagrams, questions and figures in one worksheet.
pub(crate) const LIVE_PARTS: usize = 300;
/// A lab is a whole page, and counts as this many parts.
pub(crate) const LAB_WEIGHT: usize = 30;
const POSITION_BYTES: usize = 2_000;
const CELLS: usize = 400;

/// Reads a position that is small enough to be drawn among many others.
pub fn drawable(text: &str) -> Result<Position, String> {
    if text.len() > POSITION_BYTES {
        return Err("A position here has a limit of 2,000 characters.".to_owned());
    }
    let position: Position = text.parse().map_err(|error| format!("In “{text}”: {error}"))?;
    let cells = position.terms().iter().map(|term| match term.game() {
        Game::Board(Board::Domineering(board)) => board.rows() * board.columns(),
        Game::Board(Board::Clobber(board)) => board.rows() * board.columns(),
        Game::Board(Board::GridBoard(board)) => board.rows() * board.columns(),
        _ => 0,
    });
    match cells.sum() {
        ..=CELLS => Ok(position),
        _ => Err(format!("A position here has a limit of {CELLS} cells.")),
    }
}
