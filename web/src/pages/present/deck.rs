//! What a page becomes on a projector: slides, each with answers to be revealed one at a time.

use hackenbid_lessons::{
    COURSE, Content, Element, Figure, Kind, Lesson, Problem, Question, Setup, Task, Worksheet,
    plain,
};

use crate::state::address::fields;
use crate::state::document::{self, Mode, Scene};
use crate::state::worksheet_link::{self, View};

/// About what can be read at a glance from the back of a room.
const MOST_CHARACTERS: usize = 420;

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub title: String,
    /// The link for the room.
    pub fragment: String,
    pub slides: Vec<Slide>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub label: String,
    pub text: Vec<Content>,
    pub picture: Option<Content>,
    pub reveals: Vec<Reveal>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reveal {
    Solution(Task),
    /// The answer to a question about whatever position is on the board by now.
    Live(&'static str, Task),
    Figure(Figure),
    Explanation(Vec<Content>),
    /// All that the slide's lab or table works out.
    Lab,
}

impl Deck {
    /// A page with nothing to step through has no slides, and still has its link.
    pub fn of(fragment: &str) -> Self {
        let (route, query) = fields::split(fragment);
        let lesson = COURSE.iter().find(|lesson| route.strip_prefix("/lessons/") == Some(lesson.0));
        let mut deck =
            Self { title: "Hackenbid".into(), fragment: fragment.into(), slides: vec![] };
        if let Some(Ok(lesson)) = lesson.map(|lesson| lesson.1.parse::<Lesson>()) {
            let text = vec![heading(&lesson.title), paragraph(lesson.summary)];
            (deck.title, deck.slides) = (lesson.title, vec![Slide { text, ..Slide::default() }]);
            deck.add(&lesson.body, "Exercise");
        } else if let Some((view, sheet, _)) = worksheet_link::read(fragment) {
            deck.add_worksheet(view, &sheet);
        } else if let Some(page) = route.strip_prefix("/labs/") {
            let link = fields::Fields::read(query, fields::END);
            let settings = link.all().filter(|field| field.0 != "z");
            let settings = settings.map(|(key, text)| (key.into(), text.into()));
            deck.add(&[Content::Lab { page: page.to_owned(), settings: settings.collect() }], "");
        } else if route == "/tables" {
            deck.add(&[Content::Table(vec![("link".into(), fragment.into())])], "");
        } else if ["", "/explore"].contains(&route) {
            deck.slides.push(position(fragment));
        }
        deck
    }

    fn add_worksheet(&mut self, view: View, sheet: &Worksheet) {
        self.title = sheet.heading().to_owned();
        let students = sheet.for_students();
        self.fragment = worksheet_link::write(View::Answer, &students);
        // The students' own page must not give its key away.
        let is_keyless = view == View::Answer && !sheet.marks_at_once;
        let nodes = if is_keyless { &students } else { sheet }
            .parts()
            .into_iter()
            .flat_map(|part| part.nodes.unwrap_or_else(|cause| vec![paragraph(cause)]));
        self.add(&[heading(&self.title)].into_iter().chain(nodes).collect::<Vec<_>>(), "Question");
        if is_keyless {
            self.slides.iter_mut().for_each(|slide| slide.reveals.clear());
        }
    }

    /// A slide ends after each picture, and before a heading, a question or too much text.
    fn add(&mut self, nodes: &[Content], exercise: &str) {
        let (mut slide, mut exercises) = (Slide::default(), 0);
        let is_heading =
            |node: &Content| matches!(node, Content::Element(Element::Title | Element::Heading, _));
        for node in nodes.iter().filter(|node| !matches!(node, Content::Checks(_))) {
            let length = plain(&slide.text).len() + plain(std::slice::from_ref(node)).len();
            let starts = is_heading(node)
                || length > MOST_CHARACTERS
                || matches!(node, Content::Question(_));
            if starts && !slide.text.iter().all(is_heading) {
                self.slides.push(std::mem::take(&mut slide));
            }
            match node {
                Content::Question(question) => {
                    exercises += usize::from(question.name.is_some());
                    let label = match question.name {
                        Some(_) => format!("{exercise} {exercises}"),
                        None => "Predict".to_owned(),
                    };
                    self.slides.push(Slide { label, ..asking(question) });
                    slide = Slide::default();
                    if has_picture(&question.reveal) {
                        self.add(&[&[heading("Why")], &question.reveal[..]].concat(), exercise);
                    }
                    continue;
                }
                Content::Board { setup, shows_value } => {
                    slide.reveals.extend(shows_value.then(|| live("Value", Kind::Value, setup)));
                    slide.picture =
                        Some(Content::Board { setup: setup.clone(), shows_value: false });
                }
                Content::Diagram(..) => slide.picture = Some(node.clone()),
                Content::Lab { .. } | Content::Table(_) => {
                    (slide.picture, slide.reveals) = (Some(node.clone()), vec![Reveal::Lab]);
                }
                _ => {
                    slide.text.push(node.clone());
                    continue;
                }
            }
            self.slides.push(std::mem::take(&mut slide));
        }
        self.slides.extend((!slide.text.is_empty()).then_some(slide));
    }
}

/// An explanation with a board, diagram or lab needs a slide of its own.
fn has_picture(nodes: &[Content]) -> bool {
    nodes.iter().any(|node| {
        matches!(
            node,
            Content::Board { .. } | Content::Diagram(..) | Content::Lab { .. } | Content::Table(_)
        )
    })
}

fn heading(text: &str) -> Content {
    Content::Element(Element::Heading, vec![Content::Text(text.to_owned())])
}

fn paragraph(text: String) -> Content {
    Content::Element(Element::Paragraph, vec![Content::Text(text)])
}

fn live(label: &'static str, kind: Kind, setup: &Setup) -> Reveal {
    Reveal::Live(label, Task { kind, setup: setup.clone(), target: String::new() })
}

/// The room may try both sides' moves on the board, unless the question is to beat the computer.
fn asking(question: &Question) -> Slide {
    let (mut text, board) =
        (question.ask.clone(), |setup| Content::Board { setup, shows_value: false });
    let (picture, answer) = match &question.problem {
        Problem::Task(task) => {
            text.extend(task.terms().map(paragraph));
            let student = task.setup.student.filter(|_| task.kind == Kind::Beat);
            let setup = Setup { student, held: None, ..task.setup.clone() };
            (Some(board(setup)), Reveal::Solution(task.clone()))
        }
        Problem::Choice { figure, options, position } => {
            let item = |option: &String| {
                Content::Element(Element::Item, vec![Content::Text(option.clone())])
            };
            text.push(Content::Element(Element::Bullets, options.iter().map(item).collect()));
            let shown = position.as_ref().map(|position| board(Setup::new(position)));
            let picture = shown.or_else(|| figure.subject().map(Content::Subject));
            (picture, Reveal::Figure(figure.clone()))
        }
    };
    let explanation = (!question.reveal.is_empty() && !has_picture(&question.reveal))
        .then(|| Reveal::Explanation(question.reveal.clone()));
    let reveals = [answer].into_iter().chain(explanation).collect();
    Slide { label: String::new(), text, picture, reveals }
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

    #[test]
    fn an_explanation_with_a_board_follows_its_question() {
        let slides = Deck::of("#/lessons/bidding-for-moves").slides;
        let asked = slides.iter().position(|slide| slide.label == "Predict").unwrap();
        assert!(matches!(slides[asked].reveals[..], [Reveal::Solution(_)]));
        assert!(plain(&slides[asked + 1].text).contains("Red wins!"));
        assert!(matches!(slides[asked + 1].picture, Some(Content::Board { .. })));
    }

    #[test]
    fn only_the_teacher_can_reveal_a_worksheets_answers() {
        let deck = |view: &str| {
            Deck::of(&format!("#/worksheets/{view}?1.kind=value&1.position=*&1.why=Secret"))
        };
        assert_eq!(deck("edit").slides[0].reveals.len(), 2);
        assert_eq!(deck("answer").slides[0].reveals, []);
        let link = deck("edit").fragment;
        assert!(link.starts_with("#/worksheets/answer?") && !link.contains("Secret"));
    }
}
