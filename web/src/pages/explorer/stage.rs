//! The space that the boards share. They fit it, and can be zoomed in on and then scrolled.

use yew::prelude::*;

use crate::widgets::use_zoom;

/// Roughly the stage's width divided by its height.
const BREADTH: f64 = 2.2;
const MOST_IN_A_ROW: usize = 4;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub cards: Vec<Html>,
    /// The sum of the boards' breadths.
    pub breadth: f64,
    pub zoom: i32,
}

/// How many boards go in a row, so that they come out about as large as they can.
fn row_length(boards: usize, breadth: f64) -> usize {
    let rows = ((breadth / BREADTH).sqrt().round() as usize).max(boards.div_ceil(MOST_IN_A_ROW));
    boards.div_ceil(rows.max(1)).max(1)
}

#[component]
pub fn Stage(StageProps { cards, breadth, zoom }: &StageProps) -> Html {
    let stage = use_node_ref();
    let scale = use_zoom(stage.clone(), *zoom);
    let row = |cards: &[Html]| html! { <div class="pieces">{ for cards.iter().cloned() }</div> };

    html! {
        <div class={classes!("stage", (*zoom > 0).then_some("zoomed"))} ref={stage}>
            <div class="rows" style={format!("--zoom: {scale:.3}")}>
                { for cards.chunks(row_length(cards.len(), *breadth)).map(row) }
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::row_length;

    #[test]
    fn wide_or_many_boards_get_more_rows() {
        let cases = [(0, 0.0), (1, 30.0), (3, 3.0), (2, 9.0), (6, 4.0), (24, 20.0)];
        assert_eq!(cases.map(|(boards, breadth)| row_length(boards, breadth)), [1, 1, 3, 1, 3, 4]);
    }
}
