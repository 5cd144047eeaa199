//! The sample board, with every legal move on it.

use hackenbid_core::rulesets::Board;
use hackenbid_core::{Game, Player, Position};
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use crate::boards::{self, BoardState, Choice, Interaction, Tool, tools};
use crate::solver::{Status, use_value};
use crate::state::address::fields;
use crate::widgets::{PlayerName, ValueName, answer_view, problem, segmented, side};

const MOST_SHOWN: usize = 12;
/// A longer value would only puzzle a beginner. The explorer shows it.
const LONGEST_VALUE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct SampleProps {
    /// One board of the game.
    pub position: Position,
    /// Whether the rules on screen are unfinished, so that this shows the last good ones.
    pub is_outdated: bool,
    pub on_board: Callback<String>,
}

#[component]
pub fn Sample(SampleProps { position, is_outdated, on_board }: &SampleProps) -> Html {
    let (is_editing, tool) =
        (use_state_eq(|| false), use_state_eq(|| Tool::Paint(hackenbid_core::Colour::Blue)));
    let (line, pointed) =
        (use_state(|| None::<(Position, Vec<Choice>)>), use_state_eq(|| None::<(Game, Choice)>));
    let refusal = use_state_eq(|| None::<(Position, String)>);
    // Moves are tried on one board under one set of rules, and are forgotten when either changes.
    let played = line
        .as_ref()
        .filter(|(start, _)| start == position && !*is_editing)
        .map_or(&[][..], |(_, played)| played);
    let start = position.terms().first().map(|term| term.game()).expect("a sample is one board");
    let after = |game: Game, choice: &Choice| {
        game.option(choice.player, &choice.place)
            .ok()
            .flatten()
            .map_or(game, |next| next.terms()[0].game())
    };
    let now = played.iter().fold(start.clone(), after);
    let value = use_value(Position::from(now.clone()).to_string());

    let set_line = {
        let (line, position) = (line.setter(), position.clone());
        Callback::from(move |played| line.set(Some((position.clone(), played))))
    };
    let on_move = {
        let (played, is_editing) = (played.to_vec(), is_editing.setter());
        set_line.reform(move |choice| {
            is_editing.set(false);
            [&played[..], &[choice]].concat()
        })
    };
    let on_point = {
        let (pointed, now) = (pointed.setter(), now.clone());
        Callback::from(move |choice: Option<Choice>| {
            pointed.set(choice.map(|choice| (now.clone(), choice)))
        })
    };
    let on_edit = {
        let (on_board, refusal, position) = (on_board.clone(), refusal.setter(), position.clone());
        Callback::from(move |edited: Result<Game, String>| match edited {
            Ok(Game::Board(Board::GridBoard(board))) => on_board.emit(board.to_string()),
            edited => refusal.set(edited.err().map(|cause| (position.clone(), cause))),
        })
    };
    let is_offered = |tool: &Tool| boards::tools_for(&start).contains(tool);
    let pen = tools::in_use(*tool, is_offered);
    let places = Player::BOTH.map(|player| now.places(player, usize::MAX).unwrap_or_default());
    let in_turn = played.last().map_or(Player::Left, |last| last.player.opponent());
    let mover = if places[in_turn as usize].is_empty() { in_turn.opponent() } else { in_turn };
    let state = BoardState {
        played: played.to_vec(),
        interaction: if *is_editing { Interaction::Edit(pen) } else { Interaction::Play(mover) },
        pointed: pointed
            .as_ref()
            .filter(|(then, _)| *then == now)
            .map(|(_, choice)| choice.clone()),
        marked: Vec::new(),
        on_point: on_point.clone(),
        on_move: on_move.clone(),
        on_edit,
    };

    let moves = |player: Player| {
        let places = &places[player as usize];
        let option = |place: &String| {
            let choice = Choice { player, place: place.clone() };
            let (point, play) = (choice.clone(), choice.clone());
            let point = on_point.reform(move |()| Some(point.clone()));
            html! {
                <button
                    class={classes!("thumbnail", side(player))}
                    aria-label={format!("Try it: {} {}", words::colour(player), boards::describe(&now, &choice))}
                    onpointermove={point.reform(|_| ())}
                    onpointerleave={on_point.reform(|_| None)}
                    onclick={on_move.reform(move |_| play.clone())}
                >
                    <span class="small-board" inert=true style={format!("--breadth: {:.2}", boards::breadth(&now))}>
                        { boards::view(&now, BoardState { played: vec![choice], ..BoardState::default() }) }
                    </span>
                </button>
            }
        };
        let count = match places.len() {
            0 => " has no move here".to_owned(),
            1 => " has 1 move".to_owned(),
            count @ ..=MOST_SHOWN => format!(" has {count} moves"),
            count => {
                format!(" has {} moves, of which these are the first", words::grouped(count as u64))
            }
        };
        html! {
            <div class="legal-moves" data-count={places.len().to_string()}>
                <p><PlayerName {player} />{ count }</p>
                <div>{ for places.iter().take(MOST_SHOWN).map(option) }</div>
            </div>
        }
    };
    let verdict = |answer: &hackenbid_core::Evaluation| {
        let (claim, rest) = words::outcome(answer.outcome);
        html! {
            <p>
                <strong>{ claim }</strong>{ rest }
                if answer.name.as_ref().is_some_and(|name| name.len() <= LONGEST_VALUE) {
                    { " The value is " }<ValueName formula={answer.formula.clone()} most=40 />{ "." }
                }
            </p>
        }
    };
    let may_not_end = matches!(&value, Status::Failed(cause) if cause.contains("never end"));
    let link = |settings: &str| {
        let text = format!("{:#}", Position::from(now.clone()));
        format!("{}{settings}", fields::write("/explore", &[("p", text)]))
    };

    html! {
        <section class={classes!("card", "sample", is_outdated.then_some("outdated"))} aria-label="Sample board" inert={*is_outdated}>
            <header class="toolbar">
                <div class="strong">{ segmented("The sample board", [(false, "Try moves"), (true, "Set up")], *is_editing, &is_editing.setter().into()) }</div>
                if *is_editing {
                    { tools::tools(pen, is_offered, &tool.setter().into()) }
                } else {
                    <button disabled={played.is_empty()} onclick={set_line.reform(|_| Vec::new())}>{ "Start again" }</button>
                }
            </header>
            <div class="piece">{ boards::view(&start, state) }</div>
            <p class="key">{ named(if *is_editing { boards::about(&start).how_to_edit } else { "The marks show where a move can be made. A player who cannot move loses." }) }</p>
            { refusal.as_ref().filter(|(then, _)| then == position).map(|(_, cause)| problem(cause)).unwrap_or_default() }
            <div id="sample-value" data-state={value.state()}>{ answer_view(&value, verdict) }</div>
            if may_not_end {
                <p class="notice">{ "Every game must end. Let each move use something up: take a piece, block a cell, or let pieces go one way only, with “As drawn”." }</p>
            } else if played.is_empty() && places.iter().all(Vec::is_empty) {
                <p class="notice">{ "Nothing on this board matches a Before picture. Press “Set up”, and put pieces where one does." }</p>
            }
            <div class="toolbar">
                if !may_not_end { <a class="button primary" href={link("&mode=play&opponent=right")}>{ "Play the computer" }</a> }
                <a class="button" href={link("")}>{ "Open in the explorer" }</a>
            </div>
            { for Player::BOTH.map(moves) }
        </section>
    }
}
