//! Bidding on a graph or a board.

use hackenbid_core::{Budget, Player};
use hackenbid_labs::auction::{Assessment, Bidding, Funds, Strategies, Threshold};
use hackenbid_labs::board::turns::{self, TurnsSolution};
use hackenbid_labs::board::{Board, BoardAssessment, Rules};
use hackenbid_labs::graph::endless::{self, EndlessSolution, Objective};
use hackenbid_labs::graph::simulation::{Simulation, simulate};
use hackenbid_labs::graph::{Graph, read_labels};
use hackenbid_labs::number::read_share;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_labs::{Error, Result};
use serde::{Deserialize, Serialize};

use crate::{Count, requests};

/// The kind of bidding, as it was typed. With neither field it is Richman bidding.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BiddingRules {
    pub paid_share: Option<Count>,
    pub total_budget: Option<Count>,
}

impl BiddingRules {
    pub(super) fn read(&self) -> Result<Bidding> {
        let tau = self.paid_share.as_ref().map(|share| read_share(share.text(), "The paid share"));
        match (tau.transpose()?, &self.total_budget) {
            (None, None) => Ok(Bidding::RICHMAN),
            (Some(tau), None) => Ok(Bidding::Money(tau)),
            (Some(tau), Some(_)) if !tau.is_one() => Err(Error::invalid(
                "Whole chips are always paid in full. Give a paid share or a total budget, not both.",
            )),
            (_, Some(total)) => Ok(Bidding::Chips(total.budget()?)),
        }
    }
}

requests!(
    /// Assesses every vertex of a graph.
    pub fn GraphRequest(graph: String, bidding: BiddingRules) -> Result<(Graph, Vec<Assessment>)> {
        let graph: Graph = graph.parse()?;
        graph.assess(&bidding.read()?).map(|vertices| (graph, vertices))
    }

    /// Plays random-turn games from the vertex `start`.
    pub fn SimulationRequest(
        graph: String,
        start: usize,
        games: usize,
        seed: u32,
    ) -> Result<Simulation> {
        simulate(&graph.parse()?, start, games, seed.into())
    }

    /// `labels` are the priorities or weights, such as `a=2, b=-1`.
    pub fn EndlessRequest(
        graph: String,
        labels: String,
        objective: Objective,
    ) -> Result<(Graph, EndlessSolution)> {
        let (labels, graph) = (read_labels(&labels)?, graph.parse()?);
        endless::solve(&graph, objective, &labels).map(|solution| (graph, solution))
    }

    pub fn BoardRequest(
        rules: Rules,
        board: String,
        bidding: BiddingRules,
    ) -> Result<(Board, BoardAssessment)> {
        let board = Board::read(rules, &board)?;
        Ok((board, board.assess(&bidding.read()?)?))
    }

    /// Each player's threshold on a board, for every total budget from 0.
    pub fn SeriesRequest(
        rules: Rules,
        board: String,
        up_to: Budget,
    ) -> Result<Vec<[Threshold; 2]>> {
        Board::read(rules, &board)?.series(up_to)
    }

    /// Solves Hex when the players take turns.
    pub fn HexTurnsRequest(board: Board, mover: Player) -> Result<TurnsSolution> {
        turns::solve(&board, mover)
    }

    /// For the next round of a game that is being played.
    pub fn StrategiesRequest(position: AuctionPosition, funds: Funds) -> Result<Strategies> {
        position.strategies(&funds)
    }
);
