//! Birthdays, sign expansions and the calculator.

use hackenbid_core::Player;
use hackenbid_labs::number::{self, float};
use hackenbid_labs::surreal::{self, SignExpansion, Surreal, letters};

use crate::{read, spaced};

#[test]
fn the_tree_of_birthdays() {
    let days: Vec<_> = surreal::born_by(3).unwrap().iter().map(spaced).collect();
    assert_eq!(days, ["0", "-1 1", "-2 -1/2 1/2 2", "-3 -3/2 -3/4 -1/4 1/4 3/4 3/2 3"]);
}

#[test]
fn sign_expansions() {
    for (number, start, repeat) in [
        ("0", "", ""),
        ("3", "LLL", ""),
        ("3/8", "LRRL", ""),
        ("-3/4", "RLR", ""),
        ("1/3", "LR", "RL"),
        ("2/3", "", "LR"),
        ("-7/6", "RRLL", "LR"),
    ] {
        let signs = SignExpansion::of(&number::read(number).unwrap()).unwrap();
        assert_eq!([letters(&signs.start), letters(&signs.repeat)], [start, repeat], "{number}");
    }
}

#[test]
fn pi_is_approached_from_both_sides() {
    let signs = surreal::pi_signs(50).unwrap();
    let values = surreal::stalk_values(&signs);
    assert_eq!(spaced(&values[..8]), "1 2 3 4 7/2 13/4 25/8 51/16");
    for (value, next) in values.iter().zip(&signs[1..]) {
        assert_eq!(float(value) < std::f64::consts::PI, *next == Player::Left, "{value}");
    }
    assert_eq!(surreal::pi_signs(1_000).unwrap()[..50], signs);
}

#[test]
fn normal_forms() {
    for (typed, normal_form) in [
        ("1 + ω", "w + 1"),
        ("ε/2", "w^-1/2"),
        ("ε·ω", "1"),
        ("√ω", "w^(1/2)"),
        ("ω^ω", "w^w"),
        ("(W + 1)² − omega**2", "2w + 1"),
        ("(w^2 - 1)/(w - 1)", "w + 1"),
        ("sqrt(4w^2 + 4 + eps^2)", "2w + w^-1"),
        ("(-8w)^(2/3)", "4w^(2/3)"),
        ("$\\frac{3}{2}\\omega^{\\omega+1} \\cdot \\epsilon$", "3w^w/2"),
        ("-w^2 * w^-w^w", "-w^(-w^w + 2)"),
        ("ε^ω", "w^(-w)"),
        ("0.25 - 2^-2", "0"),
        ("2e - 3", "-3 + 2w^-1"),
        ("2eps-3", "-3 + 2w^-1"),
        ("2*10^-3", "1/500"),
    ] {
        assert_eq!(read::<Surreal>(typed).to_string(), normal_form, "{typed}");
    }
}

#[test]
fn comparison() {
    let rising = [
        "-w", "-1", "-e", "0", "e^w", "e^2", "e/2", "e", "1/1000", "1 - e", "1", "w^e", "sqrt w",
        "w/2", "w - 1", "w", "w + 1", "w^1000", "w^w",
    ];
    let numbers = rising.map(read::<Surreal>).into_iter().enumerate();
    for (i, a) in numbers.clone() {
        numbers.clone().for_each(|(j, b)| assert_eq!(a.cmp(&b), i.cmp(&j), "{a} against {b}"));
    }
}

#[test]
fn braces_give_the_simplest_number_that_fits() {
    for (braces, number) in [
        ("{|}", "0"),
        ("{0|1}", "1/2"),
        ("{1/4 | 1} + {2 |}", "7/2"),
        ("{-1, 0 | 1/3, 5}", "1/4"),
        ("{| {|}}", "-1"),
        ("{1, 2, 3, ... |}", "w"),
        ("{0 | 1, 1/2, 1/4, …}", "eps"),
        ("{0 | eps}", "eps/2"),
        ("{1, 2, 3, … | w}", "w - 1"),
        ("{w |}", "w + 1"),
        ("{0 | w}", "1"),
        ("{1 - eps | 1 + eps}", "1"),
    ] {
        assert_eq!(read::<Surreal>(braces), read(number), "{braces}");
    }
    for braces in ["{1|0}", "{0|0}", "{1, 2, ... |}", "{1, 2, 4, ... |}", "{0|1"] {
        assert!(braces.parse::<Surreal>().is_err(), "{braces}");
    }
}

#[test]
fn stalks_of_infinite_and_infinitesimal_numbers() {
    for (number, wanted) in [
        ("w", "L×ω"),
        ("-w - 2", "R×ω R×2"),
        ("w - 1", "L×ω R×1"),
        ("w/2", "L×ω R×ω"),
        ("2w", "L×ω·2"),
        ("w^2", "L×ω^2"),
        ("sqrt(w)", "L×ω R×ω^2"),
        ("eps", "L×1 R×ω"),
        ("eps/2", "L×1 R×ω R×1"),
        ("2 eps", "L×1 R×ω L×1"),
        ("1 + eps", "L×2 R×ω"),
        ("eps^2", "L×1 R×ω·2"),
        ("eps + eps^2", "L×1 R×ω L×1 R×ω"),
        ("1/3 + eps", "L×1 R×1 RL×ω L×1"),
    ] {
        let runs = surreal::runs(&read(number)).unwrap();
        assert_eq!(
            spaced(runs.iter().map(|run| format!("{}×{}", letters(run.signs()), run.length()))),
            wanted,
            "{number}"
        );
    }
    assert!(surreal::runs(&read("w^w")).is_err());
}
