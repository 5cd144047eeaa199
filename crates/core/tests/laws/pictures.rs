//! Random picture rules: their moves against a matcher that goes cell by cell, and their regions and
//! symmetries against the plain search.

use std::collections::BTreeSet;

use hackenbid_core::reading::picture_rules::{How, Picture, PictureRule, Wanted, Who, write_rules};
use hackenbid_core::rulesets::Board;
use hackenbid_core::{Engine, ErrorKind, Game, Halt, Player};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::auction::check_thresholds;
use crate::values::check_value;
use crate::{games, plain, read, seeded};

type Rows = Vec<Vec<u8>>;

fn rule() -> impl Strategy<Value = PictureRule> {
    let symbols = |all: &[u8]| all.iter().map(|&symbol| Wanted::Symbol(symbol)).collect::<Vec<_>>();
    let classes = [
        Wanted::OneOf(b"xo".into()),
        Wanted::NoneOf(b"x".into()),
        Wanted::NoneOf(b".o".into()),
        Wanted::Any,
    ];
    let cell = (
        select([symbols(b"...xxoa"), classes.into()].concat()),
        select([symbols(b".xo##a"), vec![Wanted::Any; 3]].concat()),
    );
    let who = select(vec![Who::Left, Who::Right, Who::Both, Who::Each, Who::Each]);
    let how = select(vec![How::AsDrawn, How::Mirrored, How::Turned]);
    let shape = select(vec![(1, 1), (1, 2), (1, 2), (2, 1), (1, 3), (1, 3), (2, 2)]);
    let rule = (who, how, shape, vec(cell, 4), 0..9usize).prop_map(
        |(who, how, (rows, columns), cells, repeated)| {
            let (before, after): (Vec<_>, Vec<_>) = cells.into_iter().take(rows * columns).unzip();
            let repeat = (rows == 1 && repeated < columns).then_some(repeated..repeated + 1);
            let picture = |cells: Vec<Wanted>| Picture {
                rows: cells.chunks(columns).map(<[_]>::to_vec).collect(),
                repeat: repeat.clone(),
            };
            PictureRule { who, how, before: picture(before), after: picture(after) }
        },
    );
    rule.prop_filter("it changes nothing", |rule| rule.check_changes().is_ok())
}

/// Rules, and a board for them.
fn game(most_cells: usize) -> impl Strategy<Value = (Vec<PictureRule>, Rows)> {
    let rows = (1..=3usize)
        .prop_flat_map(move |rows| vec(vec(select(&b"....xxooa#"[..]), most_cells / rows), rows));
    (vec(rule(), 1..=3), rows)
}

fn text((rules, rows): &(Vec<PictureRule>, Rows)) -> String {
    format!(
        "G = rules({}); G({})",
        write_rules(rules, "; "),
        String::from_utf8_lossy(&rows.join(&b'|'))
    )
}

/// The board after the pictures are laid with their top left corner at `corner`, if they match there.
fn applied(
    board: &Rows,
    [before, after]: &[Vec<Vec<Wanted>>; 2],
    corner: (isize, isize),
    turn: u8,
    swaps: bool,
) -> Option<Rows> {
    let seen = |symbol: u8| match (swaps, symbol) {
        (true, b'x') => b'o',
        (true, b'o') => b'x',
        _ => symbol,
    };
    let mut result = board.clone();
    for (row, column) in
        (0..before.len()).flat_map(|row| (0..before[0].len()).map(move |column| (row, column)))
    {
        let sign = |bit: u8| if turn & bit == 0 { 1 } else { -1 };
        let step = (sign(2) * row as isize, sign(1) * column as isize);
        let (down, across) = if turn & 4 == 0 { step } else { (step.1, step.0) };
        let (y, x) = ((corner.0 + down) as usize, (corner.1 + across) as usize);
        let held = board.get(y).and_then(|row| row.get(x)).map(|&symbol| seen(symbol));
        let is_listed = held.is_some_and(|held| before[row][column].symbols().contains(&held));
        if is_listed == matches!(before[row][column], Wanted::Any | Wanted::NoneOf(_)) {
            return None;
        }
        if let Wanted::Symbol(new) = after[row][column] {
            *result.get_mut(y)?.get_mut(x)? = seen(new);
        }
    }
    Some(result)
}

fn options(rules: &[PictureRule], board: &Rows, player: Player) -> BTreeSet<Rows> {
    let mut found = BTreeSet::new();
    for rule in rules.iter().filter(|rule| rule.who.includes(player)) {
        let turns = [(How::AsDrawn, 1), (How::Mirrored, 2), (How::Turned, 8)];
        let turns = turns.into_iter().find(|&(how, _)| how == rule.how).unwrap().1;
        for (repeats, turn) in
            (0..10).flat_map(|repeats| (0..turns).map(move |turn| (repeats, turn)))
        {
            let pictures = [&rule.before, &rule.after].map(|picture| picture.written_out(repeats));
            let swaps = (rule.who, player) == (Who::Each, Player::Right);
            let corners = (-12..20).flat_map(|row| (-12..20).map(move |column| (row, column)));
            found.extend(
                corners.filter_map(|corner| applied(board, &pictures, corner, turn, swaps)),
            );
        }
    }
    found
}

/// Whether some play returns to a board, by a plain search of every board.
fn loops(text: &str, path: &mut Vec<String>, ended: &mut BTreeSet<String>) -> bool {
    if path.iter().any(|earlier| earlier == text) || ended.contains(text) {
        return !ended.contains(text);
    }
    path.push(text.to_owned());
    let position = read(text);
    let moves = Player::BOTH.into_iter().flat_map(|player| plain::moves(&position, player));
    let found = moves
        .into_iter()
        .any(|chosen| loops(&position.play(&chosen).unwrap().to_string(), path, ended));
    ended.extend(path.pop());
    found
}

fn negated(plain: &mut plain::Plain, game: plain::Id) -> plain::Id {
    let side = |player: Player| {
        plain
            .options(game, player.opponent())
            .into_iter()
            .map(|option| negated(plain, option))
            .collect()
    };
    let sides = Player::BOTH.map(side);
    plain.with_options(sides)
}

/// Skips a game that loops, once it is seen to be refused. It also skips one with no moves.
fn check_game(text: &str, total: u64) -> Result<(), TestCaseError> {
    let mut ended = BTreeSet::new();
    let has_cycle = loops(text, &mut Vec::new(), &mut ended);
    let refusal = Engine::new().outcome(&read(text)).err();
    prop_assert_eq!(
        matches!(refusal, Some(Halt::Refused(error)) if error.kind() == ErrorKind::Invalid),
        has_cycle
    );
    prop_assume!(!has_cycle && ended.len() > 2);
    check_value(text)?;
    check_thresholds(text, total)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_move_is_a_match_of_a_picture(game in game(8)) {
        let board = read(&text(&game)).terms()[0].game();
        for player in Player::BOTH {
            let rows = |place: &String| match board.option(player, place).unwrap().unwrap().terms()[0].game() {
                Game::Board(Board::GridBoard(after)) => {
                    let symbols: Vec<_> = after.cells().map(|cell| after.symbol(cell).unwrap() as u8).collect();
                    symbols.chunks(after.columns()).map(<[_]>::to_vec).collect::<Rows>()
                }
                other => panic!("{other:?}"),
            };
            let mut listed: Vec<_> = board.places(player, usize::MAX).unwrap().iter().map(rows).collect();
            listed.sort();
            prop_assert_eq!(listed, Vec::from_iter(options(&game.0, &game.1, player)));
        }
    }

    #[test]
    fn regions_and_symmetries_keep_the_value_and_the_auction(game in game(6), total in 0..=3u64) {
        check_game(&text(&game), total)?;
    }

    #[test]
    fn a_negative_exchanges_the_players(game in game(4)) {
        let (position, mut plain) = (read(&text(&game)), plain::Plain::default());
        prop_assume!(Engine::new().outcome(&position).is_ok());
        let negative = hackenbid_core::Position::from(position.terms()[0].game().negative());
        prop_assert_eq!(&read(&negative.to_string()), &negative);
        let [game, negative] = [position, negative].map(|position| plain.tree(&position));
        prop_assert_eq!(negated(&mut plain, game), negative);
    }

    #[test]
    fn each_built_in_game_agrees_with_the_plain_search(text in games::on_the_shared_grid(9), total in 0..=3u64) {
        check_value(&text)?;
        check_thresholds(&text, total)?;
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Such a board is too wide for a `u64`. A blocked cell is the same as none, for these rules.
    #[test]
    fn a_wide_board_has_the_value_of_its_parts(
        name in select(vec!["amazons", "konane", "nogo", "snort"]),
        corners in [vec(select(vec!['.', '.', '.', 'x', 'o']), 5), vec(select(vec!['.', '.', 'x', 'o']), 5)],
    ) {
        let [first, second] = corners.map(String::from_iter);
        let rows = format!("{first}#^9|{}#^9{second}", "#^14|".repeat(7));
        let (Ok(wide), mut engine) = (format!("{name}({rows})").parse(), Engine::new()) else { return Err(TestCaseError::reject("illegal")) };
        prop_assert_eq!(engine.evaluate(&wide), engine.evaluate(&read(&format!("{name}({first}) + {name}({second})"))));
    }

    #[test]
    fn a_region_too_long_for_a_word_agrees_with_the_plain_search(gap in 62..70usize, ends in vec(select(vec!['T', 'F', '.']), 2)) {
        check_value(&format!("elephants({}T.^{gap}{})", ends[0], ends[1]).replace("TT", "T"))?;
        check_value(&format!("shove(.^{gap}L)"))?;
    }
}
