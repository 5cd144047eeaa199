//! Finding the name that the books give to a value.

use rustc_hash::FxHashMap;

use super::{Nus, Stops, Value};
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::stored::Stored;
use crate::engine::{Engine, Search};
use crate::limits::{NESTING, PRINTED_CHARACTERS};
use crate::notation::Formula;
use crate::position::{Braces, Game, Name, Position, Tail};

impl Value {
    /// The name in ASCII and as a formula, or `None` if it would be too long or too deep to read back.
    pub fn name(self, engine: &mut Engine) -> Search<Option<(String, Formula)>> {
        let named = self.name_within(PRINTED_CHARACTERS, engine)?;
        Ok(named.map(|(name, position)| {
            let formula = Formula::new(&position, &name);
            (name, formula)
        }))
    }

    /// The name in ASCII and as a position, unless it has more than `most` characters.
    pub fn name_within(
        self,
        most: usize,
        engine: &mut Engine,
    ) -> Search<Option<(String, Position)>> {
        if self.least_length(engine)? as usize > most {
            return Ok(None);
        }
        let named = Namer { most, ..Namer::new(engine) }.name(self, 0)?;
        // The arrow in 1↑3 is the only symbol here that is not ASCII, and 1+^3 has the same value.
        let named = named.map(|Named { position, text }| (text.replace('↑', "+^"), position));
        Ok(named.filter(|(name, _)| name.len() <= most))
    }

    /// Whether a lower bound on its length already passes the limit for printing.
    pub(super) fn is_too_long_to_print(self, engine: &mut Engine) -> Search<bool> {
        Ok(self.least_length(engine)? as usize > PRINTED_CHARACTERS)
    }

    /// A lower bound on the name's length. A hot game is written by listing its options, or only
    /// Left's if it is a switch.
    fn least_length(self, engine: &mut Engine) -> Search<u32> {
        if self.nearest_number(engine).is_some() {
            return Ok(1);
        }
        engine.memoised(self, |engine, &game| {
            let Stops { left, right } = game.stops(engine);
            let may_be_switch = *left.number(engine) == -right.number(engine);
            let mut lengths = game.map_options(Left, engine, Self::least_length)?;
            if !may_be_switch {
                lengths.extend(game.map_options(Right, engine, Self::least_length)?);
            }
            Ok(lengths
                .into_iter()
                .fold(0u32, |sum, length| sum.saturating_add(length).saturating_add(1))
                - 1)
        })
    }

    /// The player's canonical options as positions. Their order does not depend on what the engine
    /// solved before.
    pub fn named_options(
        self,
        player: Player,
        engine: &mut Engine,
    ) -> Search<Option<Vec<Position>>> {
        Namer::new(engine).side(self, player, 0)
    }
}

#[derive(Clone)]
struct Named {
    position: Position,
    text: String,
}

struct Namer<'a> {
    engine: &'a mut Engine,
    known: FxHashMap<Value, Named>,
    /// The longest name wanted.
    most: usize,
}

/// `number + ↑ + ↑² + … + ↑^terms`, perhaps with a star; or the same with downs.
struct UpSum {
    number: Dyadic,
    terms: u64,
    has_star: bool,
}

impl<'a> Namer<'a> {
    fn new(engine: &'a mut Engine) -> Self {
        Self { engine, known: FxHashMap::default(), most: PRINTED_CHARACTERS }
    }

    fn name(&mut self, value: Value, depth: usize) -> Search<Option<Named>> {
        if let Some(named) = self.known.get(&value) {
            return Ok(Some(named.clone()));
        }
        if depth > NESTING {
            return Ok(None);
        }
        let Some(position) = self.spell(value, depth + 1)?.map(Position::from) else {
            return Ok(None);
        };
        let named = Named { text: position.to_string(), position };
        if named.text.len() > self.most || named.position.nesting() > NESTING {
            return Ok(None);
        }
        self.known.insert(value, named.clone());
        Ok(Some(named))
    }

    fn spell(&mut self, value: Value, depth: usize) -> Search<Option<Game>> {
        if let Some(nus) = value.as_nus(self.engine) {
            return Ok(Some(Game::Name(nus.clone().into())));
        }
        for favoured in Player::BOTH {
            if let Some(name) = self.uptimal(value, favoured) {
                return Ok(Some(Game::Name(name)));
            }
            if let Some((number, threat)) = self.tiny(value, favoured)? {
                let tiny =
                    |named: Named| Name::new(number.into(), Tail::Tiny(favoured, named.position));
                return Ok(self.name(threat, depth)?.map(tiny).map(Game::Name));
            }
        }
        let Some(left) = self.side(value, Left, depth)? else { return Ok(None) };
        let Stops { left: high, right: low } = value.stops(self.engine);
        if *high.number(self.engine) == -low.number(self.engine)
            && value.negative(self.engine)? == value
        {
            return Ok(Some(Game::Name(Name::new(Nus::default(), Tail::Switch(left)))));
        }
        Ok(self.side(value, Right, depth)?.map(|right| Game::Braces(Braces::new(left, right))))
    }

    /// The player's options by name. Numbers come first, and then shorter names, as in {0,∗|0}.
    fn side(
        &mut self,
        value: Value,
        player: Player,
        depth: usize,
    ) -> Search<Option<Vec<Position>>> {
        let (mut names, mut length) = (Vec::new(), 0);
        for option in value.options(player, self.engine)? {
            let Some(named) = self.name(option, depth)? else { return Ok(None) };
            length += named.text.len();
            if length > PRINTED_CHARACTERS {
                return Ok(None);
            }
            names.push((
                (!option.is_number(self.engine), named.text.len(), named.text),
                named.position,
            ));
        }
        names.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Some(names.into_iter().map(|(_, position)| position).collect()))
    }

    /// The options of `favoured`, then the opponent's, unless the value is a number, ups and a star.
    fn sides(&self, value: Value, favoured: Player) -> Option<(&[Value], &[Value])> {
        let values = &self.engine.values;
        let sides = (values.options(value, favoured)?, values.options(value, favoured.opponent())?);
        values.atom(value).is_none().then_some(sides)
    }

    fn is(&self, value: Value, number: &Dyadic, ups: i8, star: u8) -> bool {
        value.as_nus(self.engine) == Some(&Nus::new(number.clone(), ups, star))
    }

    /// x + Tiny(G) = {x || x | x − G}, named only where G is more than infinitesimal. Gives x and G.
    fn tiny(&mut self, value: Value, favoured: Player) -> Search<Option<(Dyadic, Value)>> {
        let Some((&[x], &[reply])) = self.sides(value, favoured) else { return Ok(None) };
        let Some((&[answer], &[threat])) = self.sides(reply, favoured) else { return Ok(None) };
        let engine = &mut *self.engine;
        let Some(number) = x.as_number(engine).cloned() else { return Ok(None) };
        if answer != x
            || (&number - threat.stops(engine).of(favoured).number(engine)).favours()
                != Some(favoured)
        {
            return Ok(None);
        }
        let (larger, smaller) = favoured.pick((x, threat), (threat, x));
        Ok(Some((number, smaller.negative(engine)?.plus(larger, engine)?)))
    }

    /// ↑^n = {0 | ↓[n−1]∗} and ↑^n∗ = {0, ∗ | ↓[n−1]}, or a sum of the first n powers.
    fn uptimal(&self, value: Value, favoured: Player) -> Option<Name> {
        let name =
            |number, has_star: bool, tail| Name::new(Nus::new(number, 0, u8::from(has_star)), tail);
        if let Some(UpSum { number, terms, has_star }) = self.up_sum(value, favoured) {
            return Some(name(number, has_star, Tail::UpSum(favoured, terms)));
        }
        let (own, &[reply]) = self.sides(value, favoured)? else { return None };
        let UpSum { number, terms, has_star } = self.up_sum(reply, favoured.opponent())?;
        let stars = if has_star { 0..1 } else { 0..2 };
        let fits = own.len() == stars.len()
            && stars
                .into_iter()
                .all(|star| own.iter().any(|&option| self.is(option, &number, 0, star)));
        fits.then(|| name(number, !has_star, Tail::UpPower(favoured, terms + 1)))
    }

    /// ↑[n] = {↑[n−1] | ∗} and ↑[n]∗ = {0, ↑[n−1]∗ | 0}, where ↑[1] = ↑.
    fn up_sum(&self, mut value: Value, favoured: Player) -> Option<UpSum> {
        let stop = value.stops(self.engine).left;
        let number = stop.number(self.engine).clone();
        let (mut plain, mut starred) = (0, 0);
        while let Some((own, replies)) = self.sides(value, favoured) {
            match (own, replies) {
                (&[next], &[reply]) if self.is(reply, &number, 0, 1) => {
                    (value, plain) = (next, plain + 1)
                }
                (&[x, next], &[reply]) if x == stop.value && reply == x => {
                    (value, starred) = (next, starred + 1)
                }
                _ => return None,
            }
        }
        let up = favoured.pick(1, -1);
        if starred == 0 && self.is(value, &number, up, 0) {
            return Some(UpSum { number, terms: plain + 1, has_star: false });
        }
        (plain == 0 && self.is(value, &number, up, 1)).then_some(UpSum {
            number,
            terms: starred + 1,
            has_star: true,
        })
    }
}
