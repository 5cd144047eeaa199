//! Zero-sum games in a matrix, whose rows are the maximiser's, and tables of payoffs to both players.

mod cells;
pub mod elimination;
mod entry;
mod gambit;
mod labels;
mod layout;
mod markup;
mod simplex;
pub mod working;

use std::fmt;
use std::str::FromStr;

use dashu_ratio::RBig;
use hackenbid_core::Player;
use serde::{Deserialize, Serialize};
pub use simplex::Solution;

use crate::notes::Notes;
use crate::{Error, Result};
use entry::Commas;

/// What Left gets, and what Right gets.
pub type Payoff = [RBig; 2];

/// Left picks a row and Right a column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PayoffTable {
    /// A lone number is what Right pays Left.
    pub payoffs: Vec<Vec<Payoff>>,
    /// The labels that were given, or else R1, R2, … and C1, C2, ….
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
}

/// A table whose payoffs sum to zero in every cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix(PayoffTable);

fn read(text: &str, commas: Commas, notes: &mut Notes) -> Result<PayoffTable> {
    let text = cells::without_comments(text, notes)?;
    gambit::read(&text).unwrap_or_else(|| layout::read(&text, commas, notes))
}

/// The notes on a matrix, or on a table that is meant to hold pairs. A refused text has none.
pub(crate) fn notes(text: &str, holds_pairs: bool) -> Notes {
    let commas = if holds_pairs { Commas::JoinPairs } else { Commas::MayBeDecimal };
    let mut notes = Notes::default();
    read(text, commas, &mut notes).map(|_| notes).unwrap_or_default()
}

impl FromStr for PayoffTable {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, Commas::JoinPairs, &mut Notes::default())
    }
}

impl FromStr for Matrix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, Commas::MayBeDecimal, &mut Notes::default())?.try_into()
    }
}

impl TryFrom<PayoffTable> for Matrix {
    type Error = Error;

    fn try_from(table: PayoffTable) -> Result<Self> {
        for (payoffs, row) in table.payoffs.iter().zip(1..) {
            if let Some(([left, right], column)) =
                payoffs.iter().zip(1..).find(|([left, right], _)| !(left + right).is_zero())
            {
                return Err(Error::invalid(format!(
                    "Row {row}, column {column} pays ({left}, {right}), which does not sum to zero."
                )));
            }
        }
        Ok(Self(table))
    }
}

impl Matrix {
    pub fn table(&self) -> &PayoffTable {
        &self.0
    }

    pub fn entry(&self, row: usize, column: usize) -> &RBig {
        &self.0.payoffs[row][column][0]
    }

    pub fn rows(&self) -> usize {
        self.0.row_names.len()
    }

    pub fn columns(&self) -> usize {
        self.0.column_names.len()
    }
}

fn numbered(letter: char, count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("{letter}{number}")).collect()
}

impl PayoffTable {
    /// The names of the player's strategies.
    pub fn names(&self, player: Player) -> &[String] {
        player.pick(&self.row_names, &self.column_names)
    }

    /// Cells are separated by spaces, or by tabs if there are labels, since a label may hold a space.
    fn write(&self, f: &mut fmt::Formatter<'_>, cell: impl Fn(&Payoff) -> String) -> fmt::Result {
        let has_labels = self.row_names != numbered('R', self.row_names.len())
            || self.column_names != numbered('C', self.column_names.len());
        let rows = self.payoffs.iter().zip(&self.row_names).map(|(payoffs, name)| {
            let cells: Vec<_> = payoffs.iter().map(&cell).collect();
            if has_labels { format!("{name}\t{}", cells.join("\t")) } else { cells.join(" ") }
        });
        let heading = has_labels.then(|| format!("\t{}", self.column_names.join("\t")));
        f.write_str(&heading.into_iter().chain(rows).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Display for PayoffTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, |[left, right]| format!("({left},{right})"))
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, |[left, _]| left.to_string())
    }
}
