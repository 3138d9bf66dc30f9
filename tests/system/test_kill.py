"""Kills the real program in the middle of play, and compares what it had drawn with what it shows again.

All moves are made in the first cell, which goes round a few looks, so its pixels tell how far play had got.
Exercises differ each time, so the course is watched as a screen reader would.
"""

import json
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
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from accessible import CAN_RUN, Window, accessible_desktop
from desktop import eventually, new_user, running, screen_rows, x_display

BIN = Path(os.environ["NONET_BIN"])
THOROUGH = "NONET_THOROUGH" in os.environ
KILLS_EACH = 25 if THOROUGH else 2


@dataclass
class Play:
    link: str
    options: str = ""
    # Each key is a move, and the last leaves the first cell as it was.
    round: tuple[str, ...] = ("alt+1", "alt+2", "alt+3", "alt+1", "alt+2", "1", "2", "3", "4", "ctrl+r")
    # By the place in the round: the keys that take up its tool, since no tool is in hand after a start.
    tool: dict[int, str] = field(default_factory=dict)


PLAYS = [
    Play("n=030070000600195000098000060800060003400803001700020006060000280000419005000080079"),
    Play("variant=arrow-difference-ratio:"
         "000060000006001000000000006001000003080000060200000800900000000000800100000020007:"
         "19181716-48383736-62727374-91929394:1314_1-2232_1-3444_1-5666_1-7888_1-9697_1:4454_2-6676_2"),
    # Draws a loop of links through the cell's candidates, and takes them off by drawing them again.
    Play("variant=classic:" + "0" * 15 + "4", "solverTools=true\nautoNotes=true\n", ("2", "4", "3", "1") * 2,
         dict(enumerate(["l 1", "l 2", "l 4", "l 3", "l 1", "l 2 q", "l 4 q", "l 3 q"]))),
]
if THOROUGH:
    PLAYS += [
        Play("variant=0G" + "0" * 254),
        Play("variant=killer:0000000000000000:aab00cb00c000000:3-5-5"),
        Play("variant=jigsaw:000000000000000000000000000000000000:111122113222333442533444555466556666"),
        Play("variant=diagonal-thermometer-odd:0000000000000000:11223241-3424:44"),
    ]
# Of the default window: it holds the first cell of any board, and nothing but the board.
CORNER = range(66, 250), range(10, 220)
CARD = range(330, 730), range(700, 1070)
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
        return self.ink(CORNER)

    def ink(self, area):
        """A bit for each dark pixel."""
        rows, columns = (range(start + span.start, start + span.stop) for start, span in zip((self.top, self.left), area))
        pixels = screen_rows(self.home, rows, columns)
        return int.from_bytes(pixels[1::4].translate(INK), "big")

    def look_among(self, looks):
        """Which of them is on screen, or None. The edges of lines vary a little with what was repainted."""
        corner = self.corner()
        leeway = min((first ^ second).bit_count() for first, second in combinations(looks, 2)) / 2
        return next((index for index, look in enumerate(looks) if (look ^ corner).bit_count() < leeway), None)

    def press_and_see(self, key, play):
        """Makes a move, and returns the picture that follows it."""
        before, made = self.corner(), self.moves_saved()
        self.xdotool("key", key)
        eventually(lambda: self.moves_saved() > made and self.corner() != before, "a move")
        # A link's line comes a frame after its ends. Changing the next link's kind, and back, takes two frames.
        for _ in range(2 if play.tool else 0):
            card = self.ink(CARD)
            self.xdotool("key", "q")
            eventually(lambda: self.ink(CARD) != card, "the other kind of link")
        # The server answers only once it has copied the whole frame.
        self.xdotool("getmouselocation")
        return self.corner()

    def moves_saved(self):
        saves = [path.read_text() for path in self.data.glob("games/*.ini")]
        return sum(int(re.search(r"\\nmade (\d+)", save)[1]) for save in saves)

    def take_up_tool(self, play, made):
        if play.tool:
            eventually(self.shows_board, "the board")
            self.xdotool("key", *play.tool[made % len(play.round)].split())

    def shows_board(self):
        return 0 < self.corner().bit_count() < 10_000

    def learn_looks(self, play):
        """Plays two rounds, a move at a time. The first only outlasts the window's start."""
        with self.launched("nonet://play?" + play.link):
            eventually(lambda: list(self.data.glob("games/*.ini")) and self.shows_board(), "the game")
            self.take_up_tool(play, 0)
            looks = [self.press_and_see(key, play) for key in (play.round * 2)[:-1]][-len(play.round):]
        self.assertEqual(len(set(looks)), len(play.round))
        return looks

    def stops_on_one_of(self, looks, process):
        """Its window would go with it, so it is stopped first. It runs again only to finish a move's picture."""
        process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, process.pid, os.WSTOPPED)
        self.xdotool("getmouselocation")
        if self.look_among(looks) is not None:
            return True
        process.send_signal(signal.SIGCONT)
        return False

    def play_and_kill(self, process, play, made, looks, chance):
        """Returns how many moves had been drawn at the kill, and how many were typed."""
        keys = [play.round[(made + ahead) % len(looks)] for ahead in range(len(looks) - 1)]
        delay = chance.choice([4, 20, 50])
        awaited = made + chance.randint(1, len(keys) - 1)
        with subprocess.Popen(["xdotool", "key", "--delay", str(delay), *keys], env=self.environment):
            eventually(lambda: self.moves_saved() >= awaited, "some moves", every=0.001)
            time.sleep(chance.uniform(0, 0.04))
            eventually(lambda: self.stops_on_one_of(looks, process), "a known picture", every=0.002)
        return made + (self.look_among(looks) - made) % len(looks), made + len(keys)

    def test_each_restart_shows_every_move_that_was_drawn(self):
        chance = random.Random(9)
        midway = 0
        for number, play in enumerate(PLAYS):
            self.data = self.home / str(number)
            self.data.mkdir()
            (self.data / "options.ini").write_text("[options]\nlightweight=ultra\n" + play.options)
            self.environment["NONET_DATA"] = str(self.data)
            looks = self.learn_looks(play)
            drawn = typed = 2 * len(looks) - 1
            for kills_left in range(KILLS_EACH, -1, -1):
                made = self.moves_saved()
                self.assertTrue(drawn <= made <= typed, f"{play.link}: {drawn} drawn, {made} saved, {typed} typed")
                with self.launched() as process:
                    self.take_up_tool(play, made)
                    eventually(lambda: self.look_among(looks) == made % len(looks), f"move {made} of {play.link}")
                    if kills_left:
                        drawn, typed = self.play_and_kill(process, play, made, looks, chance)
                        midway += made < drawn < typed
            self.assertEqual(list(self.data.rglob("*.unreadable*")), [])
        print(f"{KILLS_EACH * len(PLAYS)} kills in play, {midway} of them with some moves drawn and others still to come")


@unittest.skipUnless(CAN_RUN and shutil.which("xdotool"), "AT-SPI, Xvfb or xdotool is not installed")
class KillInCourse(unittest.TestCase):
    def answers_saved(self):
        file = self.data / "course.json"
        days = json.loads(file.read_text())["lessons"]["x-wing"]["days"] if file.exists() else {}
        return sum(shown for _, shown, _, _ in days.values())

    def practise_and_kill(self, process, window, moment):
        """Sees one exercise answered, and dies once the next one's answer is typed, written or shown."""
        saved = self.answers_saved()
        window.press("Find it", "Hint", "Answer", "Next exercise", "Hint")
        window.expect(["Answer"])
        search = ["search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "Nonet"]
        subprocess.run(["xdotool", *search, "windowfocus", "--sync", "key", "--delay", "0", "h"], check=True)
        if moment == "written":
            eventually(lambda: self.answers_saved() == saved + 2, "the answer's count", every=0.0002)
        elif moment == "shown":
            window.expect(["Next exercise"])
        process.kill()
        process.wait()
        self.assertIn(self.answers_saved() - saved, (1, 2) if moment == "typed" else (2,), moment)

    def test_each_restart_counts_every_answer_that_was_shown(self):
        atspi = self.enterContext(accessible_desktop())
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.data / "options.ini").write_text("[options]\nlightweight=ultra\nexperience=experienced\n")
        for kills_left in range(KILLS_EACH, -1, -1):
            with running([BIN / "nonet"], env=os.environ | {"NONET_DATA": str(self.data)}) as process:
                window = Window(atspi, process)
                window.go("Learn")
                if saved := self.answers_saved():
                    window.expect([f"In exercises: 0 found by you, {saved} shown"])
                if kills_left:
                    self.practise_and_kill(process, window, ["typed", "written", "shown"][kills_left % 3])
        self.assertEqual(list(self.data.rglob("*.unreadable*")), [])
        print(f"{KILLS_EACH} kills in the course, with {self.answers_saved()} answers counted")


if __name__ == "__main__":
    unittest.main(warnings="ignore")
