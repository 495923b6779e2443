"""The pieces, each drawn round the origin to fit one cell."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from plyglass.games.picture import Piece, Shape
from plyglass.ui.board.layout import CELL
from plyglass.ui.board.surfaces import slope
from plyglass.ui.board.tokens import paint_token
from plyglass.ui.common.theme import tint
from plyglass.ui.common.widgets import fill, pen

ORIGIN = QPointF(0, 0)
BOUNDS = QRectF(-0.57 * CELL, -0.57 * CELL, 1.14 * CELL, 1.14 * CELL)
CHESSMEN: tuple[Shape, ...] = ("pawn", "knight", "bishop", "rook", "queen", "king")
CROWN = ((-16, 11), (-20, -10), (-9, -1), (0, -16), (9, -1), (20, -10), (16, 11))
COLOURS: dict[Shape, tuple[str, str]] = {
    "stone": ("#26282c", "#f1eee4"),
    "go-stone": ("#26282c", "#f1eee4"),
    "reversible": ("#1d1f23", "#f6f4ed"),
    "disc": ("#d63a31", "#f6c62f"),
    "cross": ("#f2b544", "#f2b544"),
    "ring": ("#7fd0e6", "#7fd0e6"),
    "token": ("#f1eee4", "#f1eee4"),
    "stick": ("#e9c88d", "#e9c88d"),
    "man": ("#2a2c31", "#f1eadb"),
    "crowned": ("#2a2c31", "#f1eadb"),
    **dict.fromkeys(CHESSMEN, ("#f1eee4", "#26282c")),
}


def colour_of(piece: Piece) -> str:
    return COLOURS[piece.shape][piece.side]


def ink_on(piece: Piece) -> str:
    """A colour that can be read on top of this piece's."""
    return "#1f2328" if QColor(colour_of(piece)).lightnessF() > 0.55 else "#ffffff"


def paint_shadow(painter: QPainter, radius: float) -> None:
    centre = QPointF(1.5, 4)
    shade = QRadialGradient(centre, radius + 5)
    shade.setColorAt(0.8, tint("black", 0.42))
    shade.setColorAt(1, tint("black", 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade)
    painter.drawEllipse(centre, radius + 5, radius + 5)


def paint_stone(painter: QPainter, piece: Piece) -> None:
    radius = (0.39 if piece.shape == "stone" else 0.47) * CELL
    paint_shadow(painter, radius)
    shine = QRadialGradient(QPointF(-13, -16), 1.55 * radius)
    shades = (("#74797f", "#2c2f34", "#0b0c0e"), ("#ffffff", "#f0ede3", "#c3bdac"))[piece.side]
    for at, shade in zip((0, 0.5, 1), shades, strict=True):
        shine.setColorAt(at, QColor(shade))
    painter.setBrush(shine)
    painter.drawEllipse(ORIGIN, radius, radius)


def paint_disc(painter: QPainter, piece: Piece) -> None:
    colour = QColor(colour_of(piece))
    radius = 0.43 * CELL
    top, bottom = QPointF(0, -radius), QPointF(0, radius)
    painter.setPen(pen(colour.darker(135), 1.5))
    painter.setBrush(slope(top, bottom, colour.lighter(114), colour.darker(112)))
    painter.drawEllipse(ORIGIN, radius, radius)
    groove = QPen(slope(top / 1.5, bottom / 1.5, colour.darker(140), colour.lighter(128)), 3.2)
    painter.setPen(groove)
    painter.setBrush(slope(top, bottom, colour.darker(108), colour.lighter(106)))
    painter.drawEllipse(ORIGIN, 29, 29)
    # Each side has its own moulding, for eyes that cannot tell the colours apart.
    painter.setPen(pen(colour.darker(138), 3.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if piece.side:
        painter.drawEllipse(ORIGIN, 11, 11)
    else:
        paint_x(painter, 9)


def paint_reversible(painter: QPainter, piece: Piece) -> None:
    """A flat disc, with a sliver of its other face showing underneath."""
    radius = 0.4 * CELL
    face = QPointF(0, -1.5)
    shades = ("#4b4f57", "#1d1f23", "#0c0d0f"), ("#ffffff", "#f6f4ed", "#d6d2c4")
    own, other = shades[piece.side], shades[1 - piece.side]
    paint_shadow(painter, radius + 0.5)
    for drop, colour in ((4, QColor(other[2]).darker(125)), (2.4, QColor(own[2]).darker(118))):
        painter.setBrush(colour)
        painter.drawEllipse(face + QPointF(0, drop), radius, radius)
    corner = QPointF(0.5 * radius, radius)
    painter.setBrush(slope(-corner, corner, *own))
    painter.setPen(QPen(slope(-corner, corner, QColor(own[0]).lighter(150), own[2]), 1.4))
    painter.drawEllipse(face, radius - 0.7, radius - 0.7)


def paint_x(painter: QPainter, reach: float) -> None:
    painter.drawLine(QPointF(-reach, -reach), QPointF(reach, reach))
    painter.drawLine(QPointF(reach, -reach), QPointF(-reach, reach))


def paint_cross(painter: QPainter, piece: Piece) -> None:
    painter.setPen(pen(colour_of(piece), 9))
    paint_x(painter, 23)


def paint_ring(painter: QPainter, piece: Piece) -> None:
    painter.setPen(pen(colour_of(piece), 9))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(ORIGIN, 25, 25)


def paint_stick(painter: QPainter, piece: Piece) -> None:
    stem = QRectF(-4, -36, 8, 82)
    fill(painter, stem.translated(3, 2.5).adjusted(0, -8, 0, 0), tint("black", 0.28), 4)
    painter.setBrush(slope(stem.topLeft(), stem.topRight(), "#f9e5b8", colour_of(piece), "#bd9455"))
    painter.drawRoundedRect(stem, 1.5, 1.5)
    head = QRadialGradient(QPointF(-2, -41), 12)
    head.setColorAt(0, QColor("#f4795f"))
    head.setColorAt(1, QColor("#9e2118"))
    painter.setBrush(head)
    painter.drawEllipse(QPointF(0, -37), 7, 10.5)


def paint_man(painter: QPainter, piece: Piece) -> None:
    colour = QColor(colour_of(piece))
    radius = 0.36 * CELL
    light, shade = (
        (QColor("#5b6068"), QColor("#0c0d0f"))
        if piece.side == 0
        else (QColor("white"), QColor("#b5a98e"))
    )
    top, bottom = QPointF(0, -radius), QPointF(0, radius)
    paint_shadow(painter, radius + 1)
    painter.setPen(pen(shade.darker(125), 1.2))
    painter.setBrush(shade)
    painter.drawEllipse(QPointF(0, 3.5), radius, radius)
    painter.setBrush(slope(top, bottom, light, colour, colour))
    painter.drawEllipse(ORIGIN, radius, radius)
    painter.setBrush(colour)
    for ring in (28,) if piece.shape == "crowned" else (28, 20, 12):
        painter.setPen(QPen(slope(QPointF(0, -ring), QPointF(0, ring), shade, light), 2.4))
        painter.drawEllipse(ORIGIN, ring, ring)


def paint_crowned(painter: QPainter, piece: Piece) -> None:
    """Two men, one on the other, with a crown on top."""
    painter.save()
    for lift in (3, -8):
        painter.translate(0, lift)
        paint_man(painter, piece)
    painter.setPen(pen("#7a5410", 1.6))
    painter.setBrush(slope(QPointF(0, -16), QPointF(0, 12), "#ffe28a", "#d99a1c"))
    painter.drawPolygon([QPointF(x, y) for x, y in CROWN])
    painter.restore()


@cache
def _artwork(piece: Piece) -> QSvgRenderer:
    import chess.svg  # Slow to import, and only this game needs it.

    symbol = "n" if piece.shape == "knight" else piece.shape[0]
    drawing = chess.svg.piece(chess.Piece.from_symbol(symbol if piece.side else symbol.upper()))
    return QSvgRenderer(drawing.encode())


def paint_chessman(painter: QPainter, piece: Piece) -> None:
    _artwork(piece).render(painter, QRectF(-48, -49, 96, 96))


PAINTERS: dict[Shape, Callable[[QPainter, Piece], None]] = {
    "stone": paint_stone,
    "go-stone": paint_stone,
    "disc": paint_disc,
    "reversible": paint_reversible,
    "cross": paint_cross,
    "ring": paint_ring,
    "stick": paint_stick,
    "token": paint_token,
    "man": paint_man,
    "crowned": paint_crowned,
    **dict.fromkeys(CHESSMEN, paint_chessman),
}


def paint_piece(painter: QPainter, piece: Piece) -> None:
    PAINTERS[piece.shape](painter, piece)


def paint_piece_in(painter: QPainter, piece: Piece, box: QRectF) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.height() / CELL, box.height() / CELL)
    paint_piece(painter, piece)
    painter.restore()
