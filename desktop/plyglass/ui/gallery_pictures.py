"""Paints a game's picture for the page of games, as the window itself would draw it."""

from functools import reduce

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from plyglass.games.own.picked import example_path
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, position
from plyglass.poker.cards import read_cards
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.still import paint_board
from plyglass.ui.common.widgets import fill
from plyglass.ui.own_games import OWN_TILE
from plyglass.ui.poker.cards import paint_card

SIDE = 480  # Pixels.
FELT = "#226b52"


def picture_of(name: str, entry: dict[str, str]) -> QImage:
    image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        box = QRectF(image.rect())
        if name in GAMES or name == OWN_TILE:
            moves = entry.get("moves", "").split()
            start = position(name if name in GAMES else example_path())
            _paint_position(painter, box, reduce(Position.play, moves, start))
        else:
            _paint_fan(painter, box, entry["cards"].split())
    return image


def _paint_position(painter: QPainter, box: QRectF, shown: Position) -> None:
    picture = shown.game.display.picture(shown)
    layout = Layout(picture.board, False)
    scale = min(box.width() / layout.slab.width(), box.height() / layout.slab.height()) * 0.98
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-layout.slab.center())
    paint_board(painter, layout, picture.pieces)


def _paint_fan(painter: QPainter, box: QRectF, cards: list[str]) -> None:
    painter.translate(box.center())
    painter.scale(*[min(box.width(), box.height()) / 290] * 2)
    fill(painter, QRectF(-142, -142, 284, 284), FELT, 14)
    painter.scale(*[1.15 if len(cards) < 4 else 0.95] * 2)
    painter.translate(0, 165)
    turn = 13 if len(cards) < 4 else 11.5
    for index, card in enumerate(cards):
        painter.save()
        painter.rotate(turn * (index - (len(cards) - 1) / 2))
        painter.translate(0, -172)
        paint_card(painter, None if card == "?" else read_cards(card)[0])
        painter.restore()
