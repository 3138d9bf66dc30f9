"""Checks that the unpacked portable folder needs no more of a system than the manual says."""

import re
import sys
from pathlib import Path

from checking import ROOT, require, run

C_LIBRARY = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util))\.so")


def main() -> None:
    folder = Path(sys.argv[1])
    manual = (ROOT / "docs/install.md").read_text()
    programs = [*(folder / "bin").glob("nonet*"), *folder.rglob("*.so*")]
    headers = run("objdump", "--private-headers", *programs)

    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    require(f"glibc 2.{glibc} or later" in manual, f"The manual does not say that it needs glibc 2.{glibc}")
    borrowed = set(re.findall(r"NEEDED +(\S+)", headers)) - {program.name for program in programs}
    unstated = [name for name in borrowed if not C_LIBRARY.match(name) and f"`{name.split('.')[0]}`" not in manual]
    require(not unstated, f"Neither the folder nor the manual has {sorted(unstated)}")

    # These two choose a platform plugin of their own.
    require("--sudoku" in run(folder / "bin/nonet", "--help"), "nonet --help lists no options")
    puzzles, book = folder / "puzzles.txt", folder / "book.pdf"
    puzzles.write_text(run(folder / "bin/nonet-cli", "generate"))
    run(folder / "bin/nonet-cli", "print", "--output", book, puzzles)
    require(len(re.findall(r"\d", run("pdftotext", book, "-"))) >= 17, "The printed book has no puzzle")

    # This needs the JPEG plugin, and the reader of QR codes.
    run("pdftoppm", "-jpeg", "-singlefile", book, folder / "page")
    read = run(folder / "bin/nonet-cli", "convert", folder / "page.jpg")
    require(read == puzzles.read_text(), "A JPEG of the book does not give its puzzle")


if __name__ == "__main__":
    main()
