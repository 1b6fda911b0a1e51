"""Many graphs in one run, and the commands that have no function of their own."""

from pathlib import Path

import networkx as nx
import pytest

import gamecert


def test_the_results_of_a_stream_are_in_the_order_of_its_graphs() -> None:
    graphs = nx.graph_atlas_g()[1:]
    results = gamecert.prove("domination", iter(graphs))
    assert len(results) == len(graphs) == 1252
    for place in range(0, len(graphs), 139):
        assert results[place] == gamecert.domination(graphs[place])


@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_collection_may_have_any_size(count: int) -> None:
    results = gamecert.prove("hats", [nx.cycle_graph(4)] * count)
    assert [result.outcome for result in results] == ["win"] * count


def test_a_range_keeps_its_order() -> None:
    results = gamecert.prove("chessboard", "1..12")
    won = [coins for coins, result in enumerate(results, 1) if result.outcome == "win"]
    assert won == [1, 2, 4, 8]
    assert list(results[-2:]) == [gamecert.chessboard(11), gamecert.chessboard(12)]


def test_a_graph_that_fails_does_not_lose_the_others() -> None:
    graphs = [nx.path_graph(2), nx.empty_graph(2), nx.path_graph(5)]
    with pytest.raises(gamecert.InputError, match="^graph 2: vertex 0 has no neighbour") as caught:
        gamecert.prove("domination", graphs, variant="total")
    assert {place: it.value for place, it in caught.value.results.items()} == {0: 2, 2: 3}
    with pytest.raises(gamecert.InputError, match="^graph 3: a loop"):
        gamecert.prove("hats", [*graphs[:2], nx.Graph([(0, 0)])])


def test_a_collection_holds_nothing_but_graphs() -> None:
    with pytest.raises(gamecert.InputError, match="in a collection, not 'path:3'"):
        gamecert.prove("hats", [nx.path_graph(2), "path:3"])
    with pytest.raises(gamecert.InputError, match="one list"):
        gamecert.prove("hats", nx.path_graph(2), nx.path_graph(3))


def test_a_result_serves_as_an_operand_or_an_option() -> None:
    edge = gamecert.hats(nx.Graph([("-a", "b")]), colours=2)
    (glued,) = gamecert.prove("hat-glue", edge, "-a", edge, "b")
    assert sorted(glued.statement()["hatness"]) == [2, 2, 4]
    assert gamecert.hats("cycle:4", from_=[edge, glued]).outcome == "win"
    assert gamecert.hats("cycle:4", from_=edge).outcome == "win"


def test_commands_that_choose_their_own_statements() -> None:
    assert gamecert.prove("hat-cycles")[0].holds
    assert gamecert.prove("three-fifths", nx.petersen_graph())[0].at_most == 5
    assert gamecert.prove("domination-trees", 6)[0].headline.startswith("γg(T) ≤ 3 ")
    maximal = gamecert.prove("hat-maximal", nx.path_graph(2), up_to=3)
    assert {result.outcome for result in maximal} == {"win", "lose"}
    census = gamecert.prove("domination-census", "all:5", where="connected", extremal=True)
    assert [result.value for result in census] == [3, 3]


@pytest.mark.parametrize(
    ("command", "operand"),
    [("domination", "all:5"), ("domination-census", "all:5"), ("domination-trees", 5)],
)
def test_a_false_bound_is_refuted(command: str, operand: object) -> None:
    with pytest.raises(gamecert.Refuted, match="the bound fails: γg") as caught:
        gamecert.prove(command, operand, bound="n/2")
    counterexample = caught.value.counterexample
    assert counterexample is not None
    assert counterexample.statement()["at_least"] >= 3


def test_cubes_leave_nothing_in_the_working_folder(folder: Path) -> None:
    with pytest.raises(gamecert.Undecided):
        gamecert.hats("cycle:8", method="sat", cubes=16, timeout=1)
    assert list(folder.iterdir()) == []


def test_a_certificate_in_pieces_stays_where_it_is(folder: Path) -> None:
    with pytest.raises(gamecert.InputError, match="prove it in an archive"):
        gamecert.hats("cycle:5", method="sat", cubes=4, pieces=True)
    run = "hats cycle:5 --method sat --cubes 4 --pieces"
    claim = f'title = "T"\n[[claim]]\nlabel = "A"\nrun = "{run}"\nexpect = "lose"\n'
    (folder / "claims.toml").write_text(claim)
    (result,) = gamecert.archive("claims.toml")
    assert result.file == folder / "a.cert"
    assert gamecert.verify("a.cert").statement() == result.statement()
    with pytest.raises(gamecert.InputError, match="is in pieces"):
        result.save("b.cert")
    with pytest.raises(gamecert.Rejected, match="is in pieces"):
        gamecert.verify(result.certificate)
    gamecert.hats("path:2").save("a.cert")
    with pytest.raises(gamecert.InputError, match="has changed"):
        result.statement()
