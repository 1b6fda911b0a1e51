//! Tables with named columns.

use gamecert::graph::Format;

use super::{assert_read, assert_refused};

#[test]
fn the_ends_are_found_by_their_headings() {
    assert_read(
        None,
        &[
            (",source,target\n0,5,6\n1,6,7\n", "5-6 6-7"),
            ("\tsource\ttarget\n0\t5\t6\n1\t6\t7\n", "5-6 6-7"),
            ("   source  target\n0       5       6\n1       6       7\n", "5-6 6-7"),
            ("|   | source | target |\n|--:|--:|--:|\n| 0 | 5 | 6 |\n| 1 | 6 | 7 |\n", "5-6 6-7"),
            ("My graph;;\n\nweight;To;From\n1,5;6;5\n;7;6\n", "5-6 6-7"),
            ("u v weight\n5 6 2\n6 7 2\n", "5-6 6-7"),
            ("note,src,dst\nit's (odd,\"a, b\",f(x)\n,c, \"f(x)\"\n", "a, b-f(x) c-f(x)"),
            ("Source,Target,Type,Id,Label\nA,B,Directed,0,\nB,C,Undirected,1,\n", "A>B B-C"),
            ("source,target,directed\nA,B,True\nB,C,False\n", "A>B B-C"),
        ],
    );
    assert_read(Some(Format::ArcList), &[("id,target,source\n0,A,B\n", "B>A")]);
    assert_read(Some(Format::Csv), &[("source,target\na:1,b:1\n", "a:1-b:1")]);
}

#[test]
fn a_damaged_table_is_refused() {
    assert_refused(&[
        ("id,source,target\n0,A,B\n1,B\n", "line 3: a vertex has no name"),
        ("id,source,target\n0,A,B\n1,Lee, Ann,B\n", "line 3: 4 cells, but line 1 names 3"),
        ("id,source,target\n0,A,B\n1,B,\"C\n", "line 3: a quote is not closed"),
        ("id,source,target\n0,A,B\n1,B,C\n2,C,A // last\n", "or vertex A"),
        ("id,source,target\n0,A,B\nid,source,target\n", "line 3: the column headings"),
        ("source,target,n\nA,#b,1\n#b,C,1\n", "could be a name or a remark"),
        ("source,target,weight\nA,B,1\nB,C,0\n", "line 3: weight 0"),
        ("source,target\n0,5,6\n1,6,7\n", "this line has 3"),
        ("   source  target\n0   5   6\n..  ...  ...\n", "line 3"),
        ("from,to,direction\nA,B,back\n", "neither directed nor undirected"),
        ("source,target,weight\n", "there are no edges"),
    ]);
}
