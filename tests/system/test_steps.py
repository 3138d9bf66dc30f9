"""Drives `nonet-cli steps`."""

import json
import unittest

from test_rate_explain import EASY, NO_SOLUTION, cli

SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CHAINS = "300080900000201370005006000000400038800000002420000050000009000980000507572000090"


def steps_of(position, *options):
    return json.loads(cli("steps", "--json", *options, puzzles=[position]).stdout)["steps"]


class Steps(unittest.TestCase):
    def test_json_is_that_of_explain_without_solved(self):
        listed = json.loads(cli("steps", "--json", puzzles=[EASY]).stdout)
        self.assertEqual((set(listed), listed["puzzle"]), ({"puzzle", "steps"}, EASY))
        self.assertIn(json.loads(cli("explain", "--json", puzzles=[EASY]).stdout)["steps"][0], listed["steps"])
        ratings = [step["rating"] for step in listed["steps"]]
        self.assertEqual(ratings, sorted(ratings))
        for step in listed["steps"]:
            for change, is_true in ("place", True), ("remove", False):
                for row, column, digit in step[change]:
                    self.assertEqual(SOLUTION[row * 9 + column - 10] == str(digit), is_true)

    def test_reasons_from_a_hodoku_position_and_from_its_pencil_marks(self):
        position = f":0000:x:{EASY}:113:"  # r1c3 is 2 or 4.
        steps = steps_of(position)
        self.assertNotEqual(steps, steps_of(EASY))
        self.assertFalse([step for step in steps if [1, 3, 1] in step["remove"]])
        grid = cli("convert", "--to", "candidates", puzzles=[CHAINS]).stdout
        self.assertEqual(steps_of(grid), steps_of(CHAINS))

    def test_refuses_a_position_that_has_gone_wrong(self):
        result = cli("steps", "--json", puzzles=[f":0000:x:{EASY}:413:", NO_SOLUTION, SOLUTION])
        self.assertEqual((result.returncode, json.loads(result.stdout)["steps"]), (1, []))
        self.assertRegex(result.stderr, r":1: The notes in r1c3 leave out.*\n.*:2: .*no solution")

    def test_leaves_techniques_out_and_writes_eureka(self):
        steps = steps_of(CHAINS, "--eureka", "--without", "uniqueness,hidden-single")
        self.assertNotIn("hidden-single", [step["technique"] for step in steps])
        chain = next(step for step in steps if step["technique"] == "aic")
        self.assertRegex(chain["eureka"], r"^\(\d.* => r\d+c\d+(<>|=)\d")
        self.assertIn(chain["eureka"], cli("steps", "--eureka", puzzles=[CHAINS]).stdout)
        self.assertEqual(cli("steps", "--without", "guessing", puzzles=[EASY]).returncode, 2)


if __name__ == "__main__":
    unittest.main()
