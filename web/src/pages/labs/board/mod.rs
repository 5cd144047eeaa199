//! Tic-tac-toe and Hex, at auction.

mod drawing;
mod series;
mod turns;

use drawing::CellMark;
use hackenbid_core::Player;
use hackenbid_labs::auction::Need;
use hackenbid_labs::board::{Board, BoardAssessment, RatedCell, Rules};
use hackenbid_labs::limits::{ALTERNATING_CELLS, CHIP_CELLS, FILLED_CELLS, TAXED_CELLS};
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::Number;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_query::labs::BoardRequest;
use hackenbid_query::words::{self, named};
use series::Series;
use yew::prelude::*;

use super::auction::{self, BiddingFields, Kind, Mode, PlayFields, Sides, cell_name};
use super::fields::lab_fields;
use super::numbers::{math, on_scale, percent, short_text};
use super::views::{
    as_text, card, detail, extras, headline, legend, panel, row, stage, table, use_lab,
};
use super::{Lab, LabState, open};
use crate::widgets::{PlayerName, segmented, use_last_good};

lab_fields! {
    struct BoardFields {
        "board" => board: String = "...|...|...".into(),
        bidding: BiddingFields = BiddingFields::default(),
        "mode" => mode: Mode = Mode::Edit,
        /// Whose moves the heat map rates.
        "heat" => rated: Player = Player::Left,
        play: PlayFields = PlayFields { share: "3/5".into(), chips: 5, ..PlayFields::default() },
    }
}

lab_fields! {
    struct HexFields {
        common: BoardFields = BoardFields::default(),
        "first" => first: Player = Player::Left,
    }
}

pub static TIC_TAC_TOE: Lab = Lab {
    slug: "tictactoe",
    lesson: "richman-games",
    title: "Tic-tac-toe",
    blurb: "Taking turns it is a draw, but at auction a little over half of the money wins.",
    credit: "The cost of the empty board was found by Hwa, and the game with chips was solved by Develin and Payne.",
    examples: &[
        ("The empty board", ""),
        ("Red has the centre", "board=x..|.o.|..."),
        ("Five chips, where the centre is wrong", "bidding=chips&tb=5&lb=3"),
        ("Poorman bidding", "bidding=poorman"),
    ],
    view: open::<BoardFields, TicTacToe>,
    picture: || drawing::thumbnail(Rules::TicTacToe, "xo.|ox.|..x"),
};

pub static HEX: Lab = Lab {
    slug: "hex",
    lesson: "trees-and-stealing",
    title: "Hex",
    blurb: "Blue joins top to bottom, Red joins the sides, and every move is auctioned.",
    credit: "Hex is due to Hein and to Nash, who found strategy stealing; random-turn Hex to Peres, Schramm, Sheffield and Wilson; bidding Hex to Payne and Robeva.",
    examples: &[
        ("Three by three", ""),
        ("Four by four, taking turns", "board=4x4&mode=turns"),
        ("A bridge", "board=....|.x..|..o.|...."),
        ("Red has further to go", "board=2x3"),
    ],
    view: open::<HexFields, Hex>,
    picture: || drawing::thumbnail(Rules::Hex, ".xo|ox.|x.."),
};

fn board_lab(state: &LabState<BoardFields>, content: Html) -> Html {
    let help = "Row by row: x is Blue’s, o is Red’s, and a dot is empty. A size, such as 3x3, is an empty board.";
    html! { <>{ content }{ as_text([state.board().game_box(Format::Board, "Board", 1, help)]) }</> }
}

/// The most empty cells that can be solved in this mode, and with this kind of bidding.
fn most_cells(fields: &BoardFields) -> usize {
    match (fields.mode, fields.bidding.kind) {
        (Mode::Turns, _) => ALTERNATING_CELLS,
        (_, Kind::Richman) => FILLED_CELLS,
        (_, Kind::Chips) => CHIP_CELLS,
        (_, Kind::Poorman | Kind::Taxman) => TAXED_CELLS,
    }
}

/// An empty board that is too large to solve gives way to the largest square one that is not.
fn shrink_to_fit(HexFields { common: fields, .. }: &mut HexFields) {
    let Ok(board) = Board::read(Rules::Hex, &fields.board) else { return };
    let cells = board.rows() * board.columns();
    if board.moves().len() == cells && cells > most_cells(fields) {
        let side = most_cells(fields).isqrt();
        fields.board = format!("{side}x{side}");
    }
}

fn size_buttons(state: &LabState<BoardFields>, board: Option<Board>) -> Html {
    let sizes = [(2, 2), (3, 3), (3, 4), (4, 4), (5, 5)]
        .into_iter()
        .filter(|(rows, columns)| rows * columns <= most_cells(state));
    let on_choose = state.board().set().reform(|(rows, columns)| format!("{rows}x{columns}"));
    let current = board.map_or((0, 0), |board| (board.rows(), board.columns()));
    segmented(
        "Size",
        sizes.map(|size| (size, format!("{}×{}", size.0, size.1))),
        current,
        &on_choose,
    )
}

#[component]
fn TicTacToe(state: &LabState<BoardFields>) -> Html {
    board_lab(state, html! { <AtAuction state={state.clone()} rules={Rules::TicTacToe} /> })
}

#[component]
fn Hex(state: &LabState<HexFields>) -> Html {
    // The text box is left out of this, so that what is typed stays as it is.
    let fitted = state.followed_by(shrink_to_fit);
    let content = match Board::read(Rules::Hex, &state.common.board) {
        Ok(board) if state.common.mode == Mode::Turns => {
            html! { <turns::Turns hex={fitted} {board} /> }
        }
        _ => html! { <AtAuction state={fitted.common()} rules={Rules::Hex} /> },
    };
    board_lab(&state.common(), content)
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    state: LabState<BoardFields>,
    rules: Rules,
}

#[component]
fn AtAuction(&BoardProps { ref state, rules }: &BoardProps) -> Html {
    let read = Board::read(rules, &state.board).ok();
    let board = use_last_good(read);
    let status =
        use_lab(BoardRequest { rules, board: state.board.clone(), bidding: state.bidding.rules() });
    let game = read
        .filter(|_| state.mode == Mode::Play)
        .map(|board| auction::replay(&state.bidding, &state.play, AuctionPosition::Board(board)));
    let drawn = if let Some(Ok(game)) = &game
        && let AuctionPosition::Board(board) = &game.position
    {
        let moves = game.moves_now(state.play.me);
        let mark = |cell| CellMark { is_offered: moves.contains(&cell), ..CellMark::default() };
        drawing::board(board, mark, |cell| {
            moves.contains(&cell).then(|| state.on_step().reform(move |()| cell))
        })
    } else if let Some(board) = board {
        let moves = status.shown().map_or(&[][..], |answer| &answer.1.moves[state.rated as usize]);
        let mark =
            |cell| moves.iter().find(|rated| rated.cell == cell).map(cell_mark).unwrap_or_default();
        drawing::board(&board, mark, |cell| {
            Some(state.board().set().reform(move |()| cycled(board, cell).to_string()))
        })
    } else {
        Html::default()
    };
    let advice = |(_, assessed): &(Board, BoardAssessment)| match board {
        Some(board) if board.moves().is_empty() => html! {
            <p class="verdict">
                if let Some(player) = board.winner() {
                    <PlayerName {player} />
                    { " has won." }
                } else {
                    { "It is a draw." }
                }
            </p>
        },
        Some(board) => {
            let reason = reason(assessed).filter(|_| state.bidding.kind == Kind::Richman);
            auction::advice(
                &assessed.position,
                |cell| cell_name(&board, cell),
                reason.unwrap_or_default(),
            )
        }
        None => Html::default(),
    };

    let unit = if state.bidding.kind == Kind::Chips { "chips" } else { "share" };
    let picture = html! {
        <>
            <div class="toolbar">
                { auction::mode_buttons(&state.mode(), rules == Rules::Hex) }
                if game.is_none() {
                    { state.rated().buttons("Whose moves are rated", &[(Player::Left, "Blue moves"), (Player::Right, "Red moves")]) }
                }
                if rules == Rules::Hex { { size_buttons(state, board) } }
            </div>
            { drawn }
            if game.is_none() {
                { legend(format!("Each cell shows the {unit} that Blue needs once {} has taken it, and ✓ marks the best. Click a cell to change it.", words::colour(state.rated))) }
            }
        </>
    };
    let answer = match game {
        Some(game) => auction::play_panel(&state.bidding, state.play(), Sides::Colours, game),
        None => card(
            "From this position",
            headline(&status, |(_, assessed)| assessed.position.advice[0].need.to_string(), advice),
        ),
    };
    let has_series =
        status.shown().is_some() && board.is_some_and(|board| board.moves().len() <= CHIP_CELLS);
    let series = has_series.then(|| html! { <Series board={state.board.clone()} {rules} is_due={status.ready().is_some()} /> });
    let has_moves = status.shown().is_some_and(|answer| !answer.1.moves[0].is_empty());
    let moves =
        has_moves.then(|| card(named("What Blue needs after each move"), detail(&status, listing)));

    html! {
        <>
            { stage("The board", read.is_some(), picture) }
            { panel([answer, auction::controls(&state.bidding())]) }
            { extras([moves, series].map(Option::unwrap_or_default)) }
        </>
    }
}

fn reason(assessed: &BoardAssessment) -> Option<Html> {
    let needs = |player: Player| {
        assessed.moves[player as usize].iter().filter_map(|rated| rated.left_need.exact_share())
    };
    Some(auction::richman_average(
        [needs(Player::Left).min()?, needs(Player::Right).max()?].map(math),
    ))
}

fn listing((board, assessed): &(Board, BoardAssessment)) -> Html {
    let [blue, red] = &assessed.moves;
    let listed = |(blue, red): (&RatedCell, &RatedCell)| {
        row(cell_name(board, blue.cell), [blue, red].map(|rated| on_scale(&rated.left_need)))
    };
    table(
        "Every move",
        ["cell", "if Blue takes it", "if Red takes it"].map(named),
        blue.iter().zip(red).map(listed),
    )
}

/// The board after a click on a cell, which goes from empty to Blue's, to Red's, and back to empty.
/// A stone that would make both players winners is skipped.
fn cycled(board: Board, cell: usize) -> Board {
    let cycle = [Some(Player::Left), Some(Player::Right), None];
    let later = cycle.into_iter().cycle().skip_while(|&stone| stone != board.stone(cell)).skip(1);
    let mut boards = later.take(2).filter_map(|stone| board.with(cell, stone).ok());
    boards.find(|next| !next.has_two_winners()).unwrap_or(board)
}

/// Every cell is on the same scale, whoever moves: blue where Blue needs little, and red where she needs much.
fn cell_mark(RatedCell { left_need, is_best, .. }: &RatedCell) -> CellMark {
    let text =
        if let Need::Share(share) = left_need { percent(share) } else { short_text(left_need) };
    let heat = (0.5 + 2.0 * (left_need.float() - 0.5)).clamp(0.1, 0.9);
    CellMark { text, heat: Some(heat), is_best: *is_best, is_offered: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_can_be_cleared_where_reds_stone_would_make_two_winners() {
        let board = Board::read(Rules::TicTacToe, "xxx|oox|...").unwrap();
        assert_eq!(cycled(board, 5).to_string(), "xxx|oo.|...");
        assert_eq!(cycled(board, 0).to_string(), "oxx|oox|...");
    }
}
