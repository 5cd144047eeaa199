//! Prints the value that the `cgt` crate finds for a Domineering board such as `..#|...`.

use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

fn main() {
    let rows = std::env::args().nth(1).expect("a board");
    let board: Domineering = rows.parse().expect("rows of . and #, with | between them");
    println!("{}", board.canonical_form(&ParallelTranspositionTable::new()));
}
