//! Random positions, as text.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// One colour, two or all three, since each has its own shortcuts.
fn colours(length: std::ops::Range<usize>) -> impl Strategy<Value = Vec<char>> {
    select(vec!["E", "LR", "LR", "LRE", "LRE", "LEEE"]).prop_flat_map(move |palette| {
        vec(select(palette.chars().collect::<Vec<_>>()), length.clone())
    })
}

pub fn toppling(longest: usize) -> impl Strategy<Value = String> {
    colours(0..longest + 1).prop_map(|row| format!("toppling({})", String::from_iter(row)))
}

/// Each edge starts at a vertex that is there already, and ends at another or at a new one.
pub fn hackenbush(most_edges: usize) -> impl Strategy<Value = String> {
    (colours(0..most_edges + 1), vec((0..60usize, 0..60usize, 0..5u8), most_edges)).prop_map(
        |(colours, choices)| {
            let mut vertices = 1;
            let edge = |(colour, (from, to, kind)): (char, (usize, usize, u8))| {
                let from = if kind == 0 { vertices - 1 } else { from % vertices };
                let to = if kind < 3 { vertices } else { to % vertices };
                vertices += usize::from(kind < 3);
                format!("{from}-{to}:{colour}")
            };
            let edges: Vec<_> = colours.into_iter().zip(choices).map(edge).collect();
            format!("hackenbush({})", edges.join(","))
        },
    )
}

/// A board of the named ruleset, with each cell drawn from `cells`.
pub fn grid(
    name: &'static str,
    (rows, columns): (usize, usize),
    cells: &'static str,
) -> impl Strategy<Value = String> {
    vec(vec(select(Vec::from_iter(cells.chars())), columns), rows).prop_map(move |rows| {
        format!("{name}({})", rows.iter().map(String::from_iter).collect::<Vec<_>>().join("|"))
    })
}

pub fn domineering(most_cells: usize) -> impl Strategy<Value = String> {
    let shape =
        (1..=5usize).prop_flat_map(move |rows| (Just(rows), 1..=(most_cells / rows).max(1)));
    shape.prop_flat_map(|shape| grid("domineering", shape, "....#"))
}

pub fn clobber(most_cells: usize) -> impl Strategy<Value = String> {
    (1..=3usize).prop_flat_map(move |rows| grid("clobber", (rows, most_cells / rows), "xoxo."))
}

pub fn toads(longest: usize) -> impl Strategy<Value = String> {
    vec(select(vec!['T', 'F', '.']), 0..=longest)
        .prop_map(|strip| format!("toads({})", String::from_iter(strip)))
}

pub fn on_the_shared_grid(most_cells: usize) -> impl Strategy<Value = String> {
    // Each has its name, the symbols to draw its cells from, and the most rows.
    let games = select(vec![
        ("amazons", "..xo##", 3),
        ("konane", "xoxo..#", 3),
        ("col", "....xo#", 3),
        ("snort", "....xo#", 3),
        ("nogo", "...xo#", 3),
        ("cram", "...#", 3),
        ("fission", "....x#", 3),
        ("elephants", "..TF", 1),
        ("skijumps", "......LRlr", 3),
        ("chomp", "....#", 3),
        ("push", "..LR", 1),
        ("shove", "..LR", 1),
    ]);
    let board = move |((name, cells, most_rows), rows): ((_, _, usize), usize)| {
        let rows = rows.min(most_rows);
        grid(name, (rows, (most_cells / rows).min(6)), cells)
    };
    (games, 1..=4usize)
        .prop_flat_map(board)
        .prop_filter("it is illegal", |text| text.parse::<hackenbid_core::Position>().is_ok())
}

pub fn colouring(vertices: u32) -> impl Strategy<Value = String> {
    let edges = vec((0..vertices, 1..vertices), 1..2 * vertices as usize);
    (select(vec!["col", "snort"]), edges, select(vec!["", "; 0:L", "; 0:R, 1:L"])).prop_map(
        move |(name, edges, colours)| {
            let edges: String = edges
                .iter()
                .map(|(from, step)| format!("{from}-{}, ", (from + step) % vertices))
                .collect();
            format!("{name}({edges}0, 1{colours})")
        },
    )
}

pub fn call() -> impl Strategy<Value = String> {
    (0..4u8, 1..=3u8, 1..=4u8).prop_map(|(kind, a, b)| match kind {
        0 => format!("cutcake({a}x{})", b.min(3)),
        1 => format!("maundycake({a}x{b})"),
        2 => format!("grundy({})", a + b),
        _ => format!("subtraction({{1,{a}}}|{{2}}, {})", a + b),
    })
}

pub fn impartial(largest: u64) -> impl Strategy<Value = String> {
    let rules = ["k <= n / 2", "k = 1 or n % k = 0", "not (n - 2 * k) % 3 = 1 and -k / 2 > -3"];
    (0..7u8, 0..=largest, 0..=largest / 2, 0..512u32, select(rules.to_vec())).prop_map(
        |(kind, a, b, code, condition)| match kind {
            0 => format!("nim({a}, {b})"),
            1 => format!("nimble(1, {}, 0, {})", a % 3, b % 2),
            2 => format!("wythoff({b}, {a})"),
            3 => format!("subtraction({{{},{}}}, {a})", 1 + code % 3, 2 + code % 5),
            4 => format!("heap({a}, {condition})"),
            5 => format!("{}({a})", ["kayles", "dawson"][code as usize % 2]),
            _ => format!("octal({}.{code:03o}, {a})", b % 2 * 4),
        },
    )
}

pub fn name() -> impl Strategy<Value = String> {
    let numbers = select(vec!["", "", "", "1", "-1", "1/2", "-3/4", "2"]);
    let rest = select(vec![
        "",
        "",
        "",
        "*",
        "*2",
        "*3",
        "^",
        "v",
        "^*",
        "v*",
        "vv",
        "^^*",
        "↑3*2",
        "^<2>",
        "v<2>*",
        "^[2]",
        "v[3]*",
        "Tiny(1)",
        "Miny(1/2)",
        "+-1",
        "+-(*,^)",
    ]);
    (numbers, rest).prop_map(|(number, rest)| {
        if number.len() + rest.len() == 0 { "0".into() } else { format!("{number}{rest}") }
    })
}

pub fn braces() -> impl Strategy<Value = String> {
    name().prop_recursive(3, 12, 3, |option| {
        (vec(option.clone(), 0..3), vec(option, 0..3))
            .prop_map(|(left, right)| format!("{{{}|{}}}", left.join(","), right.join(",")))
    })
}

pub fn component() -> impl Strategy<Value = String> {
    prop_oneof![
        toppling(7),
        hackenbush(8),
        domineering(14),
        braces(),
        clobber(8),
        toads(6),
        impartial(7),
        on_the_shared_grid(6),
        colouring(6),
        call()
    ]
}

pub fn small_component() -> impl Strategy<Value = String> {
    prop_oneof![
        toppling(4),
        hackenbush(4),
        domineering(6),
        braces(),
        name(),
        clobber(4),
        toads(4),
        impartial(3),
        on_the_shared_grid(3)
    ]
}

pub fn position() -> impl Strategy<Value = String> {
    let term = (select(vec![" + ", " + ", " - ", " + 2·"]), small_component())
        .prop_map(|(sign, game)| format!("{sign}({game})"));
    prop_oneof![component(), (small_component(), term).prop_map(|(first, second)| first + &second)]
}
