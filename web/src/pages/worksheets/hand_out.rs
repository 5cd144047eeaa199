//! The editor's side panel: the ways to hand a sheet out, and what is wrong with it.

use hackenbid_lessons::{Problem, Solution, SolutionRequest, Stamp, Task, Worksheet};
use yew::prelude::*;

use super::draft::Edit;
use super::question_title;
use crate::course::variants::use_copies;
use crate::solver::use_answer;
use crate::state::address;
use crate::state::worksheet_link::{self, View};
use crate::widgets::download::{download, file_name};
use crate::widgets::{
    CopyButton, Switch, problem, segmented, too_long_for_mail, too_long_for_room,
};

#[derive(Properties, PartialEq)]
pub struct HandOutProps {
    pub sheet: Worksheet,
    /// Why it could not be stored.
    pub fault: Option<String>,
    pub dispatch: Callback<Edit>,
}

#[component]
pub fn HandOut(HandOutProps { sheet, fault, dispatch }: &HandOutProps) -> Html {
    let (refusal, sample) = (use_state_eq(|| None), use_copies(sheet, vec!["1".into()]));
    let parts = (*sample).as_ref().and_then(|copies| copies.first()).map_or(&[][..], Vec::as_slice);
    let faulty = parts.iter().filter(|part| part.nodes.is_err()).count();
    let warnings =
        parts.iter().filter_map(|part| match (&part.question()?.problem, part.number?) {
            (Problem::Task(task), number) => {
                Some(html! { <Warning {number} task={task.clone()} /> })
            }
            (Problem::MultipleChoice { right: None, .. }, number) => {
                Some(problem(&format!("{} has no option marked as right.", question_title(number))))
            }
            _ => None,
        });
    let copy = Worksheet {
        stamp: Stamp::default(),
        title: format!("{} (copy)", sheet.heading()),
        ..sheet.clone()
    };
    let save = {
        let (sheet, refusal) = (sheet.clone(), refusal.setter());
        move |_| {
            let name = format!("{}.json", file_name(sheet.heading()));
            refusal.set(download(&name, "application/json", sheet.write_file().as_bytes()).err());
        }
    };
    let students = worksheet_link::write(View::Answer, &sheet.for_students());
    let link = address::whole(&students);

    html! {
        <aside class="card handing-out" aria-label="Hand it out">
            <h2>{ "Hand it out" }</h2>
            { segmented("It is a", [(false, "Homework"), (true, "A lesson")], sheet.is_lesson, &dispatch.reform(Edit::IsLesson)) }
            <>{ for warnings }</>
            <CopyButton label="Copy the students’ link" text={link.clone()} is_primary=true />
            if let Some(warning) = too_long_for_mail(&link) {
                <p class="notice">{ warning }{ " Put it on your course page instead." }</p>
            } else if let Some(warning) = too_long_for_room(&link) {
                <p class="key">{ warning }</p>
            }
            if sheet.is_lesson {
                <p class="key">{ "Students see each mark, and can ask for the answer. Nothing is handed in." }</p>
            } else {
                <Switch label="Mark each answer at once" is_on={sheet.marks_at_once} on_change={dispatch.reform(Edit::MarksAtOnce)} />
                <a class="button" href={worksheet_link::write(View::Class, sheet)}>{ "Open the gradebook" }</a>
            }
            <a href={students}>{ "Try it as a student" }</a>
            <a href={worksheet_link::write(View::Print, sheet)}>{ "Print, with or without the key" }</a>
            <a href={worksheet_link::write(View::Edit, &copy)}>{ "Start a copy" }</a>
            <button onclick={save}>{ "Save as a file" }</button>
            <p class="key">
                if sheet.is_lesson {
                    { "Students open the file under Worksheets, with “Open a file”." }
                } else {
                    { format!("Sheet {}. The file and “Share link” open this editor, with the key, so they are for colleagues.", sheet.code()) }
                }
            </p>
            if faulty > 0 { <p class="problem">{ format!("Items to mend first: {faulty}.") }</p> }
            if let Some(cause) = fault.as_deref().or(*refusal) { { problem(cause) } }
        </aside>
    }
}

#[derive(Properties, PartialEq)]
struct WarningProps {
    number: usize,
    task: Task,
}

/// Speaks up if no student could answer the question rightly.
#[component]
fn Warning(WarningProps { number, task }: &WarningProps) -> Html {
    match use_answer(SolutionRequest { task: task.clone() }).ready().map(|solution| &**solution) {
        Some(Solution::Impossible(cause)) => {
            problem(&format!("{} has no right answer. {cause}", question_title(*number)))
        }
        _ => Html::default(),
    }
}
