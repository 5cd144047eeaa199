//! Whether the comparison on the position box's last line holds.

use hackenbid_query::{ops, words};
use yew::prelude::*;

use crate::solver::use_answer;

#[derive(Properties, PartialEq)]
pub struct ClaimProps {
    pub position: String,
    pub sign: &'static str,
    pub other: String,
}

#[component]
pub fn Claim(ClaimProps { position, sign, other }: &ClaimProps) -> Html {
    let status = use_answer(ops::Compare {
        position: position.clone(),
        other: other.clone(),
        total_budget: None,
    });
    let verdict = status.ready().map(|answer| {
        let how = match answer.relation.as_str() {
            "=" => "equal to",
            ">" => "greater than",
            "<" => "less than",
            _ => "confused with",
        };
        let holds = if words::satisfies(&answer.relation, sign) { "True" } else { "False" };
        html! { <><strong>{ holds }</strong>{ format!(" when taking turns: the first game is {how} the second.") }</> }
    });
    html! { <p id="claim" role="status" data-state={status.state()}>{ for verdict }</p> }
}
