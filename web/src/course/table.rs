//! The boards of a position side by side, without the explorer's values and hints.

use std::rc::Rc;

use hackenbid_core::{Game, Move, Term};
use hackenbid_lessons::Setup;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use crate::boards::{self, BoardState, Choice, Interaction};
use crate::state::document::{Document, Mode, Preferences, Scene, Start, Step};

/// The document for a setup, once `line` has been played.
pub fn document(setup: &Setup, line: &[Step]) -> Document {
    let (blank, computer) = (Document::default(), setup.student.map(|_| setup.player().opponent()));
    let start = Start::read(&setup.position).unwrap_or(Start {
        text: "0".to_owned(),
        position: Default::default(),
        comparison: None,
    });
    Document {
        start,
        partition: setup.held.unwrap_or(blank.partition),
        line: line.to_vec(),
        cursor: line.len(),
        mode: if setup.held.is_some() { Mode::Auction } else { Mode::Play },
        first: setup.first,
        preferences: Preferences {
            computer,
            opponent: computer,
            is_misere: setup.is_misere,
            ..blank.preferences
        },
        ..blank
    }
}

pub fn scene(setup: &Setup, line: &[Step]) -> Rc<Scene> {
    Rc::new(Scene::of(&document(setup, line)))
}

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub scene: Rc<Scene>,
    #[prop_or_default]
    pub interaction: Interaction,
    /// Moves to be ticked.
    #[prop_or_default]
    pub marked: Vec<Move>,
    #[prop_or_default]
    pub on_move: Option<Callback<Move>>,
    /// The whole position's new text, or why the edit could not be made.
    #[prop_or_default]
    pub on_edit: Callback<Result<String, String>>,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let &TableProps { ref scene, interaction, .. } = props;
    let (is_played, on_move) = (props.on_move.is_some(), props.on_move.clone().unwrap_or_default());
    let pointed = use_state_eq(|| None::<(String, usize, Choice)>);
    let board = |index: usize| {
        let piece = &scene.pieces[index];
        let (start, copies, component) = (piece.start.game(), piece.term.copies(), piece.component);
        let (point, text, edited) = (pointed.setter(), scene.text.clone(), scene.clone());
        let state = BoardState {
            played: piece.played.iter().map(Choice::from).collect(),
            interaction,
            marked: props
                .marked
                .iter()
                .filter(|chosen| chosen.component() == component)
                .map(Choice::from)
                .collect(),
            pointed: (*pointed)
                .clone()
                .filter(|(then, at, _)| *then == text && *at == index)
                .filter(|_| interaction != Interaction::Watch)
                .map(|(.., choice)| choice),
            on_point: Callback::from(move |choice: Option<Choice>| {
                point.set(choice.map(|choice| (text.clone(), index, choice)))
            }),
            on_move: on_move
                .reform(move |choice: Choice| Move::new(choice.player, component, choice.place)),
            on_edit: props.on_edit.reform(move |game: Result<Game, String>| {
                game.map(|game| edited.with_term(index, [Term::new(game, copies)]))
            }),
        };
        html! {
            <div
                class="piece"
                role="group"
                aria-label={format!("Game {}: {}", index + 1, boards::title(&start))}
                style={format!("--breadth: {:.2}", boards::breadth(&start))}
            >
                { boards::view(&start, state) }
                { boards::rules(&start) }
                if copies != 1 {
                    <p class="key">{ format!("{} copies", words::grouped(copies)) }</p>
                }
            </div>
        }
    };
    let (shown, mut rules) = (scene.pieces.len().min(boards::MOST_DRAWN), Vec::new());
    for piece in &scene.pieces[..shown] {
        let game = piece.start.game();
        let about = boards::about(&game);
        let how = match interaction {
            Interaction::Edit(_) => about.how_to_edit,
            _ => about.how_to_play,
        };
        let is_board = matches!(&game, Game::Board(_))
            || matches!(&game, Game::Call(call) if call.built_in().is_some());
        let rule = (boards::title(&game), how);
        if is_board && !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    // A board that cannot be touched does not say "click".
    let rule = |(title, how): (String, &str)| {
        let applies = |sentence: &&str| {
            interaction != Interaction::Watch || !sentence.to_lowercase().contains("click")
        };
        let how: String = how.split_inclusive(". ").filter(applies).collect();
        html! { <p>{ title }if !how.is_empty() { { format!(". {}", named(how.trim_end())) } }</p> }
    };
    html! {
        <div class={classes!("lesson-table", is_played.then_some("is-played"))}>
            <div class="pieces">{ for (0..shown).map(board) }</div>
            { boards::undrawn(scene.pieces.len() - shown) }
            <div class="key captions">{ for rules.into_iter().map(rule) }</div>
        </div>
    }
}
