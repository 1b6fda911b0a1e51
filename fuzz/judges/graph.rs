//! A graph file is refused, or gives well-formed games. Its graphs survive a trip through graph6.

use gamecert::{graph, hats};

use super::scratch;

pub fn judge(data: &[u8]) {
    let Ok(graphs) = graph::read(scratch::file("graph", data).to_str().unwrap()) else { return };
    for graph in graphs.map_while(Result::ok).filter(|graph| graph.order() < 1000) {
        assert_eq!(hats::game(&graph, 3).validate(), Ok(()));
        if !graph.is_directed() {
            let copy = graph::read(&format!("g6:{}", graph.graph6())).unwrap().next().unwrap();
            assert!(copy.unwrap().arcs().eq(graph.arcs()));
        }
    }
}
