//! Positions worth a first look.

use crate::state::document::FIRST_EXAMPLE;

pub const EXAMPLES: &[(&str, &str)] = &[
    ("A horse and four dominoes", FIRST_EXAMPLE),
    (
        "One board of each kind",
        "hackenbush(0-1:R, 0-2:R, 1-2:L, 1-3:L, 2-3:R, 3-4:L) + toppling(LLRL) + domineering(2x3)",
    ),
    ("Two halves cancel a whole", "hackenbush(LR) + hackenbush(LR) + hackenbush(R)"),
    ("A win that can be outbid", "toppling(LRL) + toppling(LRRRL)"),
    ("Equal to 0, but not at auction", "hackenbush(E) + hackenbush(E)"),
    ("A flower", "hackenbush(0-1:E, 1-2:E, 2-2:L, 2-2:L, 2-2:L, 2-2:R, 2-2:R)"),
    (
        "A house and a tree",
        "hackenbush(0-1:L, 0-2:R, 1-2:L, 1-3:R, 2-3:R, 0-4:E, 4-5:L, 4-6:R, 4-7:L; \
         1(-13,8) 2(-1,8) 3(-7,14) 4(9,8) 5(4,14) 6(9,17) 7(14,14))",
    ),
    ("A hot board", "domineering(4x4)"),
    ("Nim, with one winning move", "nim(29, 21, 11)"),
    ("Clobber, worth up", "clobber(xxo)"),
    ("Numbers, stars and ups", "1/2 + ^* + {1|-1}"),
    ("A game in one line", "S(n) = {S(n-2), S(n-4) | S(n-1), S(n-3)}\nS(12)"),
    ("A game in one picture", "Leapfrog = rules(each turned: xo. > ..x)\nLeapfrog(xo.o|o.x.|.xo.)"),
];

#[cfg(test)]
mod tests {
    use hackenbid_core::Position;

    use super::*;
    use crate::boards;

    #[test]
    fn every_example_and_starter_is_a_position() {
        for text in
            EXAMPLES.iter().map(|example| example.1).chain(boards::kinds().map(|kind| kind.starter))
        {
            assert!(text.parse::<Position>().is_ok(), "{text}");
        }
    }
}
