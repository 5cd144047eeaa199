//! A family's classes at auction: their diagram, what is in each, and which values have split.

use std::collections::BTreeMap;
use std::rc::Rc;

use hackenbid_core::Budget;
use hackenbid_query::symbols::text_in_line;
use hackenbid_query::tables::{Class, Diagram, DiagramRequest, Family, MOST_DRAWN};
use hackenbid_query::words::{grouped, named};
use yew::prelude::*;

use super::hasse::{Hasse, name};
use super::snapshot::explorer_link;
use crate::solver::{Status, use_answer};
use crate::widgets::answer_view;
use crate::widgets::paper::{Label, WholeTable};

const MOST_LISTED: usize = 40;

#[derive(Properties, PartialEq)]
pub struct OrderProps {
    pub family: Family,
    pub games: usize,
}

#[component]
pub fn Order(OrderProps { family, games }: &OrderProps) -> Html {
    let status = use_answer(DiagramRequest { family: family.clone() }).settled(|diagram| diagram);
    let (diagram, total) = (status.ready().cloned(), family.total.unwrap_or(0.into()));
    let count = diagram.as_ref().map(|diagram| diagram.classes.len().to_string());
    html! {
        <div id="family-order" data-state={status.state()} data-classes={count}>
            { answer_view(&status, |_| html! { <Classes diagram={diagram.unwrap_or_default()} {total} games={*games} /> }) }
            if status == Status::Paused {
                <p class="notice">{ "Comparing large games at auction takes long. Try a smaller family, or the example “Day 2 at auction”." }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ClassesProps {
    diagram: Rc<Diagram>,
    total: Budget,
    games: usize,
}

#[component]
fn Classes(&ClassesProps { ref diagram, total, games }: &ClassesProps) -> Html {
    let (picked, classes) = (use_state_eq(|| None::<usize>), &diagram.classes);
    let on_pick = use_callback(picked.setter(), |class, picked| picked.set(Some(class)));
    let mut by_value = BTreeMap::<_, Vec<usize>>::new();
    for (index, class) in classes.iter().enumerate() {
        class
            .values
            .iter()
            .for_each(|value| by_value.entry((value.len(), value)).or_default().push(index));
    }
    let splits: Vec<_> = by_value.iter().filter(|(_, parts)| parts.len() > 1).collect();
    let button = |index: usize| {
        html! { <button class="math" aria-pressed={(*picked == Some(index)).to_string()} onclick={on_pick.reform(move |_| index)}>{ name(&classes[index]) }</button> }
    };
    let split = |&((_, value), parts): &(&(usize, &String), &Vec<usize>)| {
        let [first, second] = [0, 1].map(|part| classes[parts[part]].simplest.clone());
        html! {
            <li>
                <span class="math">{ text_in_line(value) }</span>{ " splits into " }
                { for parts.iter().take(MOST_LISTED).copied().map(button) }{ more(parts.len()) }
                <a class="key" href={explorer_link(first, Some(second), Some(total))}>{ "Why?" }</a>
            </li>
        }
    };
    let doubts = diagram.undecided.len() as u64;
    let offered = diagram.clone();

    html! {
        <div class="order">
            <p class="verdict" role="status">
                { format!("At a total of {}, ", grouped(total.chips())) }
                { if games == 1 { "1 game makes ".into() } else { format!("{} games make ", grouped(games as u64)) } }
                <strong>{ if doubts > 0 { "at most " } else { "" } }{ if classes.len() == 1 { "1 class".into() } else { format!("{} classes", grouped(classes.len() as u64)) } }</strong>{ "." }
                if doubts > 0 { { format!(" Comparisons that met the work limit: {}.", grouped(doubts)) } }
            </p>
            if diagram.covers.is_some() {
                <Hasse diagram={diagram.clone()} split={splits.iter().flat_map(|(_, parts)| parts.iter().copied()).collect::<Vec<_>>()} picked={*picked} on_pick={on_pick.clone()} />
            } else {
                <p class="aside">{ format!("The limit for a diagram is {MOST_DRAWN} classes. Export lists them all, with their members.") }</p>
            }
            <div class="findings">
                if diagram.covers.is_some() {
                    <p class="key">{ named("Games are in one class if they have the same winners beside every other game, at every split of the budget. A line goes down to a class that is worse for Blue. Click a class to see its members.") }</p>
                    <p class="key legend">
                        <span class="number">{ "a number" }</span><span class="invertible">{ "has an inverse" }</span><span class="split">{ "part of a split value" }</span>
                        if doubts > 0 { <span class="undecided">{ "undecided" }</span> }
                    </p>
                }
                <div aria-live="polite">{ for picked.and_then(|index| classes.get(index)).map(|class| members(class, total)) }</div>
                <section aria-label="What splits">
                    <h3>{ "What splits" }</h3>
                    <p class="aside">{ if splits.is_empty() { "Nothing: games that are equal when taking turns are equal here too." } else { "These games are equal when taking turns, but not at this auction." } }</p>
                    <ul class="splits">{ for splits.iter().take(MOST_LISTED).map(split) }</ul>
                    { more(splits.len()) }
                </section>
            </div>
            <WholeTable title="Classes" rows={move |()| rows(&offered)} />
        </div>
    }
}

fn more(count: usize) -> Html {
    html! { if count > MOST_LISTED { <span class="key">{ format!("and {} more", grouped((count - MOST_LISTED) as u64)) }</span> } }
}

fn members(class: &Class, total: Budget) -> Html {
    let member = |text: &String| html! { <li><a class="math" href={explorer_link(text.clone(), None, Some(total))}>{ text_in_line(text).chars().take(120).collect::<String>() }</a></li> };
    let mark = match (&class.number, class.is_invertible) {
        (Some(number), _) => format!("It equals the number {}.", text_in_line(number)),
        (_, Some(true)) => "It has an inverse.".into(),
        (_, Some(false)) => "It has no inverse.".into(),
        (_, None) => "Whether it has an inverse is not known.".into(),
    };
    html! {
        <section class="class-members" aria-label="The chosen class">
            <h3>{ "The class of " }<span class="math">{ name(class) }</span></h3>
            <p class="aside">{ format!("{mark} Members: {}.", grouped(class.members.len() as u64)) }</p>
            <ul>{ for class.members.iter().take(MOST_LISTED).map(member) }</ul>
            { more(class.members.len()) }
        </section>
    }
}

/// A row for each member.
fn rows(diagram: &Diagram) -> Vec<Vec<Label>> {
    let game = |text: &String| text.parse().map_or(Label::from(text), Label::Position);
    let mut rows = vec![
        ["Position", "Class", "Simplest", "Number", "Invertible", "Just above"]
            .map(Label::from)
            .into(),
    ];
    for (index, class) in diagram.classes.iter().enumerate() {
        let below = diagram
            .covers
            .iter()
            .flatten()
            .filter(|[above, _]| *above == index)
            .map(|[_, below]| (below + 1).to_string());
        let about = [
            Label::from(&(index + 1)),
            game(&class.simplest),
            class.number.as_ref().map_or("".into(), game),
            class.is_invertible.map_or("", |has| if has { "yes" } else { "no" }).into(),
            Label::Text(below.collect::<Vec<_>>().join(" and ")),
        ];
        rows.extend(
            class
                .members
                .iter()
                .map(|member| [game(member)].into_iter().chain(about.clone()).collect::<Vec<_>>()),
        );
    }
    rows
}
