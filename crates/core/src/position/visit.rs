//! Going through the games that a position is written with.

use super::{Game, Position, Tail};

impl Position {
    /// Calls `visit` on each game that is written in it, at any depth. Calls are not unfolded.
    pub(crate) fn visit(&self, visit: &mut impl FnMut(&Game)) {
        for term in self.terms() {
            visit(&term.written);
            for inner in term.written.written_inside().into_iter().flatten() {
                inner.visit(visit);
            }
        }
    }

    /// Roughly its memory, in terms of about 128 bytes.
    pub(crate) fn size(&self) -> usize {
        let mut size = 0;
        self.visit(&mut |game| size += game.size());
        size
    }
}

impl Game {
    fn written_inside(&self) -> [&[Position]; 2] {
        match self {
            Self::Board(_) => [&[], &[]],
            Self::Braces(braces) => crate::Player::BOTH.map(|player| braces.options(player)),
            Self::Call(call) => [call.operands(), &[]],
            Self::Name(name) => match name.tail() {
                Some(Tail::Tiny(_, game)) => [std::slice::from_ref(game), &[]],
                Some(Tail::Switch(options)) => [options, &[]],
                _ => [&[], &[]],
            },
        }
    }

    /// Like `Position::size`, without the positions inside it.
    pub(super) fn size(&self) -> usize {
        1 + match self {
            Self::Board(board) => board.to_string().len() / 32,
            Self::Name(name) => name.nus().bits() / 1024,
            _ => 0,
        }
    }
}
