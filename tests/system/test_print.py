"""nonet-cli print, as a user runs it."""

import json
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["NONET_BIN"]) / "nonet-cli"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
SITE = "https://example.org/games/nonet/"


def limit_file_size():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


@unittest.skipUnless(shutil.which("pdftotext"), "Poppler's tools are not installed")
class Print(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.book = self.folder / "book.pdf"

    def run_print(self, puzzles, *options, **settings):
        headless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QPA" not in name}
        headless["XDG_RUNTIME_DIR"] = str(self.folder)  # Qt warns where there is none.
        headless["NONET_DATA"] = str(self.folder / "data")
        command = [PROGRAM, "print", "--language", "en", "--output", self.book, *options]
        return subprocess.run(command, input=puzzles, capture_output=True, encoding="utf-8", env=headless, **settings)

    def pages(self):
        return subprocess.check_output(["pdftotext", "-raw", self.book, "-"], encoding="utf-8").split("\f")[:-1]

    def scanned(self):
        """The codes on the first page."""
        subprocess.run(["pdftoppm", "-gray", "-singlefile", "-r", "200", self.book, self.folder / "page"], check=True)
        return sorted(subprocess.check_output(["zbarimg", "--nodbus", "-q", "--raw", "-Sdisable", "-Sqrcode.enable",
                                               self.folder / "page.pgm"], text=True).split())

    def test_makes_a_book_with_no_display(self):
        options = ["--per-page", "2", "--solutions", "--paper", "letter", "--title", "Pluja <i>&</i> sol"]
        result = self.run_print(PUZZLE * 5, *options)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))
        pages = self.pages()
        self.assertEqual(["Solutions" in page for page in pages], [False, False, False, True])
        self.assertIn("Pluja <i>&</i> sol", pages[0])
        self.assertIn("(letter)", subprocess.check_output(["pdfinfo", self.book], text=True))

    def test_puzzles_keep_their_titles(self):
        for per_page in ("1", "2", "4", "6"):
            titled = PUZZLE.strip() + " <b>Monday</b>\n" + PUZZLE.strip()[::-1] + " Tuesday\n"
            self.assertEqual(self.run_print(titled, "--per-page", per_page).returncode, 0)
            self.assertRegex("".join(self.pages()).replace("\n", ""), "<b>Monday</b>.*Tuesday")

    def test_worksheets_ask_for_a_step_and_explain_it(self):
        wings = subprocess.check_output([PROGRAM, "generate", "--technique=xy-wing", "--count=2", "--seed=1"], text=True)
        result = self.run_print(wings + PUZZLE, "--worksheets", "--technique", "xy-wing", "--solutions")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Puzzle 3 is left out. This technique does not come up in it: XY-wing.", result.stderr)
        questions, answers = self.pages()
        self.assertEqual([questions.count(words) for words in ("XY-wing", "Find the pattern", "Remove")], [2, 2, 0])
        self.assertEqual([answers.count(words) for words in ("XY-wing", "Remove the candidate")], [2, 2])
        self.assertEqual(self.run_print(wings, "--technique", "xy-wing").returncode, 2)

    @unittest.skipUnless(shutil.which("zbarimg"), "zbarimg is not installed")
    def test_a_worksheets_code_has_its_candidates(self):
        wing = subprocess.check_output([PROGRAM, "generate", "--technique=xy-wing", "--seed=1"], text=True)
        self.assertEqual(self.run_print(wing, "--worksheets", "--per-page", "4").returncode, 0)
        (link,) = self.scanned()
        decoded = json.loads(subprocess.check_output([PROGRAM, "link", "decode", link]))
        for given, entry, notes in zip(decoded["givens"], decoded["entries"], decoded["notes"], strict=True):
            self.assertEqual(given == entry == "0", len(notes) > 1)

    @unittest.skipUnless(shutil.which("zbarimg"), "zbarimg is not installed")
    def test_variants_are_named_and_their_codes_scan(self):
        ids = (Path(__file__).resolve().parents[1] / "data" / "solo" / "ids.txt").read_text().splitlines()
        puzzles = "".join(next(line for line in ids if line.startswith(kind)) + "\n"
                          for kind in ("2x2:", "4x4:", "3x3x:", "6j:", "3x3k:", "9jk:"))
        self.assertEqual(self.run_print(puzzles, "--per-page", "6", "--solutions").returncode, 0)
        front, back = self.pages()
        for kind in ("4×4", "16×16", "Diagonal 9×9", "Jigsaw 6×6", "Killer 9×9"):
            self.assertIn(kind, front)
            self.assertIn(kind, back)
        for rule in ("A (10) to G (16)", "two diagonals", "outlined region", "dashed cage"):
            self.assertEqual(front.count(rule), 1, rule)
        links = subprocess.check_output([PROGRAM, "convert", "--to", "link"], input=puzzles, text=True)
        self.assertEqual(self.scanned(), sorted(links.split()))

    @unittest.skipUnless(shutil.which("zbarimg"), "zbarimg is not installed")
    def test_codes_on_a_site_scan_even_for_the_largest_killers(self):
        for size, per_page in (("9", "6"), ("16", "1"), ("16", "2"), ("12", "4")):
            with self.subTest(size=size, per_page=per_page):
                deal = [PROGRAM, "generate", "--size", size, "--variant", "killer", "--level", "easy", "--seed", "1"]
                puzzles = subprocess.check_output([*deal, "--count", per_page], text=True)
                self.assertEqual(self.run_print(puzzles, "--per-page", per_page, "--site", SITE).returncode, 0)
                self.assertIn("in your browser, at " + SITE, self.pages()[0])
                links = subprocess.check_output([PROGRAM, "convert", "--to", "link"], input=puzzles, text=True)
                self.assertEqual(self.scanned(), sorted(links.replace("nonet://play?", SITE + "#").split()))

    @unittest.skipUnless(shutil.which("zbarimg"), "zbarimg is not installed")
    def test_the_site_is_the_flag_or_else_the_stored_option(self):
        (self.folder / "data").mkdir()
        (self.folder / "data" / "options.ini").write_text(f'[options]\nsite="{SITE}"\n')
        for options, start in [([], SITE + "#c="), (["--site", "example.net"], "https://example.net/#c="),
                               (["--site", ""], "nonet://play?c=")]:
            with self.subTest(options):
                self.assertEqual(self.run_print(PUZZLE, *options).returncode, 0)
                [link] = self.scanned()
                self.assertTrue(link.startswith(start), link)
                decoded = subprocess.check_output([PROGRAM, "link", "decode", link], text=True)
                self.assertIn(PUZZLE.strip().replace(".", "0"), decoded)

    def test_prints_the_rest_after_a_bad_puzzle(self):
        result = self.run_print(PUZZLE + "55" + PUZZLE[2:] + PUZZLE, "--per-page", "1")
        self.assertEqual(result.returncode, 1)
        self.assertIn(":2:", result.stderr)
        self.assertEqual(len(self.pages()), 2)

    def test_writes_nothing_for_wrong_usage_or_no_puzzles(self):
        for puzzles, options, status in [
            (PUZZLE, ["--per-page", "3"], 2),
            (PUZZLE, ["--paper", "a3"], 2),
            (PUZZLE, ["--output", ""], 2),
            (PUZZLE, ["--site", "ftp://example.org/"], 2),
            ("", [], 1),
        ]:
            with self.subTest(options):
                result = self.run_print(puzzles, *options)
                self.assertEqual(result.returncode, status)
                self.assertIn("nonet-cli:", result.stderr)
                self.assertEqual(list(self.folder.iterdir()), [])

    def test_keeps_the_old_file_when_the_write_fails(self):
        self.book.write_text("older")
        result = self.run_print(PUZZLE, preexec_fn=limit_file_size)
        self.assertEqual(result.returncode, 1)
        # Wine has no word for this limit.
        self.assertRegex(result.stderr, "Could not write .+book.pdf: (File too large|General failure)")
        self.assertEqual(list(self.folder.iterdir()), [self.book])
        self.assertEqual(self.book.read_text(), "older")


if __name__ == "__main__":
    unittest.main()
