//! The grammar of edge lists, and the files that fit it only by accident.

use gamecert::graph::Format;

use super::{assert_read, assert_refused};
use crate::programs::Scratch;

const LETTERS: &str = "A-B A-D B-C C-D";
const NUMBERS: &str = "1-2 1-4 2-3 3-4";

#[test]
fn every_spelling_of_the_square_is_the_square_and_is_won() {
    let cases = [
        ("A <-> B\nB <-> C\nC <-> D\nD <-> A\n", LETTERS),
        ("A↔B\nB – C\nC ~ D\nD \\[UndirectedEdge] A\n", LETTERS),
        ("A,B\nB,C\nC,D\nD,A // last\n", LETTERS),
        ("A B % first\nB C\nC D\nD\u{a0}A # last\n", LETTERS),
        ("A -- B [color=red]\nB -- C;\nC -- D [label=\"]\", weight=2];\nD -- A\n", LETTERS),
        ("'A'-'B'\nB---C\nC-D\nD-A\n", LETTERS),
        ("A -- B -- C, C -- D; D -- A\n", LETTERS),
        ("A,\tB\nB\t--\tC\n“C”,‘D’\n(D - A)\n", LETTERS),
        ("| from | to |\n|:--|--:|\n| A | B |\n| B | C |\n| C | D |\n| D | A |\n", LETTERS),
        ("A B 2\nB C 1\nC D 7\nD A 1\n", LETTERS),
        ("[(1, 2),\n (2, 3),\n (3, 4),\n (4, 1)]\n", NUMBERS),
        (
            "UndirectedEdge[1, 2]\nUndirectedEdge[2, 3]\nUndirectedEdge[3, 4]\nUndirectedEdge[4, 1]",
            NUMBERS,
        ),
        ("1-2, 2-3, 3-4, 4-1\n", NUMBERS),
        ("```text\n1 2\n2 3\n3 4\n4 1\n```\n", NUMBERS),
        ("1-2-3-4-1\n", NUMBERS),
        ("1;2;0,5\n2;3;1,5\n3;4;2\n4;1;2\n", NUMBERS),
    ];
    assert_read(None, &cases);
    for (content, _) in cases {
        Scratch::new().pipe("gamecert hats - --json", content).exits(0).says(r#""outcome":"win""#);
    }
}

#[test]
fn arrows_are_arcs_and_the_format_directs_the_rest() {
    assert_read(None, &[("A -> B\nC <- B\nC → A\nA --> D\nD -- B\n", "A>B A>D B>C B-D C>A")]);
    assert_read(
        Some(Format::ArcList),
        &[("A B\nB C\nC -- D\n", "A>B B>C C-D"), ("target,source\nA,B\nB,C\n", "B>A C>B")],
    );
}

#[test]
fn names_may_have_several_parts_where_that_is_clear() {
    assert_read(
        None,
        &[
            ("Jean-Paul,Anne\nAnne,Bo Ek\n", "Anne-Bo Ek Anne-Jean-Paul"),
            ("v-1 v-2\nv-2 v-3\n", "v-1-v-2 v-2-v-3"),
            ("source,target\nNew York,El Paso\n", "El Paso-New York"),
            ("v v'\nv' O'Neil\n", "O'Neil-v' v-v'"),
            ("O'Neil\tBo\n", "Bo-O'Neil"),
            ("C C#\nC# 1/2\n", "1/2-C# C-C#"),
            ("-1 0\n0 1\n", "-1-0 0-1"),
            ("(0, 0)\t(0, 1)\n(0, 1)\t(1, 1)\n", "(0, 0)-(0, 1) (0, 1)-(1, 1)"),
            ("(0, 1) (1, 2) {}\n", "(0, 1)-(1, 2)"),
            ("\"a:b\",\"[c]\"\n\"[c]\",\"1-2\"\n", "1-2-[c] [c]-a:b"),
            ("graph tree {}\ntree wood {}\n", "graph-tree tree-wood"),
        ],
    );
}

#[test]
fn an_edge_whose_ends_are_called_like_headings_is_an_edge() {
    assert_read(
        None,
        &[
            ("u -> v\nv -> w\n", "u>v v>w"),
            ("u -- v\nw -- x\nx -- y\n", "u-v w-x x-y"),
            ("u v {}\nv w {}\n", "u-v v-w"),
            ("u,v,1.5\nv,w,2\n", "u-v v-w"),
            ("node0 node1\nnode1 node2\n", "node0-node1 node1-node2"),
            ("a source\nsource target\n", "a-source source-target"),
            ("id,source,target\n0,node1,node2\n", "node1-node2"),
            (",u,v,w\nu,0,1,0\nv,1,0,1\nw,0,1,0\n", "u-v v-w"),
            ("w: u v\nu: w\nv: w\n", "u-w v-w"),
            ("{'node1': ['node2'], 'node2': ['node1']}", "node1-node2"),
            ("Source -> Target\na -> b\n", "a>b"),
        ],
    );
    assert_refused(&[
        ("u v red\nv w blue\n", "headings or an edge"),
        ("node1 node2\nnode3 node4\n", "it could be column headings"),
        ("u,v,w\n0,1,0\n1,0,1\n0,1,0\n", "vertices (--format matrix) or headings (--format csv)"),
    ]);
}

#[test]
fn no_bare_name_has_a_bracket_a_quote_an_arrow_or_a_colon() {
    for mark in "()[]{}<>\"“:=⇒\u{200b}".chars() {
        for line in [format!("D A{mark}"), format!("{mark}D,A"), format!("D -- A{mark}x")] {
            assert_refused(&[(&format!("A B\nB C\nC D\n{line}\n"), "line 4: ")]);
        }
    }
}

#[test]
fn a_name_that_could_be_more_than_a_name_is_refused() {
    let several = "could be one name or several vertices";
    assert_refused(&[
        ("1-2, 2-3\n3-4, 4-1\n", several),
        ("1 2, 2 3\n3 4, 4 1\n", several),
        ("A-B, B-C\nC-D, D-A\n", several),
        ("A B; B C\nC D; D A\n", several),
        ("A/B, B/C\nC/D, D/A\n", several),
        ("A+B B+C\nC+D D+A\n", several),
        ("A、B B、C\nC、D D、A\n", several),
        ("A-B red\nB-C red\n", several),
        ("A-B\nB-C, C-D\nD-A\n", several),
        ("1-2\n2 -3\n3-1\n", several),
        ("(1, 2), (2, 3)\n(3, 4), (4, 1)\n", several),
        ("A - B, B - C\nC - D, D - A\n", "could be two edges, or one edge"),
        ("A,B\nB,C\nC,D\nD,A last\n", "line 4: \"A last\" could be one name, or vertex A"),
        ("A,B\nB,C\nC,D\nD,A// last\n", "or vertex A"),
        ("A B\nB C\nC D\nD A#last\n", "or vertex A"),
        ("A B\nB C\nC D\nD A.\n", "or vertex A"),
        ("1. A -- B\n2. B -- C\n", "or vertex B"),
        ("0 -1\n1 -2\n2 -0\n", several),
        ("0 (1, 3)\n1 (0, 2)\n2 (1, 3)\n3 (0, 2)\n", "could be one name, or vertex"),
        ("0---1\n", "line 1"),
        ("A B\nB -C\n", "a loose hyphen"),
        ("A B\nB,C\tD\n", "has a tab"),
        ("A B\nB ...\n", "left out"),
        ("A B\n\"B C\n", "a quote is not closed"),
        ("A B {} B C {}\n", "two vertex names"),
        ("A -> B [dir=none]\n", "`dir` is not read"),
        ("(0,1)\t(0,2)\n(0, 1)\t(0,2)\n", "differ only in case or spacing"),
    ]);
}

#[test]
fn a_line_that_could_be_no_edge_is_refused() {
    assert_refused(&[
        ("| a | b |\n|---|---|\n| P | Q |\n| Q | R |\n", "a title or column headings"),
        ("A B\nB C\n---\nC D\n", "line 4: a rule divides the edges"),
        ("A,B\nsource,target\nB,C\n", "line 2: column headings below the first line"),
        ("1 2\n2 3\n2030-11-12\n", "line 3: this could be several edges, or a date"),
        ("0,1\n#DIV/0!,2\n", "line 2: #DIV/0! is a spreadsheet's error"),
        ("A,B\nB,C\nTotal,2\n", "line 3: this could be a row of totals"),
        ("u,v\nA,B\nB,C\n", "a title or column headings"),
        ("*Vertices 2\n1 a\n2 b\n*Edges\n1 2\n", "Pajek files are not read"),
    ]);
}

#[test]
fn a_third_column_is_a_weight_only_if_it_can_be_nothing_else() {
    let (three, zero) = ("0 1 3\n1 0 2\n2 1 3\n3 0 2\n", "A B 1\nB C 0\n");
    assert_refused(&[
        (three, "(--format edge-list), or a vertex and two neighbours (--format adjacency-list)"),
        ("0,1,2\n1,2,1\n2,3,1\n", "or an index and an edge"),
        (zero, "line 2: weight 0 could mean an edge"),
    ]);
    assert_read(Some(Format::EdgeList), &[(three, "0-1 0-3 1-2"), (zero, "A-B B-C")]);
    assert_read(Some(Format::AdjacencyList), &[(three, "0-1 0-3 1-2 2-3")]);
}

#[test]
fn a_word_beside_the_ends_of_every_edge_is_no_vertex() {
    for line in ["U to V", "U and V", "U / V", "U & V", "e U V", "edge,U,V"] {
        let edges = [["1", "2"], ["2", "3"], ["3", "1"]];
        let file = edges.map(|[u, v]| line.replace('U', u).replace('V', v)).join("\n");
        assert_refused(&[(&file, "or a word beside the two ends of each edge")]);
    }
    assert_read(Some(Format::EdgeList), &[("hub 1 2\nhub 2 3\n", "1-hub 2-hub")]);
    assert_read(None, &[("hub 1 2\nhub 2 2\nrim 1 3\n", "1-hub 1-rim 2-hub")]);
}
