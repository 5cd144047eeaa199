//! The definitions that are printed before a position. A sum can hold games from several texts, so a
//! name is changed if it would hide another.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::boards::built_in_names;
use super::scope::is_in_word;
use crate::definitions::{Library, Piece};
use crate::position::{Game, Position};
use crate::rulesets::{Board, Pictures};

#[derive(Default)]
pub(super) struct Prelude {
    /// Each with the names that its definitions are printed under.
    libraries: Vec<(Arc<Library>, Vec<String>)>,
    pictures: Vec<(Arc<Pictures>, String)>,
    pub statements: Vec<String>,
    taken: FxHashSet<String>,
}

impl Prelude {
    pub fn of(position: &Position) -> Self {
        let (mut libraries, mut pictures) = (Vec::new(), Vec::new());
        position.visit(&mut |game| match game {
            Game::Call(call) => {
                let own = call.library().filter(|library| library.built_in.is_none());
                libraries.extend(own.filter(|own| !libraries.contains(*own)).cloned());
            }
            Game::Board(Board::GridBoard(board)) => {
                pictures.extend(board.definition().filter(|own| !pictures.contains(*own)).cloned());
            }
            _ => {}
        });
        let words: Vec<_> = libraries.iter().map(|library| plain_words(library)).collect();
        let mut prelude = Self::default();
        for (index, library) in libraries.iter().enumerate() {
            prelude.add_library(library, &words, Some(index));
        }
        for pictures in pictures {
            if prelude.picture_name(&pictures).is_none() {
                let name = prelude.free_name(&pictures.name, &words, None);
                prelude.statements.push(format!("{name} = rules({})", pictures.text));
                prelude.pictures.push((pictures, name));
            }
        }
        prelude
    }

    fn add_library(
        &mut self,
        library: &Arc<Library>,
        words: &[FxHashSet<&str>],
        own: Option<usize>,
    ) {
        let (mut names, mut is_new) = (Vec::new(), Vec::new());
        for definition in &library.definitions {
            let known =
                definition.pictures.as_ref().and_then(|pictures| self.picture_name(pictures));
            is_new.push(known.is_none());
            let name = known
                .map(str::to_owned)
                .unwrap_or_else(|| self.free_name(&definition.name, words, own));
            self.pictures
                .extend(definition.pictures.clone().map(|pictures| (pictures, name.clone())));
            names.push(name);
        }
        for pieces in &library.statements {
            let defined = pieces
                .iter()
                .find_map(|piece| if let Piece::Name(index) = piece { Some(*index) } else { None });
            if defined.is_some_and(|index| is_new[index]) {
                self.statements.push(statement_text(pieces, &names));
            }
        }
        self.libraries.push((library.clone(), names));
    }

    /// `own` is the library that defines it, in whose text the name already means what it should.
    fn free_name(&mut self, wanted: &str, words: &[FxHashSet<&str>], own: Option<usize>) -> String {
        let is_free = |name: &String| {
            let hides = |(index, words): (usize, &FxHashSet<&str>)| {
                words.contains(&**name) && (Some(index) != own || name != wanted)
            };
            !self.taken.contains(name)
                && !is_printed_built_in(name)
                && !words.iter().enumerate().any(hides)
        };
        let stem: String = wanted.chars().take(30).collect();
        let mut names =
            [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        let name = names.find(is_free).expect("there are names without end");
        self.taken.insert(name.clone());
        name
    }

    pub fn picture_name(&self, pictures: &Arc<Pictures>) -> Option<&str> {
        self.pictures.iter().find(|(known, _)| known == pictures).map(|(_, name)| name.as_str())
    }

    pub fn call_name(&self, library: &Arc<Library>, index: usize) -> Option<&str> {
        self.libraries
            .iter()
            .find(|(known, _)| known == library)
            .map(|(_, names)| names[index].as_str())
    }
}

pub(crate) fn statement_text(pieces: &[Piece], names: &[impl AsRef<str>]) -> String {
    pieces.iter().fold(String::new(), |text, piece| match piece {
        Piece::Text(more) => text + more,
        Piece::Name(index) => text + names[*index].as_ref(),
    })
}

/// The words in a library's text that are not its own names.
fn plain_words(library: &Library) -> FxHashSet<&str> {
    let texts = library.statements.iter().flatten().filter_map(|piece| match piece {
        Piece::Text(text) if !text.starts_with(" = rules(") => Some(text),
        _ => None,
    });
    texts.flat_map(|text| text.split(|symbol| !is_in_word(symbol))).collect()
}

/// Whether a board, an operation or a value could be printed as this word.
fn is_printed_built_in(name: &str) -> bool {
    let after_downs = name
        .strip_prefix('v')
        .map(|rest| rest.trim_start_matches(|c: char| c == 'v' || c.is_ascii_digit()));
    ["", "Tiny", "Miny"].contains(&after_downs.unwrap_or(name)) || built_in_names().contains(&name)
}
