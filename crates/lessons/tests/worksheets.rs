//! Worksheets: what a link and a file hold, the limits on them, and the answer key against the marking.

use hackenbid_core::{Engine, Player};
use hackenbid_lessons::{
    Content, Element, Item, ItemKind, Kind, Practice, Problem, Solution, Stamp, Topic, Worksheet,
    mark, plain, solve,
};
use hackenbid_query::Request;

fn sheet(fields: &[(&str, &str)]) -> Worksheet {
    Worksheet::from_fields(fields.iter().copied()).0
}

fn of_every_form() -> Worksheet {
    let items = ItemKind::all().map(|(form, ..)| Item::new(form)).collect();
    Worksheet {
        title: "Ω & <b>".into(),
        marks_at_once: true,
        is_lesson: true,
        name: "Zoë".into(),
        student: "007".into(),
        items,
        stamp: Stamp { id: "a1".into(), date: 1 },
    }
}

#[test]
fn a_sheet_reads_back_from_its_fields_and_from_its_file_however_that_is_saved() {
    let sheet = of_every_form();
    let fields = sheet.fields();
    let fields = fields.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    assert_eq!(Worksheet::from_fields(fields), (sheet.clone(), true));
    let file = sheet.write_file();
    for saved in [format!("\u{feff}{file}"), file.replace('\n', "\r\n\r\n"), file.clone()] {
        assert_eq!(Worksheet::read_file(&saved), Ok(sheet.clone()));
    }
    for cut in (0..file.len() - 2).filter(|&cut| file.is_char_boundary(cut)) {
        assert!(Worksheet::read_file(&file[..cut]).is_err());
    }
    assert!(Worksheet::read_file(r#"{"version":2}"#).unwrap_err().contains("newer"));
}

#[test]
fn a_new_question_of_each_kind_has_an_answer() {
    for part in of_every_form().parts() {
        assert!(part.nodes.is_ok(), "{part:?}");
        let solution = part.task().map(|task| solve(&mut Engine::new(), task).unwrap());
        assert!(!matches!(solution, Some(Solution::Impossible(_))), "{part:?}");
    }
}

#[test]
fn the_key_says_when_a_question_has_no_answer() {
    for (kind, position) in [
        ("build", "1/2"),
        ("build", "nim(3)"),
        ("build", "clobber(xo)"),
        ("move", "nim(2, 2)"),
        ("beat", "-1"),
    ] {
        let parts = sheet(&[("1.kind", kind), ("1.position", position), ("1.target", "1")]).parts();
        let solution = solve(&mut Engine::new(), parts[0].task().unwrap());
        assert!(matches!(solution, Ok(Solution::Impossible(_))), "{kind}");
    }
}

#[test]
fn a_faulty_item_is_named_and_leaves_the_others_their_numbers() {
    let question = "```exercise winner a\nposition: *\n```";
    let labs = "```lab graph\n```\n".repeat(11);
    for (first, cause) in [
        ([("1.kind", "value"), ("1.position", "1/3")], "In “1/3”"),
        ([("1.kind", "value"), ("1.text", "Hm")], "needs a position"),
        ([("1.kind", "essay"), ("1.text", "Hm")], "newer Hackenbid"),
        ([("1.kind", "note"), ("1.text", question)], "an item of its own"),
        ([("1.kind", "note"), ("1.text", &labs)], "limit of 300"),
    ] {
        let parts =
            sheet(&[&first[..], &[("2.kind", "winner"), ("2.position", "*")]].concat()).parts();
        assert!(parts[0].nodes.as_ref().is_err_and(|error| error.contains(cause)), "{parts:?}");
        assert!(parts[1].question().is_some());
        assert_eq!(parts[1].number, Some(if first[0].1 == "value" { 2 } else { 1 }));
    }
    assert_eq!(Worksheet::from_fields([("101.kind", "note")]), (Worksheet::default(), false));
}

#[test]
fn students_get_no_explanations_and_their_answers_leave_the_code_alone() {
    let set = [("1.kind", "value"), ("1.position", "*"), ("1.why", "Secret")];
    assert!(!sheet(&set).for_students().write_file().contains("Secret"));
    let handed_in = sheet(&[
        set[0],
        set[1],
        ("1.answer", "0"),
        ("1.draft", "1"),
        ("id", "a1"),
        ("date", "9"),
        ("name", "Zoë"),
    ]);
    assert_eq!(handed_in.code(), sheet(&set).code());
    assert_ne!(sheet(&[set[0], ("1.position", "0")]).code(), sheet(&set).code());
}

fn read_note(text: &str) -> Vec<Content> {
    sheet(&[("1.kind", "note"), ("1.text", text)]).parts().remove(0).nodes.unwrap()
}

#[test]
fn stars_in_a_teachers_text_are_games_unless_they_are_clearly_markdown() {
    for text in
        ["{*|*}", "* + * = 0", "* is fuzzy", "*2 and 1* and ^*", "*n + *m", "{0,*|*2}", "v* + ^*"]
    {
        assert_eq!(plain(&read_note(text)), text);
    }
    for (text, words) in [
        ("the *last* move", "the last move"),
        ("**Both** `*`", "Both *"),
        ("* one *2\n* two", "one *2two"),
    ] {
        assert_eq!(plain(&read_note(text)), words);
    }
}

#[test]
fn a_list_keeps_its_first_number_and_a_line_its_break() {
    assert!(matches!(read_note("3. c\n4. d")[..], [Content::Element(Element::Numbered(3), _)]));
    assert!(Content::all(&read_note("a  \nb")).contains(&&Content::LineBreak));
}

#[test]
fn a_teachers_wording_hides_neither_the_side_nor_misere_play() {
    let parts = sheet(&[
        ("1.kind", "move"),
        ("1.position", "nim(2)"),
        ("1.text", "Go."),
        ("1.you", "red"),
        ("1.misere", "yes"),
    ])
    .parts();
    let asked = plain(&parts[0].question().unwrap().ask);
    assert!(asked.starts_with("Go.You are Red") && asked.contains("misère"), "{asked}");
}

#[test]
fn answers_carry_over_to_the_same_questions_in_a_revised_sheet() {
    let first = sheet(&[
        ("1.kind", "value"),
        ("1.position", "*"),
        ("1.answer", "*"),
        ("2.kind", "value"),
        ("2.position", "0"),
        ("2.draft", "{"),
    ]);
    let mut revised = sheet(&[
        ("1.kind", "value"),
        ("1.position", "1"),
        ("2.kind", "value"),
        ("2.position", "*"),
        ("3.kind", "value"),
        ("3.position", "0"),
    ]);
    revised.fill_answers(&first);
    let kept: Vec<_> =
        revised.items.iter().map(|item| [item.get("answer"), item.get("draft")]).collect();
    assert_eq!(kept, [["", ""], ["*", ""], ["", "{"]]);
}

#[test]
fn the_key_gives_exactly_the_attempts_that_are_marked_right() {
    let engine = &mut Engine::new();
    for (seed, (topic, ..)) in (0..).zip(Topic::ALL) {
        for kind in [Kind::Value, Kind::Move, Kind::Strip] {
            let mut task = Practice { kind, topic, seed, level: None }.answer(engine).unwrap();
            task.setup.is_misere = kind == Kind::Move && seed % 2 == 0;
            let (key, tried) = match solve(engine, &task).unwrap() {
                Solution::Value(Some(formula)) => {
                    (vec![formula.to_latex()], vec![formula.to_latex()])
                }
                Solution::Strip(outcome) => {
                    (vec![outcome.tuple().unwrap()], vec![outcome.tuple().unwrap()])
                }
                solution => {
                    let all =
                        engine.moves(&task.setup.position.parse().unwrap(), Player::Left).unwrap();
                    let key = if let Solution::Moves(ids) = solution { ids } else { Vec::new() };
                    (
                        key.iter().map(ToString::to_string).collect(),
                        all.moves.iter().map(|rated| rated.id.to_string()).collect(),
                    )
                }
            };
            let right =
                tried.into_iter().filter(|attempt| mark(engine, &task, attempt).unwrap().is_right);
            assert_eq!(right.collect::<Vec<_>>(), key, "{task:?}");
        }
    }
}

#[test]
fn dollars_make_mathematics_but_prices_and_stars_stay() {
    let math = |text| -> Vec<String> {
        let latex = |node: &Content| match node {
            Content::Math { latex, .. } => Some(latex.clone()),
            _ => None,
        };
        Content::all(&read_note(text)).into_iter().filter_map(latex).collect()
    };
    assert_eq!(
        math(r"Is $a*b_1 + c*d_2$ equal to $$\frac{1}{2}$$?"),
        ["a*b_1 + c*d_2", r"\frac{1}{2}"]
    );
    for text in ["It costs $5 or $6.", "Bid $5-$10."] {
        assert_eq!((plain(&read_note(text)), math(text)), (text.to_owned(), Vec::new()));
    }
    let deep = format!("${}x$", r"\sqrt".repeat(5_000));
    assert!(
        sheet(&[("1.kind", "note"), ("1.text", &deep)]).parts()[0]
            .nodes
            .as_ref()
            .is_err_and(|cause| cause.contains("limit"))
    );
}

#[test]
fn an_option_is_its_text_and_students_are_not_told_the_right_one() {
    let set = sheet(&[
        ("1.kind", "choice"),
        ("1.text", "G ? H"),
        ("1.options", ">\r\n\r\n 1. so\n# <b>\n- 1"),
        ("1.right", "2"),
    ]);
    let [teachers, students] = [set.clone(), set.for_students()]
        .map(|sheet| sheet.parts()[0].question().unwrap().problem.clone());
    let Problem::MultipleChoice { options, right: Some(2), .. } = teachers else {
        panic!("{teachers:?}")
    };
    assert_eq!(
        options.iter().map(|option| plain(option)).collect::<Vec<_>>(),
        [">", "1. so", "# <b>", "- 1"]
    );
    assert!(matches!(students, Problem::MultipleChoice { right: None, .. }));
}

#[test]
fn a_written_answer_outlasts_the_rewording_of_its_question() {
    let mut revised = sheet(&[("1.kind", "written"), ("1.text", "Why?")]);
    revised.fill_answers(&sheet(&[
        ("1.kind", "written"),
        ("1.text", "Wyh?"),
        ("1.answer", "Because."),
    ]));
    assert_eq!(revised.items[0].answer(), Some("Because."));
}
