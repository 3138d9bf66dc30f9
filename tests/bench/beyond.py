"""Rates the hardest puzzles beside another rater."""

import re
import resource
import subprocess
import sys
from pathlib import Path

from timing import Command, print_table

TOLERANCE = 3  # In tenths.


def tenths_in(line: str) -> int:
    """The first rating after the puzzle."""
    found = re.search(r"\d+\.\d", line[81:])
    if not found:
        sys.exit(f"No rating follows the puzzle in {line!r}")
    return round(10 * float(found[0]))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ratings_by(command: Command, puzzles: str) -> tuple[list[int], float]:
    """Each puzzle's rating, and the CPU seconds for all."""
    start = children_seconds()
    output = subprocess.run(command, input=puzzles, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [tenths_in(line) for line in output.splitlines()], children_seconds() - start


def report(ours: Command, peers: dict[str, Command], files: list[Path]) -> None:
    if not files:
        print("Skipped: there is no rated_beyond.txt.")
        return
    lines = files[0].read_text().splitlines()
    listed = [tenths_in(line) for line in lines]
    puzzles = "".join(line[:81] + "\n" for line in lines)
    results = {name: ratings_by(command, puzzles) for name, command in ({"nonet": ours} | peers).items()}
    rows = []
    for name, (ratings, seconds) in results.items():
        if len(ratings) != len(listed):
            sys.exit(f"{name} rated {len(ratings)} of {len(listed)} puzzles")
        gaps = [rating - wanted for rating, wanted in zip(ratings, listed)]
        close = [abs(gap) <= TOLERANCE for gap in gaps]
        rows.append(
            [
                name,
                *(f"{sum(half)} of {len(half)}" for half in (close[::2], close[1::2])),
                f"{sum(gaps) / len(gaps) / 10:+.2f}",
                f"{seconds / len(listed):.2f}",
                f"{seconds / results['nonet'][1]:.2f}",
            ]
        )
    header = ["", "odd lines within 0.3", "even lines", "mean gap", "CPU s a puzzle", "times nonet's"]
    print_table(f"Ratings against those of {files[0].name}", header, rows)
