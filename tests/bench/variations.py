"""Opening an SGF file of many variations in the window, at three sizes."""

import random
import resource
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

import plyglass
from plyglass.games.go.notation import grid
from plyglass.games.go.replay import Replay
from plyglass.games.go.rules import GoRules
from plyglass.ui.common.safety import Collector
from plyglass.ui.storage.settings import Settings
from plyglass.ui.window import MainWindow

POINTS = {
    code: chr(97 + n % 19) + chr(97 + n // 19) for n, code in enumerate(sorted(grid(19).names))
}


def line(state, dice, length):
    board, nodes = Replay(), []
    board.set_up(GoRules(state))
    while len(nodes) < length:
        colour, point = "BW"[board.side()], dice.choice(list(POINTS))
        if board.make(point):
            nodes.append(f";{colour}[{POINTS[point]}]")
    return f"({''.join(nodes)})"


app, dice = QApplication(["", "-platform", "offscreen"]), random.Random(1)
Collector(app)
start = plyglass.position("go", size=19).state
with tempfile.TemporaryDirectory() as folder:
    window = MainWindow(Settings("go"), Path(folder) / "settings.json")
    window.keep_games(Path(folder), resume=False)
    window.show()
    for lines in (100, 200, 397):
        path = Path(folder) / f"{lines}.sgf"
        path.write_text(f"(;SZ[19]{''.join(line(start, dice, 250) for _ in range(lines))})")
        started = time.perf_counter()
        window.open_file(path)
        while window.files.game_files.is_busy:
            time.sleep(0.005)
            app.processEvents()
        window.disk.finish()
        seconds, peak = time.perf_counter() - started, resource.getrusage(0).ru_maxrss / 1024
        moves = len(list(window.controller.session.root.walk())) - 1
        print(f"{moves:,} moves, {path.stat().st_size // 1000} kB: {seconds:.2f} s, {peak:.0f} MB")
    window.close()
