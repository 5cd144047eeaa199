//! A value that stands apart from any engine, for programs to calculate with.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::stored::Stored;
use crate::engine::{Engine, Halt, Search};
use crate::value::{Nus, Value as Handle};
use crate::{Dyadic, Error, Game, Outcome, Player, Position, Relation, Rules};

/// A game in canonical form: what a position is worth when the players take turns.
///
/// Values add, subtract and compare as games do, so two may be neither equal, greater nor less. Each
/// operator runs a search of its own, and panics if that needs more than 1 GB. To share work or to set
/// limits, add [`Position`]s and call [`Engine::value`].
///
/// ```
/// # use hackenbid_core::{Dyadic, Value};
/// let [up, star]: [Value; 2] = ["^".parse()?, "*".parse()?];
/// assert!(up > Value::from(0) && up.partial_cmp(&star).is_none());
/// assert_eq!((&up + &up + star).to_string(), "^^*");
///
/// let half: Value = "hackenbush(LR)".parse()?;
/// assert_eq!(half.as_number(), Some(&Dyadic::from(1).halved(1)));
/// assert_eq!(&half + &half, Value::from(1));
/// # Ok::<(), hackenbid_core::Error>(())
/// ```
#[derive(Clone)]
#[doc(alias = "CanonicalForm")]
pub struct Value {
    /// Its distinct followers. A flat list is dropped without recursion, however deep the game is.
    followers: Arc<[Form]>,
    index: usize,
}

enum Form {
    Simple(Nus),
    Options([Vec<usize>; 2]),
}

impl Engine {
    /// The position's value, to calculate with. [`Engine::evaluate`] gives it as text.
    pub fn value(&mut self, position: &Position) -> Result<Value, Halt> {
        self.answer(|engine| Value::copied(position.solve(engine)?, engine))
    }
}

impl Value {
    fn copied(value: Handle, engine: &mut Engine) -> Search<Self> {
        let (mut handles, mut followers) = (vec![value], Vec::new());
        let mut indices = FxHashMap::from_iter([(value, 0)]);
        while let Some(&next) = handles.get(followers.len()) {
            if let Some(nus) = next.as_nus(engine) {
                followers.push(Form::Simple(nus.clone()));
                continue;
            }
            let mut index = |option: Handle| {
                *indices.entry(option).or_insert_with(|| {
                    handles.push(option);
                    handles.len() - 1
                })
            };
            let sides = [next.options(Player::Left, engine)?, next.options(Player::Right, engine)?];
            followers
                .push(Form::Options(sides.map(|side| side.into_iter().map(&mut index).collect())));
        }
        Ok(Self { followers: followers.into(), index: 0 })
    }

    fn simple(nus: Nus) -> Self {
        Self { followers: Arc::new([Form::Simple(nus)]), index: 0 }
    }

    fn of(position: &Position) -> Self {
        in_memory(Engine::new().value(position))
    }

    fn as_nus(&self) -> Option<&Nus> {
        if let Form::Simple(nus) = &self.followers[self.index] { Some(nus) } else { None }
    }

    /// The number that it is, if it is one.
    pub fn as_number(&self) -> Option<&Dyadic> {
        self.as_nus().filter(|nus| nus.is_number()).map(|nus| &nus.number)
    }

    /// The player's options in the canonical form. They come lazily, since a nimber can have very many.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        (0usize..).map_while(move |place| match &self.followers[self.index] {
            Form::Simple(nus) => nus.option(player, place.into()).map(Self::simple),
            Form::Options(sides) => {
                sides[player as usize].get(place).map(|&index| Self { index, ..self.clone() })
            }
        })
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        in_memory(Engine::new().outcome(&self.position()))
    }

    /// Its canonical form as a position, to add to others or to ask an [`Engine`] about.
    pub fn position(&self) -> Position {
        match self.as_nus() {
            Some(nus) => Game::Name(nus.clone().into()).into(),
            None => Position::custom(Follower(self.clone())),
        }
    }
}

fn in_memory<T>(answer: Result<T, Halt>) -> T {
    answer.unwrap_or_else(|halt| panic!("a calculation with values was refused: {halt}"))
}

/// A follower of one stored value. It is told from the others by its index alone.
struct Follower(Value);

impl Rules for Follower {
    fn options(&self, player: Player) -> Vec<Self> {
        self.0.options(player).map(Self).collect()
    }

    fn as_position(&self) -> Option<Position> {
        self.0.as_nus().map(|_| self.0.position())
    }
}

impl PartialEq for Follower {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0.followers, &other.0.followers) && self.0.index == other.0.index
    }
}

impl Eq for Follower {}

impl Hash for Follower {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.index.hash(state);
    }
}

impl fmt::Debug for Follower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.0)
    }
}

impl From<Dyadic> for Value {
    fn from(number: Dyadic) -> Self {
        Self::simple(number.into())
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Dyadic::from(integer).into()
    }
}

/// Reads any position, and finds its value.
impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Engine::new().value(&text.parse()?).map_err(|halt| match halt {
            Halt::Refused(error) => error,
            Halt::Paused => unreachable!("a search with no limit on its fuel does not pause"),
        })
    }
}

/// Its name, as in [`Evaluation::name`](crate::Evaluation::name), or `…` if that is too long to print.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = Engine::new().evaluate(&self.position()).ok().and_then(|value| value.name);
        f.write_str(name.as_deref().unwrap_or("…"))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match in_memory(Engine::new().compare(&self.position(), &other.position())) {
            Relation::Equal => Some(Ordering::Equal),
            Relation::Greater => Some(Ordering::Greater),
            Relation::Less => Some(Ordering::Less),
            Relation::Confused => None,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl Eq for Value {}

impl Add for &Value {
    type Output = Value;

    fn add(self, other: Self) -> Value {
        Value::of(&self.position().plus(&other.position()))
    }
}

impl Sub for &Value {
    type Output = Value;

    fn sub(self, other: Self) -> Value {
        Value::of(&self.position().plus(&other.position().negative()))
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value::of(&self.position().negative())
    }
}

crate::dyadic::by_value!(Value: Add add, Sub sub);

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        Self::of(&values.flat_map(|value| value.position().terms().to_vec()).collect())
    }
}
