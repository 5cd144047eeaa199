//! Definitions and operations against the trees that they stand for, and the grammar against any text.

use hackenbid_core::Player::{self, Left, Right};
use hackenbid_core::{Effort, Engine, Position, Relation, Value};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::auction::check_thresholds;
use crate::plain::Plain;
use crate::values::check_value;
use crate::{games, read, seeded};

/// Texts that use all of the grammar, for the fuzzer to damage.
const SAMPLES: [&str; 9] = [
    "S(n) = {S(n-1), S(n-3) | S(n-2) if n % 2 = 0 or prime(n)}; S(7) - S(2)",
    "F(0) = *\nF(n) = {k·F(n/k - 1) for k in 1..n if gcd(n, k) > 1 | -F(n-1):k for k in {1,2}}\nF(4)",
    "Q(n) = impartial{Q(n - k^2) for k in 1..min(n, 3)}; impartial(Q(5) + 1)",
    "T(n, m) = toppling(L R^n (EL)^(m-1)) + n·^ + *(n+1) - 1/2^n + domineering(2 x n); T(2, 1)",
    "K = rules(each turned: x(o.)*o. > .(..)*.x; left: [^x]|. > ?|#); K(.ox.|o..x) - K(2x2)",
    "v = {1|0}; nim(n) = heap(n, k <= n / 2) + +-n; v + nim(2) + ↓",
    "cool({3|-1}, 1/2):norton(1/2, ^) + overheat(*, 1*, 1) + atomic_weight(^^) + mean(Tiny(2))",
    "col(1-2, 2-3; 1:L; 2(0,6)) + snort(2x2) + cutcake(2x3) + subtraction({1}|{2}, 3) + grundy(4)",
    "amazons(x.|.o) + skijumps(L.|R.|..) + push(L^2R) + chomp(2x2) + {k/2 for k in -1..1 | }",
];

fn ordinal_sum(plain: &mut Plain, base: usize, top: usize) -> usize {
    let sides = Player::BOTH.map(|player| {
        let later =
            plain.options(top, player).into_iter().map(|option| ordinal_sum(plain, base, option));
        later.collect::<Vec<_>>().into_iter().chain(plain.options(base, player)).collect()
    });
    plain.with_options(sides)
}

fn impartial(plain: &mut Plain, game: usize) -> usize {
    let options = [Left, Right].map(|player| plain.options(game, player)).concat();
    let side: std::collections::BTreeSet<_> =
        options.into_iter().map(|option| impartial(plain, option)).collect();
    plain.with_options([side.clone(), side])
}

fn tiny_game() -> impl Strategy<Value = String> {
    let sum = select(vec!["1 - 1", "* + *", "2·1/2", "{0|*}", "-cutcake(2x2)", "v*"])
        .prop_map(String::from);
    prop_oneof![games::toppling(3), games::hackenbush(3), games::domineering(4), sum]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_call_is_the_tree_that_it_unfolds_to(sets in [vec(1..5usize, 0..3), vec(1..5usize, 0..3)], n in 0..8usize, total in 0..=4u64) {
        let mut written: Vec<String> = Vec::new();
        for size in 0..=n {
            let side = |set: &Vec<usize>| set.iter().filter_map(|k| Some(written[size.checked_sub(*k)?].clone())).collect::<Vec<_>>().join(",");
            written.push(format!("{{{}|{}}}", side(&sets[0]), side(&sets[1])));
        }
        let [left, right] = sets.map(|set| format!("{set:?}").replace('[', "{").replace(']', "}"));
        let mut plain = Plain::default();
        for text in [
            format!("S(n) = {{S(n-k) for k in {left} | S(n-k) for k in {right}}}; S({n})"),
            format!("subtraction({left}|{right}, {n})"),
        ] {
            prop_assert_eq!(plain.tree(&read(&text)), plain.tree(&read(&written[n])));
            check_value(&text)?;
            check_thresholds(&text, total)?;
        }
    }

    #[test]
    fn operations_on_trees_follow_their_definitions(g in tiny_game(), h in tiny_game(), total in 0..=3u64) {
        let mut plain = Plain::default();
        let [base, top] = [&g, &h].map(|text| plain.tree(&read(text)));
        let trees = [ordinal_sum(&mut plain, base, top), impartial(&mut plain, base)];
        for (text, tree) in [format!("({g}):({h})"), format!("impartial({g})")].iter().zip(trees) {
            prop_assert_eq!(plain.tree(&read(text)), tree);
            check_value(text)?;
            check_thresholds(text, total)?;
        }
    }

    #[test]
    fn a_sum_of_two_texts_keeps_the_meaning_of_each(texts in [select(&SAMPLES[..]), select(&SAMPLES[..])], renamed in select(vec!["S", "v", "K", "k", "toppling"])) {
        let own = read(&format!("{renamed}(n) = {{{renamed}(n-1) | 1/2}}; {renamed}(2)"));
        let (parts, mut engine) = ([read(texts[0]), own, read(texts[1]).negative()], Engine::new());
        let sum = parts[0].plus(&parts[1]).plus(&parts[2]);
        let printed = read(&sum.to_string());
        prop_assert_eq!(printed.terms().len(), sum.terms().len());
        for (old, new) in sum.terms().iter().zip(printed.terms()) {
            let [old, new] = [old, new].map(|term| Position::from(term.game()));
            prop_assert_eq!(engine.compare(&old, &new), Ok(Relation::Equal));
        }
    }

    #[test]
    fn an_uptimal_gives_back_its_digits(digits in vec(-2..=2i64, 1..4), base in select(vec!["0", "*", "1/2*2"])) {
        let terms: String = digits.iter().zip(1..).map(|(digit, power)| format!(" + {digit}·^<{power}>")).collect();
        let (position, mut engine) = (read(&format!("{base}{terms}")), Engine::new());
        let found = engine.uptimal(&position).unwrap().unwrap();
        let length = digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1);
        prop_assert_eq!(&found.digits[..], &digits[..length]);
        prop_assert_eq!(engine.compare(&read(&found.sum), &position), Ok(Relation::Equal));
    }

    #[test]
    fn values_calculate_as_positions_do(g in games::small_component(), h in games::small_component()) {
        let ([a, b], mut engine) = ([&g, &h].map(|text| text.parse::<Value>().unwrap()), Engine::new());
        let difference = engine.evaluate(&read(&format!("({g}) - ({h})"))).unwrap();
        prop_assert_eq!((Some((&a - &b).to_string()), (&a + &-&b).outcome()), (difference.name, difference.outcome));
        prop_assert_eq!(a >= b, difference.outcome.winner(Right) == Left);
    }
}

proptest! {
    #![proptest_config(seeded(std::env::var("FUZZ_CASES").map_or(1_500, |cases| cases.parse().unwrap())))]

    /// It must not panic or hang. What is read must print as text that reads back, with the same moves.
    #[test]
    fn damaged_definitions_are_read_or_refused(
        sample in select(&SAMPLES[..]),
        edits in vec((any::<usize>(), 0..3usize, select("|,|;|\n|=|(|)|{|}|:|^|-|+|*|·|/|.|..|0|1|9|n|k|x|o|?|#|>|[|]| for k in 0..2| if n < 2|S(n)|F|K|'|²|¦".split('|').collect::<Vec<_>>())), 1..4),
    ) {
        let mut symbols: Vec<char> = sample.chars().collect();
        for (place, removed, added) in edits {
            let place = place % symbols.len();
            symbols.splice(place..symbols.len().min(place + removed), added.chars());
        }
        let text = String::from_iter(&symbols);
        let position = match text.parse::<Position>() {
            Ok(position) => position,
            Err(error) => {
                prop_assert!(error.offset().is_none_or(|at| at <= symbols.len()), "{text}: {error:?}");
                return Ok(());
            }
        };
        let printed = read(&position.to_string());
        prop_assert_eq!(printed.to_string(), position.to_string());
        let mut engine = Engine::with_memory(64);
        let values = [&position, &printed].map(|position| engine.within(&mut Effort::default(), 3_000, |e| e.evaluate(position)));
        if let [Ok(first), Ok(second)] = values {
            prop_assert_eq!(first, second);
        }
        for game in position.terms().iter().map(|term| term.game()) {
            for place in game.places(Left, 2).unwrap_or_default() {
                let option = game.option(Left, &place).unwrap().unwrap().to_string();
                prop_assert_eq!(read(&option).to_string(), option);
            }
        }
    }
}
