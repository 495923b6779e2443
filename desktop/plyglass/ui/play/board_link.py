"""Joins the board to the game for all but moves: stepping, drawing, and what is read aloud."""

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from plyglass.games.picture import PASS
from plyglass.play.markup import Markup
from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.ui.board import accessible
from plyglass.ui.board.view import BoardView
from plyglass.ui.controller import Controller
from plyglass.ui.play.premoves import PremoveLink

STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class BoardLink(QObject):
    def __init__(self, board: BoardView, controller: Controller, page: QWidget) -> None:
        super().__init__(page)
        self._board = board
        self._controller = controller
        self._told: tuple[Turn, str] = controller.session.root, ""
        self._premoves = PremoveLink(board, controller, self)
        page.installEventFilter(self)
        board.stepped.connect(self._step)
        board.sketch.drawn.connect(self._draw)
        board.refused.connect(self._say)
        controller.changed.connect(self._show_game)

    def eventFilter(self, page: QObject, event: QEvent) -> bool:
        """Left and Right are no shortcuts: they arrive here if no slider or cursor wants them."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._step(step := STEPS.get(event.key(), 0))
            return bool(step)
        return False

    @Slot(int)
    def _step(self, plies: int) -> None:
        session = self._controller.session
        self._controller.navigation.browse(max(0, min(session.ply + plies, len(session.turns))))

    @Slot(object)
    def _draw(self, markup: Markup) -> None:
        self._controller.session.editor.draw(markup)
        self._controller.announce()

    @Slot(str)
    def _say(self, text: str) -> None:
        if text and self._board.isVisible():
            accessible.announce(self._board, text)

    @Slot()
    def _show_game(self) -> None:
        session = self._controller.session
        turn = session.line.turn
        ending = str(session.ending() or "")
        self._board.sketch.show_markup(turn.markup)
        (before, ended) = self._told
        self._told = (turn, ending)
        if turn is not before:
            self._say(f"{_news(session, before)} {ending}".strip())
        elif ending != ended:
            self._say(ending)


def _news(session: Session, before: Turn) -> str:
    if not session.ply:
        return f"The start. {session.game.sides[session.position.side]} to move."
    parent = session.line.turn_at(session.ply - 1)
    turn = session.line.turn
    if not turn.move:
        return "A set-up step."
    deed = "passes" if turn.move == PASS else f"plays {turn.move}"
    where = "" if parent is before else f"Move {session.line.move_number(session.ply - 1)}: "
    return f"{where}{session.game.sides[parent.position.side]} {deed}."
