//! Placing a graph's vertices so that distances on the page follow those in the graph. This is stress
//! majorisation.

use std::collections::VecDeque;

pub type Place = (f64, f64);

const ROUNDS: usize = 150;

/// The fewest edges between each two vertices, followed in either direction. Vertices with no path
/// between them get the greatest distance that occurs.
pub fn distances(size: usize, edges: impl Iterator<Item = [usize; 2]>) -> Vec<Vec<f64>> {
    let mut neighbours = vec![Vec::new(); size];
    for [a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let from = |start: usize| {
        let (mut steps, mut queue) = (vec![f64::INFINITY; size], VecDeque::from([(start, 0.0)]));
        while let Some((vertex, count)) = queue.pop_front() {
            if steps[vertex].is_infinite() {
                steps[vertex] = count;
                queue.extend(neighbours[vertex].iter().map(|&next| (next, count + 1.0)));
            }
        }
        steps
    };
    let mut steps: Vec<_> = (0..size).map(from).collect();
    let apart =
        steps.iter().flatten().copied().filter(|steps| steps.is_finite()).fold(1.5, f64::max);
    steps.iter_mut().flatten().for_each(|steps| *steps = steps.min(apart));
    steps
}

/// Moves the `free` vertices among those that are `shown`, so that neighbours are `spacing` apart.
pub fn relax(
    places: &mut [Place],
    shown: &[usize],
    free: &[usize],
    steps: &[Vec<f64>],
    spacing: f64,
) {
    for _ in 0..ROUNDS {
        for &vertex in free.iter().filter(|_| shown.len() > 1) {
            let (mut x, mut y, mut all) = (0.0, 0.0, 0.0);
            for &other in shown.iter().filter(|&&other| other != vertex) {
                let (dx, dy) =
                    (places[vertex].0 - places[other].0, places[vertex].1 - places[other].1);
                let stretch = spacing * steps[vertex][other] / (dx * dx + dy * dy).sqrt().max(1e-6);
                let weight = steps[vertex][other].powi(-2);
                x += weight * (places[other].0 + stretch * dx);
                y += weight * (places[other].1 + stretch * dy);
                all += weight;
            }
            places[vertex] = (x / all, y / all);
        }
    }
    if free.len() == shown.len() && !shown.is_empty() {
        lay_flat(places, shown);
    }
}

/// Turns the drawing to lie along its longest axis, with its first vertex towards the left.
fn lay_flat(places: &mut [Place], shown: &[usize]) {
    let mean = |measure: &dyn Fn(Place) -> f64| {
        shown.iter().map(|&vertex| measure(places[vertex])).sum::<f64>() / shown.len() as f64
    };
    let (x0, y0) = (mean(&|(x, _)| x), mean(&|(_, y)| y));
    let angle = (2.0 * mean(&|(x, y)| (x - x0) * (y - y0)))
        .atan2(mean(&|(x, y)| (x - x0).powi(2) - (y - y0).powi(2)))
        / 2.0;
    let (sin, cos) = angle.sin_cos();
    let turned = |(x, y): Place| ((x - x0) * cos + (y - y0) * sin, (y - y0) * cos - (x - x0) * sin);
    let side = if turned(places[shown[0]]).0 > 0.0 { -1.0 } else { 1.0 };
    places.iter_mut().for_each(|place| *place = (side * turned(*place).0, turned(*place).1));
}
