//! The games that can be practised, and random positions of each. Links hold seeds, so a topic must
//! keep drawing the same positions.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

macro_rules! topics {
    ($($topic:ident, $word:literal, $title:literal, $starter:literal, $draw:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Topic {
            $($topic,)*
        }

        impl Topic {
            /// Each with its word in links, and its title.
            pub const ALL: [(Self, &str, &str); [$($word),*].len()] = [$((Self::$topic, $word, $title)),*];

            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.iter().find(|topic| topic.1 == word).map(|topic| topic.0)
            }

            /// The board from which a value is built.
            pub(crate) fn starter(self) -> &'static str {
                [$($starter),*][self as usize]
            }

            /// The text may not be a legal position.
            pub(crate) fn draw(self, rng: &mut Rng) -> String {
                let draws: [fn(&mut Rng) -> String; Self::ALL.len()] = [$($draw),*];
                draws[self as usize](rng)
            }
        }
    };
}

// Each has its variant, its name, its title, the board that a build question starts from, and a
// random position. A new one goes at the end.
topics! {
    Hackenbush, "hackenbush", "Hackenbush", "hackenbush(L)",
        |rng| format!("hackenbush({}) + hackenbush({})", row(rng, "LR", 2, 4), row(rng, "LR", 1, 3));
    Nim, "nim", "Nim", "nim(1, 1)",
        |rng| format!("nim({})", [(); 3].map(|()| row(rng, "1234567", 1, 1)).join(", "));
    Toppling, "toppling", "Toppling Dominoes", "toppling(L)",
        |rng| format!("toppling({})", row(rng, "LR", 2, 5));
    Domineering, "domineering", "Domineering", "domineering(3x3)",
        |rng| grid(rng, "domineering", "..#", 3, 3);
    Clobber, "clobber", "Clobber", "clobber(xo...)",
        |rng| format!("clobber({})", row(rng, "xo", 3, 5));
    Amazons, "amazons", "Amazons", "amazons(2x3)",
        |rng| format!("amazons(x{}|{}o)", row(rng, "..#", 2, 2), row(rng, "..#", 2, 2));
    Konane, "konane", "Konane", "konane(2x4)",
        |rng| grid(rng, "konane", "xo.", 2, 4);
    Col, "col", "Col", "col(2x3)",
        |rng| grid(rng, "col", "....xo#", 2, 3);
    Snort, "snort", "Snort", "snort(2x3)",
        |rng| grid(rng, "snort", "....xo#", 2, 3);
    NoGo, "nogo", "NoGo", "nogo(2x3)",
        |rng| grid(rng, "nogo", "...xo#", 2, 3);
    Cram, "cram", "Cram", "cram(3x3)",
        |rng| grid(rng, "cram", "...#", 3, 3);
    Fission, "fission", "Fission", "fission(4x4)",
        |rng| grid(rng, "fission", ".....x", 4, 4);
    Elephants, "elephants", "Elephants and Rhinos", "elephants(1x7)",
        |rng| format!("elephants(T{}F)", row(rng, "...TF", 3, 5));
    SkiJumps, "skijumps", "Ski Jumps", "skijumps(3x4)",
        |rng| format!("skijumps({}|{}|....)", skier(rng, "L"), skier(rng, "R"));
    Chomp, "chomp", "Chomp", "chomp(3x3)", chomp;
    Push, "push", "Push", "push(1x4)",
        |rng| two_strips(rng, "push");
    Shove, "shove", "Shove", "shove(1x4)",
        |rng| two_strips(rng, "shove");
    Cutcake, "cutcake", "Cutcake", "cutcake(1x1)",
        |rng| format!("cutcake({}x{})", rng.u32(2..=4), rng.u32(2..=7));
    MaundyCake, "maundycake", "Maundy Cake", "maundycake(1x1)",
        |rng| format!("maundycake({}x{})", rng.u32(2..=6), rng.u32(2..=9));
    Grundy, "grundy", "Grundy’s game", "grundy(1)",
        |rng| format!("grundy({})", rng.u32(4..=12));
    Subtraction, "subtraction", "Partizan subtraction", "subtraction({2,4}|{1,3}, 0)",
        |rng| format!("subtraction({{2,4}}|{{1,3}}, {})", rng.u32(3..=10));
}

fn row(rng: &mut Rng, letters: &str, least: u32, most: u32) -> String {
    // Not usize, whose draws differ between the browser and the tests.
    let (length, letters) = (rng.u32(least..=most), letters.as_bytes());
    (0..length).map(|_| letters[rng.u32(..letters.len() as u32) as usize] as char).collect()
}

fn grid(rng: &mut Rng, name: &str, cells: &str, rows: u32, columns: u32) -> String {
    let rows: Vec<_> = (0..rows).map(|_| row(rng, cells, columns, columns)).collect();
    format!("{name}({})", rows.join("|"))
}

/// A bar from which some bites have been taken.
fn chomp(rng: &mut Rng) -> String {
    let mut lengths =
        [rng.u32(2..=4), rng.u32(1..=4), rng.u32(0..=3)].map(|length| length as usize);
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    format!("chomp({})", lengths.map(|length| format!("{:#<4}", ".".repeat(length))).join("|"))
}

/// A row of four cells, with one skier.
fn skier(rng: &mut Rng, letter: &str) -> String {
    let before = rng.u32(..4) as usize;
    format!("{:.<4}", ".".repeat(before) + letter)
}

/// One strip is a number whose winner is plain to see. A blue one beside a red one needs counting.
fn two_strips(rng: &mut Rng, name: &str) -> String {
    ["L", "R"].map(|last| format!("{name}({}{last})", row(rng, ".LR", 1, 3))).join(" + ")
}
