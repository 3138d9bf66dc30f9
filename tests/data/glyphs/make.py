"""Draws digits.pgm, from which the core's tests compose pictures: regular, bold and handwritten digits.

The net is trained on none of these fonts (fonts-noto-cjk and fonts-kristi, both under the Open Font License).
Usage: make.py [FOLDER OF FONTS]
"""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIDE, HEIGHT, FINER = 40, 30, 4

folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
sheet = Image.new("L", (9 * SIDE * FINER, 3 * SIDE * FINER))
for row, name in enumerate(["NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", "Kristi.ttf"]):
    path = str(next(folder.rglob(name)))
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    font = ImageFont.truetype(path, 100 * HEIGHT * FINER // (bottom - top))
    for column, digit in enumerate("123456789"):
        left, top, right, bottom = font.getbbox(digit)
        place = ((column + 0.5) * SIDE * FINER - (left + right) / 2, (row + 0.5) * SIDE * FINER - (top + bottom) / 2)
        ImageDraw.Draw(sheet).text(place, digit, 255, font)
sheet.reduce(FINER).save(Path(__file__).with_name("digits.pgm"))
