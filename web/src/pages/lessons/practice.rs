//! Practice problems. The link holds the seed, so a class can share one.

use std::rc::Rc;

use hackenbid_lessons::{Kind, Level, Task, Topic};
use yew::prelude::*;

use super::score::Score;
use crate::course::question::{QuestionCard, practice_question};
use crate::solver::use_answer;
use crate::state::address::use_link;
use crate::state::practice_link::{self, PracticeLink};
use crate::widgets::{LinkNotice, Select, answer_view, segmented, single_click};

#[derive(Properties, PartialEq)]
pub struct PracticeProps {
    pub query: String,
}

fn random(below: usize) -> usize {
    (js_sys::Math::random() * below as f64) as usize
}

fn fresh_seed() -> u32 {
    random(1_000_000) as u32
}

#[derive(Clone)]
struct Session {
    link: PracticeLink,
    score: Score,
}

/// A game or a kind of `None` is a mix of them all.
enum Action {
    Game(Option<Topic>),
    Kind(Option<Kind>),
    Level(Level),
    Next,
    Result(bool),
    Reset,
}

impl Reducible for Session {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let Self { link, score } = Rc::make_mut(&mut self);
        let (practice, mut is_new) = (&mut link.practice, true);
        match action {
            Action::Game(topic) => {
                (link.mixes_games, practice.topic) =
                    (topic.is_none(), topic.unwrap_or(practice.topic))
            }
            Action::Kind(kind) => {
                (link.mixes_kinds, practice.kind) = (kind.is_none(), kind.unwrap_or(practice.kind))
            }
            Action::Level(level) => (practice.level, score.run) = (Some(level), 0),
            Action::Next => {
                practice.level = Some(score.next_level(practice.level.unwrap_or(Level::Medium)))
            }
            Action::Result(is_right) => {
                score.count(practice.seed, is_right);
                is_new = false;
            }
            Action::Reset => (*score, is_new) = (Score::default(), false),
        }
        if is_new {
            practice.seed = fresh_seed();
            if link.mixes_games {
                practice.topic = Topic::ALL[random(Topic::ALL.len())].0;
            }
            if link.mixes_kinds {
                practice.kind = Kind::ALL[random(Kind::ALL.len())].0;
            }
        }
        score.keep();
        self
    }
}

#[component]
pub fn PracticePage(props: &PracticeProps) -> Html {
    let (opened, notice) =
        (*use_memo((), |()| practice_link::read(&props.query, fresh_seed()))).clone();
    let session = use_reducer(|| Session { link: opened, score: Score::kept() });
    let dispatch = use_callback(session.dispatcher(), |action, session| session.dispatch(action));
    let Session { link, score } = &*session;
    let practice = link.practice;
    use_link(*link, notice.is_some() && *link == opened, practice_link::write);
    let task = use_answer(practice).settled(|task| task);
    let card = |task: &Task| {
        let (question, title) = (practice_question(task), format!("Problem {}", practice.seed));
        // A key, so that no attempt outlives its problem.
        let key = practice_link::write(link);
        html! { <div>{ for [html! { <QuestionCard {key} {question} {title} on_result={dispatch.reform(Action::Result)} /> }] }</div> }
    };
    let topics: Vec<_> = [(None, "Mixed games")]
        .into_iter()
        .chain(Topic::ALL.map(|(topic, _, title)| (Some(topic), title)))
        .collect();
    let kinds: Vec<_> = [(None, "Mixed questions")]
        .into_iter()
        .chain(Kind::ALL.map(|(kind, _, title)| (Some(kind), title)))
        .collect();
    let levels = Level::ALL.map(|(level, _, title)| (level, title));

    html! {
        <article class="lesson practice">
            <LinkNotice message={notice} />
            <header>
                <p class="key"><a href="#/lessons">{ "Lessons" }</a></p>
                <h2>{ "Practice" }</h2>
            </header>
            <div class="picks">
                <div class="toolbar">
                    <Select<Option<Topic>> label="Game" choices={topics} current={(!link.mixes_games).then_some(practice.topic)} on_choose={dispatch.reform(Action::Game)} />
                    <Select<Option<Kind>> label="Kind of problem" choices={kinds} current={(!link.mixes_kinds).then_some(practice.kind)} on_choose={dispatch.reform(Action::Kind)} />
                    { segmented("Level", levels, practice.level.unwrap_or(Level::Medium), &dispatch.reform(Action::Level)) }
                </div>
                <p class="key">{ "Three right in a row raise the level, and two misses lower it. Share the link to set someone the same problem." }</p>
            </div>
            { answer_view(&task, card) }
            <div class="toolbar onwards">
                <button class="primary" onclick={single_click(dispatch.reform(|()| Action::Next))}>{ "Another problem" }</button>
                <p class="practice-score" role="status">
                    { "Score: " }<strong>{ format!("{} of {}", score.right, score.tried) }</strong>{ " at the first try" }
                </p>
                if score.tried > 0 { <button class="quiet" onclick={dispatch.reform(|_| Action::Reset)}>{ "Reset" }</button> }
            </div>
        </article>
    }
}
