//! The numbers in an answer, as they are shown.

use hackenbid_labs::Rational;
use hackenbid_labs::number::{self, Number};
use yew::prelude::*;

use crate::widgets::fraction;

/// A number whose text is longer than this is shown as a decimal, marked as approximate.
const LONGEST_IN_TEXT: usize = 15;
const LONGEST_IN_PICTURE: usize = 7;

/// With a true minus sign, and ◆ for the marker.
fn with_symbols(text: &str) -> String {
    text.replace('-', "−").replace('*', "◆")
}

fn rounded(number: &impl Number, places: usize) -> String {
    with_symbols(&format!("≈{:.places$}", number.float()))
}

/// A number for a line of text.
pub fn math(number: &impl Number) -> Html {
    let text = with_symbols(&number.to_string());
    let (sign, size) = text.strip_prefix('−').map_or(("", &*text), |size| ("−", size));
    match size.split_once('/') {
        _ if text.len() > LONGEST_IN_TEXT => {
            html! { <span class="math" title={text.clone()}>{ rounded(number, 6) }</span> }
        }
        Some((over, under)) => {
            html! { <span class="math">{ sign }{ fraction(over, under) }</span> }
        }
        None => html! { <span class="math">{ &text }</span> },
    }
}

/// What follows a fraction to give it in decimals. `None` for a number that is not shown as a fraction.
pub fn decimal(number: &impl Number) -> Option<String> {
    let text = Some(number.to_string())
        .filter(|text| text.contains('/') && text.len() <= LONGEST_IN_TEXT)?;
    let digits = with_symbols(&format!("{:.3}", number.float()));
    Some(match (number::read(&text).ok()? * Rational::from(1_000)).is_int() {
        true => format!("= {}", digits.trim_end_matches('0')),
        false => format!("≈ {digits}"),
    })
}

/// A number with its decimals, for a line of text.
pub fn with_decimal(number: &impl Number) -> Html {
    html! { <>{ math(number) }if let Some(decimal) = decimal(number) { <span class="decimal">{ decimal }</span> }</> }
}

/// The same as plain text, as in `1/4 (0.25)`.
pub fn amount(number: &impl Number) -> String {
    match decimal(number).filter(|_| number.to_string().len() <= LONGEST_IN_PICTURE) {
        Some(decimal) => format!(
            "{} ({})",
            with_symbols(&number.to_string()),
            decimal.replace("= ", "").replace(' ', "")
        ),
        None => short_text(number),
    }
}

/// A share from 0 to 1, rounded to a tenth of one per cent.
pub fn percent(share: &impl Number) -> String {
    format!("{:.1}%", 100.0 * share.float())
}

/// A share from 0 to 1 as a bar, so that a column of them can be compared by eye.
pub fn on_scale(share: &impl Number) -> Html {
    html! {
        <span class="on-scale">
            <span class="scale" aria-hidden="true" style={format!("--share: {}", percent(share))} />
            <span>{ with_decimal(share) }</span>
        </span>
    }
}

/// A lab's main number. If it had to be rounded, its bounds or all its digits can be opened.
pub fn big_number(number: &impl Number) -> Html {
    let text = number.to_string();
    let in_full = match number.bounds() {
        Some(bounds) => Some(("Proved bounds", format!("{} to {}", bounds.low, bounds.high))),
        None => (text.len() > LONGEST_IN_TEXT).then_some(("Exactly", text)),
    };
    html! {
        <>
            <p class="big-value short">{ math(number) }if let Some(decimal) = decimal(number) { <span class="decimal">{ decimal }</span> }</p>
            if let Some((title, text)) = in_full {
                <details><summary class="key">{ title }</summary><code>{ text }</code></details>
            }
        </>
    }
}

/// A number for a picture, where there is little room.
pub fn short_text(number: &impl Number) -> String {
    let text = number.to_string();
    if text.len() <= LONGEST_IN_PICTURE { with_symbols(&text) } else { rounded(number, 3) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_is_marked_when_it_is_rounded() {
        let amounts =
            ["1/4", "-1/3", "2", "1/16", "1/2"].map(|text| amount(&number::read(text).unwrap()));
        assert_eq!(amounts, ["1/4 (0.25)", "−1/3 (≈−0.333)", "2", "1/16 (≈0.062)", "1/2 (0.5)"]);
    }
}
