//! A worksheet or a hand-in as a link's fragment, and back (docs/links.md).

use hackenbid_lessons::{HandIn, Worksheet};

use crate::state::address::fields::{self, END, Fields};

pub const ROOT: &str = "/worksheets";
const RECEIPT: &str = "/worksheets/receipt";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Edit,
    Print,
    Key,
    Answer,
    Marks,
    Class,
}

const VIEWS: [(View, &str); 6] = [
    (View::Edit, "edit"),
    (View::Print, "print"),
    (View::Key, "key"),
    (View::Answer, "answer"),
    (View::Marks, "marks"),
    (View::Class, "class"),
];

fn write_fields(route: &str, own: &[(String, String)]) -> String {
    fields::write_whole(route, own.iter().map(|(key, text)| (key.as_str(), text.clone())))
}

pub fn write(view: View, sheet: &Worksheet) -> String {
    write_copies(view, sheet, None)
}

/// `copies` is the size of a numbered set, for printing.
pub fn write_copies(view: View, sheet: &Worksheet, copies: Option<u64>) -> String {
    let word: String = VIEWS.iter().filter(|row| row.0 == view).map(|row| row.1).collect();
    let mut own = sheet.fields();
    own.extend(copies.map(|copies| ("copies".to_owned(), copies.to_string())));
    write_fields(&format!("{ROOT}/{word}"), &own)
}

pub fn read_copies(fragment: &str) -> Option<u64> {
    Fields::read(fields::split(fragment).1, END).setting("copies")?.parse().ok()
}

pub fn write_hand_in(hand_in: &HandIn) -> String {
    write_fields(RECEIPT, &hand_in.fields())
}

/// As much of a hand-in as the fragment holds, and what was wrong with it. `None` if it is to no receipt.
pub fn read_hand_in(fragment: &str) -> Option<(HandIn, Option<String>)> {
    let (route, query) = fields::split(fragment);
    let mut link = (route == RECEIPT).then(|| Fields::read(query, END))?;
    let (hand_in, is_whole) = HandIn::from_fields(link.all());
    if !is_whole && link.notice().is_none() {
        link.fault("it does not match its receipt");
    }
    Some((hand_in, link.notice()))
}

/// As much of the sheet as the fragment holds, and what was wrong with it. `None` if it is to no sheet.
pub fn read(fragment: &str) -> Option<(View, Worksheet, Option<String>)> {
    let (route, query) = fields::split(fragment);
    let word = route.strip_prefix(ROOT)?.strip_prefix('/')?;
    let (view, mut link) = (VIEWS.iter().find(|row| row.1 == word)?.0, Fields::read(query, END));
    let (sheet, is_whole) = Worksheet::from_fields(link.all());
    if !is_whole {
        link.fault("it has more than the limit of 100 items");
    }
    Some((view, sheet, link.notice()))
}
