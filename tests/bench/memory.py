"""Two computers play every game in turn in the real window. Needs Linux and a display.

The argument is the minutes (60). Both search at the top of the slider for 0.25 s a move, with the
endgame databases, and a game gives way to the next when it ends or after two minutes.
"""

import os
import re
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from plyglass.games.registry import GAMES
from plyglass.play.seat import default_seats
from plyglass.ui.common.safety import Collector
from plyglass.ui.storage.settings import Settings
from plyglass.ui.window import MainWindow

MINUTES = float(*sys.argv[1:] or [60])


def megabytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


class Watcher:
    def __init__(self, window):
        self.window, self.games = window, cycle(GAMES.values())
        self.started, self.game_started, self.moves, self.samples = time.time(), 0, 0, []

    def tick(self):
        controller, now = self.window.controller, time.time()
        if controller.session.result or now > self.game_started + 120:
            self.moves, self.game_started = self.moves + controller.session.ply, now
            game = next(self.games)
            settings = {"computer": True, "depth": game.slider_plies, "seconds": 0.25}
            players = [replace(player, **settings) for player in default_seats(game)]
            controller.new_game(self.window.settings.start_of(game), players)
        self.samples.append(megabytes("VmRSS"))
        if len(self.samples) == 600 or now > self.started + 60 * MINUTES:
            middle = sorted(self.samples)[len(self.samples) // 2]
            print(
                f"{(now - self.started) / 60:.0f} min, {self.moves} moves: median {middle:.0f} MB, "
                f"peak so far {megabytes('VmHWM'):.0f} MB",
                flush=True,
            )
            self.samples = []
        if now > self.started + 60 * MINUTES:
            self.window.close()


app = QApplication([])
Collector(app)
with tempfile.TemporaryDirectory() as folder:
    os.environ["PLYGLASS_CACHE"] = folder
    window = MainWindow(Settings(pace="Fast"), Path(folder) / "settings.json")
    window.show()
    window.keep_games(Path(folder) / "games", resume=False)
    window.start_background_work()
    watcher, timer = Watcher(window), QTimer(interval=1000)
    timer.timeout.connect(watcher.tick)
    timer.start()
    app.exec()
