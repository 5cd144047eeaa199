//! A figure in the text, which the engine works out as the page is shown.

use hackenbid_lessons::Figure;
use hackenbid_query::words::named;
use yew::prelude::*;

use crate::solver::{Status, use_answer};
use crate::widgets::typeset;

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub figure: Figure,
}

#[component]
pub fn FigureView(FigureProps { figure }: &FigureProps) -> Html {
    let status = use_answer(figure.request.clone());
    let content = match &status {
        Status::Ready(answer) => match &answer.typeset {
            Some(pieces) => typeset(pieces, 80),
            None => printed(&answer.text).into(),
        },
        Status::Failed(cause) => html! { <span class="problem" role="alert">{ cause }</span> },
        _ => "…".into(),
    };
    html! { <span class="worked" data-state={status.state()}>{ content }</span> }
}

/// With true signs for minus, star and "confused with".
pub fn printed(text: &str) -> String {
    named(text).replace('-', "−").replace("||", "‖").replace('*', "∗")
}
