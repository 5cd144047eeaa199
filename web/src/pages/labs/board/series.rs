//! A board's threshold with chips, against the total budget.

use hackenbid_core::Player;
use hackenbid_labs::auction::Threshold;
use hackenbid_labs::board::Rules;
use hackenbid_labs::number::Number;
use hackenbid_query::labs::{BiddingRules, BoardRequest, SeriesRequest};
use hackenbid_query::words;
use yew::prelude::*;

use crate::figures::plot::{Axis, Plot};
use crate::pages::labs::numbers::short_text;
use crate::pages::labs::views::{row, table, use_lab};
use crate::solver::{Status, use_answer_when};
use crate::widgets::answer_view;

const PLOTTED_TOTALS: u32 = 24;

#[derive(Properties, PartialEq)]
pub struct SeriesProps {
    pub board: String,
    pub rules: Rules,
    /// Whether the main answer has come. This one takes longer, so it waits until then.
    pub is_due: bool,
}

#[component]
pub fn Series(&SeriesProps { ref board, rules, is_due }: &SeriesProps) -> Html {
    let request = SeriesRequest { rules, board: board.clone(), up_to: PLOTTED_TOTALS.into() };
    let series = use_answer_when(request, is_due);
    let richman =
        use_lab(BoardRequest { rules, board: board.clone(), bidding: BiddingRules::default() });
    let view = |by_total: &Vec<[Threshold; 2]>| {
        let plot = Plot {
            across: Axis::over("total budget", [0.0, PLOTTED_TOTALS.into()]),
            up: Axis::over("part of the chips that Blue needs", [0.0, 1.0]),
        };
        let points =
            || by_total.iter().zip(0..).map(|([left, _], total)| (f64::from(total), left.float()));
        let limit = richman
            .shown()
            .map(|answer| &answer.1.position.advice[0].need)
            .map(|cost| plot.level(cost.float(), format!("with money: {}", short_text(cost))));
        let listed = by_total.iter().take(13);
        html! {
            <div>
                { plot.draw("The threshold against the total budget", html! { <>{ for limit }{ plot.line("blue", points()) }{ for points().map(|point| plot.dot("blue", point)) }</> }) }
                <div>
                    <p>
                        { "The more chips there are, the nearer the game comes to the one with money. A ◆ means that the marker is needed too." }
                    </p>
                    { table("Thresholds by total budget", ["total".to_owned()].into_iter().chain((0..listed.len()).map(|total| total.to_string())), Player::BOTH.map(|player| row(words::colour(player), listed.clone().map(|needs| short_text(&needs[player as usize]).into())))) }
                </div>
            </div>
        }
    };
    html! {
        <section class="card">
            <h3>{ "With whole chips" }</h3>
            if let Status::Failed(cause) = &series {
                <p class="aside">{ cause }</p>
            } else {
                { answer_view(&series, view) }
            }
        </section>
    }
}
