"""Pictures of single cells, as cameras and screens show them."""

import io
import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from glyphs import HEIGHT, PEN_PATHS, SIDE, Fonts, font_glyph, pen_glyph, scribble
from PIL import Image

# As in digit_net.h and digit_net.cpp.
PATCH = 32
SPAN = 1.1
TURNED = 10

CANVAS = 60  # A patch is drawn larger, and with a border for the blur to draw on.
TILE = 40
CELL = CANVAS / (SPAN * TILE / PATCH)
SHEET = 6  # So many cells each way share a camera.
Y, X = ((np.mgrid[:CANVAS, :CANVAS] + 0.5 - CANVAS / 2) / CELL).astype(np.float32)
WAVES_Y = np.fft.fftfreq(CANVAS, 1 / CELL).astype(np.float32)[:, None]
WAVES_X = np.fft.rfftfreq(CANVAS, 1 / CELL).astype(np.float32)[None, :]
WAVES = np.hypot(WAVES_X, WAVES_Y)


@dataclass
class Label:
    reading: int = 0  # A digit, 0 for empty, or TURNED.
    handwritten: bool = False
    height: float = 0  # Of the digit, in cells.
    contrast: float = 0  # Of the board's ink, before blurring.


def covered(depth: np.ndarray) -> np.ndarray:
    """The share of each pixel that a shape covers, from how deep inside it the pixel's centre lies."""
    return np.minimum(np.maximum(depth * CELL + 0.5, 0), 1)


def normalised(patch: np.ndarray, board_ink: float | None, faintness: float) -> np.ndarray:
    """What the net sees, as in cell_patches.cpp. Without `board_ink`, it is the cell's own over `faintness`."""
    paper = int(np.sort(patch[4:28, 4:28], axis=None)[288])
    middle = np.sort(patch[7:25, 7:25], axis=None)
    dark, light = paper - int(middle[3]), int(middle[-4]) - paper
    reversed_out = light > 2 * dark + 12
    contrast, white = (light, paper + light) if reversed_out else (dark, max(paper, 1))
    usual = contrast / faintness if board_ink is None else board_ink * white
    ink = (paper - patch.astype(np.float32)) * (-1 if reversed_out else 1) / max(contrast, usual / 2, 6)
    return np.rint(np.clip(ink, -1, 1.5) * 64).astype(np.int8)


class Studio:
    def __init__(self, fonts: Path, seed: int) -> None:
        self.random = Random(seed)
        self.noise = np.random.default_rng(seed)
        self.between = self.random.uniform
        self.printed = Fonts(fonts, "print")
        self.written = Fonts(fonts, "hand")

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def about(self, spread: float) -> float:
        """Near 0, with a long tail."""
        return self.random.gauss(0, spread * (2.2 if self.chance(0.12) else 1))

    def stamp(self, glyph: Image.Image, x: float, y: float, height: float, wobble: float) -> np.ndarray:
        scale = HEIGHT / (height * CELL)
        shrink = 4 if scale > 4.4 else 2 if scale > 1.9 else 1
        down = scale / shrink
        across = down * math.exp(self.random.gauss(0, 0.07 + wobble / 2))
        turn, slant = self.about(wobble / 2), self.about(wobble / 2) + (wobble / 2 if wobble > 0.1 else 0)
        a, b, c, d = across, across * (turn + slant), -down * turn, down
        x, y, middle = CANVAS / 2 + x * CELL, CANVAS / 2 + y * CELL, SIDE / 2 / shrink
        matrix = (a, b, middle - a * x - b * y, c, d, middle - c * x - d * y)
        placed = glyph.reduce(shrink).transform((CANVAS, CANVAS), Image.AFFINE, matrix, Image.BILINEAR)
        return np.asarray(placed, np.float32) / 255

    def hand_glyph(self, digit: int) -> Image.Image:
        if self.chance(0.25):
            return font_glyph(self.written.choose(self.random), digit)
        return pen_glyph(self.random, self.random.choice(PEN_PATHS[digit]))

    def notes(self, x: float, y: float, by_hand: bool) -> np.ndarray:
        font, style = self.printed.choose(self.random), self.random.random()
        digits = sorted(self.random.sample(range(1, 10), self.random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        height = self.between(0.14, 0.27 if len(digits) == 1 else 0.3)
        if style < 0.5:
            pitch = self.between(max(0.21, height * 1.05), 0.33)
            places = [(((digit - 1) % 3 - 1) * pitch, ((digit - 1) // 3 - 1) * pitch) for digit in digits]
        elif style < 0.85:
            height = min(height * 1.05, 1.1 / len(digits))
            row = self.random.choice([0, 0, 0, -0.3, 0.3])
            places = [((place - (len(digits) - 1) / 2) * height * 0.8, row) for place in range(len(digits))]
        else:
            columns = 2 if len(digits) < 5 else 3
            places = [((n % columns - (columns - 1) / 2) * 0.28, n // columns * 0.3 - 0.22) for n in range(9)]
        ink = np.zeros_like(X)
        for digit, (across, down) in zip(digits[:5] if by_hand else digits, places):
            glyph = self.hand_glyph(digit) if by_hand else font_glyph(font, digit)
            ink += self.stamp(glyph, x + across, y + down, height, 0.15 if by_hand else 0.02)
        return np.minimum(ink, 1)

    def content(self, x: float, y: float, screen: bool) -> tuple[np.ndarray, Label]:
        kind, digit = self.random.random(), self.random.choice([1, 1, 2, 3, 3, 4, 5, 5, 6, 6, 7, 8, 8, 9, 9])
        if kind < 0.15:
            return np.zeros_like(X), Label()
        if kind < (0.4 if screen else 0.2):
            return self.notes(x, y, not screen and self.chance(0.6)) * self.between(0.5, 1), Label()
        if kind < (0.44 if screen else 0.37):
            height = self.between(0.4, 0.85)
            glyph = scribble(self.random) if self.chance(0.06) else self.hand_glyph(digit)
            ink = self.stamp(glyph, x + self.about(0.06), y + self.about(0.05), height, 0.2)
            return ink * self.between(0.6, 1), Label(digit, True, height)

        height = self.between(0.31, 0.66) if self.chance(0.85) else self.between(0.6, 0.82)
        glyph = font_glyph(self.printed.choose(self.random), digit)
        if self.chance(0.08):
            # Upside down, the other digits still look like digits.
            glyph = glyph.rotate(self.random.choice([90, 180, 270] if digit in (2, 3, 4, 5, 7) else [90, 270]))
            digit = TURNED
        room = min(0.035, (0.95 - height) / 8)
        ink = self.stamp(glyph, x + self.about(room * 0.7), y + self.about(room), height, 0.03 if screen else 0.06)
        if not screen:
            ink **= math.exp(self.between(-0.6, 0.4))
            if self.chance(0.2):
                ink *= 1 - self.between(0.2, 0.6) * self.clouds(self.random.randint(6, 30))
        return ink, Label(digit, False, height)

    def clouds(self, detail: int) -> np.ndarray:
        coarse = Image.fromarray(self.noise.random((detail, detail), np.float32))
        return np.asarray(coarse.resize((CANVAS, CANVAS), Image.BICUBIC))

    def distance_from_a_line(self, reach: float) -> np.ndarray:
        angle = self.between(0, 2 * math.pi) if self.chance(0.6) else self.random.randrange(4) * math.pi / 2
        return X * math.cos(angle) + Y * math.sin(angle) - self.between(-reach, reach)

    def background(self, u: np.ndarray, v: np.ndarray, contrast: float, screen: bool) -> np.ndarray:
        """The cell's shade, its neighbours', and its lines. `u` and `v` are 0 in the middle of the cell."""
        shade = np.ones_like(X)
        if self.chance(0.4 if screen else 0.15):
            depth = 0.5 - np.maximum(abs(u), abs(v)) - (self.between(0, 0.08) if self.chance(0.3) else 0)
            if self.chance(0.25):
                depth = self.between(0.36, 0.5) - np.hypot(u, v)
            tint = covered(depth) * self.between(0.05, 0.5) * contrast
            if not screen and self.chance(0.5):
                waves = self.between(35, 85)
                tint *= 1 + self.between(0.2, 1) * np.sin((u + v) * waves) * np.sin((u - v) * waves)
            shade -= tint
        thin, strength = self.between(0.008, 0.045), min(1, self.between(0.1, 1.3))
        for axis in (u, -u, v, -v):
            if self.chance(0.12):
                shade *= 1 - covered(axis - 0.5) * self.between(0, 0.9 if self.chance(0.4) else 0.4)
            width, dark = (self.between(0.03, 0.12), self.between(0.7, 1)) if self.chance(0.3) else (thin, strength)
            line = covered(max(width, 1 / CELL) / 2 - abs(axis - 0.5)) * min(1, width * CELL)
            shade *= 1 - line * (dark * contrast)
        if self.chance(0.05):  # A selection's frame, or a killer's cage and its sum.
            inset = self.between(0.38, 0.47)
            frame = covered(self.between(0.008, 0.035) - abs(np.maximum(abs(u), abs(v)) - inset))
            if self.chance(0.5):
                frame *= np.sin((u + v) * self.between(35, 60)) > 0
                glyph = font_glyph(self.printed.choose(self.random), self.random.randint(1, 9))
                frame = np.maximum(frame, self.stamp(glyph, -0.32, -0.32, self.between(0.12, 0.2), 0.02))
            shade *= 1 - frame * contrast * self.between(0.4, 1)
        if self.chance(0.03):  # A diagonal or a ring.
            distance = self.random.choice([u + v, u - v, np.hypot(u, v) - self.between(0.38, 0.47)])
            shade *= 1 - covered(self.between(0.005, 0.03) - abs(distance)) * contrast * self.between(0.2, 0.8)
        return shade

    def themed(self, shade: np.ndarray, ink: np.ndarray, reach: np.ndarray) -> np.ndarray:
        """As a glossy tile with a bevel, perhaps with a shadow or a glow behind its digit."""
        shade *= self.between(0.5, 0.9)
        shade *= 1 + np.tanh(self.distance_from_a_line(0.3) / self.between(0.05, 0.6)) * self.between(0, 0.2)
        shade *= 1 + (self.clouds(self.random.randint(3, 8)) - 0.5) * self.between(0, 0.3)
        for _ in range(self.random.randint(1, 3)):
            rim = covered(self.between(0.01, 0.04) - abs(reach - self.between(0.39, 0.5)))
            shade *= 1 + rim * self.between(-0.5, 0.5)
        behind = np.roll(ink, (self.random.randint(-2, 2), self.random.randint(-2, 2)), (0, 1))
        return np.minimum(shade * (1 + self.blurred(behind, 0.025) * self.between(-0.25, 0.7)), 1)

    def pointed_at(self, shade: np.ndarray) -> np.ndarray:
        x, y, size = X - self.between(-0.4, 0.4), Y - self.between(-0.4, 0.4), self.between(0.15, 0.35)
        depth = np.minimum(np.minimum(x, (y - x) * 0.7), size - y)
        edge, body = self.random.choice([(0.05, 1), (1, 0.05)])
        return shade + (edge - shade) * covered(depth + 0.02) + (body - edge) * covered(depth)

    def worn(self, shade: np.ndarray, contrast: float) -> np.ndarray:
        """With the page behind showing through, stains, creases and shadows."""
        if self.chance(0.25):
            font, height = self.printed.choose(self.random), self.between(0.2, 0.9)
            ghost, row = np.zeros_like(X), self.between(-0.4, 0.4)
            for _ in range(self.random.randint(1, 3)):
                glyph = font_glyph(font, self.random.randint(1, 9)).transpose(Image.FLIP_LEFT_RIGHT)
                ghost += self.stamp(glyph, self.between(-0.4, 0.4), row, height, 0.02)
            shade *= 1 - np.minimum(ghost, 1) * contrast * self.between(0.02, 0.16)
        if self.chance(0.3):
            shade *= 1 - self.clouds(self.random.randint(4, 24)) ** 3 * contrast * self.between(0.03, 0.25)
        while self.chance(0.15):
            size = self.between(0.015, 0.13)
            across = (X - self.between(-0.45, 0.45)) * self.between(0.5, 1.5)
            spot = np.exp(-np.minimum((across**2 + (Y - self.between(-0.45, 0.45)) ** 2) / size**2, 20))
            shade *= 1 - spot * contrast * self.between(0.2, 1 if size < 0.08 else 0.65)
        if self.chance(0.14):
            crease = 1 / (1 + (self.distance_from_a_line(0.5) / self.between(0.01, 0.08)) ** 2)
            shade *= 1 - crease * contrast * self.between(-0.3, 0.65) * (0.5 + self.clouds(5) / 2)
        if self.chance(0.25):
            edge = np.tanh(self.distance_from_a_line(0.6) / self.between(0.05, 0.8))
            shade *= 1 - (edge + 1) * self.between(0.02, 0.22)
        return shade

    def blurred(self, shade: np.ndarray, radius: float) -> np.ndarray:
        """Out of focus or shaken, then perhaps sharpened as phones do."""
        if self.chance(0.3):
            response = np.sinc(WAVES * radius * 2.9) * np.exp(-np.minimum((WAVES * radius * 2) ** 2, 20))
        else:
            response = np.exp(-np.minimum(2 * (math.pi * radius * WAVES) ** 2, 20))
        if self.chance(0.25):
            angle = self.between(0, math.pi)
            response *= np.sinc((WAVES_X * math.cos(angle) + WAVES_Y * math.sin(angle)) * self.between(0.03, 0.15))
        if self.chance(0.4):
            detail = 1 - np.exp(-np.minimum((WAVES * self.between(0.1, 0.25)) ** 2, 20))
            response *= 1 + self.between(0.2, 1.2) * detail
        return np.fft.irfft2(np.fft.rfft2(shade) * response, shade.shape)

    def cell(self, screen: bool) -> tuple[np.ndarray, Label]:
        error = 0.015 if screen else 0.03
        x, y = self.about(error), self.about(error)
        u = (X - x + Y * self.about(error)) * (1 + self.about(error))
        v = (Y - y + X * self.about(error)) * (1 + self.about(error))
        ink, label = self.content(x, y, screen)
        label.contrast = self.between(0.5, 1) if screen else self.between(0.3, 0.92)
        shade = self.background(u, v, label.contrast, screen)
        if screen and self.chance(0.25):
            shade = self.themed(shade, ink, np.maximum(abs(u), abs(v)))
        if self.chance(0.06 if screen else 0.01):  # Light on dark, as in a selected cell.
            depth = self.random.choice([0.5 - np.maximum(abs(u), abs(v)), self.between(0.4, 0.5) - np.hypot(u, v)])
            shade *= 1 - covered(depth) * self.between(0.4, 0.95)
            shade += (1 - shade) * ink
        else:
            shade *= 1 - ink * label.contrast
        if screen:
            shade = self.pointed_at(shade) if self.chance(0.06) else shade
            return (self.blurred(shade, self.between(0.005, 0.02)) if self.chance(0.2) else shade), label
        # No more than leaves a digit of this size barely legible.
        worst = min(0.075, 0.135 * (label.height or self.between(0.35, 0.6)))
        radius = worst * (self.between(0.1, 0.55) if self.chance(0.5) else self.between(0.5, 1))
        label.contrast *= min(1, self.between(0.018, 0.045) / radius)
        return self.blurred(self.worn(shade, label.contrast), radius), label

    def through_a_camera(self, sheet: np.ndarray, screen: bool) -> np.ndarray:
        side = SHEET * (self.random.randint(26, CANVAS) if self.chance(0.4) else CANVAS)
        white = self.between(170, 255) if screen else self.between(50, 235)
        light = np.asarray(Image.fromarray(sheet.astype(np.float32)).resize((side, side), Image.BOX)) * white
        if not screen:
            grains = round(side / self.between(1, 2.2))
            grain = Image.fromarray(self.noise.standard_normal((grains, grains), np.float32))
            strength = white * self.between(0.05, 0.21) ** 2
            light = light + np.asarray(grain.resize((side, side), Image.BILINEAR)) * strength
        picture = Image.fromarray(np.clip(np.rint(light), 0, 255).astype(np.uint8))
        if self.chance(0.3 if screen else 0.85):
            file = io.BytesIO()
            picture.save(file, "JPEG", quality=self.random.randint(35, 95))
            picture = Image.open(file)
        method = self.random.choice([Image.BILINEAR, Image.HAMMING, Image.BICUBIC])
        return np.asarray(picture.resize((SHEET * TILE, SHEET * TILE), method))

    def sheet(self) -> list[tuple[np.ndarray, Label]]:
        screen = self.chance(0.25)
        cells = [self.cell(screen) for _ in range(SHEET * SHEET)]
        rows = [[shade for shade, _ in cells[row * SHEET : (row + 1) * SHEET]] for row in range(SHEET)]
        picture = self.through_a_camera(np.block(rows), screen)
        examples = []
        for place, (_, label) in enumerate(cells):
            top, left = (index * TILE + (TILE - PATCH) // 2 for index in divmod(place, SHEET))
            patch = picture[top : top + PATCH, left : left + PATCH]
            faintness = self.between(0.22, 0.5) if self.chance(0.4 if label.handwritten else 0.12) else 1
            board_ink = None if label.reading else label.contrast * self.between(0.6, 1.1)
            examples.append((normalised(patch, board_ink, faintness), label))
        return examples
