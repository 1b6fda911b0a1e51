//! Adjacency lists and adjacency matrices.

use gamecert::graph::Format;

use super::{assert_read, assert_refused};

#[test]
fn symmetric_lists_are_graphs_and_may_follow_each_other() {
    assert_read(
        None,
        &[
            ("1: 2\n2: 1\n3:\n\n1: 2 3\n2: 1\n3: 1\n\n1: \n", "1-2 3 / 1-2 1-3 / 1"),
            ("a: [b, c]\n\nb: a\n\nc: {a}\n", "a-b a-c"),
            ("Graph 1, order 2.\n 0 : 1;\n 1 : 0;\nGraph 2, order 1.\n 0 : ;\n", "0-1 / 0"),
        ],
    );
}

#[test]
fn a_list_that_is_not_symmetric_needs_its_format() {
    for content in ["0: 1\n1: 2\n2: 3\n3: 0\n", "#x.py\n# GMT Mon\n# \n0 1\n1 2\n2 3\n3 0\n"] {
        let both = "a graph (--format adjacency-list) or a digraph (--format successor-list)";
        assert_refused(&[(content, both)]);
        assert_read(Some(Format::AdjacencyList), &[(content, "0-1 0-3 1-2 2-3")]);
        assert_read(Some(Format::SuccessorList), &[(content, "0>1 1>2 2>3 3>0")]);
    }
    assert_read(Some(Format::AdjacencyList), &[("A B\nA C\nD\n", "A-B A-C D")]);
}

#[test]
fn a_damaged_list_is_refused() {
    assert_refused(&[
        ("1: 2\n2: 1\n1: 2 3\n2: 1\n3: 1\n", "line 3: vertex 1 is listed twice"),
        ("Neighbours:\n1: 2\n2: 1\n", "line 1: \"Neighbours\" could be a title"),
        ("1: 2\n2: 1\n3 4\n", "line 3: only some lines"),
        ("1: 2-4\n", "could be one name or several"),
        ("1: 1\n", "a loop at vertex 1"),
    ]);
}

#[test]
fn matrices_are_read_with_their_names_and_directions() {
    assert_read(
        None,
        &[
            ("0\n\n0 1\n1 0\n\n0 1 0\n1 0 0\n0 0 0\n", "0 / 0-1 / 0-1 2"),
            ("0 1\n1 0\n\n0 0 1\n0 0 1\n1 1 0\n", "0-1 / 0-2 1-2"),
            ("01\n10\n\n010\n001\n100\n", "0-1 / 0>1 1>2 2>0"),
            ("0 1 0\n\n1 0 0\n\n0 0 0\n", "0-1 2"),
            ("0,2.5,0,0\n2.5,0,0,0\n0,0,0,7\n0,0,0,0\n", "0-1 2>3"),
            ("[0 1 0]\n[1 0 0]\n[0 0 0]\n", "0-1 2"),
            (";C;A;B\nC;0;1;0\nA;1;0;0\nB;0;0;0\n", "A-C B"),
            ("name,C,A,B\nC,0,1,0\nA,1,0,0\nB,0,0,0\n", "A-C B"),
            ("C,A,B\nFalse,True,False\nTrue,False,False\nFalse,False,False\n", "A-C B"),
            ("0,1,2\n0.0,1.0,0.0\n1.0,0.0,0.0\n0.0,0.0,0.0\n", "0-1 2"),
            ("   0  1\n0  0  1\n1  0  0\n", "0>1"),
        ],
    );
}

#[test]
fn a_small_matrix_that_could_be_edges_needs_its_format() {
    let cases = [
        ("0 1 4\n1 0 5\n4 5 0\n", "0-1 0-2 1-2"),
        ("0 0.5\n0.25 0\n", "0-1"),
        ("0 1\n0 0\n", "0>1"),
        ("name,A\nA,0\n", "A"),
    ];
    let both = "an adjacency matrix (--format matrix) or edges (--format edge-list)";
    assert_refused(&cases.map(|(content, _)| (content, both)));
    assert_read(Some(Format::Matrix), &cases);
}

#[test]
fn a_damaged_matrix_is_refused() {
    assert_refused(&[
        ("0 1 0 0\n1 0 1 0\n0 1 0 1\n", "4 columns and 3 rows"),
        ("0 1 0\n1 0 1\n0 1 0\n0 1 1\n", "line 4: the matrix has 3 columns and more rows"),
        ("0 1 0 0\n1 0 1\n", "line 2: this row of the matrix has 3 entries, not 4"),
        ("0 1 0\n1 1 1\n0 1 0\n", "line 2: a loop at vertex 1"),
        ("0 1 0 0\n1 0 -1 0\n", "\"-1\" is neither 0 nor a positive number"),
        (",A,B,C\nB,1,0,0\n", "the row is \"B\""),
        ("0 1 0 0\n1 0 inf 0\n", "\"inf\" is neither"),
        (
            ",A,B,C\nA,0,1,0\nC,0,1,0\nB,1,0,1\n",
            "line 3: the row is \"C\", but its column is \"B\"",
        ),
    ]);
}
