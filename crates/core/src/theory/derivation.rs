//! Why a position has its value: its options, and the steps that the engine takes from them.

use std::collections::BTreeMap;
use std::ops::Bound;

use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Halt, Search};
use crate::notation::{Formula, Formulas, name_number};
use crate::rulesets::Board;
use crate::value::{Simplification, Value, explain};
use crate::{Colour, Error, Game, Move, Player, Position};

const MOST_MOVES: usize = 400;

/// A move, and what it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DerivedOption {
    /// The move.
    pub id: Move,
    /// The name of the value that it leaves.
    pub value: String,
}

/// One step towards the canonical form. Games are given by their values' names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "Step")]
pub enum Reason {
    /// The `player` need never move to `option`, since `by` is better.
    Dominated { player: Player, option: String, by: String },
    /// The `player`'s `option` has a `reply` no better for her than the game itself, so her options
    /// from there, the `replacements`, take its place.
    Reversible { player: Player, option: String, reply: String, replacements: Vec<String> },
    /// The game is the simplest number above `low` and below `high`.
    Simplest { low: Bound<String>, high: Bound<String> },
    /// Both players' options are these `nimbers`, so the game is the least that is missing.
    Mex { nimbers: Vec<String> },
    /// The game is a stalk, whose edges add these `amounts`.
    SignExpansion { amounts: Vec<String> },
}

/// How a position's value follows from the values of its options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Derivation {
    /// Both players' moves. Of several copies of a game, only the first is moved in.
    pub options: Vec<DerivedOption>,
    /// The steps, in order.
    pub reasons: Vec<Reason>,
    /// The name of the value that they lead to.
    pub value: String,
    /// The formula for each name above.
    pub formulas: BTreeMap<String, Formula>,
}

impl Engine {
    /// Derives a position's value from its options, by the code that finds every canonical form.
    pub fn derivation(&mut self, position: &Position) -> Result<Derivation, Halt> {
        self.answer(|engine| position.check_ends(engine))?;
        let moves = position.distinct_moves().ok().filter(|moves| moves.len() <= MOST_MOVES);
        let moves = moves.ok_or_else(|| {
            Error::limit(format!("The limit for a derivation is {MOST_MOVES} moves."))
        })?;
        self.answer(|engine| {
            let mut names = Names::default();
            let (mut options, mut sides) = (Vec::new(), [Options::new(), Options::new()]);
            for id in &moves {
                let value: Value = position.play(id)?.solve(engine)?;
                sides[id.player() as usize].push(value);
                options.push(DerivedOption { id: id.clone(), value: names.of(value, engine)? });
            }
            let nimbers = shared_nimbers(&sides, engine);
            let (value, steps) = explain(sides, engine)?;
            let mut reasons = match nimbers {
                Some(nimbers) => vec![Reason::Mex { nimbers: names.of_each(&nimbers, engine)? }],
                None => steps
                    .into_iter()
                    .map(|step| names.reason(step, engine))
                    .collect::<Search<_>>()?,
            };
            if let Some(number) = value.as_number(engine).filter(|_| is_blue_red_stalk(position)) {
                let amounts = edge_amounts(number).map(|amount| names.of_number(&amount)).collect();
                reasons.push(Reason::SignExpansion { amounts });
            }
            let value = names.of(value, engine)?;
            Ok(Derivation { options, reasons, value, formulas: names.formulas })
        })
    }
}

/// Names values, and collects their formulas.
#[derive(Default)]
struct Names {
    formulas: Formulas,
}

impl Names {
    fn of(&mut self, value: Value, engine: &mut Engine) -> Search<String> {
        let (name, formula) = value.name(engine)?.ok_or_else(|| {
            Error::limit("A value in this derivation is past the limit for printing.")
        })?;
        self.formulas.insert(name.clone(), formula);
        Ok(name)
    }

    fn of_each(&mut self, values: &[Value], engine: &mut Engine) -> Search<Vec<String>> {
        values.iter().map(|&value| self.of(value, engine)).collect()
    }

    fn of_number(&mut self, number: &Dyadic) -> String {
        name_number(number, &mut self.formulas)
    }

    fn reason(&mut self, step: Simplification, engine: &mut Engine) -> Search<Reason> {
        Ok(match step {
            Simplification::Dominated { player, option, by } => Reason::Dominated {
                player,
                option: self.of(option, engine)?,
                by: self.of(by, engine)?,
            },
            Simplification::Reversible { player, option, reply, replacements } => {
                Reason::Reversible {
                    player,
                    option: self.of(option, engine)?,
                    reply: self.of(reply, engine)?,
                    replacements: self.of_each(&replacements, engine)?,
                }
            }
            Simplification::Simplest(ends) => {
                let [low, high] = ends.map(|end| end.map(|number| self.of_number(&number)));
                Reason::Simplest { low, high }
            }
        })
    }
}

/// The options in increasing order, if there are some, and they are the same nimbers for both players.
fn shared_nimbers(sides: &[Options<Value>; 2], engine: &Engine) -> Option<Vec<Value>> {
    let [left, right] = sides.each_ref().map(|side| {
        let mut nimbers: Vec<_> = side
            .iter()
            .map(|&value| Some((&value.as_nus(engine).filter(|nus| nus.is_nimber())?.star, value)))
            .collect::<Option<_>>()?;
        nimbers.sort_unstable();
        nimbers.dedup();
        Some(nimbers.into_iter().map(|(_, value)| value).collect::<Vec<_>>())
    });
    left.filter(|left| !left.is_empty() && Some(left) == right.as_ref())
}

fn is_blue_red_stalk(position: &Position) -> bool {
    let [term] = position.terms() else { return false };
    let Game::Board(Board::Hackenbush(board)) = &term.written else { return false };
    term.copies() == 1
        && !board.edges().is_empty()
        && board.is_stalk()
        && board.edges().iter().all(|edge| edge.colour != Colour::Green)
}

/// What each edge of the number's stalk adds. Edges count 1 until the colour first changes, and from
/// there each counts half as much as the one below.
fn edge_amounts(number: &Dyadic) -> impl Iterator<Item = Dyadic> {
    let mut halvings = 0;
    number.sign_expansion().map(move |sign| {
        halvings += usize::from(halvings > 0 || Some(sign) != number.favours());
        Dyadic::ONE.halved(halvings).seen_by(sign)
    })
}
