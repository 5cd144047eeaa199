//! The table itself. A large one has only the cells in view, and a few round them, in the page.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use hackenbid_core::Position;
use hackenbid_query::tables::{Family, Listed, Source};
use web_sys::Element;
use yew::prelude::*;

use super::entries::Fact;
use super::snapshot::{Shared, Snapshot};
use crate::boards::{Thumbnail, colour_class};
use crate::state::tabulation::{Show, Sort};
use crate::widgets::{LazyLink, Math};

/// Up to this many cells, all are in the page, so that they can be searched and printed.
pub const MOST_WHOLE: usize = 600;
/// The rows or columns that are kept on each side of the view. The window moves in steps of as many.
const SPARE: usize = 3;
/// Roughly a character's width, in pixels.
const CHARACTER: usize = 8;

thread_local! {
    /// Where a table was scrolled to when a cell was last opened, so that Back returns there.
    static LAST_SCROLL: RefCell<Option<(Family, [f64; 2])>> = RefCell::default();
}

/// Sizes in pixels. Every row has the same height, so that its place follows from its number.
#[derive(Clone, Copy, PartialEq)]
struct Metrics {
    height: usize,
    label_width: usize,
    width: usize,
    /// The greatest magnitude of a fact.
    largest: f64,
}

impl Metrics {
    fn of(snapshot: &Snapshot) -> Self {
        let cells = || snapshot.filling.cells.iter().flatten();
        let facts = || cells().filter_map(|cell| Fact::of(cell, snapshot.show));
        let (parts, is_grid) = (snapshot.parts(), snapshot.across().is_some());
        let length = |fact| match fact {
            Fact::Value(entry) | Fact::Amount(entry) => entry
                .name
                .as_ref()
                .map_or(8, |name| name.len() + if is_grid { 0 } else { name.len() / 2 }),
            Fact::Chips(thresholds) => 8 + thresholds.total().chips().max(1).ilog10() as usize * 2,
            Fact::Winner(_) => 2,
            Fact::Strip(_) => 8,
        };
        let digits = |number: i64| number.to_string().len();
        let labels = snapshot
            .shape
            .ranges
            .iter()
            .map(|range| digits(range.first).max(digits(range.last)).max(range.name.len()));
        let least = if !is_grid {
            12
        } else if parts.contains(&Show::Strip) {
            8
        } else {
            2
        }
        .max(labels.clone().next_back().unwrap_or(0));
        let longest_game = cells().filter_map(|cell| cell.listed.as_ref()).map(String::len).max();
        let label = longest_game
            .map_or(labels.max().unwrap_or(0).max(if is_grid { 5 } else { 3 }), |length| {
                (length + 8).clamp(12, 30)
            });
        Self {
            height: if has_pictures(snapshot) || is_grid && parts.len() > 1 { 52 } else { 34 },
            label_width: if has_pictures(snapshot) { 130 } else { 14 + CHARACTER * label },
            width: 22
                + CHARACTER
                    * facts()
                        .map(length)
                        .max()
                        .unwrap_or(0)
                        .min(if is_grid { 16 } else { 44 })
                        .max(least),
            largest: facts()
                .map(Fact::magnitude)
                .filter(|size| size.is_finite())
                .fold(0.0, f64::max),
        }
    }
}

fn has_pictures(snapshot: &Snapshot) -> bool {
    matches!(snapshot.family.source, Source::Listed(Listed::Rows { .. } | Listed::Boards(_)))
}

#[derive(Properties, PartialEq)]
pub struct WindowProps {
    pub snapshot: Shared,
    pub rows: Rc<Vec<usize>>,
    pub sort: Option<Sort>,
    pub on_sort: Callback<Option<Sort>>,
}

#[component]
pub fn Window(WindowProps { snapshot, rows, sort, on_sort }: &WindowProps) -> Html {
    let (node, metrics) =
        (use_node_ref(), *use_memo(snapshot.clone(), |snapshot| Metrics::of(snapshot)));
    let (across, is_whole) = (snapshot.across(), snapshot.shape.cells() <= MOST_WHOLE);
    let in_view = {
        let node = node.clone();
        move || {
            let steps = |start: i32, length: i32, each: usize| {
                let [first, last] =
                    [start, start + length].map(|edge| edge.max(0) as usize / each / SPARE);
                first.saturating_sub(1) * SPARE..(last + 2) * SPARE
            };
            let view = node.cast::<Element>().filter(|_| !is_whole);
            view.map(|view| {
                [
                    steps(view.scroll_top(), view.client_height(), metrics.height),
                    steps(view.scroll_left(), view.client_width(), metrics.width),
                ]
            })
        }
    };
    let shown = use_state_eq(|| None::<[Range<usize>; 2]>);
    let measure = {
        let shown = shown.setter();
        Callback::from(move |()| shown.set(in_view()))
    };
    use_effect({
        let measure = measure.clone();
        move || {
            measure.emit(());
            let listener =
                gloo::events::EventListener::new(&gloo::utils::window(), "resize", move |_| {
                    measure.emit(())
                });
            || drop(listener)
        }
    });
    let family = snapshot.family.clone();
    use_effect_with(node.clone(), move |node| {
        LAST_SCROLL.with_borrow(|last| {
            let (_, [left, top]) = last.as_ref().filter(|last| last.0 == family)?;
            node.cast::<Element>().map(|view| view.scroll_to_with_x_and_y(*left, *top))
        });
    });
    let onclick = {
        let (node, snapshot) = (node.clone(), snapshot.clone());
        move |_| {
            let place = |view: Element| [view.scroll_left(), view.scroll_top()].map(f64::from);
            LAST_SCROLL.set(node.cast().map(|view| (snapshot.family.clone(), place(view))));
        }
    };
    let clip = |axis: usize, count: usize| match &*shown {
        _ if is_whole => 0..count,
        Some(ranges) => ranges[axis].start.min(count)..ranges[axis].end.min(count),
        None => 0..count.min(SPARE),
    };
    let (down, columns) = (clip(0, rows.len()), across.map_or(0..0, |count| clip(1, count)));
    let gaps =
        across.map(|count| [columns.start, count - columns.end].map(|count| count * metrics.width));

    let sized = |width: usize| format!("width: {width}px");
    let ranges = &snapshot.shape.ranges;
    let mut labels: Vec<Html> =
        snapshot.is_listed().then(|| "Position".into()).into_iter().collect();
    labels.extend(ranges.iter().map(|range| html! { <var>{ &range.name }</var> }));
    let part_width = |part: Show| if part == snapshot.show { metrics.width } else { 112 };
    let (headings, width) = match gaps {
        Some([before, after]) => {
            let heading = |column: usize| html! { <th scope="col" style={sized(metrics.width)}>{ ranges[ranges.len() - 1].first + column as i64 }</th> };
            let corner = html! { <th scope="col" style={sized(metrics.label_width)}>{ labels[0].clone() }{ " ╲ " }{ labels[1].clone() }</th> };
            let width = metrics.label_width + before + after + columns.len() * metrics.width;
            (
                html! { <>{ corner }{ gap(before) }{ for columns.clone().map(heading) }{ gap(after) }</> },
                width,
            )
        }
        None => {
            let label = |label: &Html| html! { <th scope="col" style={sized(metrics.label_width)}>{ label.clone() }</th> };
            let part = |by: Show| {
                let now = sort.filter(|sort| sort.by == by).map(|sort| sort.is_rising);
                let next = (now != Some(true)).then_some(Sort { by, is_rising: now.is_some() });
                html! {
                    <th scope="col" style={sized(part_width(by))} aria-sort={now.map(|is_rising| if is_rising { "ascending" } else { "descending" })}>
                        <button title="Sort" onclick={on_sort.reform(move |_| next)}>{ snapshot.heading(by) }</button>
                    </th>
                }
            };
            let width = labels.len() * metrics.label_width
                + snapshot.parts().into_iter().map(part_width).sum::<usize>();
            (
                html! { <>{ for labels.iter().map(label) }{ for snapshot.parts().into_iter().map(part) }</> },
                width,
            )
        }
    };
    let row = |place: usize| html! { <Row key={rows[place]} snapshot={snapshot.clone()} first={rows[place]} {place} columns={columns.clone()} {gaps} {metrics} /> };
    let spacer = |count: usize| html! { if count > 0 { <tbody aria-hidden="true"><tr style={format!("height: {}px", count * metrics.height)}><td class="gap" /></tr></tbody> } };

    html! {
        <div class="window" ref={node} tabindex="0" role="group" aria-label="Cells" {onclick} onscroll={measure.reform(|_| ())}>
            <table aria-label={snapshot.title.clone()} aria-rowcount={(rows.len() + 1).to_string()} style={format!("width: {width}px; --row: {}px", metrics.height)}>
                <thead><tr>{ headings }</tr></thead>
                { spacer(down.start) }
                <tbody>{ for down.clone().map(row) }</tbody>
                { spacer(rows.len() - down.end) }
            </table>
        </div>
    }
}

/// Stands for the columns that are out of view.
fn gap(width: usize) -> Html {
    html! { if width > 0 { <td class="gap" aria-hidden="true" style={format!("width: {width}px")} /> } }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    snapshot: Shared,
    /// Its first cell, and its place among the rows.
    first: usize,
    place: usize,
    columns: Range<usize>,
    gaps: Option<[usize; 2]>,
    metrics: Metrics,
}

#[component]
fn Row(&RowProps { ref snapshot, first, place, ref columns, gaps, metrics }: &RowProps) -> Html {
    let game = snapshot.cell(first).and_then(|cell| cell.listed.as_ref());
    let game = snapshot.is_listed().then(|| match game.and_then(|text| text.parse::<Position>().ok()) {
        Some(position) if has_pictures(snapshot) => html! { <><span class="spoken">{ game.cloned() }</span><span inert=true><Thumbnail {position} /></span></> },
        Some(position) => html! { <Math {position} most={metrics.label_width / CHARACTER} /> },
        None => "…".into(),
    });
    let mut labels: Vec<Html> =
        game.into_iter().chain(snapshot.shape.at(first).into_iter().map(Html::from)).collect();
    let number = (place + 2).to_string();
    match gaps {
        Some([before, after]) => {
            let cell = |column: usize| html! { <GridCell key={column} snapshot={snapshot.clone()} index={first + column} {metrics} /> };
            html! { <tr aria-rowindex={number}><th scope="row">{ labels.swap_remove(0) }</th>{ gap(before) }<>{ for columns.clone().map(cell) }</>{ gap(after) }</tr> }
        }
        None => {
            let (value, outcome) = hooks(snapshot, first);
            let label = |label: Html| html! { <th scope="row"><LazyLink link={link(snapshot, first)} is_repeat=true>{ label }</LazyLink></th> };
            let part = |part: Show| {
                let (class, style, content) = contents(snapshot, first, &[part], metrics);
                html! { <td {class} {style}>{ content }</td> }
            };
            html! {
                <tr aria-rowindex={number} data-cell="" data-value={value} data-outcome={outcome}>
                    { for labels.into_iter().map(label) }{ for snapshot.parts().into_iter().map(part) }
                </tr>
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct CellProps {
    snapshot: Shared,
    index: usize,
    metrics: Metrics,
}

#[component]
fn GridCell(&CellProps { ref snapshot, index, metrics }: &CellProps) -> Html {
    let ((value, outcome), (class, style, content)) =
        (hooks(snapshot, index), contents(snapshot, index, &snapshot.parts(), metrics));
    html! { <td {class} {style} data-cell="" data-value={value} data-outcome={outcome}>{ content }</td> }
}

/// The page hooks `data-value` and `data-outcome`.
fn hooks(snapshot: &Snapshot, index: usize) -> (Option<String>, Option<String>) {
    let cell = snapshot.cell(index);
    (
        cell.and_then(|cell| cell.value.as_ref()?.name.clone()),
        cell.and_then(|cell| cell.thresholds?.tuple()),
    )
}

fn link(snapshot: &Shared, index: usize) -> Callback<(), String> {
    let snapshot = snapshot.clone();
    Callback::from(move |()| snapshot.link(index))
}

/// The class, the style and the markup for these parts of a cell. The first part gives the colour.
fn contents(
    snapshot: &Shared,
    index: usize,
    parts: &[Show],
    metrics: Metrics,
) -> (Classes, Option<String>, Html) {
    let (cell, is_main) = (snapshot.cell(index), parts[0] == snapshot.show);
    let fact = |&part: &Show| Fact::of(cell?, part);
    let fault = cell.and_then(|cell| cell.fault.clone());
    let view = |part: &Show| match (fact(part), &fault) {
        (Some(fact), _) => fact.view(metrics.width / CHARACTER),
        (None, Some(_)) => {
            html! { <span class="pending" role="img" aria-label="no answer">{ "–" }</span> }
        }
        (None, None) => html! { <span class="pending">{ "…" }</span> },
    };
    let (main, is_counterexample) = (fact(&parts[0]), is_main && snapshot.is_counterexample(index));
    let tint = match main {
        Some(Fact::Amount(entry)) => (entry.size >= 0.0).then_some("warm"),
        main => main.and_then(Fact::colour).map(colour_class),
    };
    let mut said: Vec<_> =
        parts.iter().filter_map(fact).map(Fact::in_words).chain(fault.clone()).collect();
    said.extend(is_counterexample.then(|| "The conjecture fails here.".into()));
    let content = html! { <LazyLink link={link(snapshot, index)} title={said.join("\n")} is_repeat={!is_main}>{ for parts.iter().map(view) }</LazyLink> };
    let style =
        main.map(|fact| format!("--depth: {:.0}%", 12.0 + 34.0 * fact.depth(metrics.largest)));
    (classes!(tint, is_counterexample.then_some("counterexample")), style, content)
}
