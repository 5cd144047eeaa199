//! What is measured. Where a row names no single position it has ten seeded ones.

use fastrand::Rng;
use serde_json::{Value, json};

const HOT_SUM: &str = "{17|14||-5|-12} + {20|18||10|3} + {18|17||-16|-20} + {15|10||-4|-6} + \
    {15|14||10|-8} + {20|10||5|-11} + {20|13||-6|-11} + {4|-10||-16|-20}";

/// The "moderately hard bed" of Winning Ways.
const BED: &str = "hackenbush(0-1:L, 0-9:L, 0-12:L, 0-17:L, 0-18:L, 0-20:L, 0-21:L, 1-2:R, 2-3:R, \
    2-5:R, 2-7:R, 3-4:R, 4-9:R, 4-10:R, 5-6:R, 6-10:R, 6-17:R, 7-8:R, 8-14:R, 8-19:R, 8-20:R, 10-11:R, \
    11-18:R, 11-19:R, 12-13:R, 13-14:R, 13-15:R, 15-16:R, 16-19:R, 16-21:R)";

const FOUR_BOARDS: &str = "domineering(3x4) + domineering(2x5) + toads(TT..FF) + nim(3,5)";

const PEER_SIZES: [(usize, usize); 3] = [(4, 7), (3, 10), (5, 6)];

/// Boards that take the peer from 1 to 60 s.
const PEER_BOARDS: [(&str, [&str; 3]); 4] = [
    ("Amazons", ["amazons(x...|....|...o)", "amazons(x.....|.....o)", "amazons(x..o|....|o..x)"]),
    (
        "Konane",
        [
            "konane(xoxox|oxoxo|xo.ox|ox.xo|xoxox)",
            "konane(xoxoxo|oxoxox|xo..xo|oxoxox)",
            "konane(xoxoxo|oxo.ox|xo.oxo|oxoxox)",
        ],
    ),
    (
        "Fission",
        [
            "fission(......|......|..x...|......|......)",
            "fission(.....|.x...|...x.|.....|..x..|.....)",
            "fission(......|.x....|....x.|......|......)",
        ],
    ),
    (
        "Ski Jumps",
        [
            "skijumps(LLL.....|.....RRR|........)",
            "skijumps(LL.....|.....RR|L......|......R|.......)",
            "skijumps(L.L......|......R.R|L........|.........)",
        ],
    ),
];
const CLOBBER_RULES: &str = "C = rules(each turned: xo > .x)";
const DOMINEERING_RULES: &str = "D = rules(left: .|. > #|#; right: .. > ##)";

pub struct Row {
    pub name: String,
    /// Lines of the query interface.
    pub requests: Vec<Value>,
    /// The same positions, if the peer is to be run on them.
    pub peer_boards: Vec<String>,
    /// Whether to time the auction of each position too.
    pub has_auction: bool,
}

impl Row {
    fn values(name: &str, positions: impl IntoIterator<Item = String>) -> Self {
        let requests =
            positions.into_iter().map(|position| json!({"op": "value", "position": position}));
        Self {
            name: name.to_owned(),
            requests: requests.collect(),
            peer_boards: Vec::new(),
            has_auction: true,
        }
    }

    fn value(name: &str, position: &str) -> Self {
        Self::values(name, [position.to_owned()])
    }

    fn with_peer(name: &str, boards: Vec<String>) -> Self {
        Self { peer_boards: boards.clone(), ..Self::values(name, boards) }
    }

    fn requests(name: &str, requests: impl Into<Vec<Value>>) -> Self {
        Self { requests: requests.into(), ..Self::values(name, []).alone() }
    }

    fn auctions(name: &str, positions: impl IntoIterator<Item = String>) -> Self {
        let auction = |position| json!({"op": "bidding", "position": position, "total_budget": 6});
        Self::requests(
            &format!("auction: {name}"),
            positions.into_iter().map(auction).collect::<Vec<_>>(),
        )
    }

    fn alone(self) -> Self {
        Self { has_auction: false, ..self }
    }
}

pub fn all() -> Vec<Row> {
    let mut rows = Vec::from(PEER_SIZES.map(|size| {
        Row::with_peer(
            &format!("Domineering {}×{}", size.0, size.1),
            vec![domineering(size, 0, &mut Rng::with_seed(0))],
        )
    }));
    let filled =
        seeded(|random, index| domineering(PEER_SIZES[index % PEER_SIZES.len()], 3, random));
    let figures = |name, edges, cycles, colours| {
        Row::values(name, seeded(|random, _| figure(edges, cycles, colours, random)))
    };
    let dominoes = |name, length| Row::values(name, seeded(|random, _| toppling(length, random)));
    let winner = json!({"op": "derive", "take": "outcome", "position": "domineering(7x7)"});
    rows.extend([
        Row::with_peer("the same sizes, 3 cells filled", filled),
        Row::value("Domineering 2×20", "domineering(2x20)"),
        Row::value("Domineering 6×6", "domineering(6x6)").alone(),
        Row::requests("Domineering 7×7, winner only", [winner]),
        Row::value("eight hot games", HOT_SUM),
        figures("blue-red tree, 1,000 edges", 1_000, 0, "LR"),
        figures("blue-red tree, 10,000 edges", 10_000, 0, "LR"),
        figures("green graph, 300 edges", 300, 60, "E"),
        figures("green graph, 3,000 edges", 3_000, 600, "E"),
        figures("blue-red, 24 edges, 9 cycles", 24, 9, "LR"),
        figures("blue-red, 40 edges, 4 cycles", 40, 4, "LR"),
        figures("three colours, 20 edges, 4 cycles", 20, 4, "LRE"),
        Row::value("the bed", BED).alone(),
        dominoes("row of 60 dominoes", 60),
        dominoes("row of 130: ten times the moves", 130),
        Row::value("Clobber 3×4", "clobber(xoxo|oxox|xoxo)"),
        Row::value("Clobber 3×4 as picture rules", &format!("{CLOBBER_RULES}; C(xoxo|oxox|xoxo)")),
        Row::value("Domineering 4×5", "domineering(4x5)"),
        Row::value("Domineering 4×5 as picture rules", &format!("{DOMINEERING_RULES}; D(4x5)")),
        Row::value("Domineering 5×6 as picture rules", &format!("{DOMINEERING_RULES}; D(5x6)")),
        Row::value("subtraction, heap of 10,000", "subtraction({2,4}|{1,3}, 10000)"),
        Row::value("subtraction, heap of 100,000", "subtraction({2,4}|{1,3}, 100000)"),
        Row::value("Clobber 2×7", "clobber(xoxoxox|oxoxoxo)"),
        Row::auctions("three colours, 30 edges", seeded(|random, _| contested(30, random))),
        Row::auctions("four small boards", [FOUR_BOARDS.to_owned()]),
        Row::auctions(
            "Domineering 6×6, 5 cells filled",
            seeded(|random, _| domineering((6, 6), 5, random)),
        ),
        Row::auctions("Domineering 6×6", ["domineering(6x6)".to_owned()]),
        Row::auctions("Clobber 3×6", ["clobber(xoxoxo|oxoxox|xoxoxo)".to_owned()]),
        Row::requests(
            "lab: graph of 1,000 vertices",
            seeded(|random, _| json!({"op": "graph", "graph": graph(1_000, random)})),
        ),
        Row::requests(
            "lab: 20×25 matrix",
            seeded(|random, _| json!({"op": "matrix", "matrix": matrix(20, 25, random)})),
        ),
        Row::requests(
            "lab: tic-tac-toe, 256 chips",
            [json!({"op": "tictactoe", "board": "...|...|...", "total_budget": 256})],
        ),
        Row::requests(
            "lab: chess, king and knight",
            [json!({"op": "chess", "pieces": "Kd1 Nf8 ka2"})],
        ),
    ]);
    let snort = ("Snort", [(3, 5), (4, 4), (2, 8)].map(snort_on_a_grid));
    let peer_games = PEER_BOARDS.map(|(name, boards)| (name, boards.map(String::from)));
    for (name, boards) in peer_games.into_iter().chain([snort]) {
        rows.push(Row::with_peer(&format!("{name}, three boards"), boards.into()).alone());
    }
    rows
}

/// A large drawing for the page to be timed on.
pub fn drawing() -> String {
    figure(1_000, 0, "LR", &mut Rng::with_seed(0))
}

/// Drawings of 24 edges, each with the same drawing after one more.
pub fn growing() -> Vec<[String; 2]> {
    seeded(|random, _| {
        let after = contested(25, random);
        [format!("{})", after.rsplit_once(',').unwrap_or_default().0), after]
    })
}

/// A drawing in three colours that stands on green edges. Any other is mostly won by its mountain.
fn contested(edges: u32, random: &mut Rng) -> String {
    let figure = figure(edges, edges / 10, "LRE", random);
    let edge =
        |edge: &str| match edge.starts_with("0-") || edge.contains("(0-") || edge.contains("-0:") {
            true => edge.replace(['L', 'R'], "E"),
            false => edge.to_owned(),
        };
    figure.split(", ").map(edge).collect::<Vec<_>>().join(", ")
}

fn seeded<T>(position: impl Fn(&mut Rng, usize) -> T) -> Vec<T> {
    (0..10).map(|index| position(&mut Rng::with_seed(index as u64), index)).collect()
}

fn domineering((rows, columns): (usize, usize), filled: usize, random: &mut Rng) -> String {
    let mut cells: Vec<char> =
        (0..rows * columns).map(|cell| if cell < filled { '#' } else { '.' }).collect();
    random.shuffle(&mut cells);
    format!(
        "domineering({})",
        cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("|")
    )
}

/// The peer knows Snort only on graphs.
fn snort_on_a_grid((rows, columns): (usize, usize)) -> String {
    let across = (0..rows * columns).filter(|cell| cell % columns > 0).map(|cell| (cell - 1, cell));
    let down = (columns..rows * columns).map(|cell| (cell - columns, cell));
    format!(
        "snort({})",
        across.chain(down).map(|(a, b)| format!("{a}-{b}")).collect::<Vec<_>>().join(",")
    )
}

/// A tree that grows from its newest vertex half the time, and then edges between any two vertices.
fn figure(edges: u32, cycles: u32, colours: &str, random: &mut Rng) -> String {
    let vertices = edges - cycles + 1;
    let edge = |index: u32| {
        let (from, to) = if index < vertices {
            (if random.bool() { index - 1 } else { random.u32(..index) }, index)
        } else {
            let from = random.u32(..vertices);
            (from, (from + random.u32(1..vertices)) % vertices)
        };
        format!("{from}-{to}:{}", pick(colours, random))
    };
    format!("hackenbush({})", (1..=edges).map(edge).collect::<Vec<_>>().join(", "))
}

fn toppling(length: usize, random: &mut Rng) -> String {
    format!("toppling({})", (0..length).map(|_| pick("LR", random)).collect::<String>())
}

/// Each vertex has three moves, to any vertex or to either end.
fn graph(vertices: u32, random: &mut Rng) -> String {
    let name = |vertex: u32| {
        ["left", "right"].get(vertex as usize).map_or(format!("v{vertex}"), |end| (*end).to_owned())
    };
    let edge = |index: u32| format!("{}>{}", name(2 + index / 3), name(random.u32(..vertices + 2)));
    (0..3 * vertices).map(edge).collect::<Vec<_>>().join(", ")
}

fn matrix(rows: usize, columns: usize, random: &mut Rng) -> String {
    let mut row = || (0..columns).map(|_| format!("{} ", random.i32(-99..=99))).collect::<String>();
    (0..rows).map(|_| row() + "\n").collect()
}

fn pick(letters: &str, random: &mut Rng) -> char {
    letters.as_bytes()[random.u32(..letters.len() as u32) as usize].into()
}
