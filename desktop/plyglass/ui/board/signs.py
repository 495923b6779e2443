"""Paints markup: the user's arrows and rings, and the marks and labels of a Go record."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from plyglass.games.picture import Piece
from plyglass.play.markup import Markup, Sign
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.marks import arrow_shape, outlined
from plyglass.ui.common import theme
from plyglass.ui.common.theme import tint
from plyglass.ui.common.widgets import CENTRE, fill, pen, write

INKS = {"G": "#1c8a2c", "R": "#c2281e", "B": "#1f58c9", "Y": "#f0a000"}
DARK = "#17181b"
LIGHT = "#ffffff"
PAPER = "#f3dfb2"


def paint_markup(
    painter: QPainter, layout: Layout, markup: Markup, pieces: Mapping[str, Piece]
) -> None:
    for sign in markup:
        if all(cell in layout.centres for cell in sign.cells):
            points = [layout.centres[cell] for cell in sign.cells]
            if len(points) > 1:
                _paint_stroke(painter, sign, points)
            else:
                _paint_mark(painter, sign, points[0], pieces.get(sign.cells[0]))


def _paint_stroke(painter: QPainter, sign: Sign, points: list[QPointF]) -> None:
    ink = INKS.get(sign.colour, DARK)
    if sign.figure == "line":
        line = QPainterPath(points[0])
        line.lineTo(points[1])
        outlined(painter, line, ink, 9, LIGHT)
    elif points[0] != points[1]:
        painter.setPen(pen(tint(LIGHT, 0.55), 2))
        painter.setBrush(tint(ink, 0.82))
        painter.drawPath(arrow_shape(points))


def _paint_mark(painter: QPainter, sign: Sign, at: QPointF, under: Piece | None) -> None:
    ink = INKS.get(sign.colour, LIGHT if under and not under.side else DARK)
    box = QRectF(at.x() - 22, at.y() - 22, 44, 44)
    path = QPainterPath()
    match sign.figure:
        case "label":
            box.adjust(-22, -22, 22, 22)
            if not under:  # Or the board's lines would run through the letters.
                fill(painter, box.adjusted(6, 6, -6, -6), PAPER, 38)
            size = (58, 58, 50, 38, 28)[min(4, len(sign.text))]
            write(painter, box, sign.text, ink, theme.font(size, bold=True), CENTRE)
        case "selected":
            fill(painter, box.adjusted(-26, -26, 26, 26), tint(INKS["B"], 0.4), 10)
        case "circle" if sign.colour:
            path.addEllipse(at, 44, 44)
        case "circle":
            path.addEllipse(at, 25, 25)
        case "square":
            path.addRect(box)
        case "triangle":
            path.addPolygon([at + QPointF(x, y) for x, y in ((0, -31), (27, 17), (-27, 17))])
            path.closeSubpath()
        case "cross":
            path.addPolygon([box.topLeft(), box.bottomRight()])
            path.addPolygon([box.topRight(), box.bottomLeft()])
    outlined(painter, path, ink, 7, DARK if ink == LIGHT else LIGHT)


def colour_for(keys: Qt.KeyboardModifier) -> str:
    """As on Lichess."""
    modifier = Qt.KeyboardModifier
    is_red = bool(keys & (modifier.ShiftModifier | modifier.ControlModifier))
    is_blue = bool(keys & (modifier.AltModifier | modifier.MetaModifier))
    if is_red:
        return "Y" if is_blue else "R"
    return "B" if is_blue else "G"


def sign_between(start: str | None, end: str | None, keys: Qt.KeyboardModifier) -> Sign | None:
    """What a drag of the right button draws."""
    if not start or not end:
        return None
    if start == end:
        return Sign("circle", (start,), colour_for(keys))
    return Sign("arrow", (start, end), colour_for(keys))
