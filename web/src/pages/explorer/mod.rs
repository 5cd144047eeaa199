//! The explorer: a position, its boards, and who wins it taking turns and at auction.

mod add_menu;
mod bidding;
mod claim;
mod coordinates;
mod examples;
mod game_bar;
mod game_panel;
mod hint;
mod panel;
mod piece;
mod position_box;
mod reference;
mod sheet;
mod stage;
mod studies;
mod table;
mod turns;

use std::rc::Rc;

use bidding::BiddingPanel;
use game_panel::GamePanel;
use hackenbid_core::Move;
use panel::PanelProps;
use position_box::PositionBox;
use sheet::{Height, Sheet};
use studies::{StudyPanel, open_study};
use table::Table;
use turns::TurnsPanel;
use yew::prelude::*;

use crate::play::{Turn, use_scene, use_turn};
use crate::solver::{use_best_prospects, use_partial_thresholds, use_value};
use crate::state::address::use_link;
use crate::state::document::{Action, Document, Mode, Scene, Step, Study, link};
use crate::state::last_explorer;
use crate::widgets::{notice, use_undo_keys};

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub fragment: AttrValue,
}

#[component]
pub fn ExplorerPage(props: &PageProps) -> Html {
    let session = use_reducer(|| last_explorer::open(&props.fragment));
    use_effect_with((), |()| last_explorer::store);
    let dispatch = use_callback(session.dispatcher(), |action, session| session.dispatch(action));
    let document = session.document().clone();
    use_link(document.clone(), session.is_as_opened(), |document| link::write(document));
    use_memo(document.clone(), |_| last_explorer::update(&session));
    let scene = use_scene(&document);
    use_undo_keys(Action::Undo, Action::Redo, dispatch.clone());
    let total = document.partition.total();
    let value = use_value(scene.text.clone());
    let (auction, proved) = use_partial_thresholds(scene.text.clone(), total);
    let (study, is_at_auction) = (open_study(&document), document.mode == Mode::Auction);
    // A game is played at the top of the analysis, which may have been scrolled away.
    let height = use_state_eq(|| Height::Usual);
    let on_height = use_callback(height.setter(), |height, setter| setter.set(height));
    use_effect_with((document.mode, on_height.clone()), |(mode, on_height)| {
        if *mode != Mode::Edit {
            panel::scroll_to_top();
            on_height.emit(Height::Usual);
        }
    });
    // A raised sheet is for the tabs, or in a game for the log. Otherwise it is for the answers.
    let is_editing = document.mode == Mode::Edit;
    use_effect_with(*height == Height::Raised, move |&is_raised| match is_raised {
        true if is_editing && sheet::is_in_sheet() => panel::scroll_to_tabs(),
        true => {}
        false => panel::scroll_to_top(),
    });
    let (recalled, on_recall) = use_recalled(&document);
    let are_bids_shown = is_at_auction || study == Some(Study::Bids) || document.why.is_some();
    let prospects =
        use_best_prospects(scene.text.clone(), total, are_bids_shown && auction.ready().is_some());
    // The prospects wait for the outcome, so if that has stopped they have stopped too.
    let prospects = auction.stopped().unwrap_or(prospects);
    let turn = use_turn(&document, &scene, &prospects, &dispatch);
    let prospects = studies::use_ticked_moves(&document, &scene, prospects);
    let (pointed, on_point) = use_pointed(&scene, study);
    let has_ended = *use_memo(document.clone(), |document| {
        document.states().last().is_some_and(|last| Turn::has_ended(document, last))
    });
    let is_withheld = document.is_between_people() && !document.preferences.hints && !has_ended;
    let panel = PanelProps {
        has_ended,
        is_withheld,
        document,
        scene,
        turn,
        value,
        auction,
        proved,
        prospects,
        pointed,
        on_point,
        on_height: on_height.clone(),
        dispatch: dispatch.clone(),
    };

    let document = &panel.document;
    let is_embedded = document.preferences.is_embedded;
    let game = html! { <GamePanel panel={panel.clone()} on_point={on_recall} /> };
    let states = [
        (document.draft.is_some(), "outdated"),
        (is_at_auction, "at-auction"),
        (is_embedded, "embedded"),
        (*height == Height::Raised, "raised"),
        (*height == Height::Lowered, "lowered"),
        (recalled.is_some(), "recalling"),
        (study.is_some_and(studies::is_wide) && !is_embedded, "wide-study"),
    ];
    let states = states.into_iter().filter_map(|(holds, class)| holds.then_some(class));

    html! {
        <>
            { for session.notice().map(|message| notice(message, "Dismiss", dispatch.reform(|()| Action::DismissNotice))) }
            <div class={classes!("explorer", states.collect::<Classes>())}>
                <Table
                    panel={panel.clone()}
                    {recalled}
                    can_undo={session.can_undo()}
                    can_redo={session.can_redo()}
                />
                <Sheet height={*height} {on_height}>
                    if !is_embedded { <PositionBox ..panel.clone() /> }
                    <div class="analysis card">
                        if !is_editing { { game.clone() } }
                        <TurnsPanel ..panel.clone() />
                        <BiddingPanel ..panel.clone() />
                        if is_editing && !document.line.is_empty() { { game } }
                        if !is_embedded { <StudyPanel ..panel.clone() /> }
                    </div>
                </Sheet>
            </div>
        </>
    }
}

/// The document as it was before the move that is pointed at in the log. Any change forgets it.
#[hook]
fn use_recalled(document: &Rc<Document>) -> (Option<Rc<Document>>, Callback<Option<usize>>) {
    let (state, now) = (use_state_eq(|| None), document.clone());
    let recalled = state.as_ref().filter(|(then, _)| then == document);
    let recalled = recalled.map(|(_, earlier): &(_, Rc<Document>)| earlier.clone());
    let on_recall = move |index: Option<usize>| {
        let cursor = index.filter(|&index| matches!(now.line.get(index), Some(Step::Move(_))));
        state
            .set(cursor.map(|cursor| (now.clone(), Rc::new(Document { cursor, ..(*now).clone() }))))
    };
    (recalled, on_recall.into())
}

/// The move that is pointed at in the analysis. It is forgotten when the position or the tab changes.
#[hook]
fn use_pointed(scene: &Rc<Scene>, study: Option<Study>) -> (Option<Move>, Callback<Option<Move>>) {
    let (state, now) = (use_state_eq(|| None), (scene.text.clone(), study));
    let pointed = state
        .as_ref()
        .filter(|(then, _)| *then == now)
        .map(|(_, chosen): &(_, Move)| chosen.clone());
    let setter = state.setter();
    (
        pointed,
        use_callback(now, move |chosen: Option<Move>, now| {
            setter.set(chosen.map(|chosen| (now.clone(), chosen)))
        }),
    )
}
