//! The frame round every page, the solver that they share, and which of them is showing.

use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

use crate::course::LabViews;
use crate::pages::explorer::ExplorerPage;
use crate::pages::export::Export;
use crate::pages::gallery::Gallery;
use crate::pages::invent::InventPage;
use crate::pages::present::Present;
use crate::pages::tables::{InsetTable, TablesPage};
use crate::pages::{labs, lessons, worksheets};
use crate::solver::Solver;
use crate::state::address::{self, Link, fields};
use crate::state::last_explorer;
use crate::widgets::{ActivityBar, Renaming, ShareButton, ThemeButton};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Explorer,
    Invent,
    Tables,
    Lessons,
    Labs,
    Gallery,
    Worksheets,
}

const SECTIONS: [(Section, &str, &str); 7] = [
    (Section::Explorer, "/explore", "Explorer"),
    (Section::Invent, "/invent", "Invent"),
    (Section::Tables, "/tables", "Tables"),
    (Section::Lessons, "/lessons", "Lessons"),
    (Section::Labs, "/labs", "Labs"),
    (Section::Gallery, "/gallery", "Gallery"),
    (Section::Worksheets, "/worksheets", "Worksheets"),
];

impl Section {
    fn holds_work(self) -> bool {
        matches!(self, Self::Invent | Self::Tables | Self::Worksheets)
    }

    /// The explorer takes any route that is not another's.
    fn of(fragment: &str) -> Self {
        let (route, _) = fields::split(fragment);
        let is_under = |root: &str| {
            route.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        SECTIONS
            .iter()
            .find(|(_, root, _)| is_under(root))
            .map_or(Self::Explorer, |&(section, ..)| section)
    }
}

#[derive(Clone, PartialEq)]
struct Visit {
    /// Opening a link starts its page afresh, even if it is the same link.
    number: u32,
    fragment: AttrValue,
    link: Option<Link>,
    /// Where each section that holds the user's work was left, so that its tab leads back there.
    left: BTreeMap<Section, AttrValue>,
    overlay: Option<Overlay>,
    /// Whether the page was opened again because the players were renamed.
    is_renamed: bool,
}

/// What is open over the page.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Export,
    Present,
}

enum Navigation {
    Open(String),
    Rename,
    SetLink(Link),
    SetOverlay(Option<Overlay>),
}

impl Reducible for Visit {
    type Action = Navigation;

    fn reduce(self: Rc<Self>, navigation: Navigation) -> Rc<Self> {
        Rc::new(match navigation {
            Navigation::SetLink(link) => Self { link: Some(link), ..(*self).clone() },
            Navigation::Rename => Self {
                number: self.number + 1,
                fragment: address::showing(self.link.as_ref()).into(),
                is_renamed: true,
                ..(*self).clone()
            },
            Navigation::Open(fragment) => {
                let (mut left, section) = (self.left.clone(), Section::of(&self.fragment));
                let link = self.link.as_ref().filter(|_| section.holds_work());
                left.extend(link.map(|link| (section, link.fragment().into())));
                Self {
                    number: self.number + 1,
                    fragment: fragment.into(),
                    link: None,
                    left,
                    overlay: None,
                    is_renamed: false,
                }
            }
            Navigation::SetOverlay(overlay) => Self { overlay, ..(*self).clone() },
        })
    }
}

#[component]
pub fn App() -> Html {
    let visit = use_reducer(|| Visit {
        number: 0,
        fragment: address::first_fragment().into(),
        link: None,
        left: BTreeMap::new(),
        overlay: None,
        is_renamed: false,
    });
    let solver = use_memo((), |()| Solver::start());
    let lab_views = use_memo((), |()| LabViews {
        page: labs::page.into(),
        subject: labs::subject::view.into(),
        table: Callback::from(
            |fragment: AttrValue| html! { <InsetTable key={fragment.to_string()} fragment={fragment.clone()} /> },
        ),
    });
    let on_open = use_callback(visit.dispatcher(), |fragment, visit| {
        visit.dispatch(Navigation::Open(fragment))
    });
    let write_address = address::use_address(on_open);
    let on_link = use_callback(visit.dispatcher(), move |link: Link, visit| {
        write_address.emit(link.clone());
        visit.dispatch(Navigation::SetLink(link));
    });
    let route = fields::split(&visit.fragment).0.to_owned();
    use_effect_with(route, |_| gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0));

    let set_overlay = use_callback(visit.dispatcher(), |overlay, visit| {
        visit.dispatch(Navigation::SetOverlay(overlay))
    });
    let on_rename =
        use_callback(visit.dispatcher(), |(), visit| visit.dispatch(Navigation::Rename));
    let renaming = Renaming { on_rename, is_fresh: visit.is_renamed };
    let on_close = use_callback(set_overlay.clone(), |(), set_overlay| set_overlay.emit(None));
    let overlay = visit.overlay.map(|overlay| {
        let fragment = address::showing(visit.link.as_ref());
        match overlay {
            Overlay::Export => html! { <Export {fragment} {on_close} /> },
            Overlay::Present => html! { <Present {fragment} {on_close} /> },
        }
    });

    let (section, fragment) = (Section::of(&visit.fragment), visit.fragment.clone());
    let tab = |&(tab, root, name): &(Section, &str, &'static str)| {
        let href = match (tab, section) {
            (Section::Explorer, Section::Explorer) => None,
            (Section::Explorer, _) => Some(last_explorer::this_tab().into()),
            _ => {
                let left = visit.left.get(&tab).filter(|_| tab != section);
                Some(left.cloned().unwrap_or_else(|| format!("#{root}").into()))
            }
        };
        html! { <a {href} aria-current={(tab == section).then_some("page")}>{ name }</a> }
    };
    // Yew leaves keys out when it compares elements, so the key alone would not redraw the same link.
    let page = html! {
        <main key={visit.number} data-visit={visit.number.to_string()}>
            { match section {
                Section::Explorer => html! { <ExplorerPage {fragment} /> },
                Section::Invent => html! { <InventPage {fragment} /> },
                Section::Tables => html! { <TablesPage {fragment} /> },
                Section::Lessons => lessons::page(fragment),
                Section::Labs => labs::page(fragment),
                Section::Gallery => html! { <Gallery /> },
                Section::Worksheets => worksheets::page(fragment),
            } }
        </main>
    };

    html! {
        <ContextProvider<Solver> context={(*solver).clone()}>
            <header class="masthead">
                <h1>{ "Hackenbid" }</h1>
                <nav aria-label="Sections">{ for SECTIONS.iter().map(tab) }</nav>
                <p>{ "Who wins taking turns, and who wins at auction?" }</p>
                <ThemeButton />
                <button
                    class="present"
                    aria-haspopup="dialog"
                    onclick={set_overlay.reform(|_| Some(Overlay::Present))}
                >
                    { "Present" }
                </button>
                <button aria-haspopup="dialog" onclick={set_overlay.reform(|_| Some(Overlay::Export))}>
                    { "Export" }
                </button>
                <ShareButton link={visit.link.clone()} />
            </header>
            <ContextProvider<LabViews> context={(*lab_views).clone()}>
                <ContextProvider<Callback<Link>> context={on_link}>
                    <ContextProvider<Renaming> context={renaming}>{ for [page] }</ContextProvider<Renaming>>
                </ContextProvider<Callback<Link>>>
                <div class="overlay">{ for overlay }</div>
            </ContextProvider<LabViews>>
            <ActivityBar />
        </ContextProvider<Solver>>
    }
}
