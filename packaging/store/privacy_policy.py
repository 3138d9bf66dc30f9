"""Usage: privacy_policy.py > docs/privacy.md

Prints the app's privacy page in every language, for a store's listing to point to.
"""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = {"en": "English", "ca": "Català", "es": "Español", "zh": "中文"}
HEAD = """# Nonet's privacy policy

<!-- Made by packaging/store/privacy_policy.py from qml/shell/PrivacyPage.qml. -->

The app shows the same text under About. The translations are model-written."""


def translations(language: str) -> dict[str, str]:
    catalogue = ET.parse(ROOT / f"translations/nonet_{language}.ts")
    messages = catalogue.iterfind("context[name='PrivacyPage']/message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def policy() -> str:
    strings = re.findall(r'(\w+): qsTr\("(.*)"\)', (ROOT / "qml/shell/PrivacyPage.qml").read_text("utf-8"))
    paragraphs = [HEAD]
    for language, name in LANGUAGES.items():
        translated = translations(language)
        forms = {"title": f"## {{}} ({name})", "label": "### {}", "detail": "{}"}
        paragraphs += [forms[role].format(text if language == "en" else translated[text]) for role, text in strings]
    return "\n\n".join(paragraphs)


if __name__ == "__main__":
    print(policy())
