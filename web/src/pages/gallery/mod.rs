//! The gallery: good positions as thumbnails, beside the user's own.

mod examples;

use examples::{Example, GROUPS};
use hackenbid_lessons::Stamp;
use hackenbid_query::words::{self, named};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::boards::Thumbnail;
use crate::solver::{Status, use_value, use_winner};
use crate::state::document::{Scene, link};
use crate::state::last_explorer;
use crate::state::storage::use_storage;
use crate::state::stores::{self, POSITIONS, SavedPosition};
use crate::widgets::{Backup, ValueName, problem, single_click, use_removals};

#[component]
pub fn Gallery() -> Html {
    let example = |Example { title, position, remark, settings }: &Example| {
        html! {
            <li class="card">
                <Entry name={*title} link={format!("#/explore?p={position}&{settings}")} />
                <p class="aside">{ named(remark) }</p>
            </li>
        }
    };
    let group = |(title, examples): &(&'static str, &[Example])| {
        html! { <><h2>{ *title }</h2><ul>{ for examples.iter().map(example) }</ul></> }
    };
    html! {
        <div class="gallery">
            <SavedPositions />
            { for GROUPS.iter().map(group) }
        </div>
    }
}

#[component]
fn SavedPositions() -> Html {
    let (name, fault, refresh) = (use_node_ref(), use_state(|| None::<String>), use_storage());
    let (remove, removals) = use_removals(POSITIONS, |position| &position.name);
    let (kept, explorer) = (POSITIONS.read(), last_explorer::any_tab());
    let onsubmit = {
        let (name, link, fault) = (name.clone(), explorer.clone(), fault.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed =
                name.cast::<HtmlInputElement>().map(|input| input.value().trim().to_owned());
            fault.set(
                save(
                    typed.filter(|name| !name.is_empty()).unwrap_or("Untitled".into()),
                    link.clone(),
                )
                .err(),
            );
        }
    };
    let own = |entry: &SavedPosition| {
        let removed = entry.clone();
        let onclick = single_click(remove.reform(move |()| removed.clone()));
        html! {
            <li class="card">
                <Entry name={entry.name.clone()} link={entry.link.clone()} />
                <p class="key">{ stores::day(&entry.stamp) }</p>
                <button class="quiet" aria-label={format!("Remove {}", entry.name)} {onclick}>
                    { "Remove" }
                </button>
            </li>
        }
    };
    html! {
        <>
            <h2>{ "Yours" }</h2>
            { kept.as_ref().err().or(fault.as_ref()).map(|cause| problem(cause)).unwrap_or_default() }
            <ul>
                <li class="card unsaved">
                    <Entry name="Now in the explorer" link={explorer.clone()} />
                    <form class="toolbar" {onsubmit}>
                        <input
                            ref={name}
                            aria-label="A name for it"
                            placeholder="A name for it"
                            maxlength="80"
                        />
                        <button class="primary" disabled={kept.is_err()} onclick={single_click(Callback::noop())}>{ "Save" }</button>
                    </form>
                </li>
                { for kept.iter().flatten().map(own) }
            </ul>
            { removals }
            <Backup on_restore={refresh} />
        </>
    }
}

/// Saving the same thing twice in a row keeps one copy.
fn save(name: String, link: String) -> Result<(), String> {
    if POSITIONS.read()?.first().is_some_and(|last| last.name == name && last.link == link) {
        return Ok(());
    }
    let mut stamp = Stamp::default();
    stores::touch(&mut stamp);
    POSITIONS.put([SavedPosition { stamp, name, link }])
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    name: AttrValue,
    link: AttrValue,
}

#[component]
fn Entry(EntryProps { name, link }: &EntryProps) -> Html {
    // Written afresh, so that whatever was stored can lead only to the explorer.
    let opened = use_memo(link.clone(), |link| {
        let (document, _) = link::read(link);
        (Scene::of(&document), link::write(&document), document.is_misere())
    });
    let &(ref scene, ref href, is_misere) = &*opened;
    let misere = use_winner(scene.text.clone(), true, is_misere);
    let value = use_value(scene.text.clone());
    html! {
        <>
            <div class="gallery-picture" aria-hidden="true">
                <Thumbnail position={scene.state.position.clone()} />
            </div>
            <h3><a href={href.clone()}>{ name }</a></h3>
            <p class="worth">
                if is_misere {
                    <span class="key">{ misere.ready().map(|outcome| words::outcome(**outcome).0 + " in misère play") }</span>
                } else if let Status::Ready(answer) = value {
                    <ValueName formula={answer.formula.clone()} most=22 />
                    <span class="key">{ words::outcome(answer.outcome).0 }</span>
                }
            </p>
        </>
    }
}
