"""Joins the board to the controller's premove."""

from PySide6.QtCore import QObject, Slot

from plyglass.ui.board.view import BoardView
from plyglass.ui.controller import Controller


class PremoveLink(QObject):
    def __init__(self, board: BoardView, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._board = board
        self._controller = controller
        board.premove_entered.connect(controller.set_premove)
        controller.changed.connect(self._show)
        controller.premove_dropped.connect(self._tell_of_drop)

    @Slot()
    def _show(self) -> None:
        self._board.show_premove(self._controller.premove, self._controller.takes_premoves)

    @Slot(str)
    def _tell_of_drop(self, move: str) -> None:
        self._board.refused.emit(f"Your premove {move} could not be played.")
