//! The explorer: a position, its boards, and who wins it taking turns and at auction.

mod activity;
mod examples;
mod hint;
mod move_log;
mod opponent;
mod piece;
mod position_box;
mod reference;
mod reply;
mod share;
mod summary;
mod table;
mod toolbar;
mod turns;

use std::rc::Rc;

pub use activity::ActivityBar;
use gloo::events::{EventListener, EventListenerOptions};
use hackenbid_core::Prospects;
pub use move_log::{MoveLog, move_in_words};
pub use opponent::MisereWinner;
pub use reply::use_reply;
pub use share::ShareButton;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::auction::AuctionPanel;
use crate::bidding::BiddingPanel;
use crate::document::{Action, Document, Mode, Scene};
use crate::solver::{Status, use_prospects, use_thresholds, use_value};
use crate::studies::StudyPanel;
use crate::widgets::on_demand::on_demand;
use hackenbid_query::answers::{BiddingAnswer, ValueAnswer};
use position_box::PositionBox;
use table::Table;
use turns::TurnsPanel;

#[derive(Properties, PartialEq)]
pub struct ExplorerProps {
    pub document: Rc<Document>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub dispatch: Callback<Action>,
}

/// What every panel is given.
#[derive(Clone, Properties, PartialEq)]
pub struct PanelProps {
    pub document: Rc<Document>,
    pub scene: Rc<Scene>,
    pub value: Status<Rc<ValueAnswer>>,
    pub auction: Status<Rc<BiddingAnswer>>,
    pub prospects: Status<Rc<Prospects>>,
    pub dispatch: Callback<Action>,
}

impl PanelProps {
    /// The page hook `data-state`. An answer for the last good position does not answer the box.
    pub fn state(&self, state: &'static str) -> &'static str {
        if self.document.draft.is_some() { "error" } else { state }
    }
}

#[component]
pub fn Explorer(props: &ExplorerProps) -> Html {
    let document = props.document.clone();
    let scene = use_memo(
        (document.start.text.clone(), document.partition, document.taken().to_vec()),
        |_| Scene::of(&document),
    );
    use_undo_keys(props.dispatch.clone());
    let total = document.partition.total();
    let value = use_value(scene.text.clone());
    let auction = use_thresholds(scene.text.clone(), total);
    let prospects = use_prospects(scene.text.clone(), total, auction.ready().is_some());
    let panel =
        PanelProps { document, scene, value, auction, prospects, dispatch: props.dispatch.clone() };
    let is_at_auction = panel.document.mode == Mode::Auction;

    html! {
        <div
            class={classes!("explorer", panel.document.draft.is_some().then_some("outdated"), is_at_auction.then_some("at-auction"))}
        >
            <PositionBox ..panel.clone() />
            <Table panel={panel.clone()} can_undo={props.can_undo} can_redo={props.can_redo} />
            if is_at_auction { { auction_panel(panel.clone()) } }
            <TurnsPanel ..panel.clone() />
            <BiddingPanel ..panel.clone() />
            <StudyPanel ..panel />
        </div>
    }
}

on_demand!(auction_panel, PanelProps, |props| html! { <AuctionPanel ..props /> });

#[hook]
fn use_undo_keys(dispatch: Callback<Action>) {
    use_effect_with(dispatch, |dispatch| {
        let dispatch = dispatch.clone();
        let on_key = move |event: &Event| {
            let Some(event) = event
                .dyn_ref::<KeyboardEvent>()
                .filter(|event| event.ctrl_key() || event.meta_key())
            else {
                return;
            };
            let action = match event.key().to_lowercase().as_str() {
                "z" if !event.shift_key() => Action::Undo,
                "z" | "y" => Action::Redo,
                _ => return,
            };
            event.prevent_default();
            dispatch.emit(action);
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::document(), "keydown", options, on_key);
        || drop(listener)
    });
}
