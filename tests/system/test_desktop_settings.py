"""The real window follows the desktop: its dark mode, from a portal that this test plays, and its work area."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from accessible import CAN_RUN, wait
from desktop import new_user, running, screen_rows, x_display

BIN = Path(os.environ["NONET_BIN"])
PORTAL = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
READ = f"""<node><interface name="{PORTAL[2]}"><method name="Read">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""
DARK, LIGHT = 1, 2


@unittest.skipUnless(CAN_RUN and shutil.which("xprop"), "Xvfb, xprop or Python's GLib bindings are not installed")
class DesktopSettings(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.environment = new_user(self.home, self.enterContext(x_display("-fbdir", str(self.home))))

    def output(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def launch(self, *arguments):
        process = self.enterContext(running([BIN / "nonet", *arguments], env=self.environment))
        search = ("xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "Nonet")
        self.window = wait(lambda: self.output(*search).split(), "the window")[0]
        return process

    def geometry(self):
        place = self.output("xdotool", "getwindowgeometry", "--shell", self.window)
        return [int(re.search(f"^{name}=(.*)", place, re.M)[1]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def page_shade(self):
        """Of a pixel in the window's margin. It is 0 until that has been drawn."""
        x, y, _, _ = self.geometry()
        return screen_rows(self.home, range(y + 1, y + 2), range(x + 1, x + 2))[1]

    def test_follows_the_portals_dark_mode(self):
        from gi.repository import Gio, GLib

        libraries = self.output("ldd", BIN / "nonet")
        if not re.search(r"libQt6Core\.so\.6\.4\.", os.path.realpath(re.search(r"=> (\S*Qt6Core\S*)", libraries)[1])):
            self.skipTest("Later versions of Qt ask the portal themselves, through a platform theme")
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "env": self.environment}
        daemon = self.enterContext(running(["dbus-daemon", "--session", "--nofork", "--print-address"], **quiet))
        address = self.environment["DBUS_SESSION_BUS_ADDRESS"] = daemon.stdout.readline().strip()
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        bus = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

        def answer(*call):
            call[-1].return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", DARK))]))

        bus.register_object(PORTAL[1], Gio.DBusNodeInfo.new_for_xml(READ).interfaces[0], answer)
        owned = []
        Gio.bus_own_name_on_connection(bus, PORTAL[0], Gio.BusNameOwnerFlags.NONE, lambda *_: owned.append(True), None)
        wait(lambda: owned, "the portal's name")

        self.launch()
        wait(lambda: 0 < self.page_shade() < 64, "the dark theme")
        change = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", GLib.Variant("u", LIGHT)])
        bus.emit_signal(None, PORTAL[1], PORTAL[2], "SettingChanged", change)
        wait(lambda: self.page_shade() > 192, "the light theme")

    def test_the_players_size_outlasts_a_change_of_work_area_and_a_restart(self):
        process = self.launch("--initial-numbers", "38")
        self.output("xdotool", "windowsize", "--sync", self.window, "700", "500", "windowfocus", self.window)
        self.output("xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "0,0,1000,600")
        # Events keep their order, so by the time that these keys have been saved, the change has been seen too.
        wait(lambda: list(self.home.rglob("games/*.ini")), "the game")

        def has_moved():
            self.output("xdotool", "key", "a")
            return any("nmade 1" in save.read_text() for save in self.home.rglob("games/*.ini"))

        wait(has_moved, "a move")
        self.assertEqual(self.geometry()[2:], [700, 500])

        self.output("xdotool", "key", "ctrl+q")
        wait(lambda: process.poll() == 0, "the program to quit")
        self.launch()
        self.assertEqual(self.geometry()[2:], [700, 500])


if __name__ == "__main__":
    unittest.main(warnings="ignore")
