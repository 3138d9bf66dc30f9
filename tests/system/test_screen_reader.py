"""Finishes a game through AT-SPI alone, as a screen reader's user would."""

import os
import re
import unittest
from contextlib import suppress
from pathlib import Path

from accessible import CAN_RUN, accessible_desktop, descendants, press, wait
from desktop import running

BIN = Path(os.environ["NONET_BIN"])
PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


@unittest.skipUnless(CAN_RUN, "AT-SPI or Xvfb is not installed")
class ScreenReader(unittest.TestCase):
    def setUp(self):
        self.atspi = pyatspi = self.enterContext(accessible_desktop())
        self.announcements = []
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")
        self.enterContext(running([BIN / "nonet", "--sudoku", PUZZLE]))
        desktop = pyatspi.Registry.getDesktop(0)
        self.application = wait(lambda: [child for child in desktop if child and child.name == "Nonet"], "Nonet")[0]

    def hear(self, event):
        # Some of the objects that were shown have gone by now.
        with suppress(RuntimeError):
            if event.source.getRole() == self.atspi.ROLE_NOTIFICATION:
                self.announcements.append(event.source.name)

    def buttons(self):
        showing = (node for node in descendants(self.application) if node.getState().contains(self.atspi.STATE_SHOWING))
        return [node for node in showing if node.getRole() == self.atspi.ROLE_PUSH_BUTTON]

    def wait_for_name(self, node, name):
        wait(lambda: node.clearCache() or node.name == name, name)

    def test_finishes_a_game(self):
        wait(lambda: any(node.name == "Row 1, column 1. Given 5." for node in self.buttons()), "the board")
        buttons = self.buttons()
        self.assertNotIn("", [node.name for node in buttons])
        cells = [node for node in buttons if re.match(r"Row \d, column \d\.", node.name)]
        controls = {node.name: node for node in buttons}
        self.assertEqual(len(cells), 81)

        for node in [cells[2], controls["Notes"], controls["1"], controls["2"], controls["Notes"]]:
            press(node)
        self.wait_for_name(cells[2], "Row 1, column 3. Empty. Notes: 1, 2.")
        press(controls["7"])
        self.wait_for_name(cells[2], "Row 1, column 3. Entry 7. Clashes with another cell.")
        wait(lambda: "Row 1 already has the digit 7." in self.announcements, "the clash to be announced")

        for cell, given, digit in zip(cells, PUZZLE, SOLUTION):
            if given == "0":
                press(cell)
                press(controls[digit])
        wait(lambda: any(text.startswith("Solved") for text in self.announcements), "the win to be announced")


if __name__ == "__main__":
    unittest.main(warnings="ignore")
