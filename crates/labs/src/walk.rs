//! The exact linear solve behind every strategy iteration: 2·xᵢ − xⱼ − xₖ = bᵢ, for a walk that a
//! coin sends from i to j or k.
//!
//! Elimination in fractions is slow, because they run to as many bits as there are vertices. This
//! is Dixon's method: eliminate once, modulo a prime, and then lift the solution a digit at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dashu_int::ops::{BitTest, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::limits::Work;
use crate::{Error, Result};

/// A prime fails if it divides a pivot. These avoid 2³¹ − 1, which is the pivot of a cycle of 31.
const PRIMES: [u64; 4] = [2_147_483_629, 2_147_483_587, 2_147_483_579, 2_147_483_563];

/// The two places that a vertex leads to. `None` stops the walk.
pub(crate) type Toss = [Option<usize>; 2];
type Row = Vec<(usize, u64)>;

pub(crate) struct Walk {
    tosses: Vec<Toss>,
    prime: u64,
    pivots: Vec<Pivot>,
}

struct Pivot {
    vertex: usize,
    inverse: u64,
    /// The rest of its row.
    row: Row,
    /// The multiple of that row which was added to each later one.
    added: Row,
}

impl Walk {
    /// The walk must stop with probability 1, which makes every diagonal pivot positive.
    pub fn new(tosses: Vec<Toss>, work: &mut Work) -> Result<Self> {
        for prime in PRIMES {
            if let Some(pivots) = eliminate(&tosses, prime, work)? {
                return Ok(Self { tosses, prime, pivots });
            }
        }
        Err(Error::limit("The equations of this graph are singular modulo every prime tried."))
    }

    /// The solution's numerators, and their common denominator.
    pub fn solve(&self, constants: &[IBig], work: &mut Work) -> Result<(Vec<IBig>, UBig)> {
        let entries: usize =
            self.pivots.iter().map(|pivot| pivot.row.len() + pivot.added.len()).sum();
        let mut residue = constants.to_vec();
        let mut lifted = vec![IBig::ZERO; constants.len()];
        let (mut modulus, mut next_attempt) = (IBig::ONE, 0);
        loop {
            work.spend(entries, 8)?;
            work.spend(lifted.len(), 200 + modulus.bit_len() / 16)?;
            let digits = self.solve_modulo_prime(&residue);
            for (vertex, rest) in residue.iter_mut().enumerate() {
                *rest = (&*rest - self.left_side(vertex, |at| digits[at].into())) / self.prime;
                lifted[vertex] += &modulus * digits[vertex];
            }
            modulus *= self.prime;
            if modulus.bit_len() < next_attempt {
                continue;
            }
            next_attempt = modulus.bit_len() * 3 / 2;
            if let Some((numerators, denominator)) = reconstruct(&lifted, &modulus, work)?
                && constants.iter().enumerate().all(|(vertex, constant)| {
                    self.left_side(vertex, |at| numerators[at].clone()) == constant * &denominator
                })
            {
                return Ok((numerators, denominator.unsigned_abs()));
            }
        }
    }

    fn left_side(&self, vertex: usize, x: impl Fn(usize) -> IBig) -> IBig {
        self.tosses[vertex].iter().flatten().fold(x(vertex) << 1, |sum, &to| sum - x(to))
    }

    fn solve_modulo_prime(&self, constants: &[IBig]) -> Vec<u64> {
        let prime = self.prime;
        let reduced = |constant: &IBig| (constant % prime as i64).rem_euclid(prime as i64) as u64;
        let mut x: Vec<u64> = constants.iter().map(reduced).collect();
        for pivot in &self.pivots {
            for &(later, multiple) in &pivot.added {
                x[later] = (x[later] + multiple * x[pivot.vertex]) % prime;
            }
        }
        for pivot in self.pivots.iter().rev() {
            let known: u64 = pivot.row.iter().map(|&(at, entry)| entry * x[at] % prime).sum();
            x[pivot.vertex] = (x[pivot.vertex] + prime - known % prime) * pivot.inverse % prime;
        }
        x
    }
}

/// Sparse elimination, taking first the pivot that can cause the least fill-in (Markowitz).
fn eliminate(tosses: &[Toss], prime: u64, work: &mut Work) -> Result<Option<Vec<Pivot>>> {
    let mut rows: Vec<Row> = (0..tosses.len()).map(|vertex| vec![(vertex, 2)]).collect();
    let mut columns: Vec<Vec<usize>> = vec![Vec::new(); tosses.len()];
    for (vertex, toss) in tosses.iter().enumerate() {
        for &to in toss.iter().flatten() {
            add(&mut rows[vertex], &[(to, 1)], prime - 1, prime, |at| columns[at].push(vertex));
        }
    }
    let fill = |row: &Row, column: &[usize]| (row.len() as u64 - 1) * column.len() as u64;
    let mut queue: BinaryHeap<_> = (0..rows.len()).map(|vertex| Reverse((0, vertex))).collect();
    let mut pivots = Vec::new();
    while let Some(Reverse((expected, vertex))) = queue.pop() {
        columns[vertex].retain(|&other| !rows[other].is_empty());
        work.spend(columns[vertex].len() + 50, 2)?;
        let actual = fill(&rows[vertex], &columns[vertex]);
        if actual > expected {
            queue.push(Reverse((actual, vertex)));
            continue;
        }
        let mut row = std::mem::take(&mut rows[vertex]);
        let diagonal = remove(&mut row, vertex);
        if diagonal == 0 {
            return Ok(None);
        }
        let (inverse, mut added) = (inverse(diagonal, prime), Vec::new());
        for later in std::mem::take(&mut columns[vertex]) {
            work.spend(row.len() + rows[later].len() + 10, 6)?;
            let multiple = (prime - remove(&mut rows[later], vertex)) * inverse % prime;
            add(&mut rows[later], &row, multiple, prime, |at| columns[at].push(later));
            added.push((later, multiple));
        }
        pivots.push(Pivot { vertex, inverse, row, added });
    }
    Ok(Some(pivots))
}

fn remove(row: &mut Row, column: usize) -> u64 {
    row.binary_search_by_key(&column, |&(at, _)| at).map_or(0, |index| row.remove(index).1)
}

/// Adds a multiple of another row, keeping the columns in order and reporting each new one.
fn add(row: &mut Row, other: &[(usize, u64)], by: u64, prime: u64, mut fill: impl FnMut(usize)) {
    let room = Vec::with_capacity(row.len() + other.len());
    let mut old = std::mem::replace(row, room).into_iter().peekable();
    for &(column, entry) in other {
        row.extend(std::iter::from_fn(|| old.next_if(|&(at, _)| at < column)));
        let before = old.next_if(|&(at, _)| at == column).map(|(_, before)| before);
        if before.is_none() {
            fill(column);
        }
        row.push((column, (before.unwrap_or(0) + by * entry) % prime));
    }
    row.extend(old);
}

/// By Fermat's little theorem.
fn inverse(number: u64, prime: u64) -> u64 {
    (0..31).rev().fold(1, |power, bit| {
        let square = power * power % prime;
        if (prime - 2) >> bit & 1 == 1 { square * number % prime } else { square }
    })
}

/// Small fractions with these residues, if Euclid's algorithm finds any.
fn reconstruct(
    residues: &[IBig],
    modulus: &IBig,
    work: &mut Work,
) -> Result<Option<(Vec<IBig>, IBig)>> {
    let bits = modulus.bit_len();
    let bound = IBig::ONE << (bits / 2 - 1);
    let numerator = |residue: &IBig, denominator: &IBig| {
        IBig::from((residue * denominator + &bound).rem_euclid(modulus)) - &bound
    };
    let mut denominator = IBig::ONE;
    for residue in residues {
        work.multiply(4, bits)?;
        let mut this = (numerator(residue, &denominator), IBig::ONE);
        let mut last = (modulus.clone(), IBig::ZERO);
        while this.0 > bound {
            work.spend(1, 200 + bits / 16)?;
            let quotient = &last.0 / &this.0;
            let next = (last.0 - &quotient * &this.0, last.1 - quotient * &this.1);
            last = std::mem::replace(&mut this, next);
        }
        denominator *= this.1.unsigned_abs();
        if denominator > bound {
            return Ok(None);
        }
    }
    let numerators = residues.iter().map(|residue| numerator(residue, &denominator)).collect();
    Ok(Some((numerators, denominator)))
}
