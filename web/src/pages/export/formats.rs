//! Writing figures as files. Whatever text they hold stays text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::figure::{Figure, Mark, Paint, Point, Segment, Stroke};
use crate::widgets::paper::Label;

/// TeX points for each pixel. A board that fills the explorer on a laptop is then about a hand wide.
const POINTS: f64 = 0.5;
/// TeX rejects lengths much past this many points, so longer ones are cut. Only the ground is so long.
const FARTHEST: f64 = 8_000.0;

/// An SVG carries its font, since few others have all the signs that values are written with.
const FONT: &[u8] = include_bytes!("../../../fonts/stix-two-math.woff2");

const MATHS: [(char, &str); 31] = [
    ('−', "-"),
    ('∗', "\\ast"),
    ('↑', "\\uparrow"),
    ('↓', "\\downarrow"),
    ('⇑', "\\Uparrow"),
    ('⇓', "\\Downarrow"),
    ('←', "\\leftarrow"),
    ('→', "\\rightarrow"),
    ('±', "\\pm"),
    ('‖', "\\|"),
    ('|', "|"),
    ('<', "<"),
    ('>', ">"),
    ('≤', "\\leq"),
    ('≥', "\\geq"),
    ('≠', "\\neq"),
    ('≈', "\\approx"),
    ('×', "\\times"),
    ('·', "\\cdot"),
    ('◆', "\\diamond"),
    ('✓', "\\surd"),
    ('⧾', "+"),
    ('⧿', "-"),
    ('ω', "\\omega"),
    ('ε', "\\varepsilon"),
    ('φ', "\\varphi"),
    ('π', "\\pi"),
    ('\\', "\\backslash"),
    ('~', "\\sim"),
    ('^', "\\wedge"),
    ('…', "\\ldots"),
];

pub fn xml_text(text: &str) -> String {
    let escaped = |symbol: char| match symbol {
        '<' | '>' | '&' | '"' | '\'' => format!("&#{};", u32::from(symbol)),
        _ if symbol.is_control() => " ".into(),
        _ => symbol.into(),
    };
    text.chars().map(escaped).collect()
}

pub fn svg(Figure { width, height, marks }: &Figure) -> String {
    let point = |(x, y): Point| format!("{x:.2} {y:.2}");
    let paint = |name: &str, paint: Option<Paint>| match paint {
        Some(Paint { rgb: [r, g, b], opacity }) => {
            format!(r##" {name}="#{r:02x}{g:02x}{b:02x}" {name}-opacity="{opacity:.2}""##)
        }
        None => format!(r#" {name}="none""#),
    };
    let segment = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("M{}", point(to)),
        Segment::Line(to) => format!("L{}", point(to)),
        Segment::Curve(points) => format!("C{}", points.map(point).join(" ")),
        Segment::Close => "Z".into(),
    };
    let pen = |Stroke { paint: ink, width, dashes, is_round }: &Stroke| {
        let dashes: Vec<_> = dashes.iter().map(|length| format!("{length:.2}")).collect();
        let dashes = if dashes.is_empty() { "none".into() } else { dashes.join(" ") };
        let cap = if *is_round { "round" } else { "butt" };
        format!(
            r#"{} stroke-width="{width:.2}" stroke-dasharray="{dashes}" stroke-linecap="{cap}""#,
            paint("stroke", Some(*ink))
        )
    };
    let mark = |mark: &Mark| match mark {
        Mark::Shape { outline, fill, stroke } => {
            let data: String = outline.iter().map(segment).collect();
            let stroke = stroke.as_ref().map(pen).unwrap_or_default();
            format!("  <path d=\"{data}\"{}{stroke}/>\n", paint("fill", *fill))
        }
        Mark::Text { text, centre, size, degrees, paint: ink, is_bold } => format!(
            "  <text transform=\"translate({}) rotate({degrees:.0})\" y=\"{:.2}\" font-size=\"{size:.2}\" font-weight=\"{}\"{}>{}</text>\n",
            point(*centre),
            0.35 * size,
            if *is_bold { 600 } else { 400 },
            paint("fill", Some(*ink)),
            xml_text(text),
        ),
    };
    let font = marks.iter().any(|mark| matches!(mark, Mark::Text { .. })).then(|| {
        let source = format!("url(data:font/woff2;base64,{})", STANDARD.encode(FONT));
        format!("  <style>@font-face {{ font-family: 'Hackenbid Math'; src: {source}; }}</style>\n")
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" viewBox=\"0 0 {width:.0} {height:.0}\" \
         font-family=\"Hackenbid Math, STIX Two Math, serif\" text-anchor=\"middle\" stroke-linejoin=\"round\">\n{}{}</svg>\n",
        font.unwrap_or_default(),
        marks.iter().map(mark).collect::<String>(),
    )
}

fn tex_text(text: &str) -> String {
    let escaped = |symbol: char| match (symbol, MATHS.iter().find(|(known, _)| *known == symbol)) {
        (_, Some((_, command))) => format!("${command}$"),
        ('#' | '$' | '%' | '&' | '_' | '{' | '}', _) => format!("\\{symbol}"),
        ('’' | '‘', _) => "'".into(),
        ('–', _) => "--".into(),
        (' '..='~' | 'À'..='Ï' | 'Ñ'..='Ö' | 'Ø'..='Ý' | 'ß'..='ï' | 'ñ'..='ö' | 'ø'..='ý', _) => {
            symbol.into()
        }
        // Plain LaTeX would stop at a letter that it has no font for.
        _ => "?".into(),
    };
    text.chars().map(escaped).collect()
}

pub fn tex_label(label: &Label) -> String {
    match label {
        Label::Text(text) => tex_text(text),
        Label::Value(formula) => format!("${}$", formula.to_latex()),
        Label::Position(position) => format!("${}$", position.to_latex()),
    }
}

/// A traced picture, shape by shape. It needs only `\usepackage{tikz}`.
pub fn tikz(Figure { width, height, marks }: &Figure) -> String {
    let length = |pixels: f64| format!("{:.2}", (pixels * POINTS).clamp(-FARTHEST, FARTHEST));
    let point = |(x, y): Point| format!("({},{})", length(x), length(y));
    let paint = |name: &str, Paint { rgb: [r, g, b], opacity }: Paint| {
        let fading =
            if opacity < 1.0 { format!(", {name} opacity={opacity:.2}") } else { String::new() };
        format!("{name}={{rgb,255:red,{r};green,{g};blue,{b}}}{fading}")
    };
    let segment = |segment: &Segment| match *segment {
        Segment::Move(to) => format!(" {}", point(to)),
        Segment::Line(to) => format!(" -- {}", point(to)),
        Segment::Curve([a, b, to]) => {
            format!(" .. controls {} and {} .. {}", point(a), point(b), point(to))
        }
        Segment::Close => " -- cycle".into(),
    };
    let pen = |Stroke { paint: ink, width, dashes, is_round }: &Stroke| {
        let mut options = format!("{}, line width={}pt", paint("draw", *ink), length(*width));
        if let Some(&on) = dashes.first() {
            let off = *dashes.get(1).unwrap_or(&on);
            options += &format!(", dash pattern=on {}pt off {}pt", length(on), length(off));
        }
        options + if *is_round { ", line cap=round" } else { "" }
    };
    let mark = |mark: &Mark| match mark {
        Mark::Shape { outline, fill, stroke } => {
            let fill = fill.map(|fill| paint("fill", fill));
            let options: Vec<_> = fill.into_iter().chain(stroke.as_ref().map(pen)).collect();
            let path: String = outline.iter().map(segment).collect();
            format!("  \\path[{}]{path};\n", options.join(", "))
        }
        Mark::Text { text, centre, size, degrees, paint: ink, is_bold } => format!(
            "  \\node[{}, anchor=mid, scale={:.2}, rotate={:.0}] at {} {{{}{}}};\n",
            paint("text", *ink),
            size * POINTS / 10.0,
            0.0 - degrees,
            point(*centre),
            if *is_bold { "\\bfseries " } else { "" },
            tex_text(text),
        ),
    };
    format!(
        "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, inner sep=0, font=\\fontsize{{10}}{{12}}\\sffamily]\n  \\clip (0,0) rectangle {};\n{}\\end{{tikzpicture}}\n",
        point((*width, *height)),
        marks.iter().map(mark).collect::<String>(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labelled(text: &str) -> Figure {
        let paint = Paint::read("color(srgb 0 0.5 1)", 1.0).unwrap();
        let label = Mark::Text {
            text: text.into(),
            centre: (4.0, 2.0),
            size: 20.0,
            degrees: 0.0,
            paint,
            is_bold: false,
        };
        Figure { width: 8.0, height: 4.0, marks: vec![label] }
    }

    #[test]
    fn a_label_stays_text_in_every_format() {
        assert!(svg(&labelled("</text><script>")).contains(
            r##"fill="#0080ff" fill-opacity="1.00">&#60;/text&#62;&#60;script&#62;</text>"##
        ));
        assert!(
            tikz(&labelled("}\\input{x}%^^M\n↑"))
                .contains(r"{\}$\backslash$input\{x\}\%$\wedge$$\wedge$M?$\uparrow$};")
        );
    }
}
