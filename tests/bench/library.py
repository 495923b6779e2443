"""How soon My games shows 10,000 games, and whether scrolling keeps 60 frames a second.

The games are random ones of every kind. An argument gives another number of games.
"""

import gc
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

from PySide6.QtWidgets import QApplication

from kept import keep, path_for, random_session
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.records.library import index
from plyglass.records.library.names import time_in
from plyglass.ui.storage.settings import Settings
from plyglass.ui.views.library import MyGames
from plyglass.ui.window import MainWindow

DISTINCT = 200
RUNS = 3
FRAMES = 100


def fill(folder):
    names = list(GAMES)
    return [
        keep(folder, random_session(names[seed % len(names)], seed), seed)
        for seed in range(DISTINCT)
    ]


def multiply(folder, originals, count):
    """The copies get their originals' entries, which spares reading each of them once."""
    entries = {entry.name: entry for entry in index.list_games(folder, Limits())}
    known = {}
    for hours in range(count):
        original = originals[hours % DISTINCT]
        path = path_for(folder, hours)
        path.write_bytes(original.read_bytes())
        began = time_in(path.name).isoformat()
        entry = entries[original.name]._replace(name=path.name, began=began, fingerprint=began)
        known[path.name] = (path.stat().st_size, path.stat().st_mtime_ns), entry
    index._write_index(folder / index.INDEX_NAME, known)


def timed(work):
    """In milliseconds, by the clock and by the processor."""
    clock = time.perf_counter()
    processor = time.process_time()
    work()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)


def open_list(app, view, count):
    view.open()
    while len(view.widget.entries or []) < count:
        app.processEvents()
        time.sleep(0.002)
    view.widget.repaint()


def scroll(app, table):
    bar = table.verticalScrollBar()
    bar.setValue(bar.value() + 40)
    app.processEvents()


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    app = QApplication([])
    gc.disable()  # As in the app.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "games"
        originals = fill(folder)
        line = "{}: {:,.0f} ms, or {:,.0f} ms of processor time"
        reading = timed(lambda: index.list_games(folder, Limits()))
        print(line.format(f"Indexing {DISTINCT} games", *reading))
        multiply(folder, originals, count)
        for _ in range(RUNS):
            window = MainWindow(Settings(game="chess"), Path(name) / "settings.json")
            window.keep_games(folder, resume=False)
            window.resize(1280, 720)
            window.show()
            app.processEvents()
            view = window.views.of(MyGames)
            print(line.format("Opening", *timed(lambda view=view: open_list(app, view, count))))
            page = view.widget
            frames = [timed(lambda page=page: scroll(app, page.table))[1] for _ in range(FRAMES)]
            median, *_, slow = statistics.quantiles(frames, n=20)[9:]
            print(f"Scrolling: {median:.1f} ms a frame, and 95% within {slow:.1f} ms")
            print(line.format("Selecting all", *timed(page.table.selectAll)))
            print(line.format("Searching", *timed(lambda page=page: page.search.setText("lost"))))
            window.close()


if __name__ == "__main__":
    main()
