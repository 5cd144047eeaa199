//! How many workers the device gets, which of them does what, and how much memory they may use.

use gloo::utils::window;
use hackenbid_query::Search;

/// Each has an engine of its own, and a worker of its own if there are cores enough.
const KINDS: [Search; 3] = [Search::Turns, Search::Auction, Search::Phase];
const MOST_MEGABYTES: usize = 1536;
const MEGABYTES_PER_GIGABYTE: f64 = 192.0;
/// What a touch device is taken to have if it does not say. A phone's browser closes a tab that uses
/// more than a few hundred megabytes.
const PHONE_GIGABYTES: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    /// The workers for the engine. The labs have one more.
    pub engines: usize,
    pub megabytes_each: usize,
}

impl Pool {
    pub fn for_this_device() -> Self {
        let navigator = window().navigator();
        let stated = js_sys::Reflect::get(&navigator, &"deviceMemory".into());
        let touch = window().match_media("(pointer: coarse)").ok().flatten();
        let guessed = touch.filter(|touch| touch.matches()).map(|_| PHONE_GIGABYTES);
        let gigabytes = stated.ok().and_then(|stated| stated.as_f64()).or(guessed);
        Self::new(navigator.hardware_concurrency() as usize, gigabytes)
    }

    fn new(cores: usize, gigabytes: Option<f64>) -> Self {
        let budget = gigabytes.map_or(usize::MAX, |size| (size * MEGABYTES_PER_GIGABYTE) as usize);
        Self {
            engines: cores.clamp(1, KINDS.len()),
            megabytes_each: budget.min(MOST_MEGABYTES) / KINDS.len(),
        }
    }

    /// A kind of search for each of the engine's workers.
    pub fn one_for_each_worker(self) -> &'static [Search] {
        &KINDS[..self.engines]
    }

    /// The index of the worker for a kind of search. Each kind keeps to one, where its tables are.
    pub fn worker_for(self, search: Search) -> usize {
        let kind = KINDS.iter().position(|&kind| kind == search);
        kind.map_or(self.engines, |kind| kind % self.engines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_auction_has_a_worker_to_itself_unless_there_is_one_core() {
        let workers = |cores| {
            let searches = [Search::Turns, Search::Auction, Search::Phase, Search::Lab];
            searches.map(|search| Pool::new(cores, None).worker_for(search))
        };
        assert_eq!(
            [0, 1, 2, 16].map(workers),
            [[0, 0, 0, 1], [0, 0, 0, 1], [0, 1, 0, 2], [0, 1, 2, 3]]
        );
    }

    #[test]
    fn the_memory_follows_the_device_and_not_its_cores() {
        let each = |(cores, gigabytes)| Pool::new(cores, gigabytes).megabytes_each;
        assert_eq!(
            [(2, None), (8, Some(64.0)), (8, Some(2.0)), (1, Some(2.0))].map(each),
            [512, 512, 128, 128]
        );
    }
}
