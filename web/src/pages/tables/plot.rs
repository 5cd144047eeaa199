//! The plot of a table whose entries are numbers, or nimbers.

use std::collections::BTreeSet;

use hackenbid_query::tables::TOTAL;
use yew::prelude::*;

use super::entries::Fact;
use super::snapshot::Snapshot;
use crate::figures::plot::{Axis, Plot, text_at};
use crate::state::tabulation::Show;

/// With more lines than this, a grid's own colours say more than its plot would.
const MOST_LINES: usize = 12;
/// More points than this are not joined up.
const MOST_JOINED: usize = 200;

/// A name, and its cells with their places along the axis.
type Line = (String, Vec<(f64, usize)>);

pub fn view(snapshot: &Snapshot, rows: &[usize]) -> Html {
    let fact = |index: usize| Fact::of(snapshot.cell(index)?, snapshot.show);
    let facts = || (0..snapshot.shape.cells()).filter_map(fact);
    let (number, name): (fn(Fact) -> Option<f64>, _) = match snapshot.show {
        Show::Thresholds | Show::Strip => {
            (|fact| fact.number(), "Chips that Blue needs with the marker".into())
        }
        _ if facts().all(|fact| fact.number().is_some()) => {
            (|fact| fact.number(), snapshot.title.clone())
        }
        _ if facts().all(|fact| fact.nimber().is_some()) => {
            (|fact| fact.nimber(), "Grundy value".into())
        }
        _ => return Html::default(),
    };
    let (ranges, across) = (&snapshot.shape.ranges, snapshot.across());
    let has_one_parameter = ranges.len() == 1 && !snapshot.is_listed();
    let (axis, lines): (String, Vec<Line>) = match across {
        None if has_one_parameter => (
            ranges[0].name.clone(),
            vec![(
                String::new(),
                rows.iter().map(|&row| (snapshot.shape.at(row)[0] as f64, row)).collect(),
            )],
        ),
        None => (
            "Place in the list".into(),
            vec![(String::new(), (1..).map(f64::from).zip(rows.iter().copied()).collect())],
        ),
        Some(_) if snapshot.is_listed() => return Html::default(),
        // Only the auction depends on the total.
        Some(_) if ranges[1].name == TOTAL && !snapshot.show.is_at_auction() => {
            let points = rows.iter().map(|&row| (snapshot.shape.at(row)[0] as f64, row));
            (ranges[0].name.clone(), vec![(String::new(), points.collect())])
        }
        Some(columns) => {
            let along = usize::from(
                columns >= rows.len() || rows.len() <= MOST_LINES && snapshot.show.is_at_auction(),
            );
            let (stride, other) = (snapshot.shape.stride(Some(along)), &ranges[1 - along]);
            if other.count() > MOST_LINES as u64 {
                return Html::default();
            }
            let line = |(value, line): (i64, usize)| {
                let cells = (line * snapshot.shape.stride(Some(1 - along))..).step_by(stride);
                (
                    format!("{} = {value}", other.name),
                    (ranges[along].first..=ranges[along].last)
                        .map(|value| value as f64)
                        .zip(cells)
                        .collect(),
                )
            };
            (ranges[along].name.clone(), (other.first..=other.last).zip(0..).map(line).collect())
        }
    };
    let points = |cells: &[(f64, usize)]| {
        let mut points: Vec<_> = cells
            .iter()
            .filter_map(|&(x, index)| Some((x, number(fact(index)?).filter(|y| y.is_finite())?)))
            .collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        points
    };
    let lines: Vec<_> = lines.iter().map(|(name, cells)| (name, points(cells))).collect();
    let all = || lines.iter().flat_map(|(_, points)| points);
    if all().count() < 2 {
        return Html::default();
    }
    // The names of the lines need room at the right.
    let (least, most) = all()
        .fold((f64::MAX, f64::MIN), |(least, most), point| (least.min(point.0), most.max(point.0)));
    let end = most + if lines.len() > 1 { (most - least) / 7.0 } else { 0.0 };
    let plot = Plot {
        across: Axis::over(axis, [least, end]),
        up: Axis::over(name, all().map(|point| point.1)),
    };
    // Points that fall on the same spot are drawn once, which keeps a long table's plot small.
    let spots: BTreeSet<_> = all()
        .map(|&point| plot.at(point))
        .map(|(x, y)| (x.round() as i32, y.round() as i32))
        .collect();
    let dots: String = spots.iter().map(|(x, y)| format!("M{x} {y}h.01")).collect();
    let mut named_at: Vec<f64> = Vec::new();
    let mut line = |(name, points): &(&String, Vec<(f64, f64)>)| {
        let end = points
            .last()
            .map(|&point| plot.at(point))
            .filter(|(_, y)| named_at.iter().all(|other| (y - other).abs() > 11.0));
        named_at.extend(end.map(|(_, y)| y));
        html! {
            <>
                if points.len() <= MOST_JOINED { { plot.line("", points.iter().copied()) } }
                { for end.map(|(x, y)| text_at((x + 8.0, y), "start note", (*name).clone())) }
            </>
        }
    };
    let lines: Html = lines.iter().map(&mut line).collect();
    let dots = html! { <path class={classes!("dots", (spots.len() > MOST_JOINED).then_some("many"))} d={dots} /> };
    html! { <div class="table-plot">{ plot.draw("Plot of the table", html! { <>{ lines }{ dots }</> }) }</div> }
}
