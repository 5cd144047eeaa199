//! Positions worth a look, and why.

pub struct Example {
    pub title: &'static str,
    pub position: &'static str,
    pub remark: &'static str,
    /// The rest of its link.
    pub settings: &'static str,
}

const fn example(
    title: &'static str,
    position: &'static str,
    remark: &'static str,
    settings: &'static str,
) -> Example {
    Example { title, position, remark, settings }
}

pub const GROUPS: [(&str, &[Example]); 5] = [
    (
        "Drawn in Hackenbush",
        &[
            example(
                "A chair",
                "hackenbush(0-1:L, 0-2:L, 1-3:R, 2-4:R, 3-4:R, 4-5:R; 1(-5,5) 2(4,5) 3(-5,10) 4(4,10) 5(6,19))",
                "Red has twice as many edges, and still loses: they all stand on Blue’s feet.",
                "mode=play",
            ),
            example(
                "A horse",
                "hackenbush(0-1:L, 0-1:L, 0-2:R, 0-2:R, 1-2:R, 2-3:L, 3-4:R, 1-5:L; 1(-7,7) 2(5,7) 3(9,14) 4(14,11) 5(-13,11) 0-1(-10) 0-1(-5) 0-2(3) 0-2(8))",
                "Four edges each, yet Blue is half a move ahead.",
                "mode=play",
            ),
            example(
                "A lighthouse",
                "hackenbush(0-1:E, 0-2:E, 1-2:E, 1-3:E, 2-4:E, 3-4:E, 3-5:E, 4-5:E, 5-6:E; 1(-5,6) 2(5,6) 3(-5,13) 4(5,13) 5(0,18) 6(0,24))",
                "A green picture is always a Nim heap. This one is a heap of one.",
                "mode=play",
            ),
            example(
                "A flower",
                "hackenbush(0-1:E, 1-1:L, 1-1:L, 1-1:L)",
                "Every petal is Blue’s, but whoever starts just cuts the stem.",
                "mode=play",
            ),
        ],
    ),
    (
        "Surprises at auction",
        &[
            example(
                "A win that can be outbid",
                "toppling(LRL) + toppling(LRRRL)",
                "Blue always wins taking turns. Give Red one chip and the marker, and he wins instead.",
                "tb=1&lb=0&m=right",
            ),
            example(
                "Nothing, and yet something",
                "hackenbush(E) + hackenbush(E)",
                "Taking turns it is 0. With one chip in play, whoever holds that chip wins.",
                "tb=1&lb=1&m=left",
            ),
            example(
                "A whole move is not enough",
                "domineering(4x5)",
                "It is worth a free move to Blue, but she loses if she is poor enough.",
                "tb=4&lb=1&m=right",
            ),
            example(
                "A win that cannot be bought",
                "toppling(LRL)",
                "Blue wins at every split of every budget, by bidding nothing at all.",
                "tb=6&lb=0&m=right&mode=auction&computer=left",
            ),
        ],
    ),
    (
        "From the survey by Kant and Larsson, where the colours are the other way round",
        &[
            example(
                "Figure 1",
                "toppling(LRL)",
                "Blue wins at any budget by bidding 0. The survey’s colours are the other way round.",
                "tb=2&lb=0&m=right&view=bids",
            ),
            example(
                "Figure 2",
                "toppling(LRL) + toppling(LRRRL)",
                "A second row that favours Blue lets Red win, if he has the chip and the marker.",
                "tb=1&lb=0&m=right&view=bids",
            ),
            example(
                "Table 1",
                "*",
                "The first bids for star, with a chip each. Blue wins only by adding the marker to her bid.",
                "tb=2&lb=1&m=left&view=bids",
            ),
        ],
    ),
    (
        "More games from the books",
        &[
            example(
                "Amazons",
                "amazons(x..|..o)",
                "Every move burns a cell, so the players race to wall off room of their own.",
                "mode=play",
            ),
            example(
                "Konane",
                "konane(.xo.o.|......)",
                "A stone may stop after one jump, or go on and take two.",
                "mode=play",
            ),
            example(
                "Col",
                "col(x..|...)",
                "You may not touch your own colour, so each move spoils your own room. Nobody is keen to move.",
                "mode=play",
            ),
            example(
                "Col on a graph",
                "col(1-2, 1-3, 2-3, 3-4, 4-5; 1:L)",
                "On any graph, Col is worth a number, or a number and star.",
                "mode=play",
            ),
            example(
                "Snort",
                "snort(1-2, 2-3, 2-4, 4-5)",
                "Each move keeps the other player out, so both are keen to move.",
                "mode=play",
            ),
            example("NoGo", "nogo(x..|..o)", "Go, in which nobody may ever capture.", "mode=play"),
            example(
                "Cram",
                "cram(3x4)",
                "Domineering with both directions open to both players, so it is a Nim heap.",
                "mode=play",
            ),
            example(
                "Fission",
                "fission(....|.x..|....|....)",
                "One stone becomes two, until there is no room.",
                "mode=play",
            ),
            example(
                "Elephants and Rhinos",
                "elephants(T.T..F)",
                "Toads and Frogs with no jumping.",
                "mode=play",
            ),
            example(
                "Ski Jumps",
                "skijumps(.L...|..R..|.....)",
                "Count each skier’s squares, and then see who can force a jump.",
                "mode=play",
            ),
            example(
                "Chomp",
                "chomp(3x4)",
                "The first player wins on any rectangle but the poisoned square alone. The proof does not say how.",
                "mode=play",
            ),
            example(
                "Push",
                "push(.LR.L)",
                "Blue’s pieces need room, and Red’s is in the way.",
                "mode=play",
            ),
            example(
                "Shove",
                "shove(.LR.L)",
                "A piece far from the edge holds many moves, but the others shove it along.",
                "mode=play",
            ),
            example(
                "Cutcake",
                "cutcake(3x7)",
                "Every cake is worth a whole number of moves.",
                "mode=play",
            ),
            example(
                "Maundy Cake",
                "maundycake(4x6)",
                "The winner is decided by counting prime factors.",
                "mode=play",
            ),
            example(
                "Grundy’s game",
                "grundy(13)",
                "Split a heap into two unequal heaps. Nobody knows if its values ever repeat.",
                "mode=play",
            ),
            example(
                "Partizan subtraction",
                "subtraction({1,3}|{2,3}, 4)",
                "Blue takes 1 or 3, and Red takes 2 or 3.",
                "mode=play",
            ),
        ],
    ),
    (
        "Hot Domineering",
        &[
            example(
                "The smallest switch",
                "domineering(2x2)",
                "Whoever moves here first gains a move, so both want to.",
                "view=value",
            ),
            example(
                "More room, no more heat",
                "domineering(3x3)",
                "Over twice the cells, and exactly the same value.",
                "view=why",
            ),
            example(
                "A cross",
                "domineering(#..#|....|....|#..#)",
                "A fight with a second fight inside it.",
                "view=value",
            ),
            example(
                "Less than any number",
                "domineering(2x4)",
                "Red wins, whoever starts, by a margin smaller than every fraction.",
                "view=value",
            ),
        ],
    ),
];

#[cfg(test)]
mod tests {
    use hackenbid_core::{Engine, Position};

    use super::*;

    #[test]
    fn what_the_remarks_say_is_so() {
        let claims = [
            ("1/4", "LLLL"),
            ("1/2", "LLLL"),
            ("*", "LRLR"),
            ("^[3]*", "LRLR"),
            ("1/2Tiny(1)", "LLLR"),
            ("0", "LRLR"),
            ("1", "LLLR"),
            ("1/2", "LLLL"),
            ("1/2", "LLLL"),
            ("1/2Tiny(1)", "LLLR"),
            ("*", "LRLR"),
            ("+-(1,{2|0})", "LRLR"),
            ("^*", "LRLR"),
            ("-1", "RRRR"),
            ("-1", "RRRR"),
            ("+-{3|2}", "LRLR"),
            ("+-({1|*},{1|0})", "LRLR"),
            ("*", "LRLR"),
            ("0", "RRLL"),
            ("2", "LLLL"),
            ("1", "LLLL"),
            ("*9", "LRLR"),
            ("13/4", "LLLL"),
            ("4", "LLLL"),
            ("2", "LLLL"),
            ("0", "RRLL"),
            ("*3", "LRLR"),
            ("{1|1,{1|0}}", "LLLR"),
            ("+-1", "LRLR"),
            ("+-1", "LRLR"),
            ("+-{3|1*||1,{1|0}}", "LRLR"),
            ("Miny(2)", "LRRR"),
        ];
        let examples: Vec<_> = GROUPS.iter().flat_map(|(_, group)| *group).collect();
        assert_eq!(examples.len(), claims.len(), "each example needs a claim");
        let mut engine = Engine::new();
        for (example, (value, tuple)) in examples.into_iter().zip(claims) {
            let [position, value]: [Position; 2] =
                [example.position, value].map(|text| text.parse().unwrap());
            assert_eq!(
                engine.evaluate(&position).unwrap().name,
                engine.evaluate(&value).unwrap().name,
                "{}",
                example.title
            );
            assert_eq!(
                engine.thresholds(&position, 1.into()).unwrap().tuple().unwrap(),
                tuple,
                "{}",
                example.title
            );
        }
    }
}
