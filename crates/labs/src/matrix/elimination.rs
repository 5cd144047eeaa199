//! Solving one player's indifference equations as one would by hand, an unknown at a time.

use dashu_ratio::RBig;

use super::working::Indifference;

/// In the weights of the strategies that the player uses, in their order.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    pub coefficients: Vec<RBig>,
    pub constant: RBig,
}

/// The first stage is each equation less the first, which removes the value, and then that the weights add up
/// to 1. Each later stage has one unknown fewer. `None` if the equations leave a choice of weights.
pub fn eliminate(equations: &[&Indifference]) -> Option<Vec<Vec<Equation>>> {
    let (first, others) = equations.split_first()?;
    let less_first = |other: &&Indifference| Equation {
        coefficients: other
            .terms
            .iter()
            .zip(&first.terms)
            .map(|(own, first)| &own.1 - &first.1)
            .collect(),
        constant: RBig::ZERO,
    };
    let total = Equation { coefficients: vec![RBig::ONE; first.terms.len()], constant: RBig::ONE };
    let mut stages = vec![informative(others.iter().map(less_first).chain([total]))];
    for last in (1..first.terms.len()).rev() {
        let stage = stages.last()?;
        let pivot = stage.iter().rfind(|equation| !equation.coefficients[last].is_zero())?;
        let without_last = |equation: &Equation| {
            let times = &equation.coefficients[last] / &pivot.coefficients[last];
            Equation {
                coefficients: (0..last)
                    .map(|at| &equation.coefficients[at] - &times * &pivot.coefficients[at])
                    .collect(),
                constant: &equation.constant - times * &pivot.constant,
            }
        };
        stages.push(informative(stage.iter().map(without_last)));
    }
    (!stages.last()?.is_empty()).then_some(stages)
}

/// Leaves out 0 = 0.
fn informative(equations: impl Iterator<Item = Equation>) -> Vec<Equation> {
    equations.filter(|equation| !equation.coefficients.iter().all(RBig::is_zero)).collect()
}
