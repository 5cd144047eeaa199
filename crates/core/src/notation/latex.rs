//! Typeset mathematics as LaTeX, using no package.

use super::Typeset;

pub(super) fn latex(pieces: &[Typeset]) -> String {
    let piece = |piece: &Typeset| match piece {
        Typeset::Text(text) => text.chars().fold(String::new(), |mut latex, symbol| {
            // A letter would run on into the command's name, as between the rows of a Clobber board.
            if symbol.is_alphabetic() && latex.ends_with("\\mid") {
                latex.push(' ');
            }
            latex + command(symbol).unwrap_or(symbol.encode_utf8(&mut [0; 4]))
        }),
        Typeset::Fraction(over, under) => format!("\\frac{{{over}}}{{{under}}}"),
        Typeset::Superscript(text) => format!("^{{{text}}}"),
        Typeset::Subscript(inner) => format!("_{{{}}}", latex(inner)),
    };
    pieces.iter().map(piece).collect()
}

/// Braces round a symbol stop TeX from spacing it as an operator or a relation.
fn command(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '{' => "\\{",
        '}' => "\\}",
        '|' => "\\mid",
        '‖' => "\\|",
        '−' => "-",
        '∗' => "{\\ast}",
        '↑' => "{\\uparrow}",
        '↓' => "{\\downarrow}",
        '⇑' => "{\\Uparrow}",
        '⇓' => "{\\Downarrow}",
        '±' => "\\pm ",
        '⧾' => "{+}",
        '⧿' => "{-}",
        '·' => "\\cdot ",
        '_' => "\\_",
        '#' => "\\#",
        '%' => "\\%",
        _ => return None,
    })
}
