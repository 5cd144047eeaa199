//! Making a move in several clicks. Each click leaves fewer of the moves, until one is left.

use std::collections::BTreeMap;

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, GridBoard, GridMove};

pub type Offer = (Player, GridMove);

/// The piece that a move of a picture rule takes up, and the cells where it puts the same letter down.
pub fn journey(board: &GridBoard, player: Player, chosen: &GridMove) -> Option<(Cell, Vec<Cell>)> {
    let old = |cell| board.symbol(cell).filter(char::is_ascii_alphabetic);
    let landings = |piece: char| {
        chosen
            .changes()
            .iter()
            .filter(move |&&(_, new)| new == piece)
            .map(|&(cell, _)| cell)
            .collect()
    };
    let taken_up = chosen.changes().iter().filter_map(|&(cell, _)| Some((cell, old(cell)?)));
    let own = taken_up.filter(|&(_, piece)| board.owner(piece) != Some(player.opponent()));
    let journeys = own.map(|(from, piece)| (from, landings(piece)));
    journeys.min_by_key(|(_, landings): &(_, Vec<_>)| landings.is_empty())
}

/// For each click of a move, the cells that will do. Where there are several, none is clicked twice.
pub fn stages(board: &GridBoard, player: Player, chosen: &GridMove) -> Vec<Vec<Cell>> {
    if !chosen.path().is_empty() {
        return chosen.path().iter().map(|&cell| vec![cell]).collect();
    }
    let changed: Vec<_> = chosen.changes().iter().map(|&(cell, _)| cell).collect();
    match journey(board, player, chosen) {
        Some((from, landings)) if !landings.is_empty() => vec![vec![from], landings],
        Some((from, _)) => [vec![from]]
            .into_iter()
            .chain(std::iter::repeat_n(changed.clone(), changed.len() - 1))
            .collect(),
        None => vec![changed.clone(); changed.len()],
    }
}

/// The moves that begin with some clicks.
#[derive(Default)]
pub struct Remaining {
    /// Those that need no more.
    pub complete: Vec<Offer>,
    /// The others, under each cell that could be clicked next.
    pub by_next_cell: BTreeMap<Cell, Vec<Offer>>,
}

impl Remaining {
    pub fn after(board: &GridBoard, offers: &[Offer], clicked: &[Cell]) -> Self {
        let mut remaining = Self::default();
        for offer in offers {
            let stages = stages(board, offer.0, &offer.1);
            if stages.len() < clicked.len()
                || !clicked.iter().zip(&stages).all(|(cell, stage)| stage.contains(cell))
            {
                continue;
            }
            let Some(next) = stages.get(clicked.len()) else {
                remaining.complete.push(offer.clone());
                continue;
            };
            for &cell in next.iter().filter(|cell| next.len() == 1 || !clicked.contains(cell)) {
                remaining.by_next_cell.entry(cell).or_default().push(offer.clone());
            }
        }
        remaining
    }
}

#[cfg(test)]
mod tests {
    use hackenbid_core::rulesets::{Board, Ruleset};
    use hackenbid_core::{Game, Position};

    use super::*;
    use crate::boards::shared_grid::about::BUILT_IN;

    /// The moves that some run of clicks ends in.
    fn reachable(board: &GridBoard, offers: &[Offer], clicked: &[Cell]) -> Vec<Offer> {
        let Remaining { mut complete, by_next_cell } = Remaining::after(board, offers, clicked);
        for cell in by_next_cell.into_keys() {
            complete.extend(reachable(board, offers, &[clicked, &[cell]].concat()));
        }
        complete
    }

    #[test]
    fn every_move_can_be_clicked() {
        let own = [
            "G = rules(each: . > x; each: . > #; both turned: xo. > o.x); G(xo.|...)",
            "G = rules(each turned: x.o > ...; left: ..|.? > ##|#?; right: x(.)*o > o(#)*o); G(x.o|...)",
        ];
        for text in BUILT_IN.iter().map(|about| about.starter).chain(own) {
            let Game::Board(Board::GridBoard(board)) =
                text.parse::<Position>().unwrap().terms()[0].game()
            else {
                panic!("{text} is not on the shared grid");
            };
            let moves = |player| board.moves(player).map(move |chosen| (player, chosen));
            let offers: Vec<_> = Player::BOTH.into_iter().flat_map(moves).collect();
            let clickable = reachable(&board, &offers, &[]);
            assert!(
                Player::BOTH.iter().all(|&player| board.moves(player).next().is_some())
                    && offers.iter().all(|offer| clickable.contains(offer)),
                "{text}"
            );
        }
    }
}
