//! A table for export: all of its rows, and as a figure.

use std::rc::Rc;

use hackenbid_query::words::named;
use yew::prelude::*;

use super::entries::Fact;
use super::snapshot::{Shared, Snapshot};
use crate::state::tabulation::Show;
use crate::widgets::paper::styles::{self, CAPTION, Shape};
use crate::widgets::paper::{Label, OnPaper, PaperFigure, WholeTable};

/// A larger figure could not be read on a page.
const MOST_DRAWN: usize = 2_500;
const ROW_HEIGHT: f64 = 0.55;
const CHARACTER: f64 = 0.19;

pub fn offers(snapshot: &Shared, rows: &Rc<Vec<usize>>) -> Html {
    let (for_rows, for_figure) =
        ((snapshot.clone(), rows.clone()), (snapshot.clone(), rows.clone()));
    let labels = move |()| {
        grid(&for_rows.0, &for_rows.1)
            .into_iter()
            .map(|row| row.into_iter().map(|(label, _)| label).collect())
            .collect()
    };
    html! {
        <>
            <WholeTable title="Table" rows={labels} />
            if rows.len() * snapshot.across().unwrap_or(1) <= MOST_DRAWN {
                <OnPaper title="Table as a picture" figure={move |()| figure(&for_figure.0, &for_figure.1)} />
            }
        </>
    }
}

/// Each label, with the fact that it shows unless it is a heading.
fn grid<'a>(snapshot: &'a Snapshot, rows: &[usize]) -> Vec<Vec<(Label, Option<Option<Fact<'a>>>)>> {
    let (ranges, parts, across) = (&snapshot.shape.ranges, snapshot.parts(), snapshot.across());
    let mut names: Vec<_> = snapshot
        .is_listed()
        .then_some("Position")
        .into_iter()
        .chain(snapshot.shape.names())
        .map(str::to_owned)
        .collect();
    // A grid has a column for each part at each value of its last parameter, so that no cell holds two things.
    let columns: Vec<(usize, Show)> = parts
        .iter()
        .flat_map(|&part| (0..across.unwrap_or(1)).map(move |column| (column, part)))
        .collect();
    let last = across.and_then(|_| names.pop()).zip(ranges.last());
    let heading = |&(column, part): &(usize, Show)| match &last {
        Some((name, range)) if part == snapshot.show => {
            format!("{name} = {}", range.first + column as i64)
        }
        Some((name, range)) => {
            format!("{} at {name} = {}", snapshot.heading(part), range.first + column as i64)
        }
        None => match snapshot.family.total.filter(|_| part.is_at_auction()) {
            Some(total) if part == Show::Strip => {
                named(format!("Strip at a total of {total} (L: Blue wins, R: Red wins)"))
            }
            Some(total) => format!("{} at a total of {total}", snapshot.heading(part)),
            None => snapshot.heading(part),
        },
    };
    let row = |&first: &usize| {
        let game = snapshot.is_listed().then(|| {
            snapshot
                .cell(first)
                .and_then(|cell| cell.listed.as_ref()?.parse().ok())
                .map_or("?".into(), Label::Position)
        });
        let labels = game
            .into_iter()
            .chain(snapshot.shape.at(first).into_iter().map(|value| Label::from(&value)))
            .take(names.len());
        let entry = |&(column, part): &(usize, Show)| {
            let fact = snapshot.cell(first + column).and_then(|cell| Fact::of(cell, part));
            (fact.map_or("?".into(), Fact::label), Some(fact))
        };
        labels.map(|label| (label, None)).chain(columns.iter().map(entry)).collect()
    };
    let headings = names
        .iter()
        .cloned()
        .chain(columns.iter().map(heading))
        .map(|text| (Label::Text(text), None));
    [headings.collect()].into_iter().chain(rows.iter().map(row)).collect()
}

fn figure(snapshot: &Snapshot, rows: &[usize]) -> PaperFigure {
    let (grid, mut figure) = (grid(snapshot, rows), PaperFigure::default());
    let labels = grid.last().map_or(0, |row| row.iter().filter(|(_, fact)| fact.is_none()).count());
    let [label_width, width] = [0..labels, labels..grid[0].len()].map(|columns| {
        let lengths = grid
            .iter()
            .flat_map(|row| &row[columns.clone()])
            .map(|(label, _)| label.text().chars().count());
        0.3 + CHARACTER * lengths.max().unwrap_or(0) as f64
    });
    for (down, row) in grid.into_iter().enumerate() {
        for (column, (label, fact)) in row.into_iter().enumerate() {
            let x = (column as f64 + 0.5 - labels as f64)
                * if column < labels { label_width } else { width };
            let style = fact.map_or(CAPTION, |fact| {
                styles::tinted(fact.and_then(Fact::colour), Shape::Box(width, ROW_HEIGHT))
            });
            figure.node(
                format!("r{down}c{column}"),
                style,
                (x, -(down as f64) * ROW_HEIGHT),
                label,
            );
        }
    }
    figure
}
