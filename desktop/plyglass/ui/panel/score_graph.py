"""The one graph of who is ahead through a game, with a sign on each mistake."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPolygonF

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, RIGHT, Canvas, fill, pen, write
from plyglass.ui.panel.series import Series

INSET = 7
AXIS_WIDTH = 46
CAPTION_HEIGHT = 19
SIGN_RADII = {"?!": 2.6, "?": 3.2, "??": 4.6}


class ScoreGraph(Canvas):
    """A wide graph names the sides on an axis, and a narrow one above and below the curve."""

    chosen = Signal(int)  # A ply.
    mistake_wanted = Signal(int)  # The next one, 1, or the one before, −1.

    def __init__(self, name: str, has_axis: bool) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.series = Series()
        self._name = name
        self._has_axis = has_axis

    def show_series(self, series: Series) -> None:
        self.series = series
        shown = series.points.get(series.ply)
        self.setAccessibleDescription(shown.words if shown else "")
        self.update()

    def point_of(self, ply: int, height: float = 0.5) -> QPointF:
        if self._has_axis:
            plot = self.box.adjusted(AXIS_WIDTH + INSET, INSET, -INSET, -INSET)
        else:
            plot = self.box.adjusted(INSET, CAPTION_HEIGHT, -INSET, -CAPTION_HEIGHT)
        x = plot.left() + plot.width() * ply / max(1, self.series.length)
        return QPointF(x, plot.bottom() - height * plot.height())

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        well = self.box.adjusted(AXIS_WIDTH, 0.75, -0.75, -0.75) if self._has_axis else self.box
        fill(painter, well, colours.well, 6)
        if self.hasFocus():
            painter.setPen(pen(colours.accent, 1.5))
            painter.drawRoundedRect(well, 6, 6)
        if not self.series.points:
            write(painter, well, self._name, colours.muted, theme.font(12), CENTRE)
            return
        self._name_sides(painter, colours)
        self._draw_curve(painter, colours)
        self._mark_mistakes(painter, colours)

    def _name_sides(self, painter: QPainter, colours: theme.Theme) -> None:
        upper, lower = self.series.upper_side, self.series.lower_side
        font = theme.font(10)
        if self._has_axis:
            for text, height in ((upper, 1), ("Even", 0.5), (lower, 0)):
                box = QRectF(0, self.point_of(0, height).y() - 7, AXIS_WIDTH - 6, 14)
                write(painter, box, text, colours.muted, font, RIGHT)
        else:
            for side, top in ((upper, 3), (lower, self.box.height() - 17)):
                box = QRectF(INSET, top, self.box.width(), 14)
                write(painter, box, f"{side} ahead", colours.muted, font)

    def _draw_curve(self, painter: QPainter, colours: theme.Theme) -> None:
        series = self.series
        curve = [self.point_of(ply, point.height) for ply, point in series.points.items()]
        area = [self.point_of(min(series.points)), *curve, self.point_of(max(series.points))]
        painter.setPen(pen(colours.line, 1))
        painter.drawLine(self.point_of(0), self.point_of(series.length))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(colours.accent, 0.18))
        painter.drawPolygon(QPolygonF(area))
        painter.setPen(pen(colours.faint, 1))
        painter.drawLine(self.point_of(series.ply, 1), self.point_of(series.ply, 0))
        painter.setPen(pen(colours.accent, 1.8))
        painter.drawPolyline(curve)
        nearest = min(series.points, key=lambda ply: abs(ply - series.ply))
        painter.setBrush(QColor(colours.accent))
        painter.drawEllipse(self.point_of(nearest, series.points[nearest].height), 2.4, 2.4)

    def _mark_mistakes(self, painter: QPainter, colours: theme.Theme) -> None:
        painter.setPen(pen(colours.rival, 1.3))
        for ply, point in self.series.points.items():
            if point.grade:
                radius = SIGN_RADII[point.grade]
                painter.setBrush(QColor(colours.well if point.grade == "?!" else colours.rival))
                painter.drawEllipse(self.point_of(ply, point.height), radius, radius)

    def _ply_at(self, at: QPointF) -> int:
        """A click on a mistake's sign means that move, however close its neighbours are."""
        points = self.series.points

        def is_on_sign(ply: int) -> bool:
            point = points[ply]
            gap = self.point_of(ply, point.height) - at
            return bool(point.grade) and gap.manhattanLength() <= 2 * SIGN_RADII[point.grade]

        candidates = [ply for ply in points if is_on_sign(ply)] or list(points)
        return min(candidates, key=lambda ply: abs(self.point_of(ply).x() - at.x()))

    def explain(self, at: QPointF) -> str:
        if not self.series.points:
            return "The score of each computer move is plotted here."
        return self.series.points[self._ply_at(at)].words

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.series.points and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self._ply_at(self.at(event)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        series = self.series
        plies: dict[int, int] = {
            Qt.Key.Key_Left: max(0, series.ply - 1),
            Qt.Key.Key_Right: min(series.length, series.ply + 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: series.length,
        }
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in plies:
            self.chosen.emit(plies[event.key()])
        elif event.key() in steps:
            self.mistake_wanted.emit(steps[event.key()])
        else:
            super().keyPressEvent(event)
