//! Named values, such as 1/2, ↑∗, ↑², Tiny(2) and 3±1. A name stands for its canonical form.

use dashu_int::UBig;

use super::{Game, Position};
use crate::Error;
use crate::Player::{self, Left};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::{Effort, Engine, Halt, Search};
use crate::value::{Nus, Value};

/// The fuel for finding a name's canonical form in order to list its moves. It is small because
/// callers list moves on the user interface's thread.
const LISTING_FUEL: u64 = 50_000;

/// A value written by name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(Box<(Nus, Option<Tail>)>);

/// What a name may add to a number, ups and a star. The `Player` is the one whom it favours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tail {
    /// ↑ⁿ.
    UpPower(Player, u64),
    /// ↑ + ↑² + … + ↑ⁿ.
    UpSum(Player, u64),
    /// {0 || 0 | −G}, or for Right its negative, Miny.
    Tiny(Player, Position),
    /// ±(A, B) = {A, B | −A, −B}.
    Switch(Vec<Position>),
}

impl From<Nus> for Name {
    fn from(nus: Nus) -> Self {
        Self(Box::new((nus, None)))
    }
}

impl Name {
    pub(crate) fn new(nus: Nus, tail: Tail) -> Self {
        Self(Box::new((nus, Some(tail))))
    }

    pub(crate) fn nus(&self) -> &Nus {
        &self.0.0
    }

    pub(crate) fn tail(&self) -> Option<&Tail> {
        self.0.1.as_ref()
    }

    pub(super) fn nesting(&self) -> usize {
        match self.tail() {
            Some(Tail::Tiny(_, game)) => 1 + game.nesting(),
            Some(Tail::Switch(options)) => {
                1 + options.iter().map(Position::nesting).max().unwrap_or(0)
            }
            _ => 0,
        }
    }

    pub(super) fn negative(&self) -> Self {
        let mut tail = self.tail().cloned();
        if let Some(Tail::UpPower(player, _) | Tail::UpSum(player, _) | Tail::Tiny(player, _)) =
            &mut tail
        {
            *player = player.opponent();
        }
        Self(Box::new((-self.nus(), tail)))
    }

    pub(super) fn value(&self, engine: &mut Engine) -> Search<Value> {
        let nus = Value::from_nus(self.nus().clone(), engine)?;
        self.tail().map_or(Ok(nus), |tail| tail.value(engine)?.plus(nus, engine))
    }

    pub(super) fn option_count(&self, player: Player) -> Result<UBig, Error> {
        match self.tail() {
            None => Ok(self.nus().option_count(player)),
            Some(_) => Ok(self.searched_options(player)?.len().into()),
        }
    }

    pub(super) fn option(&self, player: Player, index: UBig) -> Result<Option<Position>, Error> {
        if self.tail().is_none() {
            let option = self.nus().option(player, index);
            return Ok(option.map(|option| Game::Name(option.into()).into()));
        }
        let options = self.searched_options(player)?;
        Ok(usize::try_from(index).ok().and_then(|index| options.into_iter().nth(index)))
    }

    fn searched_options(&self, player: Player) -> Result<Vec<Position>, Error> {
        briefly(|engine| self.value(engine)?.named_options(player, engine))?
            .ok_or_else(too_large_to_list)
    }
}

/// Runs a search with the little fuel that listing moves may take.
pub(super) fn briefly<T>(search: impl Fn(&mut Engine) -> Search<T>) -> Result<T, Error> {
    match Engine::new().within(&mut Effort::default(), LISTING_FUEL, |engine| engine.answer(search))
    {
        Ok(found) => Ok(found),
        Err(Halt::Refused(error)) => Err(error),
        Err(Halt::Paused) => Err(too_large_to_list()),
    }
}

pub(super) fn too_large_to_list() -> Error {
    Error::limit("This named value is past the size limit for listing its moves.")
}

impl Tail {
    fn value(&self, engine: &mut Engine) -> Search<Value> {
        let (favoured, positive) = match self {
            Self::UpSum(player, n) => (*player, up_sum(*n, engine)?),
            Self::UpPower(player, n) => {
                let lower_powers = up_sum(n - 1, engine)?.negative(engine)?;
                let reply =
                    lower_powers.plus(Value::from_nus(Nus::nimber(1u8), engine)?, engine)?;
                (*player, pair(Value::ZERO, reply, engine)?)
            }
            Self::Tiny(player, game) => {
                let threat = game.solve::<Value>(engine)?.negative(engine)?;
                (*player, pair(Value::ZERO, pair(Value::ZERO, threat, engine)?, engine)?)
            }
            Self::Switch(options) => {
                // Each is solved only once, or switches within switches would take exponential time.
                let left = Position::solve_each::<Value>(options, engine)?;
                let right =
                    left.iter().map(|option| option.negative(engine)).collect::<Search<_>>()?;
                let switch = Value::from_options([left, right], engine)?;
                (Left, switch)
            }
        };
        if favoured == Left { Ok(positive) } else { positive.negative(engine) }
    }
}

fn pair(left: Value, right: Value, engine: &mut Engine) -> Search<Value> {
    Value::from_options([left, right].map(|option| Options::from_slice(&[option])), engine)
}

/// ↑[n] = {↑[n−1] | ∗}.
fn up_sum(terms: u64, engine: &mut Engine) -> Search<Value> {
    engine.memoised(terms, |engine, &terms| match terms {
        0 => Value::from_nus(Dyadic::ZERO, engine),
        _ => {
            let star = Value::from_nus(Nus::nimber(1u8), engine)?;
            pair(up_sum(terms - 1, engine)?, star, engine)
        }
    })
}
