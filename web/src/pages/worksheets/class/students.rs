//! The gradebook's table, with a row for each student.

use hackenbid_lessons::{Gradebook, HandIn, Mark, Points};
use yew::prelude::*;

use super::book::Change;
use super::marks::{Cell, ClassMarks, Row, mark_in_words};
use super::opened::Place;
use crate::state::stores;
use crate::widgets::single_click;

pub fn view(class: &ClassMarks, on_open: &Callback<Option<Place>>) -> Html {
    let worth: Vec<_> =
        class.questions.iter().map(|question| class.book.worth(&question.id)).collect();
    let cell = |row: &Row, question: usize, cell: &Cell| {
        let (text, class) = match (cell.earned, &cell.mark) {
            (_, None) => ("…".into(), "pending"),
            (None, _) => ("?".into(), "waiting"),
            (_, Some(Mark::Blank)) if !cell.is_awarded => ("–".into(), "unanswered"),
            (Some(points), _) => {
                (points.to_string(), if points >= worth[question] { "full" } else { "lost" })
            }
        };
        let said = if cell.is_awarded { "your mark" } else { mark_in_words(cell.mark.as_ref()) };
        let (label, receipt) = (
            format!("{}, question {}: {text}, {said}", row.hand_in.heading(), question + 1),
            row.receipt.clone(),
        );
        let onclick = single_click(
            on_open.reform(move |()| Some(Place { receipt: receipt.clone(), question })),
        );
        html! { <td class={classes!(class, cell.is_awarded.then_some("awarded"))}><button aria-label={label} {onclick}>{ text }</button></td> }
    };
    let has_ids = class.rows.iter().any(|row| !row.hand_in.student_id().is_empty());
    let has_flags = class.rows.iter().any(|row| !row.flags.is_empty());
    let row = |row: &Row| {
        let total = row.is_marked().then(|| row.total().to_string());
        html! {
            <tr key={row.receipt.clone()} data-total={total.clone()}>
                <th scope="row">{ row.hand_in.heading() }</th>
                if has_ids { <td class="text">{ row.hand_in.student_id() }</td> }
                <td class="total">{ total.unwrap_or("…".into()) }</td>
                { for row.cells.iter().enumerate().map(|(question, each)| cell(row, question, each)) }
                if has_flags { <td class="text flags">{ row.flags.join(" ") }</td> }
            </tr>
        }
    };
    html! {
        <>
            <div class="class-table" role="region" aria-label="Marks" tabindex="0">
                <table aria-label="Points for each question">
                    <thead>
                        <tr>
                            <th scope="col" class="text">{ "Student" }</th>
                            if has_ids { <th scope="col" class="text">{ "Id" }</th> }
                            <th scope="col">{ format!("Total of {}", worth.iter().copied().sum::<Points>()) }</th>
                            { for (1..=worth.len()).map(|number| html! { <th scope="col">{ format!("Q{number}") }</th> }) }
                            if has_flags { <th scope="col" class="text">{ "Notes" }</th> }
                        </tr>
                    </thead>
                    <tbody>{ for class.rows.iter().map(row) }</tbody>
                </table>
            </div>
            <p class="key">{ "Click a cell to see the answer or to change its mark. A dash is no answer, and your own marks are underlined. The download has the totals, for a course system. Export, at the top, has the points for each question." }</p>
        </>
    }
}

/// The receipt, and the date if that is known.
pub fn about(hand_in: &HandIn) -> String {
    let date = stores::moment(hand_in.date).map(|date| format!(", {date}"));
    format!("Receipt {}{}", hand_in.receipt(), date.unwrap_or_default())
}

pub fn left_out(book: &Gradebook, dispatch: &Callback<Change>) -> Html {
    let line = |hand_in: &HandIn| {
        let receipt = hand_in.receipt();
        let put_back = dispatch.reform(move |()| {
            let receipt = receipt.clone();
            Box::new(move |book: &mut Gradebook| _ = book.left_out.remove(&receipt)) as Change
        });
        html! { <p>{ format!("Left out: {}. {}. ", hand_in.heading(), about(hand_in)) }<button onclick={single_click(put_back)}>{ "Put it back" }</button></p> }
    };
    let hand_ins = book
        .hand_ins
        .iter()
        .filter(|hand_in| !book.left_out.is_empty() && book.left_out.contains(&hand_in.receipt()));
    html! { <div class="removals" role="status">{ for hand_ins.map(line) }</div> }
}
