//! Finding hand-ins in whatever a teacher pastes or drops: mail, chat, files, or a course system's CSV.

mod course_file;
mod links;
#[cfg(test)]
mod tests;

use hackenbid_lessons::limits::HAND_INS;
use hackenbid_lessons::{Enrolment, HandIn, Worksheet};
use hackenbid_query::words::grouped;

pub const MOST_MEGABYTES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub hand_ins: Vec<HandIn>,
    /// A sentence for each thing that is not among them.
    pub faults: Vec<String>,
}

/// The hand-ins for this sheet, or another version of it. `source` names the text in messages.
pub fn find(text: &str, source: &str, sheet: &Worksheet) -> Found {
    let (mut found, questions, code) = (Found::default(), sheet.questions(), sheet.code());
    if text.len() > MOST_MEGABYTES << 20 {
        found
            .faults
            .push(format!("{source} is past the limit of {MOST_MEGABYTES} MB, and was not read."));
        return found;
    }
    let whole = || vec![(Enrolment::default(), source.to_owned(), text.to_owned())];
    let (mut count, mut bytes) = (0, 0);
    for (enrolment, place, text) in course_file::rows(text, source).unwrap_or_else(whole) {
        let before = count;
        for (link, number) in links::read_all(&text).zip(1..) {
            (count, bytes) = (count + 1, bytes + link.bytes);
            if count > HAND_INS || bytes > (2 * MOST_MEGABYTES) << 20 {
                found.faults.push(format!(
                    "{source} is past the limit of {} links, or {} MB unpacked. Nothing from link {} on was read.",
                    grouped(HAND_INS as u64),
                    2 * MOST_MEGABYTES,
                    grouped(count as u64)
                ));
                return found;
            }
            let HandIn { name, code: theirs, .. } = &link.hand_in;
            let is_related = *theirs == code
                || [
                    (&link.hand_in.sheet, &*sheet.stamp.id),
                    (&link.hand_in.title, sheet.title.trim()),
                ]
                .iter()
                .any(|(theirs, own)| !own.is_empty() && theirs == own)
                || link.hand_in.answers_to(sheet, &questions).iter().any(Option::is_some);
            let fault = link.fault.map(str::to_owned).or_else(|| {
                (!is_related).then(|| format!("is work on another version or another sheet, {theirs}, with none of these questions"))
            });
            match fault {
                None => {
                    found.hand_ins.push(HandIn { enrolment: enrolment.clone(), ..link.hand_in })
                }
                Some(fault) => {
                    let from =
                        if name.is_empty() { String::new() } else { format!(", from {name:.80},") };
                    found.faults.push(format!("{place}: link {number}{from} {fault}."));
                }
            }
        }
        if count == before {
            found.faults.push(format!("{place} has no hand-in link in it."));
        }
    }
    found
}
