//! A teacher's LaTeX, as MathML.

use math_core::{LatexToMathML, MathDisplay};
use yew::prelude::*;

fn mathml(latex: &str, is_display: bool) -> Result<String, String> {
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = LatexToMathML::default().convert_with_local_state(latex, display);
    converted.map(|converted| converted.mathml).map_err(|error| error.to_string())
}

/// A formula that cannot be read is shown as it was typed, with the cause.
pub fn latex(latex: &str, is_display: bool) -> Html {
    match mathml(latex, is_display) {
        // The converter writes only its own elements, and escapes all text.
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
        let payloads =
            ["<img src=x onerror=y>", "\"><img src=x onerror=y>", "a\" onerror=\"y", "&lt;img"];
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
        assert!(converted > 50);
    }
}
