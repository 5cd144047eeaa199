//! A matrix game solved as by hand: saddle points, dominance, indifference and the envelope.

use dashu_ratio::RBig;
use hackenbid_core::Player;
use serde::{Deserialize, Serialize};

use super::{Matrix, Solution};
use crate::Result;
use crate::number::ranks;

/// In all of these Left has the rows and Right the columns, which count from 0.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub solution: Solution,
    /// Entries that are least in their row and greatest in their column.
    pub saddle_points: Vec<(usize, usize)>,
    pub dominance: Vec<Dominance>,
    pub equations: Vec<Indifference>,
    pub envelope: Option<Envelope>,
}

/// A strategy that is dropped, because another is at least as good against all that remain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dominance {
    pub player: Player,
    pub dropped: usize,
    pub by: usize,
    pub is_strict: bool,
}

/// The player's mix earns exactly the value against each strategy that the other uses.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Indifference {
    pub player: Player,
    pub against: usize,
    /// Each strategy in the mix, and its payoff.
    pub terms: Vec<(usize, RBig)>,
}

/// The payoffs to Left, as a player with two strategies shifts weight from the first to the second.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    pub player: Player,
    pub strategies: [usize; 2],
    /// Each of the other's strategies, and the two ends of its line.
    pub lines: Vec<(usize, [RBig; 2])>,
    /// The corners of the lower envelope for Left, or of the upper for Right, as weight and payoff.
    pub corners: Vec<[RBig; 2]>,
}

impl Matrix {
    /// Dropping a dominated strategy may lose some optimal mixes, but those left are still optimal.
    pub fn solve(&self) -> Result<Working> {
        let entries: Vec<&RBig> = self.0.payoffs.iter().flatten().map(|[left, _]| left).collect();
        let ranks = ranks(&entries);
        let ranks: Vec<&[usize]> = ranks.chunks(self.columns()).collect();
        let all: [Vec<usize>; 2] = [self.rows(), self.columns()].map(|count| (0..count).collect());
        let (mut kept, mut dominance) = (all.clone(), Vec::new());
        while let Some(step) = dominated(&ranks, &kept) {
            kept[step.player.pick(0, 1)].retain(|&strategy| strategy != step.dropped);
            dominance.push(step);
        }
        let solution = self.solve_among(&kept[0], &kept[1])?;
        let mut envelopes =
            [&all, &kept].into_iter().flat_map(|game| Player::BOTH.map(|player| (game, player)));
        Ok(Working {
            saddle_points: saddle_points(&ranks),
            equations: Player::BOTH
                .into_iter()
                .flat_map(|player| self.equations(&solution, player))
                .collect(),
            envelope: envelopes.find_map(|(game, player)| self.envelope(game, player)),
            dominance,
            solution,
        })
    }

    /// The entry where the player's strategy meets the other's.
    pub fn payoff(&self, player: Player, own: usize, other: usize) -> RBig {
        let (row, column) = player.pick((own, other), (other, own));
        self.entry(row, column).clone()
    }

    fn equations(&self, solution: &Solution, player: Player) -> Vec<Indifference> {
        let support = |player: Player| {
            let mix = solution.mix(player);
            (0..mix.len()).filter(|&strategy| !mix[strategy].is_zero())
        };
        let equation = |against| {
            let terms =
                support(player).map(|own| (own, self.payoff(player, own, against))).collect();
            Indifference { player, against, terms }
        };
        support(player.opponent()).map(equation).collect()
    }

    fn envelope(&self, [rows, columns]: &[Vec<usize>; 2], player: Player) -> Option<Envelope> {
        let (own, others) = player.pick((rows, columns), (columns, rows));
        let strategies: [usize; 2] = own[..].try_into().ok()?;
        let line = |&other: &usize| (other, strategies.map(|own| self.payoff(player, own, other)));
        let lines: Vec<_> = others.iter().map(line).collect();
        // For Right the picture is upside down.
        let sign = RBig::from(player.pick(1, -1));
        let graphs: Vec<_> =
            lines.iter().map(|(_, [from, to])| (from * &sign, (to - from) * &sign)).collect();
        let (mut lowest, mut weight, mut corners) = (graphs.iter().min()?, RBig::ZERO, Vec::new());
        loop {
            let (height, slope) = lowest;
            let corner = |weight: RBig| [weight.clone(), (height + slope * weight) * &sign];
            corners.push(corner(weight));
            let steeper = graphs.iter().filter(|(_, other)| other < slope);
            let crossings =
                steeper.map(|other| ((&other.0 - height) / (slope - &other.1), &other.1, other));
            match crossings.min().filter(|(at, ..)| at < &RBig::ONE) {
                Some((at, _, next)) => (weight, lowest) = (at, next),
                None => {
                    corners.push(corner(RBig::ONE));
                    return Some(Envelope { player, strategies, lines, corners });
                }
            }
        }
    }
}

fn saddle_points(ranks: &[&[usize]]) -> Vec<(usize, usize)> {
    let cells =
        (0..ranks.len()).flat_map(|row| (0..ranks[0].len()).map(move |column| (row, column)));
    let is_saddle = |&(row, column): &(usize, usize)| {
        let entry = ranks[row][column];
        ranks[row].iter().all(|&other| entry <= other)
            && ranks.iter().all(|other| entry >= other[column])
    };
    cells.filter(is_saddle).collect()
}

fn dominated(ranks: &[&[usize]], [rows, columns]: &[Vec<usize>; 2]) -> Option<Dominance> {
    Player::BOTH.into_iter().find_map(|player| {
        let (own, others) = player.pick((rows, columns), (columns, rows));
        let worth = |own: usize, other: usize| match player {
            Player::Left => ranks[own][other] as isize,
            Player::Right => -(ranks[other][own] as isize),
        };
        let mut pairs =
            own.iter().rev().flat_map(|&dropped| own.iter().map(move |&by| (dropped, by)));
        pairs.find_map(|(dropped, by)| {
            let mut gains = others.iter().map(|&other| worth(by, other) - worth(dropped, other));
            (dropped != by && gains.clone().all(|gain| gain >= 0)).then(|| Dominance {
                player,
                dropped,
                by,
                is_strict: gains.all(|gain| gain > 0),
            })
        })
    })
}
