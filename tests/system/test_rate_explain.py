"""Drives `nonet-cli rate` and `nonet-cli explain`."""

import json
import os
import subprocess
import unittest
from pathlib import Path

EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
NO_SOLUTION = "531" + EASY[3:]
NESTED = "4...3.....2.....8...75..1..7..6..5....5..1..9.4.....2........3.8...4.7....97....6"
HARDEST = Path(__file__).parents[3] / "shared/data/puzzles/hardest_11plus.txt"
SEVERAL = "." * 18 + EASY[18:]


def cli(*arguments, puzzles=()):
    return subprocess.run([os.path.join(os.environ["NONET_BIN"], "nonet-cli"), *arguments],
                          input="".join(puzzle + "\n" for puzzle in puzzles), capture_output=True,
                          encoding="utf-8", env={**os.environ, "LC_ALL": "C.UTF-8"}, timeout=120)


def dealt(*request):
    return cli("generate", "--count", "3", "--seed", "1", *request).stdout.split()


class Rate(unittest.TestCase):
    def test_writes_puzzle_rating_level_and_technique(self):
        result = cli("rate", puzzles=[EASY])
        self.assertEqual((result.returncode, result.stdout), (0, EASY + " 1.2 beginner hidden-single\n"))

    def test_json_adds_the_typical_minutes_of_a_classic_puzzle(self):
        puzzles = [EASY, dealt("--level", "expert")[0], dealt("--size", "6")[0]]
        easy, expert, small = map(json.loads, cli("rate", "--json", puzzles=puzzles).stdout.splitlines())
        self.assertTrue(1 < easy.pop("minutes") < 6 < expert["minutes"])
        self.assertEqual(easy, {"puzzle": EASY, "rating": 1.2, "level": "beginner", "technique": "hidden-single",
                                "solved": True})
        self.assertIsNone(small["minutes"])

    def test_rates_a_nested_chain(self):
        self.assertRegex(cli("rate", puzzles=[NESTED]).stdout, r" 10\.\d extreme nested-forcing-chain$")

    @unittest.skipUnless(HARDEST.exists(), "No public data")
    def test_marks_a_rating_that_is_only_a_lower_bound(self):
        # A cage round a given tells nothing, but nested chains are for boards without any.
        line = HARDEST.read_text()[:81]
        grid = [[{"value": int(digit), "given": True} if digit != "." else {} for digit in line[row:row + 9]]
                for row in range(0, 81, 9)]
        given = len(line) - len(line.lstrip("."))
        cage = {"cells": [f"R{given // 9 + 1}C{given % 9 + 1}"], "value": line[given]}
        caged = json.dumps({"size": 9, "grid": grid, "killercage": [cage]})
        rated = cli("rate", puzzles=[caged])
        self.assertRegex(rated.stdout, r" 9\.5 extreme search$")
        self.assertIn("its rating is a lower bound", rated.stderr)
        self.assertTrue(json.loads(cli("rate", "--json", puzzles=[caged]).stdout)["lowerBound"])

    def test_agrees_with_the_dealer(self):
        for level in "easy", "medium", "hard", "expert":
            lines = cli("rate", puzzles=dealt("--level", level)).stdout.splitlines()
            self.assertEqual([line.split()[2] for line in lines], [level] * 3)

    def test_refuses_what_has_no_single_solution_and_goes_on(self):
        result = cli("rate", puzzles=[NO_SOLUTION, SEVERAL, EASY])
        self.assertEqual(result.returncode, 1)
        self.assertEqual(len(result.stdout.splitlines()), 1)
        self.assertRegex(result.stderr, r":1: .*no solution.*\n.*:2: .*several solutions")


class Explain(unittest.TestCase):
    def test_pencil_marks_are_kept_and_their_steps_are_not_redone(self):
        plain = cli("convert", "--to", "candidates", puzzles=[EASY]).stdout
        marked = plain.replace("124", "n4 ", 1)
        self.assertEqual(cli("convert", "--to", "candidates", puzzles=[marked]).stdout.split()[1:6],
                         ["|", "5", "3", "n4", "|"])
        library = f":0000:x:{EASY[:2]}+4{EASY[3:]}:::"
        steps = json.loads(cli("explain", "--json", puzzles=[library]).stdout)["steps"]
        self.assertEqual(len(steps), EASY.count(".") - 1)
        lost = json.loads(cli("explain", "--json", puzzles=[plain.replace("124", "12 ", 1)]).stdout)
        self.assertEqual((lost["steps"][0]["technique"], lost["steps"][0]["place"], lost["solved"]), ("mistake", [], True))

    def test_json_steps_replay_to_the_solution_and_match_the_rating(self):
        puzzles = dealt("--level", "expert")
        outputs = [cli(*command, puzzles=puzzles).stdout.splitlines()
                   for command in (["explain", "--json"], ["solve"], ["rate"])]
        self.assertEqual([len(lines) for lines in outputs], [3, 3, 3])
        for explained, solved, rated in zip(*outputs):
            answer, solution = json.loads(explained), solved.split()[0]
            cells = list(answer["puzzle"])
            for step in answer["steps"]:
                self.assertTrue(step["text"] and (step["place"] or step["remove"]))
                for row, column, digit in step["place"]:
                    cells[9 * row + column - 10] = str(digit)
                for row, column, digit in step["remove"]:
                    self.assertNotEqual(solution[9 * row + column - 10], str(digit))
            self.assertTrue(answer["solved"])
            self.assertEqual("".join(cells), solution)
            self.assertEqual(max(step["rating"] for step in answer["steps"]), float(rated.split()[1]))

    def test_gives_a_long_proof_as_lemmas(self):
        answer = json.loads(cli("explain", "--json", puzzles=[NESTED]).stdout)
        self.assertTrue(answer["solved"])
        lemmas = next(step for step in answer["steps"] if step["technique"] == "nested-forcing-chain")["lemmas"]
        self.assertTrue(all(used < number for number, lemma in enumerate(lemmas, 1) for used in lemma["uses"]))
        whole, outline = (cli("explain", *flags, puzzles=[NESTED]).stdout for flags in ([], ["--outline"]))
        for number, lemma in enumerate(lemmas, 1):
            self.assertIn(f"  Lemma {number}: {lemma['claim']}\n    {lemma['text']}\n", whole)
            self.assertIn(lemma["claim"], outline)
            self.assertNotIn(lemma["text"], outline)

    def test_labels_digits_from_search(self):
        answer = json.loads(cli("explain", "--json", puzzles=[SEVERAL]).stdout)
        self.assertFalse(answer["solved"])
        self.assertIn("search", [step["technique"] for step in answer["steps"]])

    def test_speaks_each_language(self):
        for language, start in (("en", "1. Hidden single (1.2): "), ("ca", "1. Únic ocult (1.2): "),
                                ("es", "1. Único oculto (1.2): "), ("zh", "1. 排除法（1.2）：")):
            lines = cli("explain", "--language", language, puzzles=[EASY]).stdout.splitlines()
            self.assertEqual(lines[0], EASY)
            self.assertTrue(lines[1].startswith(start), lines[1])
            self.assertEqual(len(lines), 1 + EASY.count(".") + 1)

    def test_refuses_a_puzzle_with_no_solution(self):
        result = cli("explain", puzzles=[NO_SOLUTION])
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("no solution", result.stderr)


if __name__ == "__main__":
    unittest.main()
