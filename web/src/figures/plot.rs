//! A pair of axes to plot on.

use hackenbid_query::words::named;
use yew::prelude::*;

const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 200.0;

pub struct Axis {
    name: AttrValue,
    least: f64,
    most: f64,
    least_step: f64,
}

impl Axis {
    /// The shortest axis that holds all these numbers.
    pub fn over(name: impl AsRef<str>, numbers: impl IntoIterator<Item = f64>) -> Self {
        let finite: Vec<_> = numbers.into_iter().filter(|number| number.is_finite()).collect();
        let least = finite.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let most = finite.into_iter().fold(least, f64::max);
        let most = if most > least { most } else { least + least.abs().max(1.0) };
        Self { name: named(name).into(), least, most, least_step: 0.0 }
    }

    /// With ticks only at whole numbers.
    pub fn in_whole_steps(self) -> Self {
        Self { least_step: 1.0, ..self }
    }

    fn along(&self, number: f64) -> f64 {
        (number - self.least) / (self.most - self.least)
    }

    /// Up to six round numbers, each with its text.
    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let rough = ((self.most - self.least) / 5.0).max(self.least_step);
        let power = rough.log10().floor();
        let step = [1.0, 2.0, 5.0, 10.0]
            .map(|first| first * 10f64.powf(power))
            .into_iter()
            .find(|&step| step >= rough * 0.999)
            .unwrap_or(rough);
        let places = (-step.log10().floor()).clamp(0.0, 6.0) as usize;
        let first = (self.least / step).ceil();
        let ticks = (0..6)
            .map(move |index| (first + f64::from(index)) * step + 0.0)
            .filter(move |&tick| tick <= self.most + step / 1e6);
        ticks.map(move |tick| {
            let text =
                if tick.abs() < 1e6 { format!("{tick:.places$}") } else { format!("{tick:.0e}") };
            (tick, text.replace('-', "−"))
        })
    }
}

pub struct Plot {
    pub across: Axis,
    pub up: Axis,
}

impl Plot {
    pub fn at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        (8.0 + self.across.along(x) * (WIDTH - 16.0), -6.0 - self.up.along(y) * (HEIGHT - 12.0))
    }

    pub fn line(
        &self,
        class: impl Into<Classes>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Html {
        let points: String = points
            .into_iter()
            .map(|point| self.at(point))
            .map(|(x, y)| format!("{x:.1},{y:.1} "))
            .collect();
        html! { <polyline class={classes!("curve", class.into())} {points} /> }
    }

    /// A labelled, dashed line across the plot at this height.
    pub fn level(&self, height: f64, name: String) -> Html {
        let ends = [self.across.least, self.across.most].map(|x| (x, height));
        let (x, y) = self.at(ends[1]);
        html! {
            <>
                { self.line("guide", ends) }
                { text_at((x, y + if y < 20.0 - HEIGHT { 16.0 } else { -16.0 }), "end note halo", name) }
            </>
        }
    }

    pub fn dot(&self, class: impl Into<Classes>, point: (f64, f64)) -> Html {
        let (x, y) = self.at(point);
        html! {
            <circle
                class={classes!("dot", class.into())}
                cx={format!("{x:.1}")}
                cy={format!("{y:.1}")}
                r="4"
            />
        }
    }

    pub fn draw(&self, label: &'static str, content: Html) -> Html {
        let below = |(tick, text)| text_at((self.at((tick, 0.0)).0, 12.0), "note", text);
        let beside = |(tick, text)| {
            let y = self.at((0.0, tick)).1;
            html! {
                <>
                    <path class="rule" d={format!("M0 {y:.1}h{WIDTH}")} />
                    { text_at((-6.0, y), "end note", text) }
                </>
            }
        };
        html! {
            <svg
                class="chart"
                role="img"
                aria-label={named(label)}
                viewBox={format!("-48 {} {} {}", -HEIGHT - 24.0, WIDTH + 62.0, HEIGHT + 62.0)}
            >
                { for self.up.ticks().map(beside) }
                { for self.across.ticks().map(below) }
                <path class="axes" d={format!("M0 {}V0H{WIDTH}", -HEIGHT)} />
                { text_at((WIDTH / 2.0, 29.0), "note", self.across.name.clone()) }
                { text_at((-44.0, -HEIGHT - 15.0), "start note", self.up.name.clone()) }
                { content }
            </svg>
        }
    }
}

pub fn text_at((x, y): (f64, f64), class: impl Into<Classes>, text: impl Into<Html>) -> Html {
    html! {
        <text class={class.into()} x={format!("{x:.1}")} y={format!("{y:.1}")}>
            { text.into() }
        </text>
    }
}
