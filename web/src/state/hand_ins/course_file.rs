//! A course system's CSV, with a row for each student and a hand-in somewhere in each row.

use csv::{ReaderBuilder, StringRecord};
use hackenbid_lessons::{Enrolment, student_key};

/// The headings that Canvas, Moodle and forms use, as `student_key` writes them. The best come first.
const NAME: &[&str] = &["student", "fullname", "name", "studentname"];
const FIRST_NAME: &[&str] = &["firstname", "givenname"];
const LAST_NAME: &[&str] = &["lastname", "surname", "familyname"];
const ID: &[&str] = &["id"];
const STUDENT: &[&str] = &["sisuserid", "sisid", "idnumber", "studentid", "studentnumber"];
const LOGIN: &[&str] = &["sisloginid", "username", "emailaddress", "email"];
const SECTION: &[&str] = &["section"];
/// The headings may follow a title, or Excel's `sep=` line.
const MOST_LINES_ABOVE: usize = 5;

/// Each row's student, its place for a message, and its text. `None` if the text is no such table.
pub fn rows(text: &str, source: &str) -> Option<Vec<(Enrolment, String, String)>> {
    let text = text.trim_start_matches('\u{feff}');
    ["\t", ";", ","].into_iter().find_map(|delimiter| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter.as_bytes()[0]).flexible(true).has_headers(false);
        let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let above = records.by_ref().take(MOST_LINES_ABOVE);
        let mut above = above.take_while(|record| !record.as_slice().contains("worksheets"));
        let headings = above.find_map(|record| headings(&record))?;
        let row = |record: StringRecord| {
            let cell = |names: &[&str]| {
                let columns = names
                    .iter()
                    .filter_map(|name| headings.iter().position(|heading| heading == name));
                let mut cells = columns.filter_map(|column| record.get(column)).map(str::trim);
                cells.find(|cell| !["", "-"].contains(cell)).unwrap_or_default().to_owned()
            };
            let name = Some(cell(NAME)).filter(|name| !name.is_empty());
            let name =
                name.unwrap_or(format!("{} {}", cell(FIRST_NAME), cell(LAST_NAME)).trim().into());
            let enrolment = Enrolment {
                name,
                id: cell(ID),
                student: cell(STUDENT),
                login: cell(LOGIN),
                section: cell(SECTION),
            };
            let place = match (&*enrolment.name, record.position()) {
                ("", Some(position)) => format!("{source}, line {}", position.line()),
                (name, _) => format!("{source}, the row for {name:.80}"),
            };
            // A link that was not quoted has been split at its own commas.
            let is_split = record.len() > headings.len();
            let text =
                record.iter().collect::<Vec<_>>().join(if is_split { delimiter } else { "\n" });
            (enrolment, place, text)
        };
        let is_filled = |record: &StringRecord| !record.as_slice().trim().is_empty();
        let rows: Vec<_> = records.filter(is_filled).map(row).collect();
        (!rows.is_empty()).then_some(rows)
    })
}

fn headings(record: &StringRecord) -> Option<Vec<String>> {
    let headings: Vec<_> = record.iter().map(student_key).collect();
    let known = [NAME, FIRST_NAME, LAST_NAME, ID, STUDENT, LOGIN].concat();
    (headings.len() > 1 && headings.iter().any(|heading| known.contains(&&**heading)))
        .then_some(headings)
}
