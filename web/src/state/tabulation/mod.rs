//! A table as the user has set it up. Boxes hold text as it was typed, so that a slip loses nothing.

mod guess;
mod link;

use hackenbid_core::Budget;
use hackenbid_core::reading::read_count;
use hackenbid_query::Refusal;
use hackenbid_query::tables::{Family, Listed, Measure, Range, Source, TOTAL};

/// The total that an auction gets if the user has not chosen one.
const USUAL_TOTAL: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Position,
    Rows,
    Stalks,
    Boards,
    Day,
    Sample,
    List,
}

impl Kind {
    /// Each with its word in links, and its title.
    pub const ALL: [(Self, &str, &str); 7] = [
        (Self::Position, "position", "A position with parameters"),
        (Self::Rows, "rows", "All rows of Toppling Dominoes"),
        (Self::Stalks, "stalks", "All Hackenbush stalks"),
        (Self::Boards, "boards", "All Domineering boards"),
        (Self::Day, "day", "All games born by a day"),
        (Self::Sample, "sample", "A random sample of games"),
        (Self::List, "list", "A list that you paste"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    Value,
    Winner,
    Temperature,
    Thresholds,
    Strip,
    Operator,
}

impl Show {
    /// Each with its word in links, and its title.
    pub const ALL: [(Self, &str, &str); 6] = [
        (Self::Value, "value", "Value"),
        (Self::Winner, "winner", "Winner"),
        (Self::Temperature, "temperature", "Temperature"),
        (Self::Thresholds, "thresholds", "Chips needed"),
        (Self::Strip, "strip", "Strip"),
        (Self::Operator, "operator", "Other"),
    ];

    pub fn is_at_auction(self) -> bool {
        matches!(self, Self::Thresholds | Self::Strip)
    }
}

/// A list's order, by one of the things that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sort {
    pub by: Show,
    pub is_rising: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypedRange {
    pub name: String,
    /// The first value and the last.
    pub ends: [String; 2],
}

impl TypedRange {
    pub fn new(name: &str, first: impl ToString, last: impl ToString) -> Self {
        Self { name: name.into(), ends: [first.to_string(), last.to_string()] }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tabulation {
    pub kind: Kind,
    pub position: String,
    pub ranges: Vec<TypedRange>,
    pub length: String,
    pub has_green: bool,
    pub size: String,
    pub day: String,
    pub count: String,
    pub seed: String,
    pub list: String,
    /// The total budget, unless that has a range.
    pub total: Option<Budget>,
    pub shows_order: bool,
    pub show: Show,
    pub operator: String,
    pub sort: Option<Sort>,
    pub filter: String,
    pub claim: String,
    pub is_claim_at_auction: bool,
}

impl Default for Tabulation {
    fn default() -> Self {
        Self {
            kind: Kind::Position,
            position: String::new(),
            ranges: Vec::new(),
            length: "4".into(),
            has_green: false,
            size: "3x3".into(),
            day: "2".into(),
            count: "100".into(),
            seed: "1".into(),
            list: String::new(),
            total: None,
            shows_order: false,
            show: Show::Value,
            operator: "birthday(G)".into(),
            sort: None,
            filter: String::new(),
            claim: String::new(),
            is_claim_at_auction: false,
        }
    }
}

impl Tabulation {
    pub fn has_total_range(&self) -> bool {
        self.ranges.iter().any(|range| range.name == TOTAL)
    }

    pub fn has_budget(&self) -> bool {
        self.total.is_some() || self.has_total_range()
    }

    /// Classes are found at one total, whatever the table has.
    pub fn total_for_order(&self) -> Budget {
        self.total.unwrap_or(USUAL_TOTAL.into())
    }

    /// Sets a total if what is shown or claimed needs one.
    pub fn provide_budget(&mut self) {
        if (self.show.is_at_auction() || self.is_claim_at_auction) && !self.has_budget() {
            self.total = Some(4.into());
        }
    }

    /// The ranges that apply to the family and the view on screen.
    pub fn applies(&self, range: &TypedRange) -> bool {
        if range.name == TOTAL { !self.shows_order } else { self.kind == Kind::Position }
    }

    pub fn family(&self) -> Result<Family, Refusal> {
        let whole = |text: &str, what: &str| {
            read_count(text).ok_or_else(|| {
                Refusal::invalid(format!("{what} must be a whole number, 0 or more."))
            })
        };
        // A larger number is past the limit anyway, and the family says so.
        let small = |text: &str, what: &str| {
            whole(text, what).map(|number| number.try_into().unwrap_or(u32::MAX))
        };
        let (length, day, has_green) =
            (|| small(&self.length, "The length"), || small(&self.day, "The day"), self.has_green);
        let source = match self.kind {
            Kind::Position => Source::Position(self.position.clone()),
            Kind::Rows => Source::Listed(Listed::Rows { length: length()?, has_green }),
            Kind::Stalks => Source::Listed(Listed::Stalks { length: length()?, has_green }),
            Kind::Boards => Source::Listed(Listed::Boards(self.size.clone())),
            Kind::Day => Source::Listed(Listed::Day(day()?)),
            Kind::Sample => {
                let seed = u32::try_from(whole(&self.seed, "The seed")?)
                    .map_err(|_| Refusal::limit("The limit for a seed is 4,294,967,295."))?;
                Source::Listed(Listed::Sample {
                    day: day()?,
                    count: small(&self.count, "The number of games")? as usize,
                    seed: seed.into(),
                })
            }
            Kind::List => Source::Listed(Listed::Pasted(self.list.clone())),
        };
        let ranges = self.ranges.iter().filter(|range| self.applies(range));
        let ranges = ranges.map(|TypedRange { name, ends }| Range::read(name, &ends[0], &ends[1]));
        let total = if self.shows_order {
            Some(self.total_for_order())
        } else {
            self.total.filter(|_| !self.has_total_range())
        };
        Ok(Family { source, ranges: ranges.collect::<Result<_, _>>()?, total })
    }

    pub fn measure(&self) -> Measure {
        match self.show {
            Show::Value => Measure::Value,
            Show::Winner => Measure::Winner,
            Show::Temperature => Measure::Temperature,
            Show::Thresholds | Show::Strip => Measure::Thresholds,
            Show::Operator => Measure::Operator(self.operator.clone()),
        }
    }
}
