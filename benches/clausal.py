"""Times gamecert-check beside other DRAT and LRAT checkers, and prints Markdown tables.

Formulas and proofs are made once and kept in the work folder. Every run has to verify.
"""

import argparse
import itertools
import shutil
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import formulas
from formulas import Clauses, dimacs, line, pigeonhole
from measure import (
    CHECKER,
    GAMECERT,
    RELEASE,
    UNSATISFIABLE,
    Command,
    geometric_mean,
    header,
    row,
    run,
)
from memory import Cost, cost

STEPS = RELEASE / "examples" / "steps"


def generated(make: Callable[[int], Clauses], size: int) -> Callable[[Path], object]:
    return lambda cnf: cnf.write_text(dimacs(make(size)))


def exported(*game: str) -> Callable[[Path], object]:
    def export(cnf: Path) -> None:
        cert = cnf.with_suffix(".cert")
        run([GAMECERT, *game, "-o", cert])
        run([GAMECERT, "export", cert, "--cnf", cnf])

    return export


SMALL = {
    "pigeonhole-8": generated(pigeonhole, 8),
    "random-230": generated(formulas.random_3sat, 230),
    "parity-26": generated(formulas.parity, 26),
    "multipliers-7": generated(formulas.multipliers, 7),
    "factoring-17": generated(formulas.factoring, 17),
    "sorters-24": generated(formulas.sorters, 24),
    "queues-14": generated(formulas.queues, 14),
}
MEDIUM = {
    "pigeonhole-9": generated(pigeonhole, 9),
    "random-260": generated(formulas.random_3sat, 260),
    "waerden-114": generated(formulas.van_der_waerden, 114),
    "hats-cycle-5": exported("hats", "cycle:5", "--method", "sat"),
    "multipliers-8": generated(formulas.multipliers, 8),
    "queues-20": generated(formulas.queues, 20),
}
FORMULAS = {
    **SMALL,
    **MEDIUM,
    "pigeonhole-10": generated(pigeonhole, 10),
    "parity-40": generated(formulas.parity, 40),
}

# By format, each formula with a solver that refutes it.
SUITES = {
    "drat": [
        *itertools.product(SMALL, ["cadical", "cryptominisat"]),
        *itertools.product(MEDIUM, ["cadical"]),
        ("parity-40", "cadical-text"),
    ],
    "lrat": list(itertools.product([*MEDIUM, "pigeonhole-10"], ["cadical", "cadical-text"])),
}
CHAINS = (5, 50, 700)
# A run that takes longer, in seconds, is not repeated.
LONG_RUN = 10


def kept(path: Path, make: Callable[[Path], object]) -> Path:
    """Makes the file unless an earlier run has made all of it."""
    if not path.exists():
        draft = path.with_name("draft-" + path.name)
        make(draft)
        draft.rename(path)
    return path


def measure(command: Command, runs: int) -> Cost:
    """The cost of the quickest of some runs."""
    costs = []
    for _ in range(runs):
        # The peers' exit codes differ, so the verdict is read from the output.
        taken, output = cost(command, code=None)
        costs.append(taken)
        if not {"s VERIFIED", "c VERIFIED"} & set(output.splitlines()):
            sys.exit(f"{command} does not verify:\n{output[-999:]}")
        if taken.time.elapsed > LONG_RUN:
            break
    return min(costs)


def ours(cnf: Path, proof: Path, *options: str) -> Command:
    return [CHECKER, "--cnf", cnf, "--proof", proof, *options]


def frat_to_drat(proof: Path) -> None:
    """CryptoMiniSat 5.11 writes text FRAT, which the peers do not read. Other proofs stay."""
    with proof.open("rb") as file:
        is_frat = file.read(2) == b"o "
    if is_frat:
        data = proof.read_bytes()
        steps = (step.split(b" l ")[0].split(b" ", 2) for step in data.splitlines())
        marks = {b"a": b"", b"d": b"d "}
        proof.write_bytes(b"".join(marks[s[0]] + s[2] + b"\n" for s in steps if s[0] in marks))


def solver_command(args: argparse.Namespace, solver: str, kind: str) -> Command | None:
    """What stands before the formula and the proof, if the solver is at hand."""
    path = getattr(args, solver.removesuffix("-text").replace("-", "_"))
    options = ["--lrat"] if kind == "lrat" else []
    if solver.endswith("-text"):
        options.append("--no-binary")
    return [path, *options] if path else None


def proofs(
    args: argparse.Namespace, kind: str, suite: list[tuple[str, str]]
) -> Iterator[tuple[Path, Path]]:
    """Each chosen formula with each of its proofs in this format."""
    for name, solver in suite:
        command = solver_command(args, solver, kind)
        if command and name in args.formulas:
            cnf = kept(args.work / f"{name}.cnf", FORMULAS[name])

            def solve(proof: Path, start: Command = (*command, cnf)) -> None:
                run([*start, proof], UNSATISFIABLE)
                frat_to_drat(proof)

            yield cnf, kept(args.work / f"{name}.{solver}.{kind}", solve)


def megabytes(proof: Path) -> str:
    return f"{proof.stat().st_size / 1e6:.1f}"


def compare(args: argparse.Namespace, kind: str, peers: dict[str, Path | None]) -> None:
    given = {name: path for name, path in peers.items() if path}
    threads = {"gamecert-check": [], "on one thread": ["--threads", "1"]}
    # By column of ours and by peer, the two costs of each proof.
    pairs: dict[str, dict[str, list[tuple[Cost, Cost]]]] = {
        column: {name: [] for name in given} for column in threads
    }
    header(f"{kind.upper()} proof", "MB", *threads, *given)
    for cnf, proof in proofs(args, kind, SUITES[kind]):
        own = {
            column: measure(ours(cnf, proof, *options), args.runs)
            for column, options in threads.items()
        }
        cells: list[object] = list(own.values())
        for name, path in given.items():
            if name == "lrat-check" and not proof.stem.endswith("text"):
                cells.append("text only")
                continue
            peer = measure([path, cnf, proof], args.runs)
            cells.append(peer)
            for column, taken in own.items():
                pairs[column][name].append((peer, taken))
        row(proof.stem.replace(".", ", "), megabytes(proof), *cells)
    for column, by_peer in pairs.items():
        cells = ["1" if other == column else "" for other in threads]
        row("over ours, geometric mean", "", *cells, *map(mean_ratios, by_peer.values()))


def mean_ratios(pairs: list[tuple[Cost, Cost]]) -> str:
    time = geometric_mean(peer.time / own.time for peer, own in pairs)
    memory = statistics.geometric_mean(peer.mebibytes / own.mebibytes for peer, own in pairs)
    return f"{time:.2f}, memory {memory:.1f}"


def steps(args: argparse.Namespace) -> None:
    """For each solver, the proofs that come closest to the two limits on steps."""
    suites = {**SUITES, "drat": SUITES["drat"] + list(itertools.product(SMALL, ["old-cadical"]))}
    shares: dict[str, list[tuple[float, float, str]]] = {}
    for kind, suite in suites.items():
        for cnf, proof in proofs(args, kind, suite):
            finding, following = map(float, run([STEPS, cnf, proof])[1].split())
            solver = proof.stem.split(".")[1].removesuffix("-text")
            shares.setdefault(f"{solver}, {kind.upper()}", []).append(
                (finding, following, cnf.stem)
            )
    header("Solver", "Proofs", "Most for finding hints", "Most for following them")
    for solver, each in shares.items():
        most = [
            max((finding, name) for finding, _, name in each),
            max((following, name) for _, following, name in each),
        ]
        row(solver, len(each), *(f"{share:.2%}, {name}" if share else "" for share, name in most))


def chain(links: int, args: argparse.Namespace) -> tuple[Path, Path]:
    """Copies of one refutation, each needed to prove the unit that the next one starts from."""
    base = pigeonhole(7)
    width = 7 * 8 + 1

    def moved(clause: list[int], link: int) -> list[int]:
        shift = link * width
        own = [v + shift if v > 0 else v - shift for v in clause]
        return [*own, -(shift + width), shift + 2 * width]

    def formula(_: int) -> Clauses:
        last, free = (links + 1) * width, (links + 1) * width + 1
        copies = [moved(clause, link) for link in range(links) for clause in base]
        return [[width], *copies, [-last, free], [-last, -free]]

    def refute(drat: Path) -> None:
        one = kept(args.work / "link.cnf", generated(pigeonhole, 7))
        run([args.cadical, "--no-binary", one, one.with_suffix(".drat")], UNSATISFIABLE)
        lines = one.with_suffix(".drat").read_text().splitlines()
        parsed = [
            ("d " if step.startswith("d") else "", list(map(int, step.lstrip("d").split()[:-1])))
            for step in lines
        ]
        with drat.open("w") as file:
            for link in range(links):
                file.writelines(mark + line(moved(clause, link)) for mark, clause in parsed)
            file.write("0\n")

    cnf = kept(args.work / f"chain-{links}.cnf", generated(formula, links))
    return cnf, kept(cnf.with_suffix(".drat"), refute)


def converted(cnf: Path, drat: Path) -> Path:
    return kept(drat.with_suffix(".lrat"), lambda lrat: run(ours(cnf, drat, "--lrat", str(lrat))))


def growth(args: argparse.Namespace) -> None:
    peers = {"drat-trim": args.drat_trim} if args.drat_trim else {}
    header("Chained refutations", "DRAT MB", "DRAT", *peers, "LRAT MB", "LRAT")
    for links in CHAINS:
        cnf, drat = chain(links, args)
        lrat = converted(cnf, drat)
        row(
            links,
            megabytes(drat),
            measure(ours(cnf, drat), args.runs),
            *(measure([path, cnf, drat], args.runs) for path in peers.values()),
            megabytes(lrat),
            measure(ours(cnf, lrat), args.runs),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["drat", "lrat", "growth", "steps"])
    parser.add_argument("--work", type=Path, required=True, help="where proofs are kept")
    parser.add_argument("--cadical", type=Path, required=True)
    parser.add_argument("--cryptominisat", type=Path)
    parser.add_argument("--old-cadical", type=Path, help="one more solver for the table of steps")
    for peer in ("drat-trim", "rate", "lrat-trim", "lrat-check"):
        parser.add_argument(f"--{peer}", type=Path)
    parser.add_argument("--formulas", nargs="+", choices=FORMULAS, default=list(FORMULAS))
    parser.add_argument("--runs", type=int, default=1)
    args = parser.parse_args()
    if not (shutil.which("time") and CHECKER.exists()):
        parser.error("this needs GNU time, and `cargo build --release`")
    args.work.mkdir(parents=True, exist_ok=True)
    if args.table == "drat":
        compare(args, "drat", {"drat-trim": args.drat_trim, "rate": args.rate})
    elif args.table == "lrat":
        compare(args, "lrat", {"lrat-trim": args.lrat_trim, "lrat-check": args.lrat_check})
    elif args.table == "steps":
        steps(args)
    else:
        growth(args)


if __name__ == "__main__":
    main()
