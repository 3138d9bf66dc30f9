"""Checks the .ts files of one folder against freshly extracted copies in another."""

import re
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

from checking import LANGUAGES, require, require_languages, source


def read_messages(path: Path) -> dict[tuple[str, str, str], ET.Element]:
    """Each translation, by context, source text and disambiguation."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): message.find(
            "translation"
        )
        for context in ET.parse(path).iter("context")
        for message in context.iter("message")
    }


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(\d+)", text))


def faults(committed: Path, extracted: Path) -> Iterator[str]:
    messages, wanted = read_messages(committed), read_messages(extracted)
    for key in sorted(wanted.keys() - messages.keys()):
        yield f"not extracted (run ./dev translate): {key}"
    for key in sorted(messages.keys() - wanted.keys()):
        yield f"no longer in the source (run ./dev translate): {key}"
    for key, translation in messages.items():
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") or not all(forms):
            yield f"not translated: {key}"
        elif any(placeholders(form) != placeholders(key[1]) for form in forms):
            yield f"placeholders differ: {key}"


def check_what_speaks_before_the_program() -> None:
    """The web page and the installer cannot read a catalogue, so each holds its own few sentences."""
    splash, page = "packaging/web/page/splash.js", "packaging/web/index.html"
    require_languages(re.findall(r"^ {8}(\w+): \{$", source(splash), re.M), splash)
    require_languages(["en", *re.findall(r'<p lang="([\w-]+)">', source(page))], page)
    installer = "packaging/windows/installer.nsi"
    names = re.findall(r"MUI_LANGUAGE (\w+)", source(installer))
    require(len(names) == len(LANGUAGES), f"{installer} has {names}, for the languages {LANGUAGES}")


def main() -> int:
    committed, extracted = map(Path, sys.argv[1:])
    names = [f"nonet_{language}.ts" for language in LANGUAGES]
    found = [f"{name}: {fault}" for name in names for fault in faults(committed / name, extracted / name)]
    print("\n".join(found) or f"{len(read_messages(committed / names[0]))} strings in {len(names)} languages")
    check_what_speaks_before_the_program()
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
