//! Gestures, each of which makes a new document, and the history that undoes them.

use std::rc::Rc;

use hackenbid_core::reading::read_all;
use hackenbid_core::{Budget, Partition};
use yew::Reducible;

use super::{Bids, Document, Mode, Preferences, Scene, Step, Study, Why, link};
use crate::state::history::History;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Change),
    /// Ends a run of small changes, such as a drag of the slider, that undo as one.
    Settle,
    SetMode(Mode),
    Prefer(Preferences),
    Undo,
    Redo,
    DismissNotice,
}

/// A gesture that can be undone.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Type(String),
    /// A board was edited, or an example chosen.
    Draw(String),
    Take(Step),
    /// The computer's step. If it answers the user's, the two are undone together.
    Reply(Step),
    /// Shows the line after this many steps.
    GoTo(usize),
    /// Plays on from the position after this many steps.
    PlayFrom(usize),
    Variation(usize),
    SetTotal(Budget),
    Choose(Partition),
    Explain(Bids),
    TypeOther(String),
    /// Sets up two positions side by side, at a partition if one is given.
    Compare {
        position: String,
        other: String,
        partition: Option<Partition>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    document: Rc<Document>,
    history: History<Rc<Document>>,
    /// The last change, if the next may be undone together with it.
    unsettled: Option<Change>,
    /// The split before the latest run of changes to the total.
    split_before_run: Option<Partition>,
    is_as_opened: bool,
    notice: Option<String>,
}

impl Session {
    pub fn open(fragment: &str) -> Self {
        let (document, notice) = link::read(fragment);
        let history = history_of_game(&document);
        Self { document: document.into(), history, notice, is_as_opened: true, ..Self::default() }
    }

    pub fn new(document: Document) -> Self {
        Self { document: document.into(), ..Self::default() }
    }

    pub fn document(&self) -> &Rc<Document> {
        &self.document
    }

    pub fn is_as_opened(&self) -> bool {
        self.is_as_opened
    }

    /// What was wrong with the link, if anything.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn apply(&mut self, action: Action) {
        let unsettled = self.unsettled.take();
        match action {
            Action::Change(change) => self.change(change, unsettled),
            Action::Settle => {}
            // Not a step of its own: Undo should take back a stroke or a move.
            Action::SetMode(mode) => {
                Rc::make_mut(&mut self.document).mode = mode;
                self.show(self.document.clone());
            }
            Action::Prefer(preferences) => {
                Rc::make_mut(&mut self.document).preferences = preferences;
                self.show(self.document.clone());
            }
            Action::Undo => {
                self.history.undo(self.document.clone()).map(|earlier| self.show(earlier));
            }
            Action::Redo => {
                self.history.redo(self.document.clone()).map(|later| self.show(later));
            }
            Action::DismissNotice => self.notice = None,
        }
    }

    fn change(&mut self, change: Change, unsettled: Option<Change>) {
        let mut next = (*self.document).clone();
        match change.clone() {
            Change::Type(text) => next.type_text(text),
            Change::Draw(text) => next.set_text(text),
            Change::Take(step) | Change::Reply(step) => {
                next.take(step);
                // The step may repeat one that was taken before, and the computer must still answer it.
                let state = Scene::of(&next).state;
                let mover = state
                    .settled()
                    .map(|(mover, _)| mover)
                    .or((next.mode == Mode::Play).then(|| next.next_in_turn()));
                if mover.is_some() && mover == next.computer() && next.cursor > self.document.cursor
                {
                    next.play_on();
                }
            }
            Change::PlayFrom(cursor) => {
                next.go_to(cursor);
                next.play_on();
            }
            Change::GoTo(cursor) => next.go_to(cursor),
            Change::Variation(index) => next.choose_variation(index),
            Change::SetTotal(total) => {
                // Shares are taken from the start of the run, or rounding errors would pile up.
                let first = self
                    .split_before_run
                    .filter(|_| matches!(unsettled, Some(Change::SetTotal(_))));
                let first = first.unwrap_or_else(|| Scene::of(&next).state.partition);
                self.split_before_run = Some(first);
                next.set_total(total, first);
            }
            Change::Choose(_) if next.is_mid_auction() => {}
            Change::Choose(partition) => {
                next.set_partition(partition);
                next.why = Some(Why::BestBids);
            }
            Change::Explain(bids) => next.why = Some(Why::These(bids)),
            Change::TypeOther(text) => next.set_other(text),
            Change::Compare { position, other, partition } => {
                next.set_text(position);
                (next.other, next.partition) = (other, partition.unwrap_or(next.partition));
            }
        }
        if next == *self.document {
            self.unsettled = unsettled;
            return;
        }
        let continues = match (&unsettled, &change) {
            // A key typed into unfinished text joins the last undo step. A paste is a step of its own.
            (Some(Change::Type(before)), Change::Type(after)) => {
                self.document.draft.is_some()
                    && before.chars().count().abs_diff(after.chars().count()) == 1
            }
            (Some(Change::SetTotal(_)), Change::SetTotal(_))
            | (Some(Change::TypeOther(_)), Change::TypeOther(_))
            | (Some(Change::Take(_) | Change::Reply(_)), Change::Reply(_)) => true,
            _ => false,
        };
        if next.start.comparison.is_some() && next.start != self.document.start {
            Rc::make_mut(&mut self.document).preferences.study = Some(Study::Compare);
        }
        let has_lost_comparison =
            next.start.comparison.is_none() && self.document.start.comparison.is_some();
        if has_lost_comparison && matches!(change, Change::Type(_) | Change::Draw(_)) {
            Rc::make_mut(&mut self.document)
                .preferences
                .study
                .take_if(|study| *study == Study::Compare);
        }
        if let Change::Draw(text) = &change {
            self.notice =
                dropped_definitions(&self.document.start.text, text).or(self.notice.take());
        }
        let mut previous = self.show(next.into());
        // With its step still in the line, the computer waits after an Undo and does not repeat it.
        if matches!(change, Change::Reply(_)) && previous.start == self.document.start {
            Rc::make_mut(&mut previous).line = self.document.line.clone();
        }
        self.history.record(previous, continues);
        self.unsettled = Some(change);
    }

    /// Gives back the document that was showing. Its mode and preferences carry over.
    fn show(&mut self, mut document: Rc<Document>) -> Rc<Document> {
        let Document { mode, preferences, .. } = *self.document;
        if (document.mode, document.preferences) != (mode, preferences) {
            let document = Rc::make_mut(&mut document);
            (document.mode, document.preferences) = (mode, preferences);
        }
        self.is_as_opened = false;
        std::mem::replace(&mut self.document, document)
    }
}

/// Lets Undo take back the last moves of a game that came in a link, as it could before a reload.
fn history_of_game(document: &Document) -> History<Rc<Document>> {
    const MOST_STEPS: usize = 100;
    let mut history = History::default();
    for (cursor, step) in document.taken().iter().enumerate().rev().take(MOST_STEPS).rev() {
        let is_reply =
            matches!(step, Step::Move(chosen) if Some(chosen.player()) == document.computer());
        history.record(Document { cursor, ..document.clone() }.into(), is_reply);
    }
    history
}

/// A position prints only the definitions that it needs, so editing a board can take others away.
fn dropped_definitions(old: &str, new: &str) -> Option<String> {
    let names = |text: &str| Some(read_all(text).ok()?.names);
    let (old, new) = (old.contains('=').then(|| names(old))??, names(new)?);
    let dropped: Vec<_> = old.into_iter().filter(|name| !new.contains(name)).take(5).collect();
    (!dropped.is_empty()).then(|| {
        format!("The position no longer needs {}, so the box no longer defines it. Undo brings the text back.", dropped.join(" or "))
    })
}

impl Reducible for Session {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(actions: impl IntoIterator<Item = Action>) -> Session {
        let mut session = Session::open("#/explore?p=toppling(LRL)");
        actions.into_iter().for_each(|action| session.apply(action));
        session
    }

    fn typed(text: &str) -> Action {
        Action::Change(Change::Type(text.into()))
    }

    fn played(chosen: &str) -> Action {
        Action::Change(Change::Take(chosen.parse().unwrap()))
    }

    fn shown(session: &Session) -> String {
        Scene::of(session.document()).text
    }

    #[test]
    fn undo_takes_back_a_move_that_came_in_the_link_with_the_reply_to_it() {
        let mut session = Session::open(
            "#/explore?p=nim(5)&mode=play&opponent=right&line=L0.0to4,R0.0to3,L0.0to2,R0.0to1",
        );
        session.apply(Action::Undo);
        assert_eq!(shown(&session), "nim(3)");
    }

    #[test]
    fn bad_text_is_kept_beside_the_last_good_position() {
        let session = after([played("L0.0w"), typed("toppling(RL")]);
        assert_eq!(session.document().draft.as_deref(), Some("toppling(RL"));
        assert_eq!(shown(&session), "toppling(RL)");
    }

    #[test]
    fn undo_and_redo_step_through_edits_and_moves() {
        let gestures = [typed("toppling(LLR)"), Action::SetMode(Mode::Play), played("L0.0w")];
        for (undos, redos, text) in [
            (0, 0, "toppling(LR)"),
            (1, 0, "toppling(LLR)"),
            (2, 0, "toppling(LRL)"),
            (9, 1, "toppling(LLR)"),
            (9, 9, "toppling(LR)"),
        ] {
            let steps = [vec![Action::Undo; undos], vec![Action::Redo; redos]].concat();
            assert_eq!(
                shown(&after(gestures.iter().cloned().chain(steps))),
                text,
                "{undos} {redos}"
            );
        }
    }

    #[test]
    fn the_winner_of_an_auction_must_move_and_undo_takes_back_the_computers_reply_too() {
        let reply = Action::Change(Change::Reply("R0.1w".parse().unwrap()));
        let session = after([played("0-2"), played("L0.0w"), played("0-0"), reply.clone()]);
        let state = Scene::of(session.document()).state;
        assert_eq!((shown(&session).as_str(), session.document().line.len()), ("toppling(L)", 2));
        assert_eq!(state.partition.chips(hackenbid_core::Player::Left), 5);
        assert_eq!(after([played("0-2"), reply, Action::Undo]).document().cursor, 0);
    }

    #[test]
    fn undo_takes_back_one_gesture_and_leaves_the_mode() {
        let opening = Action::Change(Change::Reply("L0.0w".parse().unwrap()));
        let game = [typed("toppling(LLR)"), Action::SetMode(Mode::Play), opening, Action::Undo];
        let session = after(game.clone());
        assert_eq!(shown(&session), "toppling(LLR)");
        assert!(session.document().is_looking_back());
        let session = after(game.into_iter().chain([Action::Undo]));
        assert_eq!(
            (shown(&session).as_str(), session.document().mode),
            ("toppling(LRL)", Mode::Play)
        );
    }

    #[test]
    fn a_new_budget_starts_the_auction_afresh_from_the_current_position() {
        let session =
            after([played("0-2"), played("R0.1w"), Action::Change(Change::SetTotal(1.into()))]);
        assert_eq!((shown(&session).as_str(), session.document().line.len()), ("toppling(L)", 0));
    }

    #[test]
    fn typing_a_total_key_by_key_keeps_the_shares() {
        let session =
            after([1, 10, 100].map(|total: u32| Action::Change(Change::SetTotal(total.into()))));
        assert_eq!(session.document().partition.chips(hackenbid_core::Player::Left), 50);
    }

    #[test]
    fn an_auction_survives_a_click_on_the_strip_and_a_space_in_the_box() {
        let game = [Action::SetMode(Mode::Auction), played("1-0"), played("L0.0w")];
        let split = Partition::new(6.into(), 6, hackenbid_core::Player::Right).unwrap();
        for slip in [Action::Change(Change::Choose(split)), typed("toppling(RL) ")] {
            let session = after(game.iter().cloned().chain([slip]));
            assert_eq!((session.document().cursor, shown(&session).as_str()), (2, "toppling(RL)"));
        }
    }

    #[test]
    fn the_notice_about_a_damaged_link_stays_until_it_is_dismissed() {
        let mut session = Session::open("#/explore?p=*&tb=x");
        session.apply(typed("0"));
        assert!(session.notice().is_some());
        session.apply(Action::DismissNotice);
        assert_eq!(session.notice(), None);
    }

    #[test]
    fn an_edit_that_drops_a_definition_says_so() {
        let edited = |text: &str| {
            after([typed("S(n) = {S(n-1)|}; G = *; G"), Action::Change(Change::Draw(text.into()))])
        };
        assert!(edited("*").notice().unwrap().contains("S or G"));
        assert_eq!(edited("S(n) = {S(n-1)|}; G = *; S(2)").notice(), None);
    }

    #[test]
    fn a_comparison_opens_its_tab_only_while_it_is_in_the_box() {
        let study =
            |texts: &[&str]| after(texts.iter().copied().map(typed)).document().preferences.study;
        assert_eq!((study(&["1 > 0"]), study(&["1 > 0", "1"])), (Some(Study::Compare), None));
    }

    #[test]
    fn a_line_that_is_left_is_kept_as_a_variation() {
        let branched =
            [played("L0.0w"), played("R0.0w"), Action::Change(Change::GoTo(0)), played("L0.2e")];
        assert_eq!(after(branched.clone()).document().variations.len(), 1);
        let session = after(branched.into_iter().chain([Action::Change(Change::Variation(0))]));
        let document = session.document();
        assert_eq!((document.line.len(), document.cursor, document.variations[0].len()), (2, 1, 1));
    }

    #[test]
    fn half_typed_text_and_a_slider_drag_are_one_step_each() {
        let undos = |mut session: Session| {
            std::iter::from_fn(|| session.can_undo().then(|| session.apply(Action::Undo))).count()
        };
        assert_eq!(undos(after(["{", "{0", "{0|", "{0|}"].map(typed))), 1);
        let slide = |chips: u32| Action::Change(Change::SetTotal(chips.into()));
        assert_eq!(undos(after([slide(7), slide(8), Action::Settle, slide(9)])), 2);
    }

    #[test]
    fn a_new_move_replaces_the_rest_of_the_line_and_an_illegal_one_does_nothing() {
        let back = Action::Change(Change::GoTo(0));
        assert_eq!(
            after([played("L0.0w"), played("R0.0w"), back.clone(), played("L0.0w")])
                .document()
                .line
                .len(),
            2
        );
        assert_eq!(
            after([played("L0.0w"), played("R0.0w"), back, played("L0.2e")]).document().line.len(),
            1
        );
        assert!(!after([played("R0.0w")]).can_undo());
    }
}
