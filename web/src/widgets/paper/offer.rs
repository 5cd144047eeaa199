//! How a component offers its figure or its table for export. Each is made only if it is asked for.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use web_sys::Element;
use yew::prelude::*;

use super::{Label, PaperFigure};

#[derive(Clone)]
enum Maker {
    Figure(Callback<(), PaperFigure>),
    Table(Callback<(), Vec<Vec<Label>>>),
}

type Offer = RefCell<(NodeRef, Maker)>;

thread_local! {
    static OFFERS: RefCell<Vec<Weak<Offer>>> = RefCell::default();
}

/// Gives the node that is to mark the offer's place in the page.
#[hook]
fn use_offer(maker: Maker) -> NodeRef {
    let node = use_node_ref();
    let offer = use_mut_ref(|| (node.clone(), maker.clone()));
    offer.borrow_mut().1 = maker;
    use_memo((), |()| {
        OFFERS.with_borrow_mut(|offers| {
            offers.retain(|offer| offer.strong_count() > 0);
            offers.push(Rc::downgrade(&offer));
        })
    });
    node
}

fn maker_at(element: &Element) -> Option<Maker> {
    let is_here = |offer: &Rc<Offer>| offer.borrow().0.cast::<Element>().as_ref() == Some(element);
    let offer =
        OFFERS.with_borrow(|offers| offers.iter().filter_map(Weak::upgrade).find(is_here))?;
    Some(offer.borrow().1.clone())
}

#[derive(Properties, PartialEq)]
pub struct OnPaperProps {
    pub title: AttrValue,
    pub figure: Callback<(), PaperFigure>,
}

/// An element that is not shown.
#[component]
pub fn OnPaper(OnPaperProps { title, figure }: &OnPaperProps) -> Html {
    let node = use_offer(Maker::Figure(figure.clone()));
    html! { <template ref={node} data-figure={title} /> }
}

/// The figure, if the element is an [`OnPaper`].
pub fn offered_by(element: &Element) -> Option<PaperFigure> {
    if let Maker::Figure(figure) = maker_at(element)? { Some(figure.emit(())) } else { None }
}

#[derive(Properties, PartialEq)]
pub struct WholeTableProps {
    pub title: AttrValue,
    /// The first row has the headings.
    pub rows: Callback<(), Vec<Vec<Label>>>,
}

/// Stands in for a table that has only some of its rows in the page.
#[component]
pub fn WholeTable(WholeTableProps { title, rows }: &WholeTableProps) -> Html {
    let node = use_offer(Maker::Table(rows.clone()));
    html! { <template ref={node} data-table={title} /> }
}

/// The rows, if the element is a [`WholeTable`].
pub fn table_offered_by(element: &Element) -> Option<Vec<Vec<Label>>> {
    if let Maker::Table(rows) = maker_at(element)? { Some(rows.emit(())) } else { None }
}
