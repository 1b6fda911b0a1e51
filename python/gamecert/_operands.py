"""What a proving command works on: texts, files, earlier results and graphs."""

import os
from collections.abc import Hashable, Sequence
from numbers import Integral
from pathlib import Path

from ._errors import InputError
from ._graphs import Graph, NamedGraph, graphml
from ._results import Result, unchanged_file
from ._words import file_word, is_collection, items


class Operands:
    """The words that follow a command's options. Graphs go down standard input."""

    def __init__(self, operands: Sequence[object], scratch: Path) -> None:
        self._scratch = scratch
        self._files = 0
        self.graphs: list[NamedGraph] | None = None
        words = [self._word(operand) for operand in operands]
        self.words = ["--", *words] if self.graphs is None else ["--format=graphml", "--", *words]
        self.stdin = b"" if self.graphs is None else graphml(self.graphs)

    def name(self, vertex: Hashable) -> str:
        """What the program calls a vertex."""
        if self.graphs is None:
            return str(vertex)
        names = {graph.name(vertex) for graph in self.graphs}
        if len(names) > 1:
            raise InputError(f"the graphs have different names for the vertex {vertex!r}")
        return names.pop()

    def file_of(self, result: Result) -> Path:
        if in_pieces := unchanged_file(result):
            return in_pieces
        self._files += 1
        file = self._scratch / f"given-{self._files}.cert"
        file.write_bytes(result.certificate)
        return file

    def _word(self, operand: object) -> str:
        if isinstance(operand, Result):
            return str(self.file_of(operand))
        if isinstance(operand, os.PathLike):
            return file_word(operand)
        if isinstance(operand, str | Integral):
            return str(operand)
        if self.graphs is not None:
            raise InputError("several graphs go in one list")
        members = [operand] if isinstance(operand, Graph) else items(operand)
        graphs = [member for member in members if isinstance(member, Graph)]
        if len(graphs) < len(members):
            stray = next(member for member in members if not isinstance(member, Graph))
            place = " in a collection" if is_collection(operand) else ""
            raise InputError(f"expected a graph of networkx or SageMath{place}, not {stray!r}")
        self.graphs = [NamedGraph(graph) for graph in graphs]
        return "-"
