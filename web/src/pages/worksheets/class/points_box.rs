//! A box for points, which keeps what was typed while that is no number.

use hackenbid_lessons::Points;
use yew::prelude::*;

use crate::widgets::{box_text, problem};

#[derive(Properties, PartialEq)]
pub struct PointsProps {
    pub label: AttrValue,
    pub value: Option<Points>,
    pub on_input: Callback<Points>,
}

#[component]
pub fn PointsBox(&PointsProps { ref label, value, ref on_input }: &PointsProps) -> Html {
    // What was typed, and the value at that time. Once the value is anything else, the text is out of date.
    let typed = use_state(|| None::<(String, Option<Points>)>);
    let current = typed.as_ref().filter(|(_, stood)| *stood == value).map(|(text, _)| text.clone());
    let fault = current
        .as_ref()
        .filter(|text| !text.is_empty())
        .and_then(|text| text.parse::<Points>().err());
    let (on_input, on_leave) = (on_input.clone(), typed.setter());
    let oninput = move |event| {
        let text = box_text(event);
        let points = text.parse().ok();
        typed.set(Some((text, points.or(value))));
        points.into_iter().for_each(|points| on_input.emit(points));
    };
    // An empty box changes nothing, so it shows the points again.
    let is_empty = current.as_ref().is_some_and(String::is_empty);
    html! {
        <span class="points-box">
            <input
                type="text"
                inputmode="decimal"
                aria-label={label}
                aria-invalid={fault.is_some().to_string()}
                value={current.or(value.map(|points| points.to_string())).unwrap_or_default()}
                {oninput}
                onblur={move |_| _ = is_empty.then(|| on_leave.set(None))}
            />
            if let Some(fault) = fault { { problem(&fault) } }
        </span>
    }
}
