"""Finds one known puzzle in a screenshot, at any size and place, in the light theme."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator

from PIL import Image, ImageStat

PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
# Theme.boxLine has a grey level of 66, and a cell's line is far lighter than this.
DARKEST_PAPER = 128
SHORTEST_LINE = 150

Box = tuple[float, float, float, float]


def candidates(grey: Image.Image) -> Iterator[Box]:
    """Where a board would be if two dark lines of one length were those between its three bands."""
    ink = grey.point(lambda level: level < DARKEST_PAPER).tobytes()
    rows_by_extent = defaultdict(list)
    for y in range(grey.height):
        for run in re.finditer(b"\1{%d,}" % SHORTEST_LINE, ink[y * grey.width : (y + 1) * grey.width]):
            rows_by_extent[run.span()].append(y)
    for (left, right), rows in rows_by_extent.items():
        tops = [y for y in rows if y - 1 not in rows]
        for upper, lower in itertools.combinations(tops, 2):
            band = lower - upper
            if band > SHORTEST_LINE / 3 and upper - band >= -2 and lower + band <= grey.height + 2:
                yield left, upper - band, right, lower + band


def has_digit(grey: Image.Image, board: Box, cell: int) -> bool:
    left, top, right, bottom = board
    width, height = (right - left) / 9, (bottom - top) / 9
    x, y = left + cell % 9 * width, top + cell // 9 * height
    middle = grey.crop((round(x + width / 4), round(y + height / 4), round(x + width * 0.75), round(y + height * 0.75)))
    darkest, lightest = ImageStat.Stat(middle).extrema[0]
    return bool(darkest < DARKEST_PAPER < lightest)


def shows_puzzle(screenshot: Image.Image) -> bool:
    """Whether all of a board is in sight, with digits in exactly the cells of PUZZLE's clues."""
    grey = screenshot.convert("L")
    return any(
        all(has_digit(grey, board, cell) == (clue != "0") for cell, clue in enumerate(PUZZLE))
        for board in candidates(grey)
    )
