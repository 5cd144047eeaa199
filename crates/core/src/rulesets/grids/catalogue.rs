//! The built-in games on the shared grid. Those that a picture can say are given as pictures.

use std::sync::{Arc, OnceLock};

use super::amazons::Amazons;
use super::chomp::Chomp;
use super::nogo::NoGo;
use super::pictures::Pictures;
use super::push::Push;
use super::rules::{OPPOSITES, Rules};
use crate::reading::picture_rules::read_rules;

pub(super) enum Source {
    Pictures(&'static str),
    Code(Rules),
}

pub(super) struct BuiltIn {
    pub name: &'static str,
    /// The symbols that its boards may hold.
    pub symbols: &'static [u8],
    /// What to tell someone who types any other.
    pub legend: &'static str,
    pub source: Source,
    pictures: OnceLock<Arc<Pictures>>,
}

type Symbols = (&'static [u8], &'static str);

const STONES: Symbols = (
    b".xo#",
    "Use x for Left's piece, o for Right's, . for an empty cell, # for a missing one, and | between rows",
);
const CELLS: Symbols = (b".#", "Use . for a cell, # for a missing one, and | between rows");
const STRIP: Symbols = (b".LR", "Use L for Left's piece, R for Right's and . for an empty square");

macro_rules! catalogue {
    ($($name:literal, $symbols:expr, $source:expr;)*) => {
        pub(super) const NAMES: &[&str] = &[$($name),*];

        static CATALOGUE: [BuiltIn; NAMES.len()] = [$(BuiltIn {
            name: $name,
            symbols: $symbols.0,
            legend: $symbols.1,
            source: $source,
            pictures: OnceLock::new(),
        }),*];
    };
}

// Each has its name in the notation, the symbols of its boards, and its rules.
catalogue! {
    "amazons", STONES, Source::Code(Rules::Amazons(Amazons));
    "konane", STONES, Source::Pictures("each turned: x(o.)*o. > .(..)*.x");
    "col", STONES, Source::Pictures("each: ?[^x]?|[^x].[^x]|?[^x]? > ???|?x?|???");
    "snort", STONES, Source::Pictures("each: ?[^o]?|[^o].[^o]|?[^o]? > ???|?x?|???");
    "nogo", STONES, Source::Code(Rules::NoGo(NoGo));
    "cram", CELLS, Source::Pictures("both turned: .. > ##");
    "fission",
        (b".x#", "Use x for a stone, . for an empty cell, # for a missing one, and | between rows"),
        Source::Pictures("left: .|x|. > x|.|x; right: .x. > x.x");
    "elephants",
        (b".TF#", "Use T for Left's animal, F for Right's and . for an empty square"),
        Source::Pictures("left: T. > .T; right: .F > F.");
    "skijumps",
        (b".LRlr#", "Use L and R for jumpers, l and r for slippers, . for snow, and | between rows"),
        Source::Pictures(concat!(
            "left: L(.)*. > .(.)*L; left: l(.)*. > .(.)*l; left: [Ll](.)*[^.LRlr#] > .(.)*?; ",
            "left: L|[Rr]|. > .|r|L; ",
            "right: .(.)*R > R(.)*.; right: .(.)*r > r(.)*.; right: [^.LRlr#](.)*[Rr] > ?(.)*.; ",
            "right: R|[Ll]|. > .|l|R",
        ));
    "chomp", CELLS, Source::Code(Rules::Chomp(Chomp));
    "push", STRIP, Source::Code(Rules::Push(Push::Run));
    "shove", STRIP, Source::Code(Rules::Push(Push::Everything));
}

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|game| game.name == name)
    }

    pub fn pictures(&self) -> Option<&Arc<Pictures>> {
        let Source::Pictures(text) = self.source else { return None };
        Some(self.pictures.get_or_init(|| {
            let rules = read_rules(text).expect("a built-in game's rules are well formed");
            Pictures::new(self.name, rules).expect("they are within the limits").into()
        }))
    }

    /// The symbol that was meant. Other books and programs write the pieces with other letters.
    pub fn symbol(&self, typed: char) -> Option<u8> {
        let has = |symbol: &u8| self.symbols.contains(symbol);
        let exact = u8::try_from(typed).ok().filter(has);
        let side = ["xlbt×●⚫", "orwf○◯⚪"]
            .iter()
            .position(|side| side.contains(typed.to_ascii_lowercase()));
        exact.or_else(|| OPPOSITES.iter().filter_map(|pair| Some(pair[side?])).find(has))
    }
}
