use hackenbid_core::ErrorKind::{self, Invalid, Limit, Syntax};
use hackenbid_core::reading::{read_all, read_with_note};
use hackenbid_core::{Engine, Error, Halt, Player, Position, Rules};

use crate::{assert_values, read};

#[test]
fn the_rulesets_of_the_books() {
    assert_values(&[
        ("amazons(x..)", "2"),
        ("Amazons(\"L.R\")", "*"),
        ("konane(xo.o.)", "1"),
        ("col(.x.) + col(1-2; 1:L)", "-3"),
        ("col(1)", "*"),
        ("snort(1x2)", "+-1"),
        ("snort(1-2-3)", "+-2"),
        ("nogo(x.)", "0"),
        ("cram(1x4) + cram(2x2)", "*2"),
        ("fission(.|x|.)", "1"),
        ("elephants(T..F)", "0"),
        ("skijumps(L...) + skijumps(.r)", "2"),
        ("chomp(2x2)", "*2"),
        ("push(.L) + shove(RL)", "7/2"),
        ("cutcake(2x7)", "2"),
        ("maundycake(1x12)", "10"),
        ("grundy(3, 5, 7)", "*3"),
        ("subtraction({1}|{2}, 2)", "{1|0}"),
    ]);
}

#[test]
fn variables_stand_wherever_a_whole_number_does() {
    for (body, written) in [
        ("n", "3"),
        ("-n + n/2 + (n+1)/8 - 1/2^n + 1/2^(n-1)", "-3 + 3/2 + 1/2 - 1/8 + 1/4"),
        ("(2*n) + (n/2) + (n*n/2) + max(n, 5) + (n^2)", "6 + 3/2 + 4 + 5 + 9"),
        ("n* + *n + *(n+1) + ^n + v(n-1)* + ^<n> + ^[n]", "3* + *3 + *4 + ^3 + vv* + ^<3> + ^[3]"),
        ("n·^ + (n-4)·* + (1+1)·v", "3·^ - * + 2·v"),
        ("Tiny(n) + +-n + +-(n+1)", "Tiny(3) + +-3 + +-4"),
        (
            "nim(n, 2*n, (n+1)) + wythoff(n, n+1) + kayles(n)",
            "nim(3, 6, 4) + wythoff(3, 4) + kayles(3)",
        ),
        (
            "subtraction({1,n}|{2}, n^2) + heap(n+1, k < n)",
            "subtraction({1,3}|{2}, 9) + heap(4, k < n)",
        ),
        (
            "domineering(nx2) + cram(2 x (n-1)) + cutcake(n x n)",
            "domineering(3x2) + cram(2x2) + cutcake(3x3)",
        ),
        (
            "toppling(LR^nL) + hackenbush((LR)^(n-1) E) + toads(T^0.²F)",
            "toppling(LRRRL) + hackenbush(LRLRE) + toads(..F)",
        ),
        ("clobber((xo|)^n) + push((L.^2)^2)", "clobber(xo|xo|xo) + push(L..L..)"),
    ] {
        assert_eq!(
            read(&format!("F(n) = {body}; F(3)")).to_string(),
            read(written).to_string(),
            "{body}"
        );
    }
    assert_eq!(read("H(m) = heap(5, k <= m); H(2)"), read("heap(5, k <= 2)"));
}

#[test]
fn definitions_and_operations() {
    assert_values(&[
        ("G = {1|0}\r\n\r\nH := G + G;\nH\n+ 1.", "2"),
        ("A(n) = {B(n-1)|}; B(n) = {|A(n-1)}; A(3)", "1"),
        ("Nim = 1; Nim + nim(1) + NIM(1)", "1"),
        ("{a + b for a in 0..2 for b in {0,a} if a < 2 || b = 0 | }", "3"),
        ("{k if 1 < 2 for k in 1..1 || 0 | -1}", "{1||0|-1}"),
        ("{k/2 for k in -3..-1 | }", "0"),
        ("F(n, 0) = n; F(n, m) = F(n+1, m-1); F(n) = F(n, n); F(4)", "8"),
        ("heap(9, square(k) or 2^k = abs(1 - 9) and gcd(n, k, 6) = 9)", "*2"),
        ("-1:1", "-1/2"),
        ("1 - 1:1", "-1"),
        ("1:-1:1 + *:*", "3/4*2"),
        ("(1 - 1):1", "1/2"),
        ("impartial(toppling(LLL)) + impartial(3)", "*2"),
        ("mean({3|1}) + temperature({3|1}) + birthday(^) + atomic_weight(vv*)", "3"),
        ("reduced({1^|0}) - canonical({1|0})", "0"),
        ("cool(heat(*, 2), 2)", "*"),
        ("norton(1/2, 2) + overheat(2, 1*, 1)", "3*"),
    ]);
}

fn refusal(text: &str) -> Error {
    let evaluated = text
        .parse::<Position>()
        .map_err(Halt::from)
        .and_then(|position| Engine::new().evaluate(&position));
    match evaluated {
        Err(Halt::Refused(error)) => error,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn a_refusal_points_inside_the_definition() {
    let table: [(&str, ErrorKind, Option<usize>, &str); 30] = [
        ("G = 1", Syntax, Some(5), "such as G"),
        ("G =\n1", Syntax, Some(3), "Expected a game"),
        ("S(n) = {T(n-1)|}; 0", Syntax, Some(8), "no game called “T”"),
        ("S(n) = {S(m)|}; 0", Syntax, Some(10), "no parameter called “m”"),
        ("Game = 1; game", Syntax, Some(10), "Did you mean Game?"),
        ("S(n, n) = 0; 0", Syntax, Some(0), "listed twice"),
        ("S(n) = n^2; 0", Syntax, Some(8), "power or ups"),
        ("{k for k on 1..2|}", Syntax, Some(9), "“in”"),
        ("G = 1; G >= 0", Syntax, Some(9), "compares two"),
        ("cool(1)", Syntax, Some(0), "cool(G, t)"),
        ("rules(each: x > .)", Syntax, Some(0), "Give the rules a name"),
        ("S(n) = {S(n-1)|}; S(1, 2)", Invalid, Some(18), "takes 1 number"),
        ("S(n) = {S(n-1)|}; S(-1)", Invalid, Some(20), "called with -1"),
        ("S(1) = {0|}; S(2)", Invalid, Some(13), "No definition of S fits S(2)"),
        ("S(n) = {S(4/(n-1)-1)|}; S(2)", Invalid, Some(10), "In S(1): “4/(n-1)-1” divides by zero"),
        (
            "S(n) = {S(n-1) | toppling(L^(n-1))}; S(2)",
            Invalid,
            Some(28),
            "In S(0): Part of a board cannot be repeated -1",
        ),
        ("S(n) = 1/2^(n-1); S(0)", Invalid, Some(11), "0 or more"),
        ("A = {B|}; B = {|1 + A}; {A|}", Invalid, None, "A → B → A"),
        ("A = canonical(A); A", Invalid, None, "A → A"),
        ("R = rules(each mirrored: x. > .x); R(x.)", Invalid, None, "R(x.) → R(.x) → R(x.)"),
        ("R = rules(each mirrored: x. > .x); impartial(R(x.))", Invalid, None, "R(x.) → R(.x)"),
        ("R = rules(left: xo > .); 0", Invalid, Some(21), "same shape"),
        ("R = rules(left: . > #; left: x > x); 0", Invalid, Some(23), "changes nothing"),
        ("R = rules(left: . > [xo]); 0", Invalid, Some(20), "cannot offer a choice"),
        ("nogo(xo.)", Invalid, Some(0), "row 1, column 1"),
        ("col(1-2; 3:L)", Invalid, Some(9), "no vertex 3"),
        ("S(n) = {S(n+1)|}; S(0)", Limit, None, "200,000 moves"),
        ("{k for k in 0..10^9|}", Limit, Some(12), "100,000 options"),
        ("amazons(21x20)", Limit, Some(0), "400 cells"),
        ("toppling((L^9999)^9999)", Limit, Some(17), "10,000 cells"),
    ];
    for (text, kind, at, cause) in table {
        let error = refusal(text);
        assert_eq!((error.kind(), error.offset()), (kind, at), "{text}: {error}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn every_question_refuses_a_game_that_loops() {
    for text in ["G = {G|0}; G", "G = G + 1; G", "R = rules(both turned: x. > .x); {R(x.)|1}"] {
        let (position, mut engine) = (read(text), Engine::new());
        let refusals = [
            engine.moves(&position, Player::Left).err(),
            engine.thresholds(&position, 3.into()).err(),
            engine.best_prospects(&position, 3.into()).err(),
            engine.misere_outcome(&position).err(),
            engine.derivation(&position).err(),
        ];
        for refusal in refusals {
            assert!(
                matches!(&refusal, Some(Halt::Refused(error)) if error.kind() == Invalid),
                "{text}: {refusal:?}"
            );
        }
    }
}

#[test]
fn listing_moves_is_bounded_whatever_the_definition() {
    for text in [
        "A(0) = {0|}; A(n) = A(n-1) + A(n-1); A(60)",
        "A(n) = A(n+1); A(0)",
        "A(0) = 1; A(n) = impartial(canonical(A(n-1))):A(n-1); A(5000)",
        "canonical(domineering(8x8))",
    ] {
        let error = read(text).terms()[0].game().places(Player::Left, 1).unwrap_err();
        assert_eq!(error.kind(), Limit, "{text}");
    }
    let nested = format!("{}0{}", "impartial{".repeat(100), "}".repeat(100));
    assert_eq!(refusal(&nested).kind(), Limit);
}

#[test]
fn deep_definitions_fit_in_a_workers_stack() {
    let solve = || {
        let braces = format!("S(n) = {}S(n-1){}; S(150)", "{".repeat(60), "|}".repeat(60));
        let operations = "S(0) = *; S(n) = canonical(reduced(Tiny(1):S(n-1))); S(500)";
        let wide = "push(.^300 L) + elephants(T.^200)";
        for text in
            [&braces, operations, wide, "subtraction({2,4}|{1,3}, 3000)", "impartial(1000):*"]
        {
            let (position, mut engine) = (read(text), Engine::new());
            assert!(
                engine.evaluate(&position).is_ok()
                    && engine.thresholds(&position, 2.into()).is_ok(),
                "{text}"
            );
        }
    };
    std::thread::Builder::new().stack_size(400 << 10).spawn(solve).unwrap().join().unwrap();
}

#[test]
fn a_call_prints_with_its_definitions_and_is_never_written_out() {
    let position = read("S(n) = {S(n-1) | S(n-2)}  \nUnused = 1\nB = toppling(LR)\n S(200) - B");
    let after = position.play(&"R0.0".parse().unwrap()).unwrap();
    assert_eq!(
        after.to_string(),
        "S(n) = {S(n-1) | S(n-2)}; Unused = 1; B = toppling(LR); S(198) - toppling(LR)"
    );
    assert_eq!(
        read("G = {1|}; G").plus(&read("G = {|1}; -G")).to_string(),
        "G = {1|}; G_2 = {|1}; G - G_2"
    );
    let cut = read("cutcake(2x3)").play(&"L0.0".parse().unwrap()).unwrap();
    assert_eq!(cut.to_string(), "cutcake(2x1) + cutcake(2x2)");
    assert!(
        read_with_note("F(n) = {0|}; F(0) = *; F(0)").unwrap().1.unwrap().contains("never used")
    );
}

#[test]
fn a_last_line_may_compare() {
    for (text, sign) in
        [("G = 1\nG ≥ 0", "≥"), ("G = 1; H = 0; G = H\n", "="), ("1 + 0 == 0", "==")]
    {
        let (found, _, other) = read_all(text).unwrap().comparison.unwrap();
        assert_eq!((found, other.to_string().as_str()), (sign, "0"), "{text}");
    }
}

/// Rows of Kayles, which fall into parts. Row 99 can return to itself.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Rows(Vec<u8>);

impl Rules for Rows {
    fn options(&self, _: Player) -> Vec<Self> {
        let size = self.0[0];
        let rests = (1..=2).filter_map(|taken| size.checked_sub(taken));
        let splits =
            rests.flat_map(|rest| (0..=rest).map(move |part| Rows(vec![part, rest - part])));
        splits.chain((size == 99).then(|| Rows(vec![99]))).collect()
    }

    fn parts(&self) -> Option<Vec<Self>> {
        Some(self.0.iter().map(|&size| Rows(vec![size])).collect())
    }
}

#[test]
fn a_game_in_rust_gets_every_answer() {
    let (own, built_in, mut engine) =
        (Position::custom(Rows(vec![9, 4])), read("kayles(9, 4)"), Engine::new());
    assert_eq!(engine.evaluate(&own), engine.evaluate(&built_in));
    assert_eq!(engine.thresholds(&own, 5.into()), engine.thresholds(&built_in, 5.into()));
    assert_eq!(engine.misere_outcome(&own), engine.misere_outcome(&built_in));
    let refusal = engine.evaluate(&Position::custom(Rows(vec![99]))).unwrap_err();
    assert!(refusal.to_string().ends_with("Rows([99]) → Rows([99])."), "{refusal}");
}
