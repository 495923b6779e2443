"""Listing large PGN files in the real window, and its longest pause meanwhile. Needs a display."""

import random
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

import plyglass
from plyglass.play.move_tree import Turn
from plyglass.records.formats import game_text
from plyglass.ui.common.safety import Collector
from plyglass.ui.storage.settings import Settings
from plyglass.ui.window import MainWindow

TAGS = ("Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO")


def random_game(seed):
    root = turn = Turn("", plyglass.position("chess"))
    rng = random.Random(seed)
    for _ in range(80):
        if moves := turn.position.moves():
            move = rng.choice(moves)
            turn.children.append(Turn(move, turn.position.play(move)))
            turn = turn.children[0]
    return game_text(root, [(name, f"{name} number {seed}") for name in TAGS])


app = QApplication([])
Collector(app)
hundred = "\n".join(random_game(seed) for seed in range(100)) + "\n"
with tempfile.TemporaryDirectory() as folder:
    window = MainWindow(Settings("chess"), Path(folder) / "settings.json")
    window.show()
    for games in (10_000, 100_000):
        path = Path(folder) / f"{games}.pgn"
        path.write_text(hundred * (games // 100))
        app.processEvents()
        started = last = time.perf_counter()
        window.open_file(path)
        pause = 0.0
        while window.files.game_files.is_busy:
            time.sleep(0.005)
            app.processEvents()
            pause, last = max(pause, time.perf_counter() - last), time.perf_counter()
        assert window.files.game_files.game_list.rows.rowCount() == games
        size = path.stat().st_size / 1e6
        print(
            f"{games:,} games, {size:.0f} MB: {last - started:.2f} s, longest pause {pause:.2f} s"
        )
    window.close()
