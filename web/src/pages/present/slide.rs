//! One slide, with as many of its answers as have been revealed.

use hackenbid_lessons::{Content, Kind, Setup, Task};
use yew::prelude::*;

use super::deck::{Reveal, Slide};
use crate::course::figure::FigureView;
use crate::course::game::GameView;
use crate::course::prose;
use crate::course::solution::SolutionView;
use crate::figures::strip::Strip;
use crate::solver::use_thresholds;
use crate::widgets::{Withheld, answer_view};

#[derive(Properties, PartialEq)]
pub struct SlideProps {
    pub slide: Slide,
    pub revealed: usize,
    pub on_reveal: Callback<()>,
}

#[component]
pub fn SlideView(SlideProps { slide, revealed, on_reveal }: &SlideProps) -> Html {
    let reached = use_state_eq(|| None::<String>);
    let on_position =
        use_callback(reached.setter(), |position, reached| reached.set(Some(position)));
    let picture = slide.picture.as_ref().map(|node| match node {
        Content::Board { setup, .. } => html! { <GameView setup={setup.clone()} {on_position} /> },
        node => prose::show(std::slice::from_ref(node)),
    });
    let reveal = |(index, reveal): (usize, &Reveal)| {
        let label = match reveal {
            Reveal::Live(label, _) => *label,
            Reveal::Explanation(_) => "Why",
            _ => "Answer",
        };
        let content = match reveal {
            _ if index > *revealed => html! { <span class="veil" /> },
            _ if index == *revealed => {
                html! {
                    <button class="veil" onclick={on_reveal.reform(|_| ())}>{ "Reveal" }</button>
                }
            }
            Reveal::Solution(task) => answer(task.clone()),
            Reveal::Live(_, task) => {
                let position = (*reached).clone().unwrap_or(task.setup.position.clone());
                answer(Task { setup: Setup { position, ..task.setup.clone() }, ..task.clone() })
            }
            Reveal::Figure(figure) => {
                html! { <p class="solution"><FigureView figure={figure.clone()} /></p> }
            }
            Reveal::Explanation(nodes) => prose::show(nodes),
            Reveal::Lab => html! { <p class="spoken">{ "The answers are now shown." }</p> },
        };
        html! { <div class="revealed"><h3>{ label }</h3>{ content }</div> }
    };
    let has_words = !slide.text.is_empty() || !slide.reveals.is_empty();
    let is_lab = matches!(slide.picture, Some(Content::Lab { .. } | Content::Table(_)));
    let is_withheld = slide.reveals.get(*revealed) == Some(&Reveal::Lab);
    html! {
        <section
            class={classes!("slide", (has_words && picture.is_some() && !is_lab).then_some("split"), is_lab.then_some("with-lab"))}
        >
            if has_words {
                <div class="words">
                    if !slide.label.is_empty() { <h3>{ &slide.label }</h3> }
                    <div class="ask">{ prose::show(&slide.text) }</div>
                    <div class="reveals" aria-live="polite">
                        { for slide.reveals.iter().enumerate().map(reveal) }
                    </div>
                </div>
            }
            if let Some(picture) = picture {
                <div class={classes!("shown", is_withheld.then_some("withheld"))}>
                    <ContextProvider<Withheld> context={Withheld(is_withheld)}>
                        { picture }
                    </ContextProvider<Withheld>>
                </div>
            }
        </section>
    }
}

fn answer(task: Task) -> Html {
    match task.kind {
        Kind::Strip => html! { <Outcomes setup={task.setup} /> },
        _ => html! { <SolutionView {task} /> },
    }
}

#[derive(Properties, PartialEq)]
struct OutcomesProps {
    setup: Setup,
}

#[component]
fn Outcomes(OutcomesProps { setup }: &OutcomesProps) -> Html {
    let chosen = setup.held;
    let status =
        use_thresholds(setup.position.clone(), chosen.map_or(0.into(), |held| held.total()));
    answer_view(&status, |&thresholds| {
        html! {
            if let Some(chosen) = chosen {
                <p class="solution">{ hackenbid_query::words::thresholds(thresholds) }</p>
                <div inert=true><Strip bounds={hackenbid_core::ThresholdBounds::from(thresholds)} {chosen} on_choose={Callback::noop()} /></div>
            }
        }
    })
}
