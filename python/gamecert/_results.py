"""What the checker says of a certificate that it accepts."""

import base64
import html
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, NoReturn, overload

from . import _saving
from ._errors import InputError, Undecided
from ._failures import checker_failure, generator_failure
from ._programs import CHECKER, GENERATOR, Line, run, scratch_folder
from ._words import FileName, option_words

# A notebook waits so long for a picture.
DRAWING_SECONDS = 10


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """A verified certificate. A field that its statement does not have is `None`."""

    headline: str
    """The statement as a paper would write it."""
    claim: str
    """The statement in words."""
    statement_sha256: str
    """The identity of the statement, which all its proofs share."""
    rules: tuple[str, ...]
    """The rules that the proof uses."""
    outcome: Literal["win", "lose", "defeated", "vacuous"] | None
    """How a game ends, or a given strategy."""
    value: int | None
    """An exact number, such as the length of a game."""
    at_least: int | None
    """A lower bound on a number that is not known exactly."""
    at_most: int | None
    """An upper bound on a number that is not known exactly."""
    disproving: int | None
    """How many placements defeat an audited strategy."""
    holds: Literal[True] | None
    """Set for a claim about many games."""
    extremal: tuple[str, ...] | None
    """The graphs that a claim about a class singles out, in graph6."""
    label: str | None
    """The claim's label, if it comes from an archive."""
    certificate: bytes
    """The content of the `.cert` file."""
    file: Path | None = None
    """Where a certificate in pieces is. It cannot do without the folder beside that file."""

    def save(self, file: FileName) -> None:
        """Write the certificate. It replaces another certificate or an empty file, and no other."""
        if self.file is not None:
            raise InputError(f"{str(self.file)!r} is in pieces; copy it with the folder beside it")
        _saving.save(self.certificate, file)

    def statement(self) -> dict[str, Any]:
        """The whole statement, as `gamecert-check --statement` gives it."""
        checked = run(CHECKER, ["--statement", str(unchanged_file(self) or "-")], self.certificate)
        if checked.code != 0:
            raise checker_failure(checked)
        statement: dict[str, Any] = checked.lines()[0]["statement"]
        return statement

    def draw(self, **options: object) -> str:
        """The text of a picture, with the options of `gamecert draw`, such as `format="tex"`."""
        with scratch_folder() as scratch:
            file = scratch / "result.cert"
            file.write_bytes(self.certificate)
            source = unchanged_file(self) or file
            drawn = run(GENERATOR, ["draw", *option_words(options), "--", str(source)])
        if drawn.code != 0:
            raise generator_failure(drawn, [])
        return drawn.stdout

    def __bool__(self) -> NoReturn:
        raise TypeError("a Result is neither true nor false; test its outcome, value or holds")

    def __str__(self) -> str:
        return self.headline if self.label is None else f"{self.label}: {self.headline}"

    def __repr__(self) -> str:
        return f"<Result: {self}>"

    def _repr_html_(self) -> str:
        headline = f"<p>{html.escape(str(self))}</p>"
        try:
            svg = self.draw(format="svg", timeout=DRAWING_SECONDS)
        except (InputError, Undecided):
            return headline
        # As an image, the picture shares no style and no id with the rest of the page.
        source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
        alternative = html.escape(self.headline)
        return f'{headline}<img src="{source}" alt="{alternative}" style="max-width: 100%">'


class Results(Sequence[Result]):
    """The results of one run, in order. Those of an archive are also found by their labels."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._results = tuple(results)
        self._labelled = {it.label: it for it in self._results if it.label is not None}

    @overload
    def __getitem__(self, key: int | str) -> Result: ...

    @overload
    def __getitem__(self, key: slice) -> "Results": ...

    def __getitem__(self, key: int | str | slice) -> "Result | Results":
        if isinstance(key, str):
            return self._labelled[key]
        if isinstance(key, slice):
            return Results(self._results[key])
        return self._results[key]

    def __contains__(self, item: object) -> bool:
        return item in self._labelled if isinstance(item, str) else item in self._results

    def __len__(self) -> int:
        return len(self._results)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Results) and self._results == other._results

    def __hash__(self) -> int:
        return hash(self._results)

    def __bool__(self) -> NoReturn:
        raise TypeError("Results are neither true nor false; test each of them, or their len")

    def __repr__(self) -> str:
        return "[" + ",\n ".join(map(repr, self._results)) + "]"


def unchanged_file(result: Result) -> Path | None:
    """The file of a result in pieces, which must still hold the certificate that was verified."""
    file = result.file
    if file is not None and not (file.is_file() and file.read_bytes() == result.certificate):
        raise InputError(f"{str(file)!r} has changed since it was verified", "io")
    return file


def from_verdict(verdict: Line, certificate: bytes) -> Result:
    """The result in a line of `gamecert-check --json` that accepts these bytes."""
    return Result(
        headline=verdict["headline"],
        claim=verdict["claim"],
        statement_sha256=verdict["statement_sha256"],
        rules=tuple(verdict["rules"]),
        outcome=verdict.get("outcome"),
        value=verdict.get("value"),
        at_least=verdict.get("at_least"),
        at_most=verdict.get("at_most"),
        disproving=_count(verdict["disproving"]) if "disproving" in verdict else None,
        holds=verdict.get("holds"),
        extremal=tuple(verdict["extremal"]) if "extremal" in verdict else None,
        label=verdict.get("label"),
        certificate=certificate,
        file=Path(verdict["file"]).absolute() if "cubes" in verdict["rules"] else None,
    )


def _count(digits: str) -> int:
    """`int` alone refuses a text of more than 4,300 digits."""
    return int(Decimal(digits))
