"""How well and how quickly nonet-cli reads photos of newspaper puzzles."""

import csv
import subprocess
import sys
from collections import Counter
from pathlib import Path

from PIL import Image, ImageChops, ImageOps
from timing import Rate, best_of, print_table, rate_of

PHOTOS = Path(__file__).resolve().parents[3] / "shared" / "data" / "photos"
OUTCOMES = ["right", "right, with a warning", "wrong, with a warning", "refused", "wrong, without a warning"]
# Prints the CPU time of decoding alone, without Python's start.
DECODER = """
import sys, time
from PIL import Image
image = Image.open(sys.argv[1])
start = time.process_time()
image.load()
print(time.process_time() - start)
"""


def photo_sets(folder: Path) -> dict[str, dict[Path, str]]:
    """Each photo's puzzle. Every third puzzle, from the second in sorted order, is kept out of all tuning."""
    with (folder / "labels.csv").open() as file:
        labels = {folder / row["file"]: row["puzzle"] for row in csv.DictReader(file)}
    held_out = sorted(set(labels.values()))[1::3]
    return {
        "tuning": {photo: puzzle for photo, puzzle in labels.items() if puzzle not in held_out},
        "held out": {photo: puzzle for photo, puzzle in labels.items() if puzzle in held_out},
    }


def outcome_of(cli: Path, photo: Path, puzzle: str) -> str:
    result = subprocess.run([cli, "convert", "--to", "line", photo], capture_output=True, text=True)
    if result.returncode < 0:
        result.check_returncode()
    if result.returncode != 0:
        return "refused"
    if result.stdout[:81] == puzzle:
        return "right, with a warning" if result.stderr else "right"
    return "wrong, with a warning" if result.stderr else "wrong, without a warning"


def report_accuracy(cli: Path, sets: dict[str, dict[Path, str]]) -> None:
    rows = []
    for name, photos in sets.items():
        outcomes = {photo.name: outcome_of(cli, photo, puzzle) for photo, puzzle in photos.items()}
        counts = Counter(outcomes.values())
        rows.append([name, str(len(set(photos.values()))), str(len(photos)), *(str(counts[kind]) for kind in OUTCOMES)])
        for photo, outcome in outcomes.items():
            if outcome != "right":
                print(f"{photo} ({name}): {outcome}")
    print_table("Boards read from photos", ["", "puzzles", "photos", *OUTCOMES], rows)


def enlarged(photo: Path, target: Path) -> None:
    """To 12 megapixels, with a sensor's grain, without which the file would be too quick to decode."""
    image = ImageOps.exif_transpose(Image.open(photo)).convert("RGB")
    size = (4000, 3000) if image.width > image.height else (3000, 4000)
    grain = Image.effect_noise(size, 5).convert("RGB")
    ImageChops.add(image.resize(size, Image.Resampling.BICUBIC), grain, offset=-128).save(target, quality=92)


def report_speed(cli: Path, photos: list[Path], scratch: Path, rounds: int) -> None:
    large = scratch / "large.jpg"

    def decode() -> Rate:
        seconds = float(subprocess.check_output([sys.executable, "-c", DECODER, large]))
        return Rate(1 / seconds, 1 / seconds)

    rows = []
    for photo in photos:
        enlarged(photo, large)
        rates = best_of(rounds, {"read": lambda: rate_of([cli, "convert", "--to", "line", large], 1), "decode": decode})
        read, decoded = 1 / rates["read"].cpu, 1 / rates["decode"].cpu
        megabytes = large.stat().st_size / 1e6
        rows.append([photo.name, f"{megabytes:.1f}", f"{read:.2f}", f"{decoded:.2f}", f"{read / decoded:.1f}"])
    header = ["", "MB", "nonet-cli, whole process", "decoding by Pillow", "ratio"]
    print_table("CPU seconds for a photo enlarged to 12 megapixels", header, rows)


def report(cli: Path, scratch: Path, rounds: int) -> None:
    if not PHOTOS.is_dir():
        print(f"Skipped: there is no {PHOTOS}.")
        return
    sets = photo_sets(PHOTOS)
    report_accuracy(cli, sets)
    report_speed(cli, sorted(sets["tuning"])[::16], scratch, rounds)
