//! The slide that is showing, which is kept for as long as the tab is open.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use yew::Reducible;

use super::deck::Deck;
use super::keys::Command;
use crate::state::storage;

/// Where the talk has got to.
#[derive(Clone, PartialEq)]
pub struct Presentation {
    pub deck: Rc<Deck>,
    /// One past the last slide is the QR code.
    pub slide: usize,
    pub revealed: usize,
    /// Whether the QR code has been called up over the slide.
    pub shows_code: bool,
}

impl Presentation {
    /// At the slide where this deck was last left. Its answers are hidden, as that may have been a rehearsal.
    pub fn open(deck: Rc<Deck>) -> Self {
        let kept =
            storage::for_this_tab().and_then(|storage| storage.get_item(&key(&deck)).ok()?);
        let slide = deck.slides.len().min(kept.and_then(|kept| kept.parse().ok()).unwrap_or(0));
        Self { slide, deck, revealed: 0, shows_code: false }
    }

    /// A talk that was left at its end starts again.
    fn keep(&self) -> Option<()> {
        let slide = if self.slide < self.deck.slides.len() { self.slide } else { 0 };
        storage::for_this_tab()?.set_item(&key(&self.deck), &slide.to_string()).ok()
    }

    fn reveals(&self) -> usize {
        self.deck.slides.get(self.slide).map_or(0, |slide| slide.reveals.len())
    }
}

impl Reducible for Presentation {
    type Action = Command;

    fn reduce(self: Rc<Self>, command: Command) -> Rc<Self> {
        let (mut next, last) =
            (Self { shows_code: false, ..(*self).clone() }, self.deck.slides.len());
        match command {
            Command::ToggleCode => next.shows_code = !self.shows_code,
            Command::Forward | Command::Back if self.shows_code => {}
            Command::Forward if self.revealed < self.reveals() => next.revealed += 1,
            Command::Forward => (next.slide, next.revealed) = (last.min(self.slide + 1), 0),
            Command::Back if self.revealed > 0 => next.revealed -= 1,
            Command::Back if self.slide > 0 => {
                next.slide -= 1;
                next.revealed = next.reveals();
            }
            Command::First => (next.slide, next.revealed) = (0, 0),
            Command::Last => (next.slide, next.revealed) = (last, 0),
            Command::Back | Command::Leave => {}
        }
        next.keep();
        next.into()
    }
}

fn key(deck: &Deck) -> String {
    format!("hackenbid.slide.{:x}", FxBuildHasher.hash_one(&deck.fragment))
}
