"""Screenshots of Nonet and of other programs, and photo-like copies of a book's pages, read by nonet-cli."""

import io
import os
import subprocess
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

CLI = Path(os.environ["NONET_BIN"]) / "nonet-cli"
SCREENS = Path(__file__).resolve().parents[1] / "data/pictures/screens"


def read(picture, kind="PNG"):
    """The status, the output and standard error."""
    file = io.BytesIO()
    picture.save(file, kind)
    done = subprocess.run([CLI, "convert", "--language", "en"], input=file.getvalue(), capture_output=True, timeout=120)
    return done.returncode, done.stdout.decode().strip(), done.stderr.decode()


def screen(name):
    with Image.open(SCREENS / f"{name}.png") as picture:
        return picture.convert("L"), (SCREENS / f"{name}.expected").read_text(encoding="utf-8").strip()


def photographed(page, degrees):
    """The page on a dark table, leaning away, turned, lit from one side and a little out of focus."""
    width, height = page.size
    seen = (-0.3 * width, -0.1 * height, -0.05 * width, 1.05 * height, 1.1 * width, height, 1.25 * width, -0.15 * height)
    photo = page.resize((2 * width, 2 * height), Image.Resampling.BILINEAR)
    photo = photo.transform((1200, 1400), Image.Transform.QUAD, [2 * value for value in seen], Image.Resampling.BILINEAR,
                            fillcolor=50)
    photo = photo.rotate(degrees, Image.Resampling.BILINEAR, expand=True, fillcolor=50)
    light = Image.linear_gradient("L").point(lambda level: 110 + level // 2).resize(photo.size)
    return ImageChops.multiply(photo, light).filter(ImageFilter.GaussianBlur(1))


class Screenshots(unittest.TestCase):
    def check(self, result, expected):
        status, output, errors = result
        if len(expected) == 81:
            self.assertEqual((status, output), (0, expected), errors)
            self.assertNotIn("This looks like", errors)
        else:
            self.assertIn(f"This looks like a {expected}", errors)

    def test_each_gives_its_givens_or_is_named(self):
        names = sorted(path.stem for path in SCREENS.glob("*.png"))
        self.assertGreater(len(names), 15)
        for name in names:
            with self.subTest(name):
                picture, expected = screen(name)
                self.check(read(picture), expected)

    def test_so_does_a_photo_of_a_page(self):
        for name, degrees in [("classic", 17), ("classic", 200), ("notes", 95), ("killer", -8), ("jigsaw", 265),
                              ("kropki", 30)]:
            with self.subTest(name, degrees=degrees):
                page, expected = screen(f"book_{name}")
                self.check(read(photographed(page, degrees), "JPEG"), expected)

    def test_a_photo_of_a_larger_board_is_refused(self):
        status, output, errors = read(photographed(screen("book_size12")[0], 5), "JPEG")
        self.assertEqual((status, output), (1, ""))
        self.assertIn("Nonet reads only 9×9", errors)

    def test_a_small_board_is_found_on_a_whole_desktop(self):
        board, expected = screen("solo_notes")
        desktop = Image.new("L", (1920, 1080), 70)
        desktop.paste(screen("nonet_dark_1100_notes")[0].crop((740, 0, 1100, 760)), (100, 100))
        desktop.paste(screen("book_size6")[0].resize((300, 424)), (600, 300))
        desktop.paste(board, (1400, 600))
        self.check(read(desktop), expected)

    def test_each_fault_is_told_apart(self):
        page, _ = screen("book_classic")
        width, height = page.size
        for picture, message in [(page.crop((0, 0, width, height // 5)), "No grid found"),
                                 (page.crop((0, 0, width * 3 // 4, height)), "cut off"),
                                 (page.filter(ImageFilter.GaussianBlur(9)), "too blurred"),
                                 (page.filter(ImageFilter.GaussianBlur(18)), "too blurred")]:
            with self.subTest(message):
                status, output, errors = read(picture)
                self.assertEqual((status, output), (1, ""))
                self.assertIn(message, errors)


if __name__ == "__main__":
    unittest.main()
