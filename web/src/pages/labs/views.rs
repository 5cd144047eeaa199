//! Asking for a lab’s answer, and the small views that the labs share.

use std::rc::Rc;

use hackenbid_core::Player;
use hackenbid_query::Request;
use hackenbid_query::words::named;
use hackenbid_worker::messages::AnyRequest;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::LabState;
use super::fields::Whole;
use crate::boards::canvas::{Canvas, Frame};
pub use crate::figures::plot::text_at;
use crate::solver::{Status, use_answer};
use crate::widgets::{PlayerName, Withheld, answer_view, step_buttons};

/// Like `use_answer`, but on a slide the answer is held back until it is revealed.
#[hook]
pub fn use_lab<R>(request: R) -> Status<Rc<R::Answer>>
where
    R: Request<Answer: DeserializeOwned> + Into<AnyRequest>,
{
    let status = use_answer(request);
    use_withheld(status)
}

#[hook]
pub fn use_withheld<A>(status: Status<A>) -> Status<A> {
    let is_withheld = use_context() == Some(Withheld(true));
    if is_withheld && status.shown().is_some() { Status::Working } else { status }
}

/// A lab's main answer, with the page hook `#lab-answer`.
pub fn headline<A>(
    status: &Status<Rc<A>>,
    value: impl Fn(&A) -> String,
    view: impl FnOnce(&A) -> Html,
) -> Html {
    html! {
        <div
            id="lab-answer"
            aria-live="polite"
            data-state={status.state()}
            data-value={status.ready().map(|answer| value(answer))}
        >
            { answer_view(status, view) }
        </div>
    }
}

/// A further view of the main answer. It is blank if there is none, since `headline` says why.
pub fn detail<A>(status: &Status<Rc<A>>, view: impl FnOnce(&A) -> Html) -> Html {
    html! { if status.shown().is_some() { { answer_view(status, view) } } }
}

pub fn card(title: impl Into<Html>, content: Html) -> Html {
    html! { <section class="card"><h3>{ title.into() }</h3>{ content }</section> }
}

/// The four parts of a lab's page, which its style sheet places. The stage has the picture, which is
/// outdated while its text cannot be read.
pub fn stage(label: &'static str, is_current: bool, content: Html) -> Html {
    html! {
        <section class={classes!("card", "lab-stage", (!is_current).then_some("outdated"))} aria-label={label}>{ content }</section>
    }
}

/// The answer, its reason and the settings, beside the stage.
pub fn panel(cards: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="lab-panel">{ for cards }</div> }
}

/// The game as text, under the stage.
pub fn as_text(boxes: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="lab-text">{ for boxes }</div> }
}

/// Further views, under all the rest.
pub fn extras(cards: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="lab-extras">{ for cards }</div> }
}

/// The latest of the `shown` steps of an argument, and the buttons that show more or fewer.
pub fn working(shown: &LabState<u64>, count: usize, describe: impl Fn(usize) -> Html) -> Html {
    const MOST_LISTED: usize = 200;
    let last = shown.at_most(count as u64) as usize;
    let first = last.saturating_sub(MOST_LISTED);
    html! {
        <>
            { step_buttons(last, count, &shown.set().reform(|count| count as u64)) }
            <div class="working-steps" tabindex={(last > 0).then_some("0")}>
                <ol aria-live="polite" start={(first + 1).to_string()}>
                    { for (first..last).map(|step| html! { <li>{ describe(step) }</li> }) }
                </ol>
                if first > 0 { { legend(format!("Only the last {MOST_LISTED} steps are listed.")) } }
            </div>
        </>
    }
}

/// Small print that explains a picture or a control.
pub fn legend(text: impl AsRef<str>) -> Html {
    html! { <p class="key">{ named(text) }</p> }
}

/// A verdict that starts with a player's name.
pub fn verdict_on(player: Player, rest: &'static str) -> Html {
    html! { <p class="verdict"><PlayerName {player} />{ rest }</p> }
}

/// A style that shades from blue at 0, through white, to red at 1.
pub fn heat(share: f64) -> String {
    let colour = if share < 0.5 { "blue" } else { "red" };
    format!("--colour: var(--{colour}); --heat: {:.0}%", (share - 0.5).abs().min(0.5) * 100.0)
}

/// A picture in its own units, which are about a pixel each.
pub fn picture(label: &'static str, [left, top, width, height]: [f64; 4], content: Html) -> Html {
    html! {
        <Canvas kind="lab" {label} frame={Frame { left, top, width, height }} scale=1.4>
            { content }
        </Canvas>
    }
}

/// A table that scrolls by itself if it must.
pub fn table(
    label: &'static str,
    headings: impl IntoIterator<Item = impl Into<Html>>,
    rows: impl IntoIterator<Item = Html>,
) -> Html {
    html! {
        <div class="listing" role="region" aria-label={named(label)} tabindex="0">
            <table>
                <thead>
                    <tr>
                        { for headings.into_iter().map(|heading| html! { <th scope="col">{ heading.into() }</th> }) }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        </div>
    }
}

/// A row for `table`, with its heading first.
pub fn row(name: impl Into<Html>, cells: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <tr>
            <th scope="row">{ name.into() }</th>
            { for cells.into_iter().map(|cell| html! { <td>{ cell }</td> }) }
        </tr>
    }
}
