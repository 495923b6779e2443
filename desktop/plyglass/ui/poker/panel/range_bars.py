"""A range of one-card hands, as a bar for each rank."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, RIGHT, Canvas, fill, pen, write
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.ranges import Holding, Range

LEGEND = 22
ROW = 46
CARD = 40
SHARE = 52


class RangeBars(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.range: Range | None = None
        self.setAccessibleName("The opponent’s range, by rank")

    def minimumSizeHint(self) -> QSize:
        return QSize(0, LEGEND + 3 * ROW) * theme.zoom()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.range:
            return
        keys = [("given the betting", colours.accent), ("by the deal alone", colours.faint)]
        if self.range.held:
            keys.append(("really held", colours.rival))
        for index, (name, colour) in enumerate(keys):
            fill(painter, QRectF(index * 122, 6, 9, 9), colour, 2)
            write(
                painter, QRectF(index * 122 + 14, 0, 105, 21), name, colours.muted, theme.font(11)
            )
        for index, holding in enumerate(self.range.holdings.values()):
            row = QRectF(0, LEGEND + index * ROW, self.box.width(), ROW)
            self._draw_card(painter, colours, row, holding, holding.name == self.range.held)
            self._draw_bars(painter, colours, row.adjusted(CARD, 0, 0, 0), holding)

    def _draw_card(
        self, painter: QPainter, colours: theme.Theme, row: QRectF, holding: Holding, is_held: bool
    ) -> None:
        box = QRectF(1.5, row.top() + 4.5, 28, ROW - 9)
        edge = pen(colours.rival, 2.5) if is_held else pen(colours.faint, 1)
        edge.setStyle(Qt.PenStyle.SolidLine if holding.possible else Qt.PenStyle.DashLine)
        painter.setPen(edge)
        painter.setBrush(theme.tint(colours.well, bool(holding.possible)))
        painter.drawRoundedRect(box, 4, 4)
        ink = colours.text if holding.possible else colours.faint
        write(painter, box, holding.name, ink, theme.font(17, bold=True), CENTRE)

    def _draw_bars(
        self, painter: QPainter, colours: theme.Theme, row: QRectF, holding: Holding
    ) -> None:
        if not holding.possible:
            write(painter, row, "Blocked: none is left to hold", colours.muted, theme.font(12))
            return
        room = row.width() - SHARE
        for top, height, share, colour, ink, font in (
            (8, 17, holding.chance, colours.accent, colours.text, theme.figures(14, bold=True)),
            (30, 6, holding.prior, colours.faint, colours.muted, theme.figures(11)),
        ):
            line = QRectF(row.left(), row.top() + top, row.width(), height)
            write(painter, line, wording.percent(share), ink, font, RIGHT)
            line.setWidth(room)
            fill(painter, line, theme.tint(colours.line, 0.55))
            line.setWidth(room * share)
            fill(painter, line, colour)

    def explain(self, at: QPointF) -> str:
        if not self.range:
            return ""
        names = list(self.range.holdings)
        index = int((at.y() - LEGEND) // ROW)
        if 0 <= index < len(names):
            return wording.holding_explained(self.range, names[index])
        return wording.RANGE
