//! A box for a count of chips, which keeps what was typed while that is not one.

use super::box_text;
use hackenbid_core::Budget;
use hackenbid_query::words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NumberBoxProps {
    pub label: AttrValue,
    pub value: u64,
    pub most: u64,
    pub on_input: Callback<u64>,
    #[prop_or_default]
    pub on_settle: Callback<()>,
    /// Called for text that is no such count.
    #[prop_or_default]
    pub on_fault: Callback<()>,
}

#[component]
pub fn NumberBox(props: &NumberBoxProps) -> Html {
    let &NumberBoxProps { value, most, .. } = props;
    // What was typed, and the value at that time. Once the value is anything else, the text is out of date.
    let typed = use_state(|| None::<(String, u64)>);
    let read = move |text: &str| {
        text.parse::<Budget>().ok().map(Budget::chips).filter(|&chips| chips <= most)
    };
    let text = typed
        .as_ref()
        .filter(|(_, stood)| *stood == value)
        .map_or(value.to_string(), |(text, _)| text.clone());
    let is_bad = read(&text).is_none();
    let oninput = {
        let (typed, on_input, on_fault) =
            (typed.clone(), props.on_input.clone(), props.on_fault.clone());
        move |event: InputEvent| {
            let text = box_text(event);
            let chips = read(&text);
            typed.set(Some((text, chips.unwrap_or(value))));
            chips.map_or_else(|| on_fault.emit(()), |chips| on_input.emit(chips));
        }
    };

    html! {
        <span class="number-box">
            <input
                type="number"
                inputmode="numeric"
                required=true
                min="0"
                max={most.to_string()}
                aria-label={&props.label}
                aria-invalid={is_bad.to_string()}
                style={format!("--digits: {}", text.len().clamp(2, 14))}
                value={text.clone()}
                {oninput}
                onchange={props.on_settle.reform(|_| ())}
            />
            if is_bad {
                <span class="problem" role="alert">
                    { format!(
                        "{} must be a whole number from 0 to {}.",
                        props.label,
                        words::grouped(most),
                    ) }
                </span>
            }
        </span>
    }
}
