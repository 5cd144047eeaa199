//! Choosing the total budget.

use hackenbid_core::Budget;
use hackenbid_core::limits::TOTAL_BUDGET;
use hackenbid_query::words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::document::{Action, Change};
use crate::widgets::NumberBox;

/// The slider counts one by one where the outcomes are most varied, and then leaps.
fn stops() -> impl Iterator<Item = u64> {
    (0..=20).chain([25, 30, 40, 50, 100, 200, 500, 1_000, 1_000_000, 1_000_000_000])
}

#[derive(Properties, PartialEq)]
pub struct BudgetProps {
    pub total: Budget,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn BudgetControl(BudgetProps { total, dispatch }: &BudgetProps) -> Html {
    let on_input = dispatch.reform(|chips| {
        Budget::new(chips).map_or(Action::Settle, |total| Action::Change(Change::SetTotal(total)))
    });
    let on_slide = on_input.reform(|event: InputEvent| {
        let stop = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        stops().nth(stop as usize).unwrap_or_default()
    });
    let stop = stops().filter(|&chips| chips <= total.chips()).count() - 1;

    html! {
        <div class="labelled budget">
            <span aria-hidden="true">{ "Total budget" }</span>
            <input
                type="range"
                aria-label="Chips in all"
                aria-valuetext={words::chips(total.chips())}
                min="0"
                max={(stops().count() - 1).to_string()}
                value={stop.to_string()}
                oninput={on_slide}
                onchange={dispatch.reform(|_| Action::Settle)}
            />
            <NumberBox
                label="Total budget"
                value={total.chips()}
                most={TOTAL_BUDGET}
                {on_input}
                on_settle={dispatch.reform(|()| Action::Settle)}
            />
        </div>
    }
}
