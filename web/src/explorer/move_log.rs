//! The moves made so far, each of which can be gone back to.

use hackenbid_core::{Move, Player, Position};
use yew::prelude::*;

use super::PanelProps;
use crate::boards::{self, Choice};
use crate::document::{Action, Change};
use crate::widgets::PlayerName;

#[component]
pub fn MoveLog(PanelProps { document, dispatch, .. }: &PanelProps) -> Html {
    let steps =
        use_memo((document.start.position.clone(), document.line.clone()), |(start, line)| {
            in_words(start, line)
        });
    let entry = |cursor: usize, content: Html| {
        html! {
            <li>
                <button
                    class={classes!("quiet", (cursor > document.cursor).then_some("later"))}
                    aria-current={(cursor == document.cursor).then_some("step")}
                    onclick={dispatch.reform(move |_| Action::Change(Change::GoTo(cursor)))}
                >
                    {content}
                </button>
            </li>
        }
    };
    let step = |(index, (player, words)): (usize, &(Player, String))| {
        entry(index + 1, html! { <><PlayerName player={*player} />{" "}{words}</> })
    };

    html! {
        <div class="move-log">
            <ol aria-label="Moves so far" start="0">
                {entry(0, "Start".into())}
                {for steps.iter().enumerate().map(step)}
            </ol>
        </div>
    }
}

fn in_words(start: &Position, line: &[Move]) -> Vec<(Player, String)> {
    let step = |position: &mut Position, chosen: &Move| {
        let (index, _) = position.locate(chosen.component())?;
        let words = boards::describe(&position.terms()[index].game(), &Choice::from(chosen));
        *position = position.play(chosen).ok()?;
        Some((chosen.player(), words))
    };
    line.iter().scan(start.clone(), step).collect()
}
