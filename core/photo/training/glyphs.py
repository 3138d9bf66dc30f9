"""Digits as white ink on black squares: from fonts, and from a simulated pen."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

SIDE = 80
HEIGHT = 40  # Of a digit, in the middle of its square.

# The ways to write each digit: strokes parted by "|", of points "xy" on a grid from 0 to 9 with y downwards.
# A curve passes smoothly through a stroke's points, and a repeated point makes a corner.
PEN_PATHS = {
    1: ["50 55 49", "23 50 50 55 59", "14 42 60 60 55 59", "32 50 50 59|29 89"],
    2: ["22 40 71 64 19 19 48 89", "22 50 72 56 29 17 37 69 88", "11 50 62 28 39 88", "21 50 72 19 19 99"],
    3: ["21 50 72 44 44 76 68 49 18", "10 70 70 34 34 75 77 49 18", "21 60 62 34 65 77 59 29"],
    4: ["30 15 15 85|62 69", "60 16 16 96|60 69", "20 14 35 74|70 65 69", "50 25 27 86|64 59"],
    5: ["30 24 24 53 76 68 39 18|30 80", "80 30 30 24 24 64 77 49 18", "31 34 65 67 39 18|31 90"],
    6: ["60 32 16 39 68 76 55 27", "71 50 23 27 49 77 65 36 27", "50 24 28 59 77 56 38"],
    7: ["10 80 80 54 39", "10 80 80 55 49|25 85", "12 10 10 70 70 64 59", "11 41 70 70 49|24 74"],
    8: ["71 40 22 45 77 49 27 45 71", "50 21 33 66 68 39 27 54 72 50", "40 22 44 62 40|44 17 49 77 44"],
    9: ["71 40 22 34 63 71 71 65 69", "71 40 12 34 73 71 71 76 59 28", "61 30 13 44 71 71 55 39"],
}


class Fonts:
    """The fonts of one kind in fonts.txt."""

    def __init__(self, folder: Path, kind: str) -> None:
        installed = {path.stem: path for path in sorted(folder.rglob("*.[ot]tf"))}
        self.families: list[list[Path]] = []
        for line in Path(__file__).with_name("fonts.txt").read_text().splitlines()[1:]:
            package, its_kind, weight, *names = line.split()
            if missing := set(names) - installed.keys():
                raise SystemExit(f"{folder} lacks {min(missing)}: install {package}.")
            if its_kind == kind:
                self.families += [[installed[name] for name in names]] * int(weight)

    def choose(self, random: Random) -> Path:
        return random.choice(random.choice(self.families))


@cache
def font_glyph(path: Path, digit: int) -> Image.Image:
    font = ImageFont.truetype(path, 160)
    _, top, _, bottom = font.getbbox("8")
    side = round((bottom - top) * SIDE / HEIGHT)
    left, _, right, _ = font.getbbox(str(digit))
    glyph = Image.new("L", (side, side))
    ImageDraw.Draw(glyph).text(((side - left - right) / 2, (side - top - bottom) / 2), str(digit), 255, font)
    return glyph.resize((SIDE, SIDE), Image.Resampling.BOX)


def curve_through(points: np.ndarray) -> np.ndarray:
    """A Catmull-Rom spline."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 5)[None, :, None]
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return curve.reshape(-1, 2)


def pen_glyph(random: Random, path: str) -> Image.Image:
    glyph = Image.new("L", (2 * SIDE, 2 * SIDE))
    draw = ImageDraw.Draw(glyph)
    tremor, width = random.uniform(0.3, 0.65), random.uniform(3, 10)
    for stroke in path.split("|"):
        words = stroke.split()
        moved = {word: [int(axis) + random.gauss(0, tremor) for axis in word] for word in words}
        points = (curve_through(np.array([moved[word] for word in words])) - 4.5) * (7.0, 8.4) + SIDE
        pressure = random.uniform(0.7, 1)
        for start in range(0, len(points), 5):
            pressure = min(1, max(0.5, pressure + random.gauss(0, 0.12)))
            piece = points[start : start + 5].ravel().tolist()
            draw.line(piece, round(255 * pressure), round(width * (0.5 + pressure / 2)), "curve")
    return glyph.reduce(2)


def scribble(random: Random) -> Image.Image:
    return pen_glyph(random, " ".join(f"{random.randrange(100):02}" for _ in range(random.randint(5, 14))))
