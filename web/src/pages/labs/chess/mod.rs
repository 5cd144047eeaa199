//! Bidding chess with three pieces. White is Left.

mod board;
mod drawing;

use board::Chessboard;
use drawing::{SeenBy, piece};
use hackenbid_core::Player::{self, Left, Right};
use hackenbid_labs::chess::{Analysis, Move, Piece, Position, RatedMove, Role, Square};
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::Number;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_query::labs::ChessRequest;
use yew::prelude::*;

use super::auction::{self, BiddingFields, Mode, PlayFields, Sides, player_name};
use super::fields::lab_fields;
use super::numbers::{big_number, math, on_scale, percent};
use super::views::{
    as_text, card, detail, extras, headline, legend, panel, row, stage, table, use_lab,
};
use super::{Lab, LabState, open};
use crate::widgets::{Menu, segmented, use_last_good};

const THIRD_PIECES: [(&str, Option<(Player, Role)>); 11] = [
    ("White queen", Some((Left, Role::Queen))),
    ("White rook", Some((Left, Role::Rook))),
    ("White bishop", Some((Left, Role::Bishop))),
    ("White knight", Some((Left, Role::Knight))),
    ("White pawn", Some((Left, Role::Pawn))),
    ("Black queen", Some((Right, Role::Queen))),
    ("Black rook", Some((Right, Role::Rook))),
    ("Black bishop", Some((Right, Role::Bishop))),
    ("Black knight", Some((Right, Role::Knight))),
    ("Black pawn", Some((Right, Role::Pawn))),
    ("None", None),
];

lab_fields! {
    struct ChessFields {
        "pieces" => pieces: String = "Ke1 Rh1 ke8".into(),
        /// The square of the piece that is picked up, for which the heat map is made.
        "roam" => picked: Option<Square> = None,
        "mode" => mode: Mode = Mode::Edit,
        play: PlayFields = PlayFields::default(),
    }
}

pub static LAB: Lab = Lab {
    slug: "chess",
    lesson: "richman-games",
    title: "Bidding chess",
    blurb: "Two kings and one more piece, where the winner of each auction moves and taking the king wins.",
    credit: "The endings with three pieces were solved by Larsson and Wästlund.",
    examples: &[
        ("King and rook", ""),
        ("Where should the rook stand?", "roam=h1"),
        ("A zugzwang", "pieces=Ka1 Nd1 kd4"),
        ("A pawn’s race", "pieces=Kb2 Pe5 kh7&roam=h7"),
        ("138 digits", "pieces=Kd1 Nf8 ka2&roam=f8"),
    ],
    view: open::<ChessFields, Chess>,
    picture: || {
        let pieces = "Kb1 Nd1 kd3".parse::<Position>().map(|position| {
            position
                .pieces()
                .map(|own| piece(own, SeenBy(Left).corner(own.square)))
                .collect::<Html>()
        });
        html! {
            <svg viewBox="0 250 250 150">
                { for Square::all().filter(|at| at.file() < 5 && at.rank() < 3).map(|at| SeenBy(Left).square(at, None, false)) }
                { pieces.unwrap_or_default() }
            </svg>
        }
    },
};

/// Replaces the third piece. The new one goes on the old one's square if it may stand
/// there, and otherwise on the first such square from d4 on.
fn with_third(position: Position, third: Option<(Player, Role)>) -> String {
    let (mut pieces, old): (Vec<_>, Vec<_>) =
        position.pieces().partition(|piece| piece.role == Role::King);
    let squares = old.iter().map(|piece| piece.square).chain(Square::all().skip(27));
    let mut tries =
        squares.filter_map(|square| third.map(|(owner, role)| Piece { owner, role, square }));
    let placed = tries.find(|&piece| Position::new(&[&pieces[..], &[piece]].concat()).is_ok());
    pieces.extend(placed);
    pieces.iter().map(Piece::to_string).collect::<Vec<_>>().join(" ")
}

type Answer = (Position, Analysis);

#[component]
fn Chess(state: &LabState<ChessFields>) -> Html {
    let read = state.pieces.parse::<Position>().ok();
    let (position, money) = (use_last_good(read), BiddingFields::default());
    let game = read
        .filter(|_| state.mode == Mode::Play)
        .map(|start| auction::replay(&money, &state.play, AuctionPosition::Chess(start)));
    let picked = state
        .picked
        .filter(|&at| game.is_none() && position.is_some_and(|position| position.at(at).is_some()));
    let status = use_lab(ChessRequest { pieces: state.pieces.clone(), mapped: picked });
    let (lifted, promotion) = (use_state_eq(|| None::<Square>), use_state_eq(|| Role::Queen));
    let board = if let Some(Ok(game)) = &game
        && let AuctionPosition::Chess(now) = game.position
    {
        let (me, role) = (state.play.me, *promotion);
        let mut moves: Vec<_> = game
            .moves_now(me)
            .into_iter()
            .filter_map(|number| now.numbered_move(me, number))
            .collect();
        let promotes = |chosen: &Move| {
            now.at(chosen.from).is_some_and(|piece| piece.role != chosen.piece.role)
        };
        let may_promote = moves.iter().any(promotes);
        moves.retain(|chosen| !promotes(chosen) || chosen.piece.role == role);
        let legal: Vec<_> = moves.iter().map(|chosen| [chosen.from, chosen.piece.square]).collect();
        let picked = lifted.filter(|&at| legal.iter().any(|step| step[0] == at));
        let on_move = state.on_step().filter_reform(move |step| {
            moves
                .iter()
                .find(|chosen| [chosen.from, chosen.piece.square] == step)
                .map(|chosen| chosen.number())
        });
        let roles = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight]
            .map(|role| (role, format!("{role:?}")));
        html! {
            <>
                <Chessboard
                    position={now}
                    seen_by={SeenBy(me)}
                    {picked}
                    legal={Some(legal)}
                    chances={Vec::new()}
                    arrows={Vec::from_iter(game.last_chess_move)}
                    on_pick={Callback::from(lifted.setter())}
                    on_move={move |step| _ = on_move.emit(step)}
                />
                if may_promote { { segmented("Promote to", roles, role, &promotion.setter().into()) } }
            </>
        }
    } else if let Some(position) = position {
        let analysis = status.ready().map(|answer| &answer.1);
        let heat_map = analysis.map_or(&[][..], |found| &found.heat_map);
        let best = analysis
            .filter(|_| picked.is_none())
            .into_iter()
            .flat_map(|found| found.best_moves(Left).chain(found.best_moves(Right)));
        let on_move = state.edit(move |fields, [from, to]: [Square; 2]| {
            (fields.pieces, fields.picked) =
                (position.relocated(from, to).unwrap_or(position).to_string(), None);
        });
        html! {
            <>
                <Chessboard
                    {position}
                    seen_by={SeenBy(Left)}
                    {picked}
                    legal={None}
                    chances={heat_map.iter().map(|chance| chance.as_ref().map(Number::float)).collect::<Vec<_>>()}
                    arrows={best.collect::<Vec<_>>()}
                    on_pick={state.picked().set()}
                    {on_move}
                />
                { legend(if picked.is_some() {
                    "Each number is White’s chance, in per cent, with that piece there, and the best are ringed. Click a square to set it down."
                } else {
                    "The arrows are the best moves. Drag a piece anywhere, or click it to see where it would stand best."
                }) }
            </>
        }
    } else {
        Html::default()
    };
    let on_third = state.edit(move |fields, chosen: &str| {
        let third =
            THIRD_PIECES.iter().find(|(title, _)| *title == chosen).and_then(|choice| choice.1);
        (fields.pieces, fields.picked) =
            (position.map(|position| with_third(position, third)).unwrap_or_default(), None);
    });
    let picture = html! {
        <>
            <div class="toolbar">
                { auction::mode_buttons(&state.mode(), false) }
                <Menu label="Third piece" choices={THIRD_PIECES.map(|(title, _)| (title, title)).to_vec()} on_choose={on_third} />
            </div>
            { board }
        </>
    };
    let moves = |player: Player| {
        let title = player.pick("White’s moves", "Black’s moves");
        let listing = |(position, answer): &Answer| {
            let listed = |RatedMove { chosen, white_chance, is_best }: &RatedMove| {
                row(
                    position.name(*chosen) + if *is_best { " ✓" } else { "" },
                    [on_scale(white_chance)],
                )
            };
            table(
                title,
                ["move", "White’s chance after it"],
                answer.moves[player as usize].iter().map(listed),
            )
        };
        card(title, detail(&status, listing))
    };
    let (answer, listings) = match game {
        Some(game) => {
            (auction::play_panel(&money, state.play(), Sides::Chess, game), Default::default())
        }
        None => (
            card(
                "From this position",
                headline(&status, |(_, answer)| answer.white_chance.to_string(), verdict),
            ),
            Player::BOTH.map(moves),
        ),
    };
    let help = "White’s are in capitals: K, Q, R, B, N or P, and then the square. There is no check or stalemate.";

    html! {
        <>
            { stage("The board", read.is_some(), picture) }
            { panel([answer]) }
            { as_text([state.pieces().game_box(Format::Pieces, "Pieces", 1, help)]) }
            { extras(listings) }
        </>
    }
}

fn verdict((position, answer): &Answer) -> Html {
    let best = |player: Player| {
        let rated = || answer.moves[player as usize].iter().filter(|rated| rated.is_best);
        let names: Vec<_> = rated().map(|rated| position.name(rated.chosen)).collect();
        let after = rated().next().map(|rated| percent(&rated.white_chance)).unwrap_or_default();
        html! { <li>{ player_name(Sides::Chess, player) }{ format!("’s best, {}, makes it about {after}.", names.join(" or ")) }</li> }
    };
    html! {
        <>
            <p class="verdict">{ "If a coin picks each mover, " }{ player_name(Sides::Chess, Left) }{ " wins with a chance of" }</p>
            { big_number(&answer.white_chance) }
            <p>{ "That is the average of the chances after the two best moves." }</p>
            <ul>{ for Player::BOTH.map(best) }</ul>
            <p>
                { format!("At auction, White needs more than the rest of the money, which is about {}. The right bid is ", percent(&answer.white_chance.complement())) }
                { math(&answer.bid) }
                { ", which is half of the gap." }
            </p>
            if answer.is_zugzwang() {
                <p><strong>{ "Zugzwang" }</strong>{ ": neither wants to move, so the bid is negative." }</p>
            }
        </>
    }
}
