#!/usr/bin/python3
"""Usage: make_pictures.py [--program NONET] [android] [iphone] [ipad]

Drives Nonet under Xvfb at each device's size and in each language, and puts the stores' pictures in fastlane/.
Needs xvfb, xdotool, python3-pil, fonts-inter and fonts-noto-cjk.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageGrab

ROOT = Path(__file__).resolve().parents[2]
FASTLANE = ROOT / "fastlane"


@dataclass(frozen=True)
class Device:
    pixels: tuple[int, int]
    scale: int
    file: str  # Below fastlane/.
    listings: str  # The folder below fastlane/ with one folder for each of the store's locales.


@dataclass(frozen=True)
class Scene:
    name: str
    link: str
    keys: tuple[str, ...] = ()
    theme: str = "light"
    tab: int | None = None  # Which of home's four to press after the keys, from 0.


DEVICES = {
    "android": Device((1080, 1920), 3, "metadata/android/{locale}/images/phoneScreenshots/{scene}.png", "metadata/android"),
    "iphone": Device((1320, 2868), 3, "screenshots/{locale}/iphone-{scene}.png", "metadata"),
    "ipad": Device((2064, 2752), 2, "screenshots/{locale}/ipad-{scene}.png", "metadata"),
}
CLASSIC = "n=300080900000201370005006000000400038800000002420000050000009000980000507572000090"
KILLER = (
    f"variant=killer:{'0' * 81}:aaabbccddeeffbghhdiejklgmmmnnjkloopqnnjrlsspqtuurvvwxytuzzvAwxxtBCDDAAEEBBCDDFFFE"
    ":13-12-14-15-15-12-14-10-8-16-5-18-12-14-12-8-15-13-6-18-20-16-11-20-1-4-12-17-9-23-8-14"
)
MODERN = (
    "variant=thermometer-whispers-difference-ratio:"
    "000090008000000047008004000000000506000608000106000000000700200450000000900050000"
    ":45465768-65645342:4151627384858687_5-6959483726252423_5:1112_1-9697_1-9798_1:1213_2-1314_2-9899_2"
)
SCENES = [
    Scene("1-today", CLASSIC + "&d=175426", ("Escape",)),
    Scene("2-hint", CLASSIC, ("h", "h"), theme="dark"),
    Scene("3-course", CLASSIC, ("Escape",), tab=1),
    Scene("4-modern", MODERN),
    Scene("5-killer", KILLER),
    Scene("6-boards", CLASSIC, ("ctrl+shift+n",)),
]


@contextmanager
def running(command: Sequence[str | Path], environment: Mapping[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_display(device: Device) -> Iterator[str]:
    screen = "{}x{}x24".format(*device.pixels)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-dpi", "96", "-nolisten", "tcp", "-noreset"]
    with running(command, os.environ) as server:
        assert server.stdout
        yield ":" + server.stdout.readline().strip()


def settled(display: str, unlike: Image.Image) -> Image.Image:
    """The screen, once it has changed and then stood still for a second."""
    last = unlike
    for _ in range(120):
        time.sleep(1)
        screen = ImageGrab.grab(xdisplay=display)
        if screen == last != unlike:
            return screen
        last = screen
    sys.exit("The window did not change, or never stood still.")


def store_locales(device: Device) -> dict[str, str]:
    """The store's locale for the code of each catalogue."""
    codes = [path.stem.removeprefix("nonet_") for path in ROOT.glob("translations/*.ts")]
    locales = [path.name for path in (FASTLANE / device.listings).glob("*/") if path.name != "android"]
    return {max(code for code in codes if f"{tag}-".startswith(f"{code.replace('_', '-')}-")): tag for tag in locales}


def photograph(program: Path, device: Device, display: str, language: str, scene: Scene) -> Image.Image:
    with tempfile.TemporaryDirectory() as home:
        # A running clock would never stand still.
        options = f"language={language}\nshowClock=false\ntheme={scene.theme}\nexperience=casual\nlevel=medium\n"
        Path(home, "options.ini").write_text("[options]\n" + options)
        environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "QT_SCALE_FACTOR": str(device.scale),
            "QT_QUICK_BACKEND": "software",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        } | dict.fromkeys(("HOME", "NONET_DATA", "XDG_RUNTIME_DIR"), home)

        def xdotool(*words: str) -> str:
            return subprocess.check_output(["xdotool", *words], env=environment, text=True, timeout=120)

        empty = ImageGrab.grab(xdisplay=display)
        with running([program, f"nonet://play?{scene.link}"], environment):
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Nonet$").split()[0]
            xdotool("windowmove", window, "0", "0", "windowsize", window, *map(str, device.pixels))
            # The pointer goes where it hovers over nothing.
            xdotool("windowfocus", window, "mousemove", "0", "0")
            screen = settled(display, empty)
            for key in scene.keys:
                xdotool("key", key)
                screen = settled(display, screen)
            if scene.tab is not None:
                width, height = device.pixels
                place = (width * (2 * scene.tab + 1) // 8, height - 30 * device.scale)
                xdotool("mousemove", *map(str, place), "click", "1", "mousemove", "0", "0")
                screen = settled(display, screen)
            return screen


def save(picture: Image.Image, file: Path, colours: int | None = None) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    (picture.quantize(colours, dither=Image.Dither.NONE) if colours else picture).save(file, optimize=True)
    print(file.relative_to(ROOT))


def make_android_artwork() -> None:
    folder = FASTLANE / "metadata/android/en-US/images"
    icon = Path(shutil.copy(ROOT / "packaging/web/icon-512.png", folder / "icon.png"))
    banner = Image.new("RGB", (1024, 500), "#F4F6FA")
    small = Image.open(icon).convert("RGBA").resize((260, 260), Image.Resampling.LANCZOS)
    banner.paste(small, (150, 120), small)
    inter = subprocess.check_output(["fc-match", "--format=%{file}", "Inter:style=Semi Bold"], text=True)
    ImageDraw.Draw(banner).text((460, 250), "Nonet", "#161B26", ImageFont.truetype(inter, 144), anchor="lm")
    save(banner, folder / "featureGraphic.png")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/nonet")
    parser.add_argument("devices", nargs="*")
    arguments = parser.parse_args()
    if not set(arguments.devices) <= DEVICES.keys():
        parser.error(f"the devices are {', '.join(DEVICES)}")
    for name in arguments.devices or DEVICES:
        device = DEVICES[name]
        with x_display(device) as display:
            for language, locale in store_locales(device).items():
                for scene in SCENES:
                    picture = photograph(arguments.program, device, display, language, scene)
                    # F-Droid reads Android's from the repository, so they are made small.
                    colours = 64 if name == "android" else None
                    save(picture, FASTLANE / device.file.format(locale=locale, scene=scene.name), colours)
        if name == "android":
            make_android_artwork()


if __name__ == "__main__":
    main()
