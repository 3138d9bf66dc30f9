"""Kills the real program in the middle of play, and compares what it had drawn with what it shows again.

All moves are made in the first cell, which goes round ten looks, so its pixels tell how far play had got.
"""

import os
import random
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path

from desktop import eventually, new_user, running, screen_rows, x_display

BIN = Path(os.environ["NONET_BIN"])
KILLS = 200 if "NONET_THOROUGH" in os.environ else 20
ROUND = ["alt+1", "alt+2", "alt+3", "alt+1", "alt+2", "1", "2", "3", "4", "ctrl+r"]
BOARDS = [
    "n=030070000600195000098000060800060003400803001700020006060000280000419005000080079",
    "variant=killer:0000000000000000:aab00cb00c000000:3-5-5",
    "variant=jigsaw:000000000000000000000000000000000000:111122113222333442533444555466556666",
    "variant=diagonal:06" + "0" * 34,
    "variant=0G" + "0" * 254,
]
# Of the default window: it holds the first cell of any board, and nothing but the board.
CORNER = range(66, 250), range(10, 220)
INK = bytes(shade < 170 for shade in range(256))


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool are not installed")
class Kill(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = new_user(self.home, self.enterContext(x_display("-fbdir", str(self.home))))

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.environment, capture_output=True, text=True).stdout

    @contextmanager
    def launched(self, *arguments):
        with running([BIN / "nonet", *arguments], env=self.environment, stderr=subprocess.PIPE) as process:
            try:
                search = ("search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "Nonet")
                window = eventually(lambda: self.xdotool(*search).split(), "the window")[0]
                place = self.xdotool("windowfocus", "--sync", window, "getwindowgeometry", "--shell", window)
                self.left, self.top = (int(re.search(f"^{axis}=(.*)", place, re.M)[1]) for axis in "XY")
                yield process
            finally:
                process.kill()
            self.assertEqual(process.communicate()[1], "")

    def corner(self):
        """A bit for each dark pixel."""
        rows, columns = (range(start + span.start, start + span.stop) for start, span in zip((self.top, self.left), CORNER))
        pixels = screen_rows(self.home, rows, columns)
        return int.from_bytes(pixels[1::4].translate(INK), "big")

    def look_among(self, looks):
        """Which of them is on screen, or None. The edges of lines vary a little with what was repainted."""
        corner = self.corner()
        leeway = min((first ^ second).bit_count() for first, second in combinations(looks, 2)) / 2
        return next((index for index, look in enumerate(looks) if (look ^ corner).bit_count() < leeway), None)

    def press_and_see(self, key):
        """Makes a move, and returns the picture that follows it."""
        before, made = self.corner(), self.moves_saved()
        self.xdotool("key", key)
        eventually(lambda: self.moves_saved() > made and self.corner() != before, "a move")
        # The server answers only once it has copied the whole frame.
        self.xdotool("getmouselocation")
        return self.corner()

    def moves_saved(self):
        saves = [path.read_text() for path in self.data.glob("games/*.ini")]
        return sum(int(re.search(r"\\nmade (\d+)", save)[1]) for save in saves)

    def learn_looks(self, link):
        """Plays two rounds, a move at a time. The first only outlasts the window's start."""
        with self.launched("nonet://play?" + link):
            eventually(lambda: list(self.data.glob("games/*.ini")) and 0 < self.corner().bit_count() < 10_000, "the game")
            looks = [self.press_and_see(key) for key in (ROUND * 2)[:-1]][-len(ROUND):]
        self.assertEqual(len(set(looks)), len(ROUND))
        return looks

    def play_and_kill(self, process, made, looks, chance):
        """Returns how many moves had been drawn at the kill, and how many were typed."""
        keys = [ROUND[(made + ahead) % len(ROUND)] for ahead in range(len(ROUND) - 1)]
        delay = chance.choice([4, 20, 50])
        awaited = made + chance.randint(1, len(keys) - 1)
        with subprocess.Popen(["xdotool", "key", "--delay", str(delay), *keys], env=self.environment):
            eventually(lambda: self.moves_saved() >= awaited, "some moves", every=0.001)
            time.sleep(chance.uniform(0, 0.04))
            # Stopped first, since its window would go with it. It never runs again.
            process.send_signal(signal.SIGSTOP)
        eventually(lambda: self.look_among(looks) is not None, "a known picture")
        return made + (self.look_among(looks) - made) % len(ROUND), made + len(keys)

    def test_each_restart_shows_every_move_that_was_drawn(self):
        chance = random.Random(9)
        midway = 0
        for number, link in enumerate(BOARDS):
            self.data = self.home / str(number)
            self.data.mkdir()
            (self.data / "options.ini").write_text("[options]\nlightweight=ultra\n")
            self.environment["NONET_DATA"] = str(self.data)
            looks = self.learn_looks(link)
            drawn = typed = 2 * len(ROUND) - 1
            for kills_left in range(KILLS // len(BOARDS), -1, -1):
                made = self.moves_saved()
                self.assertTrue(drawn <= made <= typed, f"{link}: {drawn} drawn, {made} saved, {typed} typed")
                with self.launched() as process:
                    eventually(lambda: self.look_among(looks) == made % len(ROUND), f"move {made} of {link}")
                    if kills_left:
                        drawn, typed = self.play_and_kill(process, made, looks, chance)
                        midway += made < drawn < typed
            self.assertEqual(list(self.data.rglob("*.unreadable*")), [])
        print(f"{KILLS} kills, {midway} of them with some moves drawn and others still to come")


if __name__ == "__main__":
    unittest.main()
