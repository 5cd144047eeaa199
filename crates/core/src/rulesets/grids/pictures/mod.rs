//! Games defined by picture rules. Each rule is turned into *patterns*: one for each way in which it
//! may be turned, and each number of repeats.

mod ending;
mod pattern;
mod regions;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use pattern::{Contents, Pattern};

use super::cells::{Cells, Wide};
use super::packed::{KINDS, Packed};
use super::rules::{GridRules, Regions, Rules, opposite_kinds};
use super::symmetry::{Symmetry, Turn};
use crate::reading::picture_rules::{PictureRule, Wanted, Who, write_rules};
use crate::{Error, Player};

/// A rule with a repeat is written out for boards of at least this length, which then share it.
const USUAL_LENGTH: usize = 8;
/// The cells in all of a game's patterns. Listing the moves on a board takes a step for each.
const MOST_PATTERN_CELLS: usize = 200_000;
/// The places where a pattern could lie on the board, over all patterns. It bounds the moves.
const MOST_PLACEMENTS: usize = 100_000;

/// A name, and the rules that it was given.
#[derive(Debug)]
pub(crate) struct Pictures {
    pub name: String,
    /// The rules as they are printed.
    pub text: String,
    rules: Vec<PictureRule>,
    alphabet: Vec<u8>,
    usual: OnceLock<Result<Arc<Patterns>, Error>>,
}

impl PartialEq for Pictures {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text) == (&other.name, &other.text)
    }
}

impl Eq for Pictures {}

impl Hash for Pictures {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl Pictures {
    pub fn new(name: &str, rules: Vec<PictureRule>) -> Result<Self, Error> {
        let mut alphabet: Vec<u8> = rules.iter().flat_map(PictureRule::symbols).collect();
        let is_sided = |rule: &PictureRule| {
            rule.who == Who::Each && rule.symbols().any(|symbol| b"xo".contains(&symbol))
        };
        alphabet.extend(rules.iter().filter(|rule| is_sided(rule)).flat_map(|_| b"xo"));
        // Left's pieces come before Right's, as tools for editing them should.
        alphabet.sort_by_key(|symbol| {
            (b".xoLRlrTF".iter().position(|usual| usual == symbol).unwrap_or(9), *symbol)
        });
        alphabet.dedup();
        // One kind is for cells off the board, and one for symbols that no rule speaks of.
        if alphabet.len() > KINDS - 2 {
            let message =
                format!("The limit for one game's rules is {} different symbols.", KINDS - 2);
            return Err(Error::limit(message));
        }
        let (name, text) = (name.to_owned(), write_rules(&rules, "; "));
        Ok(Self { name, text, rules, alphabet, usual: OnceLock::new() })
    }

    /// The patterns for a board whose longer side has this length.
    pub(super) fn patterns(&self, length: usize) -> Result<Arc<Patterns>, Error> {
        if length > USUAL_LENGTH && self.rules.iter().any(|rule| rule.before.repeat.is_some()) {
            return self.written_out(length);
        }
        self.usual.get_or_init(|| self.written_out(USUAL_LENGTH)).clone()
    }

    /// The memory in a board's patterns, if other boards do not share them.
    pub(super) fn unshared_bytes(&self, rules: &Rules) -> usize {
        match (rules, self.usual.get()) {
            (Rules::Pictures(own), Some(Ok(usual))) if Arc::ptr_eq(own, usual) => 0,
            (Rules::Pictures(own), _) => 8 * own.bytes(),
            _ => 0,
        }
    }

    fn written_out(&self, length: usize) -> Result<Arc<Patterns>, Error> {
        let (mut sides, mut cells) = ([Vec::new(), Vec::new()], 0);
        for rule in &self.rules {
            for repeats in 0..=rule.before.repeat.as_ref().map_or(0, |_| length) {
                let drawn = Pattern::drawn(rule, repeats, &self.alphabet);
                cells += drawn.spots.len();
                if cells > MOST_PATTERN_CELLS {
                    return Err(too_many_moves());
                }
                if repeats > 0 && drawn.size().1 > length {
                    break;
                }
                for (player, pattern) in drawn.variants(rule, &self.alphabet) {
                    sides[player as usize].push(pattern);
                }
            }
        }
        Ok(Patterns::new(self.alphabet.clone(), sides).into())
    }

    /// Whether a rule of each player's takes this piece from a cell, or puts it in one.
    pub(super) fn is_moved_by_both(&self, piece: u8) -> bool {
        let moves = |rule: &PictureRule| {
            let (before, after) = (rule.before.written_out(1), rule.after.written_out(1));
            let is_piece = |wanted: &Wanted| *wanted == Wanted::Symbol(piece);
            let mut cells = before.iter().flatten().zip(after.iter().flatten());
            cells.any(|(old, new)| *new != Wanted::Any && is_piece(old) != is_piece(new))
        };
        let mut sides = Player::BOTH.into_iter();
        sides.all(|player| self.rules.iter().any(|rule| rule.who.includes(player) && moves(rule)))
    }
}

fn too_many_moves() -> Error {
    Error::limit(
        "On a board of this size, these rules are past the limit of 100,000 ways to move. Try a smaller board.",
    )
}

/// The rules as they are matched on a board.
#[derive(Debug)]
pub(super) struct Patterns {
    alphabet: Vec<u8>,
    /// Each player's, in order.
    sides: [Vec<Pattern>; 2],
    /// Both players' together, each once.
    all: Vec<Pattern>,
    symmetries: OnceLock<Vec<Symmetry>>,
    is_sure_to_end: OnceLock<bool>,
}

impl PartialEq for Patterns {
    fn eq(&self, other: &Self) -> bool {
        (&self.alphabet, &self.sides) == (&other.alphabet, &other.sides)
    }
}

impl Eq for Patterns {}

impl Hash for Patterns {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.all.len().hash(state);
    }
}

fn distinct(patterns: impl IntoIterator<Item = Pattern>) -> Vec<Pattern> {
    let mut patterns: Vec<_> = patterns.into_iter().collect();
    patterns.sort_unstable();
    patterns.dedup();
    patterns
}

impl Patterns {
    fn new(alphabet: Vec<u8>, sides: [Vec<Pattern>; 2]) -> Self {
        let (all, sides) = (distinct(sides.concat()), sides.map(distinct));
        Self { alphabet, sides, all, symmetries: OnceLock::new(), is_sure_to_end: OnceLock::new() }
    }

    pub fn bytes(&self) -> usize {
        self.all.iter().map(|pattern| 2 * size_of_val(&pattern.spots[..])).sum()
    }

    /// A change to the board is a symmetry if it takes each player's patterns to her own, or to her
    /// opponent's.
    fn find_symmetries(&self) -> Vec<Symmetry> {
        let (opposites, mut symmetries) = (opposite_kinds(&self.alphabet), Vec::new());
        let exchanges: &[bool] = if opposites.is_empty() { &[false] } else { &[false, true] };
        for (turn, &exchanges) in
            Turn::all().flat_map(|turn| std::iter::repeat(turn).zip(exchanges))
        {
            let pairs = if exchanges { &opposites[..] } else { &[] };
            let image = |pattern: &Pattern| pattern.turned(turn).exchanged(pairs);
            let is_onto = |from: Player, to: Player| {
                let [from, to] = [from, to].map(|player| &self.sides[player as usize]);
                from.len() == to.len()
                    && from.iter().all(|one| to.binary_search(&image(one)).is_ok())
            };
            for negates in [false, true] {
                let target = |player: Player| if negates { player.opponent() } else { player };
                if Player::BOTH.into_iter().all(|player| is_onto(player, target(player))) {
                    symmetries.push(Symmetry { turn, exchanges, negates });
                }
            }
        }
        symmetries
    }
}

impl GridRules for Patterns {
    fn alphabet(&self) -> &[u8] {
        &self.alphabet
    }

    fn moves<S: Cells>(
        &self,
        board: &Packed<S>,
        player: Player,
        mut found: impl FnMut(Packed<S>, &[S]),
    ) {
        let contents = Contents::of(board, self.alphabet.len());
        for pattern in &self.sides[player as usize] {
            for anchor in pattern.anchors(&contents).singles() {
                found(pattern.applied(board, anchor, contents.rows), &[]);
            }
        }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        self.symmetries.get_or_init(|| self.find_symmetries()).clone()
    }

    fn check(&self, board: &Packed<Wide>, rows: usize) -> Result<(), Error> {
        let placements = |pattern: &Pattern| {
            let (height, width) = pattern.size();
            (rows + 1).saturating_sub(height)
                * (usize::from(board.stride) + 1).saturating_sub(width)
        };
        match self.all.iter().map(placements).sum() {
            0..=MOST_PLACEMENTS => Ok(()),
            _ => Err(too_many_moves()),
        }
    }

    fn regions<S: Cells>(&self, board: &Packed<S>) -> Regions<S> {
        regions::regions(&self.all, Contents::of(board, self.alphabet.len()))
    }

    fn mobility<S: Cells>(&self, board: &Packed<S>, player: Player) -> usize {
        let contents = Contents::of(board, self.alphabet.len());
        self.sides[player as usize].iter().map(|pattern| pattern.anchors(&contents).count()).sum()
    }

    fn is_all_small(&self) -> bool {
        let [left, right] =
            self.sides.each_ref().map(|side| distinct(side.iter().map(Pattern::before)));
        left == right
    }

    fn has_sliding_moves(&self) -> bool {
        self.all.iter().any(Pattern::is_sliding)
    }

    fn is_sure_to_end(&self) -> bool {
        *self.is_sure_to_end.get_or_init(|| ending::is_sure_to_end(&self.all, self.alphabet.len()))
    }
}
