//! A document as a link's fragment, and back (docs/links.md). Links once written must open for ever.

use hackenbid_core::{Partition, Player, TieRule};

use super::{Bids, Document, MOST_VARIATIONS, Mode, Preferences, Start, Step, Study, Why};
use crate::state::address::fields::{self, Fields, VERSION};

const ROUTE: &str = "/explore";
/// The most tries at recovering a position. Each one reads the text again.
const RECOVERY_TRIES: usize = 20;

const MODES: [(Mode, &str); 3] =
    [(Mode::Edit, "edit"), (Mode::Play, "play"), (Mode::Auction, "auction")];
const PLAYERS: [(Player, &str); 2] = [(Player::Left, "left"), (Player::Right, "right")];
const COMPUTERS: [(Option<Player>, &str); 3] =
    [(Some(Player::Right), "right"), (Some(Player::Left), "left"), (None, "none")];
const SWITCH: [(bool, &str); 2] = [(false, "off"), (true, "on")];
const TIE_RULES: [(TieRule, &str); 2] =
    [(TieRule::Standard, "standard"), (TieRule::Older, "older")];
const OPPONENTS: [(Option<Player>, &str); 3] =
    [(None, "none"), (Some(Player::Left), "left"), (Some(Player::Right), "right")];
const STUDIES: [(Option<Study>, &str); 10] = [
    (None, "none"),
    (Some(Study::Moves), "moves"),
    (Some(Study::Bids), "bids"),
    (Some(Study::Derivation), "why"),
    (Some(Study::Measures), "value"),
    (Some(Study::Tree), "tree"),
    (Some(Study::Impartial), "impartial"),
    (Some(Study::Lattice), "lattice"),
    (Some(Study::Compare), "compare"),
    (Some(Study::Structure), "structure"),
];

/// The word for a choice, unless it is the first, which is the default.
fn word<T: PartialEq>(choices: &[(T, &str)], chosen: T) -> Option<String> {
    choices[1..].iter().find(|(choice, _)| *choice == chosen).map(|(_, word)| (*word).to_owned())
}

pub fn write(document: &Document) -> String {
    fields::write(ROUTE, &fields_of(document))
}

/// The link to the same document, inside another page or on its own.
pub fn write_embedded(document: &Document, is_embedded: bool) -> String {
    let preferences = Preferences { is_embedded, ..document.preferences };
    write(&Document { preferences, ..document.clone() })
}

/// `v` is always first and `m` last, so a link that has one and not the other has been cut.
fn fields_of(document: &Document) -> Vec<(&'static str, String)> {
    let Document { partition, preferences, .. } = document;
    let steps = |line: &Vec<Step>| line.iter().map(Step::to_string).collect::<Vec<_>>().join(",");
    let (line, variations) = (
        steps(&document.line),
        document.variations.iter().map(steps).collect::<Vec<_>>().join(":"),
    );
    [
        ("v", Some(VERSION.to_owned())),
        ("p", Some(document.start.text.clone())),
        ("draft", document.draft.clone()),
        ("q", (document.other != "0").then(|| document.other.clone())),
        ("mode", word(&MODES, document.mode)),
        ("computer", word(&COMPUTERS, preferences.computer)),
        ("opponent", word(&OPPONENTS, preferences.opponent)),
        ("people", word(&SWITCH, preferences.has_two_people)),
        ("hints", word(&SWITCH, preferences.hints)),
        ("misere", word(&SWITCH, preferences.is_misere)),
        ("ties", word(&TIE_RULES, preferences.tie_rule)),
        ("view", word(&STUDIES, preferences.study)),
        ("embed", word(&SWITCH, preferences.is_embedded)),
        (
            "why",
            document.why.map(|why| {
                if let Why::These(bids) = why { bids.to_string() } else { "best".to_owned() }
            }),
        ),
        ("line", (!line.is_empty()).then_some(line)),
        ("var", (!variations.is_empty()).then_some(variations)),
        ("at", (document.cursor < document.line.len()).then(|| document.cursor.to_string())),
        ("tb", Some(partition.total().to_string())),
        ("lb", Some(partition.chips(Player::Left).to_string())),
        ("m", Some(partition.marker().pick("left", "right").to_owned())),
    ]
    .into_iter()
    .filter_map(|(key, value)| Some((key, value?)))
    .collect()
}

/// As much of the document as the fragment holds, and what was wrong with it, if anything.
pub fn read(fragment: &str) -> (Document, Option<String>) {
    let (route, query) = fields::split(fragment);
    let mut reader = Reader { link: Fields::read(query, "m"), document: Document::default() };
    reader.read_document();
    let notice = match ["", ROUTE].contains(&route) {
        true => reader.link.notice(),
        false => {
            Some("This link is to a page that is not here, so the explorer has opened.".to_owned())
        }
    };
    (reader.document, notice)
}

struct Reader {
    link: Fields,
    document: Document,
}

impl Reader {
    fn read_document(&mut self) {
        self.read_position();
        self.read_partition();
        self.read_line();
        let is_comparison = self.document.start.comparison.is_some();
        if let Some(other) = self.link.field("q").filter(|_| !is_comparison) {
            self.document.other = other;
        }
        self.document.why = self
            .link
            .setting("why")
            .map(|bids| bids.parse::<Bids>().map_or(Why::BestBids, Why::These));
        self.document.mode = self.link.choice("mode", &MODES);
        self.document.preferences = Preferences {
            computer: self.link.choice("computer", &COMPUTERS),
            opponent: self.link.choice("opponent", &OPPONENTS),
            has_two_people: self.link.choice("people", &SWITCH),
            is_embedded: self.link.choice("embed", &SWITCH),
            hints: self.link.choice("hints", &SWITCH),
            is_misere: self.link.choice("misere", &SWITCH),
            tie_rule: self.link.choice("ties", &TIE_RULES),
            study: self.link.choice("view", &STUDIES).or(is_comparison.then_some(Study::Compare)),
        };
    }

    fn read_position(&mut self) {
        let Some(text) = self.link.field("p") else { return };
        self.document.set_text(text.clone());
        if self.document.draft.is_some() {
            self.link.fault("its position cannot be read");
            self.document.start = leading_terms(&text);
        } else if let Some(draft) =
            self.link.field("draft").filter(|draft| Start::read(draft).is_none())
        {
            self.document.draft = Some(draft);
        }
    }

    fn legal_steps(&mut self, steps: &str) -> Vec<Step> {
        let (line, is_whole) = self.document.first_state().legal_steps(steps);
        if !is_whole {
            self.link.fault("some of its bids or moves cannot be played");
        }
        line
    }

    fn read_line(&mut self) {
        self.document.line = self.legal_steps(&self.link.setting("line").unwrap_or_default());
        for steps in self.link.setting("var").unwrap_or_default().split(':').take(MOST_VARIATIONS) {
            let variation = self.legal_steps(steps);
            self.document
                .variations
                .extend((!self.document.line.starts_with(&variation)).then_some(variation));
        }
        let moves = self.document.line.len();
        let cursor =
            self.link.parsed("at", "its place in the game is not one of its moves", |at| {
                at.parse().ok().filter(|&at| at <= moves)
            });
        self.document.cursor = cursor.unwrap_or(moves);
    }

    fn read_partition(&mut self) {
        let first = self.document.partition;
        let total = self.link.parsed(
            "tb",
            "its total budget is not a whole number from 0 to a trillion",
            |total| total.parse().ok(),
        );
        let marker = self.link.choice("m", &PLAYERS);
        let split = |chips| Partition::new(total.unwrap_or(first.total()), chips, marker).ok();
        let chosen = self.link.parsed(
            "lb",
            "Blue’s chips are not a whole number within the total",
            |chips| split(chips.parse().ok()?),
        );
        let usual = total.unwrap_or(first.total()).chips() / 2;
        self.document.partition = chosen.or(split(usual)).unwrap_or(first);
    }
}

/// The longest run of whole terms that an unreadable text starts with, or else 0.
fn leading_terms(text: &str) -> Start {
    let (mut depth, mut heads) = (0, Vec::new());
    for (at, symbol) in text.char_indices() {
        match symbol {
            '(' | '{' => depth += 1,
            ')' | '}' => depth -= 1,
            '+' | '-' if depth == 0 => heads.push(text[..at].trim_end()),
            _ => {}
        }
    }
    heads
        .into_iter()
        .rev()
        .take(RECOVERY_TRIES)
        .chain(["0"])
        .find_map(Start::read)
        .expect("0 is a position")
}

#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod tests;
