//! Games in which a coin picks each mover. Left's share of wins tends to 1 minus her Richman cost.

use dashu_ratio::RBig;
use hackenbid_core::Player;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::Graph;
use crate::Result;
use crate::arena::{ENDS, Vertex, goal};
use crate::auction::{Bidding, Need};
use crate::limits::{self, SIMULATED_GAMES, Work};
use crate::number::Bracket;

/// Moves of the first game that are kept for showing.
const SHOWN_MOVES: usize = 200;

pub struct Simulation {
    pub chance: Bracket,
    /// Whether Left won each game.
    pub wins: Vec<bool>,
    /// Who moved, and where to, at the start of the first game.
    pub first_game: Vec<(Player, Vertex)>,
}

/// Left plays to win, and Right to stop her. A game is given up once she has no chance.
pub fn simulate(graph: &Graph, start: Vertex, games: usize, seed: u64) -> Result<Simulation> {
    limits::check(games, SIMULATED_GAMES, "simulated games")?;
    let contest = graph.solve(&Bidding::RICHMAN)?;
    let hopeless = Need::Share(RBig::ONE.into());
    let mut moves = vec![None; ENDS];
    for vertex in graph.inner() {
        let [left, right] = Player::BOTH.map(|mover| contest.coin_move(vertex, mover));
        moves.push((contest.need(vertex, Player::Left) != hopeless).then_some((left?, right?)));
    }
    let (mut coin, mut work) = (ChaCha8Rng::seed_from_u64(seed), Work::new("Try fewer games."));
    let (mut wins, mut first_game) = (Vec::new(), Vec::new());
    for game in 0..games {
        let mut vertex = start;
        while let Some((left, right)) = moves[vertex] {
            work.spend(1, 12)?;
            let mover = Player::BOTH[coin.next_u32() as usize % 2];
            vertex = mover.pick(left, right);
            if game == 0 && first_game.len() < SHOWN_MOVES {
                first_game.push((mover, vertex));
            }
        }
        wins.push(vertex == goal(Player::Left));
    }
    Ok(Simulation { chance: contest.cost(start, Player::Left)?.complement(), wins, first_game })
}
