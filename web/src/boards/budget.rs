//! One budget for all the boards on the page, since a short link can ask for any number of huge ones.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use hackenbid_core::Game;
use web_sys::Node;
use yew::prelude::*;

use super::BoardState;

/// In the units of `Drawn::size`.
const BUDGET: usize = 14_000;
/// No board costs more than this, so that any one board can be drawn at once.
const HIGHEST_COST: usize = 10_000;
const LOWEST_COST: usize = 5;
/// Yew makes components in no fixed order. So boards that cost more than this wait for a moment, and
/// are then served in the order of the page.
const LARGE_COST: usize = 2_500;
const WAIT_MS: u32 = 50;

thread_local! {
    static SPENT: Cell<usize> = const { Cell::new(0) };
    /// The place of each large board that is waiting, and how to offer it the budget.
    static WAITING: RefCell<Vec<(Node, Callback<()>)>> = RefCell::default();
    static TIMER: RefCell<Option<Timeout>> = RefCell::default();
}

fn wait(place: Node, offer: Callback<()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push((place, offer)));
    TIMER.set(Some(Timeout::new(WAIT_MS, || {
        let mut waiting = WAITING.take();
        waiting.retain(|(place, _)| place.is_connected());
        let precedes = |a: &Node, b: &Node| {
            a.compare_document_position(b) & Node::DOCUMENT_POSITION_FOLLOWING != 0
        };
        waiting.sort_by(|a, b| precedes(&b.0, &a.0).cmp(&precedes(&a.0, &b.0)));
        waiting.into_iter().for_each(|(_, offer)| offer.emit(()));
    })));
}

/// One board's part of the budget. Dropping it gives that part back.
#[derive(Default)]
struct Share(Cell<usize>);

impl Share {
    /// Changes it to `cost`, or to nothing if that does not fit. Returns whether it fitted.
    fn resize(&self, cost: usize) -> bool {
        let others = SPENT.get() - self.0.get();
        let fits = others + cost <= BUDGET;
        self.0.set(if fits { cost } else { 0 });
        SPENT.set(others + self.0.get());
        fits
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[derive(Properties, PartialEq)]
pub struct BudgetedProps {
    pub start: Game,
    pub state: BoardState,
}

/// The board, or a button that draws it if the budget is spent.
#[component]
pub fn Budgeted(BudgetedProps { start, state }: &BudgetedProps) -> Html {
    let (share, is_requested) = (use_memo((), |()| Share::default()), use_state(|| false));
    let size = use_memo(start.clone(), super::size);
    let (cost, place, update) =
        ((*size).clamp(LOWEST_COST, HIGHEST_COST), use_node_ref(), use_force_update());
    let must_wait = cost > LARGE_COST && share.0.get() == 0;
    let is_drawn = (!must_wait && share.resize(cost)) || *is_requested;
    use_effect_with((start.clone(), is_drawn), {
        let place = place.clone();
        move |_| {
            let offer = move |()| {
                if share.resize(cost) {
                    update.force_update();
                }
            };
            if let Some(place) = place.get() {
                wait(place, offer.into());
            }
        }
    });
    if is_drawn {
        return super::draw(start, state.clone());
    }
    html! {
        <div ref={place} class="undrawn">
            <p class="key">{ format!("{}: not drawn, to keep this page quick.", super::title(start)) }</p>
            <button onclick={move |_| is_requested.set(true)}>{ "Draw it" }</button>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_gives_its_share_back_when_it_shrinks_or_goes() {
        let [first, second] = [Share::default(), Share::default()];
        assert!(
            first.resize(HIGHEST_COST)
                && first.resize(HIGHEST_COST)
                && !second.resize(HIGHEST_COST)
        );
        assert!(first.resize(LOWEST_COST) && second.resize(HIGHEST_COST));
        drop((first, second));
        assert_eq!(SPENT.get(), 0);
    }
}
