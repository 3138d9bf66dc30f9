"""Checks the listings in fastlane/ against the stores' limits, and the privacy policy against the app's."""

import struct
import sys
from pathlib import Path

from checking import ROOT, project_version, require, require_languages, run

METADATA = ROOT / "fastlane/metadata"


def read_text(path: Path, most_characters: int) -> str:
    require(path.exists(), f"{path} is missing")
    text = path.read_text("utf-8").strip()
    require(0 < len(text) <= most_characters, f"{path} has {len(text)} characters, not 1 to {most_characters}")
    return text


def picture_size(path: Path) -> tuple[int, int]:
    require(path.exists(), f"{path} is missing: run packaging/store/make_pictures.py")
    width, height = struct.unpack_from(">II", path.read_bytes(), 16)
    return width, height


def locales(folder: Path) -> list[Path]:
    found = [path for path in folder.glob("*/") if path.name != "android"]
    require_languages([path.name for path in found], str(folder))
    return found


def check_privacy_policy() -> None:
    page = ROOT / "docs/privacy.md"
    about = (ROOT / "qml/shell/AboutPage.qml").read_text("utf-8")
    require(page.exists() and '"PrivacyPage"' in about, "The stores want a privacy policy, in the listing and the app")
    made = run(sys.executable, "-B", ROOT / "packaging/store/privacy_policy.py")
    require(page.read_text("utf-8") == made, "Run packaging/store/privacy_policy.py > docs/privacy.md")


def check_android_listing() -> None:
    """Google Play's limits, which are F-Droid's or tighter."""
    major, minor, patch = map(int, project_version().split("."))
    changelog = f"changelogs/{major * 10000 + minor * 100 + patch}"
    for locale in locales(METADATA / "android"):
        for name, limit in {"title": 30, "short_description": 80, "full_description": 4000, changelog: 500}.items():
            read_text(locale / f"{name}.txt", limit)
        sizes = [sorted(picture_size(path)) for path in locale.glob("images/phoneScreenshots/*.png")]
        # A language without any shows the English ones.
        require(2 <= len(sizes) <= 8 or (not sizes and locale.name != "en-US"), f"{locale} needs 2 to 8 screenshots")
        require(all(320 <= short and long <= min(2 * short, 3840) for short, long in sizes), f"{locale} has {sizes}")
    for name, size in {"icon": (512, 512), "featureGraphic": (1024, 500)}.items():
        require(picture_size(METADATA / f"android/en-US/images/{name}.png") == size, f"{name}.png is not {size}")


def check_apple_listing() -> None:
    for locale in locales(METADATA):
        for name, limit in {"name": 30, "subtitle": 30, "description": 4000}.items():
            require("Android" not in read_text(locale / f"{name}.txt", limit), f"{locale} names another platform")
        require(len(read_text(locale / "keywords.txt", 100).encode()) <= 100, f"{locale} has over 100 bytes of keywords")
