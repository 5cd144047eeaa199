//! A teacher's LaTeX, as MathML.

use math_core::{LatexToMathML, MathDisplay};
use yew::prelude::*;

/// The converter escapes all text but the name of an operator, so that may hold no markup and no commands.
fn has_plain_operators(latex: &str) -> bool {
    latex.split("\\operatorname").skip(1).all(|rest| {
        let name = rest
            .trim_start_matches(['*', ' '])
            .strip_prefix('{')
            .and_then(|rest| rest.split_once('}'));
        name.is_some_and(|(name, _)| {
            name.chars().all(|letter| letter.is_alphanumeric() || " -".contains(letter))
        })
    })
}

fn mathml(latex: &str, is_display: bool) -> Result<String, String> {
    if !has_plain_operators(latex) {
        return Err("Write an operator’s name in letters, as in \\operatorname{mex}.".into());
    }
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = LatexToMathML::default().convert_with_local_state(latex, display);
    converted.map(|converted| converted.mathml).map_err(|error| error.to_string())
}

/// A formula that cannot be read is shown as it was typed, with the cause.
pub fn latex(latex: &str, is_display: bool) -> Html {
    match mathml(latex, is_display) {
        // The converter writes only its own elements.
        Ok(mathml) => {
            html! { <span class="formula">{ Html::from_html_unchecked(mathml.into()) }</span> }
        }
        Err(cause) => {
            html! { <span class="problem"><code>{ format!("${latex}$") }</code>{ cause }</span> }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_formula_stays_text() {
        let commands = "text mathrm operatorname textbf texttt mbox color textcolor hspace label tag eqref href begin class style";
        let payloads = [
            "<img src=x onerror=y>",
            "\"><img src=x onerror=y>",
            "a\" onerror=\"y",
            "&lt;img",
            "\\lt img\\gt",
        ];
        let mut converted = 0;
        for (command, payload) in
            commands.split(' ').flat_map(|command| payloads.map(|payload| (command, payload)))
        {
            let inside = format!("\\{command}{{{payload}}}{{x}}");
            for typed in [payload.into(), format!("\\begin{{align}}{inside}\\end{{align}}"), inside]
            {
                let Ok(markup) = mathml(&typed, true) else { continue };
                converted += 1;
                let mut tags =
                    markup.split('<').skip(1).map(|rest| rest.split('>').next().unwrap());
                assert!(
                    tags.all(|tag| !tag.starts_with("img") && !tag.contains("onerror=\"")),
                    "{typed}: {markup}"
                );
            }
        }
        assert!(converted > 50 && mathml("\\operatorname{mex}(1) < 2", false).is_ok());
    }
}
