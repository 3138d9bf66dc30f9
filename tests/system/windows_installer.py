"""The Windows installer, and all that it installs, under wine. `.ci/run windows` builds it and runs this."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from board_picture import PUZZLE, shows_puzzle
from desktop import eventually, running, x_display
from PIL import Image
from wine import WindowsUser

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build/windows-mingw"
OTHER = "300080900000201370005006000000400038800000002420000050000009000980000507572000090"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Nonet"


def setUpModule():
    global installer, user
    (installer,) = BUILD.glob("Nonet-*-win64.exe")
    home = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    user = WindowsUser("Núria 数独", home, unittest.enterModuleContext(x_display()))
    unittest.enterModuleContext(running(["openbox"], env=user.environment, stdout=subprocess.DEVNULL))
    unittest.addModuleCleanup(user.log_out)
    user.log_in()


class WindowsTest(unittest.TestCase):
    def setUp(self):
        self.programs = user.folder / "AppData/Local/Programs/Nonet"
        self.data = user.folder / "AppData/Local/nonet"
        self.addCleanup(shutil.rmtree, self.data, ignore_errors=True)

    def tearDown(self):
        user.screen().save(BUILD / f"{self._testMethodName}.png")
        self.kill()

    def install(self, *options):
        self.assertEqual(user.call("wine", installer, "/S", *options), 0)

    def launch(self, *arguments):
        self.enterContext(running(["wine", self.programs / "nonet.exe", *arguments], env=user.environment))
        user.focus("^Nonet$")

    def kill(self):
        user.call("wine", "taskkill", "/F", "/IM", "nonet.exe")
        eventually(lambda: not user.has_window("^Nonet$"), "the window to go")

    def cli(self, *arguments):
        return user.output("wine", self.programs / "nonet-cli.exe", *arguments).strip()

    def wait_for_game(self, givens, entries=""):
        def is_saved():
            link = self.cli("link", "current")
            game = json.loads(self.cli("link", "decode", link)) if link else {}
            return game.get("givens") == givens and game["entries"].startswith(entries)

        eventually(is_saved, f"the game {givens} {entries}")

    def start_playing(self):
        self.launch("--sudoku", PUZZLE)
        eventually(lambda: shows_puzzle(user.screen()), "the board", every=0.3)
        user.sees("cellstogo")  # Under wine, keys that come with the first frame can be lost.
        user.keys("Right", "Right", "4")
        self.wait_for_game(PUZZLE, "004")


class Installing(WindowsTest):
    def uninstall(self):
        user.call("wine", self.programs / "uninstall.exe", "/S")
        eventually(lambda: user.call("wine", "reg", "query", UNINSTALL_KEY) != 0, "the uninstaller")

    def test_its_pages_install_and_start_nonet_and_uninstalling_leaves_the_games(self):
        self.assertEqual(installer.read_bytes().partition(b"PE\0\0")[2][:2], b"\x64\x86", "not 64-bit")
        self.enterContext(running(["wine", installer], env=user.environment))
        user.focus("^Nonet Setup")
        user.sees("InstallLocation")
        user.keys("Return")
        user.sees("Completing")
        user.keys("Return")
        user.focus("^Nonet$")
        user.sees("Today")
        self.assertIn("GNU LESSER GENERAL PUBLIC LICENSE", (self.programs / "NOTICES.txt").read_text())
        self.assertEqual(len(list(user.folder.rglob("Nonet.lnk"))), 1)
        self.assertNotEqual(user.call("wine", installer, "/S"), 0, "it cannot replace a Nonet that is open")
        self.kill()

        self.start_playing()
        self.kill()
        self.uninstall()
        self.assertEqual((self.programs.exists(), list(user.folder.rglob("Nonet.lnk"))), (False, []))
        self.assertNotIn("nonet", user.output("wine", "reg", "query", r"HKCU\Software\Classes", "/s").lower())
        self.install()
        self.wait_for_game(PUZZLE, "004")
        self.uninstall()

    def test_uninstalling_from_a_chosen_folder_deletes_only_its_own_files(self):
        self.programs = user.drive / "Games"
        self.programs.mkdir()
        (self.programs / "mine.txt").write_text("mine")
        self.install(r"/D=C:\Games")
        self.assertRegex(self.cli("--version"), "^nonet-cli ")
        self.uninstall()
        self.assertEqual(os.listdir(self.programs), ["mine.txt"])


class Using(WindowsTest):
    def setUp(self):
        super().setUp()
        self.install()
        self.files = user.folder / "Documents"

    def answer(self, title, path):
        user.focus(f"^{title}")
        # By the clipboard, since xdotool cannot type Chinese to wine.
        copy = ["xclip", "-quiet", "-selection", "clipboard"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with running(copy, env=user.environment, stdin=subprocess.PIPE, **quiet) as owner:
            owner.stdin.write(user.windows_path(path))
            owner.stdin.close()
            user.sees("Filename")
            user.keys("Home", "shift+End", "ctrl+v", "Return")
            eventually(lambda: not user.has_window(f"^{title}"), f"{title} to close")
        user.focus("^Nonet$")

    def save(self, button, title, name):
        user.click_at(*user.sees(button))
        self.answer(title, self.files / name)
        eventually((self.files / name).exists, name)
        return self.files / name

    def test_it_resumes_after_a_kill(self):
        self.start_playing()
        self.kill()
        self.launch()
        user.sees("cellstogo")
        user.keys("Right", "Right", "Right", "6")
        self.wait_for_game(PUZZLE, "0046")

    def test_the_system_hands_a_link_and_a_file_to_the_open_window(self):
        # Windows merges these two, and wine does not.
        user.call("wine", "reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.start_playing()
        user.call("wine", "start", "/wait", f"nonet://play?n={OTHER}&d=1")
        self.wait_for_game(OTHER, "01")
        file = self.files / "Més 数独.sdk"
        file.write_text(PUZZLE)
        user.call("wine", "start", "/wait", user.windows_path(file))
        self.wait_for_game(PUZZLE, "004")
        self.assertEqual(len(user.has_window("^Nonet$")), 1)

    def test_its_dialogs_open_and_save(self):
        (self.files / "dimarts.txt").write_text(OTHER)
        self.start_playing()
        user.keys("ctrl+p")
        pdf = self.save("SavePDF", "Save PDF", "partida 一.pdf")
        self.assertIn("534", "".join(user.output("pdftotext", "-layout", pdf, "-").split()))
        user.keys("Escape", "ctrl+o")
        self.answer("Open a file", self.files / "dimarts.txt")
        self.wait_for_game(OTHER)
        user.keys("ctrl+s")
        self.assertEqual(self.save("Saveapicture", "Save a picture", "board.png").read_bytes()[1:4], b"PNG")

    def test_it_reads_a_pasted_picture(self):
        # As a PNG, since wine 8 does not hand a bare bitmap to Qt.
        picture, draft = self.files / "screenshot.png", self.data / "draft.ini"
        Image.open(HERE.parent / "data/pictures/grid.jpg").save(picture)
        self.launch("--sudoku", OTHER)
        user.sees("cellstogo")
        copy = ["xclip", "-quiet", "-selection", "clipboard", "-target", "image/png", picture]
        with running(copy, env=user.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            # Wine takes a moment to learn of the clipboard's new owner.
            def is_read():
                user.keys("ctrl+v")
                return draft.exists() and PUZZLE.replace("0", ".") in draft.read_text()

            eventually(is_read, "the picture's digits", every=2)

    def test_it_previews_a_print(self):
        self.launch("--sudoku", PUZZLE)
        user.sees("cellstogo")
        user.keys("ctrl+p")
        # Tesseract cannot read Print, which is white on blue, so this goes by the button beside it.
        x, y = user.sees("SavePDF")
        user.click_at(x - 90, y)
        user.focus("^Print Preview")
        # It covers the page's own small picture.
        eventually(lambda: shows_puzzle(user.screen()), "the puzzle on paper", every=0.3)

    def test_it_shows_chinese(self):
        self.launch("--language", "zh", "--sudoku", PUZZLE)
        user.sees("提示|笔记|撤销", "chi_sim")

    def test_the_command_line_passes_its_own_tests(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "nonet-cli").write_text(f'#!/bin/sh\nexec wine {shlex.quote(str(self.programs))}/nonet-cli.exe "$@"\n')
        (folder / "nonet-cli").chmod(0o755)
        for name in ("cli", "print", "rate_explain", "variants"):
            with self.subTest(name):
                command = [sys.executable, "-B", HERE / f"test_{name}.py"]
                self.assertEqual(subprocess.run(command, env=user.environment | {"NONET_BIN": str(folder)}).returncode, 0)


if __name__ == "__main__":
    unittest.main()
