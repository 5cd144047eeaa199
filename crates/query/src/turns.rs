//! What the page asks about taking turns.

use hackenbid_core::{
    Derivation, Engine, Evaluation, Formula, Halt, Move, Outcome, Player, Position, Thermograph,
    Uptimal,
};
use serde::{Deserialize, Serialize};

use crate::{Answered, Request, Search, ops, requests};

requests!(
    #[search(Turns)]
    pub fn ValueRequest(engine: &mut Engine, position: String) -> Result<Evaluation> {
        Ok(shown_value(&position.parse()?, engine)?)
    }

    /// The canonical form, as a position in braces.
    #[search(Turns)]
    pub fn CanonicalRequest(engine: &mut Engine, position: String) -> Result<Option<String>> {
        Ok(engine.evaluate(&position.parse()?)?.braces)
    }

    /// Who wins, which can often be found when the value cannot.
    #[search(Turns)]
    pub fn WinnerRequest(
        engine: &mut Engine,
        position: String,
        is_misere: bool,
    ) -> Result<Outcome> {
        let find = if is_misere { Engine::misere_outcome } else { Engine::outcome };
        Ok(find(engine, &position.parse()?)?)
    }

    /// The computer's move. When it is losing, it leaves as much on the board as it can, which gives its
    /// opponent the most room for a mistake. The answer is `None` if no move is listed.
    #[search(Turns)]
    pub fn BestMoveRequest(
        engine: &mut Engine,
        position: String,
        mover: Player,
        is_misere: bool,
    ) -> Result<Option<Move>> {
        let position = position.parse()?;
        if is_misere && let Some(winning) = engine.misere_move(&position, mover)? {
            return Ok(Some(winning));
        }
        let moves = engine.moves(&position, mover)?.moves.into_iter();
        let best = moves.max_by_key(|rated| (rated.wins && !is_misere, rated.to.len()));
        Ok(best.map(|rated| rated.id))
    }

    /// The Grundy value of each position that has one. Each is sent as its high and low halves, since
    /// a JavaScript number cannot hold 64 bits.
    #[search(Turns)]
    pub fn GrundyRequest(
        engine: &mut Engine,
        positions: Vec<String>,
    ) -> Result<Vec<Option<[u32; 2]>>> {
        let halves = |value: u64| [(value >> 32) as u32, value as u32];
        positions.iter().map(|text| Ok(engine.grundy_value(&text.parse()?)?.map(halves))).collect()
    }

    #[search(Turns)]
    pub fn ThermographRequest(engine: &mut Engine, position: String) -> Result<Thermograph> {
        Ok(engine.thermograph(&position.parse()?)?)
    }

    #[search(Turns)]
    pub fn UptimalRequest(engine: &mut Engine, position: String) -> Result<Option<Uptimal>> {
        Ok(engine.uptimal(&position.parse()?)?)
    }

    #[search(Turns)]
    pub fn IncentivesRequest(
        engine: &mut Engine,
        position: String,
        player: Player,
    ) -> Result<Vec<Option<Formula>>> {
        Ok(engine
            .incentives(&position.parse()?, player)?
            .into_iter()
            .map(|gain| gain.formula)
            .collect())
    }

    #[search(Turns)]
    pub fn DerivationRequest(engine: &mut Engine, position: String) -> Result<Derivation> {
        Ok(engine.derivation(&position.parse()?)?)
    }
);

/// A value without its braces, which can run to a million characters and are not shown beside it.
pub(crate) fn shown_value(position: &Position, engine: &mut Engine) -> Result<Evaluation, Halt> {
    let mut evaluation = engine.evaluate(position)?;
    evaluation.braces = None;
    Ok(evaluation)
}

/// The value that an operator gives, in a form that can be typeset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OperatorRequest(pub ops::Derive);

impl Request for OperatorRequest {
    type Answer = Evaluation;

    fn search(&self) -> Search {
        Search::Turns
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        self.0.evaluate(engine)
    }
}
