//! An amount of money, which can be typed exactly or set with a slider.

use hackenbid_labs::{Rational, number};
use yew::prelude::*;

use super::numbers::decimal;
use crate::widgets::box_text;

pub struct MoneyBox {
    pub label: String,
    pub slider_label: &'static str,
    pub text: String,
    /// The ends of the slider, which moves by hundredths between them.
    pub range: [Rational; 2],
    pub on_text: Callback<String>,
}

impl MoneyBox {
    pub fn view(self) -> Html {
        let Self { label, slider_label, text, range: [least, most], on_text } = self;
        let (read, hundredths) =
            (number::read(&text).ok(), |amount: &Rational| 100.0 * number::float(amount));
        let (min, max) = (hundredths(&least).floor(), hundredths(&most).ceil());
        let on_slide = on_text.reform(move |event| {
            let slid = number::ratio(box_text(event).parse().unwrap_or(0), 100);
            slid.clamp(least.clone(), most.clone()).to_string()
        });
        html! {
            <div class="field money-box">
                <input
                    aria-label={label}
                    placeholder="1/4 or 25%"
                    autocapitalize="off"
                    autocorrect="off"
                    required=true
                    value={text}
                    oninput={on_text.reform(box_text)}
                />
                <input
                    type="range"
                    aria-label={slider_label}
                    min={min.to_string()}
                    max={max.to_string()}
                    value={format!("{:.0}", read.as_ref().map_or(0.0, hundredths))}
                    oninput={on_slide}
                />
                <span class="decimal">{ read.as_ref().and_then(decimal) }</span>
            </div>
        }
    }
}
