//! Parts of the page whose code is fetched only when they are first shown.

use std::pin::Pin;

use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

const UNLOADED: &str =
    "This part could not be loaded. Check your connection, or reload the page; nothing is lost.";

pub type Loaded<P> = Result<fn(P) -> Html, SplitLoaderError>;

/// `on_demand!(name, Props, view)` defines `name(props)`, which shows `view(props)`. The build moves
/// whatever only `view` needs to a file of that name. With `name in file`, views that share most of
/// their code share a file too, which saves a small file for each overlap.
macro_rules! on_demand {
    ($visibility:vis $name:ident, $props:ty, $view:expr) => {
        on_demand!($visibility $name in $name, $props, $view);
    };
    ($visibility:vis $name:ident in $file:ident, $props:ty, $view:expr) => {
        $visibility fn $name(props: $props) -> yew::Html {
            use $crate::widgets::on_demand::{Loaded, Loader, OnDemand};
            #[wasm_split_helpers::wasm_split($file, fallible)]
            fn $name() -> Loaded<$props> {
                Ok($view)
            }
            let load = Loader(|| Box::pin($name()));
            yew::html! { <OnDemand<$props> key={stringify!($name)} {load} {props} /> }
        }
    };
}
pub(crate) use on_demand;

type Loading<P> = Pin<Box<dyn Future<Output = Loaded<P>>>>;

pub struct Loader<P>(pub fn() -> Loading<P>);

/// Each has a key of its own, so no two are ever compared.
impl<P> PartialEq for Loader<P> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Properties, PartialEq)]
pub struct OnDemandProps<P: PartialEq> {
    pub load: Loader<P>,
    pub props: P,
}

#[component]
pub fn OnDemand<P: Clone + PartialEq + 'static>(props: &OnDemandProps<P>) -> Html {
    let (loaded, tries) = (use_state(|| None::<Loaded<P>>), use_state(|| 0u32));
    use_effect_with(*tries, {
        let (loaded, load) = (loaded.setter(), props.load.0);
        move |_| wasm_bindgen_futures::spawn_local(async move { loaded.set(Some(load().await)) })
    });
    match &*loaded {
        Some(Ok(view)) => view(props.props.clone()),
        Some(Err(_)) => {
            super::notice(UNLOADED, "Try again", Callback::from(move |()| tries.set(*tries + 1)))
        }
        None => html! { <p class="pending working">{ "Loading…" }</p> },
    }
}
