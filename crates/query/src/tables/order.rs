//! A family's classes at auction, and their Hasse diagram.

use std::cell::RefCell;

use hackenbid_core::{Budget, Effort, Engine, Halt, Inverse, Position};
use serde::{Deserialize, Serialize};

use super::classes::Comparison;
use super::{Classes, Family, Members, TOTAL};
use crate::{Answered, Refusal, Request, Search, Unanswered, words};

/// The order takes a comparison for each pair of classes, and a larger diagram could not be read.
pub const MOST_DRAWN: usize = 200;
const MOST_GROUPED: usize = 20_000;
const MOST_TEXT: usize = 64 << 20;
/// What a class's value, or the search for its inverse, may take.
const MARK_FUEL: u64 = 200_000;
const LONGEST_VALUE: usize = 200;
const SLICE_FUEL: u64 = 50_000;
/// What is done for one member or one pair counts for this much fuel, besides its searches.
const UNIT_FUEL: u64 = 200;
const MOST_KEPT: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub members: Vec<String>,
    /// The member with the shortest text.
    pub simplest: String,
    /// The number that it equals at this total, if one was found.
    pub number: Option<String>,
    /// `None` if that is not known.
    pub is_invertible: Option<bool>,
    /// The values that its members have when taking turns, where those come quickly.
    pub values: Vec<String>,
}

/// Each pair has two indices of classes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub classes: Vec<Class>,
    /// The first is just above the second. `None` past `MOST_DRAWN` classes, which are not marked either.
    pub covers: Option<Vec<[usize; 2]>>,
    /// Whether the first is at least the second is not known.
    pub undecided: Vec<[usize; 2]>,
}

/// The work on a diagram, in small steps that can each be paused and taken again.
struct Drawing {
    members: Members,
    total: Budget,
    classes: Classes,
    diagram: Diagram,
    placed: usize,
    bytes: usize,
    /// For each pair so far, row by row, whether the first class is at least the second.
    order: Vec<Option<bool>>,
    marked: usize,
}

impl Drawing {
    fn new(family: &Family) -> Result<Self, Refusal> {
        let total = family.total.filter(|_| family.ranges.iter().all(|range| range.name != TOTAL));
        let total = total.ok_or_else(|| {
            Refusal::invalid("Classes are found at one total budget, which cannot have a range.")
        })?;
        let members = family.members()?;
        if members.shape.cells() > MOST_GROUPED {
            return Err(Refusal::limit(format!(
                "The limit for finding classes is {} games.",
                words::grouped(MOST_GROUPED as u64)
            )));
        }
        Ok(Self {
            members,
            total,
            classes: Classes::new(total),
            diagram: Diagram::default(),
            placed: 0,
            bytes: 0,
            order: Vec::new(),
            marked: 0,
        })
    }

    /// Gives the diagram once there is nothing left to do.
    fn step(&mut self, engine: &mut Engine) -> Result<Option<Diagram>, Unanswered> {
        let count = self.classes.count();
        if self.placed < self.members.shape.cells() {
            self.place(engine)?;
        } else if count > MOST_DRAWN {
            return Ok(Some(std::mem::take(&mut self.diagram)));
        } else if self.order.len() < count * count {
            self.compare(self.order.len() / count, self.order.len() % count, engine)?;
        } else if self.marked < count {
            self.mark(engine)?;
        } else {
            return Ok(Some(self.finished()));
        }
        Ok(None)
    }

    fn place(&mut self, engine: &mut Engine) -> Result<(), Unanswered> {
        let game =
            self.members.position(self.placed).map_err(|error| self.at_member(error.into()))?;
        let placed = self.classes.place(&game, engine)?;
        let text = self.members.listed(self.placed).map_or_else(|| game.to_string(), str::to_owned);
        self.bytes += text.len();
        if self.bytes > MOST_TEXT {
            return Err(
                Refusal::limit("The limit for the text of all the members is 64 MB.").into()
            );
        }
        let Diagram { classes, undecided, .. } = &mut self.diagram;
        undecided.extend(placed.undecided.iter().map(|&earlier| [earlier, placed.class]));
        classes.resize_with(self.classes.count(), Class::default);
        let class = &mut classes[placed.class];
        if class.members.is_empty() || text.len() < class.simplest.len() {
            class.simplest = text.clone();
        }
        class.members.push(text);
        let value = briefly(engine, |engine| engine.entry(&game, LONGEST_VALUE))
            .and_then(|value| value.name);
        class.values.extend(value.filter(|value| !class.values.contains(value)));
        self.placed += 1;
        Ok(())
    }

    fn at_member(&self, refusal: Refusal) -> Refusal {
        let message = format!("At {}: {refusal}", self.members.shape.describe(self.placed));
        Refusal { message, ..refusal }
    }

    fn known(&self, first: usize, second: usize) -> Option<bool> {
        *self.order.get(first * self.classes.count() + second)?
    }

    fn compare(&mut self, first: usize, second: usize, engine: &mut Engine) -> Result<(), Halt> {
        let is_above = |above, below| self.known(above, below) == Some(true);
        let follows = (0..first).any(|middle| is_above(first, middle) && is_above(middle, second));
        let holds = match first == second || follows {
            true => Some(true),
            false => match self.classes.at_least(first, second, engine)? {
                Comparison::Undecided => None,
                comparison => Some(comparison == Comparison::Holds),
            },
        };
        self.order.push(holds);
        Ok(())
    }

    fn mark(&mut self, engine: &mut Engine) -> Result<(), Halt> {
        let (class, total) = (&mut self.diagram.classes[self.marked], self.total);
        let game: Position = class.simplest.parse()?;
        let number = briefly(engine, |engine| engine.structure_number(&game, total));
        class.number = number.and_then(|(_, number)| number).map(|number| number.to_string());
        class.is_invertible = match briefly(engine, |engine| engine.structure(&game, total))
            .map(|found| found.inverse)
        {
            Some(Inverse::Is(_)) => Some(true),
            Some(Inverse::None) => Some(false),
            _ => class.number.as_ref().map(|_| true),
        };
        self.marked += 1;
        Ok(())
    }

    fn finished(&mut self) -> Diagram {
        let count = self.classes.count();
        // A comparison that met the work limit may follow from others.
        for middle in 0..count {
            for pair in 0..count * count {
                if self.known(pair / count, middle) == Some(true)
                    && self.known(middle, pair % count) == Some(true)
                {
                    self.order[pair] = Some(true);
                }
            }
        }
        let pairs = || (0..count * count).map(|pair| [pair / count, pair % count]);
        let is_above = |above, below| {
            self.known(above, below) == Some(true) && self.known(below, above) != Some(true)
        };
        let is_cover = |&[above, below]: &[usize; 2]| {
            is_above(above, below)
                && !(0..count).any(|middle| is_above(above, middle) && is_above(middle, below))
        };
        Diagram {
            covers: Some(pairs().filter(is_cover).collect()),
            undecided: pairs()
                .filter(|&[first, second]| self.known(first, second).is_none())
                .collect(),
            classes: std::mem::take(&mut self.diagram.classes),
        }
    }
}

fn briefly<T>(
    engine: &mut Engine,
    question: impl FnOnce(&mut Engine) -> Result<T, Halt>,
) -> Option<T> {
    engine.within(&mut Effort::default(), MARK_FUEL, question).ok()
}

impl Diagram {
    /// Works to the end, without a pause.
    pub fn of(family: &Family, engine: &mut Engine) -> Result<Self, Unanswered> {
        let mut drawing = Drawing::new(family)?;
        loop {
            if let Some(diagram) = drawing.step(engine)? {
                return Ok(diagram);
            }
        }
    }
}

/// The page's way to ask. It does a slice of the work each time, whatever fuel it is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagramRequest {
    pub family: Family,
}

thread_local! {
    /// The unfinished diagrams, the latest first. Each keeps the effort of its own paused search.
    static UNFINISHED: RefCell<Vec<(Family, Drawing, Effort)>> = RefCell::default();
}

impl Request for DiagramRequest {
    type Answer = Diagram;

    fn search(&self) -> Search {
        Search::Auction
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        UNFINISHED.with_borrow_mut(|unfinished| {
            let (family, mut drawing, mut effort) =
                match unfinished.iter().position(|kept| kept.0 == self.family) {
                    Some(index) => unfinished.remove(index),
                    None => (self.family.clone(), Drawing::new(&self.family)?, Effort::default()),
                };
            let mut fuel = SLICE_FUEL;
            while fuel > 0 {
                let (before, marked) = (effort.steps(), drawing.marked);
                match engine.within(&mut effort, fuel, |engine| drawing.step(engine)) {
                    Ok(Some(diagram)) => return Ok(diagram),
                    Ok(None) if drawing.marked == marked => {
                        fuel = fuel.saturating_sub(UNIT_FUEL + effort.steps() - before)
                    }
                    Ok(None) | Err(Unanswered::Paused) => break,
                    Err(refused) => return Err(refused),
                }
                effort = Effort::default();
            }
            unfinished.truncate(MOST_KEPT - 1);
            unfinished.insert(0, (family, drawing, effort));
            Err(Unanswered::Paused)
        })
    }
}
