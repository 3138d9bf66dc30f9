"""Finds and presses a window's controls by name, through AT-SPI."""

import importlib.util
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from desktop import eventually, new_user, running, x_display

BUS_LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
CAN_RUN = BUS_LAUNCHER.exists() and shutil.which("Xvfb") and importlib.util.find_spec("pyatspi")


@contextmanager
def accessible_desktop():
    """Moves this process to a private display and bus, and gives pyatspi. That connects once, so do this once."""
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, x_display() as display:
        os.environ.update(new_user(Path(home), display), QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        with running(["dbus-daemon", "--session", "--nofork", "--print-address"], **quiet) as bus:
            os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            ask = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
            ask.append("org.a11y.Bus.GetAddress")
            eventually(lambda: subprocess.run(ask, capture_output=True).returncode == 0, "the accessibility bus")

            import pyatspi

            # By default a program that is slow to answer is taken for dead.
            pyatspi.setTimeout(120_000, 120_000)
            yield pyatspi


def wait(condition, what):
    from gi.repository import GLib

    def after_events():
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            return condition()
        except (GLib.Error, LookupError):  # Something went away as it was being read.
            return None

    return eventually(after_events, what)


def descendants(node):
    for child in filter(None, node):
        yield child
        yield from descendants(child)


def press(node):
    actions = node.queryAction()
    actions.doAction([actions.getName(index) for index in range(actions.nActions)].index("Press"))
