//! A game that the user has invented, as it is stored and as a link (docs/links.md).

use hackenbid_core::Position;
use hackenbid_core::reading::picture_rules::{read_drafts, write_rules};
use hackenbid_core::rulesets::GridBoard;
use hackenbid_lessons::Stamp;
use serde::{Deserialize, Serialize};

use super::address::fields::{self, END, Fields};

pub const ROUTE: &str = "/invent";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invention {
    #[serde(flatten)]
    pub stamp: Stamp,
    pub name: String,
    /// What goes in the brackets of `rules(…)`, as it was typed or painted.
    pub rules: String,
    /// The rows of the sample board.
    pub board: String,
}

impl Default for Invention {
    fn default() -> Self {
        Self::new("My game", "each turned: xo > .x", "xo.o|.xox|o.x.")
    }
}

impl Invention {
    pub fn new(name: &str, rules: &str, board: &str) -> Self {
        Self {
            stamp: Stamp::default(),
            name: name.into(),
            rules: rules.into(),
            board: board.into(),
        }
    }

    /// A copy of a board's game, if pictures can say it.
    pub fn from_board(board: &GridBoard, name: &str) -> Option<Self> {
        let rules = write_rules(&read_drafts(board.picture_rules()?).ok()?, "\n");
        Some(Self::new(name, &rules, &board.to_string()))
    }

    pub fn title(&self) -> &str {
        Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Untitled")
    }

    /// The name as the notation can write it: one word that starts with a capital.
    fn identifier(&self) -> String {
        let words: Vec<_> = self
            .name
            .split(|symbol: char| !symbol.is_alphanumeric() && !"'’".contains(symbol))
            .collect();
        let joined =
            words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
        let is_plain = |symbol: &char| {
            symbol.is_ascii_alphanumeric()
                || *symbol == '_'
                || symbol.is_alphabetic() && !"Øøˆ".contains(*symbol) && *symbol < '！'
        };
        let mut symbols = joined.chars().filter(is_plain).take(30).peekable();
        let first = symbols.next_if(|first| first.is_alphabetic());
        let first = first.map_or("Game".to_owned(), |first| {
            first.to_uppercase().filter(|capital| capital.is_alphabetic()).collect()
        });
        first + &symbols.collect::<String>()
    }

    /// The sample board. A rule that changes nothing yet is left out, so that the others can be tried.
    pub fn position(&self) -> Result<Position, hackenbid_core::Error> {
        let mut rules = read_drafts(&self.rules)?;
        rules.retain(|rule| rule.check_changes().is_ok());
        let (name, rules) = (self.identifier(), write_rules(&rules, "; "));
        format!("{name} = rules({rules}); {name}({})", self.board).parse()
    }

    pub fn link(&self) -> String {
        let stamp = [("id", self.stamp.id.clone()), ("date", self.stamp.date.to_string())];
        let own = [("name", &self.name), ("rules", &self.rules), ("board", &self.board)]
            .map(|(key, text)| (key, text.clone()));
        fields::write_whole(
            ROUTE,
            stamp.into_iter().filter(|_| !self.stamp.id.is_empty()).chain(own),
        )
    }

    /// As much as the link holds, and what was wrong with it, if anything.
    pub fn read(fragment: &str) -> (Self, Option<String>) {
        let (mut link, example) = (Fields::read(fields::split(fragment).1, END), Self::default());
        let is_board = |board: &str| {
            board.chars().all(|symbol| symbol.is_ascii_alphanumeric() || ".#|/ ".contains(symbol))
        };
        if link.field("board").is_some_and(|board| !is_board(&board)) {
            link.fault("its board cannot be read");
        }
        let invention = Self {
            stamp: Stamp {
                id: link.field("id").unwrap_or_default(),
                date: link
                    .parsed("date", "its date is not a number", |date| date.parse().ok())
                    .unwrap_or(0),
            },
            name: link.field("name").unwrap_or(example.name),
            rules: link.field("rules").unwrap_or(example.rules),
            board: link.field("board").filter(|board| is_board(board)).unwrap_or(example.board),
        };
        (invention, link.notice())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_position_and_a_link_that_reads_back() {
        for (name, start) in [
            ("Ana’s hop game", "Anas_hop_game = "),
            ("", "Game = "),
            ("3 in a row!", "Game3_in_a_row = "),
            ("if", "If = "),
            ("<b>é²½ø", "B_é = "),
            ("囲碁", "囲碁 = "),
        ] {
            let game = Invention { name: name.into(), ..Invention::default() };
            assert!(game.position().unwrap().to_string().starts_with(start), "{name}");
            assert_eq!(Invention::read(&game.link()), (game, None));
        }
    }
}
