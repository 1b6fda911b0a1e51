//! The formats that number their vertices: nauty's, DIMACS and Matrix Market.

use gamecert::graph::Graph;
use itertools::Itertools;

use super::{assert_read, assert_refused, read};

#[test]
fn incremental_sparse6_lists_the_changes() {
    let graphs = read(include_str!("files/inc.s6")).unwrap();
    // As nauty's copyg converts the file.
    let expected = ["CF", "CU", "CV", "C]", "C^", "C~"];
    assert_eq!(graphs.iter().map(Graph::graph6).collect_vec(), expected);
    assert_read(None, &[(":An\n;\n", "0-1 / 0-1"), ("A_\n;\n", "0-1")]);
    assert_refused(&[(";ov\n", "no undirected graph precedes"), ("&BP_\n;ov\n", "line 2")]);
}

#[test]
fn graph6_may_start_with_a_bracket() {
    for (first, order, length) in [('[', 28, 63), ('{', 60, 295)] {
        assert_eq!(read(format!("{first}{}", "?".repeat(length))).unwrap()[0].order(), order);
    }
}

#[test]
fn dimacs_has_other_kinds_of_lines() {
    assert_read(
        None,
        &[
            ("p edge 3 1\nd 2 L2\nv 0.5 1\nx MINLENGTH 1\nn 1 5\ne 1 2 7\n", "1-2 3"),
            ("p sp 3 2\na 1 2 9\na 3 2 4\n", "1>2 3>2"),
            ("p ds 3 1\n1 3\n", "1-3 2"),
            ("c one\np edge 2 1\ne 1 2\nc two\np edge 1 0\n", "1-2 / 1"),
            (&format!("{}p edge 2 0\n", "c remark\n".repeat(50)), "1 2"),
        ],
    );
    assert_refused(&[
        ("p cnf 2 1\n1 2 0\n", "line 2: expected `e U V`"),
        ("p edge 3 1\ne 1 2 e 2 3\n", "line 2: expected `e U V`"),
        ("p sp 3 2\na 1 2 1\n", "promises 2 edges, but there are 1"),
    ]);
}

#[test]
fn matrix_market_is_read_in_both_layouts() {
    let file = |rest| format!("%%MatrixMarket matrix {rest}");
    assert_read(
        None,
        &[
            (&file("coordinate pattern symmetric\n% remark\n3 3 1\n2 1\n"), "1-2 3"),
            (&file("coordinate real general\n3 3 2\n2 1 0.5\n3 3 0\n"), "2>1 3"),
            (&file("array integer general\n2 2\n0\n1\n0\n0\n"), "2>1"),
            (&file("array real symmetric\n3 3\n0\n0\n1\n0\n0\n0\n"), "1-3 2"),
        ],
    );
    assert_refused(&[
        (&file("coordinate pattern general\n3 4 1\n1 2\n"), "must be square"),
        (&file("coordinate pattern general\n3 3 2\n1 2\n"), "promises 2 entries"),
        (&file("coordinate real general\n3 3 1\n1 2 0\n"), "line 3: a stored 0"),
        (&file("coordinate real skew-symmetric\n3 3 1\n2 1 1\n"), "an adjacency matrix has"),
        (&file("array real general\n1 1\n1\n"), "a loop at vertex 1"),
    ]);
}
