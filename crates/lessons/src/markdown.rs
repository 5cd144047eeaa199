//! Markdown as a tree of the few things that a lesson may hold. Raw HTML, images and links that could
//! run a script have no node, so they stay text.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use crate::limits::{FORMULA_PARTS, NESTING, TEXT_BYTES};
use crate::{Diagram, Figure, Problem, Question, Setup, Subject, blocks, stars};

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text(String),
    Code(String),
    Listing(String),
    /// LaTeX, from between dollar signs.
    Math {
        latex: String,
        is_display: bool,
    },
    LineBreak,
    Element(Element, Vec<Content>),
    Link {
        to: String,
        text: Vec<Content>,
    },
    Figure(Figure),
    /// Claims that the prose makes in words. They are tested, and not shown.
    Checks(Vec<Figure>),
    Board {
        setup: Setup,
        shows_value: bool,
    },
    Diagram(Diagram, Setup),
    Lab {
        page: String,
        settings: Vec<(String, String)>,
    },
    /// What a question is about, drawn without its answer.
    Subject(Subject),
    /// The fields of a table's link, or the whole of it as `link`.
    Table(Vec<(String, String)>),
    Question(Box<Question>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Title,
    Heading,
    Paragraph,
    Quotation,
    Bullets,
    /// The number of its first item.
    Numbered(u64),
    Item,
    Emphasis,
    Strong,
    Table,
    Row,
    HeadCell,
    Cell,
}

impl Content {
    /// These nodes and all within them, in reading order.
    pub fn all(nodes: &[Content]) -> Vec<&Content> {
        let mut all = Vec::new();
        nodes.iter().for_each(|node| node.walk(&mut |node| all.push(node)));
        all
    }

    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Content)) {
        visit(self);
        let parts = match self {
            Self::Element(_, inner) | Self::Link { text: inner, .. } => vec![inner],
            Self::Question(question) => {
                let options = match &question.problem {
                    Problem::MultipleChoice { options, .. } => &options[..],
                    _ => &[],
                };
                let after = [&question.hint, &question.reveal];
                [&question.ask].into_iter().chain(options).chain(after).collect()
            }
            _ => return,
        };
        parts.into_iter().flatten().for_each(|node| node.walk(visit));
    }
}

pub(crate) fn read(text: &str) -> Result<Vec<Content>, String> {
    if text.len() > TEXT_BYTES {
        return Err("This text is longer than the limit of 50 KB.".to_owned());
    }
    let options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_MATH;
    let text = stars::escaped(text.trim_start_matches('\u{feff}'));
    children(&mut Parser::new_ext(&text, options), 0)
}

/// Reads one line, in which a sign such as > or # starts no quotation or heading.
pub fn read_line(text: &str) -> Result<Vec<Content>, String> {
    const WORD_JOINER: char = '\u{2060}';
    let Some(Content::Element(_, mut nodes)) = read(&format!("{WORD_JOINER} {text}"))?.pop() else {
        return Ok(Vec::new());
    };
    if let Some(Content::Text(first)) = nodes.first_mut() {
        *first = first.trim_start_matches([WORD_JOINER, ' ']).to_owned();
    }
    Ok(nodes)
}

/// The words alone.
pub fn plain(nodes: &[Content]) -> String {
    let texts = Content::all(nodes).into_iter().map(|node| match node {
        Content::Text(text) | Content::Code(text) | Content::Math { latex: text, .. } => {
            text.as_str()
        }
        _ => "",
    });
    texts.collect()
}

fn children(events: &mut Parser, depth: usize) -> Result<Vec<Content>, String> {
    if depth > NESTING {
        return Err(format!("Lists and quotations may be nested at most {NESTING} deep."));
    }
    let mut nodes = Vec::new();
    while let Some(event) = events.next() {
        match event {
            Event::End(_) => break,
            Event::Start(tag) => close(tag, children(events, depth + 1)?, &mut nodes)?,
            Event::Code(code) => nodes.push(match code.strip_prefix('?') {
                Some(figure) => Content::Figure(Figure::read(figure)?),
                None => Content::Code(code.to_string()),
            }),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                nodes.push(Content::Text(text.to_string()))
            }
            Event::InlineMath(latex) if is_price(&latex) => {
                nodes.push(Content::Text(format!("${latex}$")))
            }
            Event::InlineMath(latex) => nodes.push(math(&latex, false)?),
            Event::DisplayMath(latex) => nodes.push(math(&latex, true)?),
            Event::HardBreak | Event::Rule => nodes.push(Content::LineBreak),
            _ => nodes.push(Content::Text(" ".to_owned())),
        }
    }
    Ok(nodes)
}

/// Whether it is the start of "$5-$10", and no formula.
fn is_price(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
        && text.ends_with(['-', '–', '/', ',', '('])
}

fn math(latex: &str, is_display: bool) -> Result<Content, String> {
    // The converter recurses once for each of these that is nested in another.
    if latex.matches(['{', '\\', '^', '_']).count() > FORMULA_PARTS {
        return Err(format!(
            "A formula has a limit of {FORMULA_PARTS} commands, groups and scripts."
        ));
    }
    Ok(Content::Math { latex: latex.to_owned(), is_display })
}

fn close(tag: Tag, mut inner: Vec<Content>, nodes: &mut Vec<Content>) -> Result<(), String> {
    let element = match tag {
        Tag::Heading { level: HeadingLevel::H1, .. } => Element::Title,
        Tag::Heading { .. } => Element::Heading,
        Tag::Paragraph | Tag::HtmlBlock => Element::Paragraph,
        Tag::List(start) => start.map_or(Element::Bullets, Element::Numbered),
        Tag::Item => Element::Item,
        Tag::Emphasis => Element::Emphasis,
        Tag::Strong => Element::Strong,
        Tag::Table(_) => Element::Table,
        Tag::TableRow => Element::Row,
        Tag::TableCell => Element::Cell,
        Tag::TableHead => {
            for cell in &mut inner {
                if let Content::Element(element, _) = cell {
                    *element = Element::HeadCell;
                }
            }
            Element::Row
        }
        Tag::BlockQuote(_) => match nodes.last_mut() {
            Some(Content::Question(question)) => {
                question.reveal.extend(inner);
                return Ok(());
            }
            _ => Element::Quotation,
        },
        Tag::CodeBlock(kind) => {
            let info = if let CodeBlockKind::Fenced(info) = &kind { info } else { "" };
            nodes.push(blocks::read(info, &plain(&inner))?);
            return Ok(());
        }
        Tag::Link { dest_url: to, .. } if to.starts_with("#/") || to.starts_with("https://") => {
            nodes.push(Content::Link { to: to.to_string(), text: inner });
            return Ok(());
        }
        _ => {
            nodes.extend(inner);
            return Ok(());
        }
    };
    nodes.push(Content::Element(element, inner));
    Ok(())
}
