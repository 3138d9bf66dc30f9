"""Start-up, memory, the delay of a move and idle CPU of the real window, watched from the X server."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest
from Xlib.xobject.drawable import Window

from timing import print_table

sys.path.append(str(Path(__file__).resolve().parents[1] / "system"))
from desktop import new_user, running, x_display  # noqa: E402

LAUNCHES = 11
HISTORY = 2000
TIMED_MOVES = 200
IDLE_SECONDS = 5
PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
# Places in the default window: strips through the first cell's digit and the first key's, and the third cell.
FIRST_DIGIT = (35, 97, 45, 1)
FIRST_KEY = (740, 103, 70, 1)
THIRD_CELL = (180, 75, 45, 45)


@dataclass
class Program:
    process: subprocess.Popen[str]
    window: Window
    launched: float

    def since_launch(self) -> float:
        return time.perf_counter() - self.launched

    def pixels(self, area: tuple[int, int, int, int]) -> bytes:
        return self.window.get_image(*area, X.ZPixmap, 0xFFFFFFFF).data

    def shows_ink(self, strip: tuple[int, int, int, int]) -> bool:
        reds = self.pixels(strip)[2::4]
        return min(reds) < 128 and max(reds) > 160

    def resident_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def cpu_share(self) -> float:
        def used() -> int:
            threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
            return sum(int(thread.read_text().split()[0]) for thread in threads)

        time.sleep(1)
        before = used()
        time.sleep(IDLE_SECONDS)
        return max(0, used() - before) / 1e9 / IDLE_SECONDS


def spin_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 10
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not change")
        time.sleep(0.0005)


@contextmanager
def opened(screen: Display, command: list[str | Path], environment: dict[str, str]) -> Iterator[Program]:
    """Yields as soon as the program maps its first window."""
    launched = time.perf_counter()
    with running(command, env=environment, stderr=subprocess.DEVNULL) as process:
        while (event := screen.next_event()).type != X.MapNotify:
            pass
        yield Program(process, event.window, launched)


def type_key(screen: Display, name: str) -> None:
    code = screen.keysym_to_keycode(XK.string_to_keysym(name))
    xtest.fake_input(screen, X.KeyPress, code)
    xtest.fake_input(screen, X.KeyRelease, code)
    screen.flush()


def report_start_up(screen: Display, nonet: Path, environment: dict[str, str]) -> None:
    """Nonet is timed until its pixels are on the screen; KSudoku only until its window is mapped."""
    ksudoku = shutil.which("ksudoku") or shutil.which("ksudoku", path="/usr/games")
    runs: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)

    def launch(command: list[str | Path], stages: dict[str, tuple[int, int, int, int] | None]) -> None:
        with opened(screen, command, environment) as program:
            times = {}
            for name, strip in stages.items():
                spin_until(lambda: strip is None or program.shows_ink(strip))
                times[name] = program.since_launch()
            time.sleep(0.7)
            for name, seconds in times.items():
                runs[name].append((seconds, program.resident_megabytes()))

    for _ in range(LAUNCHES):
        if ksudoku:
            launch([ksudoku], {"KSudoku's window": None})
        launch([nonet, "--sudoku", PUZZLE], {"Nonet's board": FIRST_DIGIT, "Nonet's controls": FIRST_KEY})
    medians = {name: [statistics.median(column) for column in zip(*seen)] for name, seen in runs.items()}
    first = next(iter(medians.values()))[0]
    rows = [[name, f"{taken * 1000:.0f}", f"{taken / first:.2f}", f"{peak:.0f}"] for name, (taken, peak) in medians.items()]
    print_table(f"Start-up, median of {LAUNCHES}", ["Until", "ms", "Ratio", "Peak MB"], rows)


def report_moves(screen: Display, nonet: Path, environment: dict[str, str]) -> None:
    def move(number: int) -> float:
        before = program.pixels(THIRD_CELL)
        start = time.perf_counter()
        type_key(screen, "124"[number % 3])
        spin_until(lambda: program.pixels(THIRD_CELL) != before)
        return (time.perf_counter() - start) * 1000

    with opened(screen, [nonet, "--sudoku", PUZZLE], environment) as program:
        spin_until(lambda: program.shows_ink(FIRST_DIGIT))
        program.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        for name in ["a", "Right", "Right"]:
            type_key(screen, name)
            time.sleep(0.3)
        for number in range(HISTORY):
            move(number)
        delays = []
        for number in range(HISTORY, HISTORY + TIMED_MOVES):
            time.sleep(0.05)
            delays.append(move(number))
        idle = program.cpu_share()
        program.window.unmap()
        screen.sync()
        hidden = program.cpu_share()
    rows = [
        ["Key to pixels, median", f"{statistics.median(delays):.1f} ms"],
        ["Key to pixels, 99th percentile", f"{statistics.quantiles(delays, n=100)[-1]:.1f} ms"],
        ["CPU, idle with the clock running", f"{idle:.2%}"],
        ["CPU, hidden", f"{hidden:.2%}"],
    ]
    print_table(f"After {HISTORY} moves, with autosave", ["Measure", "Result"], rows)


def report(binaries: Path) -> None:
    with x_display() as display, tempfile.TemporaryDirectory() as home:
        screen = Display(display)
        screen.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        screen.sync()
        environment = new_user(Path(home), display)
        report_start_up(screen, binaries / "nonet", environment)
        report_moves(screen, binaries / "nonet", environment)
