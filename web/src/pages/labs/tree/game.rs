//! Playing down a tree against the computer.

use hackenbid_core::{Partition, Player};
use hackenbid_labs::tree::Tree;
use hackenbid_labs::tree::bidding::Auction;
use hackenbid_labs::tree::induction::Step;
use hackenbid_query::words;
use yew::prelude::*;

use super::names::branch_name;
use super::{NO_CHOICE, ancestry, draw, face, owner, pair, token, width};
use crate::boards::canvas::Handle;
use crate::pages::labs::LabState;
use crate::pages::labs::fields::Steps;
use crate::pages::labs::playing::{auction_entry, computer_is_choosing, read_bids, unplayable};
use crate::pages::labs::session::Action;
use crate::widgets::single_click;

/// How it is settled who makes each choice.
#[derive(Clone, Copy)]
pub enum Control<'a> {
    /// Each choice has its owner, as in these steps of an induction.
    Owners(&'a [Step]),
    /// The chips that are now held, and who has won the auction for this choice, if it is over.
    Auction(Partition, Option<Player>),
}

/// A step is a pair of bids, `2_1`, or the index of a branch.
pub struct TreeGame<'a> {
    tree: &'a Tree,
    me: Player,
    line: LabState<Steps>,
    pub control: Control<'a>,
    pub node: usize,
    pub log: Vec<String>,
    /// How many of the line's steps are legal.
    pub steps: usize,
}

impl<'a> TreeGame<'a> {
    pub fn replay(tree: &'a Tree, control: Control<'a>, me: Player, line: LabState<Steps>) -> Self {
        let mut game =
            Self { tree, me, line: line.clone(), control, node: 0, log: Vec::new(), steps: 0 };
        game.steps = line.iter().map_while(|step| game.take(step)).count();
        game
    }

    pub fn is_on(&self) -> bool {
        self.tree.payoff(self.node).is_none() && self.steps == self.line.len()
    }

    /// The step of the induction that is about this choice.
    fn induced(&self, node: usize) -> Option<&Step> {
        let Control::Owners(steps) = self.control else { return None };
        steps.iter().find(|step| step.node == node)
    }

    /// The branch that the computer would take, if the choice is now this player's. At auction that
    /// needs the `auction` at this choice, for the chips that are now held.
    pub fn best_branch(&self, player: Player, auction: Option<&Auction>) -> Option<usize> {
        if !self.is_on() || self.chooser() != Some(player) {
            return None;
        }
        Some(match self.control {
            Control::Owners(_) => self.induced(self.node)?.choice,
            Control::Auction(..) => {
                self.tree.branch_towards(self.node, auction?.picks[player as usize])
            }
        })
    }

    /// The computer's step, if the choice is its own.
    pub fn reply(&self, auction: Option<&Auction>) -> Option<Action> {
        let branch = self.best_branch(self.me.opponent(), auction)?;
        Some(Action::Reply(self.steps, branch.to_string()))
    }

    /// `None` while the players bid, and once the game is over.
    fn chooser(&self) -> Option<Player> {
        match self.control {
            Control::Owners(_) => self.induced(self.node).map(|step| step.owner),
            Control::Auction(_, winner) => winner,
        }
    }

    fn take(&mut self, step: &str) -> Option<()> {
        let children =
            Some(self.tree.children(self.node)).filter(|children| !children.is_empty())?;
        if let Control::Auction(held, None) = self.control {
            let bids @ [left, right] = read_bids(step, held)?;
            let winner = if left >= right { Player::Left } else { Player::Right };
            let hers = held.chips(Player::Left);
            let paid =
                Partition::new(held.total(), winner.pick(hers - left, hers + right), Player::Left);
            self.control = Control::Auction(paid.ok()?, Some(winner));
            self.log.push(auction_entry(bids, winner));
            return Some(());
        }
        let (branch, chooser) =
            (step.parse().ok().filter(|&branch| branch < children.len())?, self.chooser()?);
        self.log.push(format!(
            "{} takes {}.",
            words::colour(chooser),
            branch_name(self.tree, self.node, branch)
        ));
        self.node = children[branch];
        if let Control::Auction(_, winner) = &mut self.control {
            *winner = None;
        }
        Some(())
    }

    /// The nodes that the user may go to now.
    fn offered(&self) -> &[usize] {
        if self.is_on() && self.chooser() == Some(self.me) {
            self.tree.children(self.node)
        } else {
            &[]
        }
    }

    pub fn picture(&self) -> Html {
        let (tree, path) = (self.tree, Vec::from_iter(ancestry(self.tree, self.node)));
        draw(tree, |node| {
            let (is_here, is_leaf) = (node == self.node, tree.payoff(node).is_some());
            let face = match self.induced(node) {
                Some(step) => owner(step.owner),
                None => face(tree, node, classes!(is_here.then_some("reached"))),
            };
            let face = match self.offered().iter().position(|&child| child == node) {
                Some(branch) => {
                    let (width, height) =
                        if is_leaf { (width(tree, node) + 10.0, 42.0) } else { (52.0, 52.0) };
                    html! {
                        <Handle label={format!("Go down {}", branch_name(tree, self.node, branch))} on_press={self.line.on_step().reform(move |()| branch)}>
                            <rect class="ring" x={(-width / 2.0).to_string()} y={(-height / 2.0).to_string()} width={width.to_string()} height={height.to_string()} rx={if is_leaf { "12" } else { "26" }} />
                            { face }
                        </Handle>
                    }
                }
                None if is_here && !is_leaf => html! { <>{ face }{ token() }</> },
                None => face,
            };
            (face, classes!(path.contains(&node).then_some("taken played")))
        })
    }

    /// `expected` is the leaf that `theory` predicts. `bidding` is shown while the players bid.
    pub fn prompt(&self, theory: &str, expected: Option<usize>, bidding: Html) -> Html {
        let (tree, node) = (self.tree, self.node);
        let button = |branch: usize| {
            let onclick = single_click(self.line.on_step().reform(move |()| branch));
            html! { <button {onclick}>{ format!("Take {}", branch_name(tree, node, branch)) }</button> }
        };
        html! {
            <div id="auction-prompt" aria-live="polite">
                if self.steps < self.line.len() {
                    { unplayable() }
                } else if !self.is_on() {
                    <p class="verdict">{ "Play has ended in " }{ pair(tree, node) }{ "." }</p>
                    if node == 0 {
                        <p>{ NO_CHOICE }</p>
                    } else if let Some(leaf) = expected {
                        <p>{ theory }{ " ends in " }{ pair(tree, leaf) }{ self.comparison(leaf) }</p>
                    }
                } else if self.chooser() == Some(self.me) {
                    <p class="verdict">{ "It is your choice." }</p>
                    <div class="toolbar">{ for (0..self.offered().len()).map(button) }</div>
                } else if self.chooser().is_some() {
                    { computer_is_choosing() }
                } else {
                    { bidding }
                }
            </div>
        }
    }

    fn comparison(&self, expected: usize) -> &'static str {
        let mine = |leaf| &self.tree.outcome(leaf)[self.me as usize];
        match mine(self.node).cmp(mine(expected)) {
            std::cmp::Ordering::Less => ", so you could have done better.",
            std::cmp::Ordering::Equal => ", so you did as well.",
            std::cmp::Ordering::Greater => ", so you did better.",
        }
    }

    /// A hint, for the branch that the computer would take.
    pub fn advise(&self, branch: usize) -> Html {
        let name = branch_name(self.tree, self.node, branch);
        html! { <p class="hinted">{ format!("In your place, the computer would take {name}.") }</p> }
    }
}
