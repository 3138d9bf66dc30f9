"""Every size and variant through nonet-cli, with Solo's game IDs as the outside test."""

import collections
import json
import math
import os
import re
import subprocess
import unittest
from pathlib import Path

CLI = str(Path(os.environ["NONET_BIN"]) / "nonet-cli")
SOLO_IDS = Path(__file__).resolve().parents[1] / "data" / "solo" / "ids.txt"
KINDS = [("4", "classic"), ("6", "classic"), ("6", "diagonal"), ("6", "jigsaw"), ("6", "killer"), ("12", "classic")]


def run(*arguments, text=""):
    return subprocess.run([CLI, *arguments, "--language", "en"], input=text, capture_output=True, encoding="utf-8",
                          timeout=300)


def solo_numbers(text):
    numbers = []
    for item in re.findall("[0-9]+|[a-z]", text):
        numbers += [int(item)] if item.isdigit() else [0] * (ord(item) - ord("a") + 1)
    return numbers


def solo_blocks(text, size):
    walls = "".join("." * 25 if run == "z" else "." * "_abcdefghijklmnopqrstuvwxy".index(run) + "|" for run in text)
    pairs = [(row * size + column, row * size + column + 1) for row in range(size) for column in range(size - 1)]
    pairs += [(row * size + column, (row + 1) * size + column) for column in range(size) for row in range(size - 1)]
    blocks = {cell: frozenset([cell]) for cell in range(size * size)}
    for (one, other), edge in zip(pairs, walls[:-1], strict=True):
        if edge == ".":
            joined = blocks[one] | blocks[other]
            blocks.update(dict.fromkeys(joined, joined))
    return set(blocks.values())


def solo_rules(game_id):
    """The givens, houses and cages of an ID, worked out without Nonet."""
    parameters, description = game_id.split(":")
    height, width, letters = re.fullmatch("([0-9]+)(?:x([0-9]+))?([xjk]*)", parameters).groups()
    height, width = int(height), int(width or 1)
    size = height * width
    fields = description.split(",")
    cells = range(size * size)
    houses = [cells[row * size:(row + 1) * size] for row in range(size)] + [cells[c::size] for c in range(size)]
    if "j" in letters:
        houses += solo_blocks(fields[1], size)
    else:
        houses += [[(top + row) * size + left + column for row in range(height) for column in range(width)]
                   for top in range(0, size, height) for left in range(0, size, width)]
    if "x" in letters:
        houses += [cells[::size + 1], cells[size - 1:-1:size - 1]]
    cages = []
    if "k" in letters:
        sums = solo_numbers(fields[-1])
        cages = [(block, max(sums[cell] for cell in block)) for block in solo_blocks(fields[-2], size)]
    return solo_numbers(fields[0]), houses, cages


def cells_of(word):
    return word.split(":")[1] if ":" in word else word


class VariantsTest(unittest.TestCase):
    def output(self, *arguments, text=""):
        result = run(*arguments, text=text)
        self.assertEqual((result.returncode, result.stderr), (0, ""), arguments)
        return result.stdout

    def test_solos_ids_are_read_unique_and_solved(self):
        ids = [line for line in SOLO_IDS.read_text().splitlines() if not line.startswith("#")]
        self.assertEqual(list(collections.Counter(each.split(":")[0] for each in set(ids)).values()), [20] * 18)
        for game_id, answer in zip(ids, self.output("solve", str(SOLO_IDS)).splitlines(), strict=True):
            with self.subTest(game_id):
                word, verdict = answer.split()
                digits = [int(symbol, 17) for symbol in cells_of(word)]
                givens, houses, cages = solo_rules(game_id)
                self.assertEqual(verdict, "unique")
                self.assertEqual([given or digit for given, digit in zip(givens, digits, strict=True)], digits)
                for house in houses:
                    self.assertEqual(sorted(digits[cell] for cell in house), [*range(1, math.isqrt(len(digits)) + 1)])
                for cage, total in cages:
                    self.assertEqual(sum({digits[cell] for cell in cage}), total)
                    self.assertEqual(len({digits[cell] for cell in cage}), len(cage))

    def test_every_command_reads_what_generate_writes(self):
        puzzles = "".join(self.output("generate", "--size", size, "--variant", variant, "--level", "beginner",
                                      "--seed", "1") for size, variant in KINDS)
        words = puzzles.split()
        for word, (size, variant) in zip(words, KINDS, strict=True):
            self.assertEqual(len(cells_of(word)), int(size) ** 2)
            self.assertEqual(word.startswith(variant), variant != "classic")
        self.assertEqual(self.output("count", text=self.output("shuffle", text=puzzles)), "1\n" * len(KINDS))
        solutions = self.output("solve", text=puzzles)
        self.assertNotIn(".", solutions)
        self.assertEqual(self.output("solve", text=solutions), solutions)
        for word, line in zip(words, self.output("rate", text=puzzles).splitlines(), strict=True):
            self.assertRegex(line, f"^{re.escape(word)} [0-9.]+ beginner ")
        for word, line in zip(words, self.output("explain", "--json", text=puzzles).splitlines(), strict=True):
            walk = json.loads(line)
            placed = sum(len(step["place"]) for step in walk["steps"])
            self.assertEqual((walk["puzzle"], walk["solved"], placed), (word, True, cells_of(word).count(".")))
        self.assertTrue(self.output("explain", text=words[4]).startswith(words[4] + "\n1. "))
        for name in ("line", "grid", "candidates", "csv", "link"):
            self.assertEqual(self.output("convert", text=self.output("convert", "--to", name, text=puzzles)), puzzles)
        link = json.loads(self.output("link", "decode", self.output("convert", "--to", "link", text=words[4])))
        self.assertEqual((link["size"], link["variant"], link["puzzle"]), (6, "killer", words[4]))

    def test_a_format_that_cannot_hold_a_board_says_so(self):
        for name in ("sdk", "ss", "opensudoku"):
            result = run("convert", "--to", name, text="diagonal:1" + "." * 80 + "\n2" + "." * 80)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, f"^-:1: The format {name} .* Diagonal 9×9")
            self.assertEqual(self.output("convert", text=result.stdout), "2" + "." * 80 + "\n")

    def test_thermometers_and_parity_pass_through_the_commands(self):
        word = "thermometer-odd-even:........4......62..65......1........:21111213-56666564:25-43:34-52"
        solved = self.output("solve", text=word).split()[0].split(":")
        self.assertEqual([solved[0], *solved[2:]], word.replace(word.split(":")[1] + ":", "").split(":"))
        digits = [int(digit) for digit in solved[1]]
        for line in ((6, 0, 1, 2), (29, 35, 34, 33)):
            self.assertEqual([digits[cell] for cell in line], sorted({digits[cell] for cell in line}))
        self.assertEqual([digits[cell] % 2 for cell in (10, 20, 15, 25)], [1, 1, 0, 0])
        self.assertIn("Digits rise along a thermometer", self.output("explain", text=word))
        self.assertEqual(self.output("count", text=self.output("shuffle", "--seed", "3", text=word)), "1\n")
        for form in ("grid", "candidates", "csv", "link"):
            converted = self.output("convert", "--to", form, text=word)
            self.assertEqual(self.output("convert", text=converted), word + "\n", form)
        self.assertIn("classic 9×9 puzzles only", run("convert", "--to", "sdk", text=word).stderr)

    def test_a_mistyped_field_is_refused_with_its_form(self):
        start = "thermometer:" + "." * 36 + ":2111"
        for tail in (",5666", "; 5666-4544", " 5666", "17", "1"):
            result = run("count", text=start + tail)
            self.assertEqual((result.returncode, result.stdout), (1, ""), tail)
            self.assertRegex(result.stderr, "field for “thermometer”.* from 1 to 6")
        self.assertEqual(self.output("convert", text=start + ",1200,Tuesday"), start + "\n")
        self.assertIn("starts with “thermometer:”", run("count", text="thermo:" + "." * 81 + ":0-1-2").stderr)

    def test_a_bad_shape_is_named_with_its_line(self):
        result = run("solve", text="1.....2..3.....4\nkiller:................:aa00000000000000:9\n5x5:zzz\n")
        self.assertEqual((result.returncode, len(result.stdout.splitlines())), (1, 1))
        self.assertEqual(result.stderr.splitlines(), [
            "-:2: The sum 9 is impossible for the cage at row 1, column 1: it must be from 3 to 7.",
            "-:3: Unsupported size: Nonet cannot play this 25×25 board."])

    def test_answers_before_its_input_ends(self):
        with subprocess.Popen([CLI, "count"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            for word in ("1e2b3e4", "f1_4a6_2_3b4b2_2b5b6_1_3a5_4f"):
                cells = "".join(str(number or ".") for number in solo_numbers(word))
                for line in (cells, "classic:" + cells):
                    process.stdin.write(line + "\n")
                    process.stdin.flush()
                    self.assertEqual(process.stdout.readline(), "1\n")

    def test_wrong_usage_has_status_2(self):
        for options in (["--size", "5"], ["--variant", "samurai"], ["--size", "4", "--clues", "17"]):
            self.assertEqual(run("generate", *options).returncode, 2, options)


if __name__ == "__main__":
    unittest.main()
