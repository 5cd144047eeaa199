//! What a page becomes on a projector: slides, each with answers to be revealed one at a time.

use hackenbid_lessons::{
    COURSE, Content, Element, Kind, Lesson, ParsedItem, Problem, Question, Setup, Task, Worksheet,
};

use super::splitting::{asking, slides};
use crate::course::question::practice_question;
use crate::state::address::fields;
use crate::state::document::{self, Mode, Scene};
use crate::state::invention::{self, Invention};
use crate::state::worksheet_link::{self, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub title: String,
    /// The link for the room.
    pub fragment: String,
    pub slides: Vec<Slide>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    /// The heading that it comes under, unless it starts with that.
    pub section: String,
    pub label: String,
    pub text: Vec<Content>,
    pub picture: Option<Content>,
    /// Whether its board is to be edited, and not played.
    pub is_drawing: bool,
    /// The total budget, if it has a strip for the room to paint.
    pub strip: Option<u64>,
    pub reveals: Vec<Reveal>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reveal {
    Hint(Vec<Content>),
    Answer(Problem),
    /// The answer to a question about whatever position is on the board by now.
    Live(&'static str, Task),
    Explanation(Vec<Content>),
    /// What the slide's lab or table works out, but for a lab's main answer.
    Working,
    LabAnswer,
}

impl Deck {
    fn new(title: &str, fragment: &str) -> Self {
        Self { title: title.into(), fragment: fragment.into(), slides: Vec::new() }
    }

    /// A page with nothing to step through has no slides, and still has its link.
    pub fn of(fragment: &str) -> Self {
        let (route, query) = fields::split(fragment);
        let lesson = COURSE.iter().find(|lesson| route.strip_prefix("/lessons/") == Some(lesson.0));
        let mut deck = Self::new("Hackenbid", fragment);
        if let Some(Ok(lesson)) = lesson.map(|lesson| lesson.1.parse::<Lesson>()) {
            let text = vec![heading(&lesson.title), paragraph(lesson.summary)];
            (deck.title, deck.slides) =
                (lesson.title.clone(), vec![Slide { text, ..Slide::default() }]);
            deck.slides.extend(slides(&lesson.body, "Exercise", lesson.title));
        } else if let Some(page) = route.strip_prefix("/labs/") {
            let link = fields::Fields::read(query, fields::END);
            let settings = link.all().filter(|field| field.0 != "z");
            let settings = settings.map(|(key, text)| (key.into(), text.into()));
            deck.slides = slides(
                &[Content::Lab { page: page.to_owned(), settings: settings.collect() }],
                "",
                String::new(),
            );
        } else if route == "/tables" {
            deck.slides = slides(
                &[Content::Table(vec![("link".into(), fragment.into())])],
                "",
                String::new(),
            );
        } else if ["", "/explore"].contains(&route) {
            deck.slides.push(position(fragment));
        } else if route == invention::ROUTE {
            let (game, _) = Invention::read(fragment);
            let link = |board| fields::write("/explore", &[("p", format!("{board:#}"))]);
            deck.slides.extend(game.position().map(|board| position(&link(board))));
        }
        deck
    }

    pub fn of_practice(fragment: &str, task: &Task) -> Self {
        let question = Question { reveal: Vec::new(), ..practice_question(task) };
        Self {
            slides: vec![Slide { label: "Practice".into(), ..asking(&question) }],
            ..Self::new("Practice", fragment)
        }
    }

    /// `parts` are the sheet's items, as they are set for one student.
    pub fn of_worksheet(view: View, sheet: &Worksheet, parts: &[ParsedItem]) -> Self {
        let mut deck =
            Self::new(sheet.heading(), &worksheet_link::write(View::Answer, &sheet.for_students()));
        let nodes = parts
            .iter()
            .flat_map(|part| part.nodes.clone().unwrap_or_else(|cause| vec![paragraph(cause)]));
        let nodes: Vec<_> = [heading(&deck.title)].into_iter().chain(nodes).collect();
        deck.slides =
            slides(&nodes, if sheet.is_lesson { "Exercise" } else { "Question" }, String::new());
        // The students' own pages must not give their key away.
        if matches!(view, View::Answer | View::Marks) && !sheet.shows_marks() {
            for slide in deck.slides.iter_mut().filter(|slide| !slide.label.is_empty()) {
                slide.reveals.retain(|reveal| matches!(reveal, Reveal::Hint(_)));
            }
        }
        deck
    }
}

fn heading(text: &str) -> Content {
    Content::Element(Element::Heading, vec![Content::Text(text.to_owned())])
}

pub fn paragraph(text: String) -> Content {
    Content::Element(Element::Paragraph, vec![Content::Text(text)])
}

pub fn live(label: &'static str, kind: Kind, setup: &Setup) -> Reveal {
    Reveal::Live(label, Task::new(kind, setup.clone()))
}

/// The explorer's position as it stands.
fn position(fragment: &str) -> Slide {
    let document = document::link::read(fragment).0;
    let scene = Scene::of(&document);
    let (held, is_auction) = (Some(scene.state.partition), document.mode == Mode::Auction);
    let computer =
        if is_auction { document.preferences.computer } else { document.preferences.opponent };
    let setup = Setup {
        is_misere: document.is_misere(),
        student: computer.map(|computer| computer.opponent()),
        first: document.next_in_turn(),
        ..Setup::new(&scene.text)
    };
    let [turns, value, auction] = match setup.is_misere {
        true => {
            ["Taking turns, in misère play", "Value, in normal play", "At auction, in normal play"]
        }
        false => ["Taking turns", "Value", "At auction"],
    };
    let reveals = vec![
        live(turns, Kind::Winner, &setup),
        live(value, Kind::Value, &setup),
        live(auction, Kind::Strip, &Setup { held, ..setup.clone() }),
    ];
    let setup = Setup { held: held.filter(|_| is_auction), ..setup };
    let picture = Content::Board { setup, shows_value: false };
    Slide { text: vec![heading("Who wins?")], picture: Some(picture), reveals, ..Slide::default() }
}

#[cfg(test)]
mod tests {
    use hackenbid_lessons::plain;

    use super::*;

    #[test]
    fn a_lesson_keeps_every_question_and_shows_no_explanation_early() {
        for (slug, text) in COURSE {
            let (deck, lesson) =
                (Deck::of(&format!("#/lessons/{slug}")), text.parse::<Lesson>().unwrap());
            let questions =
                lesson.nodes().into_iter().filter(|node| matches!(node, Content::Question(_)));
            let asked = deck.slides.iter().filter(|slide| !slide.label.is_empty());
            let asked = asked.filter(|slide| !slide.reveals.is_empty());
            assert_eq!(asked.count(), questions.count(), "{slug}");
            let shown = deck.slides.iter().flat_map(|slide| Content::all(&slide.text));
            assert!(!shown.into_iter().any(|node| matches!(node, Content::Question(_))), "{slug}");
        }
    }

    fn worksheet(link: &str) -> Deck {
        let (view, sheet, _) = worksheet_link::read(link).unwrap();
        Deck::of_worksheet(view, &sheet, &sheet.parts())
    }

    #[test]
    fn a_picture_stays_for_the_text_after_it_and_a_heading_for_its_whole_section() {
        let board = |position| format!("```board\nposition: {position}\n```");
        let text = format!(
            "## Part\n\nA.\n\n{}\n\nB.\n\nC.\n\n{}\n\nD.\n\n## Next",
            board("1"),
            board("2")
        );
        let deck = worksheet(&format!(
            "#/worksheets/edit?title=T&1.kind=note&1.text={text}&2.kind=value&2.position=3"
        ));
        let summary = |slide: &Slide| {
            let Some(Content::Board { setup, .. }) = &slide.picture else { panic!("{slide:?}") };
            format!("{}|{:.6}|{}", slide.section, plain(&slide.text), setup.position)
        };
        let summaries: Vec<_> = deck.slides.iter().map(summary).collect();
        assert_eq!(
            summaries,
            ["|TPartA|1", "Part|B.|1", "Part|C.|2", "Part|D.|2", "Next|What i|3"]
        );
    }

    #[test]
    fn an_explanation_with_a_board_follows_its_question() {
        let slides = Deck::of("#/lessons/bidding-for-moves").slides;
        let why = slides.iter().position(|slide| slide.section == "Why").unwrap();
        assert!(matches!(slides[why - 1].reveals[..], [Reveal::Answer(_)]));
        assert!(matches!(slides[why].picture, Some(Content::Board { .. })));
    }

    #[test]
    fn only_the_teacher_can_reveal_a_worksheets_answers() {
        let deck = |view: &str| {
            worksheet(&format!("#/worksheets/{view}?1.kind=value&1.position=*&1.why=Secret"))
        };
        assert_eq!(deck("edit").slides[0].reveals.len(), 2);
        assert_eq!(deck("answer").slides[0].reveals, []);
        let link = deck("class").fragment;
        assert!(link.starts_with("#/worksheets/answer?") && !link.contains("Secret"));
    }
}
