//! Bidding for moves: the budget, and who wins at each split of it.

mod budget;
mod strip;

use hackenbid_core::{Player, Thresholds};
use hackenbid_query::answers::BiddingAnswer;
use hackenbid_query::words;
use yew::prelude::*;

use crate::document::{Action, Change, Partition};
use crate::explorer::PanelProps;
use crate::widgets::{NumberBox, PlayerName, answer_view};
use budget::BudgetControl;
use strip::{Strip, tuple};

#[component]
pub fn BiddingPanel(props: &PanelProps) -> Html {
    let PanelProps { document, auction: status, dispatch, .. } = props;
    let (partition, on_choose) = (
        document.partition,
        dispatch.reform(|partition| Action::Change(Change::Choose(partition))),
    );
    let outcome = |answer: &BiddingAnswer| {
        html! {
            if let Some(thresholds) = answer.thresholds() {
                <p class="verdict">{words::thresholds(thresholds)}</p>
                <Strip {thresholds} chosen={partition} on_choose={on_choose.clone()} />
                <p class="tuple">
                    <span class="math"><i>{"o"}</i>{"("}<i>{"G"}</i>{") = "}{tuple(thresholds)}</span>
                    <span class="key">{"L: Left (Blue) wins. R: Right (Red) wins."}</span>
                </p>
            }
        }
    };
    let ready = status.ready();

    html! {
        <section class="card bidding" aria-labelledby="bidding-title">
            <div class="toolbar">
                <h2 id="bidding-title">{"Bidding for moves"}</h2>
                <BudgetControl total={document.total} dispatch={dispatch.clone()} />
            </div>
            <div class="bidding-columns">
                <div
                    id="outcome-tuple"
                    data-state={props.state(status.state())}
                    data-outcome={ready.and_then(|answer| answer.outcome.clone())}
                    data-with-marker={ready.map(|answer| answer.with_marker.to_string())}
                    data-without-marker={ready.map(|answer| answer.without_marker.to_string())}
                >
                    {answer_view(status, outcome)}
                </div>
                <div>
                    <h3>{"The chosen cell"}</h3>
                    {chosen_cell(document.total.chips(), partition, ready.and_then(|answer| answer.thresholds()), &on_choose)}
                </div>
                {rules()}
            </div>
        </section>
    }
}

fn chosen_cell(
    total: u64,
    partition: Partition,
    thresholds: Option<Thresholds>,
    on_choose: &Callback<Partition>,
) -> Html {
    let Partition { left_chips, marker } = partition;
    html! {
        <div class="chosen-cell">
            <p>
                {"Blue has "}
                <NumberBox
                    label="Blue’s chips"
                    value={left_chips}
                    most={total}
                    on_input={on_choose.reform(move |left_chips| Partition { left_chips, marker })}
                />
                {format!(" and Red has {}.", words::grouped(total - left_chips))}
            </p>
            <p>{format!("{} holds the marker ◆.", words::colour(marker))}</p>
            <p class="verdict">
                if let Some(player) = thresholds.map(|thresholds| thresholds.winner(left_chips, marker)) {
                    <PlayerName {player} />
                    {format!(" wins, whatever {} bids.", words::colour(Player::opponent(player)))}
                }
            </p>
        </div>
    }
}

fn rules() -> Html {
    html! {
        <div class="rules">
            <h3>{"How bidding works"}</h3>
            <ol>
                <li>{"Before each move, both secretly bid some of their chips."}</li>
                <li>{"The higher bidder pays the other and must move. With no move, they lose."}</li>
                <li>{"The marker ◆ wins a tie, and then changes hands. Its holder may also add it to a bid, to pass it on by winning."}</li>
            </ol>
        </div>
    }
}
