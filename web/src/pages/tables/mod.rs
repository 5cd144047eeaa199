//! Tables: a whole family of games, its patterns, conjectures about it, and its order at auction.

mod conjecture;
mod entries;
mod examples;
mod form;
mod hasse;
mod layout;
mod order;
mod paper;
mod patterns;
mod plot;
mod results;
mod rows;
mod session;
mod snapshot;
mod window;

use form::FamilyForm;
use results::Results;
use session::{Action, Session};
use yew::prelude::*;

use crate::state::address::use_link;
use crate::state::tabulation::Tabulation;
use crate::widgets::{LinkNotice, Menu, undo_buttons, use_undo_keys};

#[derive(Properties, PartialEq)]
pub struct TablesProps {
    pub fragment: AttrValue,
}

#[component]
pub fn TablesPage(props: &TablesProps) -> Html {
    let session = use_reducer(|| Session::open(&props.fragment));
    let dispatch = use_callback(session.dispatcher(), |action, session| session.dispatch(action));
    let table = session.table.clone();
    use_link(table.clone(), session.is_as_opened, |table| table.link());
    use_undo_keys(Action::Undo, Action::Redo, dispatch.clone());
    let load =
        dispatch.reform(|query: &str| Action::set(move |table| *table = Tabulation::read(query).0));

    html! {
        <div class="tables">
            <LinkNotice message={session.notice.clone()} />
            <header>
                <div>
                    <h2>{ "Tables" }</h2>
                    <p class="aside">{ examples::lesson(&table).unwrap_or("See a whole family of games, spot the pattern, and test your conjecture.".into()) }</p>
                </div>
                <div class="toolbar">
                    { undo_buttons([(Action::Undo, session.history.can_undo()), (Action::Redo, session.history.can_redo())], &dispatch) }
                    <Menu label="Examples" choices={examples::ALL.map(|(title, query, _)| (title, query)).to_vec()} on_choose={load} />
                </div>
            </header>
            <FamilyForm table={table.clone()} dispatch={dispatch.clone()} />
            <Results {table} {dispatch} is_inset=false />
        </div>
    }
}

/// A table in a lesson, a worksheet or a slide. It can be sorted, but not changed.
#[component]
pub fn InsetTable(props: &TablesProps) -> Html {
    let session = use_reducer(|| Session::open(&props.fragment));
    let dispatch = use_callback(session.dispatcher(), |action, session| session.dispatch(action));
    html! {
        <div class="inset-table">
            <LinkNotice message={session.notice.clone()} />
            <Results table={session.table.clone()} {dispatch} is_inset=true />
        </div>
    }
}
