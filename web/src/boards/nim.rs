//! The Nim board.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Decrease, Nim};
use hackenbid_query::words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::counters::{MOST_DRAWN, MOST_ROWS, Rows, counter, target};
use super::{About, BoardProps, Drawn};

impl Drawn for Nim {
    const ABOUT: About = About {
        title: "Nim",
        starter: "nim(3, 5, 7)",
        how_to_edit: "Use + and − to change the heaps.",
        how_to_play: "Click a counter to take it and all to its right.",
    };

    fn view(props: BoardProps<Self>) -> Html {
        let rows = rows(&props.board);
        let is_taken = |heap, index| {
            props
                .pointed
                .is_some_and(|(_, decrease)| decrease.which == heap && decrease.to <= index)
        };
        let large =
            (0..rows.sizes.len().min(MOST_ROWS)).filter(|&heap| rows.sizes[heap] > MOST_DRAWN);
        let forms = props.offers.first().map(|&(player, _)| {
            large.map(|heap| amount_form(&props, player, heap)).collect::<Html>()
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

/// A heap too large to draw is played by number. The browser refuses one that is out of range.
fn amount_form(props: &BoardProps<Nim>, player: Player, which: usize) -> Html {
    let (input, play) = (NodeRef::default(), props.on_move());
    let onsubmit = {
        let input = input.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(to) =
                input.cast::<HtmlInputElement>().and_then(|input| input.value().parse().ok())
            {
                play.emit((player, Decrease { which, to }));
            }
        }
    };
    html! {
        <form class="options number-box" {onsubmit}>
            <label>
                { format!("Heap {} to ", which + 1) }
                <input
                    ref={input}
                    type="number"
                    required=true
                    min="0"
                    max={(props.board.heaps()[which] - 1).to_string()}
                    style="--digits: 9"
                />
            </label>
            <button>{ "Take" }</button>
        </form>
    }
}
