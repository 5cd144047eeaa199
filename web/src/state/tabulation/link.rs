//! A table as a link's fragment, and back (docs/links.md). Links once written must open for ever.

use hackenbid_query::tables::read_ranges;

use super::{Kind, Show, Sort, Tabulation, TypedRange};
use crate::state::address::fields::{self, END, Fields};

const ROUTE: &str = "/tables";
const SWITCH: [(bool, &str); 2] = [(false, "off"), (true, "on")];

impl Tabulation {
    fn texts(&mut self) -> [(&'static str, &mut String); 10] {
        [
            ("p", &mut self.position),
            ("length", &mut self.length),
            ("size", &mut self.size),
            ("day", &mut self.day),
            ("count", &mut self.count),
            ("seed", &mut self.seed),
            ("list", &mut self.list),
            ("operator", &mut self.operator),
            ("filter", &mut self.filter),
            ("claim", &mut self.claim),
        ]
    }

    /// Every field, with its text.
    fn fields(&self) -> Vec<(&'static str, String)> {
        let show = |show| {
            Show::ALL.iter().filter(|row| row.0 == show).map(|row| row.1).collect::<String>()
        };
        let switch = |is_on: bool| SWITCH[usize::from(is_on)].1.to_owned();
        let range =
            |TypedRange { name, ends }: &TypedRange| format!("{name}:{}..{}", ends[0], ends[1]);
        let mut fields: Vec<_> = self.clone().texts().map(|(key, text)| (key, text.clone())).into();
        fields.extend([
            (
                "family",
                Kind::ALL.iter().filter(|row| row.0 == self.kind).map(|row| row.1).collect(),
            ),
            ("ranges", self.ranges.iter().map(range).collect::<Vec<_>>().join(",")),
            ("green", switch(self.has_green)),
            ("tb", self.total.map(|total| total.to_string()).unwrap_or_default()),
            ("order", switch(self.shows_order)),
            ("show", show(self.show)),
            ("sort", self.sort.map(|sort| show(sort.by)).unwrap_or_default()),
            ("rising", switch(self.sort.is_some_and(|sort| sort.is_rising))),
            ("auction", switch(self.is_claim_at_auction)),
        ]);
        fields
    }

    pub fn link(&self) -> String {
        let fields = self.fields().into_iter().zip(Self::default().fields());
        fields::write_whole(ROUTE, fields.filter(|(own, usual)| own != usual).map(|(own, _)| own))
    }

    /// As much as the link holds, and what was wrong with it, if anything.
    pub fn read(fragment: &str) -> (Self, Option<String>) {
        let (mut link, mut table) = (Fields::read(fields::split(fragment).1, END), Self::default());
        for (key, text) in table.texts() {
            *text = link.field(key).unwrap_or(text.clone());
        }
        let shows = Show::ALL.map(|(show, word, _)| (show, word));
        let sort = link.field("sort").map(|_| Sort {
            by: link.choice("sort", &shows),
            is_rising: link.choice("rising", &SWITCH),
        });
        let mut table = Self {
            kind: link.choice("family", &Kind::ALL.map(|(kind, word, _)| (kind, word))),
            ranges: typed_ranges(&link.setting("ranges").unwrap_or_default()),
            has_green: link.choice("green", &SWITCH),
            total: link
                .parsed("tb", "its total budget is not a whole number", |text| text.parse().ok()),
            shows_order: link.choice("order", &SWITCH),
            show: link.choice("show", &shows),
            is_claim_at_auction: link.choice("auction", &SWITCH),
            sort,
            ..table
        };
        if link.field("ranges").is_none() {
            table.find_parameters();
        }
        (table, link.notice())
    }
}

/// Ranges that cannot be read are kept as they are, for the user to mend.
fn typed_ranges(text: &str) -> Vec<TypedRange> {
    let as_it_is = |item: &str| {
        let (name, ends) = item.split_once(':').unwrap_or((item, ""));
        let (first, last) = ends.split_once("..").unwrap_or((ends, ""));
        TypedRange::new(name, first, last)
    };
    match read_ranges(text) {
        Ok(ranges) => ranges
            .iter()
            .take(20)
            .map(|range| TypedRange::new(&range.name, range.first, range.last))
            .collect(),
        Err(_) => text.split(',').take(20).map(as_it_is).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_comes_back_from_the_link() {
        let query = "?family=sample&p=S(n)%3D{|};S(n)&ranges=n:a..,tb:0..4&length=7&green=on&size=2x2&day=4&count=9&seed=8\
            &list=*%0A1&tb=3&order=on&show=operator&operator=mean(G)&sort=winner&rising=on&filter=>1&claim=G>0&auction=on";
        let (table, notice) = Tabulation::read(query);
        let usual = Tabulation::default().fields();
        assert!(table.fields().iter().zip(&usual).all(|(own, usual)| own != usual));
        assert_eq!((Tabulation::read(&table.link()), notice), ((table, None), None));
    }
}
