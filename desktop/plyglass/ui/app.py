"""Opening the window."""

import signal
import sys
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QApplication

from plyglass.errors import whole_number
from plyglass.games.registry import GAMES
from plyglass.ui import safety, settings
from plyglass.ui.window import MainWindow
from plyglass.version import VERSION


@dataclass(frozen=True)
class Launch:
    """What the command line asked for. Anything left out is as it was last time."""

    game: str | None = None
    first: str | None = None
    second: str | None = None
    ply: int | None = None

    def apply(self, stored: settings.Settings) -> None:
        game = GAMES[self.game or stored.game]
        if self.ply is not None:
            whole_number(self.ply, f"--ply for {game.title}", 1, game.slider_plies)
        players = [
            replace(
                player,
                computer=seat == "computer" if seat else player.computer,
                depth=self.ply or player.depth,
            )
            for player, seat in zip(stored.players_of(game), (self.first, self.second), strict=True)
        ]
        stored.game = game.name
        stored.keep_players(game, players)


def run(launch: Launch) -> int:
    path = settings.default_path()
    stored, problem = settings.load(path)
    launch.apply(stored)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Plyglass")
    app.setApplicationVersion(VERSION)
    safety.Collector(app)
    window = MainWindow(stored, path)
    sys.excepthook = safety.ErrorReporter(window, safety.default_log()).report
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: app.closeAllWindows())
    window.show()
    if problem:
        safety.tell(window, "Plyglass started with its default settings.", problem)
    try:
        return app.exec()
    finally:
        window.controller.close()
