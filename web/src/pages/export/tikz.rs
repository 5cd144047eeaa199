//! A figure for paper as TikZ that can be edited: styles at the top, then named nodes and their links.

use std::collections::BTreeMap;

use super::formats::tex_label;
use super::paper::scale;
use crate::widgets::paper::styles::Shape;
use crate::widgets::paper::{Course, PaperFigure, Place, Style};

/// At most three decimals, and no needless zeros.
fn short(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0 + 0.0).to_string()
}

fn options(style: &Style, scale: f64) -> String {
    let mut options = vec![match style.shape {
        Shape::Centred => String::new(),
        Shape::Before => "anchor=east".to_owned(),
        Shape::After => "anchor=west".to_owned(),
        Shape::Circle(size) => format!("circle, inner sep=0, minimum size={}cm", short(size)),
        Shape::Box(width, height) => {
            format!(
                "inner sep=0, minimum width={}cm, minimum height={}cm",
                short(width),
                short(height)
            )
        }
    }];
    options.extend(style.fill.map(|ink| format!("fill={}, text={}", ink.name, style.text.name)));
    if let Some((ink, points)) = style.line {
        let length = |widths: f64| short(widths * points * scale);
        options.push(format!("draw={}, line width={}pt", ink.name, length(1.0)));
        let pattern =
            |[on, off]: [f64; 2]| format!("dash pattern=on {}pt off {}pt", length(on), length(off));
        options.extend(style.dashes.map(pattern));
    }
    options.retain(|option| !option.is_empty());
    options.join(", ")
}

/// It needs only `\usepackage{tikz}`.
pub fn editable(figure @ PaperFigure { paths, nodes, links }: &PaperFigure) -> String {
    let scale = scale(figure);
    let place = |(x, y): Place| format!("({},{})", short(x * scale), short(y * scale));
    let styles = paths.iter().map(|path| path.style).chain(nodes.iter().map(|node| node.style));
    let styles: BTreeMap<_, _> = styles
        .chain(links.iter().map(|link| link.style))
        .map(|style| (style.name(), style))
        .collect();
    let inks = styles.values().flat_map(|style| {
        [style.fill, style.fill.and(Some(style.text)), style.line.map(|(ink, _)| ink)]
    });
    let inks: BTreeMap<_, _> = inks.flatten().map(|ink| (ink.name, ink.rgb)).collect();

    let mut lines: Vec<_> = inks
        .iter()
        .map(|(name, [r, g, b])| format!("\\definecolor{{{name}}}{{RGB}}{{{r},{g},{b}}}%"))
        .collect();
    lines.push("\\begin{tikzpicture}[line cap=round, line join=round,".to_owned());
    lines.extend(
        styles
            .iter()
            .map(|(name, style)| format!("    {name}/.style={{{}}},", options(style, scale))),
    );
    lines.push(format!(
        "    every node/.style={{font=\\small, inner sep=2pt, scale={}}}]",
        short(scale.max(0.001))
    ));
    for path in paths {
        let corners = path.corners.iter().map(|&corner| place(corner));
        let corners: Vec<_> = corners.chain(path.style.fill.map(|_| "cycle".to_owned())).collect();
        lines.push(format!("  \\path[{}] {};", path.style.name(), corners.join(" -- ")));
    }
    for node in nodes {
        let label = tex_label(&node.label);
        lines.push(format!(
            "  \\node[{}] ({}) at {} {{{label}}};",
            node.style.name(),
            node.name,
            place(node.at)
        ));
    }
    for link in links {
        let [from, to] = link.ends.map(|end| &nodes[end].name);
        let course = match link.course {
            Course::Straight => format!("({from}) -- ({to})"),
            Course::Downward => format!("({from}.south) -- ({to}.north)"),
            Course::Curved(controls) => {
                let [first, second] = controls.map(place);
                format!("({from}) .. controls +{first} and +{second} .. ({to})")
            }
        };
        lines.push(format!("  \\path[{}] {course};", link.style.name()));
    }
    lines.join("\n") + "\n\\end{tikzpicture}\n"
}

#[cfg(test)]
mod tests {
    use hackenbid_core::Colour;

    use super::*;
    use crate::widgets::paper::styles;

    fn edge(length: f64, label: &str) -> String {
        let mut figure = PaperFigure::default();
        let foot = figure.node("foot1", styles::VERTEX, (0.0, 0.0), "");
        let top = figure.node("v1", styles::CAPTION, (length, 0.0), label);
        figure.link(styles::line("edge", Colour::Blue, 2.0), [foot, top], Course::Straight);
        editable(&figure)
    }

    #[test]
    fn links_join_named_nodes_in_named_styles_and_labels_stay_text() {
        let text = edge(1.5, "\\input");
        for line in [
            "blue edge/.style={draw=leftblue, line width=2pt},",
            "\\node[caption] (v1) at (1.5,0) {$\\backslash$input};",
            "\\path[blue edge] (foot1) -- (v1);",
        ] {
            assert!(text.contains(line), "{line} in {text}");
        }
    }

    #[test]
    fn a_wide_figure_shrinks_to_the_page() {
        assert!(edge(1000.0, "").contains("(v1) at (11.994,0)"));
    }
}
