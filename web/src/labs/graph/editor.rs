//! Drawing a graph. A drag, two taps, and Enter on each of two vertices all make an arrow.

use std::rc::Rc;

use hackenbid_core::Colour;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::graph::{Edge, Graph, Node};
use web_sys::Element;
use yew::prelude::*;

use super::drawing::{self, Mark, Place, RADIUS, frame, place};
use super::layout::{SPACING, laid_out};
use crate::boards::canvas::{Canvas, Handle, is_activation, pointer_place};
use crate::widgets::{Menu, segmented};

/// A larger graph would be a tangle, and is shown only as a table.
const MOST_DRAWN: (usize, usize) = (60, 240);

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Choose,
    Arrow(Colour),
    Erase,
}

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub graph: Rc<Graph>,
    /// By vertex.
    pub marks: Vec<Mark>,
    /// Arrows to be drawn heavily, by their ends.
    #[prop_or_default]
    pub heavy: Vec<(usize, usize)>,
    /// Whether it has ends, and moves for one player alone.
    pub is_partisan: bool,
    /// `None` while a game is played on it.
    pub on_edit: Option<Callback<Graph>>,
    #[prop_or_default]
    pub on_choose: Callback<usize>,
}

/// The vertex in hand, and where the pointer is if it has left it.
#[derive(Clone, Copy, PartialEq)]
struct Grip {
    vertex: usize,
    tip: Option<Place>,
    is_pressed: bool,
}

#[derive(Clone)]
struct Hand {
    graph: Rc<Graph>,
    tool: Tool,
    canvas: NodeRef,
    grip: Rc<std::cell::RefCell<Option<Grip>>>,
    redraw: UseForceUpdateHandle,
    on_edit: Option<Callback<Graph>>,
    on_choose: Callback<usize>,
}

impl Hand {
    fn listener<E>(&self, method: impl Fn(&Self, &E) + 'static) -> Callback<E> {
        let hand = self.clone();
        Callback::from(move |event: E| method(&hand, &event))
    }

    fn hold(&self, grip: Option<Grip>) {
        self.grip.replace(grip);
        self.redraw.force_update();
    }

    fn grip(&self) -> Option<Grip> {
        self.grip.borrow().filter(|grip| grip.vertex < self.graph.vertices.len())
    }

    fn edit(&self, change: impl FnOnce(&mut Graph)) {
        let mut graph = (*self.graph).clone();
        change(&mut graph);
        self.hold(None);
        self.on_edit.iter().for_each(|on_edit| on_edit.emit(graph.clone()));
    }

    fn aim(&self, event: &PointerEvent) -> Option<(Place, Option<usize>)> {
        let (at, _) = pointer_place(&self.canvas, event)?;
        let is_near = |&vertex: &usize| {
            place(&self.graph, vertex)
                .is_some_and(|(x, y)| (x - at.0).hypot(y - at.1) < RADIUS + 8.0)
        };
        Some((at, (0..self.graph.vertices.len()).rfind(is_near)))
    }

    /// A tap, or Enter.
    fn touch(&self, vertex: usize) {
        match (self.tool, self.grip().filter(|grip| !grip.is_pressed)) {
            (Tool::Choose, _) => {
                self.hold(None);
                self.on_choose.emit(vertex);
            }
            (Tool::Erase, _) => self.edit(|graph| graph.remove(vertex)),
            (Tool::Arrow(_), Some(grip)) => {
                self.edit(|graph| self.join(graph, grip.vertex, vertex))
            }
            (Tool::Arrow(_), None) => {
                self.hold((vertex >= ENDS).then_some(Grip { vertex, tip: None, is_pressed: false }))
            }
        }
    }

    fn join(&self, graph: &mut Graph, from: usize, to: usize) {
        if let (Tool::Arrow(colour), ENDS..) = (self.tool, from) {
            graph.edges.retain(|edge| *edge != Edge { from, to, colour });
            graph.edges.push(Edge { from, to, colour });
        }
    }

    fn press(&self, event: &PointerEvent) {
        if let Some((_, Some(vertex))) =
            self.aim(event).filter(|_| self.grip().is_none() && event.button() == 0)
        {
            self.hold(Some(Grip { vertex, tip: None, is_pressed: true }));
            let surface = self
                .canvas
                .cast::<Element>()
                .and_then(|canvas| canvas.query_selector(".surface").ok()?);
            surface.and_then(|surface| surface.set_pointer_capture(event.pointer_id()).ok());
        }
    }

    fn slide(&self, event: &PointerEvent) {
        if let Some((grip, (at, over))) =
            self.grip().zip(self.aim(event)).filter(|_| self.on_edit.is_some())
            && (grip.tip.is_some() || over != Some(grip.vertex))
        {
            self.hold(Some(Grip { tip: Some(at), ..grip }));
        }
    }

    fn release(&self, event: &PointerEvent) {
        let Some((at, over)) = self.aim(event).filter(|_| event.button() == 0) else { return };
        match (self.tool, self.grip(), over) {
            (_, Some(Grip { vertex, tip: None, is_pressed: true }), _) => self.touch(vertex),
            (Tool::Choose, Some(grip), _) => {
                self.edit(|graph| graph.vertices[grip.vertex].place = Some(rounded(at)))
            }
            (Tool::Arrow(_), Some(grip), _) => self.edit(|graph| {
                let to = over.unwrap_or_else(|| add_vertex(graph, at));
                self.join(graph, grip.vertex, to);
            }),
            (Tool::Arrow(_), None, None) => self.edit(|graph| {
                add_vertex(graph, at);
            }),
            _ => self.hold(None),
        }
    }
}

fn rounded((x, y): Place) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}

fn add_vertex(graph: &mut Graph, at: Place) -> usize {
    let mut names =
        ('a'..='z').map(String::from).chain((1..).map(|number: u32| format!("v{number}")));
    let name = names.find(|name| graph.find(name).is_err()).unwrap_or_default();
    graph.vertices.push(Node { name, place: Some(rounded(at)) });
    graph.vertices.len() - 1
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let is_drawn =
        props.graph.vertices.len() <= MOST_DRAWN.0 && props.graph.edges.len() <= MOST_DRAWN.1;
    let graph =
        use_memo(
            props.graph.clone(),
            |graph| if is_drawn { laid_out(graph) } else { Graph::default() },
        );
    let chosen_tool = use_state_eq(|| Tool::Choose);
    let tool = if props.on_edit.is_some() { *chosen_tool } else { Tool::Choose };
    let hand = Hand {
        graph: graph.clone(),
        tool,
        canvas: use_node_ref(),
        grip: use_mut_ref(|| None),
        redraw: use_force_update(),
        on_edit: props.on_edit.clone(),
        on_choose: props.on_choose.clone(),
    };
    if !is_drawn {
        return html! { <p class="aside">{ format!("A graph is drawn if it has at most {} vertices and {} moves.", MOST_DRAWN.0 - ENDS, MOST_DRAWN.1) }</p> };
    }
    let (frame, grip, mut shown) =
        (frame(&graph, 95.0, (520.0, 330.0)), hand.grip(), (*graph).clone());
    if let (Tool::Choose, Some(Grip { vertex, tip: Some(tip), .. })) = (tool, grip) {
        shown.vertices[vertex].place = Some(rounded(tip));
    }
    let edge = |(index, edge): (usize, &Edge)| {
        let drawn = drawing::edge(
            &shown,
            index,
            classes!(props.heavy.contains(&(edge.from, edge.to)).then_some("heavy")),
        );
        let erase = hand.listener(move |hand, ()| {
            hand.edit(|graph| {
                graph.edges.remove(index);
            })
        });
        let label =
            format!("Erase the move from {} to {}", graph.name(edge.from), graph.name(edge.to));
        html! { if tool == Tool::Erase { <Handle {label} on_press={erase}>{ drawn }</Handle> } else { { drawn } } }
    };
    let vertex = |vertex: usize| {
        let mut mark = props.marks.get(vertex).cloned().unwrap_or_default();
        mark.class.push(
            grip.filter(|grip| grip.vertex == vertex && tool != Tool::Choose).map(|_| "offered"),
        );
        let onkeydown =
            hand.listener(move |hand, event: &KeyboardEvent| match event.key().as_str() {
                "Escape" => hand.hold(None),
                _ if is_activation(event) => {
                    event.prevent_default();
                    hand.touch(vertex);
                }
                _ => {}
            });
        html! {
            <g class="handle" role="button" tabindex="0" aria-label={format!("Vertex {} {} {}", graph.name(vertex), mark.figure, mark.note).trim_end().to_owned()} {onkeydown}>
                { drawing::vertex(&shown, vertex, &mark) }
            </g>
        }
    };
    let sketch = match (tool, grip.and_then(|grip| place(&graph, grip.vertex).zip(grip.tip))) {
        (Tool::Arrow(colour), Some((from, tip))) => {
            drawing::arrow([from, from, from, tip], colour, classes!("sketch"))
        }
        _ => Html::default(),
    };

    html! {
        <>
            if props.on_edit.is_some() { { toolbar(&hand, props.is_partisan, Callback::from(move |tool| chosen_tool.set(tool))) } }
            <Canvas kind="lab" label="The graph" class={classes!(props.on_edit.is_some().then_some("drawable"))} node={hand.canvas.clone()} {frame} scale=1.3>
                <g class="surface" onpointerdown={hand.listener(Hand::press)} onpointermove={hand.listener(Hand::slide)} onpointerup={hand.listener(Hand::release)} onpointercancel={hand.listener(|hand, _| hand.hold(None))}>
                    <path class="sky" d={format!("M{} {}h9000v9000h-9000z", frame.left - 3000.0, frame.top - 3000.0)} />
                    <g>{ for graph.edges.iter().enumerate().map(edge) }</g>
                    <g>{ sketch }</g>
                    <g>{ for (0..graph.vertices.len()).filter(|&vertex| place(&graph, vertex).is_some()).map(vertex) }</g>
                </g>
            </Canvas>
            if props.on_edit.is_some() {
                <p class="key">
                    { match tool {
                        Tool::Choose => "Click a vertex to ask about it, or drag it somewhere else.",
                        Tool::Arrow(_) => "Drag from a vertex, or click one and then another, to add a move. Click the background to add a vertex.",
                        Tool::Erase => "Click a vertex or an arrow to erase it.",
                    } }
                </p>
            }
        </>
    }
}

fn toolbar(hand: &Hand, is_partisan: bool, on_tool: Callback<Tool>) -> Html {
    let partisan = [(Tool::Arrow(Colour::Blue), "Blue’s"), (Tool::Arrow(Colour::Red), "Red’s")]
        .into_iter()
        .filter(|_| is_partisan);
    let tools = [(Tool::Choose, "Choose"), (Tool::Arrow(Colour::Green), "Arrow")]
        .into_iter()
        .chain(partisan)
        .chain([(Tool::Erase, "Erase")]);
    let ends = [("Blue wins", "left"), ("Red wins", "right"), ("A draw", "draw")].into_iter();
    let missing = ends
        .zip(&hand.graph.vertices)
        .filter(|(_, node)| is_partisan && node.place.is_none())
        .map(|(end, _)| end);
    let add = hand.listener(|hand, name: &&str| {
        let beside = frame(&hand.graph, 0.0, (0.0, 0.0));
        let at = (beside.left + beside.width + SPACING, beside.top + beside.height / 2.0);
        hand.edit(|graph| match graph.find(name) {
            Ok(end) => graph.vertices[end].place = Some(rounded(at)),
            Err(_) => drop(add_vertex(graph, at)),
        });
    });
    let on_tool = hand.listener(move |hand, &tool| {
        hand.hold(None);
        on_tool.emit(tool);
    });
    html! {
        <div class="toolbar">
            { segmented("Tool", tools, hand.tool, &on_tool) }
            <Menu label="Add" choices={[("A vertex", "")].into_iter().chain(missing).collect::<Vec<_>>()} on_choose={add} />
        </div>
    }
}
