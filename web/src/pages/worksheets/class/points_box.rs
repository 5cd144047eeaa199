//! A box for points, which keeps what was typed while that is no number.

use hackenbid_lessons::Points;
use yew::prelude::*;

use crate::widgets::{box_text, problem};

#[derive(Properties, PartialEq)]
pub struct PointsProps {
    pub label: AttrValue,
    pub value: Option<Points>,
    pub on_input: Callback<Points>,
    /// Puts back what stands now. The first digit of a text that is no number must not count.
    pub on_revert: Callback<()>,
}

#[component]
pub fn PointsBox(
    &PointsProps { ref label, value, ref on_input, ref on_revert }: &PointsProps,
) -> Html {
    // The value lags while the class is marked again, so it must not replace what is being typed.
    let (typed, input) = (use_state_eq(|| None::<String>), use_node_ref());
    let fault = typed
        .as_ref()
        .filter(|text| !text.is_empty())
        .and_then(|text| text.parse::<Points>().err());
    let (on_input, on_type, on_leave, is_bad) =
        (on_input.clone(), typed.setter(), typed.setter(), fault.is_some());
    let before_typing = use_mut_ref(Callback::noop);
    if typed.is_none() {
        before_typing.replace(on_revert.clone());
    }
    let oninput = move |event| {
        let (text, on_revert) = (box_text(event), before_typing.borrow().clone());
        match text.parse() {
            Ok(points) => on_input.emit(points),
            Err(_) => on_revert.emit(()),
        }
        on_type.set(Some(text));
    };
    // Text that is no number stays, with its message, until the points are changed in another way.
    use_effect_with(value, {
        let (typed, input) = (typed.setter(), input.clone());
        move |_| {
            _ = (gloo::utils::document().active_element() != input.cast()).then(|| typed.set(None))
        }
    });
    html! {
        <span class="points-box">
            <input
                ref={input}
                type="text"
                inputmode="decimal"
                aria-label={label}
                aria-invalid={fault.is_some().to_string()}
                value={(*typed).clone().or(value.map(|points| points.to_string())).unwrap_or_default()}
                {oninput}
                onblur={move |_| _ = (!is_bad).then(|| on_leave.set(None))}
            />
            if let Some(fault) = fault { { problem(&fault) } }
        </span>
    }
}
