"""Usage: privacy_policy.py > docs/privacy.md

Prints the app's privacy page in every language, for a store's listing to point to.
"""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEAD = """# Nonet's privacy policy

<!-- Made by packaging/store/privacy_policy.py from qml/shell/PrivacyPage.qml. -->

The app shows the same text under About. The translations are model-written."""


def translations(catalogue: Path, context: str) -> dict[str, str]:
    messages = ET.parse(catalogue).iterfind(f"context[name='{context}']/message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def policy() -> str:
    strings = re.findall(r'(\w+): qsTr\("(.*)"\)', (ROOT / "qml/shell/PrivacyPage.qml").read_text("utf-8"))
    paragraphs = [HEAD]
    for catalogue in sorted(ROOT.glob("translations/*.ts"), key=lambda path: (path.stem != "nonet_en", path)):
        name = translations(catalogue, "Translator")["English"]
        translated = translations(catalogue, "PrivacyPage")
        forms = {"title": f"## {{}} ({name})", "label": "### {}", "detail": "{}"}
        paragraphs += [forms[role].format(translated[text]) for role, text in strings]
    return "\n\n".join(paragraphs)


if __name__ == "__main__":
    print(policy())
