"""Builds the endgame databases of the game on the board, in the background."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from plyglass.engine.limits import Limits
from plyglass.games.game import Game
from plyglass.search import endgames
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.controller import Controller

DELAY = 1500  # Milliseconds, so that it does not slow the start.


class EndgameBuilder(QObject):
    progressed = Signal(str)  # Empty when there is nothing to tell.

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._asked: set[str] = set()
        self._delay = QTimer(self, singleShot=True, interval=DELAY)
        self._delay.timeout.connect(self._build)
        controller.changed.connect(self._notice_game)
        self._notice_game()

    @Slot()
    def _notice_game(self) -> None:
        if not self._delay.isActive() and self._controller.session.game.name not in self._asked:
            self._delay.start()

    @Slot()
    def _build(self) -> None:
        game = self._controller.session.game
        if game.name not in self._asked:
            self._asked.add(game.name)
            # A request for each game, so that choosing another does not waste what is half built.
            Request(self).ask(partial(_build_all, game), on_progress=self._show_progress)

    def _show_progress(self, share: float) -> None:
        self.progressed.emit(f"Building the endgame database: {share:.0%}" if share < 1 else "")

    def stop_work(self) -> None:
        self._delay.stop()


def _build_all(game: Game[Any], limits: Limits, tell: Tell) -> None:
    for pieces in game.endgame_pieces[-1:]:  # The largest holds the others.
        endgames.build(game, pieces, limits, tell)
    tell(1)
