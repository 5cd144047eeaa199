//! Reading the definitions that a text starts with, and the uses of their names.

use std::ops::Range;
use std::sync::Arc;

use super::boards::BoardName;
use super::scope::{Defined, LONGEST_NAME};
use crate::Error;
use crate::arithmetic::Expression;
use crate::definitions::{Calculation, Case, Definition, Library, Piece, Template};
use crate::reading::Cursor;
use crate::reading::picture_rules::PictureRule;
use crate::rulesets::Pictures;

const MOST_DEFINITIONS: usize = 1_000;
const MOST_PARAMETERS: usize = 20;

/// A definition whose body has not been read yet, since that may use later names.
struct Statement {
    whole: Range<usize>,
    body: usize,
    name: String,
    parameters: Vec<Parameter>,
}

enum Parameter {
    Named(String),
    Fixed(u64),
}

impl Cursor {
    /// Reads every definition, and stops at what follows them.
    pub(crate) fn definitions(&mut self) -> Result<Library, Error> {
        let (statements, rest) = (self.statements()?, self.place());
        let mut definitions: Vec<Definition> = Vec::new();
        for statement in &statements {
            self.go_to(statement.body);
            self.up_to(statement.whole.end, |text| text.declare(statement, &mut definitions))?;
        }
        let mut texts = Vec::new();
        for statement in &statements {
            let Defined { index, pictures, .. } = self.scope.names[&statement.name].clone();
            self.go_to(statement.body);
            self.scope.uses = vec![(statement.whole.start, index)];
            if let Some(pictures) = pictures {
                texts.push(vec![
                    Piece::Name(index),
                    Piece::Text(format!(" = rules({})", pictures.text)),
                ]);
                continue;
            }
            let case = self.up_to(statement.whole.end, |text| text.case(statement))?;
            let cases = &mut definitions[index].cases;
            if cases.iter().any(|earlier| earlier.covers(&case)) {
                self.note("The first definition that fits is the one used, so a later one here is never used. Put special cases such as F(0) first.");
            }
            cases.push(case);
            texts.push(self.pieces(statement.whole.clone(), &definitions));
        }
        self.go_to(rest);
        Ok(Library::new(definitions, texts))
    }

    fn statements(&mut self) -> Result<Vec<Statement>, Error> {
        let (mut found, runs) =
            (Vec::<Statement>::new(), std::mem::take(&mut self.scope.brackets.statements));
        let is_blank = |text: &Self, run: &Range<usize>| {
            text.symbols(run.clone()).iter().all(|&(symbol, _)| symbol == ' ')
        };
        let last = runs.iter().rposition(|run| !is_blank(self, run));
        for (index, run) in runs.into_iter().enumerate() {
            if is_blank(self, &run) {
                continue;
            }
            let before = self.place();
            self.go_to(run.start);
            let statement = self.up_to(run.end, |text| text.attempt(|text| text.statement()));
            // A last line such as G = H, where G has been defined, asks whether they are equal.
            let is_question = |new: &Statement| {
                Some(index) == last
                    && (self.scope.ends_in_claim || found.iter().any(|old| old.name == new.name))
            };
            let Some(statement) = statement.filter(|new| !is_question(new)) else {
                self.go_to(if found.is_empty() { before } else { run.start });
                break;
            };
            if found.len() == MOST_DEFINITIONS || statement.parameters.len() > MOST_PARAMETERS {
                let message = format!(
                    "The limit is {MOST_DEFINITIONS} definitions, each with {MOST_PARAMETERS} parameters."
                );
                return Err(Error::limit(message).at(self.offset()));
            }
            found.push(statement);
            self.go_to(if Some(index) == last { self.end() } else { run.end });
        }
        Ok(found)
    }

    /// Reads `Name(a, b) =`.
    fn statement(&mut self) -> Option<Statement> {
        let (start, name, mut parameters) =
            (self.place() + self.gap(), self.new_name()?, Vec::new());
        while self.eat(if parameters.is_empty() { "(" } else { "," }) {
            parameters.push(match self.new_name() {
                Some(name) => Parameter::Named(name),
                None => Parameter::Fixed(self.digits().ok()?.try_into().ok()?),
            });
        }
        let is_head = (parameters.is_empty() || self.eat(")"))
            && (self.eat(":=") || self.eat("="))
            && self.ahead(0) != Some('=');
        is_head.then(|| Statement {
            whole: start..self.end(),
            body: self.place(),
            name,
            parameters,
        })
    }

    pub(super) fn new_name(&mut self) -> Option<String> {
        let word = self.word();
        let is_name = (1..=LONGEST_NAME).contains(&word.chars().count())
            && !["for", "if", "in"].contains(&&*word);
        (is_name && self.eat(&word)).then_some(word)
    }

    /// Makes the statement's name known. Picture rules use no other name, so they are read now.
    fn declare(
        &mut self,
        statement: &Statement,
        definitions: &mut Vec<Definition>,
    ) -> Result<(), Error> {
        let (name, at) = (&statement.name, self.symbols(statement.whole.clone())[0].1);
        let has_pictures =
            self.sees(|text| text.eat("rules") && text.eat("(") && !text.sees_digit());
        let pictures =
            has_pictures.then(|| self.pictures(name).map_err(|error| error.at(at))).transpose()?;
        if has_pictures && !statement.parameters.is_empty() {
            return Err(Error::syntax(format!(
                "Picture rules take no parameters. Write {name} = rules(…)."
            ))
            .at(at));
        }
        match self.scope.names.get_mut(name) {
            Some(known) if has_pictures || known.pictures.is_some() => {
                return Err(Error::invalid(format!("{name} is defined twice. Put all of its rules in one rules(…), with ; between them.")).at(at));
            }
            Some(known) => known.arities.push(statement.parameters.len()),
            None => {
                let arities = vec![statement.parameters.len()];
                self.scope.names.insert(
                    name.clone(),
                    Defined { index: definitions.len(), pictures: pictures.clone(), arities },
                );
                definitions.push(Definition { name: name.clone(), cases: Vec::new(), pictures });
            }
        }
        Ok(())
    }

    fn pictures(&mut self, name: &str) -> Result<Arc<Pictures>, Error> {
        self.eat("rules");
        self.eat("(");
        let pictures = Pictures::new(name, self.picture_rules(PictureRule::check_changes)?)?;
        self.expect(")", "to close the rules")?;
        // Writing out the patterns is slow, and is left until a board needs them.
        self.expand(4_096 * pictures.text.len().min(2_000))?;
        self.peek().map_or(Ok(pictures.into()), |_| {
            Err(self.expected("a new line or “;” after the rules"))
        })
    }

    fn case(&mut self, statement: &Statement) -> Result<Case, Error> {
        let (mut arguments, at) = (Vec::new(), self.symbols(statement.whole.clone())[0].1);
        for parameter in &statement.parameters {
            let (name, argument) = match parameter {
                Parameter::Named(name) => (name.as_str(), None),
                Parameter::Fixed(whole) => ("(fixed)", Some(*whole)),
            };
            if argument.is_none() && self.scope.variables.iter().any(|earlier| **earlier == *name) {
                return Err(Error::syntax(format!("The parameter {name} is listed twice.")).at(at));
            }
            self.scope.variables.push(name.into());
            arguments.push(argument);
        }
        let body = self.whole_position()?;
        self.finish()?;
        self.scope.variables.clear();
        let is_written_out = self.scope.uses[1..].iter().all(|&(_, index)| self.is_picture(index))
            && body.is_simple();
        Ok(Case { arguments, length: statement.whole.len(), is_written_out, body })
    }

    fn is_picture(&self, index: usize) -> bool {
        self.scope
            .names
            .values()
            .any(|defined| defined.index == index && defined.pictures.is_some())
    }

    /// A statement's text, cut at each use of a name.
    fn pieces(&mut self, whole: Range<usize>, definitions: &[Definition]) -> Vec<Piece> {
        let mut uses = std::mem::take(&mut self.scope.uses);
        uses.sort_unstable();
        uses.dedup();
        let text = |range: Range<usize>| {
            self.symbols(range).iter().map(|&(symbol, _)| symbol).collect::<String>()
        };
        let (mut pieces, mut start) = (Vec::new(), whole.start);
        for (place, index) in uses {
            pieces.extend([Piece::Text(text(start..place)), Piece::Name(index)]);
            start = place + definitions[index].name.chars().count();
        }
        pieces.push(Piece::Text(text(start..whole.end).trim_end().to_owned()));
        pieces
    }

    /// Whether a name that the text defines comes next.
    #[inline(never)]
    pub(super) fn sees_defined(&mut self) -> bool {
        !self.scope.names.is_empty()
            && self.scope.names.contains_key(&self.word())
            && !self.sees_variable()
    }

    #[inline(never)]
    pub(super) fn call(&mut self) -> Result<Template, Error> {
        let (at, name) = (self.offset(), self.word());
        let Defined { index, pictures, arities } = self.scope.names[&name].clone();
        self.scope.uses.push((self.place() + self.gap(), index));
        self.eat(&name);
        if let Some(pictures) = pictures {
            return self.board(BoardName::Defined(pictures), at);
        }
        let mut arguments = Vec::new();
        if self.eat("(") {
            arguments = self.calculations()?;
            self.expect(")", &format!("to close {name}(…)"))?;
        }
        if !arities.contains(&arguments.len()) {
            let numbers = |count: usize| {
                if count == 1 { "1 number".into() } else { format!("{count} numbers") }
            };
            let message = format!(
                "{name} takes {}, but here it is given {}.",
                numbers(arities[0]),
                arguments.len()
            );
            return Err(Error::invalid(message).at(at));
        }
        Ok(Template::Call { index, arguments: arguments.into(), at })
    }

    /// Any number of whole numbers, with commas between.
    pub(super) fn calculations(&mut self) -> Result<Vec<Calculation>, Error> {
        let mut found = Vec::new();
        while !matches!(self.peek(), Some(')' | '}')) && (found.is_empty() || self.eat(",")) {
            found.push(self.calculation(Expression::read_number)?);
        }
        Ok(found)
    }

    pub(super) fn calculation(
        &mut self,
        read: fn(&mut Self) -> Result<Expression, Error>,
    ) -> Result<Calculation, Error> {
        let (at, start, expression) = (self.offset(), self.place() + self.gap(), read(self)?);
        let text =
            self.symbols(start..self.place()).iter().take(60).map(|&(symbol, _)| symbol).collect();
        Ok(Calculation::new(expression, text, at))
    }
}
