"""Pictures of our own books, read by nonet-cli with no display."""

import io
import json
import os
import resource
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from PIL import Image, ImageDraw

CLI = Path(os.environ["NONET_BIN"]) / "nonet-cli"
PICTURES = Path(__file__).resolve().parents[1] / "data/pictures"
ENVIRONMENT = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "HOME": "/nonexistent"}
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
NEIGHBOUR = "3...8.9.....2.137...5..6......4...388.......242.....5......9...98....5.7572....9."


def run(*arguments, given=b"", **settings):
    """The status, the output's lines, and standard error."""
    done = subprocess.run([CLI, *arguments], input=given, capture_output=True, env=ENVIRONMENT, timeout=120, **settings)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


class Pictures(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def page(self, puzzles, *options, dots=150):
        if not shutil.which("pdftoppm"):
            self.skipTest("Poppler is not installed")
        book = self.folder / "book.pdf"
        printed = [CLI, "print", "--output", book, "--paper", "a4", *options]
        subprocess.run(printed, input="\n".join(puzzles), text=True, check=True)
        return subprocess.check_output(["pdftoppm", "-r", str(dots), "-gray", "-singlefile", "-jpeg", book])

    def test_every_command_takes_one_by_name_or_on_standard_input(self):
        picture = self.folder / "puzzle.txt"
        shutil.copy(PICTURES / "grid.jpg", picture)
        for command in (["solve"], ["count"], ["rate"], ["steps"], ["explain"], ["convert"], ["shuffle", "--seed", "1"]):
            self.assertEqual(run(*command, picture), run(*command, given=PUZZLE.encode()), command)
        self.assertEqual(run("convert", given=picture.read_bytes()), (0, [PUZZLE], ""))
        self.assertEqual(json.loads(run("link", "decode", picture)[1][0])["givens"], PUZZLE.replace(".", "0"))
        subprocess.run([CLI, "print", "--output", self.folder / "book.pdf", picture], check=True)

    def test_a_progressive_photo_on_its_side_is_read_upright(self):
        exif = Image.Exif()
        exif[0x0112] = 5  # Mirrored too, which no quarter turn would undo.
        stored = Image.open(PICTURES / "grid.jpg").transpose(Image.Transpose.TRANSPOSE).convert("CMYK")
        self.assertEqual(run("convert", given=encoded(stored, "JPEG", exif=exif, progressive=True))[:2], (0, [PUZZLE]))

    def test_a_page_gives_each_of_its_codes_in_order_and_says_how_many(self):
        puzzles = run("generate", "--count", "6", "--seed", "3", "--level", "easy")[1]
        status, lines, errors = run("convert", given=self.page(puzzles, "--per-page", "6"))
        self.assertEqual((status, lines), (0, puzzles))
        self.assertIn("6 puzzles were read from the picture’s QR codes", errors)

    def test_a_page_without_codes_gives_one_grid_and_tells_of_the_other(self):
        status, lines, errors = run("convert", given=self.page([PUZZLE, NEIGHBOUR], "--per-page", "2", "--no-codes", dots=90))
        self.assertIn((status, lines), [(0, [PUZZLE]), (0, [NEIGHBOUR])])
        self.assertIn("shows 1 more grid", errors)

    def test_a_killer_comes_whole_by_its_code_and_is_refused_without_it(self):
        killer = run("generate", "--variant", "killer", "--seed", "3", "--level", "easy")[1]
        self.assertEqual(run("convert", given=self.page(killer))[:2], (0, killer))
        status, lines, errors = run("convert", given=self.page(killer, "--no-codes"))
        self.assertEqual((status, lines), (1, []))
        self.assertIn("killer", errors)

    def test_a_grid_beside_another_puzzles_code_gives_both_with_a_warning(self):
        status, lines, errors = run("convert", PICTURES / "grid_beside_other_code.png")
        self.assertEqual((status, lines), (0, [PUZZLE, NEIGHBOUR]))
        self.assertIn("could not match", errors)

    def test_an_unsound_reading_is_refused_with_its_digits(self):
        few = PUZZLE[:54] + "." * 27
        status, lines, errors = run("solve", given=self.page([few], "--no-codes", dots=70))
        self.assertEqual((status, lines), (1, []))
        self.assertIn(few, errors)

    def test_each_fault_is_named_and_the_next_file_is_still_read(self):
        whole = Image.open(PICTURES / "grid.jpg")
        drawing = Image.new("L", (400, 300), 255)
        ImageDraw.Draw(drawing).ellipse((50, 50, 250, 250), outline=0, width=4)
        faults = {
            "No grid found": encoded(drawing),
            "The grid is cut off": encoded(whole.crop((0, 0, whole.width, whole.height * 3 // 4))),
            "The picture is damaged": encoded(whole, "JPEG")[:-500],
            "This picture is in the GIF format": encoded(whole, "GIF"),
        }
        for cause, content in faults.items():
            status, lines, errors = run("convert", "-", PICTURES / "grid.jpg", given=content)
            self.assertEqual((status, lines, errors.count("\n")), (1, [PUZZLE], 1), errors)
            self.assertTrue(errors.startswith("-:1: " + cause), errors)

    def test_a_huge_picture_is_refused_before_it_takes_any_memory(self):
        png = bytearray(encoded(Image.new("RGB", (1, 1))))
        png[16:24] = struct.pack(">II", 30_000, 20_000)
        png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
        status, lines, errors = run(
            "solve", "--jobs", "1", given=png, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (64 << 20,) * 2)
        )
        self.assertEqual((status, lines), (1, []))
        self.assertIn("it has 30000×20000 pixels, and the limit is 65 megapixels", errors)


if __name__ == "__main__":
    unittest.main()
