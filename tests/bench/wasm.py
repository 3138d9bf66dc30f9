"""Measures the classic solver as WebAssembly, with and without SIMD, beside the native one."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from timing import Command, Rate, best_of, print_table

ROOT = Path(__file__).resolve().parents[2]
TOOLCHAIN = "emscripten/cmake/Modules/Platform/Emscripten.cmake"


def emscripten_folder() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("EMSDK") or cache / "nonet" / "qt-6.8.2" / "emsdk")


def build_module(environment: dict[str, str]) -> Path:
    run = partial(subprocess.run, cwd=ROOT, env=environment, stdout=sys.stderr, check=True)
    run(["cmake", "--preset", "wasm", "--log-level=WARNING"])
    run(["cmake", "--build", "--preset", "wasm", "--target", "classic_rate"])
    return ROOT / "build" / "wasm" / "bin" / "classic_rate.js"


def words_from(command: Command) -> list[str]:
    return subprocess.check_output(command, text=True).split()


def solving_rate(solver: Command, seconds: float, puzzles: Path) -> Rate:
    return Rate(*map(float, words_from([*solver, str(seconds), puzzles])))


def report(binaries: Path, sets: list[Path], seconds: float, rounds: int) -> None:
    emsdk = emscripten_folder()
    if not (emsdk / TOOLCHAIN).exists():
        print(f"\nThis section is skipped, because there is no Emscripten in {emsdk}. Set EMSDK to its folder.")
        return
    # The cached Emscripten keeps its compilers and its node here.
    path = os.pathsep.join([str(emsdk.parent / "em" / "bin"), *os.get_exec_path()])
    node = shutil.which("node", path=path)
    if not node:
        print("\nThis section is skipped, because node is not installed.")
        return
    module = build_module({**os.environ, "EMSDK": str(emsdk), "PATH": path})

    native = binaries / "classic_rate"
    natives: dict[str, Command] = {f"native {name}": [native, name] for name in words_from([native])}
    solvers: dict[str, Command] = {
        "wasm SIMD": [node, module, "wasm128"],
        "wasm portable": [node, module, "portable"],
        **natives,
    }
    rates = {
        puzzles.stem: best_of(
            rounds, {name: partial(solving_rate, solver, seconds, puzzles) for name, solver in solvers.items()}
        )
        for puzzles in sets
    }

    rows = [[name, *(f"{rate[name].cpu:,.0f}" for rate in rates.values())] for name in solvers]
    version = words_from([node, "--version"])[0]
    print_table(f"Puzzles solved and checked per CPU second, under node {version}", ["", *rates], rows)
    rows = [
        [name, *(f"{rate['wasm SIMD'].cpu / rate[name].cpu:.2f}" for rate in rates.values())]
        for name in [*natives, "wasm portable"]
    ]
    chosen = next(iter(natives))
    print_table(f"wasm SIMD, times the rate of each (Nonet chooses {chosen} here)", ["", *rates], rows)
