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

from kept import path_for, random_session
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.records.library.index import list_games
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin
from plyglass.ui.storage.settings import Settings
from plyglass.ui.views.library import MyGames
from plyglass.ui.window import MainWindow

DISTINCT = 200
RUNS = 3
FRAMES = 150


def fill(folder, count):
    names = list(GAMES)
    sessions = [random_session(names[seed % len(names)], seed) for seed in range(DISTINCT)]
    texts = [SavedGame.of(session, Origin()).text() for session in sessions]
    for hours in range(count):
        path_for(folder, hours).write_text(texts[hours % DISTINCT])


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
        fill(folder, count)
        line = "{}: {:,.0f} ms, or {:,.0f} ms of processor time"
        print(line.format("Building the index", *timed(lambda: list_games(folder, Limits()))))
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
