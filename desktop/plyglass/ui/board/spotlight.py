"""The cells and arrows of a fact, or the cells that a term counted and its table as a heat map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from plyglass.explain.wording import signed
from plyglass.ui.board.layout import CELL, Layout
from plyglass.ui.board.marks import arrow_shape
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, fill, pen, write

COLOURS = ("#e8590c", "#1f6fe0")  # For the first player, and the second.
SHAPES = ("Orange squares", "Blue rings")
COLD = QColor("#c58bd8")
LEVEL = QColor("#f4f2ec")
HOT = QColor("#4dbd7a")
FACT = "#f2701d"
INK = "#1f2328"


@dataclass(frozen=True)
class Spotlight:
    cells: tuple[Sequence[str], Sequence[str]] = (), ()
    heat: Mapping[str, float] = field(default_factory=dict)
    lit: Sequence[str] = ()  # A fact's cells, which belong to neither side.
    arrows: Sequence[tuple[str, str]] = ()


def heat_colour(value: float, values: Mapping[str, float]) -> QColor:
    """Green for a gain and purple for a loss, which the colour-blind can tell apart too."""
    share = abs(value) / (max(map(abs, values.values())) or 1)
    end = HOT if value > 0 else COLD
    red, green, blue = (
        round(part(LEVEL) + share * (part(end) - part(LEVEL)))
        for part in (QColor.red, QColor.green, QColor.blue)
    )
    return QColor(red, green, blue)


def _square(layout: Layout, cell: str, size: float) -> QRectF:
    square = QRectF(0, 0, size, size)
    square.moveCenter(layout.centres[cell])
    return square


def paint_heat(painter: QPainter, layout: Layout, heat: Mapping[str, float]) -> None:
    for cell, value in heat.items():
        fill(painter, _square(layout, cell, CELL - 2), heat_colour(value, heat))


def paint_lit_cells(painter: QPainter, layout: Layout, cells: Sequence[str]) -> None:
    """It goes under the pieces."""
    for cell in layout.centres.keys() & cells:
        fill(painter, _square(layout, cell, CELL - 6), theme.tint(FACT, 0.5), 12)


def _paint_fact(painter: QPainter, layout: Layout, spotlight: Spotlight) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for cell in layout.centres.keys() & spotlight.lit:
        for stroke in (pen(theme.tint("white", 0.85), 9), pen(FACT, 5.5)):
            painter.setPen(stroke)
            painter.drawRoundedRect(_square(layout, cell, CELL - 8), 12, 12)
    painter.setPen(pen(theme.tint("white", 0.8), 2))
    painter.setBrush(theme.tint(FACT, 0.9))
    for start, end in spotlight.arrows:
        if start != end and {start, end} <= layout.centres.keys():
            painter.drawPath(arrow_shape([layout.centres[start], layout.centres[end]]))


def paint_spotlight(painter: QPainter, layout: Layout, spotlight: Spotlight) -> None:
    _paint_fact(painter, layout, spotlight)
    for side, cells in enumerate(spotlight.cells):
        for cell in layout.centres.keys() & cells:
            square = _square(layout, cell, CELL * (0.84 if side else 0.9))
            radius = square.width() / 2 if side else 6
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for stroke in (pen("white", 10), pen(COLOURS[side], 6)):
                painter.setPen(stroke)
                painter.drawRoundedRect(square, radius, radius)
    for cell, value in spotlight.heat.items():
        tag = _square(layout, cell, CELL).adjusted(CELL * 0.17, CELL * 0.73, -CELL * 0.17, -2)
        fill(painter, tag, heat_colour(value, spotlight.heat), 6)
        decimals = 2 if abs(value) < 10 else 1  # The tag has room for three digits.
        write(painter, tag, signed(round(value, decimals)), INK, theme.figures(20, True), CENTRE)
