//! Telling a tap on part of a drawing from a drag that starts there.

use web_sys::Element;
use yew::prelude::*;

use super::canvas::pointer_place;
use super::stress::Place;

#[derive(Clone, Copy)]
pub enum Gesture {
    Tap(usize),
    Drop(usize, Place),
}

/// The part that was pressed, and where the pointer is once it has left that part.
type Press = Option<(usize, Option<Place>)>;

pub struct Drag {
    /// The part that is being dragged, and where it is.
    pub held: Option<(usize, Place)>,
    on_pointer: Callback<PointerEvent>,
}

impl Drag {
    /// The content, in a group that listens to the pointer.
    pub fn surface(&self, content: Html) -> Html {
        let listener = &self.on_pointer;
        html! {
            <g onpointerdown={listener} onpointermove={listener} onpointerup={listener} onpointercancel={listener}>
                { content }
            </g>
        }
    }
}

/// `part_at` numbers the part of the drawing that is at a place.
#[hook]
pub fn use_drag(
    canvas: NodeRef,
    part_at: Callback<Place, Option<usize>>,
    on_gesture: Callback<Gesture>,
) -> Drag {
    let (press, redraw) = (use_mut_ref(Press::default), use_force_update());
    let held = press.borrow().and_then(|(part, place)| Some((part, place?)));
    let on_pointer = Callback::from(move |event: PointerEvent| {
        let is_main = event.is_primary() && event.button() <= 0;
        let Some((place, _)) = pointer_place(&canvas, &event).filter(|_| is_main) else { return };
        let before = press.take();
        match (&*event.type_(), before) {
            ("pointerdown", _) => {
                press.replace(part_at.emit(place).map(|part| (part, None)));
                if press.borrow().is_some() {
                    let target = event.target_unchecked_into::<Element>();
                    target.set_pointer_capture(event.pointer_id()).ok();
                }
            }
            ("pointermove", Some((part, end))) => {
                let has_left = end.is_some() || part_at.emit(place) != Some(part);
                press.replace(Some((part, has_left.then_some(place))));
            }
            ("pointerup", Some((part, end))) => {
                on_gesture.emit(end.map_or(Gesture::Tap(part), |end| Gesture::Drop(part, end)))
            }
            _ => {}
        }
        if before != *press.borrow() {
            redraw.force_update();
        }
    });
    Drag { held, on_pointer }
}
