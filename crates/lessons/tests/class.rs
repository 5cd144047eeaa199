//! A class: its variants, its hand-ins, and its gradebook.

use std::collections::BTreeSet;

use hackenbid_core::Engine;
use hackenbid_lessons::{
    Award, Enrolment, GradeRequest, Gradebook, HandIn, Item, ItemKind, Mark, Points,
    VariantRequest, Worksheet, student_key,
};
use hackenbid_query::{Request, Unanswered};

fn sheet(query: &str) -> Worksheet {
    Worksheet::from_fields(query.split('&').filter_map(|field| field.split_once('='))).0
}

/// The last question, as this student gets it.
fn variant(query: &str, name: &str) -> Result<Item, String> {
    let sheet = sheet(query);
    let question = sheet.questions().pop().unwrap();
    let request = VariantRequest::new(sheet.items[question.at].clone(), &question.id, name);
    request.answer(&mut Engine::new()).map_err(|refusal| match refusal {
        Unanswered::Refused(refusal) => refusal.message,
        Unanswered::Paused => unreachable!(),
    })
}

fn positions(query: &str, count: u32) -> BTreeSet<String> {
    (0..count)
        .map(|number| variant(query, &number.to_string()).unwrap().get("position").to_owned())
        .collect()
}

const NIM: &str = "1.kind=move&1.position=nim(a, b)&1.ranges=a:1..9,b:1..9";

#[test]
fn a_name_is_the_same_however_it_is_typed() {
    for (usual, typed) in [
        ("Ada Lovelace", "  ADA\u{a0}lovelace\n"),
        ("Zoë O’Brien-Ng", "zoe\u{308} o'brien ng"),
        ("Jörg Weiß", "JÖRG WEISS"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("s1234567", "S 123 4567\u{200b}"),
    ] {
        assert_eq!(student_key(usual), student_key(typed));
    }
    assert_ne!(student_key("Văn Tú"), student_key("Văn Tư"));
}

#[test]
fn a_name_keeps_its_variant_in_every_release_and_through_other_edits() {
    let names = ["Ada Lovelace", "1", "李明"];
    let drawn = |query| names.map(|name| variant(query, name).unwrap().get("position").to_owned());
    assert_eq!(drawn(NIM), ["nim(1, 3)", "nim(6, 4)", "nim(7, 2)"]);
    assert_eq!(
        drawn("1.kind=bid&1.game=toppling&1.level=3"),
        ["toppling(LRRRR)", "toppling(LRLR)", "toppling(RLLRL)"]
    );
    let revised = format!(
        "title=New&1.kind=value&1.position=*&2.text=Go.&{}",
        NIM.replace("1.k", "2.k").replace("&1.", "&2.")
    );
    assert_eq!(drawn(&revised), drawn(NIM));
    let twice = format!("{NIM}&{}", NIM.replace("1.k", "2.k").replace("&1.", "&2."));
    assert_ne!(drawn(&twice), drawn(NIM));
}

#[test]
fn variants_that_are_illegal_impossible_or_trivial_are_skipped() {
    for (query, wanted) in [
        // Equal heaps have no winning move, and with one counter there is no losing one.
        ("1.kind=move&1.position=nim(a, b)&1.ranges=a:-1..2,b:0..1", "nim(2, 0)|nim(2, 1)"),
        ("1.kind=winner&1.position=nim(a)&1.ranges=a:0..2", "nim(1)|nim(2)"),
        ("1.kind=value&1.position={a|1}&1.ranges=a:0..2", "{0|1}|{1|1}"),
        (
            "1.kind=strip&1.position=toppling(L^a R^b)&1.total=1&1.ranges=a:1..2,b:0..1",
            "toppling(LLR)|toppling(LR)",
        ),
        // One in 225.
        (
            "1.kind=winner&1.position=nim(a - 15, b - 15) + nim(1)&1.ranges=a:1..15,b:1..15",
            "nim(0, 0) + nim(1)",
        ),
    ] {
        assert_eq!(Vec::from_iter(positions(query, 8)).join("|"), wanted);
    }
    for (query, cause) in [
        ("1.kind=move&1.position=nim(2, 2)&1.ranges=a:1..1000000", "impossible or trivial"),
        ("1.kind=value&1.position=nim(a, c)&1.ranges=a:1..9", "c"),
        ("1.kind=value&1.position=nim(a)&1.ranges=a:9..1", "backwards"),
        ("1.kind=value&1.position=domineering(a x a)&1.ranges=a:30..31", "400 cells"),
        ("1.kind=value&1.game=chess", "No practice game"),
    ] {
        assert!(variant(query, "Ann").is_err_and(|error| error.contains(cause)), "{query}");
    }
    assert!(positions(NIM, 60).len() > 30);
}

#[test]
fn parameters_reach_the_target_the_total_and_the_words() {
    let built = variant(
        "1.kind=build&1.position=hackenbush(L)&1.target=a/4&1.ranges=a:3..4&1.why=[[a]] quarters",
        "Ann",
    )
    .unwrap();
    assert_eq!([built.get("target"), built.get("why")], ["3/4", "3 quarters"]);
    assert_eq!(
        variant("1.kind=strip&1.position=*&1.ranges=tb:3..3", "Ann").unwrap().get("total"),
        "3"
    );
}

#[test]
fn an_answer_is_marked_against_its_own_students_variant() {
    let grade = |query: &str, name: &str, answer: &str| {
        let sheet = sheet(query);
        let request = GradeRequest::new(&sheet.items[0], &sheet.questions()[0].id, name, answer);
        request.answer(&mut Engine::new()).unwrap().mark
    };
    let query = "1.kind=value&1.position=nim(a)&1.ranges=a:2..900&1.why=So.";
    let right = variant(query, "Ann").unwrap().get("position").replace("nim", "*");
    assert_eq!(["ANN", "Bo"].map(|name| grade(query, name, &right)), [Mark::Right, Mark::Wrong]);
    let choice = "1.kind=choice&1.text=?&1.options=a\nb&1.right=2";
    assert_eq!(
        ["2", "1", " "].map(|answer| grade(choice, "", answer)),
        [Mark::Right, Mark::Wrong, Mark::Blank]
    );
    for (query, answer) in
        [(query, "{"), ("1.kind=written&1.text=?", "So."), ("1.kind=choice&1.options=a\nb", "1")]
    {
        assert!(matches!(grade(query, "Ann", answer), Mark::Unmarked(_)), "{query}");
    }
}

fn hand_in(name: &str, student: &str, date: u64) -> HandIn {
    HandIn::of(&sheet(&format!(
        "name={name}&student={student}&date={date}&1.kind=value&1.position=*&1.answer=*"
    )))
}

#[test]
fn a_students_latest_hand_in_counts_and_namesakes_with_ids_stay_apart() {
    let mut book = Gradebook::default();
    let all = [
        ("ann lee", "", 3),
        ("Ann Lee", "7", 1),
        ("Bo", "8", 1),
        ("Bo", "9", 1),
        ("", "", 1),
        ("", "", 2),
    ];
    let all = all.map(|(name, student, date)| hand_in(name, student, date));
    book.add(&all);
    book.add(&all);
    let rows = |book: &Gradebook| -> Vec<_> {
        book.students()
            .iter()
            .map(|row| format!("{} {}", row.hand_in.heading(), row.earlier.len()))
            .collect()
    };
    assert_eq!(rows(&book), ["ann lee 1", "Bo 0", "Bo 0", "No name given 0", "No name given 0"]);
    assert!(book.doubled.is_empty());
    book.left_out.insert(all[0].receipt());
    book.add(&[all[2].clone(), all[2].clone()]);
    assert_eq!((&*rows(&book)[0], book.doubled.len()), ("Ann Lee 0", 1));
}

#[test]
fn points_are_exact_and_a_teachers_mark_replaces_the_engines() {
    for (typed, read) in [
        (" 2 ", "2"),
        ("0,5", "0.5"),
        (".25", "0.25"),
        ("10.", "10"),
        ("0", "0"),
        ("100.10", "100.1"),
    ] {
        assert_eq!(typed.parse::<Points>().unwrap().to_string(), read);
    }
    for typed in ["", ".", "-1", "1/2", "0.125", "1,000", "1001", "+1", "1e2", "99999999999"] {
        assert!(typed.parse::<Points>().is_err(), "{typed}");
    }
    let mut book = Gradebook::default();
    book.worth.insert("q".into(), Points(250));
    book.awards.insert("r".into(), [("q".into(), Award::Full)].into());
    let unmarked = Mark::Unmarked(String::new());
    let earned = [("r", &Mark::Wrong), ("s", &Mark::Right), ("s", &Mark::Blank), ("s", &unmarked)];
    assert_eq!(
        earned.map(|(receipt, mark)| book.earned(receipt, "q", mark)),
        [Some(Points(250)), Some(Points(250)), Some(Points(0)), None]
    );
}

#[test]
fn the_csv_keeps_ids_as_they_are_and_names_as_text() {
    let enrolment = Enrolment {
        name: "Ng, Zoë".into(),
        id: "12".into(),
        login: "zn@example.org".into(),
        ..Enrolment::default()
    };
    let all = [HandIn { enrolment, ..hand_in("zoe", "007", 1) }, hand_in("=SUM(1)", "", 1)];
    assert_eq!(
        String::from_utf8(
            Gradebook::csv("Week 1", all.iter().zip([Points(150), Points(0)])).unwrap()
        )
        .unwrap(),
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Week 1\r\n\"Ng, Zoë\",12,007,zn@example.org,,1.5\r\n'=SUM(1),,'=SUM(1),,,0\r\n"
    );
}

#[test]
fn the_right_option_stays_right_as_the_options_are_edited() {
    let mut item = Item::new(ItemKind::MultipleChoice);
    item.set("options", "1\n12\n3");
    for (text, right) in [
        ("0\n1\n12\n3", Some(3)),
        ("0\n1\n1\n3", Some(3)),
        ("0\n1\n13\n3", Some(3)),
        ("13\n0", Some(1)),
        ("0", None),
    ] {
        item.set_options(text);
        assert_eq!(item.right(), right, "{text}");
    }
}

#[test]
fn a_reworded_choice_keeps_its_answers_unless_its_options_change() {
    let mut sheet =
        Worksheet { items: vec![Item::new(ItemKind::MultipleChoice)], ..Worksheet::default() };
    sheet.items[0].set("answer", "2");
    let hand_in = HandIn::of(&sheet);
    sheet.items[0].set("text", "Who wins 0?");
    assert_eq!(hand_in.answers_to(&sheet, &sheet.questions()), [Some("2")]);
    sheet.items[0].set_options("The second player\nThe first player\nNobody");
    assert_eq!(hand_in.answers_to(&sheet, &sheet.questions()), [None]);
}

#[test]
fn points_that_were_given_follow_a_change_of_worth() {
    let (mut book, half) =
        (Gradebook::default(), Award::Share { points: Points(50), of: Points(100) });
    book.awards.insert("r".into(), [("q".into(), half)].into());
    book.worth.insert("q".into(), Points(500));
    assert_eq!(book.earned("r", "q", &Mark::Blank), Some(Points(250)));
}

#[test]
fn a_teachers_mark_follows_a_rewording_and_the_same_answer_handed_in_again() {
    let essay = |text: &str| format!("1.kind=written&1.text={text}&2.kind=written&2.text=How?");
    let hand_in = |date: u32, answer: &str| {
        HandIn::of(&sheet(&format!(
            "{}&name=Ada&date={date}&1.answer={answer}&2.answer={date}",
            essay("Why?")
        )))
    };
    let marks = |book: &Gradebook| {
        let id = &book.sheet.questions()[0].id;
        Vec::from_iter(book.hand_ins.iter().map(|hand_in| book.award(&hand_in.receipt(), id)))
    };
    let mut book = Gradebook::default().revised(&sheet(&essay("Why?")));
    book.add(&[hand_in(1, "Symmetry"), hand_in(2, "Symmetry")]);
    book.set_award(&hand_in(2, "Symmetry").receipt(), 0, Some(Award::Full));
    book.worth.insert(book.sheet.questions()[0].id.clone(), Points(300));

    let mut book = book.revised(&sheet(&essay("Why so?"))).revised(&sheet(&essay("Say why.")));
    book.add(&[hand_in(3, "Symmetry"), hand_in(4, "Luck")]);
    assert_eq!(marks(&book), [Some(Award::Full), Some(Award::Full), Some(Award::Full), None]);
    assert_eq!(book.worth(&book.sheet.questions()[0].id), Points(300));
}
