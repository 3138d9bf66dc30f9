"""nonet-cli, run as a script would run it."""

import json
import os
import select
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = str(Path(os.environ["NONET_BIN"]) / "nonet-cli")
DATA = Path(__file__).resolve().parents[1] / "data"
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
UNSOLVABLE = "531" + PUZZLE[3:]
CLASHING = "533" + PUZZLE[3:]
EMPTY = "." * 81


def run(*arguments, text="", **environment):
    return subprocess.run([CLI, *arguments], input=text, capture_output=True, encoding="utf-8",
                          env={**ENVIRONMENT, **environment}, timeout=120)


def lines(*puzzles):
    return "".join(puzzle + "\n" for puzzle in puzzles)


class CommandLineTest(unittest.TestCase):
    def output(self, *arguments, **keywords):
        result = run(*arguments, **keywords)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_solve_tells_none_one_and_many_apart(self):
        unique, none, several = self.output("solve", text=lines(PUZZLE, UNSOLVABLE, EMPTY)).splitlines()
        self.assertEqual(unique, SOLUTION + " unique")
        self.assertEqual(none, UNSOLVABLE + " none")
        self.assertRegex(several, "^[1-9]{81} multiple$")

    def test_count_stops_at_its_limit(self):
        self.assertEqual(self.output("count", "--limit", "50", text=lines(PUZZLE, UNSOLVABLE, EMPTY)), "1\n0\n50\n")

    def test_bad_puzzles_are_named_and_the_rest_processed(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "mixed.txt")
            path.write_text(lines(PUZZLE[1:], PUZZLE, CLASHING, PUZZLE))
            for command in ("solve", "count"):
                result = run(command, str(path), str(Path(folder, "missing")), "-", text=PUZZLE)
                self.assertEqual((result.returncode, len(result.stdout.splitlines())), (1, 3))
                short, clash, missing = result.stderr.splitlines()
                self.assertEqual(short, f"{path}:1: Wrong cell count: 80 instead of 81.")
                self.assertIn(f"{path}:3: Conflicting givens", clash)
                self.assertIn("missing", missing)

    def test_jobs_never_change_the_output(self):
        many = self.output("shuffle", "--seed", "1", text=lines(PUZZLE) * 4000).splitlines()
        self.assertGreater(len(set(many)), 3990)
        many[1234] = CLASHING
        many[3000] = "12345"
        for command in (["solve"], ["shuffle", "--seed", "2"], ["generate", "--seed", "2", "--count", "30"]):
            one, five = (run(*command, "--jobs", jobs, text=lines(*many)) for jobs in ("1", "5"))
            self.assertEqual((one.stdout, one.stderr), (five.stdout, five.stderr))
            self.assertEqual(len(one.stdout.splitlines()), 30 if "generate" in command else 3998)

    def test_plain_lines_and_decorated_ones_give_the_same_result(self):
        puzzles = [PUZZLE, SOLUTION, UNSOLVABLE, SOLUTION, SOLUTION, CLASHING, EMPTY, PUZZLE.replace(".", "0")]
        plain, indented = (run("solve", text=lines(*(start + p for p in puzzles))) for start in ("", " "))
        self.assertEqual((plain.stdout, plain.stderr), (indented.stdout, indented.stderr))
        self.assertEqual(len(plain.stdout.splitlines()), 6)

    def test_answers_before_its_input_ends(self):
        with subprocess.Popen([CLI, "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            process.stdin.write(lines(PUZZLE))
            process.stdin.flush()
            self.assertEqual(process.stdout.readline(), SOLUTION + " unique\n")

    def test_generate_gives_what_was_asked(self):
        puzzles = self.output("generate", "--count", "5", "--clues", "30", "--symmetry", "mirror").splitlines()
        self.assertEqual(self.output("count", text=lines(*puzzles)), "1\n" * 5)
        for puzzle in puzzles:
            self.assertEqual(81 - puzzle.count("."), 30)
            rows = [[cell == "." for cell in puzzle[start:start + 9]] for start in range(0, 81, 9)]
            self.assertEqual(rows, [row[::-1] for row in rows])

    def test_only_a_seed_repeats_a_puzzle(self):
        self.assertNotEqual(self.output("generate"), self.output("generate"))
        self.assertEqual(*(self.output("generate", "--level", "easy", "--seed", "7") for _ in range(2)))

    def test_an_impossible_deal_is_reported_once(self):
        result = run("generate", "--count", "100", "--level", "extreme", "--clues", "80")
        self.assertEqual((result.returncode, result.stdout, len(result.stderr.splitlines())), (1, "", 1))

    def test_every_conversion_reads_back(self):
        source = str(DATA / "formats" / "opensudoku_v2_export.opensudoku")
        for name in ("line", "grid", "candidates", "sdk", "ss", "csv", "opensudoku", "link"):
            converted = self.output("convert", "--to", name, source)
            self.assertEqual(self.output("convert", "--to", name, text=converted), converted, name)
            self.assertEqual(len(self.output("convert", text=converted).splitlines()), 3, name)

    def test_link_decode_fills_in_defaults_and_succeeds_with_warnings(self):
        link = json.loads(self.output("link", "decode", "nonet://play?n=53&d=4&h=a&i=99"))
        self.assertEqual((link["givens"], link["entries"]), ("53".ljust(81, "0"), "004".ljust(81, "0")))
        self.assertEqual((link["options"]["help"], link["options"]["initial_numbers"]), ("all", 38))
        self.assertEqual(len(link["warnings"]), 1)

    def test_link_current_gives_the_saved_game_with_its_progress(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(run("link", "current", NONET_DATA=folder).returncode, 1)
            self.assertEqual(os.listdir(folder), [])
            save = (DATA / "saves" / "version-1.txt").read_text().replace("\n", "\\n")
            Path(folder, "games").mkdir()
            Path(folder, "games", "ab.ini").write_text(f'[game]\nsave="{save}"\n')
            Path(folder, "current.ini").write_text("[game]\ncurrent=ab\n")
            link = json.loads(self.output("link", "decode", self.output("link", "current", NONET_DATA=folder)))
        self.assertEqual((link["givens"], link["entries"][2]), (PUZZLE.replace(".", "0"), "4"))

    def test_wrong_usage_has_status_2(self):
        for arguments in ([], ["frobnicate"], ["solve", "--limit", "1"], ["count", "--limit", "0"], ["link"],
                          ["solve", "--jobs", "x"], ["generate", "--level", "x"], ["generate", "--clues", "82"],
                          ["generate", "--count", "-1"], ["convert", "--to", "x"], ["solve", "--language", "x"]):
            result = run(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertIn("--help", result.stderr)

    def test_help_and_messages_follow_the_language(self):
        self.assertRegex(self.output("--version"), r"^nonet-cli \d+\.\d+")
        self.assertIn("shuffle", self.output("--help"))
        self.assertIn("--limit", self.output("count", "--help"))
        self.assertIn("Ordres:", self.output("--language", "ca", "--help"))
        self.assertIn("未找到题目", run("solve", "--language", "zh", text="hello").stderr)

    @unittest.skipUnless(sys.platform == "linux", "needs /dev/full")
    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([CLI, "generate"], stdout=full, stderr=subprocess.PIPE, env=ENVIRONMENT)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"Could not write", result.stderr)

    @unittest.skipUnless(sys.platform == "linux", "needs a pseudo-terminal")
    def test_progress_shows_on_a_terminal(self):
        screen, terminal = os.openpty()
        with subprocess.Popen([CLI, "solve"], stdin=subprocess.PIPE, stderr=terminal, env=ENVIRONMENT) as process:
            os.close(terminal)
            # Wine's console sends escape codes first.
            shown = b""
            while b"Puzzles done: 0" not in shown:
                self.assertTrue(len(shown) < 1000 and select.select([screen], [], [], 180)[0], shown)
                shown += os.read(screen, 1000)
            process.stdin.close()
        os.close(screen)


if __name__ == "__main__":
    unittest.main()
