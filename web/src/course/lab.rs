//! A lab, one of its games, or a table, shown inside a text.

use hackenbid_lessons::Subject;
use yew::prelude::*;

use crate::state::address::{Link, fields};

/// How to draw the labs and tables. They are pages, which this layer may not use, so the app provides this.
#[derive(Clone, PartialEq)]
pub struct LabViews {
    /// Takes a link's fragment.
    pub page: Callback<AttrValue, Html>,
    pub subject: Callback<SubjectProps, Html>,
    /// Takes a link's fragment.
    pub table: Callback<AttrValue, Html>,
}

#[hook]
fn use_lab_views() -> LabViews {
    use_context().expect("the app provides the labs")
}

#[derive(Properties, PartialEq)]
pub struct LabProps {
    pub page: String,
    pub settings: Vec<(String, String)>,
}

/// A lab's own page, which is kept from writing to the address.
#[component]
pub fn LabView(LabProps { page, settings }: &LabProps) -> Html {
    let (views, ignore_link) = (use_lab_views(), use_memo((), |()| Callback::<Link>::noop()));
    let settings: Vec<_> =
        settings.iter().map(|(key, text)| (key.as_str(), text.clone())).collect();
    let fragment = fields::write(&format!("/labs/{page}"), &settings);
    html! {
        <div class="inset-lab">
            <ContextProvider<Callback<Link>> context={(*ignore_link).clone()}>
                { views.page.emit(fragment.into()) }
            </ContextProvider<Callback<Link>>>
        </div>
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct SubjectProps {
    pub subject: Subject,
    /// The text of the vertex, cell or leaf that has been picked.
    #[prop_or_default]
    pub picked: Option<String>,
    /// Without it, nothing can be picked.
    #[prop_or_default]
    pub on_pick: Option<Callback<String>>,
}

#[component]
pub fn SubjectView(props: &SubjectProps) -> Html {
    use_lab_views().subject.emit(props.clone())
}

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub settings: Vec<(String, String)>,
}

#[component]
pub fn TableView(TableProps { settings }: &TableProps) -> Html {
    let link = settings
        .iter()
        .find(|(key, _)| key == "link")
        .and_then(|(_, link)| link.find('#').map(|at| link[at..].to_owned()));
    let settings: Vec<_> =
        settings.iter().map(|(key, text)| (key.as_str(), text.clone())).collect();
    use_lab_views().table.emit(link.unwrap_or_else(|| fields::write("/tables", &settings)).into())
}
