//! The tree of birthdays. It lies on its side, so that each number has a line to itself on any screen.

use yew::prelude::*;

use crate::boards::canvas::Handle;
use crate::pages::labs::views::text_at;

const COLUMN: f64 = 70.0;
const LEAST_LINE: f64 = 25.0;
const LEAST_HEIGHT: f64 = 150.0;

pub struct Born {
    pub name: String,
    pub on_press: Option<Callback<()>>,
    /// Whether the chosen number's stalk passes through it.
    pub is_on_path: bool,
}

/// The numbers come by day, and within a day from the least.
pub fn view(numbers: Vec<Born>) -> Html {
    let days = numbers.len().max(1).ilog2() + 1;
    let height = (LEAST_LINE * f64::from(1 << (days - 1))).max(LEAST_HEIGHT);
    let place = |index: usize| {
        let day = (index + 1).ilog2();
        let rank = (index + 1 - (1 << day)) as f64;
        (COLUMN * f64::from(day), height * (1.0 - (rank + 0.5) / f64::from(1 << day)))
    };
    let branch = |(index, born): (usize, &Born)| {
        let ((x0, y0), (x1, y1)) = (place((index - 1) / 2), place(index));
        let class = classes!(
            "twig",
            "taken",
            if index % 2 == 0 { "blue" } else { "red" },
            born.is_on_path.then_some("played")
        );
        html! { <path {class} d={format!("M{x0} {y0:.1}Q{x0} {y1:.1} {x1} {y1:.1}")} /> }
    };
    let node = |(index, Born { name, on_press, is_on_path }): (usize, &Born)| {
        let (x, y) = place(index);
        let face = html! {
            <g class={classes!("leaf", is_on_path.then_some("reached"))} transform={format!("translate({x} {y:.1})")}>
                <rect class="hit" x="-31" y="-12.5" width="62" height="25" rx="9" />
                <rect x="-28" y="-10.5" width="56" height="21" rx="7" />
                { text_at((0.0, 0.0), "", name.clone()) }
            </g>
        };
        html! { if let Some(on_press) = on_press { <Handle label={name.clone()} {on_press}>{ face }</Handle> } else { { face } } }
    };
    let width = COLUMN * f64::from(days);
    html! {
        <svg
            class="birthdays"
            data-board="lab"
            role="group"
            aria-label="The tree of birthdays"
            width={format!("{:.0}", 1.25 * width)}
            viewBox={format!("{} -24 {width} {}", -COLUMN / 2.0, height + 26.0)}
        >
            { for (0..days).map(|day| text_at((COLUMN * f64::from(day), -14.0), "note", format!("day {day}"))) }
            <g>{ for numbers.iter().enumerate().skip(1).map(branch) }</g>
            <g>{ for numbers.iter().enumerate().map(node) }</g>
        </svg>
    }
}
