//! Cutting a text into slides.

use hackenbid_lessons::{Content, Element, Kind, Problem, Question, Setup, plain};

use super::deck::{Reveal, Slide, live, paragraph};
use crate::course::figure::printed;

/// About what can be read at a glance from the back of a room.
const MOST_CHARACTERS: usize = 420;

/// Each picture goes with the paragraph before it. Text after a picture may speak of it, so it stays
/// on screen until the next picture, question or heading.
pub fn slides(nodes: &[Content], exercise: &str, section: String) -> Vec<Slide> {
    let (mut builder, mut exercises) = (Builder { section, ..Builder::default() }, 0);
    for node in nodes {
        match node {
            Content::Checks(_) => {}
            node if is_heading(node) => {
                builder.end_text();
                (builder.section, builder.picture) = (plain(std::slice::from_ref(node)), None);
                builder.text.push(node.clone());
            }
            Content::Question(question) => {
                builder.end_text();
                exercises += usize::from(question.name.is_some());
                let label = question
                    .name
                    .as_ref()
                    .map_or("Predict".into(), |_| format!("{exercise} {exercises}"));
                let mut slide = Slide { label, ..asking(question) };
                let last = builder.picture.take();
                slide.picture = slide
                    .picture
                    .or(last.filter(|_| matches!(question.problem, Problem::Choice { .. })));
                builder.text.clear();
                builder.push(slide);
                if question.reveal.iter().any(is_picture) {
                    builder.slides.extend(slides(&question.reveal, exercise, "Why".into()));
                }
            }
            node if is_picture(node) => builder.add_picture(node),
            _ => builder.text.push(node.clone()),
        }
    }
    builder.end_text();
    if !builder.text.is_empty() {
        builder.slides.push(Slide { text: builder.text, ..Slide::default() });
    }
    builder.slides
}

/// The slides so far, and the text that is not on one yet.
#[derive(Default)]
struct Builder {
    slides: Vec<Slide>,
    section: String,
    text: Vec<Content>,
    /// The last picture in the section.
    picture: Option<Content>,
}

impl Builder {
    fn push(&mut self, slide: Slide) {
        let has_heading = slide.text.first().is_some_and(is_heading);
        self.slides.push(Slide {
            section: if has_heading { String::new() } else { self.section.clone() },
            ..slide
        });
    }

    /// Puts the text on slides beside the last picture. A heading alone waits for what follows it.
    fn end_text(&mut self) {
        while !self.text.iter().all(is_heading) {
            let fits = |&end: &usize| plain(&self.text[..end]).len() <= MOST_CHARACTERS;
            // A list stays with the sentence that leads to it.
            let is_break = |&end: &usize| {
                self.text.get(end).is_none_or(is_paragraph) && !is_heading(&self.text[end - 1])
            };
            let mut ends = (1..=self.text.len()).filter(is_break);
            let first = ends.next().unwrap_or(self.text.len());
            let text = self.text.drain(..ends.take_while(fits).last().unwrap_or(first)).collect();
            self.push(Slide { text, picture: self.picture.clone(), ..Slide::default() });
        }
    }

    fn add_picture(&mut self, node: &Content) {
        let is_apart = self.picture.is_some() || plain(&self.text).len() > MOST_CHARACTERS;
        let start = self.text.iter().rposition(is_paragraph).filter(|_| is_apart).unwrap_or(0);
        let own = self.text.split_off(start);
        self.end_text();
        let text = self.text.drain(..).chain(own).collect();
        let (picture, reveals) = match node.clone() {
            Content::Board { setup, shows_value } => {
                let value = shows_value.then(|| live("Value", Kind::Value, &setup));
                (Content::Board { setup, shows_value: false }, value.into_iter().collect())
            }
            lab @ Content::Lab { .. } => (lab, vec![Reveal::Working, Reveal::LabAnswer]),
            table @ Content::Table(_) => (table, vec![Reveal::Working]),
            picture => (picture, Vec::new()),
        };
        self.picture = Some(picture);
        self.push(Slide { text, picture: self.picture.clone(), reveals, ..Slide::default() });
    }
}

fn is_heading(node: &Content) -> bool {
    matches!(node, Content::Element(Element::Title | Element::Heading, _))
}

fn is_paragraph(node: &Content) -> bool {
    matches!(node, Content::Element(Element::Paragraph, _))
}

fn is_picture(node: &Content) -> bool {
    matches!(
        node,
        Content::Board { .. }
            | Content::Diagram(..)
            | Content::Subject(_)
            | Content::Lab { .. }
            | Content::Table(_)
    )
}

/// The room may try both sides' moves on the board, unless the question is to beat the computer.
pub fn asking(question: &Question) -> Slide {
    let (mut text, mut reveals) = (question.ask.clone(), Vec::new());
    let (mut setup, mut subject) = (question.position().map(Setup::new), None);
    let list = |options: Vec<Vec<Content>>| {
        let items: Vec<_> =
            options.into_iter().map(|option| Content::Element(Element::Item, option)).collect();
        (!items.is_empty()).then_some(Content::Element(Element::Bullets, items))
    };
    reveals.extend((!question.hint.is_empty()).then(|| Reveal::Hint(question.hint.clone())));
    match &question.problem {
        Problem::Task(task) => {
            text.extend(task.terms().map(paragraph));
            let student = task.setup.student.filter(|_| task.kind == Kind::Beat);
            setup = Some(Setup { student, held: None, ..task.setup.clone() });
            reveals.extend(
                (task.kind == Kind::Build).then(|| live("This board", Kind::Value, &task.setup)),
            );
        }
        Problem::Choice { figure, options, .. } => {
            text.extend(list(
                options.iter().map(|option| vec![Content::Text(printed(option))]).collect(),
            ));
            subject = figure.subject().map(Content::Subject);
        }
        Problem::MultipleChoice { options, .. } => text.extend(list(options.clone())),
        Problem::Written { .. } => {}
    }
    if !matches!(question.problem, Problem::Written { .. }) {
        reveals.push(Reveal::Answer(question.problem.clone()));
    }
    // An explanation with a picture gets slides of its own.
    if !question.reveal.is_empty() && !question.reveal.iter().any(is_picture) {
        reveals.push(Reveal::Explanation(question.reveal.clone()));
    }
    let picture = setup.map(|setup| Content::Board { setup, shows_value: false }).or(subject);
    let is_drawing = question.task().is_some_and(|task| task.kind == Kind::Build);
    let strip =
        question.task().filter(|task| task.kind == Kind::Strip).and_then(|task| task.setup.held);
    let strip = strip.map(|held| held.total().chips());
    Slide { text, picture, is_drawing, strip, reveals, ..Slide::default() }
}
