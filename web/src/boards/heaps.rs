//! The board for heaps under a rule. Kayles has skittles, and Dawson's chess has pawns.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{HeapRule, Heaps, Ruleset, Take};
use hackenbid_query::words;
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::counters::{MOST_DRAWN, MOST_ROWS, Rows, counter, heap_index, target};
use super::move_form::move_form;
use super::{About, BoardProps, Drawn};
use crate::widgets::paper::PaperFigure;

/// Where a heap can split, each amount that may be taken has a lane of buttons under the row.
const LANE: f64 = 20.0;

const SUBTRACTION: About = About {
    title: "Subtraction game",
    starter: "subtraction({1,3,4}, 10)",
    how_to_edit: "Use + and − to change a heap, and the position box to change the rule.",
    how_to_play: "Click a number to take that many counters.",
};
const KAYLES: About = About {
    title: "Kayles",
    starter: "kayles(7)",
    how_to_play: "Knock down one skittle, or two that stand side by side.",
    ..SUBTRACTION
};
const DAWSON: About = About {
    title: "Dawson’s chess",
    starter: "dawson(7)",
    how_to_play: "Push a pawn. The captures that must follow clear its file and both neighbours.",
    ..SUBTRACTION
};
const OCTAL: About = About {
    title: "Octal game",
    starter: "octal(0.07, 9)",
    how_to_play: "Click a number to take that many counters from there.",
    ..SUBTRACTION
};
const OWN_RULE: About =
    About { title: "Heaps by a rule", starter: "heap(12, k = 1 or n % k = 0)", ..SUBTRACTION };

impl Drawn for Heaps {
    const KINDS: &[About] = &[SUBTRACTION, KAYLES, DAWSON, OCTAL, OWN_RULE];

    fn about(&self) -> &'static About {
        Self::KINDS.iter().find(|about| about.is_named(self.rule().name())).unwrap_or(&SUBTRACTION)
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
                if lanes.is_empty() { 40.0 } else { LANE },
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
            <>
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
            { for rows.partly_drawn().map(|heap| take_form(&props, heap)) }
            </>
        }
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::heaps(self.sizes())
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

    fn rule_in_words(&self) -> Option<String> {
        rule_in_words(self.rule())
    }

    fn size(&self) -> usize {
        rows(self).counters() * (1 + lanes(self).len())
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

/// A form for the moves in one heap, or else in whichever heap is typed.
fn take_form(props: &BoardProps<Heaps>, heap: Option<usize>) -> Html {
    let (heaps, can_split) = (props.board.clone(), props.board.rule().can_split());
    let labels = [
        heap.is_none().then(|| "From heap".to_owned()),
        Some(heap.map_or("take".to_owned(), |heap| format!("From heap {}, take", heap + 1))),
        can_split.then(|| "starting at place (the leftmost of the whole heap is 1)".to_owned()),
    ];
    move_form(props, labels.into_iter().flatten().collect(), move |typed| {
        let mut typed = typed.iter().copied();
        let (heap, amount) = (heap.or_else(|| heap_index(typed.next()?))?, typed.next()?);
        let rest = heaps.sizes().get(heap)?.checked_sub(amount)?;
        Some(Take {
            heap,
            amount,
            after: typed.next().map_or(Some(rest), |place| place.checked_sub(1))?,
        })
    })
}

/// Kayles and Dawson's chess have fixed rules, which their names give.
fn rule_in_words(rule: &HeapRule) -> Option<String> {
    let (written, amounts) = (rule.to_string(), rule.listed_amounts());
    let definition = written.split_once('(')?.1.strip_suffix(')')?;
    // What a move may leave of a heap: nothing, one heap, or two.
    let leaves = |amount: u64| {
        let is_legal = |(rest, after, _): &(u64, u64, &str)| {
            let heap = Heaps::new(rule.clone(), vec![amount + rest]);
            heap.is_ok_and(|heap| {
                heap.play(Player::Left, &Take { heap: 0, amount, after: *after }).is_some()
            })
        };
        let legal = [(0, 0, "nothing"), (1, 1, "one heap"), (2, 1, "two heaps")]
            .into_iter()
            .filter(is_legal);
        let left: Vec<_> = legal.map(|(.., left)| left).collect();
        format!("take {amount} and leave {}", left.join(", or "))
    };
    let listed = |each: &dyn Fn(u64) -> String, between| {
        amounts.iter().map(|&amount| each(amount)).collect::<Vec<_>>().join(between)
    };
    Some(match rule.name() {
        "subtraction" => format!(
            "A move takes one of these amounts from a heap: {}.",
            listed(&|amount| amount.to_string(), ", ")
        ),
        "octal" => format!(
            "The code is {definition}. From one heap you may {}.",
            listed(&leaves, ". Or you may ")
        ),
        _ => format!("A move takes k counters from a heap of n, where {definition}."),
    })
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
                    class={classes!("stone", "green", is_taken.then_some("faint"))}
                    d="M-5 16Q-13 2-4-8a6 7 0 1 1 8 0Q13 2 5 16z"
                />
            }
        }
        "dawson" => html! {
            <g class={is_taken.then_some("faint")}>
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_that_can_vary_is_put_in_words() {
        for (rule, ending) in [
            ("subtraction({1,3,4})", "from a heap: 1, 3, 4."),
            (
                "octal(0.16)",
                "0.16. From one heap you may take 1 and leave nothing. Or you may take 2 and leave one heap, or two heaps.",
            ),
            ("heap(n % k = 0)", "where n % k = 0."),
        ] {
            let words = rule_in_words(&rule.parse().unwrap()).unwrap();
            assert!(words.ends_with(ending), "{words}");
        }
        assert_eq!(rule_in_words(&"kayles".parse().unwrap()), None);
    }
}
