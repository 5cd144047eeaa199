//! The best stake, derived backwards from the last round.

use hackenbid_labs::Rational;
use hackenbid_labs::tsunami::Account;
use yew::prelude::*;

use crate::pages::labs::numbers::math;
use crate::pages::labs::views::{row, table};

const MOST_DERIVED: usize = 12;

pub fn view(rounds: usize) -> Html {
    let account =
        |rounds_left, has_crashed| Account { balance: Rational::ONE, rounds_left, has_crashed };
    let times = |factor: &'static str, account: Account| html! { <><span class="math">{ factor }</span>{ " × " }{ math(&account.secures()) }</> };
    let line = |left: usize| {
        let now = account(left, false);
        let [crashes, rises] = match left {
            1 => [html! { <span class="math">{ "1 − p" }</span> }, "it must crash".into()],
            _ => [
                times("(1 − p)", account(left - 1, true)),
                times("(1 + p)", account(left - 1, false)),
            ],
        };
        row(left, [crashes, rises, math(&now.best_stake()), math(&now.secures())])
    };
    let headings = ["rounds to go", "if it crashes now", "if it rises", "best p", "sure of"];
    html! {
        <>
            <p>
                { "Work back from the last round, and stake a part p of a balance of 1. After a crash you can stake everything, and double it in each round that is left. After a rise you are in the game of the line above. The market picks whichever is less, so the best p makes the two equal." }
            </p>
            { table("The best stake, round by round", headings, (1..=rounds.min(MOST_DERIVED)).map(line)) }
            <p>
                { "The last column is 2ⁿ/(n + 1), with n rounds to go. So each line reads (1 − p) × 2ⁿ⁻¹ = (1 + p) × 2ⁿ⁻¹/n. That gives n(1 − p) = 1 + p, and " }
                <strong>{ "p = (n − 1)/(n + 1)" }</strong>
                { ". Either side is then 2ⁿ/(n + 1), so the pattern goes on." }
            </p>
        </>
    }
}
