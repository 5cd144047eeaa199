//! The turn loop: who acts next, and the computer's move when it is the computer.

use std::rc::Rc;

use hackenbid_core::{Bid, Partition, Player, Prospects, TieRule};
use hackenbid_query::turns::BestMoveRequest;
use yew::prelude::*;

use crate::boards::Interaction;
use crate::solver::{Status, use_answer_when};
use crate::state::document::{Action, Bids, Change, Document, Mode, Scene, State, Step};
use crate::widgets::use_reply;

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    /// The user may move for either side. This is the player who did not move last.
    Free(Player),
    Bids,
    User(Player),
    Computer(Player, Computer),
    /// The `stuck` player must move, and cannot.
    Over {
        stuck: Player,
        winner: Player,
    },
}

/// Why the computer has not moved yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Computer {
    Thinking,
    /// The user has gone back in the game.
    Waiting,
    Paused,
    Failed(String),
}

impl Computer {
    pub fn in_words(&self) -> String {
        let words = match self {
            Self::Thinking => "The computer is thinking…",
            Self::Waiting => "The computer waits while you look back.",
            Self::Paused => "The computer’s search is paused. Press Keep going to let it move.",
            Self::Failed(cause) => return format!("The computer cannot play here. {cause}"),
        };
        words.to_owned()
    }
}

/// While the computer waits for a user who is looking back, a button that lets it move.
pub fn play_on_button(turn: &Turn, document: &Document, dispatch: &Callback<Action>) -> Html {
    let action = Action::Change(Change::PlayFrom(document.cursor));
    html! {
        if let Turn::Computer(_, Computer::Waiting) = turn {
            <button onclick={dispatch.reform(move |_| action.clone())}>{ "Continue from here" }</button>
        }
    }
}

impl Turn {
    pub fn of(document: &Document, state: &State) -> Self {
        let (computer, is_auction) = (document.computer(), document.mode == Mode::Auction);
        let mover = match state.settled() {
            Some((mover, _)) => mover,
            None if is_auction => return Self::Bids,
            None if computer.is_none() && !document.is_between_people() => {
                return Self::Free(document.next_in_turn());
            }
            None => document.next_in_turn(),
        };
        if state.first_move(mover).is_none() {
            Self::Over {
                stuck: mover,
                winner: if document.is_misere() { mover } else { mover.opponent() },
            }
        } else if computer != Some(mover) {
            Self::User(mover)
        } else if document.is_looking_back() {
            Self::Computer(mover, Computer::Waiting)
        } else {
            Self::Computer(mover, Computer::Thinking)
        }
    }

    /// Whether the game's line reaches its end, wherever the user is looking.
    pub fn has_ended(document: &Document, last: &State) -> bool {
        let at_end = Document { cursor: document.line.len(), ..document.clone() };
        Self::of(&at_end, last).result(&at_end, last).is_some()
    }

    /// The player who cannot move, and the winner. Free play also ends, once someone has moved.
    pub fn result(&self, document: &Document, state: &State) -> Option<(Player, Player)> {
        match *self {
            Self::Over { stuck, winner } => Some((stuck, winner)),
            Self::Free(next) if document.cursor > 0 && state.first_move(next).is_none() => {
                Some((next, if document.is_misere() { next } else { next.opponent() }))
            }
            _ => None,
        }
    }

    /// What the boards let the user do.
    pub fn interaction(&self) -> Interaction {
        match *self {
            Self::Free(next) => Interaction::Play(next),
            Self::User(mover) => Interaction::Only(mover),
            _ => Interaction::Watch,
        }
    }
}

/// The bid that the computer makes.
pub fn best_bid(prospects: &Prospects, partition: Partition, player: Player, rule: TieRule) -> Bid {
    let standard = prospects.best_bid(partition, player);
    match (rule, prospects.safe_bids(partition, player, rule).first()) {
        (TieRule::Standard, _) => standard,
        (_, Some(safe)) => safe.least(),
        (_, None) => Bid { with_marker: false, ..standard },
    }
}

/// What perfect players would do next at auction, unless the game is over.
pub fn best_step(state: &State, prospects: &Prospects, rule: TieRule) -> Option<Step> {
    match state.settled() {
        Some((mover, paid)) => prospects.best_move(mover, paid).cloned().map(Step::Move),
        None => {
            Some(Step::Bids(Bids::new(|player| best_bid(prospects, state.partition, player, rule))))
        }
    }
}

/// The document's scene. Its steps are replayed only when they change.
#[hook]
pub fn use_scene(document: &Document) -> Rc<Scene> {
    let steps = (document.start.text.clone(), document.partition, document.taken().to_vec());
    use_memo(steps, |_| Scene::of(document))
}

/// Whose turn it is. On the computer's turn, this also makes its move. `prospects` are the scene's.
#[hook]
pub fn use_turn(
    document: &Document,
    scene: &Scene,
    prospects: &Status<Rc<Prospects>>,
    dispatch: &Callback<Action>,
) -> Turn {
    let (turn, state) = (Turn::of(document, &scene.state), &scene.state);
    let (mover, is_due) = match turn {
        Turn::Computer(mover, Computer::Thinking) => (mover, true),
        _ => (document.next_in_turn(), false),
    };
    let (is_auction, is_misere) = (document.mode == Mode::Auction, document.preferences.is_misere);
    let request = BestMoveRequest { position: scene.text.clone(), mover, is_misere };
    let best_move = use_answer_when(request, is_due && !is_auction);
    let reply = if is_auction {
        prospects
            .clone()
            .settled(|prospects| best_step(state, &prospects, document.preferences.tie_rule))
    } else {
        // If there are too many moves to list, and none wins, any move will do.
        best_move
            .settled(|best| (*best).clone().or_else(|| state.first_move(mover)).map(Step::Move))
    };
    let step = reply.ready().filter(|_| is_due).cloned().flatten();
    use_reply(step.map(|step| Action::Change(Change::Reply(step))), dispatch.clone());
    match reply {
        Status::Paused if is_due => Turn::Computer(mover, Computer::Paused),
        Status::Failed(cause) if is_due => Turn::Computer(mover, Computer::Failed(cause)),
        _ => turn,
    }
}

#[cfg(test)]
mod tests {
    use Player::{Left, Right};

    use super::*;
    use crate::state::document::link;

    #[test]
    fn the_turn_follows_the_mode_the_seats_and_the_steps() {
        for (query, turn) in [
            ("p=*&mode=play&line=L0.0", Turn::Free(Right)),
            ("p=2·*&mode=play&people=on&line=L0.0", Turn::User(Right)),
            ("p=*&mode=play&opponent=right", Turn::User(Left)),
            ("p=*&mode=play&opponent=left", Turn::Computer(Left, Computer::Thinking)),
            ("p=*&mode=play&opponent=left&line=L0.0&at=0", Turn::Computer(Left, Computer::Waiting)),
            ("p=0&mode=play&opponent=right", Turn::Over { stuck: Left, winner: Right }),
            ("p=0&mode=play&opponent=right&misere=on", Turn::Over { stuck: Left, winner: Left }),
            ("p=*&mode=auction", Turn::Bids),
            ("p=*&mode=auction&line=1-0", Turn::User(Left)),
            ("p=*&mode=auction&line=0-1", Turn::Computer(Right, Computer::Thinking)),
            ("p=*&mode=auction&line=0-1&computer=none", Turn::User(Right)),
            ("p=0&mode=auction&line=1-0&misere=on", Turn::Over { stuck: Left, winner: Right }),
        ] {
            let (document, notice) = link::read(&format!("#/explore?{query}"));
            assert_eq!(
                (Turn::of(&document, &Scene::of(&document).state), notice),
                (turn, None),
                "{query}"
            );
        }
    }
}
