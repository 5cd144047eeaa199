//! Turning a template into a position. The work is counted, since a short text can ask for any amount.

use std::sync::Arc;

use super::{Arguments, Calculation, Case, Clause, Ending, Library, Listed, Multiplier, Template};
use crate::Error;
use crate::dyadic::Dyadic;
use crate::limits::COMPONENTS;
use crate::position::{Braces, Call, Game, Name, Position, Tail, Term};
use crate::value::Nus;

/// The steps allowed for one position, beyond those that its text would take if it had no loops.
const MOST_STEPS: usize = 1_000_000;
/// The steps that making one term counts for. Trying a value of a `for` counts for about one.
const TERM_STEPS: usize = 8;
/// The bytes of a board or a number that count for one step.
const STEP_BYTES: usize = 64;

enum Failure {
    /// A definition was called with a negative argument. If that is in an option, it is left out.
    Negative {
        index: usize,
        argument: i128,
        at: usize,
    },
    Refused(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

type Unfolded<T> = Result<T, Failure>;

impl Library {
    /// The position at the end of a text of this length, for these values of its parameters.
    pub fn evaluate(
        self: &Arc<Self>,
        template: &Template,
        parameters: &[i64],
        length: usize,
    ) -> Result<Position, Error> {
        let mut unfolding = Unfolding::new(self, values(parameters), length);
        unfolding.position(template).map_err(|failure| self.error(failure))
    }

    /// The body of a definition for these arguments, and the steps that it took.
    pub fn unfold(
        self: &Arc<Self>,
        index: usize,
        arguments: &[u64],
    ) -> Result<(Position, usize), Error> {
        let case = self.case(index, arguments)?;
        let mut unfolding = Unfolding::new(self, values(arguments), case.length);
        let body = unfolding
            .position(&case.body)
            .map_err(|failure| self.error_in(index, arguments, failure))?;
        Ok((body, unfolding.steps))
    }

    pub fn case(&self, index: usize, arguments: &[u64]) -> Result<&Case, Error> {
        let definition = &self.definitions[index];
        definition
            .cases
            .iter()
            .find(|case| case.fits(arguments.iter().copied().map(Some)))
            .ok_or_else(|| {
                let call = self.call_text(&definition.name, arguments);
                Error::invalid(format!("No definition of {} fits {call}.", definition.name))
            })
    }

    fn error(&self, failure: Failure) -> Error {
        match failure {
            Failure::Refused(error) => error,
            Failure::Negative { index, argument, at } => Error::invalid(format!(
                "{} is called with {argument}, but parameters are whole numbers from 0. Only an option is left out for that.",
                self.definitions[index].name
            ))
            .at(at),
        }
    }

    fn error_in(&self, index: usize, arguments: &[u64], failure: Failure) -> Error {
        let call = self.call_text(&self.definitions[index].name, arguments);
        // The text of a built-in game is not the user's, so there is nothing there to point at.
        self.error(failure).inside(&call, self.built_in.is_none())
    }
}

fn values(arguments: &[impl Copy + Into<i128>]) -> Vec<i128> {
    arguments.iter().map(|&argument| argument.into()).collect()
}

struct Unfolding<'a> {
    library: &'a Arc<Library>,
    values: Vec<i128>,
    steps: usize,
    most_steps: usize,
}

/// The sign and the number of copies that apply to a term from the sums round it.
#[derive(Clone, Copy)]
struct Multiple {
    is_negated: bool,
    copies: u64,
}

impl<'a> Unfolding<'a> {
    fn new(library: &'a Arc<Library>, values: Vec<i128>, length: usize) -> Self {
        Self { library, values, steps: 0, most_steps: MOST_STEPS + 2 * TERM_STEPS * length }
    }

    fn spend(&mut self, steps: usize) -> Result<(), Error> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > self.most_steps {
            return Err(Error::limit(
                "Written out, this is past the limit for one position, which is about 100,000 options or 64 MB.",
            ));
        }
        Ok(())
    }

    fn number(&mut self, calculation: &Calculation) -> Result<i128, Error> {
        self.spend(calculation.cost).map_err(|error| error.at(calculation.at))?;
        let value = calculation.expression.value(&self.values);
        value
            .map_err(|fault| fault.error(&format!("“{}”", calculation.text), "").at(calculation.at))
    }

    fn position(&mut self, template: &Template) -> Unfolded<Position> {
        let mut terms = Vec::new();
        self.add(template, Multiple { is_negated: false, copies: 1 }, &mut terms)?;
        if terms.iter().fold(0u64, |sum, term| sum.saturating_add(term.copies)) > COMPONENTS {
            let error = Error::limit("The limit for copies in one sum is 10^15.");
            return Err(
                if let Template::Sum(_, at) = template { error.at(*at) } else { error }.into()
            );
        }
        Ok(terms.into_iter().collect())
    }

    /// Adds a template's terms to a sum. Brackets are multiplied out, which leaves the tree the same.
    fn add(
        &mut self,
        template: &Template,
        multiple: Multiple,
        terms: &mut Vec<Term>,
    ) -> Unfolded<()> {
        match template {
            Template::Sum(summands, _) => {
                for summand in summands {
                    let multiple = self.multiple(&summand.multiplier, multiple)?;
                    self.add(&summand.game, multiple, terms)?;
                }
                return Ok(());
            }
            Template::Braces(sides, _) => {
                let (start, left) = (self.steps, self.options(&sides.0)?);
                let right = match &sides.1 {
                    Some(right) => self.options(right)?,
                    None => self.spend(self.shared_steps(start, &left)).map(|()| left.clone())?,
                };
                multiple.push(Game::Braces(Braces::new(left, right)), terms);
            }
            Template::Name(parts, _) => multiple.push(self.name(&parts.0, &parts.1)?, terms),
            Template::Operation(operation, operands, _) => {
                let mut positions = Vec::new();
                for operand in operands {
                    positions.push(self.position(operand)?);
                }
                multiple.push(Call::applied(*operation, positions).into(), terms);
            }
            _ => self.add_leaf(template, multiple, terms)?,
        }
        Ok(self.spend(TERM_STEPS)?)
    }

    /// Options that both players share are stored once, but are printed and solved twice. That
    /// matters if they are nested, since it then doubles at each level.
    fn shared_steps(&self, start: usize, options: &[Position]) -> usize {
        let is_nested = options.iter().any(|option| option.nesting() > 0);
        if is_nested { self.steps - start } else { options.len() }
    }

    // Not inlined: its large stack frame would be repeated at every level of nested braces.
    #[inline(never)]
    fn add_leaf(
        &mut self,
        template: &Template,
        multiple: Multiple,
        terms: &mut Vec<Term>,
    ) -> Unfolded<()> {
        let (position, bytes) = match template {
            Template::Call { index, arguments, at } => {
                return self.call(*index, arguments, *at, multiple, terms);
            }
            Template::Integer(calculation) => {
                let integer = Nus::from(Dyadic::integer(self.number(calculation)?));
                (Game::Name(integer.into()).into(), 0)
            }
            Template::Excerpt(excerpt) => excerpt.read(&self.values)?,
            Template::Fixed(position, bytes) => (position.clone(), *bytes),
            _ => unreachable!("every other template has templates inside it"),
        };
        self.spend(bytes / STEP_BYTES)?;
        terms.extend(position.terms().iter().map(|term| multiple.of(term.clone())));
        Ok(())
    }

    fn multiple(&mut self, own: &Multiplier, outer: Multiple) -> Result<Multiple, Error> {
        let mut multiple = Multiple {
            is_negated: outer.is_negated ^ own.is_negated,
            copies: outer.copies.saturating_mul(own.copies),
        };
        for factor in &own.factors {
            let factor = self.number(factor)?;
            multiple.is_negated ^= factor < 0;
            multiple.copies = multiple
                .copies
                .saturating_mul(factor.unsigned_abs().try_into().unwrap_or(u64::MAX));
        }
        Ok(multiple)
    }

    fn call(
        &mut self,
        index: usize,
        calculations: &[Calculation],
        at: usize,
        multiple: Multiple,
        terms: &mut Vec<Term>,
    ) -> Unfolded<()> {
        let mut arguments = Arguments::new();
        for calculation in calculations {
            arguments.push(match self.number(calculation)? {
                argument @ ..0 => {
                    return Err(Failure::Negative { index, argument, at: calculation.at });
                }
                argument => argument.try_into().map_err(|_| {
                    Error::limit(format!(
                        "“{}” is past the limit for an argument, which is 2^64 - 1.",
                        calculation.text
                    ))
                    .at(calculation.at)
                })?,
            });
        }
        let library = self.library;
        self.spend(library.definitions[index].cases.len() / 8)?;
        let case = library.case(index, &arguments).map_err(|error| error.at(at))?;
        if !case.is_written_out {
            multiple.push(Call::defined(library.clone(), index, arguments).into(), terms);
            return Ok(());
        }
        let outer = std::mem::replace(&mut self.values, values(&arguments));
        let added = self.add(&case.body, multiple, terms);
        self.values = outer;
        Ok(added.map_err(|failure| library.error_in(index, &arguments, failure))?)
    }

    fn name(&mut self, head: &Template, ending: &Ending) -> Unfolded<Game> {
        let Game::Name(head) = self.position(head)?.terms()[0].game() else {
            unreachable!("a head is a name")
        };
        let tail = match ending {
            Ending::Tiny(favoured, game) => Tail::Tiny(*favoured, self.position(game)?),
            Ending::Switch(options) => match self.options(options)? {
                options if options.is_empty() => return Ok(Game::Name(head)),
                options => Tail::Switch(options),
            },
        };
        Ok(Game::Name(Name::new(head.nus().clone(), tail)))
    }

    fn options(&mut self, list: &[Listed]) -> Result<Vec<Position>, Error> {
        let mut options = Vec::with_capacity(list.len());
        for Listed { game, clauses } in list {
            self.add_options(game, clauses, &mut options)?;
        }
        Ok(options)
    }

    fn add_options(
        &mut self,
        game: &Template,
        clauses: &[Clause],
        options: &mut Vec<Position>,
    ) -> Result<(), Error> {
        let Some((clause, rest)) = clauses.split_first() else {
            match self.position(game) {
                Ok(option) => options.push(option),
                Err(Failure::Negative { .. }) => {}
                Err(Failure::Refused(error)) => return Err(error),
            }
            return Ok(());
        };
        let mut with_value = |unfolding: &mut Self, value: i128, at: usize| {
            unfolding.spend(1).map_err(|error| error.at(at))?;
            unfolding.values.push(value);
            unfolding.add_options(game, rest, options).map_err(|error| error.at(at))?;
            unfolding.values.pop();
            Ok::<(), Error>(())
        };
        match clause {
            Clause::If(condition) if self.number(condition)? == 0 => Ok(()),
            Clause::If(_) => self.add_options(game, rest, options),
            Clause::ForRange(ends) => (self.number(&ends[0])?..=self.number(&ends[1])?)
                .try_for_each(|value| with_value(self, value, ends[0].at)),
            Clause::ForEach(values) => values.iter().try_for_each(|calculation| {
                let value = self.number(calculation)?;
                with_value(self, value, calculation.at)
            }),
        }
    }
}

impl Multiple {
    fn of(self, term: Term) -> Term {
        Term {
            is_negated: term.is_negated ^ self.is_negated,
            copies: term.copies.saturating_mul(self.copies),
            ..term
        }
    }

    fn push(self, game: Game, terms: &mut Vec<Term>) {
        terms.push(self.of(Term::new(game, 1)));
    }
}
