//! Every claim and every question of every lesson, against the engine.

use hackenbid_core::{Engine, Position};
use hackenbid_lessons::{
    COURSE, Content, Figure, Kind, Lesson, Problem, Question, Solution, Task, mark, solve,
};
use hackenbid_query::Request;

fn worked_out(engine: &mut Engine, figure: &Figure) -> Option<String> {
    figure.request.answer(engine).ok().map(|answer| answer.text)
}

/// A game in which the student wins if that is possible, and the computer makes its first move.
fn best_line(engine: &mut Engine, task: &Task) -> String {
    let mut position: Position = task.setup.position.parse().unwrap();
    let (mut mover, mut line) = (task.setup.first, Vec::new());
    loop {
        let moves = engine.moves(&position, mover).unwrap().moves;
        let winning = match task.setup.is_misere {
            true => engine.misere_move(&position, mover).unwrap(),
            false => moves.iter().find(|rated| rated.wins).map(|rated| rated.id.clone()),
        };
        let Some(chosen) = winning.or(moves.first().map(|rated| rated.id.clone())) else {
            return line.join(",");
        };
        line.push(chosen.to_string());
        (position, mover) = (position.play(&chosen).unwrap(), mover.opponent());
    }
}

/// Attempts of which some should be right and some wrong.
fn attempts(engine: &mut Engine, task: &Task) -> Vec<String> {
    let (position, player) = (task.setup.position.parse().unwrap(), task.setup.player());
    match task.kind {
        Kind::Move => {
            let moves = engine.moves(&position, player).unwrap().moves;
            moves.iter().map(|rated| rated.id.to_string()).collect()
        }
        Kind::Bid => (0..=task.setup.held.unwrap().chips(player))
            .flat_map(|chips| [format!("{chips}"), format!("{chips}m")])
            .collect(),
        Kind::Beat => vec![best_line(engine, task)],
        Kind::Build => vec![task.setup.position.clone()],
        _ => Vec::new(),
    }
}

fn is_sound(engine: &mut Engine, question: &Question) -> bool {
    match &question.problem {
        Problem::Choice { figure, options, .. } => {
            let truth = worked_out(engine, figure);
            let is_offered = truth.as_ref().is_some_and(|truth| {
                options.contains(truth) || options.is_empty() && figure.subject().is_some()
            });
            truth == figure.claim && is_offered && !question.reveal.is_empty()
        }
        Problem::Task(task) => {
            let mut tried = attempts(engine, task);
            let marks = |engine: &mut Engine, tried: &[String]| -> Vec<bool> {
                let verdicts = tried.iter().filter_map(|attempt| mark(engine, task, attempt).ok());
                verdicts.map(|verdict| verdict.is_right).collect()
            };
            let can_fail = marks(engine, &tried).contains(&false);
            if let Some(answer) = &question.answer {
                tried = vec![answer.clone()];
            }
            let is_trivial = matches!(task.kind, Kind::Move | Kind::Bid | Kind::Build) && !can_fail;
            let lacks_example = task.kind == Kind::Build
                && !matches!(solve(engine, task), Ok(Solution::Example(..)));
            marks(engine, &tried).contains(&true) && !is_trivial && !lacks_example
        }
        Problem::MultipleChoice { .. } | Problem::Written { .. } => false,
    }
}

#[test]
fn the_engine_agrees_with_every_lesson() {
    let (mut engine, mut faults) = (Engine::new(), Vec::new());
    for (slug, text) in COURSE {
        let lesson: Lesson = text.parse().unwrap_or_else(|cause| panic!("{slug}: {cause}"));
        for node in lesson.nodes() {
            let figures = match node {
                Content::Figure(figure) => std::slice::from_ref(figure),
                Content::Checks(figures) => figures,
                Content::Question(question) if !is_sound(&mut engine, question) => {
                    faults.push(format!("{slug}: unsound {:?}", question.problem));
                    continue;
                }
                _ => continue,
            };
            for figure in figures {
                let truth = worked_out(&mut engine, figure);
                if truth.is_none() || truth != figure.claim {
                    faults.push(format!("{slug}: {figure:?} is {truth:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_lesson_predicts_and_has_exercises_with_hints_and_an_address_of_its_own() {
    assert!(COURSE.len() >= 17);
    for (index, (slug, text)) in COURSE.iter().enumerate() {
        let lesson: Lesson = text.parse().unwrap();
        let predicts = lesson.nodes().into_iter().any(|node| {
            matches!(node, Content::Question(asked) if asked.name.is_none() && !asked.reveal.is_empty())
        });
        assert!(predicts && !lesson.exercises().is_empty(), "{slug}");
        let lacks_hint = |node: &&Content| matches!(node, Content::Question(asked) if asked.name.is_some() && asked.hint.is_empty());
        assert_eq!(lesson.nodes().into_iter().find(lacks_hint), None, "{slug}");
        assert!(*slug != "practice" && COURSE[..index].iter().all(|other| other.0 != *slug));
    }
}

#[test]
fn figures_that_no_lesson_uses_work_too() {
    for text in [
        "misere nim(1) => P",
        "hex 2x2 => 1/2",
        "tictactoe ...|...|... @ 8 => 4*",
        "stakes 3 => 1/2, 1/3, 0",
    ] {
        let figure = Figure::read(text).unwrap();
        assert_eq!(worked_out(&mut Engine::new(), &figure), figure.claim);
    }
}
