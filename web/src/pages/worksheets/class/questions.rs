//! How each question went, and what it is worth.

use std::collections::BTreeMap;

use hackenbid_core::Position;
use hackenbid_lessons::{Gradebook, Item, ItemKind, Kind, Mark, Points, read_line};
use yew::prelude::*;

use super::book::Change;
use super::marks::{Cell, ClassMarks};
use super::points_box::PointsBox;
use crate::course::prose;
use crate::course::wording::answer_in_words;

const MOST_WRONG_SHOWN: usize = 3;
/// A question went badly if the class earned less than this share of its points.
const POOR_SHARE: f64 = 0.5;

/// The commonest first, with how many gave each.
fn wrong_answers<'a>(cells: impl Iterator<Item = &'a Cell>) -> Vec<(usize, Html)> {
    let mut counts = BTreeMap::<_, (usize, &Item, &str)>::new();
    for cell in cells.filter(|cell| cell.mark == Some(Mark::Wrong)) {
        let Some((graded, answer)) = cell.graded.as_ref().zip(cell.answer.as_deref()) else {
            continue;
        };
        let key = match graded.item.kind() {
            // One value has many spellings.
            Some(ItemKind::Question(Kind::Value | Kind::Build)) => {
                ("", answer.parse::<Position>().map_or(answer.into(), |game| game.to_string()))
            }
            // A move means nothing without its board.
            Some(ItemKind::Question(Kind::Move | Kind::Beat)) => {
                (graded.item.get("position"), answer.into())
            }
            _ => ("", answer.into()),
        };
        counts.entry(key).or_insert((0, &graded.item, answer)).0 += 1;
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&(count, ..)| std::cmp::Reverse(count));
    counts
        .into_iter()
        .take(MOST_WRONG_SHOWN)
        .map(|(count, item, answer)| (count, shown(item, answer)))
        .collect()
}

/// An option is the teacher's Markdown. Any other answer is a student's text.
fn shown(item: &Item, answer: &str) -> Html {
    let words = answer_in_words(item, answer);
    let nodes = item.options().contains(&&*words).then(|| read_line(&words).ok()).flatten();
    nodes.map_or_else(|| format!("{words:.120}").into(), |nodes| prose::show(&nodes))
}

pub fn view(class: &ClassMarks, dispatch: &Callback<Change>) -> Html {
    let line = |number: usize| {
        let (question, cells) =
            (&class.questions[number], class.rows.iter().map(move |row| &row.cells[number]));
        let (item, id) = (&class.book.sheet.items[question.at], question.id.clone());
        let (worth, earned) = (class.book.worth(&id), cells.clone().filter_map(|cell| cell.earned));
        let possible = f64::from(worth.0) * earned.clone().count() as f64;
        let share = (possible > 0.0).then(|| f64::from(earned.sum::<Points>().0) / possible);
        let blank = cells.clone().filter(|cell| cell.mark == Some(Mark::Blank)).count();
        let kind = ItemKind::all().find(|kind| Some(kind.0) == item.kind()).map(|kind| kind.2);
        let on_input = dispatch.reform(move |points| {
            let id = id.clone();
            Box::new(move |book: &mut Gradebook| _ = book.worth.insert(id, points)) as Change
        });
        let is_poor = share.is_some_and(|share| share < POOR_SHARE);
        html! {
            <li class={is_poor.then_some("poor")} aria-label={format!("Results of question {}", number + 1)}>
                <p><strong>{ format!("Q{} ", number + 1) }</strong>{ kind }if item.varies() { <span class="key">{ " · varies" }</span> }</p>
                <p class="share">
                    if let Some(share) = share {
                        <span class="bar" aria-hidden="true" style={format!("--share: {:.0}%", 100.0 * share.min(1.0))} />
                        { format!("{:.0}%", 100.0 * share) }
                        if is_poor { <strong>{ "Went badly" }</strong> }
                    } else {
                        <span class="key">{ "No points yet" }</span>
                    }
                </p>
                <ul class="key">
                    { for wrong_answers(cells).into_iter().map(|(count, words)| html! { <li>{ format!("{count} × ") }<span class="given">{ words }</span></li> }) }
                    if blank > 0 { <li>{ format!("{blank} × no answer") }</li> }
                </ul>
                <div class="labelled">
                    <span aria-hidden="true">{ "Worth" }</span>
                    <PointsBox label={format!("Points for question {}", number + 1)} value={worth} on_revert={on_input.reform(move |()| worth)} {on_input} />
                </div>
            </li>
        }
    };
    html! {
        <section class="card" aria-label="How each question went">
            <h3>{ "How each question went" }</h3>
            <p class="key">{ "The share of its points that the class earned, and its commonest wrong answers." }</p>
            <ol class="question-results">{ for (0..class.questions.len()).map(line) }</ol>
        </section>
    }
}
