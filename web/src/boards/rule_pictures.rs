//! A picture rule as pictures, for someone who is playing the game or painting it.

use hackenbid_core::Player;
use hackenbid_core::reading::picture_rules::{How, Picture, PictureRule, Wanted, Who, read_rules};
use hackenbid_core::rulesets::{Cell, GridBoard};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::grid::{Grid, SIDE, at_centre};
use super::shared_grid::drawing::content;
use super::shared_grid::editor::content_name;

/// Says whose piece a letter is.
pub type Owners<'a> = &'a dyn Fn(char) -> Option<Player>;

pub fn wanted_name(wanted: &Wanted, owners: Owners) -> String {
    let names =
        wanted.symbols().iter().map(|&symbol| content_name(symbol.into(), owners(symbol.into())));
    let names = names.collect::<Vec<_>>().join(" or ");
    match wanted {
        Wanted::Any => "anything".to_owned(),
        Wanted::NoneOf(symbols) if symbols.len() > 3 => "none of these".to_owned(),
        Wanted::NoneOf(_) => format!("not {names}"),
        _ => names,
    }
}

/// A cell of a picture, round the origin.
pub fn wanted(wanted: &Wanted, owners: Owners) -> Html {
    let symbols = wanted.symbols();
    let across = (symbols.len() as f64).sqrt().ceil();
    let small = |(index, &symbol): (usize, &u8)| {
        let (row, column) = ((index as f64 / across).floor(), index as f64 % across);
        let down = (symbols.len() as f64 / across).ceil();
        let (x, y) = (
            (column - (across - 1.0) / 2.0) * 48.0 / across,
            (row - (down - 1.0) / 2.0) * 48.0 / across,
        );
        html! {
            <g transform={format!("translate({x} {y}) scale({})", 0.9 / across)}>
                if symbol == b'.' { <rect class="an-empty-cell" x="-17" y="-17" width="34" height="34" /> }
                { content("", symbol.into(), owners(symbol.into())) }
            </g>
        }
    };
    match wanted {
        Wanted::Any => html! { <text class="anything">{ "?" }</text> },
        Wanted::Symbol(symbol) => content("", (*symbol).into(), owners((*symbol).into())),
        Wanted::OneOf(_) => symbols.iter().enumerate().map(small).collect(),
        Wanted::NoneOf(_) => {
            html! { <><g class="ruled-out">{ for symbols.iter().enumerate().map(small) }</g><path class="strike" d="M-21 21 21-21" /></> }
        }
    }
}

pub fn cells(picture: &Picture) -> impl Iterator<Item = (Cell, &Wanted)> {
    let rows = picture.rows.iter().enumerate();
    rows.flat_map(|(row, cells)| {
        cells.iter().enumerate().map(move |(column, cell)| (Cell { row, column }, cell))
    })
}

/// One of a rule's pictures. `handles` are drawn over it.
pub fn picture(rule: &PictureRule, is_after: bool, owners: Owners, handles: Html) -> Html {
    let own = if is_after { &rule.after } else { &rule.before };
    let paper = Grid { rows: own.rows.len(), columns: own.rows[0].len() };
    let cell = |(cell, content): (Cell, &Wanted)| {
        // A cell that the move leaves alone shows what was there, unless a repeat has shifted it.
        let is_kept =
            is_after && *content == Wanted::Any && rule.before.repeat == rule.after.repeat;
        let shown = if is_kept { &rule.before.rows[cell.row][cell.column] } else { content };
        html! { <g class={is_kept.then_some("unchanged")} transform={at_centre(cell)}>{ wanted(shown, owners) }</g> }
    };
    let repeat = own.repeat.as_ref().map(|columns| {
        let (left, width) = (columns.start as f64 * SIDE, columns.len() as f64 * SIDE);
        html! {
            <g class="repeat">
                <path d={format!("M{} 61v6h{}v-6", left + 3.0, width - 6.0)} />
                <text x={(left + width / 2.0).to_string()} y="80">{ "0 or more" }</text>
            </g>
        }
    });
    let (width, height) = (
        paper.columns as f64 * SIDE + 12.0,
        paper.rows as f64 * SIDE + if repeat.is_some() { 36.0 } else { 4.0 },
    );
    html! {
        <svg
            class="rule-picture"
            role="group"
            aria-label={if is_after { "After" } else { "Before" }}
            viewBox={format!("-6 -2 {width} {height}")}
            style={format!("--cells: {:.2}", width / SIDE)}
        >
            { paper.view() }{ for cells(own).map(cell) }{ for repeat }{ handles }
        </svg>
    }
}

fn in_words(rule: &PictureRule, is_negated: bool) -> String {
    let who = match (rule.who, is_negated) {
        (Who::Left, false) | (Who::Right, true) => "Blue",
        (Who::Left | Who::Right, _) => "Red",
        (Who::Both, _) => "Either player",
        (Who::Each, _) => "Blue, or Red with the colours swapped",
    };
    named(match rule.how {
        How::AsDrawn => who.to_owned(),
        How::Mirrored => format!("{who}, facing either way"),
        How::Turned => format!("{who}, in any direction"),
    })
}

/// The rules of a game that a user has defined.
pub fn legend(board: &GridBoard) -> Html {
    let rules = board
        .picture_rules()
        .filter(|_| !board.is_built_in())
        .and_then(|text| read_rules(text).ok());
    let owners = |letter| board.owner(letter);
    let rule = |rule: &PictureRule| {
        let [before, after] =
            [false, true].map(|is_after| picture(rule, is_after, &owners, Html::default()));
        html! { <li><span class="before-after">{ before }<span aria-hidden="true">{ "→" }</span>{ after }</span>{ in_words(rule, board.is_negated()) }</li> }
    };
    html! { if let Some(rules) = rules { <ul class="key rule-legend" aria-label="The rules" tabindex="0">{ for rules.iter().map(rule) }</ul> } }
}
