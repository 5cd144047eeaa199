//! The public answers (docs/command-line.md). Each field here is a promise, so they are few.

use std::collections::BTreeMap;

use hackenbid_core::Player;
use hackenbid_labs::graph::Graph;
use hackenbid_labs::number::read_count;
use hackenbid_labs::scoring::{Table, Takes};
use hackenbid_labs::{Error, Result};
use serde::Serialize;

use super::surreal::{self, Expansion};
use super::{BoardGame, Figure, Labels, Proved, Request, Source, Terms};
use super::{auction, chess, endless, matrix, scoring, tree, tsunami};
use crate::{Count, words};

type ByVertex = BTreeMap<String, Proved>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Graph {
        left_needs: ByVertex,
        right_needs: ByVertex,
    },
    Board {
        left_needs: Proved,
        right_needs: Proved,
    },
    Scoring {
        with_marker: Vec<i64>,
        without_marker: Vec<i64>,
        order_matters: Cells,
        period: Option<usize>,
        preperiod: Option<usize>,
    },
    Tree {
        payoffs: Vec<[String; 2]>,
        frontier: Vec<[String; 2]>,
    },
    Induction {
        payoff: [String; 2],
        path: Vec<usize>,
    },
    Endless {
        left_needs: ByVertex,
        #[serde(skip_serializing_if = "Option::is_none")]
        mean_payoff: Option<ByVertex>,
        bottom_components: Vec<Vec<String>>,
    },
    Chess {
        white_chance: Proved,
        bid: Proved,
        white_moves: Vec<String>,
        black_moves: Vec<String>,
    },
    Matrix {
        value: String,
        row: Vec<String>,
        column: Vec<String>,
    },
    Tsunami {
        stakes: Vec<String>,
        secures: String,
    },
    Surreal {
        normal_form: String,
        stalk: Option<Expansion>,
        #[serde(skip_serializing_if = "Option::is_none")]
        relation: Option<String>,
    },
}

/// Numbers of Left's chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cells {
    with_marker: Vec<usize>,
    without_marker: Vec<usize>,
}

fn texts(figures: Vec<Figure>) -> Vec<String> {
    figures.into_iter().map(|figure| figure.text).collect()
}

fn payoff(leaf: tree::Leaf) -> [String; 2] {
    leaf.payoff.map(|figure| figure.text)
}

pub(super) fn serve(request: &Request) -> Result<Reply> {
    let terms = |paid_share: &Option<Count>, total_budget: &Option<Count>| Terms {
        paid_share: paid_share.clone(),
        total_budget: total_budget.clone(),
    };
    match request {
        Request::Graph { graph, paid_share, total_budget } => {
            on_graph(&graph.parse()?, &terms(paid_share, total_budget))
        }
        Request::Tictactoe { board, paid_share, total_budget } => {
            on_board(BoardGame::TicTacToe(board.clone()), &terms(paid_share, total_budget))
        }
        Request::Hex { board, paid_share, total_budget } => {
            on_board(BoardGame::Hex(board.clone()), &terms(paid_share, total_budget))
        }
        Request::Scoring { takes, heap, total_budget } => scores(takes, heap, total_budget),
        Request::Tree { tree, total_budget } => {
            let answer = tree::bidding(tree, total_budget)?;
            let mut frontier: Vec<_> = answer.frontier.into_iter().map(payoff).collect();
            frontier.dedup();
            let payoffs = answer.equilibria.into_iter().map(|found| payoff(found.leaf)).collect();
            Ok(Reply::Tree { payoffs, frontier })
        }
        Request::Induction { tree, table, first } => induction(tree, table, first.as_deref()),
        Request::Endless { graph, priorities, weights } => match (priorities, weights) {
            (Some(labels), None) | (None, Some(labels)) => {
                for_ever(graph, labels, weights.is_none())
            }
            _ => Err(Error::invalid("Give either priorities or weights, by vertex.")),
        },
        Request::Chess { pieces } => {
            let chess::ChessAnswer { white_chance, bid, moves, .. } = chess::chess(pieces, None)?;
            let [white_moves, black_moves] = [moves.left, moves.right].map(|moves| {
                moves.into_iter().filter(|rated| rated.is_best).map(|rated| rated.name).collect()
            });
            Ok(Reply::Chess {
                white_chance: white_chance.into(),
                bid: bid.into(),
                white_moves,
                black_moves,
            })
        }
        Request::Matrix { matrix } => {
            let matrix::MatrixAnswer { value, mixes, .. } = matrix::matrix(matrix)?;
            Ok(Reply::Matrix {
                value: value.text,
                row: texts(mixes.left),
                column: texts(mixes.right),
            })
        }
        Request::Tsunami { rounds } => {
            let answer = tsunami::tsunami(rounds, &[], None)?;
            Ok(Reply::Tsunami { stakes: texts(answer.best_stakes), secures: answer.secures.text })
        }
        Request::Surreal { number, other } => {
            let surreal::CalculatorAnswer { normal_form, expansion, relation, .. } =
                surreal::calculator(number, other.as_deref())?;
            Ok(Reply::Surreal { normal_form, stalk: expansion, relation })
        }
    }
}

fn on_graph(graph: &Graph, terms: &Terms) -> Result<Reply> {
    let contest = graph.solve(&terms.bidding()?)?;
    let [left_needs, right_needs] = Player::BOTH.map(|player| {
        let need = |vertex| Figure::from(contest.need(vertex, player)).into();
        graph.inner().map(|vertex| (graph.name(vertex).into(), need(vertex))).collect()
    });
    Ok(Reply::Graph { left_needs, right_needs })
}

fn on_board(game: BoardGame, terms: &Terms) -> Result<Reply> {
    let advice = auction::board(&game, terms)?.advice;
    Ok(Reply::Board {
        left_needs: advice.left.needs.into(),
        right_needs: advice.right.needs.into(),
    })
}

fn scores(takes: &[Count], heap: &Count, total: &Count) -> Result<Reply> {
    let takes = takes.iter().map(|take| read_count(take.text(), "An amount taken"));
    let (takes, heap) = (Takes::new(takes.collect::<Result<Vec<_>>>()?)?, scoring::heap(heap)?);
    let table = Table::new(&takes, heap, total.budget()?)?;
    let row = scoring::row(&table, heap);
    Ok(Reply::Scoring {
        with_marker: row.left.scores,
        without_marker: row.right.scores,
        order_matters: Cells {
            with_marker: row.left.order_matters,
            without_marker: row.right.order_matters,
        },
        period: table.period.map(|period| period.length),
        preperiod: table.period.map(|period| period.start),
    })
}

fn induction(tree: &Option<String>, table: &Option<String>, first: Option<&str>) -> Result<Reply> {
    let source = match (tree, table) {
        (Some(tree), None) => Source::Tree(tree.clone()),
        (None, Some(table)) => Source::Table(table.clone()),
        _ => return Err(Error::invalid("Give either a tree or a table.")),
    };
    let first = first.map_or(Some(Player::Left), words::read_player);
    let first = first.ok_or_else(|| Error::invalid("The first player must be left or right."))?;
    let answer = tree::induction(&source, first.into())?;
    Ok(Reply::Induction {
        payoff: payoff(answer.leaf),
        path: answer.path.iter().map(|step| step.choice).collect(),
    })
}

fn for_ever(graph: &str, labels: &Labels, is_parity: bool) -> Result<Reply> {
    let labels: Vec<_> =
        labels.iter().map(|(name, number)| (name.clone(), number.text().into())).collect();
    let endless::EndlessAnswer { vertices, bottoms } = endless::endless(graph, &labels, is_parity)?;
    let values = vertices.iter().filter_map(|at| Some((at.name.clone(), at.value.clone()?.into())));
    Ok(Reply::Endless {
        mean_payoff: (!is_parity).then(|| values.collect()),
        left_needs: vertices.into_iter().map(|at| (at.name, at.left_needs.into())).collect(),
        bottom_components: bottoms.into_iter().map(|bottom| bottom.names).collect(),
    })
}
