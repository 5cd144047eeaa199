//! A practice problem as a link's fragment, and back (docs/links.md).

use hackenbid_lessons::{Kind, Level, Practice, Topic};

use super::address::fields::{self, Fields, VERSION};

pub const ROUTE: &str = "/lessons/practice";
const MIXES: [([bool; 2], &str); 4] = [
    ([false, false], "none"),
    ([true, false], "games"),
    ([false, true], "kinds"),
    ([true, true], "all"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticeLink {
    pub practice: Practice,
    /// Whether the next problem is in any game, and of any kind.
    pub mixes_games: bool,
    pub mixes_kinds: bool,
}

/// A link with no seed gets `fresh_seed`, and starts at the lowest level.
pub fn read(query: &str, fresh_seed: u32) -> (PracticeLink, Option<String>) {
    let mut fields = Fields::read(query, "game");
    let kind = fields.choice("kind", &Kind::ALL.map(|(kind, word, _)| (kind, word)));
    let topic = fields.choice("game", &Topic::ALL.map(|(topic, word, _)| (topic, word)));
    let seed = fields.parsed("seed", "its seed is not a number", |text| text.parse().ok());
    let level = match fields.field("level") {
        None if seed.is_some() => None,
        _ => Some(fields.choice("level", &Level::ALL.map(|(level, word, _)| (level, word)))),
    };
    let [mixes_games, mixes_kinds] = fields.choice("mix", &MIXES);
    let practice = Practice { kind, topic, level, seed: seed.unwrap_or(fresh_seed) };
    (PracticeLink { practice, mixes_games, mixes_kinds }, fields.notice())
}

fn word<T: PartialEq>(table: &[(T, &str, &str)], chosen: T) -> String {
    table.iter().filter(|row| row.0 == chosen).map(|row| row.1).collect()
}

pub fn write(&PracticeLink { practice, mixes_games, mixes_kinds }: &PracticeLink) -> String {
    let mix = MIXES[1..].iter().find(|mix| mix.0 == [mixes_games, mixes_kinds]);
    let settings = [
        ("v", Some(VERSION.to_owned())),
        // Not last, where a cut would leave another seed.
        ("seed", Some(practice.seed.to_string())),
        ("level", practice.level.map(|level| word(&Level::ALL, level))),
        ("mix", mix.map(|mix| mix.1.to_owned())),
        ("kind", Some(word(&Kind::ALL, practice.kind))),
        ("game", Some(word(&Topic::ALL, practice.topic))),
    ];
    let settings: Vec<_> =
        settings.into_iter().filter_map(|(key, text)| Some((key, text?))).collect();
    fields::write(ROUTE, &settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_and_says_so_if_it_is_cut_after_its_seed_begins() {
        let link = read("kind=move&game=nim&mix=games", 123_456).0;
        let written = write(&link);
        let query = fields::split(&written).1;
        assert_eq!(read(query, 0), (link, None));
        assert!(("v=1&seed=1".len()..query.len()).all(|cut| read(&query[..cut], 0).1.is_some()));
    }
}
