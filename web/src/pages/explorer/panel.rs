//! What every panel of the explorer is given.

use std::rc::Rc;

use hackenbid_core::{Evaluation, Move, Prospects, ThresholdBounds, Thresholds};
use web_sys::Element;
use yew::prelude::*;

use super::sheet::Height;
use crate::play::Turn;
use crate::solver::Status;
use crate::state::document::{Action, Document, Scene};
use crate::widgets::scroll_within;

#[derive(Clone, Properties, PartialEq)]
pub struct PanelProps {
    pub document: Rc<Document>,
    pub scene: Rc<Scene>,
    pub turn: Turn,
    /// Whether the game's line reaches its end, wherever the user is looking.
    pub has_ended: bool,
    /// Two people see no verdicts, values or hints until they ask, or their game is over.
    pub is_withheld: bool,
    pub value: Status<Rc<Evaluation>>,
    pub auction: Status<Rc<Thresholds>>,
    /// What is proved of the outcome at auction, while that is not all known.
    pub proved: Option<ThresholdBounds>,
    /// These have every move only while winning moves are ticked.
    pub prospects: Status<Rc<Prospects>>,
    /// A move that is pointed at in the analysis, and shown on its board.
    pub pointed: Option<Move>,
    pub on_point: Callback<Option<Move>>,
    /// Raises or lowers the sheet that holds the analysis on a phone.
    pub on_height: Callback<Height>,
    pub dispatch: Callback<Action>,
}

impl PanelProps {
    /// The page hook `data-state`. While the box holds bad text, the answers are for an earlier position.
    pub fn state(&self, state: &'static str) -> &'static str {
        if self.document.draft.is_some() { "error" } else { state }
    }
}

/// The parts that scroll the analysis: one on a laptop, and the other on a phone.
fn scrollers() -> impl Iterator<Item = Element> {
    let find = |selector| gloo::utils::document().query_selector(selector).ok()?;
    [".analysis", ".sheet-content"].into_iter().filter_map(find)
}

/// Brings the top of the analysis into view, where a game that has just begun is set up.
pub fn scroll_to_top() {
    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    scrollers().for_each(|view| view.set_scroll_top(0));
}

pub fn scroll_to(selector: &str) {
    for view in scrollers() {
        scroll_within(&view, selector);
    }
}

pub fn scroll_to_tabs() {
    scroll_to(".studies");
}
