//! A document as a link's fragment, and back (docs/links.md). Links once written must open for ever.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use hackenbid_core::limits::TEXT_BYTES;
use hackenbid_core::{Partition, Player, TieRule};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{
    Bids, Document, LONGEST_LINE, MOST_VARIATIONS, Mode, Preferences, Start, Step, Study, Why,
};

const ROUTE: &str = "/explore";
const VERSION: &str = "1";
/// Chat and mail programs cut links at, or give a meaning to, nearly everything else.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b':');
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
const CUT_SHORT: &str = "it has been cut short";
/// Each try at recovering a position reads the text again.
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
const STUDIES: [(Option<Study>, &str); 8] = [
    (None, "none"),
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
    let fields = fields(document);
    let joined = |escape: fn(&str) -> String| {
        fields
            .iter()
            .map(|(key, value)| format!("{key}={}", escape(value)))
            .collect::<Vec<_>>()
            .join("&")
    };
    let plain = joined(|value| utf8_percent_encode(value, ESCAPED).to_string());
    let compact = joined(|value| value.replace('%', "%25").replace('&', "%26"));
    let packed =
        format!("z={}&v={VERSION}", BASE64.encode(compress_to_vec_zlib(compact.as_bytes(), 9)));
    let can_pack = packed.len() < plain.len() && compact.len() <= TEXT_BYTES;
    format!("#{ROUTE}?{}", if can_pack { packed } else { plain })
}

/// `m` is always last: it ends the link in a letter, and shows that none of it was cut off.
fn fields(document: &Document) -> Vec<(&'static str, String)> {
    let Document { partition, preferences, .. } = document;
    let steps = |line: &Vec<Step>| line.iter().map(Step::to_string).collect::<Vec<_>>().join(",");
    let (line, variations) = (
        steps(&document.line),
        document.variations.iter().map(steps).collect::<Vec<_>>().join(":"),
    );
    [
        ("p", Some(document.start.text.clone())),
        ("v", Some(VERSION.to_owned())),
        ("draft", document.draft.clone()),
        ("q", (document.other != "0").then(|| document.other.clone())),
        ("mode", word(&MODES, document.mode)),
        ("computer", word(&COMPUTERS, preferences.computer)),
        ("opponent", word(&OPPONENTS, preferences.opponent)),
        ("hints", word(&SWITCH, preferences.hints)),
        ("misere", word(&SWITCH, preferences.is_misere)),
        ("ties", word(&TIE_RULES, preferences.tie_rule)),
        ("view", word(&STUDIES, preferences.study)),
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
    let fragment = fragment.trim_start_matches('#');
    let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let mut reader = Reader::default();
    reader.add_fields(query);
    reader.unpack();
    reader.read_document();
    let notice = if !["", ROUTE].contains(&route.trim_end_matches('/')) {
        Some("This link is to a page that is not here, so the explorer has opened.".to_owned())
    } else if reader
        .setting("v")
        .is_some_and(|version| version.parse::<u32>().is_ok_and(|version| version > 1))
    {
        Some(
            "This link was made by a newer Hackenbid, so part of it may be missing here."
                .to_owned(),
        )
    } else {
        let faults = reader.faults.join("; ");
        (!faults.is_empty())
            .then(|| format!("This link is damaged: {faults}. Here is what could be recovered."))
    };
    (reader.document, notice)
}

#[derive(Default)]
struct Reader {
    fields: Vec<(String, String)>,
    document: Document,
    faults: Vec<&'static str>,
}

impl Reader {
    fn add_fields(&mut self, query: &str) {
        for (key, value) in query.split('&').filter_map(|field| field.split_once('=')) {
            // A link copied from a page's source has &amp; for &.
            let key = key.trim_start_matches("amp;").to_owned();
            self.fields.push((key, percent_decode_str(value).decode_utf8_lossy().into_owned()));
        }
    }

    fn field(&self, key: &str) -> Option<String> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    /// A field without the punctuation that a sentence may have left at the end of the link.
    fn setting(&self, key: &str) -> Option<String> {
        self.field(key)
            .map(|value| value.trim().trim_end_matches(['.', ',', ';', ')', '>']).to_owned())
    }

    fn fault(&mut self, fault: &'static str) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    fn unpack(&mut self) {
        let Some(packed) = self.field("z") else { return };
        let mut packed: String =
            packed.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect();
        packed.truncate(packed.len() - usize::from(packed.len() % 4 == 1));
        let bytes = match decompress_to_vec_zlib_with_limit(
            &BASE64.decode(packed).unwrap_or_default(),
            TEXT_BYTES,
        ) {
            Ok(bytes) => bytes,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                return self.fault("it unpacks to more than the limit of 1 MB");
            }
            Err(error) => {
                self.fault(if error.status == TINFLStatus::FailedCannotMakeProgress {
                    CUT_SHORT
                } else {
                    "it has been altered"
                });
                error.output
            }
        };
        self.add_fields(String::from_utf8_lossy(&bytes).trim_end_matches('\0'));
    }

    fn read_document(&mut self) {
        if self.field("v").is_some() && self.field("m").is_none() && self.field("z").is_none() {
            self.fault(CUT_SHORT);
        }
        self.read_position();
        self.read_partition();
        self.read_line();
        self.document.other = self.field("q").unwrap_or("0".to_owned());
        self.document.why =
            self.setting("why").map(|bids| bids.parse::<Bids>().map_or(Why::BestBids, Why::These));
        self.document.mode = self.choice("mode", &MODES);
        self.document.preferences = Preferences {
            computer: self.choice("computer", &COMPUTERS),
            opponent: self.choice("opponent", &OPPONENTS),
            hints: self.choice("hints", &SWITCH),
            is_misere: self.choice("misere", &SWITCH),
            tie_rule: self.choice("ties", &TIE_RULES),
            study: self.choice("view", &STUDIES),
        };
    }

    fn read_position(&mut self) {
        let Some(text) = self.field("p") else { return };
        self.document.set_text(text.clone());
        if self.document.draft.is_some() {
            self.fault("its position cannot be read");
            self.document.start = leading_terms(&text);
        } else if let Some(draft) = self.field("draft").filter(|draft| Start::read(draft).is_none())
        {
            self.document.draft = Some(draft);
        }
    }

    /// As many of the steps as can be played.
    fn legal_steps(&mut self, steps: &str) -> Vec<Step> {
        let (mut state, mut line) = (self.document.first_state(), Vec::new());
        for text in steps.split(',').filter(|text| !text.is_empty()) {
            let step = text.parse::<Step>().ok().filter(|_| line.len() < LONGEST_LINE);
            let Some((after, step)) = step.and_then(|step| Some((state.after(&step)?, step)))
            else {
                self.fault("some of its bids or moves cannot be played");
                break;
            };
            state = after;
            line.push(step);
        }
        line
    }

    fn read_line(&mut self) {
        self.document.line = self.legal_steps(&self.setting("line").unwrap_or_default());
        for steps in self.setting("var").unwrap_or_default().split(':').take(MOST_VARIATIONS) {
            let variation = self.legal_steps(steps);
            self.document
                .variations
                .extend((!self.document.line.starts_with(&variation)).then_some(variation));
        }
        let moves = self.document.line.len();
        let cursor = self.parsed("at", "its place in the game is not one of its moves", |at| {
            at.parse().ok().filter(|&at| at <= moves)
        });
        self.document.cursor = cursor.unwrap_or(moves);
    }

    fn read_partition(&mut self) {
        let first = self.document.partition;
        let total = self.parsed(
            "tb",
            "its total budget is not a whole number from 0 to a trillion",
            |total| total.parse().ok(),
        );
        let marker = self.choice("m", &PLAYERS);
        let split = |chips| Partition::new(total.unwrap_or(first.total()), chips, marker).ok();
        let chosen =
            self.parsed("lb", "Blue’s chips are not a whole number within the total", |chips| {
                split(chips.parse().ok()?)
            });
        // The first example opens on its most telling cell, and anything else on an even split.
        let is_first_example = self.field("p").is_none() && total.is_none();
        let usual = if is_first_example {
            first.chips(Player::Left)
        } else {
            total.unwrap_or(first.total()).chips() / 2
        };
        self.document.partition = chosen.or(split(usual)).unwrap_or(first);
    }

    fn choice<T: Copy>(&mut self, key: &str, choices: &[(T, &str)]) -> T {
        let named = |text: &str| {
            choices
                .iter()
                .find(|(_, word)| word.eq_ignore_ascii_case(text))
                .map(|&(choice, _)| choice)
        };
        self.parsed(key, "one of its settings is not known", named).unwrap_or(choices[0].0)
    }

    fn parsed<T>(
        &mut self,
        key: &str,
        fault: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = parse(&self.setting(key)?);
        if value.is_none() {
            self.fault(fault);
        }
        value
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
mod tests;
