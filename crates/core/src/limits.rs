//! The sizes past which input is refused with [`ErrorKind::Limit`](crate::ErrorKind::Limit).

/// Bytes in a position's text.
pub const TEXT_BYTES: usize = 1 << 20;
/// Bytes in a position once it is read, since a short text such as `2^999999` can stand for many.
pub(crate) const EXPANDED_BYTES: usize = 64 << 20;
/// Characters in a printed value.
pub(crate) const PRINTED_CHARACTERS: usize = 1_000_000;
/// Levels of braces, bars and brackets.
pub(crate) const NESTING: usize = 200;
/// Bits in a number's numerator or denominator.
pub(crate) const NUMBER_BITS: usize = 1_000_000;
/// Cells, edges or dominoes on one board.
pub(crate) const BOARD_CELLS: usize = 10_000;
/// Cells on a board of the shared grid, which holds them as bits.
pub(crate) const GRID_CELLS: usize = 400;
/// Components in a position, counting every copy. Move counts past this would not fit in JSON.
pub(crate) const COMPONENTS: u64 = 1_000_000_000_000_000;
/// Moves listed for one player.
pub(crate) const LISTED_MOVES: usize = 10_000;
/// The largest nimber whose options a search may walk through. The work grows as its square.
pub(crate) const OPENED_NIMBER: usize = 10_000;
/// Chips in a total budget.
pub const TOTAL_BUDGET: u64 = 1_000_000_000_000;
/// The largest total budget for which answers are written out cell by cell.
pub const TABULATED_BUDGET: u64 = 1_000;
/// The exponent of a power of up.
pub(crate) const UP_POWER: u64 = 10_000;
/// A heap in Wythoff's game, whose values follow no known pattern.
pub(crate) const WYTHOFF_HEAP: usize = 2_000;
