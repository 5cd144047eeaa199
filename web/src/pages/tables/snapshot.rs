//! A table's cells at one moment, with what is needed to lay them out.

use std::rc::Rc;

use hackenbid_core::Budget;
use hackenbid_query::tables::{Cell, Family, Listed, Members, Shape, Source, TOTAL};

use crate::solver::Filling;
use crate::state::address::fields;
use crate::state::tabulation::Show;

#[derive(PartialEq)]
pub struct Snapshot {
    pub filling: Filling,
    /// Whether the conjecture holds at each cell.
    pub claims: Option<Filling>,
    pub family: Family,
    pub shape: Shape,
    pub show: Show,
    /// The heading of what is shown.
    pub title: String,
}

/// A snapshot is compared by its address, since a new one is made for each change.
#[derive(Clone)]
pub struct Shared(pub Rc<Snapshot>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for Shared {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.0
    }
}

impl Snapshot {
    pub fn cell(&self, index: usize) -> Option<&Cell> {
        self.filling.cells.get(index)?.as_deref()
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.family.source, Source::Listed(_))
    }

    /// The number of columns, if the table is a grid. Its last range runs across.
    pub fn across(&self) -> Option<usize> {
        let ranges = &self.shape.ranges;
        ranges
            .last()
            .filter(|_| ranges.len() + usize::from(self.is_listed()) == 2)
            .map(|range| range.count() as usize)
    }

    /// What a list has a column for, or a grid has in each cell.
    pub fn parts(&self) -> Vec<Show> {
        let winner = (self.show == Show::Value && self.across().is_none()).then_some(Show::Winner);
        let strip = (self.show == Show::Value && self.family.has_budget()).then_some(Show::Strip);
        let chips =
            (self.show == Show::Strip && self.across().is_none()).then_some(Show::Thresholds);
        [Some(self.show), winner, strip, chips].into_iter().flatten().collect()
    }

    pub fn heading(&self, part: Show) -> String {
        let usual = || Show::ALL.iter().filter(|row| row.0 == part).map(|row| row.2).collect();
        if part == self.show { self.title.clone() } else { usual() }
    }

    pub fn is_counterexample(&self, index: usize) -> bool {
        let claim = self.claims.as_ref().and_then(|claims| claims.cells.get(index)?.as_ref());
        claim.is_some_and(|cell| cell.holds == Some(false))
    }

    pub fn total(&self, index: usize) -> Option<Budget> {
        let range = self.shape.ranges.iter().position(|range| range.name == TOTAL);
        range
            .map_or(self.family.total, |range| Budget::new(self.shape.at(index)[range] as u64).ok())
    }

    /// The explorer's link for a cell's position.
    pub fn link(&self, index: usize) -> String {
        let listed = self.cell(index).and_then(|cell| cell.listed.as_deref());
        let position = member(&self.family, &self.shape, index, listed)
            .and_then(|member| member.position(0).ok());
        let Some(position) = position else {
            return gloo::utils::window().location().hash().unwrap_or_default();
        };
        explorer_link(format!("{position:#}"), None, self.total(index))
    }
}

/// One cell as a family by itself. Only the workers list a whole family, so they give a listed game's text.
pub fn member(
    family: &Family,
    shape: &Shape,
    index: usize,
    listed: Option<&str>,
) -> Option<Members> {
    let mut family =
        Family { source: family.source.clone(), ranges: shape.ranges.clone(), total: family.total };
    family
        .ranges
        .iter_mut()
        .zip(shape.at(index))
        .for_each(|(range, value)| (range.first, range.last) = (value, value));
    if let Source::Listed(games) = &mut family.source {
        *games = Listed::Positions(vec![listed?.to_owned()]);
    }
    family.members().ok()
}

pub fn explorer_link(position: String, other: Option<String>, total: Option<Budget>) -> String {
    let view = other.as_ref().map(|_| "compare".to_owned());
    let all = [
        ("p", Some(position)),
        ("q", other),
        ("view", view),
        ("tb", total.map(|total| total.to_string())),
    ];
    fields::write(
        "/explore",
        &all.into_iter().filter_map(|(key, text)| Some((key, text?))).collect::<Vec<_>>(),
    )
}
