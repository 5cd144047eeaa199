//! The ops about taking turns.

use hackenbid_core::{
    Effort, Engine, Evaluation, Move, MoveList, Operator, Outcome, Player, Position, Thermograph,
};
use hackenbid_labs::number::read_count;
use serde::{Deserialize, Serialize};

use super::read_second;
use crate::{Answered, Count, Request, Search, Unanswered, requests, words};

requests!(
    #[search(Turns)]
    pub fn Value(engine: &mut Engine, position: String) -> Result<MeasuredValue> {
        let position = position.parse()?;
        let graph = engine
            .thermograph(&position)
            .map_err(|halt| with_winner(halt.into(), &position, engine))?;
        let Evaluation { name, braces, outcome, .. } = engine.evaluate(&position)?;
        let [left_stop, right_stop] = Player::BOTH.map(|starter| graph.stop(starter).to_owned());
        let (temperature, mean) = (graph.temperature, graph.mean);
        Ok(MeasuredValue { value: name, braces, outcome, temperature, mean, left_stop, right_stop })
    }

    #[search(Turns)]
    pub fn Moves(engine: &mut Engine, position: String) -> Result<MovesAnswer> {
        let position = position.parse()?;
        let (left, right) =
            (engine.moves(&position, Player::Left)?, engine.moves(&position, Player::Right)?);
        let entries = |list: MoveList| {
            let moves = list.moves.into_iter();
            moves.map(|rated| MoveEntry { id: rated.id, to: rated.to, wins: rated.wins }).collect()
        };
        Ok(MovesAnswer {
            left_count: left.count,
            right_count: right.count,
            left: entries(left),
            right: entries(right),
        })
    }

    #[search(Turns)]
    pub fn Heaps(engine: &mut Engine, rule: String, up_to: Count) -> Result<HeapsAnswer> {
        let last = read_count(up_to.text(), "The last heap")?;
        let table = engine.grundy_table(&rule.parse()?, last)?;
        let (period, preperiod) = table.period.unzip();
        Ok(HeapsAnswer { grundy: table.values, period, preperiod })
    }
);

#[derive(Debug, Serialize)]
pub struct MeasuredValue {
    pub value: Option<String>,
    pub braces: Option<String>,
    pub outcome: Outcome,
    pub temperature: String,
    pub mean: String,
    pub left_stop: String,
    pub right_stop: String,
}

/// Adds the winner to a refusal, if a short search finds it.
fn with_winner(failure: Unanswered, position: &Position, engine: &mut Engine) -> Unanswered {
    const FUEL: u64 = 2_000_000;
    let Unanswered::Refused(mut refusal) = failure else { return failure };
    if let Ok(outcome) =
        engine.within(&mut Effort::default(), FUEL, |engine| engine.outcome(position))
    {
        let (claim, rest) = words::outcome(outcome);
        refusal.message += &format!(" The winner was found without the value: {claim}{rest}");
    }
    Unanswered::Refused(refusal)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Derive {
    pub position: String,
    pub take: String,
    pub by: Option<Count>,
}

impl Request for Derive {
    type Answer = Derived;

    fn search(&self) -> Search {
        Search::Turns
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let find = match self.word().as_str() {
            "outcome" => Engine::outcome,
            "misere_outcome" | "misère_outcome" => Engine::misere_outcome,
            "uptimal" => {
                let expansion = engine.uptimal(&self.position.parse()?)?;
                let (uptimal, digits) = expansion.map(|found| (found.sum, found.digits)).unzip();
                return Ok(Derived::Uptimal { uptimal, digits });
            }
            "incentives" => {
                let position = self.position.parse()?;
                let mut names = |player| -> Result<_, Unanswered> {
                    Ok(engine
                        .incentives(&position, player)?
                        .into_iter()
                        .map(|gain| gain.name)
                        .collect())
                };
                return Ok(Derived::Incentives {
                    left: names(Player::Left)?,
                    right: names(Player::Right)?,
                });
            }
            "thermograph" => {
                let Thermograph { temperature, mean, walls: [left_wall, right_wall], .. } =
                    engine.thermograph(&self.position.parse()?)?;
                return Ok(Derived::Thermograph { temperature, mean, left_wall, right_wall });
            }
            _ => {
                let Evaluation { name, braces, outcome, .. } = self.evaluate(engine)?;
                return Ok(Derived::Value { value: name, braces, outcome });
            }
        };
        Ok(Derived::Winner { outcome: find(engine, &self.position.parse()?)? })
    }
}

impl Derive {
    fn word(&self) -> String {
        self.take.trim().to_lowercase().replace(['-', ' '], "_")
    }

    pub(crate) fn evaluate(&self, engine: &mut Engine) -> Result<Evaluation, Unanswered> {
        let position = self.position.parse()?;
        let amount = || match &self.by {
            Some(by) => Ok(read_second("the amount", by.text())?),
            None => Err(Unanswered::invalid(format!("Say how much to {} by.", self.take))),
        };
        let operator = match self.word().as_str() {
            "birthday" => Operator::Birthday,
            "reduced" => Operator::Reduced,
            "cool" => Operator::Cool(amount()?),
            "heat" => Operator::Heat(amount()?),
            "atomic_weight" => Operator::AtomicWeight,
            _ => {
                return Err(Unanswered::invalid(
                    "What can be derived is birthday, reduced, cool, heat, atomic_weight, uptimal, incentives, thermograph, outcome or misere_outcome.",
                ));
            }
        };
        Ok(engine.derive(&position, &operator)?)
    }
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Derived {
    Value {
        value: Option<String>,
        braces: Option<String>,
        outcome: Outcome,
    },
    Winner {
        outcome: Outcome,
    },
    Uptimal {
        uptimal: Option<String>,
        digits: Option<Vec<i64>>,
    },
    Incentives {
        left: Vec<Option<String>>,
        right: Vec<Option<String>>,
    },
    /// Each wall is a list of corners, as (tax, stop).
    Thermograph {
        temperature: String,
        mean: String,
        left_wall: Vec<(String, String)>,
        right_wall: Vec<(String, String)>,
    },
}

#[derive(Debug, Serialize)]
pub struct MovesAnswer {
    pub left: Vec<MoveEntry>,
    pub right: Vec<MoveEntry>,
    pub left_count: u64,
    pub right_count: u64,
}

#[derive(Debug, Serialize)]
pub struct MoveEntry {
    pub id: Move,
    pub to: String,
    pub wins: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeapsAnswer {
    pub grundy: Vec<u32>,
    pub period: Option<usize>,
    pub preperiod: Option<usize>,
}
