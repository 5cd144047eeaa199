//! The ops about a whole family.

use std::collections::BTreeMap;

use hackenbid_core::{Effort, Engine, Evaluation, Halt, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::tables::{Diagram, Family, Listed, MOST_DRAWN, Members, Range, Source};
use crate::{Answered, Count, Refusal, Request, Search, Unanswered};

/// The work allowed for one answer in a row: some seconds. It is halved each time that it is not
/// enough, so that a table of hopeless rows ends.
const MOST_FUEL: u64 = 50_000_000;
const LEAST_FUEL: u64 = 20_000;
/// What the names in all the rows may take.
const MOST_BYTES: usize = 256 << 20;

/// A family as programs write it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FamilyFields {
    position: Option<String>,
    #[serde(default)]
    ranges: Vec<(String, Count, Count)>,
    positions: Option<Vec<String>>,
    day: Option<Count>,
    total_budget: Option<Count>,
}

impl FamilyFields {
    pub(super) fn read(&self) -> Result<Family, Refusal> {
        let source = match (self.position.clone(), self.positions.clone(), &self.day) {
            (Some(text), None, None) => Source::Position(text),
            (None, Some(texts), None) => Source::Listed(Listed::Positions(texts)),
            (None, None, Some(day)) => {
                let day = hackenbid_labs::number::read_count(day.text(), "The day")?;
                Source::Listed(Listed::Day(day.try_into().unwrap_or(u32::MAX)))
            }
            _ => {
                return Err(Refusal::invalid(
                    "Give the family in one way: a position with its ranges, positions, or a day.",
                ));
            }
        };
        let range = |(name, first, last): &(String, Count, Count)| {
            Range::read(name, first.text(), last.text())
        };
        Ok(Family {
            source,
            ranges: self.ranges.iter().map(range).collect::<Result<_, _>>()?,
            total: self.total_budget.as_ref().map(Count::budget).transpose()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table(pub FamilyFields);

#[derive(Debug, Serialize)]
pub struct TableAnswer {
    rows: Vec<Row>,
}

#[derive(Debug, Default, Serialize)]
pub struct Row {
    at: BTreeMap<String, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    #[serde(flatten)]
    pub value: Option<RowValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with_marker: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub without_marker: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Refusal>,
}

#[derive(Debug, Serialize)]
pub struct RowValue {
    pub value: Option<String>,
    braces: Option<String>,
}

/// Works out a table's rows, in any order.
pub struct Rows<'a> {
    members: &'a Members,
    /// For values, for winners and for thresholds.
    fuel: [u64; 3],
}

impl<'a> Rows<'a> {
    pub fn new(members: &'a Members) -> Self {
        Self { members, fuel: [MOST_FUEL; 3] }
    }

    pub fn row(&mut self, cell: usize, engine: &mut Engine) -> Row {
        let Self { members, fuel: [for_value, for_winner, for_auction] } = self;
        let at = members.shape.names().into_iter().map(str::to_owned).zip(members.shape.at(cell));
        let mut row = Row {
            at: at.collect(),
            position: members.listed(cell).map(str::to_owned),
            ..Row::default()
        };
        let position = match members.position(cell) {
            Ok(position) => position,
            Err(error) => return Row { error: Some(error.into()), ..row },
        };
        match limited(for_value, engine, |engine| engine.evaluate(&position)) {
            Ok(Evaluation { name, braces, outcome, .. }) => {
                (row.value, row.outcome) = (Some(RowValue { value: name, braces }), Some(outcome));
            }
            Err(error) => {
                row.outcome = limited(for_winner, engine, |engine| engine.outcome(&position)).ok();
                row.error = Some(error);
            }
        }
        match members
            .total(cell)
            .map(|total| limited(for_auction, engine, |engine| engine.thresholds(&position, total)))
        {
            Some(Ok(found)) => {
                [row.with_marker, row.without_marker] =
                    Player::BOTH.map(|marker| Some(found.left_needs(marker)))
            }
            Some(Err(error)) => row.error = row.error.or(Some(error)),
            None => {}
        }
        row
    }
}

fn limited<T>(
    fuel: &mut u64,
    engine: &mut Engine,
    question: impl FnOnce(&mut Engine) -> Result<T, Halt>,
) -> Result<T, Refusal> {
    let refusal =
        match engine.within(&mut Effort::default(), *fuel, question).map_err(Unanswered::from) {
            Ok(answer) => return Ok(answer),
            Err(Unanswered::Refused(refusal)) => refusal,
            Err(Unanswered::Paused) => Refusal::limit(
                "This is past the work limit for one row. Ask about the position by itself.",
            ),
        };
    if refusal.kind == crate::RefusalKind::Limit {
        *fuel = LEAST_FUEL.max(*fuel / 2);
    }
    Err(refusal)
}

impl Request for Table {
    type Answer = TableAnswer;

    fn search(&self) -> Search {
        Search::Turns
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let members = self.0.read()?.members()?;
        let (mut rows, mut bytes) = (Rows::new(&members), 0);
        let row = |cell| {
            let row = rows.row(cell, engine);
            let texts = row
                .value
                .iter()
                .flat_map(|value| [&value.value, &value.braces])
                .chain([&row.position]);
            bytes += texts.flatten().map(String::len).sum::<usize>();
            (bytes <= MOST_BYTES)
                .then_some(row)
                .ok_or_else(|| Refusal::limit("The limit for the names in one table is 256 MB."))
        };
        Ok(TableAnswer { rows: (0..members.shape.cells()).map(row).collect::<Result<_, _>>()? })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classes(pub FamilyFields);

#[derive(Debug, Serialize)]
pub struct ClassesAnswer {
    class_count: usize,
    classes: Vec<Class>,
    cover_count: Option<usize>,
    covers: Option<Vec<[usize; 2]>>,
    undecided: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unordered: Option<String>,
}

#[derive(Debug, Serialize)]
struct Class {
    members: Vec<String>,
    simplest: String,
    number: Option<String>,
    invertible: Option<bool>,
}

impl Request for Classes {
    type Answer = ClassesAnswer;

    fn search(&self) -> Search {
        Search::Auction
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let Diagram { classes, covers, undecided } = Diagram::of(&self.0.read()?, engine)?;
        let class = |class: crate::tables::Class| Class {
            members: class.members,
            simplest: class.simplest,
            number: class.number,
            invertible: class.is_invertible,
        };
        Ok(ClassesAnswer {
            class_count: classes.len(),
            classes: classes.into_iter().map(class).collect(),
            cover_count: covers.as_ref().map(Vec::len),
            unordered: covers
                .is_none()
                .then(|| format!("The limit for finding the order is {MOST_DRAWN} classes.")),
            covers,
            undecided,
        })
    }
}
