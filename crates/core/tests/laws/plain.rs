//! Game trees with no reduction at all, and both ways of playing them, straight from the rules.

use std::collections::{BTreeSet, HashMap};

use hackenbid_core::Player::{self, Left, Right};
use hackenbid_core::{Move, Outcome, Position};

pub type Id = usize;

#[derive(Default)]
pub struct Plain {
    trees: Vec<[BTreeSet<Id>; 2]>,
    by_options: HashMap<[BTreeSet<Id>; 2], Id>,
    by_text: HashMap<String, Id>,
    order: HashMap<(Id, Id), bool>,
    auctions: HashMap<(Id, Holdings), Player>,
}

/// Who holds the chips and the marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holdings {
    pub total: u64,
    pub left_chips: u64,
    pub marker: Player,
}

/// Chips, and whether the marker is added.
pub type PlainBid = (u64, bool);

impl Holdings {
    pub fn all(total: u64) -> impl Iterator<Item = Self> {
        Player::BOTH.into_iter().flat_map(move |marker| {
            (0..=total).rev().map(move |left_chips| Self { total, left_chips, marker })
        })
    }

    pub fn legal_bids(self, player: Player) -> Vec<PlainBid> {
        let chips = player.pick(self.left_chips, self.total - self.left_chips);
        let adds = [false, true].into_iter().filter(|&adds| !adds || self.marker == player);
        adds.flat_map(|adds| (0..=chips).map(move |amount| (amount, adds))).collect()
    }

    /// Who must move, and the holdings once she has paid.
    pub fn settle(self, left: PlainBid, right: PlainBid) -> (Player, Self) {
        let is_tie = left.0 == right.0;
        let higher = if left.0 > right.0 { Left } else { Right };
        let winner = if is_tie { self.marker } else { higher };
        let passes = winner == self.marker && (is_tie || winner.pick(left, right).1);
        let left_chips =
            if winner == Left { self.left_chips - left.0 } else { self.left_chips + right.0 };
        let marker = if passes { winner.opponent() } else { self.marker };
        (winner, Self { left_chips, marker, ..self })
    }
}

pub fn moves(position: &Position, player: Player) -> Vec<Move> {
    let components =
        position.terms().iter().flat_map(|term| (0..term.copies()).map(|_| term.game()));
    let mut moves = Vec::new();
    for (game, component) in components.zip(0..) {
        let places = game.places(player, usize::MAX).unwrap();
        moves.extend(places.into_iter().map(|place| Move::new(player, component, place)));
    }
    moves
}

impl Plain {
    pub fn tree(&mut self, position: &Position) -> Id {
        let text = position.to_string();
        if let Some(&known) = self.by_text.get(&text) {
            return known;
        }
        let sides = Player::BOTH.map(|player| {
            let after = |chosen: &Move| self.tree(&position.play(chosen).unwrap());
            moves(position, player).iter().map(after).collect()
        });
        let id = self.with_options(sides);
        self.by_text.insert(text, id);
        id
    }

    pub fn with_options(&mut self, sides: [BTreeSet<Id>; 2]) -> Id {
        *self.by_options.entry(sides).or_insert_with_key(|sides| {
            self.trees.push(sides.clone());
            self.trees.len() - 1
        })
    }

    pub fn options(&self, game: Id, player: Player) -> Vec<Id> {
        self.trees[game][player as usize].iter().copied().collect()
    }

    pub fn at_least(&mut self, g: Id, h: Id) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let holds = self.options(g, Right).into_iter().all(|option| !self.at_least(h, option))
            && self.options(h, Left).into_iter().all(|option| !self.at_least(option, g));
        self.order.insert((g, h), holds);
        holds
    }

    pub fn outcome(&mut self, game: Id) -> Outcome {
        let zero = self.tree(&Position::default());
        match (self.at_least(game, zero), self.at_least(zero, game)) {
            (true, true) => Outcome::Previous,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::Next,
        }
    }

    /// Whether no follower has a dominated or a reversible option.
    pub fn is_canonical(&mut self, game: Id) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let options = self.options(game, player);
            options.iter().all(|&option| {
                let replies = self.options(option, player.opponent());
                let mut is_as_good =
                    |g, h| if player == Left { self.at_least(g, h) } else { self.at_least(h, g) };
                !options.iter().any(|&rival| rival != option && is_as_good(rival, option))
                    && !replies.into_iter().any(|reply| is_as_good(game, reply))
                    && self.is_canonical(option)
            })
        })
    }

    /// Who wins once these bids are shown.
    pub fn after_bids(
        &mut self,
        game: Id,
        holdings: Holdings,
        left: PlainBid,
        right: PlainBid,
    ) -> Player {
        let (mover, holdings) = holdings.settle(left, right);
        let mut options = self.options(game, mover).into_iter();
        let can_win = options.any(|option| self.auction(option, holdings) == mover);
        if can_win { mover } else { mover.opponent() }
    }

    /// The player who has a bid that wins whatever the other bids. One of them must.
    pub fn auction(&mut self, game: Id, holdings: Holdings) -> Player {
        if let Some(&known) = self.auctions.get(&(game, holdings)) {
            return known;
        }
        let (lefts, rights) = (holdings.legal_bids(Left), holdings.legal_bids(Right));
        let left_wins = lefts.iter().any(|&left| {
            rights.iter().all(|&right| self.after_bids(game, holdings, left, right) == Left)
        });
        let right_wins = rights.iter().any(|&right| {
            lefts.iter().all(|&left| self.after_bids(game, holdings, left, right) == Right)
        });
        assert_ne!(left_wins, right_wins, "exactly one player can force a win");
        *self.auctions.entry((game, holdings)).or_insert(if left_wins { Left } else { Right })
    }

    pub fn tuple(&mut self, game: Id, total: u64) -> String {
        Holdings::all(total).map(|holdings| self.auction(game, holdings).letter()).collect()
    }
}
