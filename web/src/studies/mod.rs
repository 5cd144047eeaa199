//! Closer looks at the position, which open on request.

mod compare;
mod exhibit;
mod hasse;
mod lattice;
mod structure;

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::document::{Action, Preferences, Study};
use crate::explorer::PanelProps;
use crate::widgets::segmented;

const STUDIES: [(Option<Study>, &str); 3] = [
    (Some(Study::Lattice), "Outcome lattice"),
    (Some(Study::Compare), "Compare with…"),
    (Some(Study::Structure), "Structure"),
];

#[component]
pub fn StudyPanel(props: &PanelProps) -> Html {
    let (preferences, card) = (props.document.preferences, use_node_ref());
    let on_choose = props.dispatch.reform(move |study: Option<Study>| {
        Action::Prefer(Preferences {
            study: study.filter(|_| study != preferences.study),
            ..preferences
        })
    });
    use_effect_with(preferences.study, {
        let card = card.clone();
        move |study| {
            if let Some(card) = study.and(card.cast::<Element>()) {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                card.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    });

    html! {
        <section ref={card} class={classes!("card", "studies", preferences.study.map(|_| "open"))} aria-labelledby="studies-title">
            <div class="toolbar">
                <h2 id="studies-title">{"Look closer"}</h2>
                {segmented("Study", STUDIES, preferences.study, &on_choose)}
            </div>
            {match preferences.study {
                Some(Study::Lattice) => html! { <lattice::Lattice ..props.clone() /> },
                Some(Study::Compare) => html! { <compare::Compare ..props.clone() /> },
                Some(Study::Structure) => html! { <structure::Structure ..props.clone() /> },
                None => Html::default(),
            }}
        </section>
    }
}
