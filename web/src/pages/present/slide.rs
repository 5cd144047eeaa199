//! One slide, with as many of its answers as have been revealed.

use hackenbid_lessons::{Content, Kind, Setup, Task};
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::deck::{Reveal, Slide};
use crate::course::drawing::Drawing;
use crate::course::game::GameView;
use crate::course::key::{self, SolutionView};
use crate::course::prose;
use crate::course::table::scene;
use crate::figures::strip::{Strip, painter};
use crate::solver::use_thresholds;
use crate::widgets::{Withheld, answer_view};

#[derive(Properties, PartialEq)]
pub struct SlideProps {
    pub slide: Slide,
    pub revealed: usize,
    pub on_reveal: Callback<()>,
    /// What the room has done on its board: the moves played, or the position drawn.
    pub work: Option<String>,
    pub on_work: Callback<String>,
}

#[component]
pub fn SlideView(SlideProps { slide, revealed, on_reveal, work, on_work }: &SlideProps) -> Html {
    let (reached, painted) =
        (use_state_eq(|| work.clone().filter(|_| slide.is_drawing)), use_state(String::new));
    let on_position =
        use_callback(reached.setter(), |position, reached| reached.set(Some(position)));
    let picture = slide.picture.as_ref().map(|node| match node {
        Content::Board { setup, .. } if slide.is_drawing => {
            let on_text = on_work.reform(move |text: String| {
                on_position.emit(text.clone());
                text
            });
            html! { <Drawing text={(*reached).clone().unwrap_or(setup.position.clone())} {on_text} /> }
        }
        Content::Board { setup, .. } => html! { <GameView setup={setup.clone()} played={work.clone()} {on_position} on_line={on_work} /> },
        node => prose::show(std::slice::from_ref(node)),
    });
    let has_moved = matches!((&slide.picture, &*reached), (Some(Content::Board { setup, .. }), Some(now)) if !slide.is_drawing && *now != scene(setup, &[]).text);
    let is_answered =
        slide.reveals.iter().take(*revealed).any(|reveal| matches!(reveal, Reveal::Answer(_)));
    let strip = slide
        .strip
        .filter(|_| !is_answered)
        .map(|total| painter("The room’s strip", total, &painted, &painted.setter().into()));
    let reveal = |(index, reveal): (usize, &Reveal)| {
        let label = match reveal {
            Reveal::Live(label, _) => *label,
            Reveal::Hint(_) => "Hint",
            Reveal::Explanation(_) => "Why",
            _ if has_moved => "Answer, before these moves",
            _ => "Answer",
        };
        let content = match reveal {
            // The answers about a position stand side by side, so each keeps its room.
            Reveal::Live(..) if index > *revealed => html! { <span class="veil" /> },
            _ if index > *revealed => return Html::default(),
            _ if index == *revealed => {
                html! {
                    <button class="veil" onclick={on_reveal.reform(|_| ())}>{ "Reveal" }</button>
                }
            }
            Reveal::Answer(problem) => key::shown(problem),
            Reveal::Live(_, task) => {
                let position = (*reached).clone().unwrap_or(task.setup.position.clone());
                answer(Task { setup: Setup { position, ..task.setup.clone() }, ..task.clone() })
            }
            Reveal::Hint(nodes) | Reveal::Explanation(nodes) => prose::show(nodes),
            Reveal::Working => html! { <p class="spoken">{ "The working is now shown." }</p> },
            Reveal::LabAnswer => html! { <p class="spoken">{ "The answer is now shown." }</p> },
        };
        html! { <div class="revealed"><h3>{ label }</h3>{ content }</div> }
    };
    let has_words = !slide.text.is_empty() || !slide.reveals.is_empty();
    let is_lab = matches!(slide.picture, Some(Content::Lab { .. } | Content::Table(_)));
    let [is_withheld, lacks_answer] = [Reveal::Working, Reveal::LabAnswer]
        .map(|next| slide.reveals.get(*revealed) == Some(&next));
    // "Exercise 3" needs no "Exercises" before it.
    let is_implied = slide.label.starts_with(slide.section.trim_end_matches('s'));
    let labels: Vec<_> = [if is_implied { "" } else { &*slide.section }, &slide.label]
        .into_iter()
        .filter(|label| !label.is_empty())
        .collect();
    html! {
        <section
            class={classes!("slide", (has_words && picture.is_some() && !is_lab).then_some("split"), is_lab.then_some("with-lab"))}
        >
            if has_words {
                <div class="words">
                    if !labels.is_empty() { <h3>{ named(labels.join(" · ")) }</h3> }
                    <div class="ask">{ prose::show(&slide.text) }</div>
                    <>{ strip }</>
                    <div class="reveals" aria-live="polite">
                        { for slide.reveals.iter().enumerate().map(reveal) }
                    </div>
                </div>
            }
            if let Some(picture) = picture {
                <div class={classes!("shown", is_withheld.then_some("withheld"), lacks_answer.then_some("working-shown"))}>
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
                <p class="solution">{ words::thresholds(thresholds) }</p>
                <div inert=true><Strip bounds={hackenbid_core::ThresholdBounds::from(thresholds)} {chosen} on_choose={Callback::noop()} /></div>
            }
        }
    })
}
