//! Keeping a drawing's coordinates out of the position box until that has the focus.

use hackenbid_core::rulesets::{Board, Edge, Hackenbush};
use hackenbid_core::{Game, Position, Term};
use web_sys::HtmlTextAreaElement;

/// The position's text without the places of its vertices, if any are given.
pub fn without_coordinates(position: &Position) -> Option<String> {
    let bare = |term: &Term| {
        let board = match term.game() {
            Game::Board(Board::Hackenbush(board)) => board,
            Game::Board(Board::Colouring(graph)) => {
                let mut vertices = graph.vertices().clone();
                vertices.values_mut().for_each(|vertex| vertex.point = None);
                let bare = graph.redrawn(vertices, graph.edges().to_vec()).ok()?;
                return (bare != graph).then(|| Term::new(bare.into(), term.copies()));
            }
            _ => return None,
        };
        let edges =
            board.edges().iter().map(|edge| Edge::new(edge.ends[0], edge.ends[1], edge.colour));
        let bare = Hackenbush::standing(edges.collect(), Default::default()).ok()?;
        (bare != board).then(|| Term::new(bare.into(), term.copies()))
    };
    position.terms().iter().find_map(bare)?;
    let terms = position.terms().iter().map(|term| bare(term).unwrap_or_else(|| term.clone()));
    Some(format!("{:#}", terms.collect::<Position>()))
}

/// Puts the whole text in the box at once, so that a key pressed next edits that. If all of the
/// shorter text was selected, all of this is.
pub fn reveal(input: &HtmlTextAreaElement, text: &str) {
    let (before, selection) = (input.value(), (input.selection_start(), input.selection_end()));
    if before != text {
        input.set_value(text);
        if selection == (Ok(Some(0)), Ok(Some(before.encode_utf16().count() as u32))) {
            input.select();
        }
    }
}
