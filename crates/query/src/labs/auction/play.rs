//! The computer's side of one round. It wins if it can, and otherwise tries not to lose.
//! The page settles the round itself, with `settle_chips` or `settle_money`.

use hackenbid_core::Player;
use hackenbid_labs::auction::Bidding;
use hackenbid_labs::graph::Graph;
use hackenbid_labs::{Result, number};
use serde::{Deserialize, Serialize};

use crate::Count;
use crate::answers::Side;
use crate::labs::{Figure, Holding, Playing, request};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChipPlay {
    pub bid: u64,
    /// Whether, holding the marker, it spends it to win a tie.
    pub takes_tie: bool,
    /// Who is to move if it wins the auction.
    pub mover: Side,
    /// The vertex or cell that it takes if it has to move. With none, it then loses.
    pub move_to: Option<usize>,
}

pub(in crate::labs) fn chip_play(
    game: &Playing,
    computer: Side,
    held: Holding,
) -> Result<ChipPlay> {
    let (player, held) = (Player::from(computer), held.partition()?);
    let (plan, moves) = match game {
        Playing::Graph { graph, token } => {
            let graph: Graph = graph.parse()?;
            (
                graph.plan(graph.vertex(*token)?, player, held)?,
                graph.arena().moves(*token, player).to_vec(),
            )
        }
        Playing::Board(game) => {
            let board = game.read()?;
            (board.plan(player, held)?, board.moves())
        }
    };
    Ok(ChipPlay {
        bid: plan.bid,
        takes_tie: plan.takes_tie,
        mover: plan.mover.into(),
        move_to: plan.choice.map(|choice| moves[choice]),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoneyPlay {
    /// A share of the money in play. The higher bidder must move.
    pub bid: Figure,
    pub move_to: Option<usize>,
}

pub(in crate::labs) fn money_play(
    game: &Playing,
    computer: Side,
    paid_share: &Count,
    left_share: &Count,
) -> Result<MoneyPlay> {
    let (player, bidding) =
        (Player::from(computer), Bidding::Money(request::paid_share(paid_share)?));
    let share = number::read_share(left_share.text(), "Left's share")?;
    let (plan, moves) = match game {
        Playing::Graph { graph, token } => {
            let graph: Graph = graph.parse()?;
            let (token, contest) = (graph.vertex(*token)?, graph.solve(&bidding)?);
            (contest.plan(token, player, &share)?, contest.arena.moves(token, player).to_vec())
        }
        Playing::Board(game) => {
            let board = game.read()?;
            let (contest, root) = board.solve(&bidding)?;
            (contest.plan(root, player, &share)?, board.moves())
        }
    };
    let move_to = plan.choice.map(|choice| moves[choice]);
    Ok(MoneyPlay { bid: Figure::from(&plan.bid), move_to })
}
