"""What Android and iOS both need of the build and the shared code. No compiler here can tell."""

import re

from checking import require, setting, source

WORKFLOW = ".github/workflows/packages.yml"
# The oldest whose source was seen to announce to TalkBack and VoiceOver, and to read what iOS's picker gives.
OLDEST_QT = (6, 11, 2)


def version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(".")))


def workflow_job(name: str) -> str:
    return setting(WORKFLOW, rf"\n  {name}:\n((?:    .*\n|\n)+)")


def check_qt_version(job: str) -> None:
    oldest = version(setting("CMakeLists.txt", r"set\(NONET_SYSTEM phone\)\s+set\(oldest_qt ([\d.]+)"))
    require(oldest >= OLDEST_QT, f"Phones accept Qt {oldest}, which may not announce to a screen reader")
    for variable in re.findall(r"version: \$\{\{ env\.(\w+)", workflow_job(job)) or ["a variable for Qt's version"]:
        require(version(setting(WORKFLOW, rf"\b{variable}: (\S+)")) >= oldest, f"The {job} job's Qt is too old")


def check_window() -> None:
    main, platform = source("qml/Main.qml"), source("app/platform/platform.cpp")
    require(not re.search(r"\bScreen\.", main), "A rotation would resize the window by its binding to Screen")
    wanted = ".barsOverWindow = true" in source("app/platform/phone_platform.h")
    given = "windowFlags()" in source("app/model/shell/main_window.cpp")
    require(wanted and given and "Qt::ExpandedClientAreaHint" in platform, "The window would stop at the safe area")
    require("setColorScheme(" in platform and "matchBarsTo(" in main, "The bars would not follow the app's theme")


def check_file_dialog() -> None:
    fault = re.search(r"destroy\(|currentFile", source("qml/controls/PhoneFileDialog.qml"))
    require(not fault, "PhoneFileDialog destroys what C++ owns, or uses the deprecated currentFile")
