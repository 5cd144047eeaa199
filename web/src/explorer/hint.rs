//! Where the move being pointed at leads, and whether it wins.

use std::rc::Rc;

use hackenbid_core::Move;
use hackenbid_query::words;
use yew::prelude::*;

use crate::document::Scene;
use crate::solver::{Status, use_value};
use crate::widgets::ValueName;

#[derive(Properties, PartialEq)]
pub struct HintProps {
    pub scene: Rc<Scene>,
    pub chosen: Move,
}

#[component]
pub fn Hint(HintProps { scene, chosen }: &HintProps) -> Html {
    let position =
        scene.state.position.play(chosen).map(|after| after.to_string()).unwrap_or_default();
    let status = use_value(position);
    let mover = chosen.player();
    let wins = status.ready().map(|answer| answer.outcome.winner(mover.opponent()) == mover);
    let content = match &status {
        Status::Ready(answer) => html! {
            <>
                <strong>{format!("{} for {}", if wins == Some(true) { "✓ Wins" } else { "× Loses" }, words::colour(mover))}</strong>
                {if scene.pieces.len() > 1 { ": sum becomes " } else { ": value becomes " }}
                <ValueName name={answer.value.clone()} most={22} />
            </>
        },
        Status::Working | Status::Replacing(_) => "Working it out…".into(),
        Status::Paused => "Paused".into(),
        Status::Failed(_) => "Too large to work out".into(),
    };
    html! {
        <p
            id="hint"
            data-state={status.state()}
            data-value={status.ready().and_then(|answer| answer.value.clone())}
            data-wins={wins.map(|wins| wins.to_string())}
        >
            {content}
        </p>
    }
}
