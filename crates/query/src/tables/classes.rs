//! Sorting games into classes of those that are equal at auction.
//!
//! Equal games have equal outcomes beside any game X. Each X that has told two games apart becomes a
//! branch in a decision tree, so that a new game is compared with hardly any class but its own.

use std::collections::HashMap;

use hackenbid_core::{Budget, Engine, Halt, Inequality, Position, Thresholds};

/// Tried before any search, since they tell most small games apart.
const FIRST_PROBES: [&str; 6] = ["0", "*", "1", "-1", "{1|-1}", "*2"];
/// How many of the probes are tried on two games before a search is.
const MOST_TRIED: usize = 24;

pub struct Classes {
    total: Budget,
    /// The first member of each class, and then the game that is being placed.
    games: Vec<Position>,
    count: usize,
    /// The games X, and their order by how lately they were of use.
    probes: Vec<Position>,
    recent: Vec<usize>,
    nodes: Vec<Node>,
    /// By game, and then by probe or by the other game. Since every answer is kept, a paused search is
    /// the first to be asked again.
    outcomes: Vec<HashMap<usize, Thresholds>>,
    comparisons: HashMap<(usize, usize), Comparison>,
}

enum Node {
    /// Classes that could not be told apart.
    Leaf(Vec<usize>),
    Branch {
        probe: usize,
        children: HashMap<Thresholds, usize>,
    },
}

/// Whether one game is at least another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comparison {
    Holds,
    /// With the probe that shows it.
    Fails(usize),
    Undecided,
}

pub struct Placed {
    /// Classes are numbered from 0, as they are met.
    pub class: usize,
    /// If its class is new, the earlier ones that it may yet be equal to.
    pub undecided: Vec<usize>,
}

impl Classes {
    pub fn new(total: Budget) -> Self {
        let probes: Vec<_> = FIRST_PROBES.iter().filter_map(|probe| probe.parse().ok()).collect();
        Self {
            total,
            games: Vec::new(),
            count: 0,
            recent: (0..probes.len()).collect(),
            probes,
            nodes: vec![Node::Leaf(Vec::new())],
            outcomes: Vec::new(),
            comparisons: HashMap::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Finds the game's class, or starts one. After a pause, ask again with the same game.
    pub fn place(&mut self, game: &Position, engine: &mut Engine) -> Result<Placed, Halt> {
        let new = self.count;
        if self.games.get(new) != Some(game) {
            self.games.splice(new.., [game.clone()]);
            self.outcomes.splice(new.., [HashMap::new()]);
            self.comparisons.retain(|&(first, second), _| first.max(second) < new);
        }
        let mut node = 0;
        'descent: loop {
            let rivals = match &self.nodes[node] {
                &Node::Branch { probe, .. } => {
                    let outcome = self.outcome(new, probe, engine)?;
                    node = self.child(node, outcome);
                    continue;
                }
                Node::Leaf(rivals) => rivals.clone(),
            };
            for &class in &rivals {
                match self.equal(new, class, engine)? {
                    Comparison::Holds => return Ok(Placed { class, undecided: Vec::new() }),
                    Comparison::Fails(probe) => {
                        self.split(node, probe, &rivals, engine)?;
                        continue 'descent;
                    }
                    Comparison::Undecided => {}
                }
            }
            self.nodes[node] = Node::Leaf([&rivals[..], &[new]].concat());
            self.count += 1;
            self.comparisons.retain(|_, comparison| *comparison == Comparison::Undecided);
            return Ok(Placed { class: new, undecided: rivals });
        }
    }

    fn child(&mut self, node: usize, outcome: Thresholds) -> usize {
        let next = self.nodes.len();
        let Node::Branch { children, .. } = &mut self.nodes[node] else {
            unreachable!("a leaf has no children")
        };
        let child = *children.entry(outcome).or_insert(next);
        self.nodes.extend((child == next).then(|| Node::Leaf(Vec::new())));
        child
    }

    fn split(
        &mut self,
        node: usize,
        probe: usize,
        classes: &[usize],
        engine: &mut Engine,
    ) -> Result<(), Halt> {
        let outcomes = classes.iter().map(|&class| self.outcome(class, probe, engine));
        let outcomes: Vec<_> = outcomes.collect::<Result<_, _>>()?;
        self.nodes[node] = Node::Branch { probe, children: HashMap::new() };
        for (&class, outcome) in classes.iter().zip(outcomes) {
            let child = self.child(node, outcome);
            if let Node::Leaf(classes) = &mut self.nodes[child] {
                classes.push(class);
            }
        }
        self.recent.retain(|&other| other != probe);
        self.recent.insert(0, probe);
        self.recent.truncate(MOST_TRIED);
        Ok(())
    }

    fn outcome(
        &mut self,
        game: usize,
        probe: usize,
        engine: &mut Engine,
    ) -> Result<Thresholds, Halt> {
        if let Some(&known) = self.outcomes[game].get(&probe) {
            return Ok(known);
        }
        let outcome =
            engine.thresholds_beside(&self.games[game], &self.probes[probe], self.total)?;
        self.outcomes[game].insert(probe, outcome);
        Ok(outcome)
    }

    fn equal(
        &mut self,
        first: usize,
        second: usize,
        engine: &mut Engine,
    ) -> Result<Comparison, Halt> {
        for probe in self.recent.clone() {
            if self.outcome(first, probe, engine)? != self.outcome(second, probe, engine)? {
                return Ok(Comparison::Fails(probe));
            }
        }
        Ok(match self.search(first, second, engine)? {
            fails @ Comparison::Fails(_) => fails,
            one => match self.search(second, first, engine)? {
                Comparison::Holds => one,
                other => other,
            },
        })
    }

    /// Whether one class is at least another.
    pub(super) fn at_least(
        &mut self,
        first: usize,
        second: usize,
        engine: &mut Engine,
    ) -> Result<Comparison, Halt> {
        if let Some(&known) = self.comparisons.get(&(first, second)) {
            return Ok(known);
        }
        for probe in 0..self.probes.len() {
            if self
                .outcome(first, probe, engine)?
                .falls_short_of(self.outcome(second, probe, engine)?)
                .is_some()
            {
                return Ok(Comparison::Fails(probe));
            }
        }
        self.search(first, second, engine)
    }

    fn search(
        &mut self,
        first: usize,
        second: usize,
        engine: &mut Engine,
    ) -> Result<Comparison, Halt> {
        if let Some(&known) = self.comparisons.get(&(first, second)) {
            return Ok(known);
        }
        let comparison = match engine.at_least_at_auction(
            &self.games[first],
            &self.games[second],
            self.total,
        )? {
            Inequality::Holds => Comparison::Holds,
            Inequality::Undecided => Comparison::Undecided,
            Inequality::Fails(witness) => {
                let known = self.probes.iter().position(|probe| *probe == witness.position);
                self.probes.extend(known.is_none().then_some(witness.position));
                Comparison::Fails(known.unwrap_or(self.probes.len() - 1))
            }
        };
        self.comparisons.insert((first, second), comparison);
        Ok(comparison)
    }
}
