//! Present (docs/teaching.md): whatever page is open, as slides that fill the screen.

mod deck;
mod fit;
mod keys;
mod presentation;
mod qr;
mod slide;
mod splitting;

use std::collections::BTreeMap;
use std::rc::Rc;

use deck::Deck;
use fit::use_fit;
use gloo::utils::{document, document_element};
use keys::{Command, use_keys};
use presentation::Presentation;
use slide::SlideView;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::course::variants::use_copies;
use crate::solver::{Status, use_answer_when};
use crate::state::address::{self, fields};
use crate::state::{practice_link, worksheet_link};
use crate::widgets::{CopyButton, too_long_for_room};

/// A longer address is not worth copying off a screen.
const LONGEST_SHOWN_LINK: usize = 90;

#[derive(Clone, Properties, PartialEq)]
pub struct PresentProps {
    pub fragment: String,
    pub on_close: Callback<()>,
}

/// A browser that refuses, as on an iPhone or in a frame, still gives the slides its whole window.
fn fill_screen() {
    document_element().request_fullscreen().ok();
}

fn focus(selector: &str) {
    let found = document().query_selector(selector).ok().flatten();
    found.and_then(|element| element.unchecked_into::<HtmlElement>().focus().ok());
}

/// The slides of a page. Those of a practice problem or a varied sheet wait for the engine.
#[hook]
fn use_deck(fragment: &str) -> Option<Rc<Deck>> {
    let (route, query) = fields::split(fragment);
    let is_practice = route == practice_link::ROUTE;
    let task = use_answer_when(practice_link::read(query, 0).0.practice, is_practice);
    let (view, sheet) =
        worksheet_link::read(fragment).map(|(view, sheet, _)| (view, sheet)).unzip();
    let sheet = sheet.unwrap_or_default();
    // With no name, it is the first copy of a numbered set.
    let copies = use_copies(
        &sheet,
        vec![if sheet.name.is_empty() { "1".into() } else { sheet.name.clone() }],
    );
    let deck = match (view, task) {
        (Some(view), _) => Deck::of_worksheet(view, &sheet, &(*copies).as_ref()?[0]),
        (_, Status::Ready(task)) => Deck::of_practice(fragment, &task),
        (_, Status::Working) if is_practice => return None,
        _ => Deck::of(fragment),
    };
    Some(deck.into())
}

#[component]
pub fn Present(PresentProps { fragment, on_close }: &PresentProps) -> Html {
    use_effect_with((), |()| {
        fill_screen();
        || {
            if document().fullscreen_element().is_some() {
                document().exit_fullscreen();
            }
            // The page is hidden until this has gone.
            gloo::timers::callback::Timeout::new(0, || focus(".masthead .present")).forget();
        }
    });
    let deck = use_deck(fragment);
    html! { if let Some(deck) = deck { <Slides {deck} {on_close} /> } }
}

/// Takes the next step of a lab's own working, or the one before, if that is on show and there is one.
fn step_lab(command: Command) -> Option<()> {
    let place = match command {
        Command::Back => 1,
        Command::Forward => 2,
        _ => return None,
    };
    let selector = format!(
        ".deck :not([hidden]) > .slide > .working-shown .stepping > :enabled:nth-child({place})"
    );
    document()
        .query_selector(&selector)
        .ok()?
        .map(|button| button.unchecked_into::<HtmlElement>().click())
}

#[derive(Properties, PartialEq)]
struct SlidesProps {
    deck: Rc<Deck>,
    on_close: Callback<()>,
}

#[component]
fn Slides(SlidesProps { deck, on_close }: &SlidesProps) -> Html {
    let (presentation, stage) = (use_reducer(|| Presentation::open(deck.clone())), use_node_ref());
    use_fit(&stage, (presentation.slide, presentation.shows_code));
    let on_command = use_callback(
        (presentation.dispatcher(), on_close.clone()),
        |command, (presentation, on_close)| match command {
            Command::Leave => on_close.emit(()),
            command if step_lab(command).is_some() => {}
            command => presentation.dispatch(command),
        },
    );
    use_keys(on_command.clone());
    use_effect_with((presentation.slide, presentation.revealed), |_| {
        let focused = document().active_element();
        if focused.is_none_or(|focused| !matches!(focused.closest(".deck"), Ok(Some(_)))) {
            focus(".deck .screen");
        }
    });

    let work = use_mut_ref(BTreeMap::<usize, String>::new);
    let Presentation { deck, slide: at, revealed, shows_code } = &*presentation;
    let link = address::whole(&deck.fragment);
    let slide = deck.slides.get(*at).map(|slide| {
        let (kept, index) = (work.clone(), *at);
        html! {
            <div key={*at} hidden={*shows_code}>
                <SlideView
                    slide={slide.clone()}
                    revealed={*revealed}
                    on_reveal={on_command.reform(|()| Command::Forward)}
                    work={work.borrow().get(at).cloned()}
                    on_work={move |done| _ = kept.borrow_mut().insert(index, done)}
                />
            </div>
        }
    });
    let is_at_end = slide.is_none();
    let button = |name: &'static str, command: Command| {
        html! {
            <button onclick={on_command.reform(move |_| command)}>{ name }</button>
        }
    };

    html! {
        <div class="deck course" role="dialog" aria-modal="true" aria-label="Presentation">
            <div ref={stage} class="screen" tabindex="0" role="group" aria-label="Slide">
                { for slide }
                if is_at_end || *shows_code {
                    <section key="code" class="slide joining">
                        { qr::code(&link) }
                        <div>
                            <h2>{ "Open this on your own screen" }</h2>
                            if link.len() <= LONGEST_SHOWN_LINK { <p><code>{ &link }</code></p> }
                            if let Some(warning) = too_long_for_room(&link) { <p class="notice">{ warning }{ " Put the link on your course page too." }</p> }
                            <CopyButton label="Copy the link" text={link.clone()} />
                        </div>
                    </section>
                }
            </div>
            <footer class="toolbar">
                <strong>{ &deck.title }</strong>
                <span class="key" role="status">
                    { format!("Slide {} of {}", at + 1, deck.slides.len() + 1) }
                </span>
                <div class="segmented">
                    { button("← Back", Command::Back) }
                    { button("Next →", Command::Forward) }
                </div>
                { button("QR code", Command::ToggleCode) }
                <button class="enlarge" onclick={|_| fill_screen()}>{ "Full screen" }</button>
                { button("Leave", Command::Leave) }
            </footer>
        </div>
    }
}
