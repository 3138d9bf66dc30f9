"""What the checks in this folder share."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
APP_ID = "org.nonet.Nonet"
LANGUAGES = sorted(path.stem.removeprefix("nonet_") for path in ROOT.glob("translations/nonet_*.ts"))


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)


def run(*command: str | Path) -> str:
    """The output of a command that must succeed."""
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    require(result.returncode == 0, f"{result.stdout}{command[0]} failed")
    return result.stdout


def language_tags() -> list[str]:
    """What the phones and macOS call Nonet's languages."""
    return sorted(path.stem for path in ROOT.glob("packaging/ios/*.lproj"))


def require_languages(tags: list[str], where: str) -> None:
    """One tag for each catalogue. A tag may add a region or a script to the catalogue's code."""
    spare = [tag.replace("-", "_") for tag in tags]
    # In reverse, so that pt_BR takes its own tag before pt could.
    for code in reversed(LANGUAGES):
        fitting = [tag for tag in spare if f"{tag}_".startswith(f"{code}_")]
        require(fitting, f"{where} lacks the language {code}")
        spare.remove(fitting[0])
    require(not spare, f"{where} has {spare}, for which there is no catalogue")


def source(path: str | Path) -> str:
    """A file's text without its // and # comments, which could otherwise pass for code."""
    return re.sub(r"^\s*(//|# ).*$", "", (ROOT / path).read_text("utf-8"), flags=re.M)


def setting(path: str, pattern: str) -> str:
    """The first group of a pattern that the file must hold."""
    found = re.search(pattern, source(path))
    return found[1] if found else sys.exit(f"{path} lacks {pattern}")


def project_version() -> str:
    return setting("CMakeLists.txt", r"project\(Nonet VERSION (\S+)")
