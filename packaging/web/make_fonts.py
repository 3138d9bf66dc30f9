"""Usage: make_fonts.py FOLDER

A web page cannot use the system's fonts, so this cuts Inter and Noto Sans CJK to what Nonet needs. FOLDER gets the
fonts, named by their content, and fonts.json, which says when the page loads each.
"""

import hashlib
import io
import json
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from pathlib import Path

from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
# Western Latin, accents and punctuation, which come in two weights.
WESTERN = [*range(0x20, 0x180), *range(0x300, 0x370), *range(0x2000, 0x2070)]
# The rest of Latin, Greek, Cyrillic, currencies, arrows, mathematics and shapes, which come in one.
OTHER_ALPHABETS = [*range(0x180, 0x250), *range(0x2B0, 0x530), *range(0x1E00, 0x1F00), *range(0x2070, 0x2800)]
FIRST_CJK = 0x2E80
# What the player's own titles may need, in blocks that load one by one.
CJK_RANGES = [(0x3000, 0xA000), (0xAC00, 0xD800), (0xFE00, 0x10000)]
BLOCK = 0x200


def installed(pattern: str) -> tuple[str, str]:
    """The file and the face of an installed font."""
    found = subprocess.check_output(["fc-list", "--format=%{file}\t%{index}\n", pattern], text=True).splitlines()
    static = sorted(line for line in found if "var" not in line.lower())
    if not static:
        sys.exit(f"The font {pattern} is not installed.")
    file, face = static[0].split("\t")
    return file, face


def subset(font: tuple[str, str], codes: Iterable[int]) -> bytes:
    command = ["hb-subset", font[0], f"--face-index={font[1]}", "--no-hinting", "--name-IDs=*", "--unicodes-file=-"]
    command += ["--layout-features=kern,mark,mkmk,ccmp,calt,tnum", "--output-file=/dev/stdout"]
    return subprocess.check_output(command, input=",".join(f"{code:X}" for code in codes).encode())


def renamed(content: bytes, family: str) -> bytes:
    """Qt keeps one font for each family and style, and falls back from one family to the next."""
    font = TTFont(io.BytesIO(content), recalcBBoxes=False, recalcTimestamp=False)
    for name in font["name"].names:
        if name.nameID in (1, 4, 6, 16):
            name.string = family
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def cjk_in(files: Iterable[Path]) -> set[int]:
    return {code for file in files for code in map(ord, file.read_text("utf-8")) if code >= FIRST_CJK}


def cjk_in_language_names() -> set[int]:
    """Options shows each catalogue's name for itself, whatever the language."""
    own_name = "context[name='Translator']/message/translation"
    names = "".join(ET.parse(path).findtext(own_name, "") for path in ROOT.glob("translations/*.ts"))
    return {code for code in map(ord, names) if code >= FIRST_CJK}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()

    def keep(content: bytes) -> str:
        name = hashlib.sha256(content).hexdigest()[:16] + ".otf"
        (folder / name).write_bytes(content)
        return name

    noto = installed("Noto Sans CJK SC:style=Regular")
    in_every_language = cjk_in((ROOT / "qml").rglob("*.qml")) | cjk_in_language_names()
    translated = cjk_in([ROOT / "translations/nonet_zh.ts"])
    regular, bold = (installed(f"Inter:fullname=Inter {style}") for style in ("Regular", "Semi Bold"))
    always = [subset(regular, WESTERN), subset(bold, WESTERN), renamed(subset(regular, OTHER_ALPHABETS), "Inter More")]
    always.append(renamed(subset(noto, sorted(in_every_language)), "Noto Sans Names"))
    index = {
        "always": [keep(font) for font in always],
        "covered": "".join(map(chr, sorted(in_every_language))),
        "chinese": keep(renamed(subset(noto, sorted(translated)), "Noto Sans SC")),
        "chineseCovers": "".join(map(chr, sorted(translated))),
        "blockSize": BLOCK,
        "blocks": {
            start: keep(renamed(subset(noto, range(start, start + BLOCK)), f"Noto Sans Block {start:X}"))
            for first, end in CJK_RANGES
            for start in range(first, end, BLOCK)
        },
    }
    (folder / "fonts.json").write_text(json.dumps(index, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
