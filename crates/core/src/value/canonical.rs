//! From a list of options to the canonical form: the simplicity rule, then domination and reversal.

use std::ops::Bound;

use super::stops::{Stop, Stops};
use super::{Nus, Value};
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::stored::{Stored, any, undominated_by};
use crate::engine::{Engine, Search};

/// A step on the way to a canonical form.
pub(crate) enum Simplification {
    Dominated {
        player: Player,
        option: Value,
        by: Value,
    },
    Reversible {
        player: Player,
        option: Value,
        reply: Value,
        replacements: Options<Value>,
    },
    /// The game is the simplest number in this interval.
    Simplest([Bound<Dyadic>; 2]),
}

pub(super) fn canonical_form(sides: [Options<Value>; 2], engine: &mut Engine) -> Search<Value> {
    let finish_once = |form, engine: &mut Engine| {
        engine.memoised(form, |engine, &form| finish(form, engine, &mut |_| {}))
    };
    simplify(sides, engine, &mut |_| {}, |form, engine, _| finish_once(form, engine))
}

/// The canonical form, with the steps that lead to it.
pub(crate) fn explain(
    sides: [Options<Value>; 2],
    engine: &mut Engine,
) -> Search<(Value, Vec<Simplification>)> {
    let mut steps = Vec::new();
    let value = simplify(sides, engine, &mut |step| steps.push(step), finish)?;
    Ok((value, steps))
}

fn simplify<Log: FnMut(Simplification)>(
    [left, right]: [Options<Value>; 2],
    engine: &mut Engine,
    log: &mut Log,
    finish: impl FnOnce(Value, &mut Engine, &mut Log) -> Search<Value>,
) -> Search<Value> {
    let (low, high) = (Stop::best(&left, Left, engine), Stop::best(&right, Right, engine));
    if let Some(interval) = fitting_numbers([(&left, low), (&right, high)], engine)?
        && let Some(number) = Dyadic::simplest(interval[0].as_ref(), interval[1].as_ref())
    {
        log(Simplification::Simplest(interval));
        return Value::from_nus(number, engine);
    }
    let (low, high) = low.zip(high).expect("a game in which a player has no move is an integer");
    let (left, right) =
        (best_options(left, Left, engine, log)?, best_options(right, Right, engine, log)?);
    if let Some(nus) = recognise_nus(&left, &right, engine) {
        return Value::from_nus(nus, engine);
    }
    // Reversal compares followers with the game itself, so its unfinished form needs a handle too.
    // Comparison is sound on it, because it is not a number and has its true stops.
    let form = engine.values.intern([&left, &right], Stops { left: low, right: high });
    finish(form, engine, log)
}

/// The canonical form of a game that is not a number and has no dominated option.
fn finish(form: Value, engine: &mut Engine, log: &mut impl FnMut(Simplification)) -> Search<Value> {
    let mut side = |player| {
        let reverses = |reply, engine: &mut Engine| form.suits(player, reply, engine);
        let options =
            bypass_reversible(form.options(player, engine)?, player, engine, reverses, log)?;
        best_options(options, player, engine, log)
    };
    let (left, right) = (side(Left)?, side(Right)?);
    match recognise_nus(&left, &right, engine) {
        Some(nus) => Value::from_nus(nus, engine),
        None => Ok(engine.values.intern([&left, &right], form.stops(engine))),
    }
}

fn best_options(
    options: Options<Value>,
    player: Player,
    engine: &mut Engine,
    log: &mut impl FnMut(Simplification),
) -> Search<Options<Value>> {
    undominated_by(
        options,
        engine,
        |g, h, engine| g.suits(player, h, engine),
        |option, by| log(Simplification::Dominated { player, option, by }),
    )
}

/// The numbers x with G^L ⧏ x ⧏ G^R for all options. By the simplicity rule, G is the simplest of any.
fn fitting_numbers(
    sides: [(&[Value], Option<Stop>); 2],
    engine: &mut Engine,
) -> Search<Option<[Bound<Dyadic>; 2]>> {
    if let [(_, Some(low)), (_, Some(high))] = sides
        && low.compare(high, engine).is_gt()
    {
        return Ok(None);
    }
    let mut end = |player: Player| -> Search<Bound<Dyadic>> {
        let (options, Some(stop)) = sides[player as usize] else { return Ok(Bound::Unbounded) };
        let is_reached = any(options, |option| option.suits(player, stop.value, engine))?;
        let number = stop.number(engine).clone();
        Ok(if is_reached { Bound::Excluded(number) } else { Bound::Included(number) })
    };
    Ok(Some([end(Left)?, end(Right)?]))
}

/// Replaces each option that has a reply which `reverses` it by the player's options from that reply.
pub(super) fn bypass_reversible(
    mut pending: Options<Value>,
    player: Player,
    engine: &mut Engine,
    reverses: impl Fn(Value, &mut Engine) -> Search<bool>,
    log: &mut impl FnMut(Simplification),
) -> Search<Options<Value>> {
    let mut kept = Options::new();
    'options: while let Some(option) = pending.pop() {
        for reply in option.options(player.opponent(), engine)? {
            if reverses(reply, engine)? {
                let replacements = reply.options(player, engine)?;
                for replacement in &replacements {
                    if !pending.contains(replacement) && !kept.contains(replacement) {
                        pending.push(*replacement);
                    }
                }
                log(Simplification::Reversible { player, option, reply, replacements });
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
