//! The boards of a typed position, with the tools that edit them.

use hackenbid_core::{Colour, Position};
use hackenbid_lessons::Setup;
use hackenbid_lessons::limits::drawable;
use yew::prelude::*;

use super::table::{Table, scene};
use crate::boards::tools::{in_use, tools};
use crate::boards::{self, Interaction, Tool};
use crate::widgets::{problem, use_last_good};

#[derive(Properties, PartialEq)]
pub struct DrawingProps {
    pub text: String,
    pub on_text: Callback<String>,
}

#[component]
pub fn Drawing(DrawingProps { text, on_text }: &DrawingProps) -> Html {
    let (tool, refusal) =
        (use_state(|| Tool::Paint(Colour::Blue)), use_state_eq(|| None::<String>));

    let is_outdated = drawable(text).is_err();
    let last_good = use_last_good((!is_outdated).then(|| text.clone()));
    let on_edit = {
        let (on_text, refusal) = (on_text.clone(), refusal.setter());
        move |edited: Result<String, String>| {
            let edited = edited.and_then(|text| drawable(&text).map(|_| text));
            refusal.set(edited.map(|text| on_text.emit(text)).err())
        }
    };
    let (set_tool, setup) =
        (tool.setter(), Setup::new(last_good.unwrap_or(Position::default().to_string())));
    let scene = scene(&setup, &[]);
    let is_offered = |tool: &Tool| {
        scene.pieces.iter().any(|piece| boards::tools_for(&piece.term.game()).contains(tool))
    };
    let tool = in_use(*tool, is_offered);
    html! {
        <div class={classes!("drawing", is_outdated.then_some("outdated"))}>
            { tools(tool, is_offered, &Callback::from(move |tool| set_tool.set(tool))) }
            <Table scene={scene.clone()} interaction={Interaction::Edit(tool)} {on_edit} />
            { refusal.as_deref().map(problem).unwrap_or_default() }
        </div>
    }
}
