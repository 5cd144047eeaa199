//! The worksheet links in a text, after mail programs have wrapped, quoted and escaped them.

use std::borrow::Cow;

use hackenbid_lessons::HandIn;
use percent_encoding::percent_decode_str;
use quoted_printable::ParseMode;

use crate::state::address::fields::{self, END, Fields};
use crate::state::worksheet_link::{self, View};

const START: &str = "#/worksheets/";
/// As it stands inside another link, such as a mail scanner's.
const ESCAPED_STARTS: [&str; 3] = ["%23%2Fworksheets%2F", "%23%2fworksheets%2f", "%23/worksheets/"];
/// How a plain link ends, and a packed one.
const ENDS: [&str; 2] = ["&end=1", "&v=1"];

const DAMAGED: &str = "is damaged or cut short. Ask for it again, or for the file";
const NO_HAND_IN: &str = "opens a copy of the sheet, and is not a hand-in. Ask for the one from “Copy the link to hand in”";

pub struct FoundLink {
    /// As much as could be read.
    pub hand_in: HandIn,
    /// The rest of a sentence about the link, if it is no sound hand-in.
    pub fault: Option<&'static str>,
    /// Roughly what it unpacked to.
    pub bytes: usize,
}

pub fn read_all(text: &str) -> impl Iterator<Item = FoundLink> {
    let (joined, breaks) = join_lines(&decoded(text));
    let starts =
        [START].into_iter().chain(ESCAPED_STARTS).flat_map(|start| joined.match_indices(start));
    let mut starts: Vec<_> = starts.map(|(at, _)| at).chain([joined.len()]).collect();
    starts.sort_unstable();
    (1..starts.len()).map(move |next| {
        let (start, end) = (starts[next - 1], starts[next]);
        let line_end =
            breaks.get(breaks.partition_point(|&at| at <= start)).map_or(end, |&at| at.min(end));
        read(&joined[start..end], &joined[start..line_end])
    })
}

/// The source of a mail is quoted-printable, and that of a page has entities.
fn decoded(text: &str) -> String {
    let is_quoted = ["?v=3D1", "&v=3D1", "?z=3D"].iter().any(|sign| text.contains(sign));
    let bytes = is_quoted.then(|| quoted_printable::decode(text, ParseMode::Robust).ok()).flatten();
    bytes.as_deref().map_or(Cow::Borrowed(text), String::from_utf8_lossy).replace("&amp;", "&")
}

/// The lines without their indents and quotation marks, and the offset at which each ends.
fn join_lines(text: &str) -> (String, Vec<usize>) {
    let (mut joined, mut breaks) = (String::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        joined += line
            .trim_start_matches(|symbol: char| symbol == '>' || symbol.is_whitespace())
            .trim_end();
        breaks.push(joined.len());
    }
    (joined, breaks)
}

/// Reads the link with which `text` starts. If it has no end mark, it ends within its first `line`.
fn read(text: &str, line: &str) -> FoundLink {
    let unescaped = |text: &str| match text.starts_with('%') {
        true => percent_decode_str(text.split('&').next().unwrap_or_default())
            .decode_utf8_lossy()
            .into_owned(),
        false => text.to_owned(),
    };
    let (text, line) = (unescaped(text), unescaped(line));
    let end = ENDS.iter().filter_map(|end| Some(text.find(end)? + end.len())).min();
    let marked = end
        .into_iter()
        .flat_map(|end| [text[..end].to_owned(), text[..end].split_whitespace().collect()]);
    let word = line.split(|symbol: char| symbol.is_whitespace() || "\"<>".contains(symbol)).next();
    let word = word.unwrap_or_default().trim_end_matches(['.', ',', ';']);
    let (mut best, mut bytes) = (None::<FoundLink>, 0);
    for link in marked.chain([word.to_owned()]).map(|fragment| read_fragment(&fragment)) {
        bytes += link.bytes;
        if link.fault != Some(DAMAGED) {
            return FoundLink { bytes, ..link };
        }
        best = best.filter(|best| !best.hand_in.name.is_empty()).or(Some(link));
    }
    FoundLink { bytes, ..best.expect("the first word is always tried") }
}

fn read_fragment(fragment: &str) -> FoundLink {
    let (hand_in, fault) =
        match (worksheet_link::read_hand_in(fragment), worksheet_link::read(fragment)) {
            (Some((hand_in, notice)), _) => (hand_in, notice.map(|_| DAMAGED)),
            (_, Some((_, sheet, Some(_)))) => (HandIn::of(&sheet), Some(DAMAGED)),
            (_, Some((_, sheet, _))) if sheet.items.is_empty() => {
                (HandIn::of(&sheet), Some(DAMAGED))
            }
            (_, Some((view, sheet, _))) => {
                (HandIn::of(&sheet), (view != View::Marks).then_some(NO_HAND_IN))
            }
            _ => (HandIn::default(), Some(DAMAGED)),
        };
    let bytes = Fields::read(fields::split(fragment).1, END).unpacked_bytes();
    FoundLink { hand_in, fault, bytes }
}
