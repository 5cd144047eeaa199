//! Bidding chess with three pieces (Larsson and Wästlund). Taking the king wins.
//!
//! Iteration from both sides brackets White's chance in the whole endgame. The moves that those
//! brackets cannot rule out make a much smaller game, which is then solved exactly.

mod key;
mod position;
pub(crate) mod text;

use dashu_ratio::RBig;
use hackenbid_core::Player;
use key::Key;
pub use position::{Move, Piece, Position, Role, Square};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::arena::{Arena, ENDS, Vertex, goal};
use crate::auction::{Advice, Need, Plan, Strategies, richman, share_of};
use crate::limits::Work;
use crate::number::{Bracket, ratio};
use crate::{Error, Result};

/// A chance of 1, in the fixed-point numbers that the iteration uses.
const CERTAIN: u64 = 1 << 60;
/// How close the bounds are brought.
const WIDTH: u64 = CERTAIN >> 30;
const SWEEPS: usize = 2_000;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// White's best chance of winning when a coin picks each mover.
    pub white_chance: Bracket,
    /// Negative in a zugzwang.
    pub bid: Bracket,
    /// White's moves and Black's, the best first. A pawn becomes only a queen or a knight.
    pub moves: [Vec<RatedMove>; 2],
    /// White's chance with the mapped piece on each square from a1 to h8, where it may stand.
    pub heat_map: Vec<Option<Bracket>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedMove {
    pub chosen: Move,
    pub white_chance: Bracket,
    pub is_best: bool,
}

impl Analysis {
    pub fn is_zugzwang(&self) -> bool {
        self.bid.high < RBig::ZERO
    }

    pub fn best_moves(&self, mover: Player) -> impl Iterator<Item = Move> {
        self.moves[mover as usize].iter().filter(|rated| rated.is_best).map(|rated| rated.chosen)
    }

    /// Under Richman bidding. A share that is enough to win still is after its plan.
    pub(crate) fn strategies(&self, left_share: &RBig) -> Strategies {
        let need =
            |player: Player| player.pick(self.white_chance.complement(), self.white_chance.clone());
        let best_move = |player| self.best_moves(player).next().map(Move::number);
        let advice = |player| Advice {
            need: Need::Share(need(player)),
            best_move: best_move(player),
            bid: self.bid.clone(),
            is_zugzwang: self.is_zugzwang(),
            makes_opponent_move: false,
        };
        let plan = |player| {
            let share = share_of(player, left_share);
            let (exact, surplus) = (self.bid.middle(), &share - need(player).high);
            // A little more than the exact bid is as safe, and has far fewer digits.
            let slack =
                if surplus > RBig::ZERO { surplus / RBig::from(4) } else { ratio(1, 1_000) };
            let bid = RBig::simplest_in(exact.clone(), exact + slack).clamp(-&share, share);
            Plan { bid, takes_tie: false, mover: player, move_to: best_move(player) }
        };
        Strategies { advice: Player::BOTH.map(advice), plans: Player::BOTH.map(plan) }
    }
}

/// `mapped` is the square of the piece to try on every square for the heat map, if one is wanted.
pub fn analyse(position: &Position, mapped: Option<Square>) -> Result<Analysis> {
    if let Some(square) = mapped.filter(|&square| position.at(square).is_none()) {
        return Err(Error::invalid(format!("There is no piece on {square}.")));
    }
    let placings =
        mapped.iter().flat_map(|&from| Square::all().map(move |to| position.relocated(from, to)));
    let placings: Vec<Option<Position>> = placings.collect();
    let options = Player::BOTH.into_iter().flat_map(|mover| candidates(*position, mover));
    let options = options.map(|chosen| position.after(chosen));
    let roots: Vec<_> =
        options.chain(placings.iter().flatten().copied()).chain([*position]).collect();
    let mut endgame = Endgame::new(&roots);
    endgame.solve_exactly();

    let moves = Player::BOTH.map(|mover| endgame.rate(position, mover));
    let [white, black] = [0, 1].map(|side| moves[side].first().map(|best| &best.white_chance));
    let half = |greater: &RBig, less: &RBig| (greater - less) / RBig::from(2);
    let bid = white.zip(black).map_or(RBig::ZERO.into(), |(white, black)| Bracket {
        low: half(&white.low, &black.high),
        high: half(&white.high, &black.low),
    });
    let heat_map = placings.iter().map(|placing| Some(endgame.chance(placing.as_ref()?))).collect();
    Ok(Analysis { white_chance: endgame.chance(position), bid, moves, heat_map })
}

struct Endgame {
    arena: Arena,
    roots: FxHashMap<Position, Vertex>,
    /// Below and above White's chance, by vertex.
    bounds: Vec<[u64; 2]>,
    exact: FxHashMap<Vertex, RBig>,
}

impl Endgame {
    fn new(roots: &[Position]) -> Self {
        let (arena, vertices, keys) = Arena::explore(
            &roots.iter().copied().map(Key::new).collect::<Vec<_>>(),
            |key| key.position().winner().map(goal),
            |key, mover| {
                let position = key.position();
                candidates(position, mover).map(move |chosen| Key::new(position.after(chosen)))
            },
        );
        let mut bounds = vec![[CERTAIN; 2], [0; 2], [0; 2]];
        bounds.resize(arena.len(), [0, CERTAIN]);
        let roots = roots.iter().copied().zip(vertices).collect();
        let mut endgame = Self { arena, roots, bounds, exact: FxHashMap::default() };
        let stage = |&vertex: &Vertex| stage(&keys[vertex - ENDS].position());
        let mut order: Vec<Vertex> = (ENDS..endgame.arena.len()).collect();
        order.sort_by_cached_key(stage);
        order.chunk_by(|a, b| stage(a) == stage(b)).for_each(|vertices| endgame.narrow(vertices));
        endgame
    }

    /// The bounds on the chance after White's best move, and after Black's.
    fn after_best(&self, vertex: Vertex) -> [[u64; 2]; 2] {
        let bounds = |mover| self.arena.moves(vertex, mover).iter().map(|&to| self.bounds[to]);
        [
            bounds(Player::Left).fold([0; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]),
            bounds(Player::Right).fold([CERTAIN; 2], |a, b| [a[0].min(b[0]), a[1].min(b[1])]),
        ]
    }

    fn narrow(&mut self, vertices: &[Vertex]) {
        let mut open = vertices.to_vec();
        for _ in 0..SWEEPS {
            let mut widest = 0;
            open.retain(|&vertex| {
                let [white, black] = self.after_best(vertex);
                let (low, high) = ((white[0] + black[0]) / 2, (white[1] + black[1]).div_ceil(2));
                self.bounds[vertex] = [low, high];
                widest = widest.max(high - low);
                high - low > WIDTH >> 6
            });
            if widest <= WIDTH {
                break;
            }
        }
    }

    /// Past the work limit the bounds stand, and the answer is marked as approximate.
    fn solve_exactly(&mut self) {
        let (reduced, _, vertices) = Arena::explore(
            &self.roots.values().copied().collect::<Vec<_>>(),
            |vertex| (vertex < ENDS).then_some(vertex),
            |vertex, mover| {
                let ([white, black], bounds) = (self.after_best(vertex), &self.bounds);
                let may_be_best = move |&to: &Vertex| {
                    mover.pick(bounds[to][1] >= white[0], bounds[to][0] <= black[1])
                };
                self.arena.moves(vertex, mover).iter().copied().filter(may_be_best)
            },
        );
        if let Ok(chances) = richman::chances(&reduced, Player::Left, &mut Work::new("")) {
            self.exact = (0..ENDS).chain(vertices).zip(chances).collect();
        }
    }

    fn chance(&self, position: &Position) -> Bracket {
        let vertex = self.roots[position];
        let [low, high] = self.bounds[vertex].map(|bound| ratio(bound, CERTAIN));
        self.exact.get(&vertex).map_or(Bracket { low, high }, |exact| exact.clone().into())
    }

    fn rate(&self, position: &Position, mover: Player) -> Vec<RatedMove> {
        let rate = |chosen| RatedMove {
            chosen,
            white_chance: self.chance(&position.after(chosen)),
            is_best: false,
        };
        let mut moves: Vec<_> = candidates(*position, mover).map(rate).collect();
        let own = |rated: &RatedMove| {
            mover.pick(rated.white_chance.clone(), rated.white_chance.complement())
        };
        moves.sort_by_cached_key(|rated| std::cmp::Reverse(own(rated).low));
        if let Some(best) = moves.first().map(own) {
            moves.iter_mut().for_each(|rated| rated.is_best = !best.exceeds(&own(rated)));
        }
        moves
    }
}

/// A queen can do all that a rook or a bishop can, so neither promotion is needed.
fn candidates(position: Position, mover: Player) -> impl Iterator<Item = Move> {
    let has_pawn = position.0[2].is_some_and(|piece| piece.role == Role::Pawn);
    let is_needed =
        move |chosen: &Move| !(has_pawn && matches!(chosen.piece.role, Role::Rook | Role::Bishop));
    position.moves(mover).into_iter().filter(is_needed)
}

/// Positions are solved a stage at a time, since no move leads to a greater stage. Bare kings come
/// first, then each kind of piece, and then a pawn by the ranks that it has to go.
fn stage(position: &Position) -> Option<(u8, i8)> {
    position.0[2].map(|piece| {
        let to_go = piece.owner.pick(7 - piece.square.rank(), piece.square.rank());
        (piece.role as u8, if piece.role == Role::Pawn { to_go } else { 0 })
    })
}
