//! The Nimble board: a strip with piles of coins, and under it a lane of landing places for each pile.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, Decrease, Nimble};
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::grid::{Grid, SIDE, at_centre, cell_handle, centre};
use super::{About, BoardProps, Drawn, Tool};
use crate::widgets::paper::PaperFigure;

const LANE: f64 = 30.0;

impl Drawn for Nimble {
    const KINDS: &[About] = &[About {
        title: "Nimble",
        starter: "nimble(0, 1, 0, 2, 1)",
        how_to_edit: "Click a square to add a coin, or with Erase to take one off.",
        how_to_play: "Slide one coin to any square on its left. Click the place on its track.",
    }];
    const TOOLS: &[Tool] = &[Tool::GREEN, Tool::Erase];

    fn view(props: BoardProps<Self>) -> Html {
        let (coins, lanes) = (props.board.coins(), lanes(&props.board));
        let landing = |slide: &Decrease| {
            let lane = lanes.binary_search(&slide.which).unwrap_or(0);
            (centre(square(slide.to as usize)).0, lane_height(lane))
        };
        let target = |slide: &Decrease| {
            html! {
                <g transform={format!("translate({} {})", landing(slide).0, landing(slide).1)}>
                    <rect
                        class="hit"
                        x="-28"
                        y={(-LANE / 2.0).to_string()}
                        width={SIDE.to_string()}
                        height={LANE.to_string()}
                    />
                    <path class="push" d="M6-7-7 0 6 7z" />
                </g>
            }
        };
        let track = |(lane, &from): (usize, &usize)| {
            format!("M{} {SIDE}V{}H{}", centre(square(from)).0, lane_height(lane), SIDE / 2.0)
        };
        let pile = |(index, &count): (usize, &u64)| {
            let is_landing = props.pointed.is_some_and(|(_, slide)| slide.to == index as u64);
            html! {
                <g transform={at_centre(square(index))}>
                    <text class="board-label" y="-36">{ index }</text>
                    if count > 0 || is_landing {
                        <g class={classes!("stone", "green", (count == 0).then_some("faint"))}>
                            <circle r="19" />
                            <text>{ count + u64::from(is_landing && count < u64::MAX) }</text>
                        </g>
                    }
                </g>
            }
        };
        html! {
            <Canvas kind="nimble" label="Nimble" frame={props.start.frame()} scale=1.0>
                { paper(&props.board).view() }
                <g>{ for coins.iter().enumerate().map(pile) }</g>
                if let Some(tool) = props.tool {
                    { handles(&props, tool) }
                } else if !props.offers.is_empty() {
                    <path
                        class="track"
                        d={lanes.iter().enumerate().map(track).collect::<String>()}
                    />
                }
                { props.targets(|_, slide| target(slide)) }
                { props.ticks(10.0, |_, slide| (landing(slide), Html::default())) }
            </Canvas>
        }
    }

    fn size(&self) -> usize {
        2 * self.coins().len() + self.drawn_moves(Player::Left).len()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::nimble(self)
    }

    fn describe(&self, _: Player, slide: &Decrease) -> String {
        format!("slides a coin from square {} to square {}", slide.which, slide.to)
    }

    /// There is room for as many piles as the coins could spread into.
    fn frame(&self) -> Frame {
        let last_square = lanes(self).last().map_or(0, |&last| last as u64);
        let piles = self.coins().iter().skip(1).sum::<u64>().min(last_square);
        Frame { top: -22.0, height: lane_height(piles as usize) + 34.0, ..paper(self).frame() }
    }

    fn is_shared(&self, _: &Decrease) -> bool {
        true
    }
}

fn paper(strip: &Nimble) -> Grid {
    Grid { rows: 1, columns: strip.coins().len() }
}

fn square(column: usize) -> Cell {
    Cell { row: 0, column }
}

/// The squares from which a coin can move.
fn lanes(strip: &Nimble) -> Vec<usize> {
    (1..strip.coins().len()).filter(|&index| strip.coins()[index] > 0).collect()
}

fn lane_height(lane: usize) -> f64 {
    SIDE + 18.0 + lane as f64 * LANE
}

fn handles(props: &BoardProps<Nimble>, tool: Tool) -> Html {
    let handle = |(index, count): (usize, &u64)| {
        let add = |change: i64| {
            props.edit(move |strip| {
                let mut coins = strip.coins().to_vec();
                coins[index] = coins[index].saturating_add_signed(change);
                Nimble::new(coins)
            })
        };
        let on_press = add(if tool == Tool::Erase { -1 } else { 1 });
        cell_handle(square(index), &format!("coins: {count}"), on_press, add(-1))
    };
    let old = props.board.clone();
    let resize = props.on_edit().reform(move |paper: Grid| {
        let pile = |index: usize| old.coins().get(index).copied().unwrap_or(0);
        Nimble::new((0..paper.columns).map(pile).collect())
    });
    html! {
        <>
            <g>{ for props.board.coins().iter().enumerate().map(handle) }</g>
            { paper(&props.board).column_steppers(&resize) }
        </>
    }
}
