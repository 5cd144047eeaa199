//! A link whose address takes work, and so is found only when the link is about to be used.

use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LazyLinkProps {
    pub link: Callback<(), String>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// Whether Tab passes over it, because another link beside it leads to the same place.
    #[prop_or_default]
    pub is_repeat: bool,
    pub children: Html,
}

#[component]
pub fn LazyLink(props: &LazyLinkProps) -> Html {
    let (node, link) = (use_node_ref(), props.link.clone());
    let own = node.clone();
    let prepare = Callback::from(move |()| {
        drop(own.cast::<Element>().map(|own| own.set_attribute("href", &link.emit(()))))
    });
    html! {
        <a
            ref={node}
            href="#"
            class={props.class.clone()}
            title={props.title.clone()}
            tabindex={props.is_repeat.then_some("-1")}
            onpointerdown={prepare.reform(|_| ())}
            onfocus={prepare.reform(|_| ())}
            onclick={prepare.reform(|_| ())}
        >
            { props.children.clone() }
        </a>
    }
}
