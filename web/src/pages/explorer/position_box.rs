//! The position as text, and the line under it: a tip, how the text was read, or what is wrong with it.

use hackenbid_core::Position;
use hackenbid_core::reading::read_all;
use hackenbid_query::words::named;
use yew::prelude::*;

use super::claim::Claim;
use super::coordinates::{reveal, without_coordinates};
use super::examples::EXAMPLES;
use super::panel::{PanelProps, scroll_to};
use super::reference::{completions, reference};
use crate::state::document::{Action, Change, Document, Mode};
use crate::state::tabulation::Tabulation;
use crate::widgets::{LazyLink, Math, Menu, box_text, fault};

/// About what one line of the box holds on a laptop.
const LONG_TEXT: usize = 60;
/// The box grows to this many lines of definitions, and then scrolls.
const MOST_LINES: usize = 6;

#[component]
pub fn PositionBox(PanelProps { document, scene, dispatch, .. }: &PanelProps) -> Html {
    let error = use_memo(document.draft.clone(), |draft| {
        draft.as_ref().and_then(|text| read_all(text).err())
    });
    let is_unusual =
        *use_memo(scene.clone(), |scene| is_unusual(&scene.text, &scene.state.position));
    let comparison = document.start.comparison.as_ref().filter(|_| document.cursor == 0);
    let typed = document.draft.as_ref().or(document.retyped.as_ref());
    let text = typed.or(comparison.map(|_| &document.start.text)).unwrap_or(&scene.text);
    let note = use_memo(text.clone(), |text| read_all(text).ok()?.note);
    let has_focus = use_state_eq(|| false);
    let short = use_memo(scene.clone(), |scene| without_coordinates(&scene.state.position));
    let shown = (*short)
        .as_ref()
        .filter(|_| !*has_focus && document.draft.is_none() && comparison.is_none())
        .unwrap_or(text);
    let onfocus = {
        let (has_focus, text) = (has_focus.setter(), text.clone());
        move |event: FocusEvent| {
            reveal(&event.target_unchecked_into(), &text);
            has_focus.set(true);
        }
    };
    let onblur = {
        let has_focus = has_focus.setter();
        dispatch.reform(move |_| {
            has_focus.set(false);
            Action::Settle
        })
    };
    let oninput =
        dispatch.reform(|event: InputEvent| Action::Change(Change::Type(box_text(event))));
    let is_open = use_state(|| false);
    let (was_open, set_open) = (*is_open, is_open.setter());
    let on_choose = dispatch.reform(|text| Action::Change(Change::Draw(text)));
    let completions = document.draft.as_deref().map(completions).unwrap_or_default();
    let completion = |(name, text): &(&'static str, String)| {
        let text = text.clone();
        html! { <button onclick={on_choose.reform(move |_| text.clone())}>{ *name }</button> }
    };
    // The answer is live, so Enter has nothing to send. It ends a line only where there are definitions.
    let has_definitions = has_definitions(text);
    let (first, complete) = (completions.first().map(|(_, text)| text.clone()), on_choose.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && (first.is_some() || !has_definitions) {
            event.prevent_default();
            first.iter().for_each(|text| complete.emit(text.clone()));
        }
    };

    let (state, bare) = (scene.state.clone(), short.clone());
    let tabulate = Callback::from(move |()| {
        let bare = (*bare).as_ref().and_then(|text| text.parse().ok());
        Tabulation::around(bare.as_ref().unwrap_or(&state.position), state.partition.total()).link()
    });
    let shows_coordinates = *has_focus && short.is_some();
    use_effect_with(error.clone(), |error| {
        _ = error.is_some().then(|| scroll_to("#position-note"))
    });

    html! {
        <section class="position-box">
            <textarea
                class={classes!((shown.len() > LONG_TEXT || shown.contains('\n')).then_some("long"), has_definitions.then_some("lined"))}
                style={has_definitions.then(|| format!("--lines: {}", shown.split('\n').map(|line| 1 + line.len() / (3 * LONG_TEXT / 2)).sum::<usize>().min(MOST_LINES)))}
                aria-label="Position"
                aria-describedby="position-note"
                aria-invalid={error.is_some().to_string()}
                rows="1"
                spellcheck="false"
                autocorrect="off"
                autocapitalize="off"
                autocomplete="off"
                value={shown.clone()}
                {oninput}
                {onkeydown}
                {onfocus}
                {onblur}
            />
            <button
                class="notation"
                aria-expanded={is_open.to_string()}
                onclick={move |_| set_open.set(!was_open)}
            >
                { "Notation" }
            </button>
            <Menu
                label="Examples"
                choices={EXAMPLES.to_vec()}
                on_choose={on_choose.reform(str::to_owned)}
            />
            <LazyLink class="button tabulate" link={tabulate}>{ if document.is_misere() { "Tabulate normal play" } else { "Tabulate" } }</LazyLink>
            <div id="position-note">
                if !completions.is_empty() {
                    <p class="problem completions" role="alert">
                        { "That is the start of a game’s name. Press Enter for an example, or choose: " }
                        { for completions.iter().map(completion) }
                    </p>
                } else if let Some(error) = &*error {
                    { fault(error, text) }
                } else if let Some((sign, other)) = comparison {
                    <Claim position={scene.text.clone()} sign={*sign} other={other.clone()} />
                } else if is_unusual || note.is_some() {
                    <p>
                        { "Read as " }
                        <Math position={scene.state.position.clone()} most=120 />
                        if let Some(note) = &*note { { ". " }<span role="status">{ note }</span> }
                    </p>
                } else if shows_coordinates {
                    <p>{ "The numbers after a semicolon only say where things are drawn. You may delete them." }</p>
                } else if has_definitions && text.contains('{') && document.mode == Mode::Edit {
                    <p>{ named("A line with = defines a game: in braces, Blue’s moves, a bar, and then Red’s. Edit it, and the answers follow.") }</p>
                } else {
                    <p><strong>{ "Try it: " }</strong>{ tip(document) }</p>
                }
            </div>
            if *is_open { { reference(&on_choose) } }
        </section>
    }
}

/// Whether the text has an `=` outside all brackets.
fn has_definitions(text: &str) -> bool {
    let mut depth = 0;
    text.chars().any(|symbol| {
        depth += i32::from("({".contains(symbol)) - i32::from(")}".contains(symbol));
        symbol == '=' && depth == 0
    })
}

fn tip(document: &Document) -> &'static str {
    match document.mode {
        Mode::Edit => {
            "change a board, and watch the answers follow. Each side moves its own colour, and loses if it has no move."
        }
        Mode::Auction => {
            "seal a bid. The higher bidder pays the other and must move, and loses if there is no move."
        }
        Mode::Play if document.is_between_people() || document.computer().is_some() => {
            "click a move to make it. Undo takes it back, and the log goes to any earlier point."
        }
        Mode::Play if document.preferences.is_misere => {
            "point at a move to see if it wins, and click to make it. In misère play, a player who cannot move wins."
        }
        Mode::Play => {
            "point at a move to see where it leads, and click to make it. A player who cannot move loses."
        }
    }
}

/// Whether the text is spelt otherwise than the position prints, or hides a sum inside a name.
fn is_unusual(text: &str, position: &Position) -> bool {
    let squeezed =
        |text: &str| text.replace(|symbol: char| symbol.is_whitespace() || symbol == ';', "");
    let has_board = text.contains(|symbol: char| symbol.is_ascii_alphabetic() && symbol != 'v');
    let is_name_with_parts = text.contains("+-") || text.contains('^');
    squeezed(text) != squeezed(&position.to_string()) || (is_name_with_parts && !has_board)
}
