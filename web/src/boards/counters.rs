//! What the boards of heaps share: a row of counters for each, and the buttons that resize them.

use std::ops::Range;

use hackenbid_query::words;
use yew::prelude::*;

use super::canvas::{Frame, stepper};

pub const PITCH: f64 = 30.0;
/// Of a larger heap, only the last of its counters are drawn.
pub const MOST_DRAWN: u64 = 32;
pub const MOST_ROWS: usize = 40;

/// Heaps from top to bottom. A row's origin is the middle of its first counter.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub sizes: &'a [u64],
    pub height: f64,
}

impl Rows<'_> {
    pub fn drawn(self, heap: usize) -> Range<u64> {
        self.sizes[heap].saturating_sub(MOST_DRAWN)..self.sizes[heap]
    }

    /// The middle of a run of counters.
    pub fn middle(self, heap: usize, first: u64, count: u64) -> (f64, f64) {
        let first = first.saturating_sub(self.drawn(heap).start);
        ((first as f64 + (count as f64 - 1.0) / 2.0) * PITCH, heap as f64 * self.height)
    }

    /// The heaps that are drawn only in part, and then `None` if some are not drawn at all.
    pub fn partly_drawn(self) -> impl Iterator<Item = Option<usize>> {
        let large = (0..self.count()).filter(move |&heap| self.sizes[heap] > MOST_DRAWN);
        large.map(Some).chain((self.sizes.len() > MOST_ROWS).then_some(None))
    }

    /// How many counters are drawn.
    pub fn counters(self) -> usize {
        (0..self.count()).map(|heap| self.drawn(heap).count()).sum()
    }

    fn count(self) -> usize {
        self.sizes.len().min(MOST_ROWS)
    }

    fn label(self, heap: usize) -> String {
        words::grouped(self.sizes[heap]) + if self.sizes[heap] > MOST_DRAWN { " …" } else { "" }
    }

    fn longest(self) -> f64 {
        self.sizes.iter().max().map_or(0, |&size| size.min(MOST_DRAWN)).max(5) as f64 * PITCH
    }

    pub fn frame(self) -> Frame {
        let margin = 34.0
            + 9.0
                * (0..self.count()).map(|heap| self.label(heap).chars().count()).max().unwrap_or(0)
                    as f64;
        Frame {
            left: -margin,
            top: -38.0,
            width: margin + self.longest() + 66.0,
            height: self.count() as f64 * self.height + 62.0,
        }
    }

    /// `counter` draws one, given its heap and its place there.
    pub fn view(self, counter: impl Fn(usize, u64) -> Html) -> Html {
        let row = |heap: usize| {
            let placed = |index| {
                html! {
                    <g transform={format!("translate({} 0)", self.middle(heap, index, 1).0)}>
                        { counter(heap, index) }
                    </g>
                }
            };
            html! {
                <g transform={format!("translate(0 {})", heap as f64 * self.height)}>
                    <text class="board-label size" x="-24">{ self.label(heap) }</text>
                    <g>{ for self.drawn(heap).map(placed) }</g>
                </g>
            }
        };
        html! {
            <g>
                { for (0..self.count()).map(row) }
                if self.sizes.len() > MOST_ROWS {
                    <text class="board-label" x="80" y="-28">
                        { format!("The first {MOST_ROWS} of {} heaps", self.sizes.len()) }
                    </text>
                }
            </g>
        }
    }

    /// Taking a counter from an empty heap removes the heap.
    pub fn steppers(self, can_add_heap: bool, on_resize: &Callback<Vec<u64>>) -> Html {
        let sizes = std::rc::Rc::<[u64]>::from(self.sizes);
        let splice = |heaps: Range<usize>, size: Option<u64>| {
            let sizes = sizes.clone();
            on_resize.reform(move |()| {
                sizes[..heaps.start]
                    .iter()
                    .copied()
                    .chain(size)
                    .chain(sizes[heaps.end..].iter().copied())
                    .collect()
            })
        };
        let row = |heap: usize| {
            let (size, y) = (self.sizes[heap], heap as f64 * self.height);
            let smaller = size.checked_sub(1).or((self.sizes.len() == 1).then_some(0));
            let button = |verb: &str, gap: f64, to: Option<u64>| {
                let (label, place) =
                    (format!("{verb} heap {}", heap + 1), (self.longest() + gap, y));
                stepper(label, place, 12.0, to > Some(size), splice(heap..heap + 1, to))
            };
            Html::from_iter([
                button("Shrink", 12.0, smaller),
                button("Grow", 44.0, Some(size.saturating_add(1))),
            ])
        };
        let (end, below) = (self.sizes.len(), (0.0, self.count() as f64 * self.height));
        let add = stepper("Add a heap", below, 12.0, true, splice(end..end, Some(1)));
        html! { <g>{ for (0..self.count()).map(row).chain(can_add_heap.then_some(add)) }</g> }
    }
}

/// The index of a heap that the user has numbered from 1.
pub fn heap_index(number: u64) -> Option<usize> {
    usize::try_from(number).ok()?.checked_sub(1)
}

pub fn counter(is_taken: bool) -> Html {
    html! {
        <g class={classes!("stone", "green", is_taken.then_some("faint"))}>
            <circle r="12" />
            <circle class="marking" r="7" />
        </g>
    }
}

/// An area round a point that a pointer can hit.
pub fn target((x, y): (f64, f64), height: f64, content: Html) -> Html {
    html! {
        <g transform={format!("translate({x} {y})")}>
            <rect
                class="hit"
                x="-15"
                y={(-height / 2.0).to_string()}
                width={PITCH.to_string()}
                height={height.to_string()}
                rx="5"
            />
            { content }
        </g>
    }
}
