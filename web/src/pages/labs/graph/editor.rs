//! A lab's graph on the stage: its tools, its zoom, and a frame that holds still.

use std::rc::Rc;

use hackenbid_core::Colour;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::graph::{Edge, Graph};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::drawing::{self, RADIUS, VertexMark, place, places};
use super::edits::{edited, free_place};
use super::layout::{are_alike, laid_out, placed_like, rounded, unplaced};
use crate::boards::canvas::{Canvas, Frame};
use crate::boards::graph_editor::{EditedVertex, GraphEdit, GraphEditor, GraphTool};
use crate::boards::stress::Place;
use crate::pages::labs::views::legend;
use crate::widgets::{Menu, segmented, use_zoom, zoom_buttons};

/// The most vertices and moves that are drawn. A larger graph is shown only as a table.
const MOST_DRAWN: (usize, usize) = (300, 1_200);

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Choose,
    Arrow(Colour),
    Erase,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    New,
    AddVertex,
    AddEnd(usize),
    MoreRoom,
    Tidy,
}

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub graph: Rc<Graph>,
    /// False while the text box holds something else, which an edit of this graph would overwrite.
    pub is_current: bool,
    /// By vertex.
    pub marks: Vec<VertexMark>,
    /// Arrows to be drawn heavily, by their ends.
    #[prop_or_default]
    pub heavy: Vec<(usize, usize)>,
    /// Whether the graph may have vertices that end the game, and moves for one player alone.
    pub is_partisan: bool,
    /// Controls that start its toolbar.
    #[prop_or_default]
    pub modes: Html,
    /// `None` while a game is played on it.
    pub on_edit: Option<Callback<Graph>>,
    #[prop_or_default]
    pub on_choose: Callback<usize>,
}

fn frame_for(graph: &Graph) -> Frame {
    let (width, height) =
        (if gloo::utils::body().client_width() < 700 { 380.0 } else { 720.0 }, 340.0);
    // A tall graph gets a wider frame too, so that the paper still fills the stage.
    let tall = Frame::around(&places(graph), 85.0, (width, height)).height;
    Frame::around(&places(graph), 85.0, (width * tall / height, tall))
}

/// The graph with every vertex placed, and its frame. Both stay as they were after a small change.
fn redrawn(graph: &Graph, before: Option<(Rc<Graph>, Frame)>) -> (Rc<Graph>, Frame) {
    let model = before.as_ref().map(|before| &*before.0).filter(|old| are_alike([old, graph]));
    // An end that has been erased must not come back.
    let model = model.filter(|_| graph.inner().any(|vertex| place(graph, vertex).is_none()));
    let drawn = laid_out(&model.map_or(graph.clone(), |old| placed_like(graph.clone(), old)));
    let is_held = |(old, frame): &(Rc<Graph>, Frame)| {
        let moved = drawn
            .vertices
            .iter()
            .filter(|vertex| vertex.place.is_some() && !old.vertices.contains(vertex));
        let is_small = moved.count() <= 1 && old.vertices.len().abs_diff(drawn.vertices.len()) <= 1;
        is_small && places(&drawn).into_iter().all(|place| frame.nearest(place, RADIUS) == place)
    };
    let frame = before.filter(is_held).map_or_else(|| frame_for(&drawn), |(_, frame)| frame);
    (Rc::new(drawn), frame)
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let is_drawn =
        props.graph.inner().len() <= MOST_DRAWN.0 && props.graph.edges.len() <= MOST_DRAWN.1;
    let (shown, redraw) = (use_mut_ref(|| None::<(Rc<Graph>, Frame)>), use_force_update());
    use_memo(props.graph.clone(), |graph| {
        shown.replace(is_drawn.then(|| redrawn(graph, shown.take())))
    });
    let (chosen_tool, zoom, canvas, view) =
        (use_state_eq(|| Tool::Choose), use_state_eq(|| 0), use_node_ref(), use_node_ref());
    // The vertex from which an arrow is being drawn by two taps.
    let started = use_state_eq(|| None::<usize>);
    let scale = use_zoom(view.clone(), *zoom);
    let Some((graph, frame)) = shown.borrow().clone() else {
        let limit = format!(
            "A graph is drawn if it has at most {} vertices and {} moves.",
            MOST_DRAWN.0, MOST_DRAWN.1
        );
        return html! { <>{ props.modes.clone() }<p class="aside">{ limit }</p></> };
    };
    let (is_editing, is_partisan) = (props.on_edit.is_some(), props.is_partisan);
    let tool = if is_editing { *chosen_tool } else { Tool::Choose };
    let from =
        started.filter(|&vertex| vertex < graph.vertices.len() && matches!(tool, Tool::Arrow(_)));
    let on_graph = props.on_edit.clone().filter(|_| props.is_current).unwrap_or_default();
    let on_edit = {
        let (graph, started, on_graph, on_choose) =
            (graph.clone(), started.setter(), on_graph.clone(), props.on_choose.clone());
        Callback::from(move |edit| {
            started.set(None);
            let colour = if let Tool::Arrow(colour) = tool { colour } else { Colour::Green };
            let edit = match (edit, tool, from) {
                (GraphEdit::Touch(vertex), Tool::Choose, _) => return on_choose.emit(vertex),
                (GraphEdit::Touch(vertex), Tool::Erase, _) => GraphEdit::Erase(vertex),
                (GraphEdit::Touch(vertex), _, None) => {
                    return started.set((vertex >= ENDS).then_some(vertex));
                }
                (GraphEdit::Touch(to), _, Some(from)) => GraphEdit::Join(from, to),
                (GraphEdit::Add(place), _, Some(from)) => GraphEdit::Extend(from, place),
                _ => edit,
            };
            on_graph.emit(edited(&graph, edit, colour));
        })
    };
    let on_command = {
        let (graph, shown, on_edit, tool) =
            (graph.clone(), shown.clone(), on_edit.clone(), chosen_tool.setter());
        let on_new = props.on_edit.clone().unwrap_or_default();
        Callback::from(move |command| match command {
            Command::New => {
                let text = if is_partisan {
                    "left@(-140,0), s@(0,0), right@(140,0)"
                } else {
                    "s@(0,0), s>s"
                };
                on_new.emit(text.parse().unwrap_or_default());
                tool.set(Tool::Arrow(Colour::Green));
            }
            Command::AddVertex => on_edit.emit(GraphEdit::Add(free_place(&graph, frame))),
            Command::AddEnd(end) => on_edit.emit(GraphEdit::Move(end, free_place(&graph, frame))),
            Command::MoreRoom => {
                let Frame { left, top, width, height } = frame;
                let wider = Frame {
                    left: left - width / 8.0,
                    top: top - height / 8.0,
                    width: 1.25 * width,
                    height: 1.25 * height,
                };
                shown.replace(Some((graph.clone(), wider)));
                redraw.force_update();
            }
            Command::Tidy => on_graph.emit(laid_out(&unplaced(&graph))),
        })
    };
    let mut marks = props.marks.clone();
    marks.resize(graph.vertices.len(), VertexMark::default());
    from.into_iter().for_each(|vertex| marks[vertex].class.push("offered"));
    let vertex = |(number, mark): (usize, &VertexMark)| {
        let label = format!("Vertex {} {} {}", graph.name(number), mark.text, mark.note)
            .trim_end()
            .to_owned();
        Some(EditedVertex { number, place: place(&graph, number)?, label })
    };
    let vertices: Rc<[_]> = marks.iter().enumerate().filter_map(vertex).collect();
    let edge = |(index, &Edge { from, to, .. }): (usize, &Edge)| {
        let path = drawing::curve(&graph, index).map(|curve| curve.0).unwrap_or_default();
        (format!("Erase the move from {} to {}", graph.name(from), graph.name(to)), path)
    };
    let edges: Vec<_> =
        graph.edges.iter().enumerate().filter(|_| tool == Tool::Erase).map(edge).collect();
    let picture = {
        let (graph, heavy) = (graph.clone(), props.heavy.clone());
        Callback::from(move |moved: Option<(usize, Place)>| {
            let mut graph = Graph::clone(&graph);
            moved
                .filter(|_| is_editing)
                .into_iter()
                .for_each(|(vertex, to)| graph.vertices[vertex].place = Some(rounded(to)));
            let edge = |(index, edge): (usize, &Edge)| {
                drawing::edge(
                    &graph,
                    index,
                    classes!(heavy.contains(&(edge.from, edge.to)).then_some("heavy")),
                )
            };
            html! {
                <g aria-hidden="true" class="graph-picture">
                    <g>{ for graph.edges.iter().enumerate().map(edge) }</g>
                    <g>{ for marks.iter().enumerate().map(|(vertex, mark)| drawing::vertex(&graph, vertex, mark)) }</g>
                </g>
            }
        })
    };
    let (how, graph_tool) = match tool {
        Tool::Choose => {
            ("Click a vertex to put the token there, or drag it somewhere else.", GraphTool::Move)
        }
        Tool::Arrow(Colour::Blue) => {
            ("Drag between vertices to add a move that only Blue may make.", GraphTool::Join)
        }
        Tool::Arrow(Colour::Red) => {
            ("Drag between vertices to add a move that only Red may make.", GraphTool::Join)
        }
        Tool::Arrow(_) => (
            "Click the paper to add a vertex. Drag from a vertex, or click one and then another, to add a move.",
            GraphTool::Join,
        ),
        Tool::Erase => ("Click a vertex or an arrow to erase it.", GraphTool::Erase),
    };
    // When zoomed in, a finger scrolls, unless it is drawing.
    let is_drawable = is_editing && (*zoom == 0 || tool != Tool::Choose);

    html! {
        <>
            <div class="toolbar">
                { props.modes.clone() }
                if is_editing { { tools(&graph, is_partisan, tool, &chosen_tool.setter().into(), on_command) } }
            </div>
            <div class="zoom-view" ref={view}>
                <div style={format!("--zoom: {scale:.3}")}>
                    <Canvas kind="lab" label="The graph" class={classes!(is_drawable.then_some("drawable"))} node={canvas.clone()} {frame} scale={1.3 * scale}>
                        <GraphEditor {vertices} {edges} tool={graph_tool} radius={RADIUS} {canvas} {frame} {picture} {on_edit} />
                    </Canvas>
                </div>
            </div>
            <div class="toolbar under-picture">
                if is_editing { { legend(if props.is_current { how } else { "The picture can be edited again once the text is mended." }) } }
                <div class="labelled"><span aria-hidden="true">{ "Zoom" }</span>{ zoom_buttons(*zoom, &zoom.setter().into()) }</div>
            </div>
        </>
    }
}

fn tools(
    graph: &Graph,
    is_partisan: bool,
    tool: Tool,
    on_tool: &Callback<Tool>,
    on_command: Callback<Command>,
) -> Html {
    let partisan = [(Tool::Arrow(Colour::Blue), "Blue’s"), (Tool::Arrow(Colour::Red), "Red’s")];
    let tools = [(Tool::Choose, "Choose"), (Tool::Arrow(Colour::Green), "Draw")]
        .into_iter()
        .chain(partisan.into_iter().filter(|_| is_partisan))
        .chain([(Tool::Erase, "Erase")]);
    let ends = ["Add Blue’s goal", "Add Red’s goal", "Add a draw"].into_iter().zip(0..);
    let missing = ends.filter(|&(_, end)| is_partisan && place(graph, end).is_none());
    let choices: Vec<_> = [("Add a vertex", Command::AddVertex)]
        .into_iter()
        .chain(missing.map(|(title, end)| (title, Command::AddEnd(end))))
        .chain([("Make more room", Command::MoreRoom), ("Tidy the picture", Command::Tidy)])
        .collect();
    let titles: Vec<_> = choices.iter().map(|&(title, _)| (title, title)).collect();
    let on_choose = on_command
        .filter_reform(move |title| Some(choices.iter().find(|choice| choice.0 == title)?.1));
    html! {
        <>
            { segmented("Tool", tools.map(|(tool, name)| (tool, named(name))), tool, on_tool) }
            <button onclick={on_command.reform(|_| Command::New)}>{ "New" }</button>
            <Menu label="More" choices={titles} on_choose={move |title| _ = on_choose.emit(title)} />
        </>
    }
}
