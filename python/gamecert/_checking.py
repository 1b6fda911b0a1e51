"""Verifies certificates and archives. Every `Result` is made here."""

from collections.abc import Sequence
from pathlib import Path

from ._errors import Bug, InputError, Rejected, Unexpected
from ._failures import checker_failure
from ._programs import CHECKER, Line, run
from ._results import Result, Results, from_verdict
from ._words import FileName, file_word, option_words

# So many paths fit on any command line.
BATCH = 500
# Where a certificate has its format version, and the first version with pieces.
VERSION = slice(8, 12)
PIECES_SINCE = 3


def verify(certificate: FileName | bytes, *, expect: str | int | None = None) -> Result:
    """Verify a `.cert` file or its content. `expect` is a result such as "win", or the claim."""
    content = certificate if isinstance(certificate, bytes) else _read(file_word(certificate))
    expectation = option_words({"expect": expect})
    may_have_pieces = int.from_bytes(content[VERSION], "little") >= PIECES_SINCE
    source = (
        "-" if isinstance(certificate, bytes) or not may_have_pieces else file_word(certificate)
    )
    try:
        (verdict,) = _verdicts([*expectation, source], content)
    except Rejected as rejected:
        if rejected.kind == "unexpected":
            raise Unexpected(str(rejected), rejected.kind) from None
        raise
    return from_verdict(verdict, content)


def verify_archive(folder: FileName) -> Results:
    """Verify an archive. The results are in the order of its manifest, and have their labels."""
    path = Path(file_word(folder))
    if not path.is_dir():
        raise InputError(f"there is no folder {str(path)!r}", "io")
    verdicts = _verdicts([str(path)])
    return Results(from_verdict(verdict, _read(verdict["file"])) for verdict in verdicts)


def verify_written(files: Sequence[Path]) -> list[Result]:
    """Verifies what gamecert has just written, so that a rejection is not the user's fault."""
    verdicts = []
    for start in range(0, len(files), BATCH):
        try:
            verdicts += _verdicts([str(file) for file in files[start : start + BATCH]])
        except Rejected as rejected:
            cause = f"a bug in gamecert: the checker rejects its proof ({rejected})"
            raise Bug(cause, "bug") from None
    pairs = zip(verdicts, files, strict=True)
    return [from_verdict(verdict, file.read_bytes()) for verdict, file in pairs]


def _verdicts(words: list[str], stdin: bytes = b"") -> list[Line]:
    checked = run(CHECKER, ["--json", *words], stdin)
    if checked.code != 0:
        raise checker_failure(checked)
    return [line for line in checked.lines() if "statement_sha256" in line]


def _read(file: str) -> bytes:
    try:
        return Path(file).read_bytes()
    except IsADirectoryError:
        raise InputError(f"{file!r} is a folder; verify_archive takes those", "io") from None
    except OSError as error:
        raise InputError(f"{file!r} cannot be read: {error.strerror}", "io") from None
