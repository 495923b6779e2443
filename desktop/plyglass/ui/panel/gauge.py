"""Who is ahead now, in a gauge beside the board."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from plyglass.games.node import SIDES
from plyglass.search.thought import Thought
from plyglass.ui.board.pieces import colour_of
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas, pen
from plyglass.ui.panel.perspective import Perspective

NO_SCORE = "No score."


class Gauge(Canvas):
    """Each side's colour fills the bar from its own end."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(14)
        self.setAccessibleName("Who is ahead")
        self._share = 0.5
        self._colours = ("black", "white")
        self._text = ""

    def show_thought(self, thought: Thought | None, perspective: Perspective, bottom: int) -> None:
        session = perspective.session
        if session.result:  # The last search may not have seen the end coming.
            self._share = {SIDES[bottom]: 1, "draw": 0.5}.get(session.result, 0)
            self._text = str(session.ending())
        elif thought and thought.report:
            lead = perspective.lead(thought)
            self._share = (1 + (lead if bottom == session.seating.max_side else -lead)) / 2
            self._text = f"{perspective.headline(thought.report)}. {perspective.who_is_max()}"
        else:
            self._share = 0.5
            self._text = NO_SCORE
        emblems = session.game.emblems
        self._colours = colour_of(emblems[bottom]), colour_of(emblems[1 - bottom])
        self.setAccessibleDescription(self._text)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        box = self.box.adjusted(0.5, 4.5, -0.5, -4.5)
        outline = QPainterPath()
        outline.addRoundedRect(box, 5, 5)
        if self._text == NO_SCORE:  # Two halves would seem to say that the game is level.
            painter.fillPath(outline, QColor(colours.line))
            return
        lower = QPainterPath()
        lower.addRect(box.adjusted(0, box.height() * (1 - self._share), 0, 0))
        painter.fillPath(outline, QColor(self._colours[1]))
        painter.fillPath(outline.intersected(lower), QColor(self._colours[0]))
        painter.strokePath(outline, pen(colours.faint, 1))
        painter.setPen(pen("#8b8f96", 1.5))
        painter.drawLine(QPointF(0, box.center().y()), QPointF(self.box.width(), box.center().y()))

    def explain(self, at: QPointF) -> str:
        return self._text
