"""What the checks in this folder share."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
APP_ID = "org.nonet.Nonet"
LANGUAGES = ("ca", "en", "es", "zh")


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)


def run(*command: str | Path) -> str:
    """The output of a command that must succeed."""
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    require(result.returncode == 0, f"{result.stdout}{command[0]} failed")
    return result.stdout


def require_languages(tags: list[str], where: str) -> None:
    require(sorted(tag[:2] for tag in tags) == sorted(LANGUAGES), f"{where} has {tags}, not Nonet's languages")


def source(path: str | Path) -> str:
    """A file's text without its // and # comments, which could otherwise pass for code."""
    return re.sub(r"^\s*(//|# ).*$", "", (ROOT / path).read_text("utf-8"), flags=re.M)


def setting(path: str, pattern: str) -> str:
    """The first group of a pattern that the file must hold."""
    found = re.search(pattern, source(path))
    return found[1] if found else sys.exit(f"{path} lacks {pattern}")


def project_version() -> str:
    return setting("CMakeLists.txt", r"project\(Nonet VERSION (\S+)")
