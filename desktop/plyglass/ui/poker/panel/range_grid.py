"""A hold'em range as the usual 13×13 chart, with its legend and its sums by made hand."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, RIGHT, Canvas, fill, pen, write
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.ranges import Range, grid_name

SIDE = 96
GAP = 10
LINE = 14
LEGEND = 6 * LINE + 4
SHORT_NAMES = {
    "three of a kind": "trips",
    "four of a kind": "quads",
    "straight flush": "str. flush",
}
LEGEND_EXPLAINED = (
    "The shade is the chance of each combination of two cards, as a multiple of its chance in a "
    "random deal. Pairs lie on the diagonal, suited hands above it and offsuit hands below. T is "
    "a ten. A crossed hand is blocked: the cards in view make it impossible."
)
SUMS_EXPLAINED = (
    "The range, summed by the hand that it makes now. The board's cards count, and draws do not. "
    "Before the flop, two cards are a pair, suited (of one suit) or offsuit."
)


def shade(strength: float, colours: theme.Theme) -> QColor:
    cold = QColor(colours.well)
    hot = QColor(colours.accent)
    ends = (cold.red(), hot.red()), (cold.green(), hot.green()), (cold.blue(), hot.blue())
    red, green, blue = (round(low + (high - low) * strength) for low, high in ends)
    return QColor(red, green, blue)


def cross_out(painter: QPainter, box: QRectF, colours: theme.Theme) -> None:
    painter.setPen(pen(colours.faint, 1))
    for slope in (3, -3):
        painter.drawLine(box.center() - QPointF(3, slope), box.center() + QPointF(3, slope))


def ring(painter: QPainter, box: QRectF, colours: theme.Theme) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((colours.card, 4), (colours.rival, 2)):
        painter.setPen(pen(colour, width))
        painter.drawRoundedRect(box, 3, 3)


class RangeGrid(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.range: Range | None = None
        self.setAccessibleName("The opponent’s range, by starting hand")

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 13 * 12) * theme.zoom()

    def cell(self, row: int, column: int) -> QRectF:
        width = (self.box.width() - SIDE - GAP - 2) / 13
        height = min(width * 1.1, (self.box.height() - 2) / 13)
        return QRectF(1 + column * width, 1 + row * height, width, height)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        shown = self.range
        held = None
        # A range that the betting has not narrowed is drawn at half strength.
        top = max(2, *(each.likelihood for each in shown.holdings.values())) if shown else 2
        for row, column in product(range(13), repeat=2):
            name = grid_name(row, column)
            box = self.cell(row, column).adjusted(0.5, 0.5, -0.5, -0.5)
            if shown and not shown.holdings[name].possible:
                cross_out(painter, box, colours)
                continue
            strength = shown.holdings[name].likelihood / top if shown else 0
            fill(painter, box, shade(strength, colours), 2)
            ink = colours.on_accent if strength > 0.68 else colours.text
            text = name if box.width() >= 22 else name[:2]
            size = 10 if box.width() >= 26 else 9
            font = theme.font(size, bold=row == column)
            faded = colours.muted if shown else colours.faint
            write(
                painter,
                box.adjusted(-4, 0, 4, 0),
                text,
                ink if strength > 0.15 else faded,
                font,
                CENTRE,
            )
            if shown and name == shown.held:
                held = box
        if held:
            ring(painter, held, colours)
        if shown:
            painter.translate(self.box.width() - SIDE, 0)
            self._draw_legend(painter, colours, shown, top)
            self._draw_sums(painter, colours, shown)

    def _draw_legend(
        self, painter: QPainter, colours: theme.Theme, shown: Range, top: float
    ) -> None:
        small = theme.font(11)
        lines = [QRectF(0, n * LINE, SIDE, LINE) for n in range(6)]
        write(painter, lines[0], "× a random deal", colours.muted, small)
        scale = QLinearGradient(0, 0, SIDE, 0)
        scale.setStops([(0, shade(0, colours)), (1, shade(1, colours))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(scale)
        painter.drawRoundedRect(lines[1].adjusted(0, 3, 0, -2), 3, 3)
        write(painter, lines[2], "0", colours.muted, small)
        write(painter, lines[2], f"{top:.1f}×", colours.muted, small, RIGHT)
        write(painter, lines[3], "↗ suited  ↙ offsuit", colours.muted, theme.font(10))
        cross_out(painter, QRectF(0, lines[4].top(), 12, LINE), colours)
        write(painter, lines[4].adjusted(16, 0, 0, 0), "blocked", colours.muted, small)
        if shown.held_cards:
            ring(painter, QRectF(2, lines[5].top() + 3, 9, 9), colours)
            text = f"held {wording.cards(shown.held_cards)}"
            write(painter, lines[5].adjusted(16, 0, 0, 0), text, colours.text, small)

    def _draw_sums(self, painter: QPainter, colours: theme.Theme, shown: Range) -> None:
        height = min(18, (self.box.height() - LEGEND) / len(shown.made))
        size = min(11, height)
        for index, (kind, chance) in enumerate(shown.made.items()):
            box = QRectF(0, LEGEND + index * height, SIDE, height - 1)
            fill(painter, box, colours.well)
            bar = box.adjusted(0, 0, -SIDE * (1 - chance), 0)
            fill(painter, bar, theme.tint(colours.accent, 0.35))
            box.adjust(3, 0, -3, 0)
            write(painter, box, SHORT_NAMES.get(kind, kind), colours.text, theme.font(size))
            write(painter, box, wording.percent(chance), colours.text, theme.figures(size), RIGHT)

    def explain(self, at: QPointF) -> str:
        if not self.range:
            return ""
        if at.x() > self.box.width() - SIDE:
            return LEGEND_EXPLAINED if at.y() < LEGEND else SUMS_EXPLAINED
        for row, column in product(range(13), repeat=2):
            if self.cell(row, column).contains(at):
                return wording.holding_explained(self.range, grid_name(row, column))
        return ""
