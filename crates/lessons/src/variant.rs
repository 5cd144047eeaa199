//! A student's own variant of a question. Work is marked by setting it again, perhaps by a later release,
//! so a name must keep its variant.

use fastrand::Rng;
use hackenbid_core::reading::Parametric;
use hackenbid_core::{Engine, ErrorKind, Player};
use hackenbid_query::tables::{Range, Shape, TOTAL, read_ranges};
use hackenbid_query::{Answered, Request, Search, Unanswered};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::fairness::is_fair;
use crate::hash::hash;
use crate::limits::drawable;
use crate::marking::read_outcome;
use crate::{Item, ItemKind, Kind, Level, Practice, Topic};

/// Values are drawn at random this many times. After that they are tried in order, which finds a rare one.
const RANDOM_TRIES: usize = 100;
const MOST_TRIES: usize = 2_100;
/// The keys in whose text `[[a]]` stands for the value of `a`.
const TEXTS: [&str; 4] = ["text", "why", "hint", "options"];

/// What is left of a name or id without its case, spacing and punctuation.
pub fn student_key(name: &str) -> String {
    // Through capitals, so that ß is ss and both sigmas are one.
    let letters = name.nfc().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    letters.filter(|letter| letter.is_alphanumeric()).collect()
}

/// The answer is the item with no parameters left.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VariantRequest {
    pub item: Item,
    seed: u32,
}

impl VariantRequest {
    /// `question` is the item's id in its sheet.
    pub fn new(item: Item, question: &str, name: &str) -> Self {
        let seed = if item.varies() { hash([&*student_key(name), question]) } else { 0 };
        Self { item, seed }
    }

    fn practice(&self, kind: Kind, engine: &mut Engine) -> Answered<Self> {
        let topic = Topic::named(self.item.get("game"))
            .ok_or(Unanswered::invalid("No practice game has that name."))?;
        let level = Level::ALL.iter().find(|level| level.1 == self.item.get("level"));
        let level = Some(level.map_or(Level::Medium, |level| level.0));
        let task = Practice { kind, topic, seed: self.seed, level }.answer(engine)?;
        let mut item = self.item.clone();
        for key in ["game", "level", "ranges", "you", "first", "misere"] {
            item.set(key, "");
        }
        item.set("position", &task.setup.position);
        item.set("target", &task.target);
        item.set("example", &task.example);
        if let Some(held) = task.setup.held {
            item.set("total", &held.total().to_string());
            item.set("chips", &held.chips(Player::Left).to_string());
            item.set("marker", held.marker().pick("blue", "red"));
        }
        Ok(item)
    }
}

impl Request for VariantRequest {
    type Answer = Item;

    fn search(&self) -> Search {
        match self.item.kind() {
            Some(ItemKind::Question(kind)) if kind.is_at_auction() => Search::Auction,
            _ => Search::Turns,
        }
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        match self.item.kind() {
            _ if !self.item.varies() => return Ok(self.item.clone()),
            Some(ItemKind::Question(kind)) if self.item.is_practice() => {
                return self.practice(kind, engine);
            }
            _ => {}
        }
        let (template, mut rng) = (Template::read(&self.item)?, Rng::with_seed(self.seed.into()));
        let (mut values, mut fault, mut was_legal) = (Vec::new(), String::new(), false);
        for tries in 0..MOST_TRIES.min(RANDOM_TRIES.saturating_add(template.count())) {
            if tries < RANDOM_TRIES {
                values =
                    template.ranges.iter().map(|range| rng.i64(range.first..=range.last)).collect();
            } else {
                template.advance(&mut values);
            }
            match template.at(&values).and_then(|item| Ok((item.task()?, item))) {
                Ok((Some(task), _)) if !is_fair(engine, &task)? => was_legal = true,
                Ok((_, item)) => return Ok(item),
                Err(cause) => fault = cause,
            }
        }
        Err(Unanswered::invalid(match was_legal {
            true => {
                "Every variant that was tried is impossible or trivial. Change the ranges.".into()
            }
            false => format!("No variant that was tried can be set. {fault}"),
        }))
    }
}

/// An item with parameters, once it has been read.
pub(crate) struct Template<'a> {
    item: &'a Item,
    ranges: Vec<Range>,
    /// The position and the target, where they are games.
    games: Vec<(&'static str, Parametric)>,
}

impl<'a> Template<'a> {
    pub(crate) fn read(item: &'a Item) -> Result<Self, hackenbid_query::Refusal> {
        let ranges = read_ranges(item.get("ranges"))?;
        // A table's limit on its cells does not apply, since only a few are tried.
        let corner: Vec<_> =
            ranges.iter().map(|range| Range { last: range.first, ..range.clone() }).collect();
        let (shape, mut games) = (Shape::new(1, &corner)?, Vec::new());
        for key in ["position", "target"].into_iter().filter(|key| item.settings().contains(key)) {
            let text = item.get(key).trim();
            if text.is_empty() || key == "target" && read_outcome(text).is_some() {
                continue;
            }
            let game = Parametric::read(text, &shape.names())?;
            // A board is not read until its parameters have values, so a slip in it shows only then.
            let slip = |end: fn(&Range) -> i64| {
                let error = game.at(&ranges.iter().map(end).collect::<Vec<_>>()).err();
                error.filter(|error| error.kind() == ErrorKind::Syntax)
            };
            if let Some(error) = slip(|range| range.first).and(slip(|range| range.last)) {
                return Err(error.into());
            }
            games.push((key, game));
        }
        Ok(Self { item, ranges, games })
    }

    fn count(&self) -> usize {
        let counts = self.ranges.iter().map(|range| range.count().try_into().unwrap_or(usize::MAX));
        counts.fold(1, usize::saturating_mul)
    }

    /// To the next values in order, and from the last to the first.
    fn advance(&self, values: &mut [i64]) {
        for (value, range) in values.iter_mut().zip(&self.ranges).rev() {
            *value = if *value < range.last { *value + 1 } else { range.first };
            if *value != range.first {
                break;
            }
        }
    }

    fn at(&self, values: &[i64]) -> Result<Item, String> {
        let mut item = self.item.clone();
        item.set("ranges", "");
        for (key, game) in &self.games {
            let text = game.at(values).map_err(|error| error.to_string())?.position.to_string();
            drawable(&text)?;
            item.set(key, &text);
        }
        for (Range { name, .. }, value) in self.ranges.iter().zip(values) {
            if name == TOTAL {
                item.set("total", &value.to_string());
            }
            for key in TEXTS {
                item.set(key, &item.get(key).replace(&format!("[[{name}]]"), &value.to_string()));
            }
        }
        Ok(item)
    }
}
