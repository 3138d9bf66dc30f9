"""Usage: start_package.py desktop|android|ios PACKAGE FOLDER

Opens a puzzle's link in an installed program, an APK on the emulator, or an app in a new iOS simulator. Fails unless
that puzzle appears on the screen. FOLDER gets the last screenshots, whatever they show. Needs Pillow.
"""

import io
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

from board_picture import PUZZLE, shows_puzzle

APP_ID = "org.nonet.Nonet"
LINK = f"nonet://play?n={PUZZLE}"
PATIENCE_SECONDS = 300  # Only ends a start that has hung.

Camera = Callable[[], Image.Image]


def run(*command: str | Path) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=4 * PATIENCE_SECONDS).stdout


def await_board(camera: Camera, file: Path, wanted: Callable[[Image.Image], bool] = lambda _: True) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        screen = camera()
        screen.save(file)
        if wanted(screen) and shows_puzzle(screen):
            print(f"{file} shows the board")
            return
        time.sleep(1)
    sys.exit(f"No board appeared: see {file}")


def start_desktop(program: Path, folder: Path) -> None:
    if shows_puzzle(ImageGrab.grab()):
        sys.exit("The board was on the screen already")
    with subprocess.Popen([program, LINK]) as nonet:

        def camera() -> Image.Image:
            if nonet.poll() is not None:
                sys.exit(f"Nonet ended with status {nonet.returncode}")
            return ImageGrab.grab()

        try:
            await_board(camera, folder / "board.png")
        finally:
            nonet.kill()


def start_android(apk: Path, folder: Path) -> None:
    def camera() -> Image.Image:
        return Image.open(io.BytesIO(run("adb", "exec-out", "screencap", "-p")))

    run("adb", "install", apk)
    try:
        # Nonet is not named, so its filter for links is tried too.
        run("adb", "shell", f"am start -W -a android.intent.action.VIEW -d '{LINK}'")
        await_board(camera, folder / "portrait.png", lambda screen: screen.width < screen.height)
        run("adb", "shell", "settings put system accelerometer_rotation 0 && settings put system user_rotation 1")
        await_board(camera, folder / "landscape.png", lambda screen: screen.width > screen.height)
    finally:
        (folder / "logcat.txt").write_bytes(run("adb", "logcat", "-d"))


def start_ios(app: Path, folder: Path) -> None:
    simulator = run("xcrun", "simctl", "create", "Nonet", "iPhone 17").decode().split()[-1]
    file = folder / "board.png"

    def camera() -> Image.Image:
        run("xcrun", "simctl", "io", simulator, "screenshot", file)
        return Image.open(io.BytesIO(file.read_bytes()))

    try:
        run("xcrun", "simctl", "bootstatus", simulator, "-b")
        run("xcrun", "simctl", "install", simulator, app)
        # As an argument, since openurl waits for someone to confirm.
        run("xcrun", "simctl", "launch", f"--stderr={folder / 'stderr.txt'}", simulator, APP_ID, LINK)
        await_board(camera, file)
    finally:
        run("xcrun", "simctl", "delete", simulator)


def main(system: str, package: str, folder: str) -> None:
    start = {"desktop": start_desktop, "android": start_android, "ios": start_ios}[system]
    Path(folder).mkdir(parents=True, exist_ok=True)
    start(Path(package).resolve(), Path(folder).resolve())


if __name__ == "__main__":
    main(*sys.argv[1:])
