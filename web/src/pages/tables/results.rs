//! All that is worked out for a table, with the controls that choose what is shown.

use std::rc::Rc;

use hackenbid_query::Refusal;
use hackenbid_query::tables::{Family, Listing, Measure, MembersRequest, Query, Shape, Source};
use hackenbid_query::words::grouped;
use yew::prelude::*;

use super::conjecture::{Conjecture, TestedClaim};
use super::form::text_box;
use super::order::Order;
use super::patterns::Patterns;
use super::session::{Action, on_choice, on_typing};
use super::snapshot::{Shared, Snapshot};
use super::window::{MOST_WHOLE, Window};
use super::{entries, paper, plot, rows};
use crate::solver::{Filling, Status, use_answer_when, use_filling};
use crate::state::tabulation::{Kind, Show, Tabulation};
use crate::widgets::{fault_at, problem, segmented, single_click};

const OPERATORS: [&str; 6] =
    ["birthday(G)", "mean(G)", "atomic_weight(G)", "reduced(G)", "cool(G, 1)", "G + G"];

#[derive(Properties, PartialEq)]
pub struct ResultsProps {
    pub table: Rc<Tabulation>,
    pub dispatch: Callback<Action>,
    /// Whether it is inside a text, where it has no controls.
    pub is_inset: bool,
}

/// The family's shape, and any note on how it was read. `None` while a worker lists it.
#[hook]
fn use_shape(family: &Result<Family, Refusal>) -> Result<Option<(Shape, Option<String>)>, Refusal> {
    let is_listed = matches!(family, Ok(Family { source: Source::Listed(_), .. }));
    let blank = Family { source: Source::Position(String::new()), ranges: Vec::new(), total: None };
    let listed =
        use_answer_when(MembersRequest { family: family.clone().unwrap_or(blank) }, is_listed);
    let own = use_memo(family.clone(), |family| match family {
        Ok(family) if !is_listed => {
            family.members().map(|members| Some((members.shape, members.note)))
        }
        other => other.clone().map(|_| None),
    });
    match (listed, family) {
        (Status::Ready(roll), Ok(family)) if is_listed => {
            let Listing { games, note } = (*roll).clone();
            Ok(Some((Shape::new(games, &family.ranges)?, note)))
        }
        (Status::Failed(cause), _) if is_listed => Err(Refusal::invalid(cause)),
        _ => (*own).clone(),
    }
}

#[component]
pub fn Results(&ResultsProps { ref table, ref dispatch, is_inset }: &ResultsProps) -> Html {
    let family = use_memo(table.clone(), |table| table.family());
    let read = use_shape(&family);
    let (shape, note) = read.clone().ok().flatten().unzip();
    let known = (*family).clone().ok().zip(shape);
    let query = |measure: Measure, has_extras: bool| {
        let (family, shape) = known.clone().filter(|_| !table.shows_order)?;
        Some((
            Query { family, measure, has_extras: has_extras && shape.cells() <= MOST_WHOLE },
            shape,
        ))
    };
    let filling = use_filling(query(table.measure(), true));
    let claim =
        Measure::Claim { line: table.claim.clone(), is_at_auction: table.is_claim_at_auction };
    let claims = use_filling(query(claim, false).filter(|_| !table.claim.trim().is_empty()));
    let title = match table.show {
        Show::Operator => table.operator.clone(),
        show => Show::ALL[show as usize].2.to_owned(),
    };
    let snapshot =
        use_memo((filling.clone(), claims.clone(), table.show), |(filling, claims, show)| {
            let ((family, shape), filling) = known.clone().zip(filling.clone())?;
            Some(Shared(
                Snapshot { filling, claims: claims.clone(), family, shape, show: *show, title }
                    .into(),
            ))
        });
    let state = match (&read, &filling) {
        (Err(_), _) => "error",
        (_, filling) => filling.as_ref().map_or("working", |filling| filling.status.state()),
    };
    let body = match (&read, &*snapshot, &known) {
        (Err(Refusal { message, at, .. }), ..) => fault_at(message, *at, &table.position),
        (.., Some((family, shape))) if table.shows_order => {
            html! { <Order family={family.clone()} games={shape.cells()} /> }
        }
        (_, Some(snapshot), _) => match &snapshot.filling.status {
            Status::Failed(cause) => problem(cause),
            _ => {
                html! { <Cells snapshot={snapshot.clone()} table={table.clone()} dispatch={dispatch.clone()} {is_inset} /> }
            }
        },
        _ => html! { <p class="pending working">{ "Listing the games…" }</p> },
    };
    let trial = known.clone().zip(claims).map(|((family, shape), claims)| TestedClaim {
        claims,
        family,
        shape,
    });

    html! {
        <>
            <section class="card results" aria-label="Results">
                if is_inset { { caption(table) } } else { { controls(table, dispatch) } }
                if let Some(note) = note.flatten() { <p class="key" role="status">{ note }</p> }
                <div id={(!is_inset && !table.shows_order).then_some("family-table")} class="family-table" data-state={state}>{ body }</div>
            </section>
            if !table.shows_order && (!is_inset || trial.is_some()) {
                <Conjecture table={table.clone()} dispatch={dispatch.clone()} {trial} {is_inset} />
            }
        </>
    }
}

fn caption(table: &Tabulation) -> Html {
    let family = match table.kind {
        Kind::Position => html! { <code>{ &table.position }</code> },
        kind => Kind::ALL[kind as usize].2.into(),
    };
    let total = table
        .family()
        .ok()
        .and_then(|family| family.total)
        .map(|total| format!(", with a total budget of {total}"));
    html! { <p class="toolbar"><span>{ family }{ total }</span><a class="key" href={table.link()}>{ "Open in Tables" }</a></p> }
}

fn controls(table: &Tabulation, dispatch: &Callback<Action>) -> Html {
    let on_show = on_choice(dispatch, |table, show| {
        table.show = show;
        table.provide_budget();
    });
    let on_view = on_choice(dispatch, |table, shows_order| table.shows_order = shows_order);
    let on_operator = on_choice(dispatch, |table, line: &'static str| table.operator = line.into());
    let operator = |line: &'static str| html! { <button class="quiet" onclick={on_operator.reform(move |_| line)}>{ line }</button> };
    html! {
        <>
            <div class="toolbar views">
                <div class="strong">{ segmented("View", [(false, "Table"), (true, "Order at auction")], table.shows_order, &on_view) }</div>
                if !table.shows_order { { segmented("Show", Show::ALL.map(|(show, _, title)| (show, title)), table.show, &on_show) } }
            </div>
            if table.show == Show::Operator && !table.shows_order {
                <div class="toolbar operator">
                    { text_box("Operator", "G is the game", &table.operator, on_typing(dispatch, "operator", |table, text| table.operator = text)) }
                    <span>{ for OPERATORS.map(operator) }</span>
                </div>
            }
        </>
    }
}

/// How far the work has got, with a button to stop it or take it up again. Nothing once it is done.
pub fn progress(Filling { cells, finished, status, on_run }: &Filling) -> Html {
    let is_running = *status == Status::Working;
    html! {
        if is_running || *status == Status::Paused {
            <div class="toolbar progress working">
                <progress aria-label="Cells found" max={cells.len().to_string()} value={finished.to_string()} />
                <span class="key">{ format!("{} of {}", grouped(*finished as u64), grouped(cells.len() as u64)) }</span>
                <button onclick={single_click(on_run.reform(move |()| !is_running))}>{ if is_running { "Stop" } else { "Keep going" } }</button>
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct CellsProps {
    snapshot: Shared,
    table: Rc<Tabulation>,
    dispatch: Callback<Action>,
    is_inset: bool,
}

#[component]
fn Cells(&CellsProps { ref snapshot, ref table, ref dispatch, is_inset }: &CellsProps) -> Html {
    let kept = use_memo(
        (snapshot.clone(), table.sort, table.filter.clone()),
        |(snapshot, sort, filter)| rows::rows(snapshot, *sort, filter).map(Rc::new),
    );
    let rows = (*kept).clone().unwrap_or_default();
    let plot =
        use_memo((snapshot.clone(), rows.clone()), |(snapshot, rows)| plot::view(snapshot, rows));
    let (is_list, count) = (snapshot.across().is_none(), snapshot.shape.cells());
    let faults =
        || (0..count).filter_map(|index| Some((index, snapshot.cell(index)?.fault.as_ref()?)));
    let first_fault = faults().next().map(|(index, cause)| {
        let place = snapshot
            .cell(index)
            .and_then(|cell| cell.listed.clone())
            .unwrap_or_else(|| snapshot.shape.describe(index));
        format!(
            "Cells that lack an answer: {}. The first is {place}. {cause}",
            grouped(faults().count() as u64)
        )
    });
    let mut key: Vec<_> = snapshot
        .parts()
        .into_iter()
        .filter(|&part| part == snapshot.show || part == Show::Strip)
        .map(entries::key)
        .collect();
    key.extend(snapshot.claims.as_ref().map(|_| "A marked corner is a counterexample.".into()));
    key.push("Click a cell to open it in the explorer.".into());
    let counted = match rows.len() {
        kept if kept < count => {
            format!("{} of {} rows", grouped(kept as u64), grouped(count as u64))
        }
        _ => format!("Rows: {}. Click a heading to sort.", grouped(count as u64)),
    };

    html! {
        <>
            <div class="toolbar over-cells">
                if is_list && !is_inset {
                    { text_box("Filter", "Filter: 1/2, > 0, second", &table.filter, on_typing(dispatch, "filter", |table, text| table.filter = text)) }
                    <span class="key">{ counted }</span>
                }
                { progress(&snapshot.filling) }
            </div>
            if let Err(cause) = *kept { { problem(cause) } }
            <div class="cells-and-plot">
                <Window snapshot={snapshot.clone()} rows={rows.clone()} sort={table.sort} on_sort={on_choice(dispatch, |table, sort| table.sort = sort)} />
                <div class="findings">
                    <p class="key">{ key.join(" ") }</p>
                    if let Some(fault) = first_fault { <p class="notice">{ fault }</p> }
                    <Patterns snapshot={snapshot.clone()} />
                    { (*plot).clone() }
                </div>
            </div>
            { paper::offers(snapshot, &rows) }
        </>
    }
}
