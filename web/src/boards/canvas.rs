//! The SVG element that a board draws on, and the keyboard handling that all boards share.

use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement, SvgGraphicsElement};
use yew::prelude::*;

use super::stress::Place;

/// The part of a board's own coordinates that is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Frame {
    /// Centred on the places, with this margin round them, and no smaller than `least`.
    pub fn around(places: &[Place], margin: f64, least: Place) -> Self {
        let span = |axis: fn(&Place) -> f64, least: f64| {
            let low = places.iter().map(axis).reduce(f64::min).unwrap_or(0.0);
            let high = places.iter().map(axis).reduce(f64::max).unwrap_or(0.0);
            let length = (high - low + 2.0 * margin).max(least);
            ((low + high - length) / 2.0, length)
        };
        let ((left, width), (top, height)) =
            (span(|place| place.0, least.0), span(|place| place.1, least.1));
        Self { left, top, width, height }
    }

    /// The nearest place that is at least this far inside it.
    pub fn nearest(&self, (x, y): Place, margin: f64) -> Place {
        let within =
            |at: f64, start: f64, length: f64| at.min(start + length - margin).max(start + margin);
        (within(x, self.left, self.width), within(y, self.top, self.height))
    }
}

#[derive(Properties, PartialEq)]
pub struct CanvasProps {
    /// The page hook `data-board`.
    #[prop_or_default]
    pub kind: Option<AttrValue>,
    pub label: AttrValue,
    pub frame: Frame,
    /// Pixels for each unit, at full size. A board that would have to be much smaller scrolls instead.
    pub scale: f64,
    #[prop_or_default]
    pub node: NodeRef,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Canvas(props: &CanvasProps) -> Html {
    let Frame { left, top, width, height } = props.frame;
    // A move or an edit may remove the focused element. The focus then goes to the board, not the page.
    let was_keyed = use_mut_ref(|| false);
    use_effect({
        let (was_keyed, node) = (was_keyed.clone(), props.node.clone());
        move || {
            let focused = gloo::utils::document().active_element();
            if focused.is_none_or(|focused| focused.tag_name() == "BODY") && was_keyed.take() {
                node.cast::<SvgElement>().and_then(|board| board.focus().ok());
            }
        }
    });
    let onkeydown = {
        let node = props.node.clone();
        move |event: KeyboardEvent| {
            // Focus is on the body for a moment as Tab moves it, and taking it back would trap the keyboard.
            was_keyed.replace(event.key() != "Tab");
            if let Some((step, board)) =
                arrow(&event).zip(node.cast()).filter(|_| !event.default_prevented())
            {
                event.prevent_default();
                focus_towards(step, &board, &event.target_unchecked_into());
            }
        }
    };

    html! {
        <div class="canvas" style={format!("--width: {:.0}px; --height: {:.0}px; --aspect: {width} / {height}", width * props.scale, height * props.scale)}>
            <svg
                ref={props.node.clone()}
                class={props.class.clone()}
                data-board={props.kind.clone()}
                role="group"
                aria-label={&props.label}
                tabindex="-1"
                viewBox={format!("{left} {top} {width} {height}")}
                preserveAspectRatio="xMidYMax"
                {onkeydown}
            >
                { props.children.clone() }
            </svg>
        </div>
    }
}

/// The step across and down the screen that an arrow key asks for.
pub fn arrow(event: &KeyboardEvent) -> Option<(i32, i32)> {
    match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => None,
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        _ => None,
    }
}

pub fn is_activation(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
}

/// Makes Enter and Space act as they do on a button.
pub fn on_activate(action: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if is_activation(&event) {
            event.prevent_default();
            action.emit(());
        }
    })
}

fn focus_towards((across, down): (i32, i32), board: &Element, from: &Element) -> Option<()> {
    let centre = |element: &Element| {
        let rect = element.get_bounding_client_rect();
        (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0)
    };
    let (stops, (x, y)) = (board.query_selector_all("[tabindex='0']").ok()?, centre(from));
    let stops =
        (0..stops.length()).filter_map(|index| stops.get(index)?.dyn_into::<SvgElement>().ok());
    let scored = stops.filter_map(|stop| {
        let (dx, dy) = (centre(&stop).0 - x, centre(&stop).1 - y);
        let ahead = dx * f64::from(across) + dy * f64::from(down);
        let aside = dx * f64::from(down) - dy * f64::from(across);
        (ahead > 1.0 || from == board).then_some((ahead.abs() + 1.5 * aside.abs(), stop))
    });
    scored.min_by(|a, b| a.0.total_cmp(&b.0))?.1.focus().ok()
}

/// Where a pointer is in a board's own coordinates, and how many pixels make one of its units.
pub fn pointer_place(board: &NodeRef, event: &MouseEvent) -> Option<((f64, f64), f64)> {
    let to_screen = board.cast::<SvgGraphicsElement>()?.get_screen_ctm()?;
    let scale = f64::from(to_screen.a());
    let x = (f64::from(event.client_x()) - f64::from(to_screen.e())) / scale;
    let y = (f64::from(event.client_y()) - f64::from(to_screen.f())) / scale;
    Some(((x, y), scale))
}

#[derive(Properties, PartialEq)]
pub struct HandleProps {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub on_delete: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    /// Whether a pointer's taps are heard by `use_drag` instead, since each may turn out to be a drag.
    #[prop_or_default]
    pub is_draggable: bool,
    pub children: Html,
}

/// A part of a drawing that acts as a button while editing.
#[component]
pub fn Handle(props: &HandleProps) -> Html {
    let (activate, on_delete) = (on_activate(props.on_press.clone()), props.on_delete.clone());
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Delete" | "Backspace" => on_delete.emit(()),
        _ => activate.emit(event),
    };
    let (on_press, is_draggable) = (props.on_press.clone(), props.is_draggable);
    // A screen reader's click has no count.
    let onclick = move |event: MouseEvent| {
        _ = (!is_draggable || event.detail() == 0).then(|| on_press.emit(()))
    };
    html! {
        <g
            class={classes!("handle", props.class.clone())}
            role="button"
            tabindex="0"
            aria-label={&props.label}
            {onclick}
            {onkeydown}
        >
            { props.children.clone() }
        </g>
    }
}

/// A round button of radius `size`, showing a plus or a minus.
pub fn stepper(
    label: impl Into<AttrValue>,
    (x, y): (f64, f64),
    size: f64,
    adds: bool,
    on_press: Callback<()>,
) -> Html {
    html! {
        <Handle class="stepper" label={label.into()} {on_press}>
            <g transform={format!("translate({x} {y}) scale({size})")}>
                <circle class="hit" r="1.3" />
                <circle class="face" r="1" />
                <path d={if adds { "M-.45 0h.9M0-.45v.9" } else { "M-.45 0h.9" }} />
            </g>
        </Handle>
    }
}
