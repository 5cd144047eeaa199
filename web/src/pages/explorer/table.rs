//! The table: the boards, and the controls round them.

use std::rc::Rc;

use hackenbid_core::rulesets::Board;
use hackenbid_core::{Colour, Game, Player};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::add_menu::AddMenu;
use super::game_bar::GameBar;
use super::panel::PanelProps;
use super::piece::PieceCard;
use super::stage::Stage;
use super::studies::marked_moves;
use crate::boards::{self, Interaction, Tool, tools};
use crate::play::use_scene;
use crate::state::address;
use crate::state::document::{Action, Change, Document, Mode, Step, link, with_added};
use crate::widgets::{segmented, undo_buttons, zoom_buttons};

const MODES: [(Mode, &str); 3] =
    [(Mode::Edit, "Edit"), (Mode::Play, "Play"), (Mode::Auction, "Auction")];
const BLANK: &str = "hackenbush()";
const FIRST_TOOL: Tool = Tool::Paint(Colour::Blue);

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub panel: PanelProps,
    /// An earlier point in the game, whose boards are shown while its move is pointed at in the log.
    pub recalled: Option<Rc<Document>>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let PanelProps { document, turn, pointed, dispatch, .. } = &props.panel;
    let recalled = use_scene(props.recalled.as_ref().unwrap_or(document));
    let scene = if props.recalled.is_some() { &recalled } else { &props.panel.scene };
    // Looking back over a finished game shows each move that was made.
    let is_reviewing = props.panel.has_ended && document.mode != Mode::Edit;
    let reviewed = props.recalled.as_ref().or(is_reviewing.then_some(document));
    let next_move = reviewed.and_then(|then| match then.line.get(then.cursor)? {
        Step::Move(chosen) => Some(chosen.clone()),
        Step::Bids(_) => None,
    });
    let (chosen_tool, touched, zoom) =
        (use_state_eq(|| FIRST_TOOL), use_state_eq(|| None::<usize>), use_state_eq(|| 0));
    let pieces = &scene.pieces[..scene.pieces.len().min(boards::MOST_DRAWN)];
    let games: Vec<_> = pieces.iter().map(|piece| piece.term.game()).collect();
    let selected = if games.len() == 1 { Some(0) } else { touched.filter(|&at| at < games.len()) };
    // A tool works on any board that it is used on, so those of every board are offered.
    let offered = |tool: &Tool| games.iter().any(|game| boards::tools_for(game).contains(tool));
    let tool = tools::in_use(*chosen_tool, offered);
    // Green pieces go to whoever did not move last, unless the user has said otherwise since.
    let chosen_mover = use_state_eq(|| None::<(usize, Player)>);
    let mover = chosen_mover
        .filter(|(cursor, _)| *cursor == document.cursor)
        .map_or(document.next_in_turn(), |(_, player)| player);
    let is_editing = document.mode == Mode::Edit;
    let interaction = match turn.interaction() {
        _ if props.recalled.is_some() => Interaction::Watch,
        _ if is_editing => Interaction::Edit(tool),
        Interaction::Play(_) => Interaction::Play(mover),
        other => other,
    };
    let marked = if props.recalled.is_some() { Vec::new() } else { marked_moves(&props.panel) };
    let about = games.get(selected.unwrap_or(0)).map(boards::about);

    let is_placed =
        |game: &Game| matches!(game, Game::Board(Board::GridBoard(_) | Board::Colouring(_)));
    let (set_mover, cursor) = (chosen_mover.setter(), document.cursor);
    let on_select = use_callback(touched.setter(), |index, touched| touched.set(Some(index)));
    let on_add = {
        let (scene, on_select) = (scene.clone(), on_select.clone());
        dispatch.reform(move |game: String| {
            on_select.emit(scene.pieces.len());
            Action::Change(Change::Draw(with_added(
                &boards::as_drawn(&scene).state.position,
                &game,
            )))
        })
    };
    let on_new = {
        let (dispatch, zoom, tool) = (dispatch.clone(), zoom.setter(), chosen_tool.setter());
        move |_| {
            dispatch.emit(Action::Change(Change::Draw(BLANK.to_owned())));
            dispatch.emit(Action::SetMode(Mode::Edit));
            zoom.set(0);
            tool.set(FIRST_TOOL);
        }
    };
    let card = |index: usize| {
        html! {
            <PieceCard
                key={index}
                scene={scene.clone()}
                {index}
                {interaction}
                is_selected={selected == Some(index)}
                marked={marked.clone()}
                listed_move={pointed.clone().filter(|_| props.recalled.is_none()).or(next_move.clone())}
                shows_value={!props.panel.is_withheld}
                is_misere={document.is_misere()}
                on_select={on_select.clone()}
                dispatch={dispatch.clone()}
            />
        }
    };
    let starts = pieces.iter().map(|piece| piece.start.game()).collect::<Vec<_>>();
    let breadth = *use_memo(starts, |starts| starts.iter().map(boards::breadth).sum::<f64>());

    html! {
        <section class="table" aria-label="Boards">
            <div class="toolbar">
                <div class="strong modes">{ segmented("Mode", MODES, document.mode, &dispatch.reform(Action::SetMode)) }</div>
                if is_editing {
                    { tools::tools(tool, offered, &chosen_tool.setter().into()) }
                } else if interaction == Interaction::Play(mover) && games.iter().any(boards::has_shared_moves) {
                    { tools::green_mover(mover, !games.iter().any(is_placed), &Callback::from(move |player| set_mover.set(Some((cursor, player))))) }
                }
                if document.preferences.is_embedded {
                    <a class="key" target="_blank" href={address::whole(&link::write_embedded(document, false))}>
                        { "Open in Hackenbid" }
                    </a>
                } else {
                    <div class="additions">
                        <button onclick={on_new}>{ "New" }</button>
                        <AddMenu label="Add a game" on_choose={on_add} />
                    </div>
                }
            </div>
            if document.draft.is_some() {
                <p class="last-good">{ "Showing the last good position" }</p>
            } else if props.recalled.is_some() {
                <p class="last-good">{ "Showing that move" }</p>
            } else if is_editing && document.cursor > 0 {
                <p class="last-good">
                    { "An edit here ends the game. " }
                    <button onclick={dispatch.reform(|_| Action::Change(Change::GoTo(0)))}>{ "Edit its first position" }</button>
                </p>
            }
            <Stage cards={(0..pieces.len()).map(card).collect::<Vec<_>>()} {breadth} zoom={*zoom} />
            { boards::undrawn(scene.pieces.len() - pieces.len()) }
            if !is_editing { <GameBar ..props.panel.clone() /> }
            <div class="toolbar table-foot">
                { undo_buttons([(Action::Undo, props.can_undo), (Action::Redo, props.can_redo)], dispatch) }
                <p class="how keys">
                    { "The arrow keys move about a board, and Enter acts as a click." }
                    if is_editing { { " On a vertex, Enter starts an edge, the arrows aim it, and Enter ends it." } }
                </p>
                <p class="how">
                    { about.map(|about| named(if is_editing { about.how_to_edit } else { about.how_to_play })) }
                </p>
                { zoom_buttons(*zoom, &zoom.setter().into()) }
            </div>
        </section>
    }
}
