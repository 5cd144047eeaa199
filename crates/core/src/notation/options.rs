//! Reading options: lists, the bars between them, and `for` and `if`.

use crate::Error;
use crate::arithmetic::Expression;
use crate::definitions::{Clause, Listed, Template};
use crate::reading::Cursor;

/// Lists of options, and the runs of bars between them with their offsets.
pub(super) struct Options {
    lists: Vec<Vec<Listed>>,
    bars: Vec<(usize, usize)>,
}

impl Cursor {
    pub(super) fn options(&mut self) -> Result<Options, Error> {
        let mut options = Options { lists: vec![self.list()?], bars: Vec::new() };
        while self.peek() == Some('|') {
            let at = self.offset();
            options.bars.push((self.take_while(|symbol| symbol == '|').len(), at));
            options.lists.push(self.list()?);
        }
        Ok(options)
    }

    pub(super) fn list(&mut self) -> Result<Vec<Listed>, Error> {
        let mut list = Vec::new();
        if self.eat_any("∅·").is_some() {
            return Ok(list);
        }
        while self.peek().is_some_and(|next| !"|})".contains(next)) {
            list.push(match self.scope.brackets.clauses.get(&self.place()) {
                Some(&clauses) => self.option_with_clauses(clauses)?,
                None => self.sum()?.into(),
            });
            if !self.eat(",") {
                break;
            }
        }
        Ok(list)
    }

    /// The clauses are read first, since they name the variables that the option uses.
    #[inline(never)]
    fn option_with_clauses(&mut self, first_clause: usize) -> Result<Listed, Error> {
        let (start, variables, mut clauses) =
            (self.place(), self.scope.variables.len(), Vec::new());
        self.go_to(first_clause);
        while let Some(clause) = self.clause()? {
            clauses.push(clause);
            self.check_nesting(self.scope.variables.len().max(clauses.len()))?;
        }
        let end = self.place();
        self.go_to(start);
        let game = self.up_to(first_clause, |text| {
            let game = text.nested(Self::sum)?;
            text.peek().map_or(Ok(game), |_| Err(text.expected("“for” or “if”")))
        })?;
        self.go_to(end);
        self.scope.variables.truncate(variables);
        Ok(Listed { game, clauses })
    }

    fn clause(&mut self) -> Result<Option<Clause>, Error> {
        if self.eat_word("if") {
            return Ok(Some(Clause::If(self.calculation(Expression::read_condition)?)));
        }
        if !self.eat_word("for") {
            return Ok(None);
        }
        let name = self.new_name().ok_or_else(|| self.expected("a name, as in for k in 1..n"))?;
        if !self.eat_word("in") && !self.eat("∈") {
            return Err(self.expected("“in”, as in for k in 1..n"));
        }
        let clause = if self.eat("{") {
            let values = self.calculations()?;
            self.expect("}", "to close the set")?;
            Clause::ForEach(values)
        } else {
            let first = self.calculation(Expression::read_number)?;
            if !self.eat("...") {
                self.expect("..", "between the ends of the range, as in for k in 1..n")?;
            }
            Clause::ForRange([first, self.calculation(Expression::read_number)?].into())
        };
        self.scope.variables.push(name.into());
        Ok(Some(clause))
    }

    /// The plain list if there are no bars, and otherwise the one game that they make.
    pub(super) fn games(&self, mut options: Options) -> Result<Vec<Listed>, Error> {
        self.split_at_longest_bar(&mut options.lists, &options.bars, 0)
    }

    fn split_at_longest_bar(
        &self,
        lists: &mut [Vec<Listed>],
        bars: &[(usize, usize)],
        depth: usize,
    ) -> Result<Vec<Listed>, Error> {
        self.check_nesting(depth)?;
        let Some(longest) = bars.iter().map(|&(length, _)| length).max() else {
            return Ok(std::mem::take(&mut lists[0]));
        };
        let mut places = (0..bars.len()).filter(|&index| bars[index].0 == longest);
        let split = places.next().unwrap_or_default();
        if let Some(rival) = places.next() {
            let message = "Two equal bars leave it open which comes first. Double one, as in {3||2|1} or {3|2||1}, or add braces.";
            return Err(Error::syntax(message).at(bars[rival].1));
        }
        let (left, right) = lists.split_at_mut(split + 1);
        let left = self.split_at_longest_bar(left, &bars[..split], depth + 1)?;
        let right = self.split_at_longest_bar(right, &bars[split + 1..], depth + 1)?;
        let game = Template::braces(left, Some(right));
        self.check_nesting(game.nesting())?;
        Ok(vec![game.into()])
    }

    /// What follows an opening bracket, up to and with `close`.
    pub(super) fn list_or_braces(&mut self, close: &str) -> Result<Vec<Listed>, Error> {
        let options = self.options()?;
        if options.bars.is_empty() && options.lists[0].is_empty() {
            return Err(self.expected("a game"));
        }
        self.expect(close, "to close the bracket")?;
        self.games(options)
    }

    /// What follows a `{`.
    pub(super) fn braces(&mut self) -> Result<Template, Error> {
        let options = self.options()?;
        if options.bars.is_empty() {
            return Err(self.expected("a bar “|” between Left's options and Right's"));
        }
        self.expect("}", "to close the braces")?;
        Ok(self.games(options)?.remove(0).game)
    }
}

/// The games, if there are `count` of them and none has a `for` or an `if`.
pub(super) fn exactly(count: usize, list: Vec<Listed>) -> Option<Vec<Template>> {
    let is_plain = list.len() == count && list.iter().all(|listed| listed.clauses.is_empty());
    is_plain.then(|| list.into_iter().map(|listed| listed.game).collect())
}

pub(super) fn only(list: Vec<Listed>) -> Option<Template> {
    exactly(1, list)?.pop()
}
