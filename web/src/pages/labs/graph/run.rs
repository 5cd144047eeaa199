//! A run of an endless game to watch, in which a coin picks each mover.

use std::rc::Rc;

use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::graph::Graph;
use hackenbid_labs::graph::endless::EndlessSolution;
use hackenbid_query::words;
use yew::prelude::*;

use crate::pages::labs::numbers::{math, with_decimal};
use crate::pages::labs::views::legend;
use crate::widgets::use_reply;

const MOST_MOVES: usize = 10_000;
const MOST_SHOWN: usize = 10;

#[derive(Clone, PartialEq)]
struct Run {
    /// What it is a run of.
    game: Rc<(Graph, EndlessSolution)>,
    start: usize,
    moves: Vec<(Player, usize)>,
    is_running: bool,
}

impl Run {
    fn token(&self) -> usize {
        self.moves.last().map_or(self.start, |&(_, to)| to)
    }

    fn after(mut self, tosses: usize) -> Self {
        for _ in 0..tosses.min(MOST_MOVES - self.moves.len()) {
            let mover = if js_sys::Math::random() < 0.5 { Player::Left } else { Player::Right };
            self.moves.push((mover, self.game.1.moves[self.token()][mover as usize]));
        }
        self
    }

    fn summary(&self, is_parity: bool) -> Html {
        let ((graph, solved), count) = (&*self.game, self.moves.len());
        let labels = self.moves.iter().map(|&(_, to)| &solved.labels[to]);
        let Some(&(mover, to)) = self.moves.last() else { return Html::default() };
        let recent: Vec<_> = self.moves[count.saturating_sub(MOST_SHOWN)..]
            .iter()
            .map(|&(_, to)| graph.name(to))
            .collect();
        html! {
            <div id="run" data-moves={count.to_string()}>
                <p>{ format!("Move {count}: {} wins the toss, and goes to {}.", words::colour(mover), graph.name(to)) }</p>
                { legend(format!("{}{}", if count > MOST_SHOWN { "… → " } else { "" }, recent.join(" → "))) }
                if is_parity {
                    <p>{ "The highest priority in the later half of the run is " }{ labels.skip(count / 2).max().map(math) }{ "." }</p>
                } else {
                    <p>{ "The average weight so far is " }{ with_decimal(&(labels.fold(Rational::ZERO, |sum, label| sum + label) / Rational::from(count))) }{ "." }</p>
                }
            </div>
        }
    }
}

/// Where the token is, and the card that runs it. Another game or start begins a new run.
#[hook]
pub fn use_run(
    game: Option<Rc<(Graph, EndlessSolution)>>,
    start: usize,
    is_parity: bool,
) -> (usize, Html) {
    let kept = use_state(|| None::<Run>);
    let fresh = game.filter(|game| game.0.inner().contains(&start)).map(|game| Run {
        game,
        start,
        moves: Vec::new(),
        is_running: false,
    });
    let is_same = |run: &Run| {
        fresh.as_ref().is_some_and(|fresh| (&fresh.game, start) == (&run.game, run.start))
    };
    let run = (*kept).clone().filter(is_same).or(fresh);
    let on_run = use_callback(kept.setter(), |run: Run, kept| kept.set(Some(run)));
    let on_tick = use_callback(on_run.clone(), |run: Run, on_run| on_run.emit(run.after(1)));
    use_reply(run.clone().filter(|run| run.is_running), on_tick);
    let Some(run) = run else { return (start, Html::default()) };
    let button = |label: &'static str, change: fn(Run) -> Run| {
        let run = run.clone();
        html! { <button onclick={on_run.reform(move |_| change(run.clone()))}>{ label }</button> }
    };
    let card = html! {
        <section class="card play" aria-label="A run">
            <div class="segmented">
                if run.is_running {
                    { button("Pause", |run| Run { is_running: false, ..run }) }
                } else {
                    { button("Watch a run", |run| Run { is_running: true, ..run.after(1) }) }
                }
                { button("Skip 100", |run| run.after(100)) }
                { button("Reset", |run| Run { moves: Vec::new(), is_running: false, ..run }) }
            </div>
            if run.moves.is_empty() {
                { legend("A coin picks each mover, who makes a best move. Inside a bottom component, that ends just as an auction would.") }
            }
            { run.summary(is_parity) }
        </section>
    };
    (run.token(), card)
}
