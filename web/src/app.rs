//! The page's frame, and the state and solver that everything in it shares.

use yew::prelude::*;

use crate::address;
use crate::document::{Action, Session};
use crate::explorer::{ActivityBar, Explorer, ShareButton};
use crate::solver::Solver;

#[component]
pub fn App() -> Html {
    let session = use_reducer(|| Session::open(&address::first_fragment()));
    let solver = use_memo((), |()| Solver::start());
    let dispatch =
        use_callback(session.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    address::use_address(
        session.document().clone(),
        session.is_as_opened(),
        dispatch.reform(Action::Open),
    );

    html! {
        <ContextProvider<Solver> context={(*solver).clone()}>
            <header class="masthead">
                <h1><a href="#/explore">{ "Hackenbid" }</a></h1>
                <p>{ "Who wins taking turns, and who wins at auction?" }</p>
                <ShareButton document={session.document().clone()} />
            </header>
            <main>
                if let Some(notice) = session.notice() {
                    <div class="notice">
                        <p role="alert">{ notice }</p>
                        <button onclick={dispatch.reform(|_| Action::DismissNotice)}>
                            { "Dismiss" }
                        </button>
                    </div>
                }
                <Explorer
                    document={session.document().clone()}
                    can_undo={session.can_undo()}
                    can_redo={session.can_redo()}
                    {dispatch}
                />
            </main>
            <ActivityBar />
        </ContextProvider<Solver>>
    }
}
