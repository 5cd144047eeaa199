//! Prints the value that the `cgt` crate finds for a board such as `domineering(..#|...)`, or for a
//! graph such as `snort(0-1,1-2)`.

use cgt::graph::adjacency_matrix::undirected::UndirectedGraph;
use cgt::graph::{Graph, VertexIndex};
use cgt::short::partizan::games::amazons::Amazons;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::fission::Fission;
use cgt::short::partizan::games::konane::Konane;
use cgt::short::partizan::games::ski_jumps::SkiJumps;
use cgt::short::partizan::games::snort::{Snort, VertexColor, VertexKind};
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

fn main() {
    let position = std::env::args().nth(1).expect("a position");
    let (name, board) = position.trim_end_matches(')').split_once('(').expect("a name and a board");
    match name {
        "amazons" => print::<Amazons>(board.parse().ok()),
        "domineering" => print::<Domineering>(board.parse().ok()),
        "fission" => print::<Fission>(board.parse().ok()),
        "konane" => print::<Konane>(board.parse().ok()),
        "skijumps" => print::<SkiJumps>(board.parse().ok()),
        "snort" => print(graph(board).map(Snort::new)),
        _ => panic!("there is no game called {name}"),
    }
}

fn print<G: PartizanGame>(game: Option<G>) {
    println!("{}", game.expect("a board").canonical_form(&ParallelTranspositionTable::new()));
}

fn graph(edges: &str) -> Option<UndirectedGraph<VertexKind>> {
    let vertex = |number: &str| number.parse().ok().map(|index| VertexIndex { index });
    let edge = |text: &str| text.split_once('-').and_then(|(a, b)| vertex(a).zip(vertex(b)));
    let edges: Vec<_> = edges.split(',').map(edge).collect::<Option<_>>()?;
    let count = 1 + edges.iter().map(|(a, b)| a.index.max(b.index)).max()?;
    Some(UndirectedGraph::from_edges(&edges, &vec![VertexKind::Single(VertexColor::Empty); count]))
}
