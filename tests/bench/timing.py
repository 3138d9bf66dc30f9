"""Times whole processes, and prints tables."""

import os
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Rate:
    """Items handled in a second."""

    cpu: float
    wall: float


def rate_of(command: Command, items: int, stdin: Path = Path(os.devnull)) -> Rate:
    """Runs a command that handles `items` things, and discards its output."""
    with stdin.open("rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Rate(items / max(usage.ru_utime + usage.ru_stime, 1e-6), items / wall)


def items_lasting(seconds: float, measure: Callable[[int], Rate]) -> int:
    """How many items keep a program busy for about that long, so that its start-up hardly counts."""
    items = 4
    while (taken := items / measure(items).cpu) < seconds / 4:
        items *= 4
    return max(4, round(items * seconds / taken))


def best_of(rounds: int, runs: dict[str, Callable[[], Rate]]) -> dict[str, Rate]:
    """Takes the runs in turn, so that a busy spell slows all alike, and keeps the best of each."""
    rates: dict[str, list[Rate]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            rates[name].append(run())
    return {
        name: Rate(max(rate.cpu for rate in seen), max(rate.wall for rate in seen))
        for name, seen in rates.items()
    }


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Prints Markdown that also lines up in a terminal."""
    lines = [header, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    print(f"\n{title}\n")
    for first, *rest in lines:
        print("|", " | ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]), "|", flush=True)
