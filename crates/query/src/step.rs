//! A step of play, which is a move or a pair of bids, and its text in a link.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use hackenbid_core::{Bid, Move, Partition, Player};
use serde::{Deserialize, Serialize};

use crate::words::{bid_id, read_bid_id};

/// Left's bid and Right's. They print as `1m-0`, where `m` adds the marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bids(pub Bid, pub Bid);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Bids(Bids),
    Move(Move),
}

impl Bids {
    pub fn new(of: impl Fn(Player) -> Bid) -> Self {
        Self(of(Player::Left), of(Player::Right))
    }

    pub fn of(self, player: Player) -> Bid {
        player.pick(self.0, self.1)
    }

    /// Who must move, and the partition once that player has paid. `None` if a bid is not legal.
    pub fn settle(self, partition: Partition) -> Option<(Player, Partition)> {
        partition.settle(self.0, self.1).ok()
    }
}

impl fmt::Display for Bids {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", bid_id(self.0), bid_id(self.1))
    }
}

impl FromStr for Bids {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (left, right) = text.split_once('-').ok_or(())?;
        Ok(Self(read_bid_id(left).ok_or(())?, read_bid_id(right).ok_or(())?))
    }
}

impl Hash for Step {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_string().hash(state);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bids(bids) => bids.fmt(f),
            Self::Move(chosen) => chosen.fmt(f),
        }
    }
}

impl FromStr for Step {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().map(Self::Move).or_else(|_| text.parse().map(Self::Bids))
    }
}
