//! The engine: the tables of everything solved so far, and the questions that it answers.
//!
//! Handles to values and trees never leave the engine, so it can clear its tables between
//! questions.

pub(crate) mod arena;
mod comparison_cache;
pub(crate) mod ending;
mod memo;
mod memory;
mod move_list;
pub(crate) mod part;
mod race;
pub(crate) mod reduction;
mod search;
pub(crate) mod stored;

pub(crate) use memo::{Key, Memo};
pub(crate) use memory::Footprint;
pub use move_list::{MoveList, RatedMove};
pub(crate) use race::Method;
pub(crate) use search::Search;
pub use search::{Effort, Halt};

use self::reduction::Reduction;
use crate::bidding::{LazyGames, Needs, Trees};
use crate::value::{Value, Values};
use crate::{Formula, Outcome, Player, Position, Relation};

/// Solves positions, and remembers what it found, so that related questions come quickly.
///
/// Its methods run to the end unless they are called inside [`Engine::within`].
pub struct Engine {
    pub(crate) values: Values,
    pub(crate) trees: Trees,
    pub(crate) lazy: LazyGames,
    pub(crate) needs: Needs,
    memos: memo::Memos,
    run: search::RunState,
    memory: memory::Memory,
    stop_reason: Option<Box<dyn Fn() -> Option<String> + Send>>,
}

/// What a position is worth when the players take turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Evaluation {
    /// The value's name, or `None` if that is too long or too deeply nested to be read back.
    pub name: Option<String>,
    /// The name, ready to be typeset. It is `None` exactly when the name is.
    pub formula: Option<Formula>,
    /// The canonical form in numbers, nimbers and braces alone, or `None` past a million characters.
    pub braces: Option<String>,
    /// Who wins.
    pub outcome: Outcome,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that may use 1 GB.
    pub fn new() -> Self {
        Self::with_memory(1024)
    }

    /// An engine that refuses a search rather than use more than this much memory.
    ///
    /// ```
    /// # use hackenbid_core::Engine;
    /// let mut engine = Engine::with_memory(1);
    /// let refusal = engine.evaluate(&"domineering(7x7)".parse()?).unwrap_err();
    /// assert!(refusal.to_string().contains("memory limit of 1 MB"));
    /// assert!(engine.evaluate(&"domineering(3x3)".parse()?).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_memory(megabytes: usize) -> Self {
        Self {
            values: Values::new(),
            trees: Trees::new(),
            lazy: LazyGames::default(),
            needs: Needs::default(),
            memos: memo::Memos::default(),
            run: search::RunState::default(),
            memory: memory::Memory::new(megabytes),
            stop_reason: None,
        }
    }

    /// Sets a function that every search calls from time to time. If it returns a message, the
    /// search ends in a [limit](crate::ErrorKind::Limit) error with that message. It replaces any
    /// earlier function. What was solved is kept.
    ///
    /// The engine has no clock, so this is how to set a deadline, or to cancel from another thread.
    ///
    /// ```
    /// use std::time::Instant;
    /// # use hackenbid_core::Engine;
    ///
    /// let (mut engine, deadline) = (Engine::new(), Instant::now());
    /// engine.refuse_when(move || (Instant::now() >= deadline).then(|| "Time is up.".into()));
    /// let refusal = engine.evaluate(&"domineering(8x8)".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "Time is up.");
    /// # Ok::<(), hackenbid_core::Error>(())
    /// ```
    #[doc(alias("deadline", "cancel"))]
    pub fn refuse_when(&mut self, stop_reason: impl Fn() -> Option<String> + Send + 'static) {
        self.stop_reason = Some(Box::new(stop_reason));
    }

    /// The value of a position when the players take turns.
    ///
    /// ```
    /// # use hackenbid_core::Engine;
    /// let value = Engine::new().evaluate(&"clobber(xxo)".parse()?)?;
    /// assert_eq!(value.name.as_deref(), Some("^"));
    /// assert_eq!(value.braces.as_deref(), Some("{0|*}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "canonical_form")]
    pub fn evaluate(&mut self, position: &Position) -> Result<Evaluation, Halt> {
        self.answer(|engine| position.solve::<Value>(engine)?.evaluation(engine))
    }

    /// Who wins when the players take turns. This can often be found where the value cannot.
    ///
    /// ```
    /// # use hackenbid_core::{Engine, Outcome};
    /// assert_eq!(Engine::new().outcome(&"domineering(5x5)".parse()?)?, Outcome::Previous);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, Halt> {
        self.answer(|engine| {
            let mut loses = |mover| position.beats(Value::ZERO, mover, engine).map(|wins| !wins);
            Ok(Relation::new(loses(Player::Right)?, loses(Player::Left)?).outcome())
        })
    }

    /// The `n` for which the position equals the nimber ∗n, if there is one and it fits.
    ///
    /// ```
    /// # use hackenbid_core::Engine;
    /// assert_eq!(Engine::new().grundy_value(&"kayles(5)".parse()?)?, Some(4));
    /// assert_eq!(Engine::new().grundy_value(&"^*".parse()?)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grundy_value(&mut self, position: &Position) -> Result<Option<u64>, Halt> {
        self.answer(|engine| {
            let nimber =
                position.solve::<Value>(engine)?.as_nus(engine).filter(|nus| nus.is_nimber());
            Ok(nimber.and_then(|nus| u64::try_from(&nus.star).ok()))
        })
    }

    /// How `position` compares with `other` when the players take turns.
    ///
    /// ```
    /// # use hackenbid_core::{Engine, Relation};
    /// assert_eq!(Engine::new().compare(&"^".parse()?, &"*".parse()?)?, Relation::Confused);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&mut self, position: &Position, other: &Position) -> Result<Relation, Halt> {
        self.answer(|engine| position.solve::<Value>(engine)?.compare(other.solve(engine)?, engine))
    }
}
