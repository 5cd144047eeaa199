use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::*;
use crate::state::worksheet_link::{self, View};

fn sheet(questions: usize) -> Worksheet {
    let items = (1..=questions)
        .map(|number| format!("&{number}.kind=value&{number}.position=nim({number},2)"));
    let link = format!("#/worksheets/edit?title=Week 1{}", items.collect::<String>());
    worksheet_link::read(&link).unwrap().1
}

fn answered(questions: usize, name: &str) -> Worksheet {
    let mut sheet = Worksheet { name: name.into(), ..sheet(questions) };
    sheet.items.iter_mut().for_each(|item| item.set("answer", "{0,*|0, *}"));
    sheet
}

fn whole(fragment: String) -> String {
    format!("https://example.org/games/{fragment}")
}

fn link(questions: usize, name: &str) -> String {
    whole(worksheet_link::write_hand_in(&HandIn::of(&answered(questions, name))))
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(between)
}

#[test]
fn links_read_the_same_however_they_were_sent() {
    // The short ones are plain, and the long ones are packed.
    for questions in [1, 20] {
        let wanted = ["Zoë Ng", "O’Brien, A."].map(|name| HandIn::of(&answered(questions, name)));
        let old = whole(worksheet_link::write(View::Marks, &answered(questions, "O’Brien, A.")));
        let (new, both) =
            (link(questions, "Zoë Ng"), format!("{} {old}", link(questions, "Zoë Ng")));
        for text in [
            format!("Dear Dr Lee,\r\n\r\nHere it is: {new}.\r\nThanks!\r\n\r\n(<{old}>)"),
            format!("{new}{old}"),
            format!("[mine]({new}),{old},7"),
            format!(
                "<a href=\"{}\">work</a><p>{}</p>",
                new.replace('&', "&amp;"),
                old.replace('&', "&amp;")
            ),
            format!(
                "https://scanner.example/?url={}&data=1 {old}",
                utf8_percent_encode(&new, NON_ALPHANUMERIC)
            ),
            wrapped(&both, 31, "\r\n> > "),
            quoted_printable::encode_to_str(&both),
        ] {
            let found = find(&text, "The text", &sheet(questions));
            assert_eq!(found, Found { hand_ins: wanted.to_vec(), faults: Vec::new() }, "{text}");
        }
    }
}

#[test]
fn a_link_cut_anywhere_is_whole_or_flagged_and_spares_the_next() {
    for questions in [1, 20] {
        let (first, second) = (link(questions, "Ann"), link(questions, "Bo"));
        for cut in first.find("receipt").unwrap()..first.len() {
            let found =
                find(&format!("{}\nand\n{second}", &first[..cut]), "The text", &sheet(questions));
            assert_eq!(found.hand_ins.len() + found.faults.len(), 2, "{cut}");
            assert_eq!(found.hand_ins.last(), Some(&HandIn::of(&answered(questions, "Bo"))));
            assert!(
                found
                    .hand_ins
                    .iter()
                    .all(|read| *read == HandIn::of(&answered(questions, &read.name)))
            );
        }
    }
}

#[test]
fn what_is_no_hand_in_for_this_sheet_is_named() {
    let mut other = answered(1, "Cy");
    (other.title, other.items[0]) = ("Week 2".into(), sheet(2).items.remove(1));
    for (text, fault) in [
        (whole(worksheet_link::write(View::Answer, &answered(1, "Ann"))), "from Ann, opens a copy"),
        (link(1, "Ann").replace("Ann", "Bo"), "from Bo, is damaged"),
        (whole(worksheet_link::write_hand_in(&HandIn::of(&other))), "another sheet"),
        ("See attached".into(), "has no hand-in link"),
        ("#/worksheets/marks?".repeat(3_000), "limit of 2,000 links"),
    ] {
        let found = find(&text, "The text", &sheet(1));
        assert!(
            found.hand_ins.is_empty() && found.faults.last().unwrap().contains(fault),
            "{found:?}"
        );
    }
}

#[test]
fn a_course_systems_file_gives_the_ids_and_names_those_who_sent_nothing() {
    let link = link(1, "zoe");
    for text in [
        format!(
            "\u{feff}Identifier,\"Full name\",\"ID number\",\"Online text\"\r\nP 1,Zoë Ng,007,\"<p>{}</p>\"\r\nP 2,Bo Li,008,\r\n",
            link.replace('&', "&amp;")
        ),
        format!(
            "sep=;\nFirst name;Surname;Student ID;Response\nZoë;Ng;007;{link}\n;;;\nBo;Li;008;-\n"
        ),
        format!("Week 1\n\nname\tsis_id\tlink\nZoë Ng\t007\t{link}\nBo Li\t008"),
        format!("Student,SIS User ID,Link\nZoë Ng,007,{link}\nBo Li,008,"),
    ] {
        let Found { hand_ins, faults } = find(&text, "a.csv", &sheet(1));
        let read: Vec<_> =
            hand_ins.iter().map(|read| (read.heading(), read.student_id(), &*read.name)).collect();
        assert_eq!(read, [("Zoë Ng", "007", "zoe")], "{text}");
        assert_eq!(faults, ["a.csv, the row for Bo Li has no hand-in link in it."]);
    }
}
