//! Every move in a position, and whether it wins when the players take turns.

use dashu_int::UBig;

use super::reduction::Reduction;
use super::{Engine, Halt, Search};
use crate::limits::LISTED_MOVES;
use crate::value::Value;
use crate::{Error, Game, Move, Player, Position};

/// A move, where it leads, and how good it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RatedMove {
    /// The move.
    pub id: Move,
    /// The position after it, as text.
    pub to: String,
    /// Whether the mover goes on to win.
    pub wins: bool,
}

/// One player's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveList {
    /// All the moves; or, where there are more than 10,000, the first 10,000 that win.
    pub moves: Vec<RatedMove>,
    /// How many moves there are in all.
    #[cfg_attr(feature = "serde", serde(with = "crate::encoding::count"))]
    pub count: u64,
}

/// Counts past this do not survive a trip through JSON.
const MOST_COUNTED: u64 = 1 << 53;

impl Engine {
    /// The player's moves, one for each on the board, even where two lead to equal games.
    ///
    /// ```
    /// # use hackenbid_core::{Engine, Player};
    /// let list = Engine::new().moves(&"nim(3, 5)".parse()?, Player::Left)?;
    /// let winning: Vec<_> = list.moves.iter().filter(|rated| rated.wins).collect();
    /// assert_eq!((list.count, winning.len()), (8, 1));
    /// assert_eq!(winning[0].to, "nim(3, 3)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&mut self, position: &Position, player: Player) -> Result<MoveList, Halt> {
        self.answer(|engine| position.check_ends(engine))?;
        let count = count_moves(position, player)?;
        let only_winning = count > LISTED_MOVES as u64;
        self.answer(|engine| {
            // A lone board can be rated without its value.
            let is_lone = matches!(position.terms(), [term] if term.copies() == 1);
            let whole: Option<Value> = (!is_lone).then(|| position.solve(engine)).transpose()?;
            let (mut moves, mut first_copy, mut text_bytes) = (Vec::new(), 0, 0);
            for term in position.terms().iter().filter(|term| term.copies() > 0) {
                let mut places = rate_places(&term.game(), whole, player, engine)?;
                places.retain(|&(_, wins)| wins || !only_winning);
                let copies =
                    (first_copy..first_copy + term.copies()).take_while(|_| !places.is_empty());
                let entries = copies.flat_map(|copy| places.iter().map(move |place| (copy, place)));
                for (copy, (place, wins)) in entries.take(LISTED_MOVES - moves.len()) {
                    let id = Move::new(player, copy, place);
                    let to = position.play(&id)?.to_string();
                    // The caller will need room for a copy, to write the answer out.
                    text_bytes += 4 * to.len();
                    engine.make_room(text_bytes)?;
                    moves.push(RatedMove { id, to, wins: *wins });
                }
                first_copy += term.copies();
            }
            Ok(MoveList { moves, count })
        })
    }
}

fn count_moves(position: &Position, player: Player) -> Result<u64, Error> {
    let mut count = UBig::ZERO;
    for term in position.terms() {
        count += term.game().move_count(player)? * term.copies();
    }
    let too_many = || {
        Error::limit(
            "A player has more than 2^53 moves here, which is the limit for counting them.",
        )
    };
    u64::try_from(count).ok().filter(|&count| count <= MOST_COUNTED).ok_or_else(too_many)
}

/// The moves in a game, each with whether it wins. `whole` is the value of the sum that the game is
/// part of, or `None` if it is played alone.
fn rate_places(
    game: &Game,
    whole: Option<Value>,
    player: Player,
    engine: &mut Engine,
) -> Search<Vec<(String, bool)>> {
    let rest = match whole {
        Some(whole) => whole.minus(game.solve(engine)?, engine)?,
        None => Value::ZERO,
    };
    let rival = rest.negative(engine)?;
    let mut rated = Vec::new();
    for place in candidates(game, rest, player, engine)? {
        if let Some(option) = game.option(player, &place)? {
            engine.make_room(0)?;
            rated.push((place, !option.beats(rival, player.opponent(), engine)?));
        }
    }
    Ok(rated)
}

/// The places worth rating. They include the first 10,000 winning moves, or all if there are fewer.
fn candidates(
    game: &Game,
    rest: Value,
    player: Player,
    engine: &Engine,
) -> Result<Vec<String>, Error> {
    if matches!(game, Game::Braces(_) | Game::Call(_))
        || game.move_count(player)? <= (4 * LISTED_MOVES).into()
    {
        return game.places(player, usize::MAX);
    }
    let too_many = || Error::limit("In this sum, the limit for rating one game's moves is 40,000.");
    let rest = rest.as_nus(engine).ok_or_else(too_many)?;
    game.candidate_places(player, rest, LISTED_MOVES)?.ok_or_else(too_many)
}
