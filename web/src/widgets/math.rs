//! Positions and values, typeset.

use hackenbid_core::{Formula, Position, Typeset};
use hackenbid_query::symbols::legible;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MathProps {
    pub position: Position,
    /// Characters shown before the rest is left out.
    pub most: usize,
}

#[component]
pub fn Math(props: &MathProps) -> Html {
    typeset(&props.position.typeset(), props.most)
}

/// Leaves out all but the first `most` characters.
pub fn typeset(pieces: &[Typeset], mut most: usize) -> Html {
    let pieces = legible(pieces);
    let rest = (length(&pieces) > most).then_some("…");
    html! { <span class="math">{ set(&pieces, &mut most) }{ rest }</span> }
}

/// In characters. A fraction is as long as its longer part.
fn length(pieces: &[Typeset]) -> usize {
    let each = |piece: &Typeset| match piece {
        Typeset::Text(text) | Typeset::Superscript(text) => text.chars().count(),
        Typeset::Subscript(inner) => length(inner),
        Typeset::Fraction(over, under) => over.len().max(under.len()),
        _ => 0,
    };
    pieces.iter().map(each).sum()
}

fn set(pieces: &[Typeset], room: &mut usize) -> Html {
    let mut shown = Vec::new();
    for piece in pieces {
        if *room == 0 {
            break;
        }
        shown.push(match piece {
            Typeset::Text(text) => fit(text, room).into(),
            Typeset::Superscript(text) => html! { <sup>{ fit(text, room) }</sup> },
            Typeset::Subscript(inner) => html! { <sub>{ set(inner, room) }</sub> },
            Typeset::Fraction(over, under) => {
                // Each part is marked if it is cut, as the fraction would otherwise be another number.
                let parts = [over, under].map(|part| {
                    fit(part, &mut room.clone()) + if part.len() > *room { "…" } else { "" }
                });
                *room = room.saturating_sub(over.len().max(under.len()));
                fraction(&parts[0], &parts[1])
            }
            _ => Html::default(),
        });
    }
    shown.into_iter().collect()
}

pub fn fraction(over: &str, under: &str) -> Html {
    html! {
        <span class="joined">
            <span class="fraction">
                <span>{ over }</span>
                <span class="unseen">{ "/" }</span>
                <span>{ under }</span>
            </span>
        </span>
    }
}

fn fit(text: &str, room: &mut usize) -> String {
    let head: String = text.chars().take(*room).collect();
    *room -= head.chars().count();
    head
}

#[derive(Properties, PartialEq)]
pub struct ValueNameProps {
    /// `None` for a value that is too large to print.
    pub formula: Option<Formula>,
    pub most: usize,
}

#[component]
pub fn ValueName(&ValueNameProps { ref formula, most }: &ValueNameProps) -> Html {
    match formula {
        Some(formula) => typeset(formula.pieces(), most),
        None => html! { <span class="unprintable">{ "too large to print" }</span> },
    }
}
