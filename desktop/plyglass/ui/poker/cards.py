"""Paints one playing card, face or back, around the origin."""

from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtSvg import QSvgRenderer

from plyglass.poker.cards import RANKS, SUITS, Card
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, fill, pen, write

CARD = QRectF(-50, -70, 100, 140)
FRAME = QRectF(-25, -59, 50, 118)
CORNER = 8
PAPER = "#fffdf8"
GOLD = "#e3b04b"
BACK = "#8f2733"
BLACK = "#1d2026"
RED = "#c62b2f"
COLOURS = {
    "c": {"ink": BLACK, "robe": "#2f6b57", "trim": "#b8433a"},
    "d": {"ink": RED, "robe": "#cf5a2e", "trim": "#2b5c8f"},
    "h": {"ink": RED, "robe": "#bd2f3a", "trim": "#27486f"},
    "s": {"ink": BLACK, "robe": "#2b4a80", "trim": "#b8433a"},
}
# The heights of the pips in the two outer columns, and in the middle one.
PIPS = {
    "2": ((), (-42, 42)),
    "3": ((), (-42, 0, 42)),
    "4": ((-42, 42), ()),
    "5": ((-42, 42), (0,)),
    "6": ((-42, 0, 42), ()),
    "7": ((-42, 0, 42), (-21,)),
    "8": ((-42, 0, 42), (-21, 21)),
    "9": ((-42, -14, 14, 42), (0,)),
    "T": ((-42, -14, 14, 42), (-28, 28)),
}


def paint_card(painter: QPainter, card: Card | None) -> None:
    for spread in (3.5, 2, 0.8):
        shadow = CARD.adjusted(-spread, -spread, spread, spread).translated(0, 2)
        fill(painter, shadow, theme.tint("#000000", 0.1), CORNER + spread)
    fill(painter, CARD, PAPER, CORNER)
    if card is None:
        _paint_back(painter)
        return
    rank = RANKS[card // 4]
    suit = SUITS[card % 4]
    if rank == "A":
        paint_pip(painter, suit, QPointF(), 46)
    elif rank in PIPS:
        outer, middle = PIPS[rank]
        for x, y in [(x, y) for y in outer for x in (-15, 15)] + [(0, y) for y in middle]:
            paint_pip(painter, suit, QPointF(x, y), 17 if rank in "9T" else 19, is_inverted=y > 0)
    else:
        fill(painter, FRAME, "#f8efd9", 3)
    for _ in range(2):  # A card reads the same from either end.
        if rank in "JQK":
            _paint_figure(painter, rank, suit)
        _paint_index(painter, rank, suit)
        painter.rotate(180)


def paint_pip(
    painter: QPainter, suit: str, at: QPointF, height: float, is_inverted: bool = False
) -> None:
    size = _art(suit).boundsOnElement(suit).size()
    width = height * size.width() / size.height()
    painter.save()
    painter.translate(at)
    painter.rotate(180 if is_inverted else 0)
    _art(suit).render(painter, suit, QRectF(-width / 2, -height / 2, width, height))
    painter.restore()


@cache
def _art(suit: str) -> QSvgRenderer:
    drawing = (files("plyglass.resources") / "poker" / "cards.svg").read_text("utf-8")
    return QSvgRenderer(Template(drawing).substitute(COLOURS[suit]).encode())


def _paint_index(painter: QPainter, rank: str, suit: str) -> None:
    painter.save()
    painter.translate(-37.5, -54)
    painter.scale(0.72 if rank == "T" else 0.92, 1)
    box = QRectF(-25, -14, 50, 28)
    ink = COLOURS[suit]["ink"]
    write(painter, box, rank.replace("T", "10"), ink, theme.font(25, bold=True), CENTRE)
    painter.restore()
    paint_pip(painter, suit, QPointF(-37.5, -31), 16)


def _paint_figure(painter: QPainter, rank: str, suit: str) -> None:
    art = _art(suit)
    art.render(painter, rank, art.boundsOnElement(rank).translated(CARD.topLeft()))
    fill(painter, QRectF(FRAME.left(), -1.5, FRAME.width(), 3), GOLD, 0)
    painter.setPen(pen("#b9923f", 0.9))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(FRAME, 3, 3)


def _paint_back(painter: QPainter) -> None:
    panel = CARD.adjusted(5, 5, -5, -5)
    shade = QLinearGradient(panel.topLeft(), panel.bottomRight())
    shade.setColorAt(0, QColor(BACK).lighter(118))
    shade.setColorAt(1, QColor(BACK).darker(125))
    painter.setBrush(shade)
    painter.drawRoundedRect(panel, 5, 5)
    lattice = panel.adjusted(5, 5, -5, -5)
    painter.save()
    painter.setClipRect(lattice)
    painter.setPen(pen(theme.tint(PAPER, 0.25), 0.8))
    for x in range(-100, 101, 10):
        painter.drawLines([QLineF(x - 60, -60, x + 60, 60), QLineF(x + 60, -60, x - 60, 60)])
    painter.restore()
    painter.setPen(pen(GOLD, 1.1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(lattice)
    painter.setBrush(QColor(BACK).darker(120))
    painter.drawEllipse(QPointF(), 21, 21)
    painter.setBrush(QColor(GOLD))
    root = QPointF(0, -10)  # A small game tree.
    painter.drawEllipse(root, 2.6, 2.6)
    for x in (-10, 0, 10):
        painter.drawLine(root, QPointF(x, 8))
        painter.drawEllipse(QPointF(x, 8), 2.6, 2.6)
