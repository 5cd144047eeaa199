//! Bid tables, safe bids and the computer's play, against the plain auction.

use std::collections::HashSet;

use hackenbid_core::Player::{self, Left, Right};
use hackenbid_core::{Bid, Budget, Engine, Partition, Position, Thresholds, TieRule};
use proptest::prelude::*;

use crate::plain::{self, Offer, Plain, Purse};
use crate::{games, read, seeded};

fn partition(purse: Purse) -> Partition {
    Partition::new(Budget::new(purse.total).unwrap(), purse.left_chips, purse.marker).unwrap()
}

fn bid((chips, with_marker): Offer) -> Bid {
    Bid { chips, with_marker }
}

/// Plays the computer against every bid and move that `narrow` leaves its opponent.
struct Match<F> {
    engine: Engine,
    computer: Player,
    narrow: F,
    met: HashSet<(String, Purse)>,
}

impl<F: FnMut(usize) -> std::ops::Range<usize>> Match<F> {
    fn computer_always_wins(&mut self, position: &Position, purse: Purse) -> bool {
        if !self.met.insert((position.to_string(), purse)) {
            return true;
        }
        let prospects = self.engine.prospects(position, partition(purse).total()).unwrap();
        let own = prospects.best_bid(partition(purse), self.computer);
        let (own, offers) = ((own.chips, own.with_marker), purse.offers(self.computer.opponent()));
        offers[(self.narrow)(offers.len())].iter().all(|&other| {
            let (mover, paid) =
                purse.settle(self.computer.pick(own, other), self.computer.pick(other, own));
            if mover == self.computer {
                let chosen = prospects.best_move(mover, partition(paid));
                return chosen.is_some_and(|chosen| {
                    self.computer_always_wins(&position.play(chosen).unwrap(), paid)
                });
            }
            let moves = plain::moves(position, mover);
            moves[(self.narrow)(moves.len())]
                .iter()
                .all(|chosen| self.computer_always_wins(&position.play(chosen).unwrap(), paid))
        })
    }
}

fn winner_wins(
    text: &str,
    purse: Purse,
    narrow: impl FnMut(usize) -> std::ops::Range<usize>,
) -> bool {
    let (mut engine, position) = (Engine::new(), read(text));
    let computer = engine
        .thresholds(&position, partition(purse).total())
        .unwrap()
        .winner(purse.left_chips, purse.marker);
    Match { engine, computer, narrow, met: HashSet::new() }.computer_always_wins(&position, purse)
}

fn purse(most: u64) -> impl Strategy<Value = Purse> {
    (0..=most).prop_flat_map(|total| (Just(total), 0..=total, any::<bool>())).prop_map(
        |(total, left_chips, has_marker)| Purse {
            total,
            left_chips,
            marker: if has_marker { Left } else { Right },
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_bid_table_and_safe_bids_agree_with_the_plain_auction(
        text in games::position(),
        purse in purse(8),
    ) {
        let (mut plain, position, partition) = (Plain::default(), read(&text), partition(purse));
        let (game, prospects) =
            (plain.tree(&position), Engine::new().prospects(&position, partition.total()).unwrap());
        for rule in [TieRule::Standard, TieRule::Older] {
            let offers = |player| {
                purse
                    .offers(player)
                    .into_iter()
                    .filter(move |offer| rule == TieRule::Standard || !offer.1)
            };
            let table: Vec<String> = offers(Left)
                .map(|left| {
                    offers(Right)
                        .map(|right| plain.after_bids(game, purse, left, right).letter())
                        .collect()
                })
                .collect();
            prop_assert_eq!(prospects.table(partition, rule).unwrap(), table);
            for player in Player::BOTH {
                let safe = prospects.safe_bids(partition, player, rule);
                for own in offers(player) {
                    let wins = |other| {
                        plain.after_bids(
                            game,
                            purse,
                            player.pick(own, other),
                            player.pick(other, own),
                        ) == player
                    };
                    prop_assert_eq!(
                        safe.iter().any(|range| range.contains(bid(own))),
                        offers(player.opponent()).all(wins)
                    );
                }
            }
        }
    }

    #[test]
    fn the_computer_never_loses_a_won_game_to_any_opponent(
        text in games::component(),
        purse in purse(4),
    ) {
        prop_assert!(winner_wins(&text, purse, |choices| 0..choices));
    }

    #[test]
    fn nor_to_a_random_one_with_many_chips(
        text in games::position(),
        purse in purse(300),
        dice in proptest::collection::vec(any::<usize>(), 32),
    ) {
        let mut dice = dice.into_iter().cycle();
        let one_of = |choices: usize| {
            dice.next()
                .and_then(|roll| roll.checked_rem(choices))
                .map_or(0..0, |pick| pick..pick + 1)
        };
        prop_assert!(winner_wins(&text, purse, one_of));
    }

    #[test]
    fn limiting_shares_are_what_vast_budgets_need(text in games::position()) {
        let (mut engine, position, total) = (Engine::new(), read(&text), 1u64 << 39);
        let diagram = engine.phase_diagram(&position, 3.into()).unwrap();
        prop_assert_eq!(diagram.outcomes[3], engine.thresholds(&position, 3.into()).unwrap());
        // With a power of two for the total plus one, nothing is ever rounded.
        let vast = engine.thresholds(&position, Budget::new(total - 1).unwrap()).unwrap();
        for (share, marker) in diagram.limiting_shares.unwrap().iter().zip(Player::BOTH) {
            let exact = engine
                .evaluate(&read(&format!("{}/{total}", vast.left_needs(marker))))
                .unwrap()
                .name;
            prop_assert_eq!(Some(share), exact.as_ref());
        }
    }
}

#[test]
fn every_feasible_outcome_is_constructed() {
    for total in 0..=7u32 {
        let needs = || 0..=u64::from(total) + 1;
        let feasible: Vec<_> = needs()
            .flat_map(|with| {
                needs().filter_map(move |without| Thresholds::new(total.into(), with, without))
            })
            .collect();
        assert_eq!(feasible.len() as u32, (total * total + 7 * total + 8) / 2);
        for outcome in feasible {
            let (mut plain, tuple) = (Plain::default(), outcome.tuple().unwrap());
            let game = plain.tree(&read(
                &tuple.parse::<Thresholds>().unwrap().construct().unwrap().to_string(),
            ));
            assert_eq!(plain.tuple(game, total.into()), tuple);
        }
    }
}
