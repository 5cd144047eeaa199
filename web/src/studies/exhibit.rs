//! A position on show: its boards, its value and its outcome strip, none of which can be edited.

use hackenbid_core::{Partition, Position, Term};
use hackenbid_query::answers::{BiddingAnswer, ValueAnswer};
use hackenbid_query::{Count, Request, words};
use yew::prelude::*;

use crate::bidding::strip::Strip;
use crate::boards::{self, Stage};
use crate::solver::use_answer;
use crate::widgets::{ValueName, answer_view};

const MOST_BOARDS: usize = 6;

#[derive(Properties, PartialEq)]
pub struct ExhibitProps {
    pub position: Position,
    pub chosen: Partition,
    pub on_choose: Callback<Partition>,
}

#[component]
pub fn Exhibit(ExhibitProps { position, chosen, on_choose }: &ExhibitProps) -> Html {
    let value = use_answer::<ValueAnswer>(Request::Value { position: position.to_string() });
    let auction = use_answer::<BiddingAnswer>(Request::Bidding {
        position: position.to_string(),
        total_budget: Count::new(chosen.total()),
    });
    let board = |term: &Term| {
        html! {
            <div class="piece" style={format!("--breadth: {:.2}", boards::breadth(&term.game()))}>
                {boards::view(&term.game(), Stage::default())}
                if term.copies() != 1 {
                    <p class="key">{format!("{} copies", words::grouped(term.copies()))}</p>
                }
            </div>
        }
    };
    let unshown = position.terms().len().saturating_sub(MOST_BOARDS);

    html! {
        <div class="exhibit" data-outcome={auction.ready().and_then(|answer| answer.outcome.clone())}>
            <div class="pieces">{for position.terms().iter().take(MOST_BOARDS).map(board)}</div>
            if unshown > 0 {
                <p class="key">{format!("and {unshown} more")}</p>
            }
            {answer_view(&value, |answer| html! { <p class="caption"><span>{"Value"}</span><span class="piece-value"><ValueName name={answer.value.clone()} most={40} /></span></p> })}
            {answer_view(&auction, |answer| html! {
                if let Some(thresholds) = answer.thresholds() {
                    <Strip {thresholds} chosen={*chosen} on_choose={on_choose.clone()} />
                }
            })}
        </div>
    }
}
