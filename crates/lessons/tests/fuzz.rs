//! A worksheet comes from anyone, so no text in one may cause a panic or be lost. The cases are seeded.

use hackenbid_core::{Effort, Engine};
use hackenbid_lessons::{
    COURSE, Content, GradeRequest, Item, ItemKind, Lesson, MarkRequest, SolutionRequest, Worksheet,
};
use hackenbid_query::{Request, Unanswered};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const KEYS: &str = "kind text why answer position you first misere total chips marker target \
    ranges game level options right example hint other";
const SETTINGS: &str = "note board winner value move bid strip build beat blue red yes no 0 1 3 13 -1 \
    99999999999999999999 L P LLRR LRLRLR 1m 0m 2 L0.0 L0.0e,R0.0w R9.9 * 1/2 ^ {1|0} nim(1,2) toppling(LR) hackenbush() \
    choice written a:0..3 a:-1..1,tb:0..2 nim(a,2) a/4 nim amazons $a$ [[a]]";
const SCRAPS: [&str; 20] = [
    "\n",
    "\r\n",
    "\n> ",
    "\n- ",
    "\n# ",
    "```",
    "\n```board\n",
    "`?value ",
    "`",
    " @ ",
    " => ",
    ": ",
    "|",
    "[a](javascript:b)",
    "<b>",
    "\u{feff}",
    "\0",
    "é",
    "\"",
    "}",
];

fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (text, vec((any::<usize>(), 0..12usize, select(&SCRAPS[..])), 0..4)).prop_map(
        |(text, edits)| {
            let mut symbols: Vec<char> = text.chars().collect();
            for (place, removed, added) in edits {
                let start = place % (symbols.len() + 1);
                symbols.splice(start..symbols.len().min(start + removed), added.chars());
            }
            symbols.into_iter().collect()
        },
    )
}

fn word(words: &'static str) -> impl Strategy<Value = String> {
    select(words.split_whitespace().map(str::to_owned).collect::<Vec<_>>())
}

fn sheets() -> impl Strategy<Value = Worksheet> {
    let form = select(ItemKind::all().map(|form| form.0).collect::<Vec<_>>());
    let text = prop_oneof![3 => word(SETTINGS), 1 => damaged(word(SETTINGS))];
    let item = (form, word(SETTINGS), vec((word(KEYS), text), 0..4)).prop_map(
        |(form, answer, changes)| {
            let mut item = Item::new(form);
            item.set("answer", &answer);
            changes.iter().for_each(|(key, text)| item.set(key, text));
            item
        },
    );
    vec(item, 0..5).prop_map(|items| Worksheet { items, ..Worksheet::default() })
}

fn is_refused_without_a_cause(request: impl Request) -> bool {
    let answered = Engine::with_memory(64)
        .within(&mut Effort::default(), 100_000, |engine| request.answer(engine));
    matches!(answered, Err(Unanswered::Refused(refusal)) if refusal.message.is_empty())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_sheet_reads_back_and_each_question_is_marked_or_refused(sheet in sheets()) {
        let fields = sheet.fields();
        let read = Worksheet::from_fields(fields.iter().map(|(key, text)| (&**key, &**text)));
        prop_assert_eq!(&read, &(sheet.clone(), true));
        prop_assert_eq!(&Worksheet::read_file(&sheet.write_file()), &Ok(read.0));
        for (part, item) in sheet.parts().iter().zip(&sheet.items) {
            prop_assert!(!is_refused_without_a_cause(GradeRequest::new(item, "", "Ann", item.get("answer"))));
            let Some(task) = part.task() else { continue };
            let marking = MarkRequest { task: task.clone(), attempt: item.get("answer").into() };
            prop_assert!(!is_refused_without_a_cause(marking));
            let solving = SolutionRequest { task: task.clone() };
            prop_assert!(!is_refused_without_a_cause(solving));
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_reads_back(file in damaged(sheets().prop_map(|sheet| sheet.write_file()))) {
        if let Ok(sheet) = Worksheet::read_file(&file) {
            prop_assert_eq!(Worksheet::read_file(&sheet.write_file()), Ok(sheet));
        }
    }

    #[test]
    fn damaged_markdown_links_only_to_the_site_or_the_secure_web(text in damaged(select(COURSE).prop_map(|lesson| lesson.1.to_owned()))) {
        let body = text.parse::<Lesson>().map(|lesson| lesson.body).unwrap_or_default();
        for node in Content::all(&body) {
            if let Content::Link { to, .. } = node {
                prop_assert!(to.starts_with("#/") || to.starts_with("https://"), "{}", to);
            }
        }
    }
}
