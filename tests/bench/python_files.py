"""A Python file's evaluation in its child process, beside the same function in this one.

Also how long a slow file takes to stop, and how long it holds up the window.
"""

import runpy
import statistics
import tempfile
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

import plyglass
from plyglass.engine.limits import Limits
from plyglass.play.seat import default_seats
from plyglass.players import children
from plyglass.players.python_file import PythonFile, search_player
from plyglass.search.evaluations import PythonFunction
from plyglass.search.plan import Plan
from plyglass.ui.storage.settings import Settings
from plyglass.ui.window import MainWindow

FILES = {
    "a constant": "def evaluate(position, me): return 0",
    "mobility": """
def evaluate(position, me):
    other = "second" if me == "first" else "first"
    return len(position.moves(me)) - len(position.moves(other))
""",
}
SLOW = "import time\ndef evaluate(position, me): return time.sleep({}) or 0"
START = plyglass.position("konane", fixed_opening=True)


def rate(player):
    report = player.think(START, Limits())
    return report.leaves / report.pass_seconds


def rates(path):
    for name, code in FILES.items():
        path.write_text(code)
        choices = PythonFunction(runpy.run_path(str(path))["evaluate"]), PythonFile(path, 5)
        players = [search_player("", Plan("minimax", each, 6)) for each in choices]
        runs = [[rate(player) for player in players] for _ in range(5)]
        direct, hosted = map(statistics.median, zip(*runs, strict=True))
        print(f"{name}: {hosted:,.0f} leaves/s against {direct:,.0f}: {hosted / direct:.0%}")


def wait(seconds):
    QTimer.singleShot(round(1000 * seconds), (loop := QEventLoop()).quit)
    loop.exec()


def stops(path):
    window = MainWindow(Settings("chess"), path.with_name("settings.json"))
    window.show()
    controller, ticks = window.controller, []
    (timer := QTimer(interval=1)).timeout.connect(lambda: ticks.append(time.perf_counter()))
    wait(0.5)
    timer.start()
    for call, cap, hurry in (
        (4, 60, 1),
        (0.3, 60, 1),
        (0.3, 1, None),
        (0.9, 2, None),
        (0.01, 1, None),
    ):
        path.write_text(SLOW.format(call))
        human, computer = default_seats(controller.session.game)
        seats = [human, replace(computer, file=str(path), seconds=cap, depth=9)]
        controller.new_game(controller.session.start, seats)
        wait(1.5)  # As a person would, before moving.
        controller.play("e4")
        due = time.perf_counter() + (hurry or cap)
        if hurry:
            wait(hurry)
            due = time.perf_counter()
            controller.playback.move_now()
        while controller.is_thinking:
            wait(0.002)
        late, how = time.perf_counter() - due, "Move now" if hurry else f"a cap of {cap} s"
        print(
            f"calls of {call} s, {how}: {controller.session.ply} plies, {1000 * late:.0f} ms late"
        )
    print(f"longest pause of the window: {1000 * max(b - a for a, b in pairwise(ticks)):.0f} ms")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        rates(Path(folder, "mine.py"))
        app = QApplication(["", "-platform", "offscreen"])
        stops(Path(folder, "slow.py"))
        children.close_all()
