//! The board for heaps under a rule. Kayles has skittles, and Dawson's chess has pawns.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Heaps, Ruleset, Take};
use hackenbid_query::words;
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::counters::{MOST_DRAWN, MOST_ROWS, Rows, counter, target};
use super::{About, BoardProps, Drawn};

/// Where a heap can split, each amount that may be taken has a lane of buttons under the row.
const LANE: f64 = 20.0;

const KAYLES: About = About {
    title: "Kayles",
    starter: "kayles(7)",
    how_to_play: "Knock down one skittle, or two that stand side by side.",
    ..Heaps::ABOUT
};
const DAWSON: About = About {
    title: "Dawson’s chess",
    starter: "dawson(7)",
    how_to_play: "Push a pawn. The captures that must follow clear its file and both neighbours.",
    ..Heaps::ABOUT
};
const OCTAL: About = About {
    title: "Octal game",
    starter: "octal(0.07, 9)",
    how_to_play: "Click a number to take that many counters from there.",
    ..Heaps::ABOUT
};
const OWN_RULE: About =
    About { title: "Your own rule", starter: "heap(12, k = 1 or n % k = 0)", ..Heaps::ABOUT };

impl Drawn for Heaps {
    const ABOUT: About = About {
        title: "Subtraction game",
        starter: "subtraction({1,3,4}, 10)",
        how_to_edit: "Use + and − to change a heap, and the box above to change the rule.",
        how_to_play: "Click a number to take that many counters.",
    };
    const VARIANTS: &[About] = &[KAYLES, DAWSON, OCTAL, OWN_RULE];

    fn about(&self) -> &'static About {
        Self::VARIANTS
            .iter()
            .find(|variant| variant.starter.starts_with(self.rule().name()))
            .unwrap_or(&Self::ABOUT)
    }

    fn view(props: BoardProps<Self>) -> Html {
        let (heaps, name) = (&props.board, props.board.rule().name());
        let (rows, lanes) = (rows(heaps), lanes(heaps));
        let is_taken = |heap, index| {
            props.pointed.is_some_and(|(_, take)| {
                take.heap == heap && (take.after..take.after + take.amount).contains(&index)
            })
        };
        let spot = |take: &Take| match lanes.iter().position(|&amount| amount == take.amount) {
            Some(lane) => {
                let (x, y) = rows.middle(take.heap, take.after, take.amount);
                (x, y + 28.0 + lane as f64 * LANE)
            }
            None if name == "dawson" => rows.middle(take.heap, pushed_file(take), 1),
            None => {
                (rows.middle(take.heap, take.after, 1).0, rows.middle(take.heap, 0, 1).1 + 26.0)
            }
        };
        let button = |take: &Take| match name {
            "dawson" => target(spot(take), 72.0, html! { <circle class="push" r="4" /> }),
            _ => target(
                spot(take),
                LANE,
                html! {
                    <>
                        <rect class="push" x="-12" y="-9" width="24" height="18" rx="6" />
                        <text class="board-label amount">{ take.amount }</text>
                    </>
                },
            ),
        };
        let rule = heaps.rule().clone();
        let on_resize = props.on_edit().reform(move |sizes| Self::new(rule.clone(), sizes));
        html! {
            <Canvas
                kind={name}
                class="counters"
                label={format!("{}: {heaps}", heaps.about().title)}
                frame={heaps.frame()}
                scale=1.0
            >
                { rows.view(|heap, index| piece(name, index, is_taken(heap, index))) }
                { for props.tool.map(|_| rows.steppers(name != "heap", &on_resize)) }
                { props.targets(|_, take| button(take)) }
                { props.ticks(9.0, |_, take| (spot(take), Html::default())) }
            </Canvas>
        }
    }

    fn describe(&self, _: Player, take: &Take) -> String {
        let (amount, heap) = (words::grouped(take.amount), take.heap + 1);
        match self.rule().name() {
            "dawson" => format!("pushes pawn {} of row {heap}", pushed_file(take) + 1),
            _ if self.rule().can_split() => {
                format!("takes {amount} from heap {heap}, starting at place {}", take.after + 1)
            }
            _ => format!("takes {amount} from heap {heap}"),
        }
    }

    fn frame(&self) -> Frame {
        rows(self).frame()
    }

    /// Of a long heap, the moves among the counters that are drawn.
    fn drawn_moves(&self, player: Player) -> Vec<Take> {
        let in_heap = |heap: usize| {
            let drawn = rows(self).drawn(heap);
            let takes = drawn.clone().flat_map(move |after| {
                (0..=MOST_DRAWN.min(drawn.end - after)).map(move |amount| Take {
                    heap,
                    amount,
                    after,
                })
            });
            takes.filter(|take| {
                self.rule().can_split() || take.after + take.amount == self.sizes()[take.heap]
            })
        };
        (0..self.sizes().len().min(MOST_ROWS))
            .flat_map(in_heap)
            .filter(|take| self.play(player, take).is_some())
            .collect()
    }

    fn is_shared(&self, _: &Take) -> bool {
        true
    }
}

fn lanes(heaps: &Heaps) -> Vec<u64> {
    let has_lanes = heaps.rule().can_split() && heaps.rule().name() != "dawson";
    heaps
        .rule()
        .listed_amounts()
        .into_iter()
        .filter(|&amount| has_lanes && amount <= MOST_DRAWN)
        .collect()
}

fn rows(heaps: &Heaps) -> Rows<'_> {
    let height = if heaps.rule().name() == "dawson" {
        84.0
    } else {
        46.0 + LANE * lanes(heaps).len().max(1) as f64
    };
    Rows { sizes: heaps.sizes(), height }
}

fn pushed_file(take: &Take) -> u64 {
    take.after + u64::from(take.amount == 3 || (take.amount == 2 && take.after > 0))
}

fn piece(rule: &str, index: u64, is_taken: bool) -> Html {
    let pawn = |colour: &'static str, y: i32| {
        html! {
            <path
                class={classes!("stone", colour)}
                transform={format!("translate(0 {y})")}
                d="M-8 9h16L3-1a5.5 5.5 0 1 0-6 0z"
            />
        }
    };
    match rule {
        "kayles" => {
            html! {
                <path
                    class={classes!("stone", "green", is_taken.then_some("doomed"))}
                    d="M-5 16Q-13 2-4-8a6 7 0 1 1 8 0Q13 2 5 16z"
                />
            }
        }
        "dawson" => html! {
            <g class={is_taken.then_some("doomed")}>
                <rect class="grid-paper" x="-15" y="-36" width="30" height="72" />
                <path
                    class="dark-squares"
                    d={if index.is_multiple_of(2) { "M-15-12h30v24h-30z" } else { "M-15-36h30v24h-30zM-15 12h30v24h-30z" }}
                />
                { pawn("red", -23) }
                { pawn("blue", 25) }
            </g>
        },
        _ => counter(is_taken),
    }
}
