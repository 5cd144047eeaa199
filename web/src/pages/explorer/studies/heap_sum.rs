//! The whole sum as a game of Nim: each part's Grundy value, added in binary, and the moves that win.

use hackenbid_core::rulesets::{Board, Heaps};
use hackenbid_core::{Game, Player, Position, Term};
use hackenbid_query::ranked::{RankedMoves, RankedMovesRequest};
use hackenbid_query::turns::GrundyRequest;
use hackenbid_query::words::named;
use yew::prelude::*;

use crate::boards;
use crate::figures::nim_sum::{Row, nim_sum};
use crate::pages::explorer::panel::PanelProps;
use crate::play::move_in_words;
use crate::solver::{Status, use_answer};
use crate::widgets::{PlayerName, answer_view};

/// Past this many, copies of a game are cancelled in pairs.
const MOST_COPIES: u64 = 3;

#[derive(Clone, PartialEq)]
enum Part {
    Known(Row),
    /// Its name, and the position whose Grundy value must be found.
    Unknown(String, String),
}

fn shown_copies(count: u64) -> usize {
    (if count > MOST_COPIES { 2 + count % 2 } else { count }) as usize
}

fn has_many_copies(term: &Term) -> bool {
    let is_many = |&count: &u64| count > MOST_COPIES;
    is_many(&term.copies())
        || matches!(term.game(), Game::Board(Board::Nimble(strip)) if strip.coins().iter().any(is_many))
}

fn parts_of(game: Game) -> Vec<Part> {
    let unknown = |name: String, game: Game| Part::Unknown(name, Position::from(game).to_string());
    match game {
        Game::Board(Board::Nim(nim)) => {
            nim.heaps().iter().map(|&value| Part::Known(Row { name: None, value })).collect()
        }
        Game::Board(Board::Nimble(nimble)) => {
            let pile = |(&count, square): (&u64, u64)| {
                let coin = Row { name: Some("A coin".to_owned()), value: square };
                vec![Part::Known(coin); shown_copies(count)]
            };
            nimble.coins().iter().zip(0..).flat_map(pile).collect()
        }
        Game::Board(Board::Heaps(ref heaps)) => {
            let title = boards::about(&game).title;
            let heap = |&size: &u64| {
                let alone = Heaps::new(heaps.rule().clone(), vec![size]).ok()?;
                Some(unknown(format!("{title}, heap {size}"), alone.into()))
            };
            heaps.sizes().iter().filter_map(heap).collect()
        }
        _ => vec![unknown(boards::about(&game).title.to_owned(), game)],
    }
}

fn parts(position: &Position) -> Vec<Part> {
    let terms = position.terms().iter();
    let repeated = terms.flat_map(|term| vec![parts_of(term.game()); shown_copies(term.copies())]);
    repeated.flatten().collect()
}

#[component]
pub fn HeapSum(PanelProps { document, scene, on_point, .. }: &PanelProps) -> Html {
    let (position, is_misere) = (&scene.state.position, document.is_misere());
    let parts = use_memo(position.clone(), parts);
    let text =
        |part: &Part| if let Part::Unknown(_, text) = part { Some(text.clone()) } else { None };
    let values = use_answer(GrundyRequest { positions: parts.iter().filter_map(text).collect() });
    let moves = Player::BOTH.map(|mover| RankedMovesRequest {
        position: scene.text.clone(),
        mover,
        is_misere,
    });
    let [left, right] = moves;
    let (left, right) = (use_answer(left), use_answer(right));
    let table = |values: &Vec<Option<[u32; 2]>>| {
        let mut values = values.iter();
        let row = |part: &Part| match part {
            Part::Known(row) => Some(row.clone()),
            Part::Unknown(name, _) => {
                let [high, low] = (*values.next()?)?.map(u64::from);
                Some(Row { name: Some(name.clone()), value: high << 32 | low })
            }
        };
        let Some(rows) = parts.iter().map(row).collect::<Option<Vec<_>>>() else {
            return html! { <p class="aside">{ "Part of this sum does not equal a Nim heap, so it has no nim-sum." }</p> };
        };
        html! {
            <>
                { nim_sum(&rows, is_misere) }
                if position.terms().iter().any(has_many_copies) {
                    <p class="key">{ "Many copies of one game or coin are shown as two or three, which have the same nim-sum." }</p>
                }
            </>
        }
    };
    let winning = |moves: &RankedMoves| -> Vec<_> {
        moves.moves.iter().filter(|ranked| ranked.wins).map(|ranked| ranked.id.clone()).collect()
    };
    let list = |player: Player, moves: &RankedMoves| {
        let line = |chosen| {
            let words = move_in_words(position, &chosen);
            let point = on_point.reform(move |_| Some(chosen.clone()));
            html! { <li onpointerenter={point}><PlayerName {player} />{ format!(" {words}.") }</li> }
        };
        let wins = winning(moves);
        let has_more = !moves.is_whole && wins.len() == moves.moves.len();
        html! {
            <ul class="winning-moves" onpointerleave={on_point.reform(|_| None)}>
                if wins.is_empty() { <li><PlayerName {player} />{ " has no winning move." }</li> }
                { for wins.into_iter().map(line) }
                if has_more { <li>{ "There may be more." }</li> }
            </ul>
        }
    };
    let places = |moves: &RankedMoves| {
        let places = winning(moves).into_iter().map(|id| (id.component(), id.place().to_owned()));
        places.collect::<std::collections::BTreeSet<_>>()
    };
    let differ =
        left.ready().zip(right.ready()).filter(|(left, right)| places(left) != places(right));
    html! {
        <div id="heap-sum">
            // An answer that is fading out has other parts than these.
            if matches!(values, Status::Replacing(_)) { <p /> } else { { answer_view(&values, table) } }
            if left.ready().is_some() || left.stopped::<()>().is_some() {
                <h3>{ if is_misere { "Winning moves, in misère play" } else { "Winning moves" } }</h3>
                { answer_view(&left, |moves| list(Player::Left, moves)) }
                if let Some((_, moves)) = differ {
                    { list(Player::Right, moves) }
                } else if right.ready().is_some() {
                    <p class="key">{ named("The same holds for Red.") }</p>
                }
            }
        </div>
    }
}
