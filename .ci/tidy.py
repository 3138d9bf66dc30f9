"""Runs clang-tidy on all of Nonet's C++, given a unity build's folder with compile_commands.json.

Most of clang-tidy's time goes on Qt's and the standard library's headers, so it reads a target at a time.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from check_android import JNI_SOURCE, jni_flags
from checking import ROOT

FOLDERS = ("app", "core", "tests")
BROWSER = "app/platform/browser"
Unit = tuple[list[Path], list[str]]


def find_units(build: Path) -> list[Unit]:
    """Our source files in each translation unit, without the generated ones, and its compiler flags."""
    ours = {path for folder in FOLDERS for path in (ROOT / folder).rglob("*.cpp")}
    ours -= set((ROOT / "tests/data").rglob("*.cpp"))  # Written for a release, and kept as they were.
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        members = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        if sources := [source for member in members if (source := Path(member).resolve()) in ours]:
            _compiler, *flags, _o, _output, _c, _source = shlex.split(entry["command"])
            units.append((sources, flags))

    # What this configuration leaves out, such as the phones' code, needs only Qt and our own headers.
    qt = next(flags for sources, flags in units if ROOT / "app/model/shell/app_model.cpp" in sources)
    # The browser's needs Emscripten's headers and a newer Qt's, so it is read in build/web.
    left_out = ours.difference(*(sources for sources, _ in units), (ROOT / BROWSER).glob("*.cpp"))
    for source in sorted(left_out):
        extra = jni_flags() if source == JNI_SOURCE else [f"-I{ROOT}/core", f"-I{ROOT}/core/include"]
        units.append(([source], qt + extra))
    return units


def browser_units(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    command = next(entry["command"] for entry in entries if "nonet_platform.dir/Unity" in entry["file"])
    compiler, *flags, _o, _output, _c, _source = shlex.split(command)
    own_flags = shlex.split(subprocess.check_output([compiler, "--cflags"], text=True))
    return [(sorted((ROOT / BROWSER).glob("*.cpp")), own_flags + flags)]


def tidy(unit: Path, sources: list[Path], flags: list[str]) -> bool:
    unit.write_text("".join(f'#include "{source}"\n' for source in sources))
    ours = f"^{re.escape(str(ROOT))}/({'|'.join(FOLDERS)})/"
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT}/.clang-tidy", f"--header-filter={ours}"]
    # clang finds fault with libstdc++ 12's own stable_sort. The builds catch our deprecated calls.
    command += [unit, "--", *flags, "-Wno-deprecated-declarations", "-Wno-unknown-warning-option"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout, result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    # The longest go first, so that no core idles at the end.
    units = sorted(browser_units(build) if build.name == "web" else find_units(build), key=lambda unit: -len(unit[0]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(tidy, build / f"tidy_{number}.cpp", *unit) for number, unit in enumerate(units)]
    print(f"clang-tidy read {sum(len(sources) for sources, _ in units)} files as {len(units)} units")
    return 0 if all(run.result() for run in runs) else 1


if __name__ == "__main__":
    sys.exit(main())
