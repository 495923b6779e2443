"""`plyglass --self-test`: has an installed copy all its parts? It shows so in the real window."""

import os
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication

from plyglass.games.registry import GAMES
from plyglass.play.player import default_players
from plyglass.records.own_players import DATA_VARIABLE
from plyglass.ui.settings import Settings
from plyglass.ui.window import MainWindow

PATIENCE = 20_000  # Milliseconds.


def _wait_until(condition: Callable[[], object]) -> bool:
    deadline = QDeadlineTimer(PATIENCE)
    while not condition() and not deadline.hasExpired():
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()
    return bool(condition())


def run() -> int:
    """Give every game a computer move, open a lesson and the manual, and run a sweep."""
    faults: list[str] = []
    sys.excepthook = lambda kind, error, trace: faults.append(f"{kind.__name__}: {error}")
    print(f"platform {QGuiApplication.platformName()}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ[DATA_VARIABLE] = folder  # The sweep is not among the user's own results.
        window = MainWindow(Settings(), Path(folder) / "settings.json")
        window.show()
        controller, board = window.controller, window.view.board.board
        for name, game in GAMES.items():
            players = [replace(p, computer=not p.computer) for p in default_players(game)]
            controller.new_game(window.settings.start_of(game), players)
            if _wait_until(lambda: controller.session.turns and not board.is_moving):
                print(f"{name} played {controller.session.turns[0].move}")
            else:
                faults.append(f"{name} got no computer move")
        window.commands.lessons.actions()[0].trigger()
        if not _wait_until(lambda: window.tree_view.canvas.scene):
            faults.append("the first lesson showed no tree")
        window.commands.lab_tab.trigger()
        window.views.lab.sweep.deepest.setValue(1)
        window.views.lab.sweep.run.trigger()
        if not _wait_until(lambda: window.views.lab.sweep.rows):
            faults.append("the Lab's sweep found nothing")
        window.commands.manual.trigger()
        if not window.help.shows_a_page() or window.windowIcon().pixmap(32).isNull():
            faults.append("the manual or the icon is missing")
        window.close()
    print("\n".join(f"FAILED {fault}" for fault in faults) or "ok")
    return 1 if faults else 0
