//! A lesson's nodes as markup.

use hackenbid_lessons::{Content, Element};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::diagram::DiagramView;
use super::figure::FigureView;
use super::game::GameView;
use super::lab::{LabView, SubjectView, TableView};
use super::question::QuestionCard;
use crate::widgets::latex;

/// The exercises in a text, and which of them are solved.
pub struct Exercises<'a> {
    pub names: &'a [&'a str],
    pub is_solved: &'a dyn Fn(&str) -> bool,
    pub on_solved: Callback<String>,
}

/// Text that holds no exercise.
pub fn show(nodes: &[Content]) -> Html {
    Exercises { names: &[], is_solved: &|_| false, on_solved: Callback::noop() }.show(nodes)
}

impl Exercises<'_> {
    pub fn show(&self, nodes: &[Content]) -> Html {
        nodes.iter().map(|node| self.node(node)).collect()
    }

    fn node(&self, node: &Content) -> Html {
        match node {
            Content::Text(text) => unbroken(&named(text)).into(),
            Content::Code(text) => html! { <code>{ text }</code> },
            Content::Math { latex: text, is_display } => latex(text, *is_display),
            Content::LineBreak => html! { <br /> },
            Content::Listing(text) => html! { <pre>{ text }</pre> },
            Content::Element(element, inner) => {
                let start = if let Element::Numbered(first) = element {
                    Some(first.to_string())
                } else {
                    None
                };
                html! { <@{tag(*element)} class="prose" {start}>{ self.show(inner) }</@> }
            }
            Content::Link { to, text } => {
                html! { <a href={to.clone()} rel="noreferrer">{ self.show(text) }</a> }
            }
            Content::Figure(figure) => html! { <FigureView figure={figure.clone()} /> },
            Content::Checks(_) => Html::default(),
            &Content::Board { ref setup, shows_value } => html! {
                <div class="card specimen">
                    <GameView setup={setup.clone()} {shows_value} links_out=true />
                </div>
            },
            &Content::Diagram(diagram, ref setup) => {
                html! {
                    <div class="card specimen"><DiagramView {diagram} setup={setup.clone()} /></div>
                }
            }
            Content::Lab { page, settings } => {
                html! { <LabView page={page.clone()} settings={settings.clone()} /> }
            }
            Content::Table(settings) => html! { <TableView settings={settings.clone()} /> },
            Content::Subject(subject) => html! { <SubjectView subject={subject.clone()} /> },
            Content::Question(question) => {
                let name = question.name.clone().unwrap_or_default();
                let on_solved = self.on_solved.clone();
                let number = self.names.iter().position(|other| *other == name);
                html! {
                    <QuestionCard
                        question={(**question).clone()}
                        title={number.map_or("Predict".to_owned(), |number| format!("Exercise {}", number + 1))}
                        is_solved={(self.is_solved)(&name)}
                        on_result={Callback::from(move |is_right| if is_right { on_solved.emit(name.clone()) })}
                    />
                }
            }
        }
    }
}

/// Keeps a short pair or game, such as (3, 5) or {0 | 1}, on one line.
fn unbroken(text: &str) -> String {
    const LONGEST: usize = 14;
    let piece = |piece: &str| match piece.rfind(['(', '{']) {
        Some(at) if piece.ends_with([')', '}']) && piece[at..].chars().count() <= LONGEST => {
            format!("{}{}", &piece[..at], piece[at..].replace(' ', "\u{a0}"))
        }
        _ => piece.to_owned(),
    };
    text.split_inclusive([')', '}']).map(piece).collect()
}

fn tag(element: Element) -> &'static str {
    match element {
        Element::Title | Element::Heading => "h3",
        Element::Paragraph => "p",
        Element::Quotation => "blockquote",
        Element::Bullets => "ul",
        Element::Numbered(_) => "ol",
        Element::Item => "li",
        Element::Emphasis => "em",
        Element::Strong => "strong",
        Element::Table => "table",
        Element::Row => "tr",
        Element::HeadCell => "th",
        Element::Cell => "td",
    }
}
