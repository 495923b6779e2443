"""Opening the window."""

import os
import signal
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.own.picked import is_game_file
from plyglass.games.registry import GAMES, find_game
from plyglass.play.poker_games import POKER_GAMES
from plyglass.play.seat import Seat
from plyglass.ui.common import safety
from plyglass.ui.own_games import load_game
from plyglass.ui.storage import autosave, settings
from plyglass.ui.window import MainWindow
from plyglass.version import DESKTOP_ID, VERSION

ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP")  # By name, since Windows lacks the last.
AT_POKER = (None, "human", "computer")


@dataclass(frozen=True)
class Launch:
    """What the command line asked for. Anything left out is as it was last time."""

    game: str | None = None
    first: str | None = None
    second: str | None = None
    ply: int | None = None
    file: Path | None = None

    def apply(self, stored: settings.Settings) -> list[Seat]:
        """Gives the seats too, since settings never hold a player that runs code."""
        if poker := self._poker(stored):
            self._apply_to_poker(poker, stored)
            return stored.seats_of(GAMES[stored.game])
        stored.poker = ""
        name = self.game or stored.game
        # To name a file on the command line is to pick it. Settings can name only our own games.
        game = find_game(load_game(Path(name)) if is_game_file(self.game) else name)
        if self.ply is not None:
            whole_number(self.ply, f"--ply for {game.title}", 1, game.slider_plies)
        seats = []
        for seat, who in zip(stored.seats_of(game), (self.first, self.second), strict=True):
            if self.ply:
                seat = seat.at_depth(game, self.ply)
            if who in ("human", "computer"):
                seat = replace(seat, computer=who == "computer")
            elif who is not None:
                seat = seat.taken_by(who, game)
            seats.append(seat)
        stored.game = game.name
        stored.keep_seats(game, seats)
        return seats

    def _poker(self, stored: settings.Settings) -> str:
        """With no game named, what only a board game can take is meant for the last one."""
        suits_poker = self.ply is None and self.first in AT_POKER and self.second in AT_POKER
        name = self.game or (stored.poker if suits_poker and not self.file else "")
        return name if name in POKER_GAMES else ""

    def _apply_to_poker(self, name: str, stored: settings.Settings) -> None:
        from plyglass.poker.variants import VARIANTS  # A board game starts faster without these.
        from plyglass.records.saved_match import read_entrants, stored_entrants

        if self.ply is not None:
            raise InputError(
                f"--ply has no meaning in {POKER_GAMES[name]}, where the computer does not look "
                "ahead. The slider in the window sets how much it has trained."
            )
        entrants = read_entrants(VARIANTS[name], stored.players.get(name))
        for player, who in enumerate((self.first, self.second)):
            if who not in AT_POKER:
                raise InputError(f"A poker player is human or computer, not {quoted(who)}.")
            if who:
                entrants[player] = replace(entrants[player], computer=who == "computer")
        stored.poker = name
        stored.players[name] = stored_entrants(entrants)
        if self != Launch():
            stored.match_files.pop(name, None)


class Application(QApplication):
    window: MainWindow | None = None

    def __init__(self) -> None:
        super().__init__([*sys.argv[:1], "-style", "Fusion"])  # `setStyle` takes longer.
        self.setApplicationName("Plyglass")
        self.setApplicationVersion(VERSION)
        self.setDesktopFileName(DESKTOP_ID)
        safety.Collector(self)

    def event(self, event: QEvent) -> bool:
        # macOS hands over a double-clicked file this way, not on the command line.
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.open_file(Path(event.file()))
            return True
        return super().event(event)


def run_self_test() -> int:
    from plyglass.ui import self_test

    app = Application()
    status = self_test.run()
    app.quit()
    return status


def run(launch: Launch) -> int:
    if is_game_file(launch.file):
        launch = replace(launch, game=str(launch.file), file=None)
    path = settings.default_path()
    is_first_launch = launch == Launch() and not os.path.exists(path)
    stored, problem = settings.load(path)
    seats = launch.apply(stored)
    app = Application()
    window = app.window = MainWindow(stored, path, seats)
    sys.excepthook = safety.ErrorReporter(window, safety.default_log()).report
    for ending in signal.Signals:
        if ending.name in ENDINGS and signal.getsignal(ending) != signal.SIG_IGN:  # As by nohup.
            # Queued, since a close that came before the event loop began would not end it.
            signal.signal(ending, lambda *_: QTimer.singleShot(0, app.closeAllWindows))
    if is_first_launch:
        window.commands.gallery.trigger()
    window.show()
    window.keep_games(autosave.default_folder(), resume=launch == Launch() or bool(stored.poker))
    window.start_background_work()
    if launch.file:
        window.open_file(launch.file)
    if problem:
        safety.tell(window, "Plyglass started with its default settings.", problem)
    try:
        return app.exec()
    finally:
        window.stop_work()
