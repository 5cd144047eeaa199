//! One term of the sum: its board, its value, and what can be done to it.

use std::rc::Rc;

use hackenbid_core::rulesets::Board;
use hackenbid_core::{Game, Move, Position, Term};
use hackenbid_query::words;
use yew::prelude::*;

use super::hint::Hint;
use crate::boards::{self, BoardState, Choice, Interaction};
use crate::solver::{Status, use_value};
use crate::state::document::{Action, Change, Scene, Step};
use crate::state::invention::Invention;
use crate::state::stores::GAMES;
use crate::widgets::{ValueName, single_click};

#[derive(Properties, PartialEq)]
pub struct PieceProps {
    pub scene: Rc<Scene>,
    pub index: usize,
    pub interaction: Interaction,
    pub is_selected: bool,
    /// A move, anywhere in the sum, that is pointed at in a list.
    pub listed_move: Option<Move>,
    pub on_select: Callback<usize>,
    /// Moves, anywhere in the sum, that keep a win at auction.
    pub marked: Vec<Move>,
    pub is_misere: bool,
    pub shows_value: bool,
    pub dispatch: Callback<Action>,
}

/// State that is cleared as soon as the position or the way of touching it changes.
#[hook]
fn use_transient<T>(props: &PieceProps) -> (Option<T>, Callback<Option<T>>)
where
    T: Clone + PartialEq + 'static,
{
    let state = use_state_eq(|| None::<(Rc<Scene>, Interaction, T)>);
    let (scene, interaction, setter) = (props.scene.clone(), props.interaction, state.setter());
    let current =
        state.as_ref().filter(|(then, how, _)| Rc::ptr_eq(then, &scene) && *how == interaction);
    let current = current.map(|(.., value)| value.clone());
    (
        current,
        Callback::from(move |value: Option<T>| {
            setter.set(value.map(|value| (scene.clone(), interaction, value)))
        }),
    )
}

#[component]
pub fn PieceCard(props: &PieceProps) -> Html {
    let &PieceProps { ref scene, index, interaction, ref marked, is_misere, ref dispatch, .. } =
        props;
    let piece = &scene.pieces[index];
    let (game, start, copies, component) =
        (piece.term.game(), piece.start.game(), piece.term.copies(), piece.component);
    let (pointed, on_point) = use_transient::<Choice>(props);
    let (refusal, on_refusal) = use_transient::<String>(props);
    let breadth = *use_memo(start.clone(), boards::breadth);

    let replace = {
        let scene = scene.clone();
        dispatch.reform(move |terms: Vec<Term>| {
            Action::Change(Change::Draw(boards::as_drawn(&scene).with_term(index, terms)))
        })
    };
    let on_edit = {
        let (replace, game) = (replace.clone(), game.clone());
        Callback::from(move |edited: Result<Game, String>| match edited {
            Ok(edited) if edited == game => {}
            Ok(edited) => replace.emit(vec![Term::new(edited, copies)]),
            Err(cause) => on_refusal.emit(Some(cause)),
        })
    };
    let in_sum = move |choice: &Choice| Move::new(choice.player, component, &choice.place);
    let (title, is_editing) = (boards::title(&game), matches!(interaction, Interaction::Edit(_)));
    let is_here = |chosen: &&Move| {
        scene.state.position.locate(chosen.component()).is_some_and(|(term, _)| term == index)
    };
    let listed_move = props.listed_move.as_ref().filter(is_here).map(Choice::from);
    let select = props.on_select.reform(move |()| index);
    let state = BoardState {
        played: piece.played.iter().map(Choice::from).collect(),
        // A term with no copies is on the table, but not in the game.
        interaction: if copies == 0 && !is_editing { Interaction::Watch } else { interaction },
        marked: marked
            .iter()
            .filter(|kept| copies > 0 && kept.component() == component)
            .map(Choice::from)
            .collect(),
        pointed: pointed.clone().or(listed_move),
        on_point,
        on_move: dispatch
            .reform(move |choice| Action::Change(Change::Take(Step::Move(in_sum(&choice))))),
        on_edit,
    };
    let action = |name: &'static str, replacements: fn(Term) -> Vec<Term>| {
        let scene = scene.clone();
        let press = replace
            .reform(move |()| replacements(boards::as_drawn(&scene).pieces[index].term.clone()));
        html! { <button class="quiet" onclick={single_click(press)}>{ name }</button> }
    };

    html! {
        <div
            class={classes!("piece", props.is_selected.then_some("selected"))}
            onpointerdown={select.reform(|_| ())}
            onfocusin={select.reform(|_| ())}
            role="group"
            // A board with nothing to click must still be selectable by keyboard.
            tabindex={(is_editing && !matches!(game, Game::Board(_))).then_some("0")}
            aria-label={format!("Game {}: {}", index + 1, title)}
            style={format!("--breadth: {breadth:.2}")}
        >
            <div class="piece-top" aria-live="polite">
                if is_editing && props.is_selected {
                    { action("Duplicate", |term| vec![term; 2]) }
                    { action("Negate", |term| vec![Term::new(term.game().negative(), term.copies())]) }
                    { action("Remove", |_| Vec::new()) }
                    { for change_rules(&piece.term, &title, &replace) }
                } else if let (Some(choice), Interaction::Play(_)) = (&pointed, interaction) {
                    <Hint scene={scene.clone()} chosen={in_sum(choice)} {is_misere} />
                }
            </div>
            { boards::view(&start, state) }
            if let Game::Board(Board::GridBoard(_)) = &game { { boards::rules(&game) } }
            <p class="caption">
                if copies != 1 {
                    <strong class="copies">{ format!("{} ×", words::grouped(copies)) }</strong>
                }
                <span>{ &title }</span>
                if props.shows_value { <PieceValue game={game.clone()} /> }
            </p>
            if let Some(cause) = refusal { <p class="problem" role="alert">{ cause }</p> }
        </div>
    }
}

/// Opens a game's rules: pictures in their editor, and a definition in the position box.
fn change_rules(term: &Term, title: &str, replace: &Callback<Vec<Term>>) -> Option<Html> {
    const LABEL: &str = "Change the rules";
    match term.game() {
        Game::Board(Board::GridBoard(board)) => {
            let name = if board.is_built_in() { format!("My {title}") } else { title.to_owned() };
            let game = Invention::from_board(&board, &name)?;
            let kept = GAMES
                .read()
                .unwrap_or_default()
                .into_iter()
                .find(|kept| (kept.title(), &kept.rules) == (game.title(), &game.rules));
            let game = Invention { stamp: kept.map(|kept| kept.stamp).unwrap_or_default(), ..game };
            Some(html! { <a class="quiet" href={game.link()}>{ LABEL }</a> })
        }
        Game::Call(call) if call.built_in().is_some() => {
            let (source, copies): (Position, _) = (call.source()?.parse().ok()?, term.copies());
            let press = replace.reform(move |()| vec![Term::new(source.terms()[0].game(), copies)]);
            Some(html! { <button class="quiet" onclick={single_click(press)}>{ LABEL }</button> })
        }
        _ => None,
    }
}

#[derive(Properties, PartialEq)]
struct PieceValueProps {
    game: Game,
}

#[component]
fn PieceValue(props: &PieceValueProps) -> Html {
    let status = use_value(Position::from(props.game.clone()).to_string());
    let content = match &status {
        Status::Ready(answer) | Status::Replacing(answer) => {
            html! { <ValueName formula={answer.formula.clone()} most=26 /> }
        }
        Status::Working => html! { <span class="pending working">{ "working…" }</span> },
        Status::Paused => html! { <span class="pending">{ "paused" }</span> },
        Status::Failed(cause) => {
            html! { <span class="pending" title={cause.clone()}>{ "no answer" }</span> }
        }
    };
    let name = status.ready().and_then(|answer| answer.name.clone());
    html! {
        <span
            class={classes!("piece-value", matches!(status, Status::Replacing(_)).then_some("stale"))}
            data-piece-value={name}
        >
            { content }
        </span>
    }
}
