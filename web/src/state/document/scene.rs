//! What a document shows: the current position, and the moves that have been made on each board.

use hackenbid_core::{Game, Move, Position, Term};

use super::{Document, State, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub state: State,
    /// The position as typed until a move is made, and then as printed.
    pub text: String,
    /// One for each term.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub term: Term,
    /// The component that its first copy is.
    pub component: u64,
    /// The term before any move on it, and the moves since. A board keeps its first frame and layout.
    pub start: Term,
    pub played: Vec<Move>,
}

impl Scene {
    pub fn of(document: &Document) -> Self {
        let mut state = document.first_state();
        let mut pieces: Vec<_> = state.position.terms().iter().map(Piece::fresh).collect();
        for step in document.taken() {
            let Some(next) = state.after(step) else { break };
            let (before, after) = (std::mem::replace(&mut state, next).position, &state.position);
            let Step::Move(chosen) = step else { continue };
            let Some((index, copy)) = before.locate(chosen.component()) else { break };
            let old = pieces[index].clone();
            let replacements = &after.terms()[index..=index + after.terms().len() - pieces.len()];
            let (moved, is_board) =
                (usize::from(copy > 0), matches!(old.term.game(), Game::Board(_)));
            let carried_on = |(place, term): (usize, &Term)| {
                let mut piece = if is_board {
                    Piece { term: term.clone(), ..old.clone() }
                } else {
                    Piece::fresh(term)
                };
                piece.played.extend((is_board && place == moved).then(|| chosen.clone()));
                piece
            };
            pieces.splice(index..=index, replacements.iter().enumerate().map(carried_on));
        }
        let mut component = 0;
        for piece in &mut pieces {
            piece.component = component;
            component += piece.term.copies();
        }
        let text =
            if state.position == document.start.position && document.start.comparison.is_none() {
                document.start.text.clone()
            } else {
                format!("{:#}", state.position)
            };
        Self { state, text, pieces }
    }

    /// The text of the position with one term replaced by any number of others.
    pub fn with_term(&self, index: usize, replacements: impl IntoIterator<Item = Term>) -> String {
        let mut terms = self.state.position.terms().to_vec();
        terms.splice(index..=index, replacements);
        format!("{:#}", terms.into_iter().collect::<Position>())
    }
}

/// The text of a sum with a game added. A lone 0, or bare ground, is just an empty table.
pub fn with_added(sum: &Position, game: &str) -> String {
    match game.parse() {
        Ok(game) if !["0", "hackenbush()"].contains(&&*sum.to_string()) => {
            format!("{:#}", sum.plus(&game))
        }
        _ => game.to_owned(),
    }
}

impl Piece {
    fn fresh(term: &Term) -> Self {
        Self { term: term.clone(), component: 0, start: term.clone(), played: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_keep_their_own_moves_when_terms_split() {
        let mut document = Document::default();
        document.set_text("{* + *|} + 3·toppling(LRL)".into());
        for chosen in ["L2.0w", "L0.0", "R3.0e"] {
            document.take(chosen.parse().unwrap());
        }
        let scene = Scene::of(&document);
        assert_eq!(scene.text, "* + * + toppling(LRL) + toppling() + toppling(LRL)");
        assert_eq!(
            scene.pieces.iter().map(|piece| piece.played.len()).collect::<Vec<_>>(),
            [0, 0, 0, 2, 0]
        );
        assert_eq!(scene.pieces[3].start.game(), scene.pieces[2].term.game());
    }
}
