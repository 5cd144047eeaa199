//! The board for Col and Snort on a graph.

mod editor;

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Colouring, Point};
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::graph_editor::line;
use super::stress::{self, Place};
use super::{About, BoardProps, Drawn, Tool};
use crate::widgets::paper::PaperFigure;
use crate::widgets::side;

/// The length on the canvas of one unit of a vertex's coordinates.
const UNIT: f64 = 10.0;
const SPACING: f64 = 100.0;
const RADIUS: f64 = 22.0;
const HOW_TO_EDIT: &str = "Click the paper to add a vertex, drag from a vertex to draw an edge, and click one to colour it.";

impl Drawn for Colouring {
    const KINDS: &[About] = &[
        About {
            title: "Col on a graph",
            starter: "col(1-2, 1-3, 2-3, 3-4, 4-5; 1:L)",
            how_to_edit: HOW_TO_EDIT,
            how_to_play: "Colour a vertex that is not joined to one of your own colour.",
        },
        About {
            title: "Snort on a graph",
            starter: "snort(1-2, 2-3, 2-4, 4-5)",
            how_to_edit: HOW_TO_EDIT,
            how_to_play: "Colour a vertex that is not joined to one of the other player’s colour.",
        },
    ];
    const TOOLS: &[Tool] = &[Tool::BLUE, Tool::RED, Tool::Erase, Tool::Move];

    fn about(&self) -> &'static About {
        &Self::KINDS[usize::from(self.is_snort())]
    }

    fn view(props: BoardProps<Self>) -> Html {
        html! { <GraphView ..props /> }
    }

    fn describe(&self, _: Player, vertex: &u32) -> String {
        format!("colours vertex {vertex}")
    }

    /// There is room round the graph to draw in.
    fn frame(&self) -> Frame {
        let graph = self.laid_out();
        let places: Vec<_> = graph.vertices().keys().map(|&vertex| place(&graph, vertex)).collect();
        Frame::around(&places, 70.0, (360.0, 260.0))
    }

    fn size(&self) -> usize {
        3 * self.vertices().len() + self.edges().len()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::colouring(self)
    }

    fn laid_out(&self) -> Self {
        let (mut vertices, all) =
            (self.vertices().clone(), Vec::from_iter(0..self.vertices().len()));
        let free: Vec<_> = vertices
            .values()
            .zip(0..)
            .filter(|(vertex, _)| vertex.point.is_none())
            .map(|(_, index)| index)
            .collect();
        if free.is_empty() {
            return self.clone();
        }
        let index = |vertex: u32| self.vertices().range(..vertex).count();
        let steps = stress::distances(all.len(), self.edges().iter().map(|ends| ends.map(index)));
        // Those with no place start round a circle, in order.
        let start = |(vertex, index): (&hackenbid_core::rulesets::Vertex, u32)| {
            let (sin, cos) =
                (std::f64::consts::TAU * f64::from(index) / all.len() as f64).sin_cos();
            vertex.point.map_or((SPACING * cos, SPACING * sin), on_canvas)
        };
        let mut places: Vec<_> = vertices.values().zip(0..).map(start).collect();
        stress::relax(&mut places, &all, &free, &steps, SPACING);
        for (vertex, place) in vertices.values_mut().zip(places) {
            vertex.point.get_or_insert(rounded(place));
        }
        self.redrawn(vertices, self.edges().to_vec()).unwrap_or_else(|_| self.clone())
    }

    fn is_shared(&self, _: &u32) -> bool {
        true
    }
}

fn on_canvas(point: Point) -> Place {
    (f64::from(point.x) * UNIT, -f64::from(point.y) * UNIT)
}

fn rounded((x, y): Place) -> Point {
    Point { x: (x / UNIT).round() as i32, y: (-y / UNIT).round() as i32 }
}

fn place(graph: &Colouring, vertex: u32) -> Place {
    graph.vertices().get(&vertex).and_then(|vertex| vertex.point).map_or((0.0, 0.0), on_canvas)
}

fn at((x, y): Place) -> String {
    format!("translate({x} {y})")
}

fn picture(graph: &Colouring, pointed: Option<(Player, u32)>) -> Html {
    let edges: String =
        graph.edges().iter().map(|&[a, b]| line(place(graph, a), place(graph, b))).collect();
    let vertex = |(&number, vertex): (&u32, &hackenbid_core::rulesets::Vertex)| {
        let coming = pointed.filter(|&(_, vertex)| vertex == number).map(|(player, _)| player);
        html! {
            <g transform={at(place(graph, number))}>
                <circle class="uncoloured" r={RADIUS.to_string()} />
                if vertex.owner.is_none() { <text class="board-label">{ number }</text> }
                if let Some(owner) = vertex.owner.or(coming) {
                    <g class={classes!("stone", side(owner), coming.map(|_| "coming"))}>
                        <circle r={RADIUS.to_string()} /><circle class="marking" r="17" /><text>{ number }</text>
                    </g>
                }
            </g>
        }
    };
    html! { <><path class="graph-edges" d={edges} /><g>{ for graph.vertices().iter().map(vertex) }</g></> }
}

#[component]
fn GraphView(props: &BoardProps<Colouring>) -> Html {
    let (graph, canvas, frame) = (&props.board, use_node_ref(), props.board.frame());
    let target = |_, &vertex: &u32| {
        html! { <g transform={at(place(graph, vertex))}><circle class="hit" r="28" /><circle class="push ring" r="26" /></g> }
    };
    let tick = |player: Player, &vertex: &u32| {
        let (x, y) = place(graph, vertex);
        ((x + player.pick(-20.0, 20.0), y - 20.0), Html::default())
    };
    html! {
        <Canvas
            kind={if graph.is_snort() { "snort" } else { "col" }}
            label={graph.about().title}
            {frame}
            scale=1.0
            node={canvas.clone()}
            class={classes!(props.tool.map(|_| "drawable"))}
        >
            if let Some(tool) = props.tool {
                { editor::view(graph, tool, canvas, frame, props.on_edit()) }
            } else {
                { picture(graph, props.pointed) }
            }
            { props.targets(target) }
            { props.ticks(10.0, tick) }
        </Canvas>
    }
}
