"""A private X display, and Nonet's real window on it."""

import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

Value = TypeVar("Value")


@contextmanager
def running(command: list[str | Path], **settings: object) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_display(*options: str) -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset", *options]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield ":" + server.stdout.readline().strip()


def screen_rows(folder: Path, rows: range, columns: range) -> bytes:
    """Four bytes a pixel, from the memory that a server started with `-fbdir FOLDER` keeps as an XWD picture."""
    with (folder / "Xvfb_screen0").open("rb") as screen:
        header = struct.unpack(">25I", screen.read(100))
        start, row_bytes = header[0] + 12 * header[19], header[12]
        offsets = (start + row * row_bytes + 4 * columns[0] for row in rows)
        return b"".join(os.pread(screen.fileno(), 4 * len(columns), offset) for offset in offsets)


def new_user(home: Path, display: str) -> dict[str, str]:
    """The environment of someone who has never run Nonet."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "QT_QUICK_BACKEND": "software",
        # No bus, rather than one that D-Bus would start and leave behind.
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


def eventually(condition: Callable[[], Value], what: str, every: float = 0.05) -> Value:
    """The limit only ends a test that has hung."""
    deadline = time.monotonic() + 180
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(every)
    return value
