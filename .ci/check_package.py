"""Checks an unpacked .deb, given its folder, for what lintian and the validators cannot know."""

import re
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

import yaml

from checking import APP_ID, ROOT, require, require_languages, run

LINUX = ROOT / "packaging/linux"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def check_metadata(usr: Path) -> None:
    metainfo = ET.parse(usr / f"share/metainfo/{APP_ID}.metainfo.xml")
    require_languages([summary.get(XML_LANG, "en") for summary in metainfo.findall("summary")], "The AppStream data")
    require_languages([language.text for language in metainfo.iter("lang")], "The AppStream data's <languages>")
    version = metainfo.find("releases/release").get("version")
    require(version in run(usr / "bin/nonet-cli", "--version"), f"The AppStream data is still at version {version}")

    entry = (usr / f"share/applications/{APP_ID}.desktop").read_text()
    require_languages([tag or "en" for tag in re.findall(r"^Comment(?:\[(\w+)\])?=", entry, re.M)], "The desktop entry")
    run("env", f"XDG_DATA_HOME={usr}/share", "update-mime-database", usr / "share/mime")
    for mime_type in (usr / "share/mime/types").read_text().split():
        require(f"{mime_type};" in entry, f"The desktop entry lacks {mime_type}")


def check_metainfo_with_a_site() -> None:
    """What AppStream 1.0 wants, and Debian 12's validator is too old to ask for."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{APP_ID}.metainfo.xml")
        site = "https://example.org/nonet/"
        run("cmake", f"-DNONET_SITE={site}", f"-DNONET_METAINFO={path}", "-P", LINUX / "metainfo.cmake")
        run("appstreamcli", "validate", "--no-net", path)
        metainfo = ET.parse(path)
    require(metainfo.find("developer[@id]/name") is not None, "The AppStream data has no developer id")
    require(metainfo.findtext("url[@type='homepage']") == site, "The AppStream data has no homepage")
    picture = metainfo.findtext("screenshots/screenshot[@type='default']/image", "").removeprefix(site)
    on_site = f'files["{picture}"]' in (ROOT / "packaging/web/make_site.py").read_text()
    require(on_site, "The AppStream data has no screenshot that the site holds")


def check_notices(usr: Path) -> None:
    path = usr / "share/doc/nonet/NOTICES.txt"
    require(path.exists(), "The package carries no notices")
    notices = path.read_text("utf-8")
    for part in (ROOT / "LICENSE", *(ROOT / "packaging/notices").rglob("*.txt")):
        require(part.read_text("utf-8") in notices, f"The package's notices lack {part.name}")


def check_options_are_documented(usr: Path, program: str, manual: str) -> None:
    ask = ["env", "LANGUAGE=en", usr / "bin" / program]
    usage = run(*ask, "--help")
    for command in re.findall(r"^  ([a-z]+)  ", usage, re.M):
        usage += run(*ask, command, "--help")
    options = set(re.findall(r"--[a-z][a-z-]*", usage)) - {"--help-all"}
    require("--version" in options, f"{program} --help lists no options")
    for path in (LINUX / "man" / manual, *(LINUX / "completion").iterdir()):
        known = set(re.findall(r"--[a-z][a-z-]*", path.read_text().replace("\\-", "-")))
        require(options <= known, f"{path.name} lacks {sorted(options - known)} of {program}")


def check_qml_imports_are_dependencies() -> None:
    packages = (LINUX / "runtime-packages.txt").read_text().split()
    for path in (ROOT / "qml").rglob("*.qml"):
        for module in re.findall(r"^import (Qt[\w.]*)", path.read_text(), re.M):
            package = "qml6-module-" + module.removesuffix(".Basic").lower().replace(".", "-")
            require(package in packages, f"{path.name} imports {module}, but runtime-packages.txt lacks {package}")


def check_flatpak() -> None:
    manifest = yaml.safe_load((LINUX / f"{APP_ID}.yml").read_text())
    require(manifest["id"] == APP_ID, "The Flatpak has another id")
    require("--share=network" not in manifest["finish-args"], "The Flatpak asks for the network")
    for source in (source for module in manifest["modules"] for source in module["sources"]):
        require(source["type"] != "git" or "commit" in source, f"The Flatpak does not pin {source.get('url')}")


def main() -> None:
    usr = Path(sys.argv[1]) / "usr"
    check_metadata(usr)
    check_metainfo_with_a_site()
    check_notices(usr)
    check_options_are_documented(usr, "nonet", "nonet.6")
    check_options_are_documented(usr, "nonet-cli", "nonet-cli.1")
    run("zsh", "-n", LINUX / "completion/nonet.zsh")
    check_qml_imports_are_dependencies()
    check_flatpak()


if __name__ == "__main__":
    main()
