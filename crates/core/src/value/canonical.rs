//! From a list of options to the canonical form: the simplicity rule, then domination and reversal.

use std::ops::Bound;

use super::stops::{Stop, Stops};
use super::{Nus, Value};
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::stored::{Stored, any, undominated};
use crate::engine::{Engine, Search};

pub(super) fn canonical_form(
    [left, right]: [Options<Value>; 2],
    engine: &mut Engine,
) -> Search<Value> {
    let (low, high) = (Stop::best(&left, Left, engine), Stop::best(&right, Right, engine));
    if let Some(number) = simplest_fitting([(&left, low), (&right, high)], engine)? {
        return Value::from_nus(number, engine);
    }
    let (low, high) = low.zip(high).expect("a game in which a player has no move is an integer");
    let stops = Stops { left: low, right: high };
    let (left, right) = (undominated(left, Left, engine)?, undominated(right, Right, engine)?);
    if let Some(nus) = recognise_nus(&left, &right, engine) {
        return Value::from_nus(nus, engine);
    }

    // Reversal compares followers with the game itself, so its unfinished form needs a handle too.
    // Comparison is sound on it, because it is not a number and has its true stops.
    let form = engine.values.intern([&left, &right], stops);
    engine.memoised(form, |engine, &form| {
        let left = undominated(bypass_reversible(form, Left, engine)?, Left, engine)?;
        let right = undominated(bypass_reversible(form, Right, engine)?, Right, engine)?;
        match recognise_nus(&left, &right, engine) {
            Some(nus) => Value::from_nus(nus, engine),
            None => Ok(engine.values.intern([&left, &right], form.stops(engine))),
        }
    })
}

/// The simplicity rule: if some number x has G^L ⧏ x ⧏ G^R for all options, G is the simplest such.
fn simplest_fitting(
    sides: [(&[Value], Option<Stop>); 2],
    engine: &mut Engine,
) -> Search<Option<Dyadic>> {
    if let [(_, Some(low)), (_, Some(high))] = sides
        && low.compare(high, engine).is_gt()
    {
        return Ok(None);
    }
    let mut end = |player: Player| -> Search<Bound<Stop>> {
        let (options, Some(stop)) = sides[player as usize] else { return Ok(Bound::Unbounded) };
        let is_reached = any(options, |option| option.suits(player, stop.value, engine))?;
        Ok(if is_reached { Bound::Excluded(stop) } else { Bound::Included(stop) })
    };
    let [low, high] = [end(Left)?, end(Right)?].map(|end| end.map(|stop| stop.number(engine)));
    Ok(Dyadic::simplest(low, high))
}

/// Replaces each G^L that has a reply G^LR ≤ G by Left's options from that reply; likewise for Right.
fn bypass_reversible(game: Value, player: Player, engine: &mut Engine) -> Search<Options<Value>> {
    let (mut pending, mut kept) = (game.options(player, engine)?, Options::new());
    'options: while let Some(option) = pending.pop() {
        for reply in option.options(player.opponent(), engine)? {
            if game.suits(player, reply, engine)? {
                for replacement in reply.options(player, engine)? {
                    if !pending.contains(&replacement) && !kept.contains(&replacement) {
                        pending.push(replacement);
                    }
                }
                continue 'options;
            }
        }
        kept.push(option);
    }
    Ok(kept)
}

/// The number, ups and star that have exactly these options, if any do. Each side has no repeats.
fn recognise_nus(left: &[Value], right: &[Value], engine: &Engine) -> Option<Nus> {
    if left == right {
        let number = &left[0].as_nus(engine)?.number;
        let is_smaller_star =
            |nus: &Nus| nus.number == *number && nus.ups.is_zero() && nus.star < left.len().into();
        let is_whole_run =
            left.iter().all(|option| option.as_nus(engine).is_some_and(is_smaller_star));
        return is_whole_run.then(|| Nus::new(number.clone(), 0, left.len()));
    }
    // In a multiple of up, Right's one option is the game with ↑∗ taken off.
    [(Left, right), (Right, left)].into_iter().find_map(|(favoured, replies)| {
        let &[reply] = replies else { return None };
        let guess = reply.as_nus(engine)? + &Nus::new(Dyadic::ZERO, favoured.pick(1, -1), 1u8);
        let own = favoured.pick(left, right);
        let is_option = |option: &Value| {
            (0..own.len())
                .any(|index| guess.option(favoured, index.into()).as_ref() == option.as_nus(engine))
        };
        let fits = guess.arrows_favour() == Some(favoured)
            && guess.option_count(favoured) == own.len().into()
            && own.iter().all(is_option);
        fits.then_some(guess)
    })
}
