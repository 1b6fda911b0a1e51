//! DOT, GML, GraphML and GEXF.

use super::{assert_read, assert_refused};

#[test]
fn dot_is_read() {
    assert_read(
        None,
        &[
            ("/* a */ strict Graph \"G\"\n{ a -- b -- c; d // e -- f\n}", "a-b b-c d"),
            (
                "digraph{\nrankdir=LR; node [shape=box]\na:p:n -> {b c} [label=<<b>x</b>>]}",
                "a>b a>c",
            ),
            (
                "graph { subgraph cluster { a -- b } a, b -- \"c\\\"\" + \"d\" }",
                "a-b a-c\"d b-c\"d",
            ),
            ("graph { n0 [label=\"B\"]; n1 [label=A]; n0 -- n1 }", "A-B"),
            ("graph { n0 [label=A]; n1 [label=A]; n0 -- n1 }", "n0-n1"),
            ("graph { 01 -- 1 } digraph { 1->-2 }", "01-1 / 1>-2"),
        ],
    );
    assert_refused(&[
        ("graph {\na -> b }", "line 2: a `graph` has only `--`"),
        ("graph { 1-2 }", "is no name unless it has double quotes"),
        ("graph { a -- b", "the end of the file"),
        ("graph { a -- {a b} }", "a loop at vertex a"),
        ("digraph { edge [dir=none]; a -> b }", "with this `dir`"),
        ("graph { a -- b [style=invis] }", "with this `style`"),
        ("graph { subgraph s { a } b -- subgraph s { c } }", "defined in two places"),
    ]);
}

#[test]
fn gml_is_read() {
    let nodes = "node [ id 1 ] node [ id 2 graphics [ x 1.5 ] ] node [ id 3 ]";
    let graph = |rest| format!("Creator \"x [\"\ngraph\n[\n{nodes}\n{rest} ]");
    assert_read(
        None,
        &[
            (&graph("edge [ source 2 target 1 ]"), "1-2 3"),
            (&graph("edge [ source 2 target 1 ] directed 1"), "2>1 3"),
            (&graph("edge [ source 2 target 1 directed 1 ] edge [ source 2 target 3 ]"), "2>1 2-3"),
            ("graph [ node [ id 0 label \"Zo&#235;\" ] ] graph [ node [ id 0 ] ]", "Zoë / 0"),
        ],
    );
    assert_refused(&[
        (&graph("edge [ source 2 target 4 ]"), "line 5: 4 is not among the vertices"),
        (&graph("edge [ source 1 target 2 target 3 ]"), "exactly one `target`"),
        (&graph("node [ id 1 ]"), "vertex 1 is listed twice"),
        (&graph("node [ id 4 graph [ ] ]"), "a nested graph"),
        (&graph("node [ id 4 isGroup 1 ]"), "a nested graph"),
        (&graph("] edge [ source 1 target 2"), "outside the graph"),
        (&graph("edge [ source 1 target 2"), "ends before its last `]`"),
    ]);
}

#[test]
fn graphml_is_read() {
    let nodes = "<node id='a'/><node id='b'/><node id='c&amp;'/>";
    let graph = |rest| {
        format!("<graphml><graph edgedefault='directed'>\n{nodes}\n{rest}</graph></graphml>")
    };
    assert_read(
        None,
        &[
            (
                &graph("<edge source='b' target='a'/><!-- <edge source='a' target='b'/> -->"),
                "b>a c&",
            ),
            (
                &graph("<edge source='b' target='a' directed='false'/><data><node/></data>"),
                "a-b c&",
            ),
            (
                "<graphml><key id='k' for='node' attr.name='name'/><graph edgedefault='undirected'>\
                 <node id='n0'><data key='k'>A&amp;B</data></node></graph>\
                 <graph edgedefault='undirected'><node id='n0'/></graph></graphml>",
                "A&B / n0",
            ),
        ],
    );
    assert_refused(&[
        (&graph("<hyperedge/>"), "line 3: <hyperedge> makes a hypergraph"),
        (&graph("<node id='d'><graph/></node>"), "a nested graph"),
        (&graph("<edge source='a' target='a'/>"), "line 3: a loop at vertex a"),
        (&graph("<edge source='a' target='z'/>"), "z is not among the vertices"),
        (&graph("<edge source='a'/>"), "<edge> has no `target`"),
        (&graph("<Edge source='a' target='b'/>"), "no element \"Edge\""),
        (&graph("&elsewhere;"), "not XML"),
        ("<graphml><graph edgedefault='directed'><node id='a'/>", "ends before its last tag"),
        ("<graphml><graph><edge source='a' target='b'/></graph></graphml>", "no `edgedefault`"),
        ("<svg/>", "neither GraphML nor GEXF"),
    ]);
}

#[test]
fn gexf_is_read() {
    let graph = |attributes, edge| {
        let nodes = "<nodes><node id='0' label='A'/><node id='1' label='B'/></nodes>";
        let edges = format!("<edges><edge source='1' target='0' {edge}/></edges>");
        format!("<gexf><graph {attributes}>{nodes}{edges}</graph></gexf>")
    };
    assert_read(
        None,
        &[
            (&graph("", ""), "A-B"),
            (&graph("defaultedgetype='directed'", ""), "B>A"),
            (&graph("defaultedgetype='directed'", "type='mutual'"), "A-B"),
        ],
    );
    assert_refused(&[(&graph("mode='dynamic'", ""), "changes with time")]);
}
