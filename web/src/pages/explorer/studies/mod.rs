//! The tabs of analysis beside the boards.

mod bids;
mod compare;
mod compared;
mod derivation;
mod first_bids;
mod game_tree;
mod glossary;
mod heap_sum;
mod impartial;
mod lattice;
mod measures;
mod moves;
mod phase;
mod structure;
mod tree_layout;

pub use first_bids::{marked_moves, use_ticked_moves};
use yew::prelude::*;

use crate::pages::explorer::panel::{PanelProps, scroll_to_tabs};
use crate::pages::explorer::sheet::{Height, is_in_sheet};
use crate::state::document::{Action, Document, Mode, Preferences, Study};
use crate::widgets::{Menu, segmented};

const TABS: [(Study, &str); 6] = [
    (Study::Moves, "Moves"),
    (Study::Derivation, "Why?"),
    (Study::Bids, "Bids"),
    (Study::Tree, "Tree"),
    (Study::Measures, "Temperature"),
    (Study::Impartial, "Heaps"),
];
const MORE: [(Study, &str); 3] = [
    (Study::Compare, "Compare with…"),
    (Study::Lattice, "Outcome lattice"),
    (Study::Structure, "Structure"),
];

/// The tab that is open. In a game against the computer none opens unasked, as it would give hints.
pub fn open_study(document: &Document) -> Option<Study> {
    document.preferences.study.or(match document.mode {
        Mode::Auction => Some(Study::Bids),
        _ if document.why.is_some() => Some(Study::Bids),
        Mode::Play if document.preferences.opponent.is_some() => None,
        _ => Some(Study::Moves),
    })
}

/// Whether the tab needs more than the usual width.
pub fn is_wide(study: Study) -> bool {
    matches!(study, Study::Derivation | Study::Tree | Study::Lattice | Study::Compare)
}

#[component]
pub fn StudyPanel(props: &PanelProps) -> Html {
    let (preferences, open) = (props.document.preferences, open_study(&props.document));
    let (on_height, choices) = (props.on_height.clone(), use_state(|| 0u32));
    let (count, set_count) = (*choices, choices.setter());
    let on_choose = props.dispatch.reform(move |study| {
        on_height.emit(Height::Raised);
        set_count.set(count + 1);
        Action::Prefer(Preferences { study, ..preferences })
    });
    // Moves and bids are read beside the strip, which should not move. The others need the room.
    let tall = open.filter(|study| !matches!(study, Study::Moves | Study::Bids));
    use_effect_with((tall, count), |&(tall, count)| {
        if tall.is_some() || (count > 0 && is_in_sheet()) {
            scroll_to_tabs();
        }
    });
    if props.is_withheld {
        // The split and the tie rule are still to be chosen.
        let is_at_auction = props.document.mode == Mode::Auction;
        return html! { if is_at_auction { <div class="study"><first_bids::WhyThisCell ..props.clone() /></div> } };
    }
    let applies = |&(study, _): &(Study, &str)| {
        study != Study::Impartial || open == Some(study) || impartial::applies(&props.scene)
    };
    let tabs = TABS.into_iter().filter(applies).map(|(study, name)| (Some(study), name));
    let named = |name: &str| MORE.iter().find(|more| more.1 == name).map(|more| more.0);
    let title = MORE.iter().find(|more| Some(more.0) == open).map(|more| more.1);
    let ignores_misere = open.is_some_and(|study| {
        !matches!(study, Study::Tree | Study::Moves | Study::Bids | Study::Impartial)
    });

    html! {
        <section class={classes!("studies", tall.map(|_| "tall"))} aria-label="Analysis">
            <div class={classes!("tabs", title.map(|_| "in-more"))}>
                { segmented("Analysis", tabs, open, &on_choose) }
                <Menu
                    label="More"
                    choices={MORE.map(|(_, name)| (name, name)).to_vec()}
                    on_choose={on_choose.reform(named)}
                />
            </div>
            <div class="study">
                if let Some(title) = title { <h2>{ title }</h2> }
                if props.document.is_misere() && ignores_misere { { normal_play_note() } }
                { for open.map(|study| view(study, props.clone())) }
            </div>
        </section>
    }
}

fn normal_play_note() -> Html {
    html! {
        <p class="notice" role="note">
            { "What follows is for normal play, where the last to move wins. It does not follow the misère rule." }
        </p>
    }
}

fn view(study: Study, props: PanelProps) -> Html {
    match study {
        Study::Moves => html! { <moves::Moves ..props /> },
        Study::Derivation => html! { <derivation::DerivationStudy ..props /> },
        Study::Bids => html! { <bids::BidsStudy ..props /> },
        Study::Measures => html! { <measures::Measures ..props /> },
        Study::Tree => html! { <game_tree::GameTree ..props /> },
        Study::Impartial => html! { <impartial::Impartial ..props /> },
        Study::Lattice => html! { <lattice::Lattice ..props /> },
        Study::Compare => html! { <compare::Compare ..props /> },
        Study::Structure => html! { <structure::Structure ..props /> },
    }
}
