"""The real program under X: its arguments, a kill, and a second launch."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import ImageGrab

from board_picture import PUZZLE, shows_puzzle
from desktop import eventually, new_user, running, x_display

BIN = Path(os.environ["NONET_BIN"])


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool are not installed")
class Window(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.display = cls.enterClassContext(x_display())

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = new_user(self.home, self.display)

    def call(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=60)

    def window_of(self, process):
        search = ("xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "Nonet")
        return eventually(lambda: self.call(*search).stdout.split(), "the window")[0]

    def launch(self, *arguments):
        process = self.enterContext(running([BIN / "nonet", *arguments], env=self.environment, stderr=subprocess.PIPE))
        self.call("xdotool", "windowfocus", "--sync", self.window_of(process))
        return process

    def saved(self):
        link = self.call(BIN / "nonet-cli", "link", "current").stdout.strip()
        return json.loads(self.call(BIN / "nonet-cli", "link", "decode", link).stdout) if link else None

    def wait_for(self, part, start):
        eventually(lambda: (self.saved() or {}).get(part, "").startswith(start), f"{part} {start}")

    def test_a_kill_loses_no_move_even_when_the_arguments_are_replayed(self):
        entries = "00"
        for digit in "46":
            process = self.launch("--sudoku", PUZZLE)
            self.wait_for("givens", PUZZLE)
            self.call("xdotool", "key", "--delay", "0", *["Right"] * len(entries), digit)
            entries += digit
            self.wait_for("entries", entries)
            process.kill()
            self.assertEqual(process.communicate()[1], "")

    def test_a_second_launch_hands_over_its_link(self):
        first = self.launch("--initial-numbers", "50")
        self.assertEqual(81 - eventually(self.saved, "a deal")["givens"].count("0"), 50)
        self.assertEqual(self.call(BIN / "nonet", f"nonet://play?n={PUZZLE}&d=4").returncode, 0)
        self.wait_for("entries", "004")
        self.assertIsNone(first.poll())

    def test_it_opens_at_the_size_that_it_was_closed_at(self):
        first = self.launch("--sudoku", PUZZLE)
        self.wait_for("givens", PUZZLE)
        self.call("xdotool", "windowsize", "--sync", self.window_of(first), "612", "734")
        self.call("xdotool", "key", "ctrl+q")
        self.assertEqual(first.wait(180), 0)
        self.assertIn("612x734", self.call("xdotool", "getwindowgeometry", self.window_of(self.launch())).stdout)

    def test_without_opengl_it_draws_in_software(self):
        del self.environment["QT_QUICK_BACKEND"]
        self.environment["QT_XCB_GL_INTEGRATION"] = "none"
        self.launch("--sudoku", PUZZLE)
        eventually(lambda: shows_puzzle(ImageGrab.grab(xdisplay=self.display)), "the board", every=0.3)

    def test_starts_in_any_locale_and_deals_anew_each_time(self):
        puzzles = set()
        for number, locale in enumerate(["nl_NL", "C", "zh_TW", "ca_ES@valencia"]):
            self.environment |= {"LANGUAGE": locale, "NONET_DATA": str(self.home / str(number))}
            process = self.launch("--initial-numbers", "38")
            puzzles.add(eventually(self.saved, "a deal")["givens"])
            process.terminate()
            self.assertEqual(process.communicate()[1], "")
        self.assertEqual(len(puzzles), 4)

    def test_help_version_and_wrong_usage_need_no_display(self):
        del self.environment["DISPLAY"]
        self.assertIn("--help-mode", self.call(BIN / "nonet", "--help").stdout)
        self.assertRegex(self.call(BIN / "nonet", "--version").stdout, r"Nonet \d+\.\d+")
        refused = self.call(BIN / "nonet", "--help", "--colour")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("colour", refused.stderr)


if __name__ == "__main__":
    unittest.main()
