"""The small cards in the picture of Kuhn poker, and in the table beside it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.poker.cards import RANKS, Cards
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, fill, write

CARD_COLOURS = {"J": "#7165cf", "Q": "#a87612", "K": "#3c8a47"}


def letter(hole: Cards) -> str:
    return RANKS[hole[0] // 4]


def paint_card(painter: QPainter, at: QPointF, hole: Cards, scale: float = 1) -> None:
    box = QRectF(0, 0, 16 * scale, 18 * scale)
    box.moveCenter(at)
    fill(painter, box, CARD_COLOURS[letter(hole)], 3.5)
    write(painter, box, letter(hole), "#ffffff", theme.font(12 * scale, bold=True), CENTRE)
