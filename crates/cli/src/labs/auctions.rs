//! Graphs, boards and chess, for a person at a terminal.

use anyhow::Result;
use hackenbid_core::Player;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::board::Board;
use hackenbid_query::answers::Side;
use hackenbid_query::labs::auction::{BoardAnswer, GraphAnswer, SimulationAnswer, TurnsAnswer};
use hackenbid_query::labs::chess::ChessAnswer;
use hackenbid_query::labs::endless::EndlessAnswer;
use hackenbid_query::labs::{Figure, Terms};
use hackenbid_query::words;

use super::{colour, listed, row, table};

pub fn graph(answer: &GraphAnswer) -> Vec<String> {
    let rows = answer.vertices[ENDS..].iter().map(|vertex| {
        let mut cells = vec![vertex.name.clone()];
        for advice in Player::BOTH.map(|player| vertex.advice.of(player)) {
            let to = advice.best_move.map_or("(none)", |to| &answer.vertices[to].name);
            cells.extend(row([&advice.needs, &advice.bid, &to]));
        }
        let is_zugzwang = vertex.advice.left.is_zugzwang || vertex.advice.right.is_zugzwang;
        let drawn =
            vertex.drawn_shares.as_ref().map(|[from, to]| format!("drawn from {from} to {to}"));
        cells.push(listed(is_zugzwang.then(|| "zugzwang".to_owned()).into_iter().chain(drawn)));
        cells
    });
    let heading = ["vertex", "Blue needs", "bid", "move", "Red needs", "bid", "move"];
    table([heading.map(String::from).into()].into_iter().chain(rows))
}

pub fn simulation(answer: &SimulationAnswer) -> Vec<String> {
    let [wins, games] =
        [answer.wins.last().map_or(0, |&wins| wins.into()), answer.wins.len() as u64]
            .map(words::grouped);
    vec![format!("Blue won {wins} of {games} games. Her chance is {}.", answer.chance)]
}

fn grid(board: &Board, cell: impl Fn(usize) -> String) -> Vec<String> {
    let cells =
        |row| (0..board.columns()).map(|column| cell(row * board.columns() + column)).collect();
    table((0..board.rows()).map(cells))
}

fn stone(board: &Board, cell: usize) -> String {
    board.stone(cell).map_or(".", |player| player.pick("x", "o")).into()
}

fn cell_name(board: &Board, cell: usize) -> String {
    format!("r{}c{}", cell / board.columns(), cell % board.columns())
}

pub fn board(answer: &BoardAnswer, board: &Board, terms: &Terms) -> Vec<String> {
    if let Some(winner) = board.winner() {
        return vec![format!("{} has won.", words::colour(winner))];
    }
    let mut lines = Vec::new();
    for player in Player::BOTH {
        let (name, advice) = (words::colour(player), answer.advice.of(player));
        let needs = match (advice.needs.text.as_str(), &terms.total_budget) {
            ("never", _) | ("1", None) => {
                lines.push(format!("{name} cannot force a win."));
                continue;
            }
            (holding, Some(_)) => format!("a holding of {holding}"),
            (share, None) => format!("more than {share} of the money"),
        };
        let best = listed(advice.best_move.map(|cell| cell_name(board, cell)));
        lines.push(format!("{name} needs {needs}, and bids {} to take {best}.", advice.bid));
    }
    lines.push("What Blue needs after taking each cell:".into());
    let needs = |cell| {
        answer
            .moves
            .left
            .iter()
            .find(|rated| rated.cell == cell)
            .map(|rated| rated.needs.to_string())
    };
    lines.extend(grid(board, |cell| needs(cell).unwrap_or_else(|| stone(board, cell))));
    lines
}

pub fn turns(answer: &TurnsAnswer, mut board: Board, mover: Side) -> Result<Vec<String>> {
    let movers = [mover.into(), Player::from(mover).opponent()].into_iter().cycle();
    for (&cell, mover) in answer.line.iter().zip(movers) {
        board = board.with(cell, Some(mover))?;
    }
    let names = |cells: &[usize]| listed(cells.iter().map(|&cell| cell_name(&board, cell)));
    let mut lines = vec![match answer.winning_moves.is_empty() {
        true => format!("{} wins.", colour(answer.winner)),
        false => {
            format!("{} wins, by any of {}.", colour(answer.winner), names(&answer.winning_moves))
        }
    }];
    lines.extend((!answer.line.is_empty()).then(|| format!("One game: {}.", names(&answer.line))));
    let marked = |cell| {
        if answer.chain.contains(&cell) {
            stone(&board, cell).to_uppercase()
        } else {
            stone(&board, cell)
        }
    };
    lines.extend(
        grid(&board, marked)
            .iter()
            .enumerate()
            .map(|(row, line)| " ".repeat(row) + &line.replace("  ", " ")),
    );
    Ok(lines)
}

pub fn endless(answer: &EndlessAnswer, is_parity: bool) -> Vec<String> {
    let measure = if is_parity { "highest priority" } else { "mean payoff" };
    let bottoms = answer.bottoms.iter().map(|bottom| {
        let (names, winner) = (listed(&bottom.names), colour(bottom.winner));
        format!(
            "The bottom component {{{names}}} has {measure} {}, and is {winner}’s.",
            bottom.value
        )
    });
    let needs = answer.vertices.iter().map(|vertex| row([&vertex.name, &vertex.left_needs]));
    bottoms.chain(table([row([&"vertex", &"Blue needs"])].into_iter().chain(needs))).collect()
}

pub fn chess(answer: &ChessAnswer) -> Vec<String> {
    let zugzwang = if answer.is_zugzwang { ": this is a zugzwang" } else { "" };
    let mut lines = vec![format!(
        "White’s chance is {}. The bid is {}{zugzwang}.",
        answer.white_chance, answer.bid
    )];
    for (name, moves) in [("White", &answer.moves.left), ("Black", &answer.moves.right)] {
        let best = listed(moves.iter().filter(|rated| rated.is_best).map(|rated| &rated.name));
        lines.extend(
            moves.first().map(|first| {
                format!("{name}’s best: {best}, leaving White {}.", first.white_chance)
            }),
        );
    }
    if !answer.heat_map.is_empty() {
        let shown = |chance: &Option<Figure>| {
            chance.as_ref().map_or("-".into(), |chance| format!("{:.3}", chance.float))
        };
        let ranks = answer.heat_map.chunks(8).zip(1..9).rev();
        let ranks = ranks.map(|(squares, rank)| {
            [rank.to_string()].into_iter().chain(squares.iter().map(shown)).collect()
        });
        lines.push("White’s chance with the piece on each square, to three places:".into());
        lines.extend(table(ranks.chain([" abcdefgh".chars().map(String::from).collect()])));
    }
    lines
}
