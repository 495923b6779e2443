"""One side's clock. It also shows the times that a recorded game has with its moves."""

from PySide6.QtCore import QPointF, QTimer, Slot
from PySide6.QtGui import QPainter

from plyglass.play.clock import SHORT_OF_TIME, clock_text
from plyglass.play.session import Session
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, fill, write

WIDTH = 78
HEIGHT = 28


class ClockFace(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._session: Session | None = None
        self._side = 0
        self._is_running = self._is_short = False
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._read)
        self.fix_height(HEIGHT)
        self.hide()

    def fix_height(self, height: float) -> None:
        super().fix_height(height)
        self.setFixedWidth(round(WIDTH * theme.zoom()))

    def show_side(self, session: Session, side: int) -> None:
        """It hides itself when the game has no times."""
        self._session = session
        self._side = side
        self.setAccessibleName(f"{session.game.sides[side]}’s clock")
        self.setVisible(session.time_left(side) is not None)
        if session.clock and not session.result:
            self._ticker.start()
        else:
            self._ticker.stop()
        self._read()

    @Slot()
    def _read(self) -> None:
        if not (session := self._session) or (left := session.time_left(self._side)) is None:
            return
        is_its_turn = session.position.side == self._side
        is_running = bool(session.clock and session.clock.is_running and is_its_turn)
        shown = clock_text(left), is_running, left < SHORT_OF_TIME
        if shown != (self.text, self._is_running, self._is_short):
            self.text, self._is_running, self._is_short = shown
            self.setAccessibleDescription(self.text)
            self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if self._is_running:
            ground = colours.rival if self._is_short else colours.accent
            ink = colours.on_accent
        else:
            ground = colours.well
            ink = colours.rival if self._is_short else colours.text
        fill(painter, self.box, ground, 6)
        write(painter, self.box, self.text, ink, theme.figures(17, bold=True), CENTRE)

    def explain(self, at: QPointF) -> str:
        if not self._session or not (clock := self._session.clock):
            return "The time that was left here, as the record gives it."
        return (
            f"{clock_text(clock.control.seconds)} each, and {clock.control.increment} s more for "
            "every move. The clocks start once both sides have moved."
        )
