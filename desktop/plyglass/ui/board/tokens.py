"""The labels of a user's own game, drawn as stones, seeds, counters, captions and lines."""

import math
import re
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QRadialGradient

from plyglass.games.own.picture import LINES, Stroke, Token, is_caption
from plyglass.games.picture import Piece
from plyglass.ui.board.layout import CELL
from plyglass.ui.common import theme
from plyglass.ui.common.theme import tint
from plyglass.ui.common.widgets import CENTRE, fill, pen

BURNT = "#3f2408"
IVORY = "#f4efe2"
SLATE = "#2c2f34"
SEEDS = ("#2f8fa3", "#c9503a", "#f1e9d6", "#5b9a4e", "#edb83d", "#45508f")
COUNTERS = ("#27707f", "#a8402d", "#3f7a3a", "#45508f", "#7d4a86", "#8a5a14")
SIDE_COLOURS = dict.fromkeys("xb●", SLATE) | dict.fromkeys("ow○", IVORY)
MOST_SEEDS = 48
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # Packs any number evenly, as a sunflower does.
WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap


def paint_token(painter: QPainter, piece: Piece) -> None:
    text = piece.text if isinstance(piece, Token) else ""
    if isinstance(piece, Stroke):
        paint_stroke(painter, piece, BURNT)
    elif is_caption(text):
        _write_fitted(painter, QRectF(-46, -46, 92, 92), text[1:-1], BURNT, 30)
    elif re.fullmatch("[0-9]{1,2}", text) and int(text) <= MOST_SEEDS:
        _paint_heap(painter, int(text))
    else:
        # The same label always gets the same colour.
        colour = SIDE_COLOURS.get(text.lower()) or COUNTERS[crc32(text.encode()) % len(COUNTERS)]
        _paint_ball(painter, QPointF(), 35, colour)
        if text not in ("●", "○"):
            ink = SLATE if colour == IVORY else "white"
            _write_fitted(painter, QRectF(-29, -24, 58, 48), text, ink, 34)


def paint_stroke(painter: QPainter, stroke: Stroke, colour: str) -> None:
    """A line reaches into the next cells, as far as their pegs."""
    end = QPointF(*LINES.get(stroke.text, (0, 0))) * CELL
    painter.setPen(pen(colour, 13))
    painter.setBrush(QColor(colour))
    if end.isNull():
        painter.drawEllipse(end, 9, 9)
    else:
        painter.drawLine(-end, end)


def _paint_heap(painter: QPainter, count: int) -> None:
    radius = min(8.5, 21.5 / math.sqrt(count or 1))
    for index in range(count):
        reach = 1.28 * radius * math.sqrt(index + 0.45) if count > 1 else 0
        turn = index * GOLDEN_ANGLE
        at = QPointF(reach * math.cos(turn), reach * math.sin(turn) - 6)
        _paint_ball(painter, at, radius, SEEDS[index % len(SEEDS)])
    badge = QRectF(-19, 27, 38, 25)
    fill(painter, badge, tint(BURNT, 0.92 if count else 0.55), 12.5)
    _write_fitted(painter, badge.adjusted(0, -4, 0, 4), str(count), "#fff6e3", 20)


def _paint_ball(painter: QPainter, at: QPointF, radius: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint("black", 0.28))
    painter.drawEllipse(at + QPointF(0.04, 0.1) * radius + QPointF(0.4, 0.8), radius, radius)
    shine = QRadialGradient(at - QPointF(0.35, 0.45) * radius, 1.6 * radius)
    shine.setColorAt(0, QColor(colour).lighter(165))
    shine.setColorAt(0.45, QColor(colour))
    shine.setColorAt(1, QColor(colour).darker(150))
    painter.setBrush(shine)
    painter.drawEllipse(at, radius, radius)


def _write_fitted(painter: QPainter, box: QRectF, text: str, colour: str, size: float) -> None:
    """As large as will fit, up to `size`. Fonts come in whole pixels, so it is drawn enlarged."""
    zoom = 4
    room = QRectF(box.topLeft() * zoom, box.size() * zoom)
    while size > 3:
        needed = QFontMetricsF(theme.font(size * zoom, True)).boundingRect(room, WRAPPED, text)
        if needed.width() <= room.width() and needed.height() <= room.height():
            break
        size *= 0.88
    painter.save()
    painter.scale(1 / zoom, 1 / zoom)
    painter.setFont(theme.font(size * zoom, True))
    painter.setPen(pen(colour, 1))
    painter.drawText(room, WRAPPED, text)
    painter.restore()
