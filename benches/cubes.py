"""Times cube and conquer: on one core and two, beside another cuber, and on a cluster.

Build first: cargo build --release. Needs Linux and two cores.
"""

import argparse
import json
import os
import shlex
import tempfile
from pathlib import Path

from measure import CHECKER, GAMECERT, Command, Time, header, row, run

DAY = 86400
NO_LIMIT = 2**31

Cube = list[int]


def timed(command: Command, cores: int) -> Time:
    """The time of one run that is held to so many cores."""
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    return run(["taskset", "--cpu-list", allowed, *command], limit=DAY)[0]


def megabytes(certificate: Path) -> str:
    files = [certificate, *certificate.with_suffix(".pieces").glob("*")]
    return f"{sum(file.stat().st_size for file in files) / 1e6:.0f}"


def cores(options: argparse.Namespace, work: Path) -> None:
    """The whole run, with the check, from the game to its certificate."""
    prove: Command = [GAMECERT, "hats", *shlex.split(options.game), "--method", "sat"]
    cubes: Command = ["--cubes", "auto", "--pieces", "--cube-dir"]
    runs = {
        "cubes, 1 core": (1, [*cubes, work / "one"]),
        "cubes, 2 cores": (2, [*cubes, work / "two"]),
    }
    if options.whole:
        runs["one cube"] = (2, ["--cube-conflicts", str(NO_LIMIT), *cubes, work / "single"])
        runs["no cubes"] = (2, [])
    header("Run", "Time", "MB")
    for number, (title, (count, words)) in enumerate(runs.items()):
        certificate = work / f"{number}.cert"
        taken = timed([*prove, *words, "-o", certificate], count)
        row(title, f"{taken:.1f} s", megabytes(certificate))
    if (work / "0.cert").read_bytes() != (work / "1.cert").read_bytes():
        raise SystemExit("the certificates differ")


def completed(cubes: list[Cube], start: Cube) -> list[Cube]:
    """The leaves of the cubes' tree, true sides first, with those that the cuber left out."""
    below = [cube for cube in cubes if len(cube) > len(start)]
    if not below:
        return [start]
    variable = abs(below[0][len(start)])
    return [
        leaf
        for literal in (variable, -variable)
        for leaf in completed([it for it in below if it[len(start)] == literal], [*start, literal])
    ]


def cubers(options: argparse.Namespace, work: Path) -> None:
    """Both cubers split the same shared formula, and the same solver refutes each cube whole."""
    header("Cuber", "Cubes", "Solving them", "MB")
    for depth in options.depths:
        for cuber in ("gamecert", "march_cu"):
            folder = work / f"{cuber}-{depth}"
            split = ["split", *shlex.split(options.game), "--cubes", str(2**depth)]
            run([GAMECERT, "cubes", *split, "--cube-dir", folder])
            plan = json.loads((folder / "plan.json").read_text())
            plan["request"]["cutting"]["conflicts"] = NO_LIMIT
            if cuber == "march_cu":
                listing = work / "cubes.icnf"
                run([options.march, folder / "formula.cnf", "-d", str(depth), "-o", listing], None)
                lines = listing.read_text().splitlines()
                plan["cubes"] = completed([list(map(int, it.split()[1:-1])) for it in lines], [])
            (folder / "plan.json").write_text(json.dumps(plan))
            taken = timed([GAMECERT, "cubes", "solve", folder], 1)
            size = json.loads(run([GAMECERT, "cubes", "status", folder, "--json"])[1])["bytes"]
            row(cuber, len(plan["cubes"]), f"{taken:.1f} s", f"{size / 1e6:.0f}")


def cluster(options: argparse.Namespace, work: Path) -> None:
    """What a job array would take, from the records of a solved split and from real tasks."""
    tasks, certificate, check = options.tasks, work / "a.cert", work / "check"
    status = json.loads(run([GAMECERT, "cubes", "status", options.folder, "--json"])[1])
    solving = [sum(status["seconds"][task::tasks]) for task in range(tasks)]
    merge: Command = ["merge", options.folder, "--pieces", "--unchecked", "-o", certificate]
    merging = timed([GAMECERT, "cubes", *merge], 2)
    sharing = timed([CHECKER, certificate, "--share", check, "--tasks", str(tasks)], 2)
    script = check / "task.sh"
    checking = [run(["sh", script, str(task + 1)], limit=DAY)[0].elapsed for task in range(tasks)]
    verdict = timed([CHECKER, certificate, "--receipts", check], 2)
    header("Step", "All tasks", "The longest task")
    row("solve", f"{sum(solving):.1f} s", f"{max(solving):.1f} s")
    row("merge", "", f"{merging:.1f} s")
    row("share", "", f"{sharing:.1f} s")
    row("check", f"{sum(checking):.1f} s", f"{max(checking):.1f} s")
    row("verdict", "", f"{verdict:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tables = parser.add_subparsers(required=True)
    parsers = {
        it: tables.add_parser(it.__name__, help=it.__doc__) for it in (cores, cubers, cluster)
    }
    for table, own in parsers.items():
        own.set_defaults(table=table)
    for table in (cores, cubers):
        parsers[table].add_argument("game", help="as for gamecert hats, in one word")
    parsers[cores].add_argument("--whole", action="store_true", help="also time it unsplit")
    parsers[cubers].add_argument("--march", type=Path, required=True, help="the program march_cu")
    parsers[cubers].add_argument("--depths", type=int, nargs="+", default=[5, 8])
    parsers[cluster].add_argument("folder", type=Path, help="of gamecert cubes split, all solved")
    parsers[cluster].add_argument("--tasks", type=int, default=1000)
    options = parser.parse_args()
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("this machine has only one core")
    with tempfile.TemporaryDirectory() as work:
        options.table(options, Path(work))


if __name__ == "__main__":
    main()
