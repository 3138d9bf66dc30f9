"""Dependencies run one way: qml, app, core, and inside the last two from later folders to earlier ones."""

import re
import unittest
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["support", "board", "constraints", "solve", "logic", "generate", "game", "format", "photo"]
APP_LAYERS = ["exchange", "text", "storage", "paint", "print", "picture", "platform", "model", "cli"]
FEATURES = ["compat", "board", "play", "tutor", "course", "editor", "library", "share", "progress"]
FEATURES += ["debrief", "printing", "shell"]
# They declare the views, or deal, store, edit or explain killers in particular.
ASK_FOR_CAGES = {
    "app/model/editor/editor_input.cpp",
    "app/model/editor/editor_model.cpp",
    "app/model/editor/editor_typing.cpp",
    "app/model/editor/sketch_text.cpp",
    "app/model/editor/editor_verdict.cpp",
    "app/model/editor/sketch.cpp",
    "app/model/editor/sketch.h",
    "app/model/play/game_view.cpp",
    "app/model/tutor/explained_board.cpp",
    "core/board/geometry.cpp",
    "core/generate/generate.cpp",
    "core/generate/practice_puzzles.cpp",
    "core/include/nonet/board/geometry.h",
}
THREADS = {"thread", "mutex", "shared_mutex", "future", "condition_variable", "stop_token", "pthread.h"}


def includes(folder):
    """Each (file, header) below a folder."""
    found = [
        (path.relative_to(ROOT).as_posix(), header)
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in (".h", ".cpp", ".mm", ".inc")
        for header in re.findall(r'^\s*#\s*(?:include|import)\s*[<"](.+?)[>"]', path.read_text("utf-8"), re.M)
    ]
    assert found, f"no includes in {folder}"
    return found


def layer(path):
    """The core folder of a file or header, if it is in one."""
    folder, slash, _ = re.sub(r"^(core/)?(include/)?(nonet/)?", "", path).partition("/")
    return folder if slash and folder in LAYERS else None


def folders(parent: str) -> set[str]:
    return {path.name for path in (ROOT / parent).iterdir() if path.is_dir()}


def app_includes() -> list[tuple[Path, Path]]:
    """Each file of the app, and a header of the app that it includes."""
    pairs = [(ROOT / file, ROOT / "app" / header) for file, header in includes("app")]
    return [(file, header) for file, header in pairs if header.is_file()]


class Layering(unittest.TestCase):
    def assert_none(self, folder, offends):
        self.assertEqual([pair for pair in includes(folder) if offends(*pair)], [])

    def test_every_core_file_is_in_a_layer(self):
        self.assert_none("core", lambda file, header: not layer(file) or ".." in header)

    def test_a_core_folder_includes_only_earlier_ones(self):
        self.assert_none(
            "core", lambda file, header: layer(header) and LAYERS.index(layer(header)) > LAYERS.index(layer(file))
        )

    def test_logic_cannot_peek_at_the_answer(self):
        self.assert_none("core", lambda file, header: layer(file) == "logic" and layer(header) == "solve")

    def test_few_files_ask_for_cages_or_diagonals(self) -> None:
        """All other code sees a board's constraints or its rules, and so works with every kind."""
        asks = re.compile(
            r"^((?!//).)*(\b(cages|cageOf|hasDiagonals|hasCages)\(|[sS]hape(\(\))?\.(cages|diagonals)\b"
            r"|(?<!sums)\.(cages|diagonals) =)",
            re.M,
        )
        may = re.compile(r"core/constraints/|cage|killer|innies|sum_text|format/word/|/solo|/ksudoku")
        files = [path.relative_to(ROOT).as_posix() for top in ("core", "app") for path in (ROOT / top).rglob("*.[ch]*")]
        others = {file for file in files if not may.search(file) and asks.search((ROOT / file).read_text("utf-8"))}
        self.assertEqual(others, ASK_FOR_CAGES)

    def test_the_core_has_no_qt_threads_or_app(self):
        qt = re.compile(r"Q[A-Zt]|q\w+\.h$")
        self.assert_none(
            "core", lambda file, header: qt.match(header) or header in THREADS or (ROOT / "app" / header).is_file()
        )

    def test_public_headers_and_the_app_use_no_private_header(self):
        for folder in ("core/include", "app"):
            self.assert_none(folder, lambda file, header: (ROOT / "core" / header).is_file())

    def assert_ordered(self, parent: str, order: list[str]) -> None:
        """The folders in `parent` are those of `order`, and each includes only earlier ones."""

        def rank(path: Path) -> int:
            places = (place for place, name in enumerate(order) if path.is_relative_to(ROOT / parent / name))
            return next(places, -1)

        self.assertEqual(folders(parent), set(order))
        self.assertEqual([(file, header) for file, header in app_includes() if 0 <= rank(file) < rank(header)], [])

    def test_an_app_folder_includes_only_earlier_ones(self) -> None:
        self.assert_ordered("app", APP_LAYERS)

    def test_a_feature_includes_only_earlier_ones(self) -> None:
        self.assert_ordered("app/model", FEATURES)

    def test_a_feature_has_one_name_in_the_models_and_in_qml(self) -> None:
        self.assertEqual(folders("app/model") - {"compat"}, folders("qml") - {"controls", "home"})

    def test_no_app_files_include_each_other(self) -> None:
        """A source file and its header count as one. A cycle of any length raises an error that names it."""
        order: TopologicalSorter[Path] = TopologicalSorter()
        for file, header in app_includes():
            if file.with_suffix("") != header.with_suffix(""):
                order.add(file.with_suffix(""), header.with_suffix(""))
        order.prepare()

    def test_only_the_window_uses_models_and_the_platform(self):
        below = tuple(f"app/{folder}/" for folder in ("text", "exchange", "storage", "print", "picture", "cli"))
        self.assert_none("app", lambda file, header: file.startswith(below) and re.match("(model|platform)/", header))

    def test_widgets_serve_only_the_desktop_dialogs(self):
        widgets = re.compile(r"Q(Application|\w*Widgets?|\w*Dialog|MessageBox|Print\w+)$|Qt(Widgets|PrintSupport)/")
        self.assert_none("app", lambda file, header: widgets.match(header) and not file.startswith("app/platform/"))

    def test_no_model_handles_the_players_paths(self):
        self.assert_none("app/model", lambda file, header: header in ("exchange/files.h", "QUrl", "QStandardPaths"))

    def test_nothing_uses_the_network(self):
        self.assert_none("app", lambda file, header: re.match(r"Q(Network|Tcp|Udp|Ssl|WebSocket|HostInfo)", header))


if __name__ == "__main__":
    unittest.main()
