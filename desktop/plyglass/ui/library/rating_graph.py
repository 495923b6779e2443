"""The rating after each unhelped game, in a band that shows how sure it is."""

from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from plyglass.records.library.standing import Point
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import RIGHT, Canvas, pen, write

HEIGHT = 104
MOST_POINTS = 150
ROUNDED_TO = 100


def _day(point: Point) -> str:
    return f"{point.day.day} {point.day:%b %Y}"


class RatingGraph(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Graph of your rating")
        self.fix_height(HEIGHT)
        self.points: list[Point] = []

    def show_history(self, history: list[Point]) -> None:
        step = ceil(len(history) / MOST_POINTS) or 1
        self.points = history[::-step][::-1]  # Counted from the end, so that the latest is there.
        self.setVisible(len(history) > 1)
        self.update()

    @property
    def _plot(self) -> QRectF:
        return self.box.adjusted(40, 7, -5, -20)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        ratings = [point.rating for point in self.points]
        if len(ratings) < 2:
            return
        plot = self._plot
        low = floor(min(each.value - each.margin for each in ratings) / ROUNDED_TO) * ROUNDED_TO
        high = ceil(max(each.value + each.margin for each in ratings) / ROUNDED_TO) * ROUNDED_TO

        def place(index: int, value: float) -> QPointF:
            x = plot.left() + plot.width() * index / (len(ratings) - 1)
            return QPointF(x, plot.bottom() - plot.height() * (value - low) / (high - low))

        small = theme.figures(11)
        for value in (low, (low + high) // 2, high):
            y = place(0, value).y()
            painter.setPen(pen(colours.line, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            write(painter, QRectF(0, y - 7, 35, 14), str(value), colours.muted, small, RIGHT)
        upper = [place(index, each.value + each.margin) for index, each in enumerate(ratings)]
        lower = [place(index, each.value - each.margin) for index, each in enumerate(ratings)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(colours.accent, 0.14))
        painter.drawPolygon([*upper, *reversed(lower)])
        painter.setPen(pen(colours.accent, 2))
        painter.drawPolyline([place(index, each.value) for index, each in enumerate(ratings)])
        under = QRectF(plot.left(), plot.bottom() + 4, plot.width(), 14)
        write(painter, under, _day(self.points[0]), colours.muted, small)
        write(painter, under, _day(self.points[-1]), colours.muted, small, RIGHT)

    def explain(self, at: QPointF) -> str:
        share = min(1, max(0, (at.x() - self._plot.left()) / self._plot.width()))
        point = self.points[round(share * (len(self.points) - 1))]
        return f"{_day(point)}: {point.rating.value:.0f}, give or take {point.rating.margin:.0f}."
