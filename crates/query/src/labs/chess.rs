//! Bidding chess. White is Left.

use hackenbid_labs::chess::{self, Position, RatedMove, Square};
use hackenbid_labs::{Error, Rational, Result};
use serde::{Deserialize, Serialize};

use super::Figure;
use crate::answers::Sides;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChessAnswer {
    pub white_chance: Figure,
    pub bid: Figure,
    pub is_zugzwang: bool,
    /// The best first.
    pub moves: Sides<Vec<ChessMove>>,
    /// White's chance with the roaming piece on each square from a1, b1, … to h8, where it may stand.
    pub heat_map: Vec<Option<Figure>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChessMove {
    /// Such as `Nd1-c3`.
    pub name: String,
    pub from: String,
    pub to: String,
    pub white_chance: Figure,
    pub is_best: bool,
}

pub(super) fn chess(pieces: &str, roaming: Option<&str>) -> Result<ChessAnswer> {
    let position: Position = pieces.parse()?;
    let roaming = roaming.map(str::parse::<Square>).transpose()?;
    if let Some(square) = roaming.filter(|&square| position.at(square).is_none()) {
        return Err(Error::invalid(format!("There is no piece on {square}.")));
    }
    let analysis = chess::analyse(&position, roaming);
    let shown = |rated: &RatedMove| ChessMove {
        name: position.name(rated.chosen),
        from: rated.chosen.from.to_string(),
        to: rated.chosen.piece.square.to_string(),
        white_chance: Figure::from(&rated.white_chance),
        is_best: rated.is_best,
    };
    Ok(ChessAnswer {
        white_chance: Figure::from(&analysis.white_chance),
        bid: Figure::from(&analysis.bid),
        is_zugzwang: analysis.bid.high < Rational::ZERO,
        moves: Sides::new(|mover| analysis.moves[mover.pick(0, 1)].iter().map(shown).collect()),
        heat_map: analysis
            .heat_map
            .iter()
            .map(|chance| chance.as_ref().map(Figure::from))
            .collect(),
    })
}
