//! The list of labs.

use hackenbid_query::words::named;
use yew::prelude::*;

use super::GROUPS;
use crate::widgets::problem;

pub fn index(is_unknown_lab: bool) -> Html {
    html! {
        <div class="lab lab-list">
            if is_unknown_lab {
                { problem("This link is to a lab that is not here. These are the ones that are.") }
            }
            <header>
                <div>
                    <h2>{ "Labs" }</h2>
                    <p class="aside">
                        { "Each lab opens on an example that you can change." }
                    </p>
                </div>
            </header>
            for (heading, labs) in GROUPS {
            <h3>{ heading }</h3>
            <ul class="lab-index">
                for lab in labs {
                    <li>
                        <a class="card" href={format!("#/labs/{}", lab.slug)}>
                            <div class="lab-picture" aria-hidden="true" inert=true>{ (lab.picture)() }</div>
                            <h4>{ lab.title }</h4>
                            <p class="aside">{ named(lab.blurb) }</p>
                        </a>
                    </li>
                }
            </ul>
            }
        </div>
    }
}
