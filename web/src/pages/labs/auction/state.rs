//! A game at auction on a graph or a board, replayed from the steps in the link.

use hackenbid_core::Partition;
use hackenbid_core::Player::{self, Left};
use hackenbid_labs::auction::{BadBid, Funds, settle_chips, settle_money};
use hackenbid_labs::board::Board;
use hackenbid_labs::graph::Graph;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_labs::{Error, Rational, chess, number};
use hackenbid_query::words;

use crate::pages::labs::numbers::amount;

/// What the players are called.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    Colours,
    Chess,
}

impl Sides {
    pub fn name(self, player: Player) -> &'static str {
        match self {
            Self::Colours => words::colour(player),
            Self::Chess => player.pick("White", "Black"),
        }
    }
}

pub fn vertex_name(graph: &Graph, vertex: usize) -> String {
    ["Blue’s goal", "Red’s goal", "the draw"]
        .get(vertex)
        .map_or(graph.name(vertex).to_owned(), words::named)
}

pub fn cell_name(board: &Board, cell: usize) -> String {
    format!("row {}, column {}", cell / board.columns() + 1, cell % board.columns() + 1)
}

/// What the game is waiting for, and so what its next step means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The step is both bids, Left's first: `1/4_0`.
    Bidding,
    /// The marker's holder says `take` or `yield`.
    Tied(Player, u64),
    /// The auction's winner says who moves: `L` or `R`.
    Choosing(Player),
    /// The step is the number of the vertex, the cell or the chess move.
    Moving(Player),
    Over(Option<Player>),
}

#[derive(Clone, PartialEq)]
pub struct AuctionState {
    pub position: AuctionPosition,
    pub funds: Funds,
    /// The funds before this round's bids, from which the computer makes its plan.
    pub opening: Funds,
    pub phase: Phase,
    pub log: Vec<String>,
    pub steps: usize,
    pub last_chess_move: Option<chess::Move>,
}

impl AuctionState {
    pub fn new(position: AuctionPosition, funds: Funds) -> Self {
        let phase = position.result().map_or(Phase::Bidding, Phase::Over);
        Self {
            position,
            opening: funds.clone(),
            funds,
            phase,
            log: Vec::new(),
            steps: 0,
            last_chess_move: None,
        }
    }

    /// The vertices or cells that the player may move to now, which are none unless it is their move.
    pub fn moves_now(&self, player: Player) -> Vec<usize> {
        if self.phase == Phase::Moving(player) { self.position.moves(player) } else { Vec::new() }
    }

    pub fn sides(&self) -> Sides {
        if let AuctionPosition::Chess(_) = self.position { Sides::Chess } else { Sides::Colours }
    }

    /// A legal move, as in "to m".
    pub fn move_name(&self, mover: Player, to: usize) -> Option<String> {
        self.position.moves(mover).contains(&to).then_some(())?;
        Some(match &self.position {
            AuctionPosition::Graph { graph, .. } => format!("to {}", vertex_name(graph, to)),
            AuctionPosition::Board(board) => format!("to {}", cell_name(board, to)),
            AuctionPosition::Chess(position) => position.name(position.numbered_move(mover, to)?),
        })
    }

    pub fn take(&mut self, step: &str) -> Result<(), Error> {
        let illegal = || Error::invalid("That is not possible now.");
        match (self.phase, self.funds.clone()) {
            (Phase::Bidding, funds) => {
                self.bid(step.split_once('_').ok_or_else(illegal)?.into(), funds)?
            }
            (Phase::Tied(holder, bid), Funds::Chips(held)) => {
                let takes = step == "take";
                self.note(
                    holder,
                    if takes {
                        "gives up ◆ to win the tie"
                    } else {
                        "keeps ◆, and loses the tie"
                    },
                );
                self.pay(bid, settle_chips(held, [bid; 2], takes)?);
            }
            (Phase::Choosing(_), _) => {
                let mover =
                    Player::BOTH.into_iter().find(|mover| step.chars().eq([mover.letter()]));
                self.give_move(mover.ok_or_else(illegal)?);
            }
            (Phase::Moving(mover), _) => {
                let to = step.parse().map_err(|_| illegal())?;
                let name = self.move_name(mover, to).ok_or_else(illegal)?;
                if let AuctionPosition::Chess(position) = self.position {
                    self.last_chess_move = position.numbered_move(mover, to);
                }
                self.position.play(mover, to).ok_or_else(illegal)?;
                self.note(mover, &format!("moves {name}"));
                (self.opening, self.phase) = (
                    self.funds.clone(),
                    self.position.result().map_or(Phase::Bidding, Phase::Over),
                );
            }
            _ => return Err(illegal()),
        }
        self.steps += 1;
        Ok(())
    }

    fn bid(&mut self, [left, right]: [&str; 2], funds: Funds) -> Result<(), Error> {
        let [blue, red] = Player::BOTH.map(|player| self.sides().name(player));
        let too_much = |player: Player, most: String| {
            Error::invalid(format!("{} has only {most} to bid.", player.pick(blue, red)))
        };
        match funds {
            Funds::Chips(held) => {
                let bids =
                    [number::read_count(left, "A bid")?, number::read_count(right, "A bid")?];
                if let Some(player) = Player::BOTH
                    .into_iter()
                    .find(|&player| bids[player as usize] > held.chips(player))
                {
                    return Err(too_much(player, words::chips(held.chips(player))));
                }
                self.log.push(format!("{blue} bids {}, and {red} {}.", bids[0], bids[1]));
                match bids[0] == bids[1] {
                    true => self.phase = Phase::Tied(held.marker(), bids[0]),
                    false => self.pay(bids[0].max(bids[1]), settle_chips(held, bids, true)?),
                }
            }
            Funds::Money { tau, left_share } => {
                let bids = [number::read(left)?, number::read(right)?];
                let refusal = |fault| match fault {
                    BadBid::Above(player, most) => too_much(player, amount(&most)),
                    BadBid::Below(player, least) => Error::invalid(format!(
                        "{} cannot bid less than {}.",
                        player.pick(blue, red),
                        amount(&least)
                    )),
                };
                let (winner, left_share) =
                    settle_money(&tau, &left_share, bids.each_ref(), Left).map_err(refusal)?;
                let ([left, right], price) = (bids.each_ref().map(amount), &bids[winner as usize]);
                let (loser, paid) = (winner.pick(red, blue), amount(price));
                let payment = match &tau {
                    _ if *price < Rational::ZERO => {
                        format!("is paid {} to move. Now", amount(&-price))
                    }
                    tau if tau.is_one() => format!("pays {loser} {paid}. Now"),
                    tau if tau.is_zero() => {
                        format!("pays the bank {paid}. Of the money that is left,")
                    }
                    tau => format!(
                        "pays {paid}, of which {loser} gets {}. Of the money that is left,",
                        amount(&(tau * price))
                    ),
                };
                self.log.push(format!(
                    "{blue} bids {left}, and {red} {right}. {} wins the {}, and {payment} {blue} has {}.",
                    winner.pick(blue, red),
                    if bids[0] == bids[1] { "tie" } else { "auction" },
                    amount(&left_share)
                ));
                self.funds = Funds::Money { tau, left_share };
                self.give_move(winner);
            }
        }
        Ok(())
    }

    fn pay(&mut self, price: u64, (winner, paid): (Player, Partition)) {
        let loser = self.sides().name(winner.opponent());
        self.note(winner, &format!("wins the auction, and pays {loser} {}", words::chips(price)));
        (self.funds, self.phase) = (Funds::Chips(paid), Phase::Choosing(winner));
    }

    fn give_move(&mut self, mover: Player) {
        self.phase = Phase::Moving(mover);
        if self.position.moves(mover).is_empty() {
            self.note(mover, "must move, and cannot");
            self.phase = Phase::Over(Some(mover.opponent()));
        }
    }

    fn note(&mut self, player: Player, action: &str) {
        self.log.push(format!("{} {action}.", self.sides().name(player)));
    }
}

#[cfg(test)]
mod tests {
    use hackenbid_core::Player::Right;

    use super::*;

    fn after(funds: Funds, line: &str) -> Result<AuctionState, Error> {
        let graph = "s>left, s>m, m>left:L, m>right:L".parse()?;
        let mut game = AuctionState::new(AuctionPosition::Graph { graph, token: 3 }, funds);
        line.split(',').try_for_each(|step| game.take(step)).map(|()| game)
    }

    #[test]
    fn money_goes_to_the_loser_and_a_mover_with_no_move_loses() {
        let money =
            |share| Funds::Money { tau: Rational::ONE, left_share: number::read(share).unwrap() };
        let game = after(money("1/3"), "1/4_1/2,4").unwrap();
        assert_eq!((&game.funds, game.phase), (&money("5/6"), Phase::Bidding));
        assert_eq!(after(money("1/3"), "1/4_1/2,4,0_1/6").unwrap().phase, Phase::Over(Some(Left)));
        assert_eq!(
            game.log[0],
            "Blue bids 1/4 (0.25), and Red 1/2 (0.5). Red wins the auction, and pays Blue 1/2 (0.5). Now Blue has 5/6 (≈0.833)."
        );
        let refusal = |line| after(money("1/3"), line).err().unwrap().message;
        assert_eq!(refusal("1/2_0"), "Blue has only 1/3 (≈0.333) to bid.");
        assert_eq!(refusal("1/4_0,1"), "That is not possible now.");
    }

    #[test]
    fn the_holder_settles_a_tie_and_the_winner_says_who_moves() {
        let chips = |left, marker| Funds::Chips(Partition::new(4.into(), left, marker).unwrap());
        let (taken, yielded) = (
            after(chips(2, Left), "1_1,take,R").unwrap(),
            after(chips(2, Left), "1_1,yield").unwrap(),
        );
        assert_eq!((taken.funds, taken.phase), (chips(1, Right), Phase::Moving(Right)));
        assert_eq!((yielded.funds, yielded.phase), (chips(3, Left), Phase::Choosing(Right)));
    }
}
