"""An outside program can use the core, with no Qt, from an installed package or through FetchContent."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["NONET_BIN"]).parent
MANUAL = (ROOT / "docs/library.md").read_text("utf-8")
HEADERS = sorted(path.relative_to(ROOT / "core/include/nonet").as_posix() for path in ROOT.glob("core/include/**/*.h"))
RELEASED_PROGRAMS = sorted(ROOT.glob("tests/data/programs/*.cpp"))
PUZZLE = "000007004000006003860200000509082000640000080000000700000000042010030000703000009"

MAIN = """
#include <iostream>

int main(int, char **argv)
{
    const nonet::Grid puzzle = nonet::Grid::fromLine(argv[1]).value();
    const nonet::Verdict verdict = nonet::solve(puzzle);
    if (verdict.solutions == nonet::Solutions::One && verdict.solution.isSolved())
        std::cout << verdict.solution.toLine();
}
"""


class CorePackage(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name)

    def run_tool(self, *command):
        result = subprocess.run(command, cwd=self.work, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def assert_outside_program_solves(self, get_nonet, *options):
        headers = "".join(f"#include <nonet/{header}>\n" for header in HEADERS)
        (self.work / "main.cpp").write_text(headers + MAIN)
        (self.work / "example.cpp").write_text(re.search(r"```cpp\n(.*?)```", MANUAL, re.S)[1])
        (self.work / "CMakeLists.txt").write_text(f"""
            cmake_minimum_required(VERSION 3.25)
            project(Outside LANGUAGES CXX)
            {get_nonet}
            add_executable(outside main.cpp)
            target_link_libraries(outside PRIVATE Nonet::core)
            add_executable(example example.cpp)
            target_link_libraries(example PRIVATE Nonet::core)
        """)
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in ("Qt6", "GTest")]
        self.run_tool("cmake", "-S.", "-Bbuild", "-GNinja", *absent, *options)
        self.run_tool("cmake", "--build", "build")
        self.assertRegex(self.run_tool("build/outside", PUZZLE), "^" + PUZZLE.replace("0", "[1-9]") + "$")
        self.assertRegex(self.run_tool("build/example"), r"\Akiller:\S+\n([a-z-]+\n){20,}[1-6]{36}\n\Z")

    def test_the_manual_lists_the_public_headers(self):
        self.assertEqual(sorted(re.findall(r"`(\w+/\w+\.h)`", MANUAL)), HEADERS)

    def test_find_package_after_the_install_has_moved_even_for_programs_of_earlier_releases(self):
        self.run_tool("cmake", "--install", BUILD, "--component", "Core", "--prefix", self.work / "installed")
        prefix = (self.work / "installed").rename(self.work / "moved")
        project = "find_package(Nonet 1.0 REQUIRED)"
        for program in RELEASED_PROGRAMS:
            project += f"""
                add_executable({program.stem} "{program.as_posix()}")
                target_link_libraries({program.stem} PRIVATE Nonet::core)
            """
        self.assert_outside_program_solves(project, f"-DCMAKE_PREFIX_PATH={prefix}")
        self.assertTrue(RELEASED_PROGRAMS)
        self.maxDiff = None
        for program in RELEASED_PROGRAMS:
            self.assertEqual(self.run_tool(f"build/{program.stem}"), program.with_suffix(".txt").read_text("utf-8"))

    @unittest.skipUnless("NONET_THOROUGH" in os.environ, "This compiles the core again, so it needs NONET_THOROUGH")
    def test_fetch_content(self):
        # A copy, so that uncommitted work is tested too.
        origin = self.work / "origin"
        shutil.copytree(ROOT / "core", origin / "core")
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        git = ["git", "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        self.run_tool(*git, "init", "--initial-branch=main")
        self.run_tool(*git, "add", ".")
        self.run_tool(*git, "commit", "--no-gpg-sign", "--message=Copy")
        fetch = f"""
            include(FetchContent)
            FetchContent_Declare(Nonet GIT_REPOSITORY {origin.as_uri()} GIT_TAG main)
            FetchContent_MakeAvailable(Nonet)
        """
        self.assert_outside_program_solves(fetch, "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=24")


if __name__ == "__main__":
    unittest.main()
