//! The tables in the menu.

use hackenbid_query::words::named;

use crate::state::tabulation::Tabulation;

/// Each with its title, its link's query, and what to look for. The page opens on the first.
pub const ALL: [(&str, &str, &str); 9] = [
    (
        "Cutcake",
        "?p=cutcake(m x n)&ranges=m:1..8,n:1..16&claim=cutcake(m x (n+4)) > G",
        "Each cell is one cake, of m rows and n columns. Do four more columns always help Blue? It seems so, until the last row. What is the true rule?",
    ),
    (
        "Stars against the budget",
        "?p=n·*&ranges=n:0..8,tb:0..6",
        "Taking turns, two stars cancel. At auction they do not: compare the strips of 0 and 2 stars as the budget grows.",
    ),
    (
        "Ups against the budget",
        "?p=n·^&ranges=n:0..6,tb:0..8&show=thresholds",
        "Taking turns, Blue wins any number of ups. At auction she may need chips as well. Does another up lower the price?",
    ),
    (
        "Domineering on two rows",
        "?p=domineering(2 x n)&ranges=n:1..14&claim=G >= 0",
        "Two rows of n cells. The values soon grow long, so try Winner and Temperature too.",
    ),
    (
        "A partizan subtraction game",
        "?p=S(n) = {S(n-1), S(n-3) | S(n-2), S(n-3)}\nS(n)&ranges=n:0..40&tb=3&show=strip",
        "Blue takes 1 or 3 from a heap of n, and Red takes 2 or 3. Each heap depends on the three before it, so a pattern that lasts that long lasts for ever.",
    ),
    (
        "Wythoff’s game",
        "?p=wythoff(m, n)&ranges=m:0..20,n:0..20&show=winner",
        "The second player wins along two rays, whose slopes are the golden ratio and its reciprocal.",
    ),
    (
        "Kayles",
        "?p=kayles(n)&ranges=n:0..120&claim=kayles(n+12) = kayles(n)",
        "The values almost repeat every 12 pins. Raise the start of n to find where the conjecture becomes true.",
    ),
    (
        "The hottest 4×4 board",
        "?family=boards&size=4x4&show=temperature&sort=temperature",
        "Every way to fill some cells of a 4×4 Domineering board, with the most urgent first.",
    ),
    (
        "Day 2 at auction",
        "?family=day&day=2&order=on&tb=1",
        "The 256 games born by day 2, grouped by equality at auction. Set the total to 0 to see their values when taking turns.",
    ),
];

/// The example that the table started from, as long as it has the same games.
fn origin(table: &Tabulation) -> Option<(Tabulation, &'static str)> {
    let games = |table: &Tabulation| table.family().ok().map(|family| family.source);
    let mut examples = ALL.iter().map(|&(_, query, lesson)| (Tabulation::read(query).0, lesson));
    examples.find(|(example, _)| games(example) == games(table))
}

/// What to look for, if the table is one of the examples.
pub fn lesson(table: &Tabulation) -> Option<String> {
    let is_unchanged =
        |example: &Tabulation| (&example.ranges, &example.claim) == (&table.ranges, &table.claim);
    origin(table).filter(|(example, _)| is_unchanged(example)).map(|(_, lesson)| named(lesson))
}

/// An example's conjecture is about its own games, so it goes when they do.
pub fn drop_claim(table: &mut Tabulation) {
    if origin(table).is_some_and(|(example, _)| example.claim == table.claim) {
        table.claim.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_a_family() {
        for (title, query, _) in ALL {
            let (table, notice) = Tabulation::read(query);
            let members = table.family().unwrap().members().unwrap();
            assert!(notice.is_none() && members.shape.cells() > 10, "{title}");
            assert!(table.claim.is_empty() || members.line(&table.claim, 0).is_ok(), "{title}");
        }
    }
}
