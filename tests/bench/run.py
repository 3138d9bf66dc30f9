"""Measures Nonet beside other programs. docs/performance.md explains the figures."""

import argparse
import importlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import beyond
import modern
import pictures
import wasm
from timing import Command, Rate, best_of, items_lasting, print_table, rate_of

ROOT = Path(__file__).resolve().parents[2]
PUBLIC_PUZZLES = ROOT.parent / "shared" / "data" / "puzzles"
PUBLIC_VARIANTS = PUBLIC_PUZZLES.with_name("variants")
# A peer whose name starts so is for the modern section, or for the one beyond; any other solves classic puzzles.
VARIANT_PEER = "iss"
RATING_PEER = "skfr"
RATED_SETS = ["easy", "minimal", "17clue", "top1465", "hardest_11plus", "hardest_1106", "multiple"]
ODD_SETS = ["awkward", "no_solution"]
GENERATED_SETS = {
    "easy": ["--count", "2000", "--level", "easy"],
    "24clue": ["--count", "1000", "--clues", "24"],
    "17clue": ["--count", "2000", "--clues", "17"],
    "expert": ["--count", "200", "--level", "expert"],
}


def tatham_id(puzzle: str) -> str:
    """A puzzle as sgt-solo reads it: a letter for each run of empty cells, and _ between digits."""
    spaced = re.sub(r"(?<=[1-9])(?=[1-9])", "_", puzzle)
    return "3x3:" + re.sub(r"[.0]{1,26}", lambda run: chr(ord("a") + len(run[0]) - 1), spaced)


def installed(program: str) -> str | None:
    return shutil.which(program) or shutil.which(program, path="/usr/games")


@dataclass(frozen=True)
class Solver:
    """A command that solves the puzzles of its standard input, one a line."""

    command: Command
    spell: Callable[[str], str] = str
    unique_only: bool = False


@dataclass
class Bench:
    binaries: Path
    folder: Path | None
    peers: dict[str, Solver]
    variant_peers: dict[str, Solver]
    rating_peers: dict[str, Solver]
    seconds: float
    rounds: int
    scratch: Path
    variants: Path
    cap: int

    def cli(self, *arguments: str) -> Command:
        return [self.binaries / "nonet-cli", *arguments]

    @cached_property
    def sets(self) -> list[Path]:
        """The files of puzzles to take rates on."""
        if self.folder:
            known = self.files(RATED_SETS)
            return known or sorted(self.folder.glob("*.txt"))
        for name, request in GENERATED_SETS.items():
            with (self.scratch / f"{name}.txt").open("w") as file:
                subprocess.run(self.cli("generate", "--seed", "1", *request), stdout=file, check=True)
        return [self.scratch / f"{name}.txt" for name in GENERATED_SETS]

    def files(self, names: list[str]) -> list[Path]:
        paths = [self.folder / f"{name}.txt" for name in names] if self.folder else []
        return [path for path in paths if path.exists()]

    def in_memory(self, benchmark: str, puzzles: Path) -> Rate:
        command = [
            self.binaries / "solver_bench",
            f"--benchmark_filter=^{benchmark}/",
            f"--benchmark_min_time={self.seconds}",
            "--benchmark_format=json",
            puzzles,
        ]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        result = json.loads(output)["benchmarks"][0]
        return Rate(result["items_per_second"], result["items_per_second"] * result["cpu_time"] / result["real_time"])

    def instruction_sets(self) -> list[str]:
        command = [self.binaries / "solver_bench", "--benchmark_list_tests", self.sets[0]]
        return re.findall(r"^classic/(\w+)/", subprocess.check_output(command, text=True), re.MULTILINE)

    def process_run(self, solver: Solver, puzzles: Path) -> Callable[[], Rate]:
        """Gives a quick solver the set several times over, and a slow one an even sample of it."""
        lines = [line[:81] for line in puzzles.read_text().splitlines() if re.match(r"[.0-9]{81}", line)]
        handle, name = tempfile.mkstemp(dir=self.scratch)
        os.close(handle)

        def prepare(count: int) -> Callable[[], Rate]:
            sample = [solver.spell(line) + "\n" for line in lines[:: max(1, len(lines) // count)]]
            copies = max(1, round(count / len(sample)))
            Path(name).write_text("".join(sample) * copies)
            return partial(rate_of, solver.command, len(sample) * copies, Path(name))

        return prepare(items_lasting(self.seconds, lambda count: prepare(count)()))

    def rates(self, benchmarks: dict[str, str], solvers: dict[str, Solver], puzzles: Path) -> dict[str, Rate]:
        runs = {name: partial(self.in_memory, benchmark, puzzles) for name, benchmark in benchmarks.items()}
        for name, solver in solvers.items():
            if not (solver.unique_only and puzzles.stem == "multiple"):
                runs[name] = self.process_run(solver, puzzles)
        return best_of(self.rounds, runs)

    def figures(self, program: str, *arguments: str | Path) -> None:
        print(flush=True)
        subprocess.run([self.binaries / program, *arguments], check=True)


def report_solving(bench: Bench) -> None:
    ours = {"nonet": "solve"} | {name: f"classic/{name}" for name in bench.instruction_sets()}
    peers = dict(bench.peers)
    if qqwing := installed("qqwing"):
        # It counts every solution, with no limit.
        peers["qqwing"] = Solver([qqwing, "--solve", "--count-solutions", "--one-line"], unique_only=True)
    if solo := installed("sgt-solo"):
        # Printing is its only way to solve many puzzles.
        peers["sgt-solo"] = Solver([solo, "--print", "1x1", "--with-solutions"], tatham_id, unique_only=True)
    rates = {path.stem: bench.rates(ours, peers, path) for path in bench.sets}

    def row(label: str, name: str, show: Callable[[dict[str, Rate]], str]) -> list[str]:
        return [label, *(show(rate) if name in rate else "-" for rate in rates.values())]

    rows = [row(name, name, lambda rate: f"{rate[name].cpu:,.0f}") for name in [*ours, *peers]]
    print_table("Puzzles solved and checked per CPU second (ours in memory)", ["", *rates], rows)
    for peer in peers:
        names = ours if peer in bench.peers else ["nonet"]
        rows = [row(name, peer, lambda rate: f"{rate[name].cpu / rate[peer].cpu:,.2f}") for name in names]
        print_table(f"Times the rate of {peer}", ["", *rates], rows)


def report_command_line(bench: Bench) -> None:
    solvers = {jobs: Solver(bench.cli("solve", "--jobs", jobs)) for jobs in ["1", "2"]} | bench.peers
    rows = []
    for path in bench.sets:
        rates = bench.rates({"memory": "solve"}, solvers, path)
        one = rates["1"]
        rows.append(
            [path.stem, f"{one.cpu:,.0f}", f"{one.cpu / rates['memory'].cpu:.0%}", f"{rates['2'].wall / one.wall:.2f}"]
            + [f"{one.cpu / rates[peer].cpu:.2f}" for peer in bench.peers]
        )
    header = ["", "per CPU second", "of the rate in memory", "gain from a second core"]
    print_table("nonet-cli solve, whole process", header + [f"times {peer}" for peer in bench.peers], rows)


def report_dealing(bench: Bench) -> None:
    def ours(level: str, count: str) -> Command:
        return bench.cli("generate", "--jobs", "1", "--seed", "1", "--level", level, "--count", count)

    def qqwing(level: str, count: str) -> Command:
        return [str(installed("qqwing")), "--generate", count, "--difficulty", level, "--one-line"]

    def solo(level: str, count: str) -> Command:
        return [str(installed("sgt-solo")), "--generate", count, f"3x3d{level[0]}"]

    def run_of(dealer: Callable[[str, str], Command], level: str) -> Callable[[], Rate]:
        def deal(count: int) -> Rate:
            return rate_of(dealer(level, str(count)), count)

        # The time of a deal varies widely, and the best of several short runs would reward luck.
        return partial(deal, items_lasting(bench.seconds * bench.rounds * 2, deal))

    peers = {name: dealer for name, dealer in [("qqwing", qqwing), ("sgt-solo", solo)] if installed(name)}
    rows = []
    for level, rivals in [
        ("easy", {"qqwing": "easy", "sgt-solo": "basic"}),
        ("medium", {"qqwing": "intermediate", "sgt-solo": "intermediate"}),
        ("hard", {"qqwing": "expert", "sgt-solo": "advanced"}),
        ("expert", {"qqwing": "expert", "sgt-solo": "extreme"}),
    ]:
        runs = {"nonet": run_of(ours, level)} | {name: run_of(peers[name], rivals[name]) for name in peers}
        rates = best_of(1, runs)
        rows.append([level, f"{rates['nonet'].cpu:,.0f}"])
        for name in peers:
            rows[-1] += [f"{rivals[name]} {rates[name].cpu:,.0f}", f"{rates['nonet'].cpu / rates[name].cpu:.1f}"]
    header = ["", "nonet", *(title for name in peers for title in [name, f"times {name}"])]
    print_table("Puzzles dealt per CPU second, whole process", header, rows)
    bench.figures("deal_figures")


def report_modern(bench: Bench) -> None:
    peers = {name: peer.command for name, peer in bench.variant_peers.items()}
    modern.report(bench.binaries, bench.variants, peers, bench.cap)


def report_beyond(bench: Bench) -> None:
    peers = {name: peer.command for name, peer in bench.rating_peers.items()}
    beyond.report(bench.cli("rate", "--jobs", "1"), peers, bench.files(["rated_beyond"]))


def report_nested(bench: Bench) -> None:
    for path in bench.files(["hardest_1106"]):
        bench.figures("nested_figures", path)


def report_window(bench: Bench) -> None:
    if Path(__file__).with_name("window.py").exists():
        importlib.import_module("window").report(bench.binaries)


SECTIONS: dict[str, Callable[[Bench], None]] = {
    "solve": report_solving,
    "worst": lambda bench: bench.figures("solver_figures", "worst", *bench.files(ODD_SETS)),
    "agree": lambda bench: bench.figures("solver_figures", "agree", *bench.sets, *bench.files(ODD_SETS)),
    "wasm": lambda bench: wasm.report(bench.binaries, bench.sets, bench.seconds, bench.rounds),
    "cli": report_command_line,
    "deal": report_dealing,
    "variants": lambda bench: bench.figures("variant_figures"),
    "modern": report_modern,
    "modern-deals": lambda bench: bench.figures("modern_deal_figures"),
    "limits": lambda bench: bench.figures("deal_limit_figures"),
    "times": lambda bench: bench.figures("time_figures"),
    "tutor": lambda bench: bench.figures("tutor_figures"),
    "beyond": report_beyond,
    "nested": report_nested,
    "pictures": lambda bench: pictures.report(bench.binaries / "nonet-cli", bench.scratch, bench.rounds),
    "window": report_window,
    "history": lambda bench: importlib.import_module("history").report(bench.binaries),
}


def named_peer(text: str) -> tuple[str, Solver]:
    name, _, command = text.partition("=")
    if not name or not command.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=COMMAND")
    return name, Solver(shlex.split(command))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("words", nargs="*", metavar="SECTION|FOLDER", help=f"any of {', '.join(SECTIONS)}; a folder of puzzle sets")
    add("--peer", type=named_peer, action="append", default=[], metavar="NAME=COMMAND", help=Solver.__doc__)
    add("--variants", type=Path, default=PUBLIC_VARIANTS, help="the folder of the modern section's puzzles")
    add("--cap", type=int, default=200_000, help="where that section gives a search up (default: %(default)s)")
    add("--seconds", type=float, default=0.3, help="the length of one run (default: %(default)s)")
    add("--rounds", type=int, default=3, help="how many runs to keep the best of (default: %(default)s)")
    add("--binaries", type=Path, default=ROOT / "build" / "release" / "bin", help="the folder of the programs")
    options = parser.parse_intermixed_args()
    if options.seconds <= 0 or options.rounds <= 0 or options.cap <= 0:
        parser.error("--seconds, --rounds and --cap must be positive")
    options.sections = [word for word in options.words if word in SECTIONS] or list(SECTIONS)
    options.folder = PUBLIC_PUZZLES if PUBLIC_PUZZLES.is_dir() else None
    for word in options.words:
        if word not in SECTIONS:
            options.folder = Path(word)
            if not any(options.folder.glob("*.txt")):
                parser.error(f"{word} is neither a section nor a folder with .txt files")
    return options


def main() -> None:
    options = parse_arguments()
    variant_peers = {name: peer for name, peer in options.peer if name.startswith(VARIANT_PEER)}
    rating_peers = {name: peer for name, peer in options.peer if name.startswith(RATING_PEER)}
    peers = {name: peer for name, peer in options.peer if name not in variant_peers | rating_peers}
    for section in options.sections:
        print(f"\n## {section}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(
                options.binaries,
                options.folder,
                peers,
                variant_peers,
                rating_peers,
                options.seconds,
                options.rounds,
                Path(scratch),
                options.variants,
                options.cap,
            )
            try:
                SECTIONS[section](bench)
            except (OSError, subprocess.CalledProcessError) as error:
                sys.exit(f"The {section} section failed: {error}")


if __name__ == "__main__":
    main()
