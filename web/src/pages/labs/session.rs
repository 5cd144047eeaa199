//! An open lab: its fields, the changes to them, and their undo history.

use std::rc::Rc;

use yew::prelude::*;

use super::fields::{LabFields, MOST_STEPS, Steps};
use crate::state::address::fields::{END, Fields, write_whole};
use crate::state::history::History;

/// A change to the fields. Any game that was being played starts again.
pub struct Edit<F> {
    /// The field, if this is a key stroke or a slider's step. A run of those is undone as one.
    pub typed_in: Option<&'static str>,
    pub change: Box<dyn FnOnce(&mut F)>,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    /// Ends a run of typing.
    Settle,
    Step(String),
    /// The computer's step, after this many others. It is undone with the user's step before it.
    Reply(usize, String),
    /// One of the lab's examples, as the query of a link.
    Load(&'static str),
    Undo,
    Redo,
    DismissNotice,
}

#[derive(Clone)]
pub struct Session<F> {
    pub fields: Rc<F>,
    pub is_as_opened: bool,
    pub notice: Option<String>,
    pub history: History<Rc<F>>,
    typing_in: Option<&'static str>,
}

/// A key that the link lacks keeps its value from the worked example.
fn read<F: LabFields>(link: &Fields) -> F {
    let mut fields = F::default();
    for (key, field) in fields.by_key() {
        link.field(key).inspect(|text| field.read(text));
    }
    fields
}

/// Every field is written, so that a link does not change its meaning if the worked example does.
pub fn fragment<F: LabFields>(slug: &str, mut fields: F) -> String {
    let texts = fields.by_key().into_iter().map(|(key, field)| (key, field.write()));
    write_whole(&format!("/labs/{slug}"), texts)
}

fn steps<F: LabFields>(fields: &mut F) -> Option<&mut Steps> {
    fields.by_key().into_iter().find_map(|(_, field)| field.as_steps())
}

impl<F: LabFields> Session<F> {
    pub fn open(query: &str) -> Self {
        let link = Fields::read(query, END);
        let (fields, notice) = (Rc::new(read(&link)), link.notice());
        Self { fields, is_as_opened: true, notice, history: History::default(), typing_in: None }
    }

    pub fn edit(&mut self, Edit { typed_in, change }: Edit<F>) {
        let mut next = F::clone(&self.fields);
        steps(&mut next).into_iter().for_each(Vec::clear);
        change(&mut next);
        let continues = typed_in.is_some() && typed_in == self.typing_in;
        self.typing_in = typed_in.filter(|_| continues || next != *self.fields);
        self.record(next, continues);
    }

    pub fn act(&mut self, action: Action) {
        self.typing_in = None;
        let (now, is_reply) = (self.fields.clone(), matches!(action, Action::Reply(..)));
        match action {
            Action::Step(step) | Action::Reply(_, step) => {
                let mut next = F::clone(&now);
                if let Some(steps) = steps(&mut next).filter(|steps| steps.len() < MOST_STEPS) {
                    steps.push(step);
                }
                self.record(next, is_reply);
            }
            Action::Load(query) => self.record(read(&Fields::read(query, END)), false),
            Action::Undo => {
                self.history.undo(now).into_iter().for_each(|earlier| self.show(earlier))
            }
            Action::Redo => self.history.redo(now).into_iter().for_each(|later| self.show(later)),
            Action::DismissNotice => self.notice = None,
            Action::Settle => {}
        }
    }

    fn record(&mut self, next: F, continues: bool) {
        if next != *self.fields {
            self.history.record(self.fields.clone(), continues);
            self.show(Rc::new(next));
        }
    }

    fn show(&mut self, fields: Rc<F>) {
        (self.fields, self.is_as_opened) = (fields, false);
    }
}

pub enum Message<F> {
    Edit(Edit<F>),
    Action(Action),
}

impl<F: LabFields> Reducible for Session<F> {
    type Action = Message<F>;

    fn reduce(mut self: Rc<Self>, message: Message<F>) -> Rc<Self> {
        match message {
            Message::Edit(edit) => Rc::make_mut(&mut self).edit(edit),
            Message::Action(action) => Rc::make_mut(&mut self).act(action),
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::super::scoring::ScoringFields;
    use super::super::{Lab, board, chess, graph, matrix, scoring, surreal, tree, tsunami};
    use super::*;
    use crate::state::address::fields::split;

    fn check_links<F: LabFields>(lab: &Lab, keys: &str) {
        let own: Vec<_> = F::default().by_key().into_iter().map(|(key, _)| key).collect();
        assert_eq!(own.join(" "), keys);
        for (title, query) in lab.examples {
            let fields = Session::<F>::open(query).fields;
            let link = fragment(lab.slug, F::clone(&fields));
            let written = split(&link).1;
            for (key, text) in Fields::read(query, END).all() {
                assert_eq!(Fields::read(written, END).field(key).as_deref(), Some(text), "{title}");
            }
            let [whole, cut] = [written, &written[..written.len() - 9]].map(Session::<F>::open);
            assert!(whole.fields == fields && whole.notice.is_none(), "{title}");
            assert!(cut.notice.is_some(), "{title}");
        }
    }

    #[test]
    fn a_link_keeps_its_keys_restores_every_example_and_knows_when_it_is_cut() {
        let board = "board bidding tau tb mode heat me share lb m line";
        check_links::<board::BoardFields>(&board::TIC_TAC_TOE, board);
        check_links::<board::HexFields>(&board::HEX, &format!("{board} first"));
        check_links::<graph::GraphFields>(
            &graph::LAB,
            "g at bidding tau tb mode me share lb m line games seed places",
        );
        check_links::<graph::endless::EndlessFields>(
            &graph::endless::LAB,
            "g labels goal at places",
        );
        check_links::<ScoringFields>(&scoring::LAB, "takes heap tb lb m line me");
        check_links::<chess::ChessFields>(&chess::LAB, "pieces roam mode me share lb m line");
        check_links::<tree::induction::InductionFields>(
            &tree::induction::LAB,
            "from table tree first step mode me line",
        );
        check_links::<tree::bidding::TreeFields>(
            &tree::bidding::LAB,
            "tree tb lb step mode me line",
        );
        check_links::<matrix::MatrixFields>(&matrix::LAB, "matrix step");
        check_links::<tsunami::TsunamiFields>(&tsunami::LAB, "rounds crash line");
        check_links::<surreal::SurrealFields>(&surreal::LAB, "day stalk edges x y");
    }

    #[test]
    fn typing_undoes_as_one_and_a_reply_is_undone_with_the_step_before_it() {
        let mut session = Session::<ScoringFields>::open("heap=5");
        let typed = |text: &'static str| Edit {
            typed_in: Some("takes"),
            change: Box::new(move |fields: &mut ScoringFields| fields.takes = text.into()),
        };
        ["2", "2,", "2,4"].into_iter().for_each(|text| session.edit(typed(text)));
        session.act(Action::Undo);
        assert_eq!((&*session.fields.takes, session.fields.heap), ("1", 5));

        session.act(Action::Step("1_1".into()));
        session.act(Action::Reply(1, "2".into()));
        session.act(Action::Undo);
        assert!(session.fields.steps.is_empty());
        session.act(Action::Redo);
        assert_eq!(session.fields.steps, ["1_1", "2"]);
        session.edit(typed("3"));
        assert!(session.fields.steps.is_empty());
    }
}
