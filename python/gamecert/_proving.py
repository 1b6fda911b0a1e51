"""Runs a proving command in a temporary folder, and has the checker verify what it writes."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ._checking import verify_written
from ._errors import Error, InputError, Refuted, Undecided
from ._failures import generator_failure
from ._graphs import located
from ._operands import Operands
from ._programs import GENERATOR, Line, Run, run, scratch_folder
from ._results import Result, Results
from ._vertices import translated
from ._words import is_collection, items, option_words

IN_PIECES = "a certificate in pieces needs a folder that lasts; prove it in an archive"


def prove(command: str, /, *operands: object, **options: object) -> Results:
    """Run any command that writes certificates, and return them all.

    An operand is a text, a number, a path, a `Result`, a graph, or a collection of graphs.

    >>> [result.value for result in prove("domination", "path:3..6", first="staller")]
    [2, 2, 3, 3]
    """
    return Results(_prove(command, operands, options, is_single=False))


def prove_one(command: str, operand: object, options: Mapping[str, object]) -> Result:
    """The same for a single game. Several are refused before any search."""
    try:
        (result,) = _prove(command, [operand], options, is_single=True)
    except InputError as error:
        if str(error).startswith("there are several graphs"):
            raise several_graphs(command) from None
        raise
    return result


def several_graphs(command: str) -> InputError:
    return InputError(f"expected one graph; for several, use prove({command!r}, graphs, ...)")


def _prove(
    command: str, given: Sequence[object], options: Mapping[str, object], is_single: bool
) -> list[Result]:
    if not isinstance(command, str) or command.startswith("-"):
        raise InputError(f"{command!r} is not a command")
    if options.get("pieces"):
        raise InputError(IN_PIECES)
    with scratch_folder() as scratch:
        operands = Operands(given, scratch)
        if operands.graphs == []:
            return []
        folder = scratch / "proved"
        folder.mkdir()
        output = folder
        if is_single:
            # The program does not take a file that exists for the folder of a stream.
            output = folder / "result.cert"
            output.touch()
        try:
            words = _option_words(options, operands, scratch)
            line = [command, "--json", f"--output={output}", *words, *operands.words]
            return _harvest(run(GENERATOR, line, operands.stdin), folder)
        except InputError as error:
            if operands.graphs is not None:
                error.args = (located(str(error)),)
            raise


def _option_words(options: Mapping[str, object], operands: Operands, scratch: Path) -> list[str]:
    options = translated(options, operands)
    for key, value in options.items():
        if isinstance(value, Result) or is_collection(value):
            options[key] = [
                operands.file_of(it) if isinstance(it, Result) else it for it in items(value)
            ]
    if options.get("cubes") is not None and options.get("cube_dir") is None:
        options["cube_dir"] = scratch / "cubes"
    return option_words(options)


def _harvest(proved: Run, folder: Path) -> list[Result]:
    """The verified certificates of a run. If it has failed, its exception carries them."""
    lines = proved.lines()
    if any("pieces" in line for line in lines):
        raise InputError(IN_PIECES)
    files = _files(lines, folder)
    results = dict(zip(files, verify_written(list(files.values())), strict=True))
    failure: Error
    if proved.code != 0:
        failure = generator_failure(proved, lines)
        if isinstance(failure, Undecided):
            failure.bounds = _bounds(lines, files, results)
    elif any(line.get("holds") is False for line in lines):
        first = next(iter(results.values()), None)
        failure = Refuted("the bound fails" + ("" if first is None else f": {first}"), "unexpected")
        failure.counterexample = first
    else:
        return list(results.values())
    failure.results = results
    raise failure


def _files(lines: list[Line], folder: Path) -> dict[int, Path]:
    """The certificates by their place: that of their graph in a stream, or else as they come."""
    reported = [line for line in lines if line.get("certificate")]
    if any("index" in line for line in reported):
        return {line["index"] - 1: Path(line["certificate"]) for line in reported}
    # A census does not give each of its certificates a line.
    written = sorted(file for file in folder.rglob("*.cert") if file.stat().st_size > 0)
    ordered = dict.fromkeys([*(Path(line["certificate"]) for line in reported), *written])
    return dict(enumerate(ordered))


def _bounds(lines: list[Line], files: dict[int, Path], results: dict[int, Result]) -> Result | None:
    stopped = next((line for line in lines if "stop" in line), {})
    by_file = {str(file): results[place] for place, file in files.items()}
    return by_file.get(stopped.get("certificate", ""))
