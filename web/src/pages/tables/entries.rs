//! One thing that is known of a cell: as a number, a colour, a label and markup.

use std::hash::BuildHasher;

use hackenbid_core::tabulating::Entry;
use hackenbid_core::{Colour, Outcome, Player, Position, Thresholds};
use hackenbid_query::tables::{Cell, Term};
use hackenbid_query::words::{self, named};
use rustc_hash::FxBuildHasher;
use yew::prelude::*;

use crate::state::tabulation::Show;
use crate::widgets::Math;
use crate::widgets::paper::Label;

const TOO_LONG: &str = "too long";
/// A strip has a line between its cells up to this total.
const MOST_RULED: u64 = 12;

#[derive(Clone, Copy)]
pub enum Fact<'a> {
    Value(&'a Entry),
    /// A value that favours neither player, such as a temperature.
    Amount(&'a Entry),
    Winner(Outcome),
    Chips(Thresholds),
    Strip(Thresholds),
}

fn needs(thresholds: Thresholds) -> [u64; 2] {
    Player::BOTH.map(|marker| thresholds.left_needs(marker))
}

/// `None` where no number of chips is enough.
fn enough(thresholds: Thresholds) -> [Option<u64>; 2] {
    needs(thresholds).map(|chips| (chips <= thresholds.total().chips()).then_some(chips))
}

pub fn winner_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => words::colour(Player::Left),
        Outcome::Right => words::colour(Player::Right),
        Outcome::Next => "First",
        Outcome::Previous => "Second",
    }
}

fn colour(outcome: Outcome) -> Option<Colour> {
    match outcome {
        Outcome::Left => Some(Colour::Blue),
        Outcome::Right => Some(Colour::Red),
        Outcome::Next => Some(Colour::Green),
        Outcome::Previous => None,
    }
}

impl<'a> Fact<'a> {
    pub fn of(cell: &'a Cell, part: Show) -> Option<Self> {
        match part {
            Show::Value => cell.value.as_ref().map(Self::Value),
            Show::Winner => cell.winner.map(Self::Winner),
            Show::Temperature => cell.result.as_ref().map(Self::Amount),
            Show::Operator => cell.result.as_ref().map(Self::Value),
            Show::Thresholds => cell.thresholds.map(Self::Chips),
            Show::Strip => cell.thresholds.map(Self::Strip),
        }
    }

    /// Larger is better for Blue, except that for chips it is more of them.
    pub fn sort_key(self) -> [f64; 3] {
        match self {
            Self::Value(entry) | Self::Amount(entry) => {
                [entry.size, entry.amounts[1], entry.amounts[2]]
            }
            Self::Winner(outcome) => {
                [colour(outcome).map_or(1.0, |colour| [3.0, 0.0, 2.0][colour as usize]), 0.0, 0.0]
            }
            Self::Chips(thresholds) | Self::Strip(thresholds) => {
                let [with, without] = needs(thresholds);
                [with as f64, without as f64, 0.0]
            }
        }
    }

    /// What is plotted and filtered: a number, or the chips that Blue needs with the marker.
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Value(entry) | Self::Amount(entry) if !entry.is_number => None,
            Self::Winner(_) => None,
            Self::Chips(thresholds) | Self::Strip(thresholds) => {
                enough(thresholds)[0].map(|chips| chips as f64)
            }
            _ => Some(self.sort_key()[0]),
        }
    }

    /// The n of ∗n.
    pub fn nimber(self) -> Option<f64> {
        let Self::Value(Entry { amounts: [0.0, 0.0, star], rest: Some(rest), .. }) = self else {
            return None;
        };
        rest.is_empty().then_some(*star)
    }

    /// `None` for a value that is too long to be told from another.
    pub fn term(self) -> Option<Term<'a>> {
        Some(match self {
            Self::Value(entry) | Self::Amount(entry) => {
                Term { amounts: entry.amounts, rest: entry.rest.as_deref()? }
            }
            Self::Winner(outcome) => Term { amounts: [0.0; 3], rest: winner_name(outcome) },
            Self::Chips(thresholds) | Self::Strip(thresholds) => {
                let chips = enough(thresholds);
                let [with, without] = chips.map(|chips| chips.unwrap_or(0) as f64);
                let rest = match chips {
                    [Some(_), Some(_)] => "",
                    [None, Some(_)] => "never with the marker",
                    [Some(_), None] => "never without it",
                    [None, None] => "never",
                };
                Term { amounts: [with, without, 0.0], rest }
            }
        })
    }

    /// How far it is from 0, which the depth of its colour shows.
    pub fn magnitude(self) -> f64 {
        self.sort_key().into_iter().map(f64::abs).fold(0.0, f64::max)
    }

    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Value(entry) => colour(entry.outcome),
            Self::Winner(outcome) => colour(outcome),
            Self::Chips(thresholds) => {
                match needs(thresholds).iter().sum::<u64>().cmp(&(thresholds.total().chips() + 1)) {
                    std::cmp::Ordering::Less => Some(Colour::Blue),
                    order => order.is_gt().then_some(Colour::Red),
                }
            }
            Self::Amount(_) | Self::Strip(_) => None,
        }
    }

    /// From 0 to 1, where `largest` is the greatest magnitude in the table. Equal facts get equal depths.
    pub fn depth(self, largest: f64) -> f64 {
        let depth = match self {
            Self::Value(Entry { size: 0.0, rest: Some(rest), .. }) if !rest.is_empty() => {
                (FxBuildHasher.hash_one(rest) % 5) as f64 / 5.0
            }
            Self::Value(_) => (self.magnitude() / largest).sqrt(),
            Self::Amount(entry) => entry.size / largest,
            Self::Chips(thresholds) => (needs(thresholds).iter().sum::<u64>() as f64
                / (thresholds.total().chips() + 1) as f64
                - 1.0)
                .abs(),
            Self::Winner(_) | Self::Strip(_) => 0.5,
        };
        if depth.is_nan() { 0.0 } else { depth.clamp(0.0, 1.0) }
    }

    /// Its text in the notation, or in words.
    pub fn text(self) -> String {
        match self {
            Self::Value(entry) | Self::Amount(entry) => {
                entry.name.clone().unwrap_or(TOO_LONG.into())
            }
            Self::Winner(outcome) => winner_name(outcome).into(),
            Self::Strip(thresholds) if let Some(tuple) = thresholds.tuple() => {
                let (with, without) = tuple.split_at(tuple.len() / 2);
                format!("{with} {without}")
            }
            Self::Chips(thresholds) | Self::Strip(thresholds) => {
                let text =
                    |chips: Option<u64>| chips.map_or("never".into(), |chips| chips.to_string());
                enough(thresholds).map(text).join(", ")
            }
        }
    }

    fn position(self) -> Option<Position> {
        if let Self::Value(entry) | Self::Amount(entry) = self {
            entry.name.as_ref()?.parse().ok()
        } else {
            None
        }
    }

    pub fn label(self) -> Label {
        self.position().map_or_else(|| Label::Text(self.text()), Label::Position)
    }

    /// What pointing at it says.
    pub fn in_words(self) -> String {
        match self {
            Self::Value(_) | Self::Amount(_) => self.label().text(),
            Self::Winner(outcome) => <[String; 2]>::from(words::outcome(outcome)).concat(),
            Self::Chips(thresholds) | Self::Strip(thresholds) => words::thresholds(thresholds),
        }
    }

    /// A value is cut after `most` characters.
    pub fn view(self, most: usize) -> Html {
        match (self, self.position()) {
            (_, Some(position)) => html! { <Math {position} {most} /> },
            (Self::Strip(thresholds), _) => {
                let cells = thresholds.total().chips() + 1;
                let row = |chips: u64| html! { <span style={format!("--won: {:.1}%", 100.0 * (cells - chips) as f64 / cells as f64)} /> };
                let style = format!("--cells: {}", if cells > MOST_RULED + 1 { 1 } else { cells });
                html! { <span class="small-strip" {style} role="img" aria-label={self.in_words()}>{ for needs(thresholds).map(row) }</span> }
            }
            (Self::Winner(outcome), _) if most < winner_name(Outcome::Previous).len() => {
                let short = match outcome {
                    Outcome::Next => "1st",
                    Outcome::Previous => "2nd",
                    _ => &winner_name(outcome)[..1],
                };
                html! { <span class="plain">{ short }</span> }
            }
            _ => html! { <span class="plain">{ self.text() }</span> },
        }
    }
}

/// How to read what is shown.
pub fn key(part: Show) -> String {
    named(match part {
        Show::Value | Show::Operator => {
            "Blue wins a blue cell, and Red a red one. The first player wins a green cell, and the second a plain one."
        }
        Show::Winner => {
            "Who wins when the players take turns: Blue, Red, or whoever is first or second to move. A player who cannot move loses."
        }
        Show::Temperature => {
            "The higher the temperature, the more a player gains by moving first. A number’s is below 0."
        }
        Show::Thresholds => {
            "The least chips with which Blue wins at auction: with the marker that wins ties, and then without it. A cell has the colour of whoever wins more of the splits."
        }
        Show::Strip => {
            "A strip shows who wins at auction, as Blue’s chips fall from all to none. In its upper row she has the marker, which wins ties."
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn never_is_no_number_of_chips() {
        let never = |total: u32| {
            Fact::Chips(Thresholds::new(total.into(), u64::from(total) + 1, 0).unwrap())
        };
        assert_eq!(never(3).term(), never(4).term());
        assert_eq!((never(3).number(), never(3).text()), (None, "never, 0".into()));
    }
}
