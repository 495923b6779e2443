"""Starts and ends the processes of the seated players that have one."""

from PySide6.QtCore import QObject

from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.players.player import Player
from plyglass.ui.common.request import Request
from plyglass.ui.common.request_pool import RequestPool


class PlayerProcesses(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._starts = RequestPool(self)
        self._ends = RequestPool(self)
        self._starting: dict[Request, Player] = {}

    def prepare_next_mover(self, session: Session) -> None:
        """Start a file while the other side moves, or that would lengthen its own move."""
        side = 1 - session.position.side
        seat = session.seats[side]
        if not seat.computer or not seat.file:
            return
        player = seat.player(side)
        if any(each.is_pending and other == player for each, other in self._starting.items()):
            return
        request = self._starts.free()
        self._starting[request] = player
        request.ask(lambda limits, tell: player.prepare(limits), on_failure=_ignore)

    def replace(self, side: int, old: Seat, new: Seat) -> None:
        """An engine that loses its seat is asked to quit, which may take a moment."""
        if old.words and (old.words, old.computer) != (new.words, new.computer):
            player = old.player(side)
            self._ends.free().ask(lambda limits, tell: player.leave(), on_failure=_ignore)


def _ignore(error: Exception) -> None:
    """A faulty player is reported when it is asked for a move."""
