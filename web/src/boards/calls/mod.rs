//! The boards for the built-in games that are given by a definition. A move is the index of an option,
//! and is drawn from that option's numbers.

mod cake;
mod heap;

use hackenbid_core::{Call, Game, Player};
use yew::prelude::*;

use super::{About, BoardState, Choice};
use crate::widgets::paper::OnPaper;

/// A larger cake or heap is shown by its name, with its options as buttons.
const LONGEST_SIDE: u64 = 40;
const MOST_MOVES: usize = 200;

const RESIZE: &str = "Press + and − to resize.";

pub const KINDS: &[About] = &[
    About {
        title: "Cutcake",
        starter: "cutcake(3x4)",
        how_to_edit: RESIZE,
        how_to_play: "Cut one piece of cake in two. Blue cuts between columns, and Red between rows.",
    },
    About {
        title: "Maundy Cake",
        starter: "maundycake(4x6)",
        how_to_edit: RESIZE,
        how_to_play: "Cut a cake into equal pieces: Blue between columns, and Red between rows.",
    },
    About {
        title: "Grundy’s game",
        starter: "grundy(9)",
        how_to_edit: RESIZE,
        how_to_play: "Split one heap into two heaps of different sizes.",
    },
    About {
        title: "Partizan subtraction",
        starter: "subtraction({1,3}|{2,3}, 8)",
        how_to_edit: "Press + and − to resize. Change the amounts in the position box.",
        how_to_play: "Take one of your own amounts from the heap. Blue’s are above it, and Red’s below.",
    },
];

pub fn about(call: &Call) -> Option<&'static About> {
    KINDS.iter().find(|about| call.built_in().is_some_and(|name| about.is_named(name)))
}

pub fn is_drawn(call: &Call) -> bool {
    call.built_in() == Some("subtraction")
        || call.built_in().is_some() && call.arguments().iter().all(|&side| side <= LONGEST_SIDE)
}

pub fn is_shared(call: &Call) -> bool {
    call.built_in() == Some("grundy") && is_drawn(call)
}

fn is_cake(call: &Call) -> bool {
    call.arguments().len() == 2
}

/// The numbers of the first game that a move leaves.
fn first_part(call: &Call, choice: &Choice) -> Option<Vec<u64>> {
    let option = Game::Call(call.clone()).option(choice.player, &choice.place).ok()??;
    let Game::Call(part) = option.terms().first()?.game() else { return None };
    Some(part.arguments().to_vec())
}

fn moves(call: &Call) -> Vec<(Choice, Vec<u64>)> {
    let choices = Player::BOTH.into_iter().flat_map(|player| {
        let places = Game::Call(call.clone()).places(player, MOST_MOVES).unwrap_or_default();
        places.into_iter().map(move |place| Choice { player, place })
    });
    choices
        .filter_map(|choice| Some((first_part(call, &choice)?, choice)))
        .map(|(part, choice)| (choice, part))
        .collect()
}

pub fn describe(call: &Call, choice: &Choice) -> Option<String> {
    let part = first_part(call, choice).filter(|_| call.built_in().is_some())?;
    Some(if is_cake(call) { cake::describe(call, &part) } else { heap::describe(call, part[0]) })
}

pub fn breadth(call: &Call) -> f64 {
    let frame = if is_cake(call) { cake::paper(call).frame() } else { heap::frame(call) };
    frame.width / frame.height.max(280.0)
}

pub fn size(call: &Call) -> usize {
    call.arguments().iter().map(|&side| 2 * side.min(LONGEST_SIDE) as usize).sum()
}

fn on_resize(call: &Call, state: &BoardState) -> Callback<Vec<u64>> {
    let call = call.clone();
    state.on_edit.reform(move |numbers: Vec<u64>| {
        Ok(call.with_arguments(&numbers).unwrap_or(call.clone()).into())
    })
}

pub fn view(call: &Call, state: &BoardState) -> Html {
    let (title, numbers) = (about(call).map_or("", |about| about.title), call.arguments().to_vec());
    let figure = Callback::from(move |()| match numbers[..] {
        [rows, columns] => super::paper::grid(rows as usize, columns as usize),
        _ => super::paper::heaps(&numbers),
    });
    let draw = if is_cake(call) { cake::view } else { heap::view };
    html! { <>{ draw(call, title, state) }<OnPaper {title} {figure} /></> }
}
