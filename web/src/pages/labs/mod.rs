//! The labs: the auctions and games around the main one, a page each (docs/labs.md).

mod auction;
mod board;
mod chess;
mod fields;
mod graph;
mod index;
mod matrix;
mod money_box;
mod numbers;
mod playing;
mod scoring;
mod session;
mod state;
pub mod subject;
mod surreal;
mod tree;
mod tsunami;
mod views;

use fields::LabFields;
use hackenbid_lessons::COURSE;
use hackenbid_query::words::named;
use session::{Action, Message, Session};
use state::LabState;
use yew::prelude::*;
use yew::virtual_dom::VChild;

use crate::state::address::fields::split;
use crate::state::address::use_link;
use crate::widgets::{Menu, notice, undo_buttons, use_undo_keys};

pub struct Lab {
    /// The end of its route.
    slug: &'static str,
    title: &'static str,
    /// One sentence.
    blurb: &'static str,
    /// The slug of the lesson that teaches it.
    lesson: &'static str,
    /// Who the mathematics is due to.
    credit: &'static str,
    /// Each example's title, and its differences from the worked example, as the query of a link.
    examples: &'static [(&'static str, &'static str)],
    /// `open`, for its fields and its component.
    view: fn(LabProps) -> Html,
    /// For its card in the list of labs.
    picture: fn() -> Html,
}

impl PartialEq for Lab {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

/// Under each heading of the list.
static GROUPS: [(&str, &[&Lab]); 2] = [
    (
        "Auctions",
        &[
            &graph::LAB,
            &board::TIC_TAC_TOE,
            &board::HEX,
            &scoring::LAB,
            &chess::LAB,
            &graph::endless::LAB,
            &tree::bidding::LAB,
        ],
    ),
    ("Other games", &[&tree::induction::LAB, &matrix::LAB, &tsunami::LAB, &surreal::LAB]),
];

fn labs() -> impl Iterator<Item = &'static Lab> {
    GROUPS.iter().flat_map(|(_, labs)| labs.iter().copied())
}

impl Lab {
    fn lesson_text(&self) -> &'static str {
        COURSE.iter().find(|(slug, _)| *slug == self.lesson).map_or("", |(_, text)| text)
    }

    fn lesson_link(&self) -> Html {
        let title = self.lesson_text().lines().next().unwrap_or_default().trim_start_matches("# ");
        html! { <a href={format!("#/lessons/{}", self.lesson)}>{ format!("Lesson: {title}") }</a> }
    }
}

pub fn page(fragment: AttrValue) -> Html {
    let (route, query) = split(&fragment);
    let slug = route.strip_prefix("/labs/");
    html! {
        if let Some(lab) = labs().find(|lab| Some(lab.slug) == slug) {
            { (lab.view)(LabProps { lab, query: query.to_owned() }) }
        } else {
            { index::index(slug.is_some()) }
        }
    }
}

#[derive(Properties, PartialEq)]
struct LabProps {
    lab: &'static Lab,
    query: String,
}

fn open<F: LabFields, V: BaseComponent<Properties = LabState<F>>>(props: LabProps) -> Html {
    html! { <LabPage<F, V> ..props /> }
}

#[component]
fn LabPage<F, V>(&LabProps { lab, ref query }: &LabProps) -> Html
where
    F: LabFields,
    V: BaseComponent<Properties = LabState<F>>,
{
    let session = use_reducer(|| Session::<F>::open(query));
    let on_edit = use_callback(session.dispatcher(), |edit, to| to.dispatch(Message::Edit(edit)));
    let dispatch =
        use_callback(session.dispatcher(), |action, to| to.dispatch(Message::Action(action)));
    let state = LabState::new(session.fields.clone(), on_edit, dispatch.clone());
    use_link((lab.slug, session.fields.clone()), session.is_as_opened, |(slug, fields)| {
        session::fragment(slug, F::clone(fields))
    });
    use_undo_keys(Action::Undo, Action::Redo, dispatch.clone());

    html! {
        <div class={classes!("lab", "lab-page", lab.slug)}>
            <header>
                <div><h2>{ lab.title }</h2><p class="aside">{ named(lab.blurb) }{ " " }{ lab.lesson_link() }</p></div>
                <div class="toolbar">
                    { undo_buttons([(Action::Undo, session.history.can_undo()), (Action::Redo, session.history.can_redo())], &dispatch) }
                    <Menu
                        label="Examples"
                        choices={lab.examples.to_vec()}
                        on_choose={dispatch.reform(Action::Load)}
                    />
                </div>
                { for session.notice.as_deref().map(|message| notice(message, "Dismiss", dispatch.reform(|()| Action::DismissNotice))) }
            </header>
            { VChild::<V>::new(state, None) }
            <p class="key credit">{ lab.credit }</p>
        </div>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_lab_and_its_lesson_link_to_each_other() {
        for lab in super::labs() {
            assert!(lab.lesson_text().contains(&format!("#/labs/{}", lab.slug)), "{}", lab.slug);
        }
    }
}
