"""Finds and presses a window's controls by name, through AT-SPI."""

import importlib.util
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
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


def children(node):
    """Without those that have just gone."""
    return list(filter(None, map(node.getChildAtIndex, range(node.childCount))))


class Window:
    def __init__(self, atspi, process):
        self.atspi = atspi
        desktop = atspi.Registry.getDesktop(0)
        self.root = wait(lambda: [child for child in desktop if child and child.get_process_id() == process.pid],
                         "Nonet")[0]

    def is_showing(self, node):
        return node.getState().contains(self.atspi.STATE_SHOWING)

    def below(self, node, with_cells):
        yield node
        if node.childCount and self.is_showing(node) and (with_cells or node.name != "Sudoku board"):
            for child in children(node):
                yield from self.below(child, with_cells)

    def controls(self, with_cells=False):
        """Those of the page or dialog on top, even out of sight. Asking is slow, so callers stop once they can."""
        self.root.clearCache()
        top = children(self.root)[-1]
        layers = children(children(top)[0] if top.getRole() == self.atspi.ROLE_FRAME else top)
        for layer in reversed(layers):
            if self.is_showing(layer):
                yield from self.below(layer, with_cells)

    def find(self, names, role):
        return next((node for node in self.controls() if node.name in names and node.getRole() == role), None)

    def try_to_press(self, *names):
        """Gives the name of the button that was there, if any. One on a page that is leaving may go meanwhile."""
        with suppress(NotImplementedError, ValueError):
            if button := self.find(names, self.atspi.ROLE_PUSH_BUTTON):
                name = button.name
                press(button)
                return name
        return None

    def press(self, *names):
        for name in names:
            wait(lambda: self.try_to_press(name), name)

    def go(self, tab, *names):
        wait(lambda: self.try_to_press("Back", tab) == tab, tab)
        self.press(*names)

    def expect(self, texts):
        missing = set(texts)

        def all_found():
            for node in self.controls(with_cells=True):
                name = node.name
                if name and any(text.lstrip("*")[:3] == name[:3] for text in missing):
                    shown = f"{'*' * node.getState().contains(self.atspi.STATE_CHECKED)}{name} | {node.description}"
                    missing.difference_update([text for text in missing if shown.startswith(text)])
                    if not missing:
                        return True
            return False

        wait(all_found, missing)

    def choose_file(self, path, button):
        field = wait(lambda: self.find(["File name:"], self.atspi.ROLE_TEXT), "the file dialog")
        field.queryEditableText().setTextContents(str(path))
        self.press(button)
