//! The blocks of a rooted graph: its bridges, its loops, and its largest pieces with no cut vertex.

/// A block, which hangs from the one of its vertices that is nearest the ground.
pub(super) struct Block {
    pub root: usize,
    pub edges: Vec<usize>,
}

const UNSEEN: usize = usize::MAX;

/// The blocks joined to vertex 0, each after everything that hangs from it, and with all that rests
/// on one ground block listed together. This is Hopcroft and Tarjan's search, without recursion.
pub(super) fn blocks(vertices: usize, ends: &[[usize; 2]]) -> Vec<Block> {
    // Each vertex heads a linked list of arcs. Arc 2e runs along edge e, and arc 2e + 1 back.
    let (mut first_arc, mut next_arc) =
        (vec![UNSEEN; vertices], Vec::with_capacity(2 * ends.len()));
    for (arc, &from) in ends.as_flattened().iter().enumerate() {
        next_arc.push(std::mem::replace(&mut first_arc[from], arc));
    }
    let (mut depth, mut lowest) = (vec![UNSEEN; vertices], vec![0; vertices]);
    let (mut blocks, mut open_edges) = (Vec::new(), Vec::new());
    // For each vertex on the path: the edge that led to it, and where that edge is in `open_edges`.
    let mut path = vec![(0, UNSEEN, 0)];
    depth[0] = 0;
    while let Some(&(vertex, entry, entry_place)) = path.last() {
        let arc = first_arc[vertex];
        if arc == UNSEEN {
            path.pop();
            if let Some(&(parent, ..)) = path.last() {
                lowest[parent] = lowest[parent].min(lowest[vertex]);
                if lowest[vertex] >= depth[parent] {
                    blocks.push(Block { root: parent, edges: open_edges.split_off(entry_place) });
                }
            }
            continue;
        }
        first_arc[vertex] = next_arc[arc];
        let (edge, neighbour) = (arc / 2, ends.as_flattened()[arc ^ 1]);
        if neighbour == vertex {
            blocks.extend((arc % 2 == 0).then(|| Block { root: vertex, edges: vec![edge] }));
        } else if depth[neighbour] == UNSEEN {
            (depth[neighbour], lowest[neighbour]) = (path.len(), path.len());
            path.push((neighbour, edge, open_edges.len()));
            open_edges.push(edge);
        } else if edge != entry && depth[neighbour] < depth[vertex] {
            lowest[vertex] = lowest[vertex].min(depth[neighbour]);
            open_edges.push(edge);
        }
    }
    blocks
}
