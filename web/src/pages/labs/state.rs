//! What a lab is given: its fields, and the callbacks and controls that change them.

use std::ops::Deref;
use std::rc::Rc;

use hackenbid_labs::Rational;
use hackenbid_labs::notes::Format;
use hackenbid_query::words::named;
use yew::prelude::*;

use super::fields::{Steps, Whole};
use super::money_box::MoneyBox;
use super::session::{Action, Edit};
use crate::widgets::{BudgetControl, NumberBox, box_text, segmented};

/// All of a lab's fields, a group of them, or one. It dereferences to the value.
#[derive(Clone, PartialEq, Properties)]
pub struct LabState<T: PartialEq> {
    value: Rc<T>,
    /// The field's name, which tells one run of typing from another.
    name: &'static str,
    on_edit: Callback<Edit<T>>,
    pub dispatch: Callback<Action>,
}

impl<T: PartialEq> Deref for LabState<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq + 'static> LabState<T> {
    pub fn new(value: Rc<T>, on_edit: Callback<Edit<T>>, dispatch: Callback<Action>) -> Self {
        Self { value, name: "", on_edit, dispatch }
    }

    /// The state of one field. `lab_fields!` makes a method for each that calls this.
    pub fn field<U: PartialEq + 'static>(
        &self,
        name: &'static str,
        value: U,
        within: fn(&mut T) -> &mut U,
    ) -> LabState<U> {
        let on_edit = self.on_edit.reform(move |Edit { typed_in, change }: Edit<U>| Edit {
            typed_in,
            change: Box::new(move |whole| change(within(whole))),
        });
        LabState { value: Rc::new(value), name, on_edit, dispatch: self.dispatch.clone() }
    }

    /// The same state, in which each change is followed by this one.
    pub fn followed_by(&self, after: fn(&mut T)) -> Self {
        let on_edit = self.on_edit.reform(move |Edit { typed_in, change }: Edit<T>| Edit {
            typed_in,
            change: Box::new(move |value| {
                change(value);
                after(value);
            }),
        });
        Self {
            value: self.value.clone(),
            name: self.name,
            on_edit,
            dispatch: self.dispatch.clone(),
        }
    }

    /// A callback that changes the value in place, as one step of the undo history.
    pub fn edit<E: 'static>(
        &self,
        change: impl FnOnce(&mut T, E) + Clone + 'static,
    ) -> Callback<E> {
        self.on_edit.reform(move |event| {
            let change = change.clone();
            Edit { typed_in: None, change: Box::new(|value| change(value, event)) }
        })
    }

    pub fn set(&self) -> Callback<T> {
        self.edit(|old, new| *old = new)
    }

    /// Like `set`, but a run of changes is undone as one.
    pub fn typed(&self) -> Callback<T> {
        let typed_in = Some(self.name);
        self.on_edit.reform(move |new| Edit { typed_in, change: Box::new(|old| *old = new) })
    }

    fn settle<E>(&self) -> Callback<E> {
        self.dispatch.reform(|_| Action::Settle)
    }

    /// Adds the user's step to the game that is being played.
    pub fn on_step<S: ToString>(&self) -> Callback<S> {
        self.dispatch.reform(|step: S| Action::Step(step.to_string()))
    }
}

impl<T: Copy + PartialEq + 'static> LabState<T> {
    /// A row of buttons. If the value is not among the choices, the first is shown as chosen.
    pub fn buttons(&self, label: &'static str, choices: &[(T, &'static str)]) -> Html {
        let current = choices.iter().find(|(choice, _)| *choice == **self).unwrap_or(&choices[0]);
        segmented(
            label,
            choices.iter().map(|&(choice, name)| (choice, named(name))),
            current.0,
            &self.set(),
        )
    }
}

impl LabState<String> {
    /// A box with room for `rows` lines. With 0 it is a short box that fits in a toolbar.
    pub fn text_box(&self, label: &'static str, rows: usize, help: &'static str) -> Html {
        self.box_with_note(label, rows, help, Html::default())
    }

    /// A share of the money.
    pub fn share_box(&self, label: String) -> Html {
        let (text, on_text, range) =
            (String::clone(self), self.typed(), [Rational::ZERO, Rational::ONE]);
        html! {
            <div class="share-box" onfocusout={self.settle()}>
                <span class="key" aria-hidden="true">{ &label }</span>
                { MoneyBox { label: label.clone(), slider_label: "The share, by sliding", text, range, on_text }.view() }
            </div>
        }
    }

    /// A `text_box` that says what was passed over or doubtful in reading its text.
    pub fn game_box(
        &self,
        format: Format,
        label: &'static str,
        rows: usize,
        help: &'static str,
    ) -> Html {
        self.box_with_note(label, rows, help, html! { <Note {format} text={self.value.clone()} /> })
    }

    fn box_with_note(
        &self,
        label: &'static str,
        rows: usize,
        help: &'static str,
        note: Html,
    ) -> Html {
        html! {
            <div class={classes!("field", (rows > 0).then_some("wide"))}>
                <label>
                    <span>{ named(label) }</span>
                    <@{if rows > 0 { "textarea" } else { "input" }}
                        rows={(rows > 0).then(|| rows.to_string())}
                        spellcheck="false"
                        autocapitalize="off"
                        autocorrect="off"
                        value={String::clone(self)}
                        oninput={self.typed().reform(box_text)}
                        onblur={self.settle()}
                    />
                </label>
                { note }
                if !help.is_empty() { <p class="key">{ named(help) }</p> }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct NoteProps {
    format: Format,
    text: Rc<String>,
}

/// A component, so that the text is read again only when it changes.
#[component]
fn Note(NoteProps { format, text }: &NoteProps) -> Html {
    html! { if let Some(note) = format.note(text) { <p class="notice" role="status">{ note }</p> } }
}

impl<T: Whole + PartialEq> LabState<T> {
    pub fn number_box(&self, label: &'static str, most: u64) -> Html {
        let (on_input, on_settle) = (self.typed().reform(T::from), self.settle());
        html! {
            <div class="labelled">
                <span aria-hidden="true">{ named(label) }</span>
                <NumberBox label={named(label)} value={self.at_most(most)} {most} {on_input} {on_settle} />
            </div>
        }
    }

    /// The explorer's control for the total budget.
    pub fn budget_control(&self, most: u64) -> Html {
        let (on_input, on_settle) = (self.typed().reform(T::from), self.settle());
        html! { <BudgetControl total={self.at_most(most)} {most} {on_input} {on_settle} /> }
    }
}

impl LabState<Steps> {
    pub fn restart_button(&self) -> Html {
        let onclick = self.set().reform(|_| Steps::new());
        html! { <button disabled={self.is_empty()} {onclick}>{ "Start again" }</button> }
    }
}
