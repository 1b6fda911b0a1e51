//! Files that are too deep or too large, and streams that must not be held in memory.

use gamecert::{Error, graph};
use itertools::Itertools;

use super::{assert_refused, read};
use crate::programs::Scratch;

#[test]
fn deep_nesting_is_refused() {
    for (start, opener) in
        [("", "[ "), ("", "f("), ("graph {", "{"), ("graph [", "a ["), ("<graphml>", "<a>")]
    {
        let message = read(format!("{start}{}", opener.repeat(100_000))).unwrap_err().to_string();
        assert!(message.contains("levels of nesting"), "{opener}: {message}");
    }
    assert_refused(&[(&format!("A B\nB {}", "(".repeat(100_000)), "line 2")]);
}

#[test]
fn a_long_walk_needs_no_deep_stack() {
    let walk = (0..100_000).join(" -- ");
    for content in [format!("graph {{ {walk} }}"), format!("Graph[{{{walk}}}]"), walk] {
        assert_eq!(read(content).unwrap()[0].edges().count(), 99_999);
    }
}

#[test]
fn a_short_file_with_a_huge_graph_is_refused() {
    let side = |name: char| (0..20_000).map(|number| format!("{name}{number}")).join(" ");
    for content in [
        "p edge 99999999999 0".to_owned(),
        "%%MatrixMarket matrix array real general\n99999999999 99999999999".to_owned(),
        "%%MatrixMarket matrix coordinate pattern general\n9 9 99999999999".to_owned(),
        format!("graph {{ {{{}}} -- {{{}}} }}", side('a'), side('b')),
        format!("A B\nB {}", "C".repeat(257)),
    ] {
        assert!(matches!(read(&content), Err(Error::TooLarge(_))), "{content:.60}");
    }
}

#[test]
fn a_stream_gives_its_graphs_before_it_is_read_to_the_end() {
    for block in ["A_\n", "1: 2\n2: 1\n\n", "0 1 0\n1 0 0\n0 0 0\n\n", "p edge 2 1\ne 1 2\n"] {
        let scratch = Scratch::new();
        scratch.write("graphs", [block.repeat(10).as_bytes(), b"\xff"].concat());
        let graphs = graph::read(scratch.path("graphs").to_str().unwrap()).unwrap().collect_vec();
        let (last, others) = graphs.split_last().unwrap();
        assert!(last.is_err() && others.len() >= 9, "{block}");
        assert!(others.iter().all(|graph| graph.as_ref().unwrap().edges().count() == 1));
    }
}
