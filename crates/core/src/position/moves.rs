//! Listing and making moves. None of this needs a long search, so an editor can call it on every
//! edit.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use super::{Game, Position, Term};
use crate::limits::LISTED_MOVES;
use crate::value::Nus;
use crate::{Error, Player};

/// A move in a position. Its text, such as `L0.r1c2`, is stable, so links can hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    player: Player,
    component: u64,
    place: String,
}

impl Move {
    /// The move at `place` in one component. Components count from 0, and every copy counts.
    pub fn new(player: Player, component: u64, place: impl fmt::Display) -> Self {
        Self { player, component, place: place.to_string() }
    }

    /// Who moves.
    ///
    /// ```
    /// # use hackenbid_core::Position;
    /// let position: Position = "* + toppling(LRL)".parse()?;
    /// assert_eq!(position.play(&"L1.2e".parse()?)?.to_string(), "* + toppling(LR)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn player(&self) -> Player {
        self.player
    }

    /// The component moved in.
    pub fn component(&self) -> u64 {
        self.component
    }

    /// A board's move as text, or else the index of an option.
    pub fn place(&self) -> &str {
        &self.place
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}.{}", self.player.letter(), self.component, self.place)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = |player: Player| {
            let (component, place) = text.strip_prefix(player.letter())?.split_once('.')?;
            Some(Self::new(player, component.parse().ok()?, place))
        };
        let unreadable = || Error::syntax("A move is written like L0.2: player, component, place.");
        Player::BOTH.into_iter().find_map(read).ok_or_else(unreadable)
    }
}

impl Position {
    /// The position after a move. A copy that is moved in becomes a term of its own.
    pub fn play(&self, chosen: &Move) -> Result<Self, Error> {
        let illegal =
            || Error::invalid(format!("The move {chosen} is not possible in this position."));
        let (index, copy) = self.locate(chosen.component).ok_or_else(illegal)?;
        let term = &self.terms[index];
        let option = term.game().option(chosen.player, &chosen.place)?.ok_or_else(illegal)?;
        let unmoved = |copies| (copies > 0).then(|| Term { copies, ..term.clone() });
        let before = self.terms[..index].iter().cloned().chain(unmoved(copy));
        let after = unmoved(term.copies - copy - 1)
            .into_iter()
            .chain(self.terms[index + 1..].iter().cloned());
        Ok(before.chain(option.terms.iter().cloned()).chain(after).collect())
    }

    /// Both players' moves, leaving out those in any copy of a game but the first.
    pub(crate) fn distinct_moves(&self) -> Result<Vec<Move>, Error> {
        self.moves_at(Game::listed_places)
    }

    /// The moves at each player's `places` in the first copy of each game.
    pub(crate) fn moves_at<E: From<Error>>(
        &self,
        mut places: impl FnMut(&Game, Player) -> Result<Vec<String>, E>,
    ) -> Result<Vec<Move>, E> {
        let (mut moves, mut component) = (Vec::new(), 0);
        for term in self.terms.iter().filter(|term| term.copies > 0) {
            for player in Player::BOTH {
                let places = places(&term.game(), player)?;
                moves.extend(places.into_iter().map(|place| Move::new(player, component, place)));
            }
            if moves.len() > 2 * LISTED_MOVES {
                let message = "The limit for weighing each move in a position is 20,000 moves.";
                return Err(Error::limit(message).into());
            }
            component += term.copies;
        }
        Ok(moves)
    }

    /// The index of the term that holds a component, and which copy it is there.
    pub fn locate(&self, mut component: u64) -> Option<(usize, u64)> {
        for (index, term) in self.terms.iter().enumerate() {
            match component.checked_sub(term.copies) {
                Some(later) => component = later,
                None => return Some((index, component)),
            }
        }
        None
    }
}

impl Game {
    /// The places of the player's first `most` moves.
    pub fn places(&self, player: Player, most: usize) -> Result<Vec<String>, Error> {
        if let Self::Board(board) = self {
            return Ok(board.places(player, most));
        }
        let listed =
            usize::try_from(self.move_count(player)?).map_or(most, |count| count.min(most));
        Ok((0..listed).map(|index| index.to_string()).collect())
    }

    /// All the player's places, or enough to show that there are too many to weigh.
    pub(crate) fn listed_places(&self, player: Player) -> Result<Vec<String>, Error> {
        self.places(player, 2 * LISTED_MOVES + 1)
    }

    /// For a game with too many moves to rate: a short list that includes the `first` so many
    /// winning moves, taking turns, when the game is added to `rest`.
    pub(crate) fn candidate_places(
        &self,
        player: Player,
        rest: &Nus,
        first: usize,
    ) -> Result<Option<Vec<String>>, Error> {
        match self {
            Self::Board(board) => Ok(board.candidate_places(player, rest, first)),
            Self::Braces(_) | Self::Call(_) => Ok(None),
            // Only a nimber has many moves. When the rest of the sum is x + n·↑ + ∗m, every option
            // has the same outcome except ∗m and ∗m + ∗, so those two are added.
            Self::Name(_) => {
                let (mut places, even) = (self.places(player, first + 2)?, &rest.star >> 1 << 1);
                let later = UBig::from(first + 2)..self.move_count(player)?;
                let exceptions =
                    [even.clone(), even + 1u8].into_iter().filter(|m| later.contains(m));
                places.extend(exceptions.map(|star: UBig| star.to_string()));
                Ok(Some(places))
            }
        }
    }

    pub(crate) fn move_count(&self, player: Player) -> Result<UBig, Error> {
        Ok(match self {
            Self::Board(board) => board.move_count(player).into(),
            Self::Name(name) => name.option_count(player)?,
            Self::Braces(braces) => braces.options(player).len().into(),
            Self::Call(call) => call.options(player)?.len().into(),
        })
    }

    /// What the player's move at `place` leaves, or `None` if there is no such move.
    pub fn option(&self, player: Player, place: &str) -> Result<Option<Position>, Error> {
        match self {
            Self::Board(board) => {
                Ok(board.play(player, place).map(|after| Self::Board(after).into()))
            }
            Self::Name(name) => place.parse().map_or(Ok(None), |index| name.option(player, index)),
            Self::Braces(braces) => {
                let option = |index: usize| braces.options(player).get(index).cloned();
                Ok(place.parse().ok().and_then(option))
            }
            Self::Call(call) => {
                let options = call.options(player)?;
                Ok(place.parse().ok().and_then(|index: usize| options.get(index).cloned()))
            }
        }
    }
}
