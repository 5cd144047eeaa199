//! What the page asks about a table's cells.

use std::cell::RefCell;
use std::rc::Rc;

use hackenbid_core::reading::{Parametric, Reading};
use hackenbid_core::tabulating::Entry;
use hackenbid_core::{Budget, Effort, Engine, Halt, Outcome, Position, Thresholds};
use serde::{Deserialize, Serialize};

use super::{Family, Members};
use crate::{Answered, Refusal, Request, Search, Unanswered, requests, words};

/// Nobody reads a longer name in a table.
const LONGEST_NAME: usize = 1_000;
/// What a cell gets at first. One that needs more is asked for by itself, so that it holds up no other.
const FIRST_FUEL: u64 = 20_000;
/// A batch ends after about this many steps, so that the worker keeps answering.
const BATCH_STEPS: u64 = 100_000;
/// What a cell counts for besides its search.
const CELL_STEPS: u64 = 50;
const MOST_KEPT: usize = 4;

/// What a table shows of each member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Measure {
    /// With the thresholds, if there is a budget.
    Value,
    Winner,
    Temperature,
    Thresholds,
    /// The value of a line such as `cool(G, 1)`.
    Operator(String),
    /// Whether a line such as `G >= 0` holds.
    Claim {
        line: String,
        is_at_auction: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub family: Family,
    pub measure: Measure,
    /// Whether to add the value and the thresholds, where they come at once.
    pub has_extras: bool,
}

/// As much as has been found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// The member's text, if the family is a list.
    pub listed: Option<String>,
    pub value: Option<Entry>,
    pub winner: Option<Outcome>,
    pub thresholds: Option<Thresholds>,
    /// The temperature, or the operator's result.
    pub result: Option<Entry>,
    /// Whether the claim holds.
    pub holds: Option<bool>,
    /// Why the rest will not be found.
    pub fault: Option<String>,
    /// Whether the rest needs a longer search.
    pub is_unfinished: bool,
}

/// A query that has been read.
struct Table {
    query: Query,
    members: Members,
    /// The measure's line, if it is the same at every cell.
    line: Option<Parametric>,
}

thread_local! {
    /// A table comes in many requests, and its family should be read only once.
    static TABLES: RefCell<Vec<Rc<Table>>> = RefCell::default();
}

impl Query {
    fn open(&self) -> Result<Rc<Table>, Refusal> {
        TABLES.with_borrow_mut(|tables| {
            let table = match tables.iter().position(|table| table.query == *self) {
                Some(index) => tables.remove(index),
                None => Rc::new(Table::read(self)?),
            };
            tables.truncate(MOST_KEPT - 1);
            tables.insert(0, table.clone());
            Ok(table)
        })
    }

    fn line(&self, members: &Members, cell: usize) -> Result<Option<Parametric>, Refusal> {
        let (Measure::Operator(text) | Measure::Claim { line: text, .. }) = &self.measure else {
            return Ok(None);
        };
        let line = members.line(text, cell)?;
        match (&self.measure, line.sign()) {
            (Measure::Claim { .. }, None) => Err(Refusal::invalid(
                "A claim compares two games with =, !=, <, <=, > or >=, as in G >= 0.",
            )),
            (Measure::Operator(_), Some(_)) => Err(Refusal::invalid(
                "Write one game here, such as cool(G, 1). A comparison goes in the conjecture.",
            )),
            _ => Ok(Some(line)),
        }
    }
}

impl Table {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let members = query.family.members()?;
        let needs_budget = matches!(
            query.measure,
            Measure::Thresholds | Measure::Claim { is_at_auction: true, .. }
        );
        if needs_budget && !query.family.has_budget() {
            return Err(Refusal::invalid("An auction needs a total budget."));
        }
        let line = query.line(&members, 0)?.filter(|_| members.listed(0).is_none());
        Ok(Self { query: query.clone(), members, line })
    }

    fn reading(&self, index: usize) -> Result<Reading, Refusal> {
        let own = if self.line.is_none() { self.query.line(&self.members, index)? } else { None };
        let line = self.line.as_ref().or(own.as_ref()).expect("only a measure with a line is read");
        Ok(self.members.reading(line, index)?)
    }

    /// Each part is a search of its own, and `run` says how far it may go.
    fn cell(
        &self,
        index: usize,
        has_extras: bool,
        run: &mut dyn FnMut(Part) -> Result<(), Unanswered>,
    ) -> Cell {
        let (members, measure) = (&self.members, &self.query.measure);
        let mut cell = Cell { listed: members.listed(index).map(str::to_owned), ..Cell::default() };
        let (position, total) = (members.position(index), members.total(index));
        let mut find =
            |is_needed: bool,
             part: &mut dyn FnMut(&mut Cell, &mut Engine) -> Result<(), Unanswered>| {
                if !is_needed && (!has_extras || cell.is_unfinished) {
                    return;
                }
                match run(&mut |engine| part(&mut cell, engine)) {
                    Err(Unanswered::Paused) if is_needed => cell.is_unfinished = true,
                    Err(Unanswered::Refused(refusal)) if is_needed => {
                        cell.fault = Some(refusal.message)
                    }
                    _ => {}
                }
            };
        let position = || position.as_ref().map_err(Clone::clone);
        match *measure {
            Measure::Winner => find(true, &mut |cell, engine| {
                cell.winner = Some(engine.outcome(position()?)?);
                Ok(())
            }),
            Measure::Temperature => find(true, &mut |cell, engine| {
                let temperature = engine.thermograph(position()?)?.temperature.parse()?;
                cell.result = Some(engine.entry(&temperature, LONGEST_NAME)?);
                Ok(())
            }),
            Measure::Operator(_) => find(true, &mut |cell, engine| {
                cell.result = Some(engine.entry(&self.reading(index)?.position, LONGEST_NAME)?);
                Ok(())
            }),
            Measure::Claim { is_at_auction, .. } => find(true, &mut |cell, engine| {
                cell.holds =
                    Some(holds(&self.reading(index)?, total.filter(|_| is_at_auction), engine)?);
                Ok(())
            }),
            Measure::Value | Measure::Thresholds => {}
        }
        if let Some(total) = total {
            find(matches!(measure, Measure::Value | Measure::Thresholds), &mut |cell, engine| {
                cell.thresholds = Some(engine.thresholds(position()?, total)?);
                Ok(())
            });
        }
        find(*measure == Measure::Value, &mut |cell, engine| {
            let value = engine.entry(position()?, LONGEST_NAME)?;
            (cell.winner, cell.value) = (Some(value.outcome), Some(value));
            Ok(())
        });
        cell
    }
}

type Part<'a> = &'a mut dyn FnMut(&mut Engine) -> Result<(), Unanswered>;

/// Whether a comparison is true: at auction if there is a total, and otherwise taking turns.
fn holds(claim: &Reading, total: Option<Budget>, engine: &mut Engine) -> Result<bool, Unanswered> {
    let (g, Some((sign, _, h))) = (&claim.position, &claim.comparison) else {
        unreachable!("a claim has a sign")
    };
    let Some(total) = total else {
        return Ok(words::satisfies(&engine.compare(g, h)?.to_string(), sign));
    };
    // The relations that are still possible, each with whether it has G ≥ H and G ≤ H.
    let mut possible = vec![
        ("=", [true, true]),
        (">", [true, false]),
        ("<", [false, true]),
        ("||", [false, false]),
    ];
    let mut at_least = |g: &Position, h: &Position| {
        Ok::<_, Halt>(engine.at_least_at_auction(g, h, total)?.holds())
    };
    for side in if words::satisfies("<", sign) { [1, 0] } else { [0, 1] } {
        let found = if side == 0 { at_least(g, h)? } else { at_least(h, g)? };
        possible.retain(|(_, sides)| found.is_none_or(|found| found == sides[side]));
        let verdict = words::satisfies(possible[0].0, sign);
        if possible.iter().all(|(relation, _)| words::satisfies(relation, sign) == verdict) {
            return Ok(verdict);
        }
    }
    Err(Refusal::limit("The comparison is past the work limit.").into())
}

/// How many games a family lists, and any note on how it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub games: usize,
    pub note: Option<String>,
}

requests!(
    #[search(Turns)]
    pub fn MembersRequest(_: &mut Engine, family: Family) -> Result<Listing> {
        let Members { shape, note, .. } = family.members()?;
        Ok(Listing { games: shape.game(shape.cells()), note })
    }
);

/// A first try at some cells. The answer has one or more of them, from the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellsRequest {
    pub query: Query,
    pub cells: std::ops::Range<usize>,
    /// Any engine can do this work, so the page chooses.
    pub search: Search,
}

impl Request for CellsRequest {
    type Answer = Vec<Cell>;

    fn search(&self) -> Search {
        self.search
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let (table, mut cells, mut steps) = (self.query.open()?, Vec::new(), 0);
        for index in self.cells.start..self.cells.end.min(table.members.shape.cells()) {
            let cell = table.cell(index, self.query.has_extras, &mut |part| {
                let mut effort = Effort::default();
                let found = engine.within(&mut effort, FIRST_FUEL, part);
                steps += CELL_STEPS + if found.is_ok() { effort.steps() } else { FIRST_FUEL };
                found
            });
            cells.push(cell);
            if steps > BATCH_STEPS {
                break;
            }
        }
        Ok(cells)
    }
}

/// One cell, however long it takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellRequest {
    pub query: Query,
    pub cell: usize,
    pub search: Search,
}

impl Request for CellRequest {
    type Answer = Cell;

    fn search(&self) -> Search {
        self.search
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let mut is_paused = false;
        // A paused search must be resumed before any other starts.
        let cell = self.query.open()?.cell(self.cell, false, &mut |part| {
            let found = if is_paused { Err(Unanswered::Paused) } else { part(engine) };
            is_paused = found == Err(Unanswered::Paused);
            found
        });
        if is_paused { Err(Unanswered::Paused) } else { Ok(cell) }
    }
}
