"""Every command that leaves the program, with the real dialogs and clipboard, checked by what comes out.

CI also runs it on the unpacked package, with GTK's platform theme installed.
"""

import json
import os
import shutil
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from accessible import CAN_RUN, accessible_desktop, descendants, press, wait
from desktop import running
from PIL import Image

BIN = Path(os.environ["NONET_BIN"])
PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
OTHER = "300080900000201370005006000000400038800000002420000050000009000980000507572000090"
PHOTO = Path(__file__).resolve().parents[1] / "data/pictures/grid.jpg"
HAS_GTK_THEME = any(Path("/usr/lib").glob("*/qt6/plugins/platformthemes/libqgtk3.so"))
HAS_TOOLS = CAN_RUN and all(map(shutil.which, ["xdotool", "xclip", "xprop", "pdftotext"]))


def setUpModule():
    global atspi
    if not HAS_TOOLS:
        raise unittest.SkipTest("AT-SPI, Xvfb, xdotool, xclip, xprop or Poppler is not installed")
    atspi = unittest.enterModuleContext(accessible_desktop())


class RealWindow(unittest.TestCase):
    THEME = ""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.files = self.home / "Més sudokus 数独"
        self.files.mkdir()
        self.environment = os.environ | {
            "HOME": str(self.home),
            "NONET_DATA": str(self.home / "data"),
            "QT_QPA_PLATFORMTHEME": self.THEME,
            # No printers, so that Print makes a file and never uses anyone's paper.
            "CUPS_SERVER": str(self.home / "no-cups.sock"),
            # GTK would otherwise offer its own tree in place of Qt's, and start services on the bus.
            "NO_AT_BRIDGE": "1",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "memory",
        }

    def output(self, *command, **settings):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, **settings).stdout

    def launch(self, *arguments):
        self.process = self.enterContext(running([BIN / "nonet", *arguments], env=self.environment))
        self.window = self.focus("^Nonet$")
        self.find("Undo" if arguments else "Today")

    def windows(self, title):
        search = ["search", "--all", "--onlyvisible", "--pid", str(self.process.pid), "--name", title]
        return self.output("xdotool", *search).split()

    def focus(self, title):
        window = wait(lambda: self.windows(title), f"the window {title}")[0]
        self.output("xdotool", "windowfocus", "--sync", window)
        return window

    def keys(self, *keys):
        self.output("xdotool", "key", *keys)

    def find(self, start, role=None):
        """The control or text whose name starts so."""

        def search():
            programs = filter(None, atspi.Registry.getDesktop(0))
            program = [each for each in programs if each.get_process_id() == self.process.pid][0]
            program.clearCache()
            named = (node for node in descendants(program) if node.name.startswith(start))
            shown = (node for node in named if node.getState().contains(atspi.STATE_VISIBLE))
            return [node for node in shown if role in (None, node.getRole())]

        return wait(search, start)[-1]

    def click(self, name):
        press(self.find(name, atspi.ROLE_PUSH_BUTTON))

    def paste_from_outside(self, text):
        """Holds the clipboard, as another program, until the test ends."""
        command = ["xclip", "-quiet", "-selection", "clipboard"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        owner = self.enterContext(running(command, env=self.environment, stdin=subprocess.PIPE, **quiet))
        owner.stdin.write(text)
        owner.stdin.close()
        wait(lambda: self.clipboard() == text, "the clipboard")
        self.keys("ctrl+v")

    def clipboard(self):
        return self.output("xclip", "-out", "-selection", "clipboard")

    def wait_for_game(self, givens, entries=""):
        def is_saved():
            link = self.output(BIN / "nonet-cli", "link", "current").strip()
            game = json.loads(self.output(BIN / "nonet-cli", "link", "decode", link)) if link else {}
            return game.get("givens") == givens and game["entries"].startswith(entries)

        wait(is_saved, f"the game {givens} {entries}")


class QtDialogs(RealWindow):
    def answer(self, title, path):
        dialog = self.focus(f"^{title}")
        role = self.output("xprop", "-id", dialog, "WM_WINDOW_ROLE")
        self.assertEqual("GtkFileChooserDialog" in role, self.THEME == "gtk3")
        self.enter(str(path))

        # GTK ignores Enter while it is still looking up the name.
        def closes():
            if self.windows(f"^{title}"):
                self.output("xdotool", "windowfocus", dialog, "key", "Return")
            return not self.windows(f"^{title}")

        wait(closes, f"{title} to close")
        self.focus("^Nonet$")

    def enter(self, text):
        if self.THEME:
            self.keys("ctrl+l")
        self.keys("ctrl+a")
        self.paste_from_outside(text)

    def save(self, button, title, name):
        path = self.files / name
        self.click(button)
        self.answer(title, path)
        self.find(f"Saved as {path}")
        return path

    def open_backup(self):
        self.find("Daily puzzles")
        self.keys("End")
        self.click("Backup")

    def test_a_file_is_opened_played_and_saved_in_every_form(self):
        (self.files / "dimarts.txt").write_text(PUZZLE)
        self.launch()
        self.keys("ctrl+o")
        self.answer("Open a file", self.files / "dimarts.txt")
        self.wait_for_game(PUZZLE)
        self.keys("Right", "Right", "4")
        self.wait_for_game(PUZZLE, "004")
        self.assertEqual(self.windows(""), [self.window], "the dialog left a window behind")

        self.keys("ctrl+s")
        for choice in ("With progress", "SadMan"):
            press(self.find(choice))
        saved = self.save("Save a file", "Save a file", "game.sdk")
        self.assertEqual(self.output(BIN / "nonet-cli", "convert", "--to", "link", saved), f"nonet://play?n={PUZZLE}&d=4\n")
        picture = self.save("Save a picture", "Save a picture", "board.png").read_bytes()
        self.assertEqual((picture[1:4], struct.unpack(">2I", picture[16:24])), (b"PNG", (1080, 1080)))

        self.keys("Escape", "ctrl+p")
        pdf = self.save("Save PDF", "Save PDF", "game.pdf")
        self.assertIn("534", "".join(self.output("pdftotext", "-layout", pdf, "-").split()))

    def test_a_photo_is_chosen_checked_and_played(self):
        self.launch()
        press(self.find("Puzzles"))
        self.click("Read a photo")
        self.click("Choose a picture")
        self.answer("Choose a picture", PHOTO)
        self.click("Play")
        self.wait_for_game(PUZZLE)

    def test_a_backup_takes_a_game_to_another_device(self):
        self.launch("--sudoku", PUZZLE, "--introduced", "4")
        self.click("Back")
        self.open_backup()
        backup = self.save("Export all data", "Export all data", "backup.json")
        self.assertEqual(len(json.loads(backup.read_text())["games"]), 1)
        self.process.terminate()

        self.environment["NONET_DATA"] = str(self.home / "elsewhere")
        self.launch()
        self.open_backup()
        self.click("Import data")
        self.answer("Import data", backup)
        self.find("Added 1 game in progress.")
        self.assertTrue(any(PUZZLE.replace("0", ".") in save.read_text() for save in self.home.glob("elsewhere/games/*.ini")))

    def test_a_cancelled_dialog_does_nothing_and_a_failure_says_why(self):
        self.launch("--sudoku", PUZZLE)
        self.keys("ctrl+s")
        self.click("Save a file")
        self.focus("^Save a file")
        self.keys("Escape")
        wait(lambda: not self.windows("^Save a file"), "the dialog to close")
        # Not even root can make a file there.
        self.click("Save a file")
        self.answer("Save a file", "/sys/sudoku.txt")
        self.assertRegex(self.find("Could not write /sys/sudoku.txt").name, "Permission denied|Read-only file system|not permitted")
        self.assertEqual(list(self.home.glob("sudoku*")), [])


@unittest.skipUnless(HAS_GTK_THEME, "Qt's GTK platform theme is not installed")
class GtkDialogs(QtDialogs):
    THEME = "gtk3"


class OtherWaysOut(RealWindow):
    def test_the_clipboard_works_both_ways(self):
        self.launch("--sudoku", PUZZLE)
        self.keys("ctrl+s")
        self.click("Copy link")
        wait(lambda: self.clipboard() == f"nonet://play?n={PUZZLE}", "the link")
        self.click("Copy as text")
        wait(lambda: self.clipboard().startswith("5 3 0 | 0 7 0 | 0 0 0\n"), "the grid")
        self.paste_from_outside(OTHER)
        self.wait_for_game(OTHER)

    def test_a_pasted_screenshot_is_read(self):
        self.launch("--sudoku", OTHER)
        screenshot = self.files / "screenshot.png"
        Image.open(PHOTO).save(screenshot)
        command = ["xclip", "-quiet", "-selection", "clipboard", "-target", "image/png", screenshot]
        self.enterContext(running(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        wait(lambda: "image/png" in self.output("xclip", "-out", "-selection", "clipboard", "-target", "TARGETS"), "the picture")
        self.keys("ctrl+v")
        self.click("Play")
        self.wait_for_game(PUZZLE)

    def test_the_preview_prints(self):
        self.launch("--sudoku", PUZZLE)
        self.keys("ctrl+p")
        self.click("Print…")
        self.focus("^Print Preview")
        # With the pointer, since a press through AT-SPI would wait for the dialog that it opens.
        x, y, width, height = self.find("Print", atspi.ROLE_PUSH_BUTTON).queryComponent().getExtents(atspi.DESKTOP_COORDS)
        self.output("xdotool", "mousemove", str(x + width // 2), str(y + height // 2), "click", "1")
        self.focus("^Print( — Nonet)?$")
        printed = self.home / "Nonet.pdf"
        self.keys("Return")
        wait(lambda: "537" in "".join(self.output("pdftotext", "-layout", printed, "-").split()), "the printout")

    def test_a_second_launch_hands_over_a_file_and_another_sites_address(self):
        self.launch()
        (self.files / "dimecres.txt").write_text(OTHER)
        for argument, givens in [("dimecres.txt", OTHER), (f"https://sudokuexchange.com/play/?s={PUZZLE}", PUZZLE)]:
            subprocess.run([BIN / "nonet", argument], env=self.environment, cwd=self.files, check=True)
            self.wait_for_game(givens)
        self.assertEqual(self.windows("^Nonet$"), [self.window])


if __name__ == "__main__":
    unittest.main(warnings="ignore")
