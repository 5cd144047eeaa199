//! Positions and values, typeset.

use hackenbid_core::{Position, Typeset};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MathProps {
    pub position: Position,
    /// Characters shown before the rest is left out.
    pub most: usize,
}

#[component]
pub fn Math(props: &MathProps) -> Html {
    let (pieces, mut room) = (props.position.typeset(), props.most);
    html! { <span class="math">{ set(&pieces, &mut room) }</span> }
}

fn set(pieces: &[Typeset], room: &mut usize) -> Html {
    let mut shown = Vec::new();
    for piece in pieces {
        if *room == 0 {
            shown.push("…".into());
            break;
        }
        shown.push(match piece {
            Typeset::Text(text) => fit(text, room).into(),
            Typeset::Superscript(text) => html! { <sup>{ fit(text, room) }</sup> },
            Typeset::Subscript(inner) => html! { <sub>{ set(inner, room) }</sub> },
            Typeset::Fraction(over, under) => {
                fraction(&fit(over, &mut room.clone()), &fit(under, room))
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
    if head.len() < text.len() { head + "…" } else { head }
}

#[derive(Properties, PartialEq)]
pub struct ValueNameProps {
    /// As the engine printed it.
    pub name: Option<String>,
    pub most: usize,
}

/// Reading a longer name would hold up the page, and nobody would read it all.
const LONGEST_TYPESET: usize = 20_000;

#[component]
pub fn ValueName(&ValueNameProps { ref name, most }: &ValueNameProps) -> Html {
    let Some(name) = name else {
        return html! { <span class="unprintable">{ "too large to print" }</span> };
    };
    // With a true arrow, 1/2+^3 is one name, and is set without the plus.
    match (name.len() <= LONGEST_TYPESET).then(|| name.replace("+^", "↑").parse::<Position>()) {
        Some(Ok(position)) => html! { <Math {position} {most} /> },
        _ => html! { <span class="math">{ fit(name, &mut most.clone()) }</span> },
    }
}
