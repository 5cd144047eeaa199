//! How the parts of a figure look on paper. Each becomes a TikZ style of the same name.

use hackenbid_core::{Colour, Player};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub name: &'static str,
    pub rgb: [u8; 3],
}

const BLACK: Ink = Ink { name: "ink", rgb: [0x22, 0x25, 0x2c] };
const WHITE: Ink = Ink { name: "paper", rgb: [0xff; 3] };
const GREY: Ink = Ink { name: "shade", rgb: [0xb9, 0xb5, 0xa7] };
const BLUE: Ink = Ink { name: "leftblue", rgb: [0x1c, 0x5e, 0xd1] };
const RED: Ink = Ink { name: "rightred", rgb: [0xcf, 0x33, 0x29] };
const GREEN: Ink = Ink { name: "eithergreen", rgb: [0x1f, 0x8a, 0x4c] };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Text whose middle, right end or left end is at the node.
    Centred,
    Before,
    After,
    /// By its diameter.
    Circle(f64),
    Box(f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The first word of its name, if it comes in colours.
    pub colour: Option<&'static str>,
    pub noun: &'static str,
    pub shape: Shape,
    pub fill: Option<Ink>,
    /// The ink, and the width in points.
    pub line: Option<(Ink, f64)>,
    /// The lengths of a dash and a gap, in line widths.
    pub dashes: Option<[f64; 2]>,
    pub text: Ink,
}

const fn plain(noun: &'static str, shape: Shape) -> Style {
    Style { colour: None, noun, shape, fill: None, line: None, dashes: None, text: BLACK }
}

const fn ruled(noun: &'static str, ink: Ink, width: f64) -> Style {
    Style { line: Some((ink, width)), ..plain(noun, Shape::Centred) }
}

pub const CAPTION: Style = plain("caption", Shape::Centred);
pub const LEFT_CAPTION: Style = plain("left caption", Shape::Before);
pub const RIGHT_CAPTION: Style = plain("right caption", Shape::After);
pub const GROUND: Style = ruled("ground", BLACK, 1.0);
pub const AXIS: Style = ruled("axis", BLACK, 0.6);
pub const RULE: Style = ruled("ruling", GREY, 0.6);
pub const VERTEX: Style =
    Style { fill: Some(WHITE), shape: Shape::Circle(0.18), ..ruled("vertex", BLACK, 0.6) };
pub const FILLED: Style = Style { fill: Some(GREY), ..plain("filled", Shape::Centred) };

pub const DOUBTFUL: Style = Style { dashes: Some([4.0, 4.0]), ..ruled("undecided", GREY, 0.6) };

/// The colour of what only this player may move, or of what both may.
pub fn colour_of(owner: Option<Player>) -> Colour {
    owner.map_or(Colour::Green, |player| player.pick(Colour::Blue, Colour::Red))
}

fn coloured(colour: Colour) -> (Option<&'static str>, Ink) {
    match colour {
        Colour::Blue => (Some("blue"), BLUE),
        Colour::Red => (Some("red"), RED),
        Colour::Green => (Some("green"), GREEN),
    }
}

/// Red lines are dashed and green ones dotted, so that they can be told apart in black and white.
pub fn line(noun: &'static str, colour: Colour, width: f64) -> Style {
    let dashes = match colour {
        Colour::Blue => None,
        Colour::Red => Some([2.0, 2.0]),
        Colour::Green => Some([0.1, 1.7]),
    };
    let (colour, ink) = coloured(colour);
    Style { colour, dashes, ..ruled(noun, ink, width) }
}

pub fn solid(noun: &'static str, colour: Colour, shape: Shape) -> Style {
    let (colour, ink) = coloured(colour);
    Style { colour, fill: Some(ink), text: WHITE, ..plain(noun, shape) }
}

/// An outline, which is filled in grey if it `is_shaded`.
pub fn framed(noun: &'static str, is_shaded: bool, shape: Shape) -> Style {
    Style { fill: Some(if is_shaded { GREY } else { WHITE }), shape, ..ruled(noun, BLACK, 0.6) }
}

/// A cell of a table, pale enough to write on.
pub fn tinted(colour: Option<Colour>, shape: Shape) -> Style {
    let tint = |colour| match colour {
        Colour::Blue => Ink { name: "paleblue", rgb: [0xdc, 0xe7, 0xfa] },
        Colour::Red => Ink { name: "palered", rgb: [0xfa, 0xdf, 0xdc] },
        Colour::Green => Ink { name: "palegreen", rgb: [0xd9, 0xf0, 0xe1] },
    };
    let (fill, colour) =
        (Some(colour.map_or(WHITE, tint)), colour.and_then(|colour| coloured(colour).0));
    Style { colour, fill, shape, ..ruled("entry", GREY, 0.4) }
}

impl Style {
    pub fn name(&self) -> String {
        self.colour.map_or(self.noun.to_owned(), |colour| format!("{colour} {}", self.noun))
    }
}
