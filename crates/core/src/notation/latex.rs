//! Typeset mathematics as LaTeX, using no package.

use super::Typeset;

pub(super) fn latex(pieces: &[Typeset]) -> String {
    let piece = |piece: &Typeset| match piece {
        Typeset::Text(text) => text
            .chars()
            .map(|symbol| command(symbol).map_or(symbol.to_string(), String::from))
            .collect(),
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
        '#' => "\\#",
        '%' => "\\%",
        _ => return None,
    })
}
