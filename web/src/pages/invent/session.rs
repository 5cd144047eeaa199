//! The game that is being invented, and the history of its changes.

use std::rc::Rc;

use hackenbid_core::reading::picture_rules::read_rules;
use hackenbid_lessons::Stamp;
use yew::Reducible;

use crate::state::history::History;
use crate::state::invention::Invention;
use crate::state::stores::{self, GAMES};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    TypeRules(String),
    PaintRules(String),
    SetBoard(String),
    /// Keeps a game that came in a link, though it has not been changed.
    Keep,
    Undo,
    Redo,
}

#[derive(Clone, PartialEq)]
pub struct Session {
    pub game: Invention,
    pub history: History<Invention>,
    last: Option<Action>,
    /// Why the game is not being kept.
    pub fault: Option<String>,
    /// Whether it was kept as a copy, since a later version had been stored.
    pub is_copy: bool,
}

impl Session {
    pub fn new(game: Invention) -> Self {
        Self { game, history: History::default(), last: None, fault: None, is_copy: false }
    }

    pub fn is_as_opened(&self) -> bool {
        self.last.is_none()
    }

    /// An old link, or another tab, must not write over a later version, so it makes a copy.
    fn keep(&mut self) {
        let stamp = &mut self.game.stamp;
        if GAMES.find(&stamp.id).is_some_and(|kept| kept.stamp.date > stamp.date) {
            (*stamp, self.is_copy) = (Stamp::default(), true);
        }
        stores::touch(stamp);
        self.fault = GAMES.put([self.game.clone()]).err();
    }
}

impl Reducible for Session {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let old = self.game.clone();
        let session = Rc::make_mut(&mut self);
        let game = match action.clone() {
            Action::TypeName(name) => Invention { name, ..old.clone() },
            Action::TypeRules(rules) | Action::PaintRules(rules) => {
                Invention { rules, ..old.clone() }
            }
            Action::SetBoard(board) => Invention { board, ..old.clone() },
            Action::Keep => old.clone(),
            Action::Undo => session.history.undo(old.clone()).unwrap_or(old.clone()),
            Action::Redo => session.history.redo(old.clone()).unwrap_or(old.clone()),
        };
        session.game = Invention { stamp: old.stamp.clone(), ..game };
        if session.game == old && action != Action::Keep {
            return self;
        }
        match (session.last.replace(action.clone()), action) {
            (_, Action::Undo | Action::Redo | Action::Keep) => {}
            (Some(Action::TypeName(_)), Action::TypeName(_)) => session.history.record(old, true),
            // A key typed into unfinished text joins the last step.
            (Some(Action::TypeRules(last)), Action::TypeRules(_)) => {
                session.history.record(old, read_rules(&last).is_err())
            }
            _ => session.history.record(old, false),
        }
        session.keep();
        self
    }
}
