//! The Nim board.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Decrease, Nim};
use hackenbid_query::words;
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::counters::{MOST_ROWS, Rows, counter, heap_index, target};
use super::move_form::move_form;
use super::{About, BoardProps, Drawn};
use crate::widgets::paper::PaperFigure;

impl Drawn for Nim {
    const KINDS: &[About] = &[About {
        title: "Nim",
        starter: "nim(3, 5, 7)",
        how_to_edit: "Use + and − to change the heaps.",
        how_to_play: "Take any number from a heap. Click one, and all to its right go too.",
    }];

    fn view(props: BoardProps<Self>) -> Html {
        let rows = rows(&props.board);
        let is_taken = |heap, index| {
            props
                .pointed
                .is_some_and(|(_, decrease)| decrease.which == heap && decrease.to <= index)
        };
        let forms = rows.partly_drawn().map(|heap| match heap {
            Some(which) => {
                move_form(&props, vec![format!("Heap {} to", which + 1)], move |typed| {
                    Some(Decrease { which, to: typed[0] })
                })
            }
            None => move_form(&props, vec!["Heap".into(), "down to".into()], |typed| {
                Some(Decrease { which: heap_index(typed[0])?, to: typed[1] })
            }),
        });
        html! {
            <>
                <Canvas
                    kind="nim"
                    class="counters"
                    label={format!("Nim heaps {}", props.board)}
                    frame={props.start.frame()}
                    scale=1.0
                >
                    { rows.view(|heap, index| counter(is_taken(heap, index))) }
                    { for props.tool.map(|_| rows.steppers(true, &props.on_edit().reform(Self::new))) }
                    { props.targets(|_, decrease| target(rows.middle(decrease.which, decrease.to, 1), 36.0, Html::default())) }
                    { props.ticks(10.0, |_, decrease| (rows.middle(decrease.which, decrease.to, 1), Html::default())) }
                </Canvas>
                { for forms }
            </>
        }
    }

    fn size(&self) -> usize {
        rows(self).counters()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::heaps(self.heaps())
    }

    fn describe(&self, _: Player, decrease: &Decrease) -> String {
        format!("takes heap {} down to {}", decrease.which + 1, words::grouped(decrease.to))
    }

    fn frame(&self) -> Frame {
        rows(self).frame()
    }

    fn drawn_moves(&self, _: Player) -> Vec<Decrease> {
        (0..self.heaps().len().min(MOST_ROWS))
            .flat_map(|which| rows(self).drawn(which).map(move |to| Decrease { which, to }))
            .collect()
    }

    fn is_shared(&self, _: &Decrease) -> bool {
        true
    }
}

fn rows(nim: &Nim) -> Rows<'_> {
    Rows { sizes: nim.heaps(), height: 38.0 }
}
