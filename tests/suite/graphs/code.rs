//! Graphs as values of Python, SageMath, Mathematica and JSON.

use gamecert::graph::Format;

use super::{assert_read, assert_refused, read_as};

#[test]
fn python_and_json_values_are_read() {
    assert_read(
        None,
        &[
            ("edges = [(0, 1), # the first\n (1, 2)]", "0-1 1-2"),
            ("(0, 1), (1, 2), (2, 3)", "0-1 1-2 2-3"),
            ("(0, 1, None),\n(1, 2, 'a'),\n", "0-1 1-2"),
            ("[[0, 1], [1, 2]]", "0-1 1-2"),
            ("[(np.int64(0), np.int64(1))]", "0-1"),
            ("[('it\\'s', \"\\u00e9\", {'weight': 2})]", "it's-é"),
            ("[((0, 0), (0, 'a'))]", "(0, 'a')-(0, 0)"),
            ("OutEdgeView([(0, 1), (1, 2)])", "0>1 1>2"),
            ("G = nx.DiGraph([(0, 1)])", "0>1"),
            ("Graph({0: [1], 2: []}, name='x')", "0-1 2"),
            ("Graph([[0, 1, 2], [(0, 1)]])", "0-1 2"),
            ("{0: {1: {}}, 1: {0: {}}, 2: {}}", "0-1 2"),
            ("{\"0\": [1], \"1\": [0]}", "0-1"),
            ("[[1], [0, 2], [1], []]", "0-1 1-2 3"),
            ("[[0. 1. 0.]\n [1. 0. 0.]\n [0. 0. 0.]]", "0-1 2"),
            ("array([[0, 1, 0], [0, 0, 0], [0, 0, 0]], dtype=uint8)", "0>1 2"),
            (r#"[{"source": "a", "target": "b", "weight": 2}]"#, "a-b"),
            (
                r#"{"directed": true, "multigraph": false, "graph": {},
                    "nodes": [{"id": 0}, {"id": 1}, {"id": 2}], "links": [{"source": 1, "target": 0}]}"#,
                "1>0 2",
            ),
        ],
    );
    assert_read(Some(Format::ArcList), &[("[(0, 1), (1, 2)]", "0>1 1>2")]);
}

#[test]
fn mathematica_values_are_read() {
    assert_read(
        None,
        &[
            ("(* a remark *)\n{1 \\[UndirectedEdge] 2, DirectedEdge[2, 3], 3 -> 4}", "1-2 2>3 3>4"),
            ("g = Graph[{a, b, c}, {a <-> b}, VertexLabels -> \"Name\"];", "a-b c"),
            ("Graph[{1 -> 2}, {GraphLayout -> {\"Dimension\" -> 2}}]", "1>2"),
            ("Graph[{5, 7, 9}, {Null, {{1, 3}}}]", "5-9 7"),
            ("Graph[{5, 7, 9}, {{{2, 1}}, Null}]", "7>5 9"),
            ("{{0, 1, 0}, {1, 0, 0}, {0, 0, 0}}", "1-2 3"),
            ("{{1, 2}, {2, 3}}", "1-2 2-3"),
        ],
    );
}

#[test]
fn a_value_with_two_meanings_needs_its_format() {
    let columns = read_as(r#"{"u": [0], "v": [1]}"#, Some(Format::EdgeList));
    assert!(columns.unwrap_err().to_string().contains("columns or vertices"));
    let square = "[[1, 3], [0, 2], [1, 3], [0, 2]]";
    assert_read(Some(Format::AdjacencyList), &[(square, "0-1 0-3 1-2 2-3")]);
    assert_read(Some(Format::EdgeList), &[(square, "0-2 1-3")]);
    assert_refused(&[
        (
            square,
            "edges (--format edge-list), or each vertex's neighbours (--format adjacency-list)",
        ),
        ("{0: [1], 1: [2], 2: []}", "--format successor-list"),
        ("[[0, 1, 2], [1, 2, 3]]", "three vertices could be"),
        ("[(0, [1]), (1, [0])]", "one vertex or several"),
        ("{1 -> {2, 3}}", "one vertex or several"),
        ("Graph({0: [(1, 5)]})", "a neighbour and its weight"),
        (r#"{"source": [0], "target": [1]}"#, "columns or vertices"),
    ]);
}

#[test]
fn a_value_that_is_not_wholly_understood_is_refused() {
    assert_refused(&[
        ("[(0, 1),\n(1, 2)", "line 2: the file ends before its last bracket"),
        ("[(0, 1), ..., (8, 9)]", "left out"),
        ("[(0, 1) (* open", "expected a name or a list"),
        ("[(Ann Lee, Bo)]", "a comma is missing"),
        ("[(0, 1), (1, None)]", "a vertex is missing"),
        ("[(0, 1), (1, 2, 3)]", "differ in length"),
        ("[(0, 1, 2, 3)]", "an edge has two ends"),
        ("[(0, 1)]\n[(1, 2)]", "line 2: a second value"),
        ("{1 <-> 2, 2 <-> 3}\n{1 <-> 3, 3 <-> 4}", "line 2: a second value"),
        ("graphs.CycleGraph(4)", "is not evaluated"),
        ("Graph([(0, 1)], directed=True)", "\"directed\" could change the graph"),
        (r#"{"n": 5, "edges": [[0, 1]]}"#, "\"n\" could change the graph"),
        ("Graph[{1 -> 2}, DirectedEdges -> False]", "DirectedEdges is not read"),
        ("Graph[{1, 2}, {1 <-> 3}]", "3 is not among the vertices"),
        ("Graph[{1, 2}, {Null, SparseArray[x]}]", "export EdgeList[g]"),
    ]);
}
