//! What an item in the editor makes: its text and board with the answer, or some of its variants.

use std::ops::Range;

use hackenbid_lessons::{
    Content, Item, Kind, ParsedItem, Problem, Question, Setup, SolutionRequest, VariantRequest,
    Worksheet,
};
use yew::prelude::*;

use crate::course::drawing::Drawing;
use crate::course::table::{Table, scene};
use crate::course::variants::{being_set, settled};
use crate::course::{key, prose};
use crate::solver::{Status, use_answers};
use crate::widgets::problem;

const SAMPLES: usize = 3;
/// The editor warns if, of this many variants, `TOO_ALIKE` have one answer.
const COMPARED: usize = 12;
const TOO_ALIKE: usize = 10;

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub item: Item,
    pub part: ParsedItem,
    /// A question's id in its sheet.
    pub id: Option<String>,
    pub on_position: Callback<String>,
}

#[component]
pub fn Preview(PreviewProps { item, part, id, on_position }: &PreviewProps) -> Html {
    let position = item.get("position");
    let has_board =
        item.settings().contains(&"position") && (!position.is_empty() || part.nodes.is_err());
    let nodes = part.nodes.as_deref().unwrap_or_default();
    let text = match (part.question(), nodes) {
        (Some(question), _) => &question.ask,
        (_, [caption @ .., Content::Board { .. }]) if has_board => caption,
        _ => nodes,
    };
    html! {
        <div class="preview" role="group" aria-label="Preview">
            if let Some(id) = id.clone().filter(|_| item.varies()) {
                if part.nodes.is_ok() { <SharedAnswer item={item.clone()} id={id.clone()} /><Samples item={item.clone()} {id} /> }
            } else {
                <div class="ask">{ prose::show(text) }</div>
                if has_board { <Drawing text={position.to_owned()} on_text={on_position} /> }
                if let Some(question) = part.question() { { options(question) }{ answer(question, true) } }
            }
        </div>
    }
}

fn options(question: &Question) -> Html {
    html! {
        if let Problem::MultipleChoice { options, .. } = &question.problem {
            <ol class="prose">{ for options.iter().map(|option| html! { <li>{ prose::show(option) }</li> }) }</ol>
        }
    }
}

fn answer(question: &Question, is_full: bool) -> Html {
    // The board is already there, so a second one with ticks would add little.
    let has_picture =
        question.task().is_some_and(|task| matches!(task.kind, Kind::Strip | Kind::Build));
    html! {
        <>
            if is_full && !question.hint.is_empty() { <div class="hint"><strong>{ "Hint" }</strong>{ prose::show(&question.hint) }</div> }
            <div class="answer-key">
                <strong>{ if let Problem::Written { .. } = question.problem { "You mark this one, in the gradebook" } else { "Answer" } }</strong>
                { key::answer(&question.problem) }
                if is_full && has_picture { { key::picture(&question.problem) } }
                if is_full { { prose::show(&question.reveal) } }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SamplesProps {
    item: Item,
    id: String,
}

/// The variants for these numbered copies. `None` while they are being chosen.
#[hook]
fn use_variants(props: &SamplesProps, numbers: Range<usize>) -> Option<Result<Vec<Item>, String>> {
    let requests =
        use_memo((props.item.clone(), props.id.clone(), numbers), |(item, id, numbers)| {
            let request =
                |number: usize| VariantRequest::new(item.clone(), id, &number.to_string());
            numbers.clone().map(request).collect::<Vec<_>>()
        });
    use_answers(requests).0.iter().map(settled).collect()
}

/// Warns if a student could copy a neighbour's answer, although their variants differ.
#[component]
fn SharedAnswer(props: &SamplesProps) -> Html {
    let variants = use_variants(props, 1..1 + COMPARED);
    let requests = use_memo(variants, |variants| {
        let tasks = variants.iter().flatten().flatten().filter_map(|item| item.task().ok()?);
        tasks.map(|task| SolutionRequest { task }).collect::<Vec<_>>()
    });
    let answers = use_answers(requests);
    let solutions: Vec<_> = answers.0.iter().filter_map(Status::ready).collect();
    let count = |one| solutions.iter().filter(|&other| other == one).count();
    let most = solutions.iter().map(count).max().filter(|_| solutions.len() == COMPARED);
    html! {
        if let Some(most) = most.filter(|&most| most >= TOO_ALIKE) {
            <p class="notice" role="status">
                { format!("{most} of the first {COMPARED} variants have the same answer, so it could be copied.") }
            </p>
        }
    }
}

/// The variants that a numbered set starts with.
#[component]
fn Samples(props: &SamplesProps) -> Html {
    let first = use_state(|| 1);
    let variants = use_variants(props, *first..*first + SAMPLES);
    let parts = match variants {
        Some(Ok(items)) => Worksheet { items, ..Worksheet::default() }.parts(),
        Some(Err(cause)) => return problem(&cause),
        None => return being_set(),
    };
    let sample = |(part, number): (&ParsedItem, usize)| match (part.question(), &part.nodes) {
        (Some(question), _) => html! {
            <li data-position={question.position().map(str::to_owned)}>
                if let Some(position) = question.position() { <Table scene={scene(&Setup::new(position), &[])} /> }
                <div>
                    <div class="ask">{ prose::show(&question.ask) }{ question.task().and_then(|task| task.terms()).map(|terms| format!(" {terms}")) }</div>
                    { options(question) }
                    { answer(question, number == 0) }
                </div>
            </li>
        },
        (_, nodes) => html! { <li>{ for nodes.as_ref().err().map(|cause| problem(cause)) }</li> },
    };
    html! {
        <>
            <div class="toolbar">
                <span class="key">{ "What three students might get" }</span>
                <button class="quiet" onclick={move |_| first.set(*first + SAMPLES)}>{ "Three more" }</button>
            </div>
            <ul class="samples">{ for parts.iter().zip(0..).map(sample) }</ul>
        </>
    }
}
