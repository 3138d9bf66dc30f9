"""A new Windows user under wine, who finds things on the screen by reading them."""

import io
import os
import re
import subprocess
from pathlib import Path

from PIL import ImageGrab

from desktop import eventually

ZOOM = 3  # Tesseract reads small text better when it is enlarged.


class WindowsUser:
    def __init__(self, name: str, home: Path, display: str):
        self.display = display
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "USER": name,
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(home / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            # No printers, so that nobody's paper is used.
            "CUPS_SERVER": str(home / "no-cups.sock"),
            "OMP_THREAD_LIMIT": "1",
        }
        self.drive = home / "wine/drive_c"
        self.folder = self.drive / "users" / name

    def log_in(self):
        Path(self.environment["WINEPREFIX"]).mkdir()
        self.call("wineserver", "--persistent")
        self.call("wine", "wineboot", "--init")

    def log_out(self):
        self.call("wineserver", "--kill")
        self.call("wineserver", "--wait")

    def call(self, *command):
        """The exit status. Wine's services would keep a pipe open."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.run(command, env=self.environment, timeout=600, **quiet).returncode

    def output(self, *command, **settings):
        result = subprocess.run(command, env=self.environment, capture_output=True, timeout=600, **settings)
        return result.stdout.decode(errors="replace")

    def windows_path(self, path: Path) -> str:
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def keys(self, *keys):
        self.call("xdotool", "key", *keys)

    def has_window(self, title):
        return self.output("xdotool", "search", "--onlyvisible", "--name", title).split()

    def focus(self, title):
        window = eventually(lambda: self.has_window(title), f"the window {title}")[0]
        self.call("xdotool", "windowactivate", "--sync", window)

    def screen(self):
        return ImageGrab.grab(xdisplay=self.display)

    def places_of(self, pattern, language="eng"):
        """The middle of each line of text on the screen that matches, without its spaces."""
        screen, picture = self.screen().convert("L"), io.BytesIO()
        screen.resize((screen.width * ZOOM, screen.height * ZOOM)).save(picture, "PPM")
        table = self.output("tesseract", "-", "-", "-l", language, "--psm", "11", "tsv", input=picture.getvalue())
        lines = {}
        for row in table.splitlines()[1:]:
            _, _, block, paragraph, line, _, left, top, width, height, _, word = row.split("\t")
            middle = ((int(left) + int(width) // 2) // ZOOM, (int(top) + int(height) // 2) // ZOOM)
            lines.setdefault((block, paragraph, line), []).extend((letter, middle) for letter in word.strip())
        found = ((re.search(pattern, "".join(letter for letter, _ in line)), line) for line in lines.values())
        return [line[match.start()][1] for match, line in found if match]

    def sees(self, pattern, language="eng"):
        return eventually(lambda: self.places_of(pattern, language), pattern)[-1]

    def click_at(self, x, y):
        self.call("xdotool", "mousemove", str(x), str(y), "click", "1")
