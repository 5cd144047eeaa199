//! Surreal numbers: their birthdays, their sign expansions, and arithmetic in Conway normal form.

mod normal_form;
mod runs;
mod signs;
mod simplest;
mod text;

pub use normal_form::{Surreal, Term};
pub use runs::{Run, runs};
pub use signs::{SignExpansion, Stalk, born_by, letters, pi_signs, stalk_values};
