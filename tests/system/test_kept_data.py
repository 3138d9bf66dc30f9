"""What was played with earlier builds, and kept in tests/data, opens whole in the real programs."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from accessible import CAN_RUN, Window, accessible_desktop, wait
from desktop import running

BIN = Path(os.environ["NONET_BIN"])
DATA = Path(__file__).resolve().parents[1] / "data"


@dataclass
class Kept:
    """What a screen reader must find. A text may be the start of a control's; `*` marks one that is on."""

    link: str
    games: dict[str, list[str]]
    # By the tab and the buttons that lead there.
    pages: dict[tuple[str, ...], list[str]]
    without_moves: tuple[str, ...] = ()


KEPT = {
    "b9e2b33": Kept(
        link="n=530070000600195000098000060800060003400803001700020006060000280000419005000080079&d=4089",
        games={
            "Beginner · Classic": ["Row 1, column 4. Empty. Notes: 2, 6. Corner notes: 6. Colour 9.",
                                   "Row 1, column 7. Entry 9.", "Row 1, column 8. Empty.", "*Drop bookmark"],
            "Dilluns à 9": ["Row 1, column 2. Entry 1.", "Row 9, column 8. Given 9."],
            "Easy · Jigsaw 6×6": ["Row 1, column 1. Entry 3.", "Row 2, column 5. Empty. Region 4."],
            "Beginner · Killer 4×4": ["Row 1, column 2. Empty. Notes: 2, 3. Cage 1: 3 cells with the sum 9."],
            "Beginner · 16×16": ["Row 1, column 4. Entry G.", "Row 1, column 5. Empty. Notes: 3, A."],
            "Daily · Medium": ["Row 1, column 1. Empty. Notes: 3, 6, 9."],
        },
        pages={
            ("Today", "Options"): ["*English", "*All digits", "Clean up notes", "*Mark mistakes", "*Advanced tools",
                                   "*Dark", "*125%", "*Keep square", "*Fewer", "Solve shows its answer for 9 seconds"],
            ("Progress",): ["Best streak: 1 day", "Games finished: 2", "Best time: 0:09", "Median time: 0:17",
                            "Mistake made: 1", "Last cell | 1 hint"],
            ("Puzzles", "classics"): ["Solved: 0 of 2"],
            ("Puzzles", "Setmana 雨"): ["Dilluns à 9", "Puzzle 2 | Diagonal 6×6", "Puzzle 3 | Killer 6×6"],
            ("Puzzles", "Type in a puzzle"): ["Row 1, column 2. Given 2.",
                                              "Row 3, column 3. Empty. Cage 2: 2 cells with the sum 4."],
            ("Puzzles", "Type in a puzzle", "Undo"): ["Row 1, column 2. Empty. Cage 1: 2 cells with the sum 7."],
        },
    ),
    "777893e": Kept(
        link="variant=thermometer-difference-ratio:"
             "910000000000000000000800000000600009600070002700002000000001000000000000000000037:"
             "332425364758-778685746352:1314_1-1415_1-1617_1-6979_1-9596_1:3141_2-9394_2-9697_2",
        # Saves of the versions 5 down to 1.
        games={
            "Easy · Mixed": ["Row 1, column 3. Empty. Notes: 2, 3, 4, 5, 6, 7, 8. Linked: 3. White dot",
                             "Row 1, column 4. Empty. Notes: 2, 3, 4, 5, 7. Candidate 3 has colour 1. "
                             "Candidate 5 has colour 2. Linked: 7.",
                             "Row 2, column 4. Empty. Notes: 2, 3, 4, 5. Colour 2. Colour 5. Thermometer 1: cell 2 of 6"],
            "Easy · Arrow 6×6": ["Row 1, column 1. Empty. Notes: 2. Arrow 2: cell 3 of 3", "Row 1, column 2. Entry 1."],
            "Beginner · Classic": ["Row 1, column 6. Entry 8."],
            "Beginner · Killer 4×4": ["Row 1, column 1. Empty. Cage 1: 3 cells with the sum 9."],
            "1 given · Diagonal 6×6": ["Row 1, column 1. Empty. On a diagonal.", "Row 1, column 2. Given 6."],
        },
        without_moves=("Beginner · Killer 4×4", "1 given · Diagonal 6×6"),
        pages={
            ("Today", "Options"): ["*Advanced tools", "*Centre notes"],
            ("Today", "Options", "Techniques for hints"): ["8 of 8 switched on | Fish",
                                                           "0 of 5 switched on | Uniqueness"],
            ("Learn",): ["See it | Completed", "In exercises: 0 found by you, 1 shown"],
            ("Progress",): ["Game finished: 1"],
            ("Progress", "Beginner · Classic"): ["How it went", "0 / 2"],
            ("Puzzles", "weekend"): ["Puzzle 1 | Arrow 6×6", "Puzzle 2 | 26 givens"],
            ("Puzzles", "classics"): ["Solved: 0 of 2"],
            ("Puzzles", "Type in a puzzle", "Undo"): ["The picture that the digits were read from",
                                                      "Row 1, column 4. Given 7."],
        },
    ),
}


def substance(backup):
    """Without what playing on changes: the clock, a passed-over welcome, and how a save writes its version and board."""
    passing = re.compile(r"(nonet-save|board|givens|puzzle|elapsed|played|times|check) ")
    return {
        "games": {game["id"]: [line for line in game["save"].splitlines() if not passing.match(line)]
                  for game in backup["games"]},
        "options": {name: str(value).lower() for name, value in backup["options"].items()
                    if (name, value) != ("experience", "skipped")},
        "results": backup["results"],
        "files": {file["name"]: file["base64"] for file in backup["files"] + backup.get("drafts", [])},
        "course": backup.get("course", {}),
        "replays": backup.get("replays", []),
    }


def milliseconds(backup):
    return {game["id"]: int(re.search(r"^elapsed (\d+)", game["save"], re.M)[1]) for game in backup["games"]}


@unittest.skipUnless(CAN_RUN, "AT-SPI or Xvfb is not installed")
class KeptData(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.atspi = cls.enterClassContext(accessible_desktop())

    @contextmanager
    def launched(self, folder):
        with running([BIN / "nonet"], env=os.environ | {"NONET_DATA": str(folder)}) as process:
            yield Window(self.atspi, process)
        self.assertEqual(list(folder.rglob("*.unreadable*")), [])

    def assert_exports(self, window, name, file):
        window.go("Today", "Backup", "Export all data")
        window.choose_file(file, "Save")
        window.expect(["Saved as"])
        kept, exported = (json.loads(path.read_bytes()) for path in (DATA / f"backups/{name}.json", file))
        self.assertEqual(substance(exported), substance(kept))
        for game, before in milliseconds(kept).items():
            self.assertGreaterEqual(milliseconds(exported)[game], before)

    def rewrite_game(self, window, folder):
        """So that the export holds what Nonet understood of the save, and not just its text."""
        def moves_made():
            return sum(int(re.search(r"\\nmade (\d+)", path.read_text())[1]) for path in folder.glob("games/*.ini"))

        made = moves_made()
        for button, expected in (("Undo", made - 1), ("Redo", made)):
            window.press(button)
            wait(lambda: moves_made() == expected, f"the save after {button}")

    def test_each_folder_opens_whole(self):
        for name, kept in KEPT.items():
            with self.subTest(name), tempfile.TemporaryDirectory() as scratch:
                folder = shutil.copytree(DATA / "folders" / name, Path(scratch) / "data")
                # Git keeps no times, and the draft that was written last is the open one.
                for draft in folder.glob("draft.ini"):
                    os.utime(draft, (1, 1))
                link = subprocess.check_output([BIN / "nonet-cli", "link", "current"], text=True,
                                               env=os.environ | {"NONET_DATA": str(folder)})
                self.assertEqual(link, f"nonet://play?{kept.link}\n")
                with self.launched(folder) as window:
                    window.expect(next(iter(kept.games.values())))
                    for game, texts in kept.games.items():
                        window.go("Puzzles", "All games in progress", game)
                        window.expect(texts)
                        if game not in kept.without_moves:
                            self.rewrite_game(window, folder)
                    self.assert_exports(window, name, Path(scratch) / "export.json")
                    for buttons, texts in kept.pages.items():
                        window.go(*buttons)
                        window.expect(texts)

    def test_each_backup_restores_whole(self):
        for name in KEPT:
            with self.subTest(name), tempfile.TemporaryDirectory() as scratch:
                with self.launched(Path(scratch) / "data") as window:
                    window.go("Today", "Backup", "Import data")
                    window.choose_file(DATA / f"backups/{name}.json", "Open")
                    window.expect(["Added"])
                    self.assert_exports(window, name, Path(scratch) / "export.json")


if __name__ == "__main__":
    unittest.main(warnings="ignore")
