//! Two kings and at most one more piece, and their moves. White is Left.

use std::fmt;

use hackenbid_core::Player;
use serde::{Deserialize, Serialize};

/// 0 is a1, 7 is h1 and 63 is h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(pub(super) u8);

impl Square {
    /// Both count from 0.
    pub fn new(file: i8, rank: i8) -> Option<Self> {
        ((0..8).contains(&file) && (0..8).contains(&rank)).then(|| Self((8 * rank + file) as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    pub fn file(self) -> i8 {
        self.0 as i8 % 8
    }

    pub fn rank(self) -> i8 {
        self.0 as i8 / 8
    }

    fn step(self, (files, ranks): (i8, i8)) -> Option<Self> {
        Self::new(self.file() + files, self.rank() + ranks)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file() as u8), self.rank() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub owner: Player,
    pub role: Role,
    pub square: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub from: Square,
    /// The piece on its new square, and in its new role if it was promoted.
    pub piece: Piece,
}

impl Move {
    /// What a link calls it.
    pub fn number(self) -> usize {
        usize::from(self.from.0)
            + 64 * usize::from(self.piece.square.0)
            + 4096 * self.piece.role as usize
    }
}

/// White's king, Black's king and the third piece. A king is missing only once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position(pub(super) [Option<Piece>; 3]);

const LINES: [(i8, i8); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

impl Position {
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        self.pieces().find(|piece| piece.square == square)
    }

    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.0[player.pick(1, 0)].is_none())
    }

    /// There is no check, so a king may go anywhere beside it.
    pub fn moves(&self, mover: Player) -> Vec<Move> {
        let mut moves = Vec::with_capacity(36);
        for piece in self.pieces().filter(|piece| piece.owner == mover && self.winner().is_none()) {
            let mut add = |square, role| {
                moves.push(Move { from: piece.square, piece: Piece { square, role, ..piece } })
            };
            let (directions, reach) = match piece.role {
                Role::King => (&LINES[..], 1),
                Role::Queen => (&LINES[..], 7),
                Role::Rook => (&LINES[..4], 7),
                Role::Bishop => (&LINES[4..], 7),
                Role::Knight => (&LEAPS[..], 1),
                Role::Pawn => {
                    self.pawn_moves(piece, add);
                    continue;
                }
            };
            for &direction in directions {
                let ray =
                    std::iter::successors(piece.square.step(direction), |at| at.step(direction));
                for square in ray.take(reach) {
                    let owner = self.at(square).map(|other| other.owner);
                    if owner != Some(mover) {
                        add(square, piece.role);
                    }
                    if owner.is_some() {
                        break;
                    }
                }
            }
        }
        moves
    }

    pub fn numbered_move(&self, mover: Player, number: usize) -> Option<Move> {
        self.moves(mover).into_iter().find(|chosen| chosen.number() == number)
    }

    fn pawn_moves(&self, pawn: Piece, mut add: impl FnMut(Square, Role)) {
        let (forward, home) = pawn.owner.pick((1, 1), (-1, 6));
        let ahead = |from: Square| from.step((0, forward)).filter(|&to| self.at(to).is_none());
        let single = ahead(pawn.square);
        let double = single.filter(|_| pawn.square.rank() == home).and_then(ahead);
        let [west, east] = [-1, 1].map(|side| {
            let is_prey = |&to: &Square| self.at(to).is_some_and(|other| other.owner != pawn.owner);
            pawn.square.step((side, forward)).filter(is_prey)
        });
        for to in [single, double, west, east].into_iter().flatten() {
            let roles: &[Role] = match to.rank() {
                0 | 7 => &[Role::Queen, Role::Rook, Role::Bishop, Role::Knight],
                _ => &[Role::Pawn],
            };
            roles.iter().for_each(|&role| add(to, role));
        }
    }

    pub fn after(&self, chosen: Move) -> Self {
        Self(self.0.map(|piece| match piece?.square {
            square if square == chosen.from => Some(chosen.piece),
            square if square == chosen.piece.square => None,
            _ => piece,
        }))
    }

    /// The position with the piece on `from` set down on `to`, if it may stand there.
    pub fn relocated(&self, from: Square, to: Square) -> Option<Self> {
        let piece = Piece { square: to, ..self.at(from)? };
        let is_free = from == to || self.at(to).is_none();
        (is_free && piece.may_stand()).then(|| self.after(Move { from, piece }))
    }
}

impl Piece {
    pub(super) fn may_stand(self) -> bool {
        self.role != Role::Pawn || (1..7).contains(&self.square.rank())
    }
}
