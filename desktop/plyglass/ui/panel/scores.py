"""Who is ahead: now, in a gauge beside the board, and through the game, in a graph."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPolygonF

from plyglass.search.report import Report
from plyglass.ui.board.pieces import colour_of
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, fill, pen, write
from plyglass.ui.panel.lens import Lens

INSET, CAPTION = 7, 19


class Gauge(Canvas):
    """Each side's colour fills the bar from its own end."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(14)
        self.setAccessibleName("Who is ahead")
        self._share = 0.5
        self._colours = ("black", "white")
        self._text = ""

    def show_report(self, report: Report | None, lens: Lens, bottom: int) -> None:
        lead = lens.lead(report) if report else 0
        self._share = (1 + (lead if bottom == lens.session.seating.max_side else -lead)) / 2
        emblems = lens.session.game.emblems
        self._colours = colour_of(emblems[bottom]), colour_of(emblems[1 - bottom])
        self._text = f"{lens.headline(report)}. {lens.who_is_max()}" if report else "No score."
        self.setAccessibleDescription(self._text)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        box = self.box.adjusted(0.5, 4.5, -0.5, -4.5)
        outline = QPainterPath()
        outline.addRoundedRect(box, 5, 5)
        lower = QPainterPath()
        lower.addRect(box.adjusted(0, box.height() * (1 - self._share), 0, 0))
        painter.fillPath(outline, QColor(self._colours[1]))
        painter.fillPath(outline.intersected(lower), QColor(self._colours[0]))
        painter.strokePath(outline, pen(colours.faint, 1))
        painter.setPen(pen("#8b8f96", 1.5))
        painter.drawLine(QPointF(0, box.center().y()), QPointF(self.box.width(), box.center().y()))

    def explain(self, at: QPointF) -> str:
        return self._text


class ScoreGraph(Canvas):
    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.fix_height(128)
        self.setAccessibleName("Score graph")
        self.scores: dict[int, tuple[float, str]] = {}  # By ply: the lead, and its wording.
        self.mistakes: dict[int, str] = {}
        self._ply = self._length = 0
        self._ends = ("", "")

    def show_game(self, lens: Lens) -> None:
        session = lens.session
        self.scores = {}
        for ply, turn in enumerate(session.turns):
            searched = turn.thought.report if turn.thought else None
            if report := turn.judgement.played if turn.judgement else searched:
                text = (
                    f"Move {session.line.move_number(ply)}, {turn.label}: {lens.headline(report)}"
                )
                self.scores[ply + 1] = lens.lead(report), text
        self.mistakes = {ply + 1: t.grade for ply, t in enumerate(session.turns) if t.grade}
        self._ply, self._length = session.ply, max(len(session.turns), 8)
        self._ends = (
            session.game.sides[session.seating.max_side],
            session.game.sides[1 - session.seating.max_side],
        )
        self.update()

    def _point(self, ply: int, lead: float) -> QPointF:
        x = INSET + (self.box.width() - 2 * INSET) * ply / self._length
        return QPointF(x, self.box.height() / 2 - lead * (self.box.height() / 2 - CAPTION))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        box, small = self.box, theme.font(10)
        fill(painter, box, colours.well, 7)
        if not self.scores:
            write(painter, box, "Score graph", colours.muted, theme.font(12), CENTRE)
            return
        for name, top in zip(self._ends, (3, box.height() - 17), strict=True):
            write(
                painter, QRectF(INSET, top, box.width(), 14), f"{name} ahead", colours.muted, small
            )
        painter.setPen(pen(colours.line, 1))
        painter.drawLine(self._point(0, 0), self._point(self._length, 0))
        painter.drawLine(self._point(self._ply, 1), self._point(self._ply, -1))
        points = [self._point(ply, lead) for ply, (lead, _) in self.scores.items()]
        level = box.center().y()
        area = [QPointF(points[0].x(), level), *points, QPointF(points[-1].x(), level)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(colours.accent, 0.16))
        painter.drawPolygon(QPolygonF(area))
        painter.setPen(pen(colours.accent, 1.8))
        painter.drawPolyline(points)
        painter.setBrush(QColor(colours.accent))
        nearest = self._nearest(self._point(self._ply, 0))
        painter.drawEllipse(self._point(nearest, self.scores[nearest][0]), 2.4, 2.4)
        painter.setPen(pen(colours.well, 1))
        painter.setBrush(QColor(colours.rival))
        for ply, grade in self.mistakes.items():
            radius = {"?!": 2.6, "?": 3.4, "??": 4.4}[grade]
            painter.drawEllipse(self._point(ply, self.scores[ply][0]), radius, radius)

    def _nearest(self, at: QPointF) -> int:
        return min(self.scores, key=lambda ply: abs(self._point(ply, 0).x() - at.x()))

    def explain(self, at: QPointF) -> str:
        if not self.scores:
            return "The score of each computer move is plotted here."
        return self.scores[self._nearest(at)][1]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.scores:
            self.clicked.emit(self._nearest(self.at(event)))
