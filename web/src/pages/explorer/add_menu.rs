//! The games that can be added to the sum, each with its picture.

use hackenbid_core::Position;
use yew::prelude::*;

use crate::boards::{self, Thumbnail};
use crate::state::invention::{self, Invention};
use crate::state::storage::use_storage;
use crate::state::stores::GAMES;
use crate::widgets::Menu;

const VALUES: [(&str, &str); 3] = [("A number", "1/2"), ("Star", "*"), ("Up", "^")];
/// The user's older games are on the page where they were invented.
const MOST_OWN: usize = 24;

#[derive(Properties, PartialEq)]
pub struct AddProps {
    pub label: &'static str,
    pub on_choose: Callback<String>,
}

#[component]
pub fn AddMenu(props: &AddProps) -> Html {
    use_storage();
    let own = use_memo(GAMES.read().unwrap_or_default(), |games| {
        let choice = |game: &Invention| {
            Some((game.title().to_owned(), format!("{:#}", game.position().ok()?)))
        };
        games.iter().filter_map(choice).take(MOST_OWN).collect::<Vec<_>>()
    });
    let starters = boards::kinds().map(|kind| (kind.title, kind.starter)).chain(VALUES);
    let starters = starters.map(|(title, text)| (title.to_owned(), text.to_owned()));
    let picture = |text: String| html! { <Thumbnail position={text.parse::<Position>().unwrap_or_default()} /> };
    html! {
        <Menu<String>
            label={props.label}
            choices={own.iter().cloned().chain(starters).collect::<Vec<_>>()}
            picture={Callback::from(picture)}
            on_choose={props.on_choose.clone()}
        >
            <li class="whole-row"><a class="button" href={format!("#{}", invention::ROUTE)}>{ "Invent a game" }</a></li>
        </Menu<String>>
    }
}
