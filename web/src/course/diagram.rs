//! The explorer's diagrams, on their own.

use hackenbid_core::rulesets::Board;
use hackenbid_core::{Game, Partition, Prospects, ThresholdBounds, TieRule};
use hackenbid_lessons::{Diagram, Setup};
use hackenbid_query::turns::ThermographRequest;
use hackenbid_query::words;
use yew::prelude::*;

use super::table::scene;
use crate::figures::bid_table::bid_table;
use crate::figures::strip::Strip;
use crate::figures::thermograph::thermograph;
use crate::figures::{
    grundy::Grundy,
    nim_sum::{Row, nim_sum},
    rays::rays,
};
use crate::solver::{use_answer, use_prospects};
use crate::widgets::{Purses, answer_view, problem, segmented};

#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    pub diagram: Diagram,
    pub setup: Setup,
}

#[component]
pub fn DiagramView(&DiagramProps { diagram, ref setup }: &DiagramProps) -> Html {
    let game = scene(setup, &[]).pieces.first().map(|piece| piece.term.game());
    let position = setup.position.clone();
    match (diagram, game, setup.held) {
        (Diagram::NimSum, Some(Game::Board(Board::Nim(nim))), _) => {
            let rows: Vec<_> = nim.heaps().iter().map(|&value| Row { name: None, value }).collect();
            nim_sum(&rows, setup.is_misere)
        }
        (Diagram::Rays, Some(Game::Board(Board::Wythoff(game))), _) => rays(game),
        (Diagram::Heaps | Diagram::Labels, Some(Game::Board(Board::Heaps(heaps))), _) => {
            html! { <Grundy rule={heaps.rule().clone()} has_values={diagram == Diagram::Heaps} /> }
        }
        (Diagram::Thermograph, ..) => html! { <Thermograph {position} /> },
        (Diagram::Strip | Diagram::Bids, _, Some(held)) => {
            html! { <Auction {position} {held} has_table={diagram == Diagram::Bids} /> }
        }
        _ => problem("This diagram needs another kind of position, or a total."),
    }
}

#[derive(Properties, PartialEq)]
struct ThermographProps {
    position: String,
}

#[component]
fn Thermograph(props: &ThermographProps) -> Html {
    let status = use_answer(ThermographRequest { position: props.position.clone() });
    answer_view(&status, |graph| thermograph(graph, 0.0))
}

#[derive(Properties, PartialEq)]
struct AuctionProps {
    position: String,
    held: Partition,
    has_table: bool,
}

#[component]
fn Auction(props: &AuctionProps) -> Html {
    let (chosen, rule) = (use_state(|| props.held), use_state(|| TieRule::Standard));
    let status = use_prospects(props.position.clone(), props.held.total(), true);
    let (choose, set_rule) = (chosen.setter(), rule.setter());
    let rules = [(TieRule::Standard, "Standard rule"), (TieRule::Older, "Older rule")];
    answer_view(&status, |prospects: &Prospects| {
        let thresholds = prospects.thresholds();
        html! {
            <>
                <p>{ words::thresholds(thresholds) }</p>
                <Strip bounds={ThresholdBounds::from(thresholds)} chosen={*chosen} on_choose={move |held| choose.set(held)} />
                <Purses partition={*chosen} computer={None} />
                if props.has_table {
                    { segmented("Tie rule", rules, *rule, &Callback::from(move |rule| set_rule.set(rule))) }
                    { bid_table(prospects, *chosen, *rule, None, &Callback::noop()) }
                }
            </>
        }
    })
}
