"""How pieces move. A motion sets an item's look for a moment from 0 (start) to 1 (end)."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from plyglass.ui.board.items import MOVING, PieceItem
from plyglass.ui.board.layout import CELL

Motion = Callable[[float], None]
HOP_MILLISECONDS = 240
DROP_MILLISECONDS = 420
FLIP_MILLISECONDS = 520


def _eased(moment: float) -> float:
    return moment * moment * (3 - 2 * moment)


def travel(item: PieceItem, points: Sequence[QPointF]) -> Motion:
    """Hop from point to point, rising a little on each hop."""
    hops = len(points) - 1
    item.setZValue(MOVING)

    def show(moment: float) -> None:
        hop = min(int(moment * hops), hops - 1)
        part = moment * hops - hop
        item.setPos(points[hop] + (points[hop + 1] - points[hop]) * _eased(part))
        item.setScale(1 + 0.12 * math.sin(math.pi * part))

    return show


def drop(item: PieceItem, start: QPointF, end: QPointF) -> Motion:
    """Fall under gravity, and bounce once."""
    landing = 0.72

    def show(moment: float) -> None:
        if moment < landing:
            fallen = (moment / landing) ** 2
        else:
            fallen = 1 - 0.05 * math.sin(math.pi * (moment - landing) / (1 - landing))
        item.setPos(start + (end - start) * fallen)

    return show


def turn_over(face: PieceItem, back: PieceItem, away: QPointF) -> Motion:
    """Roll away from the piece that was played, `away` behind it. Nearer pieces go first."""
    delay = 0.1 + 0.06 * max(abs(away.x()), abs(away.y())) / CELL
    angle = math.degrees(math.atan2(away.y(), away.x()))

    def show(moment: float) -> None:
        turn = math.pi * _eased(min(max((moment - delay) / 0.54, 0), 1))
        lift = 1 + 0.14 * math.sin(turn)
        width = max(abs(math.cos(turn)), 0.06)
        for item, is_up in ((face, turn < math.pi / 2), (back, turn >= math.pi / 2)):
            item.setOpacity(is_up)
            item.setTransform(QTransform().rotate(angle).scale(lift * width, lift).rotate(-angle))

    return show


def appear(item: PieceItem, haste: float = 1) -> Motion:
    def show(moment: float) -> None:
        moment = min(1, haste * moment)
        item.setOpacity(moment)
        item.setScale(0.6 + 0.4 * _eased(moment))

    return show


def vanish(item: PieceItem, route: Sequence[QPointF]) -> Motion:
    """Fade away; on a route, as the hop that passes nearest comes down."""
    middles = [(start + end) / 2 for start, end in pairwise(route)] or [item.pos()]
    hop = min(range(len(middles)), key=lambda i: (middles[i] - item.pos()).manhattanLength())
    delay = 0.4 if route else 0.0

    def show(moment: float) -> None:
        gone = (moment * len(middles) - hop - delay) / (1 - delay)
        item.setOpacity(1 - min(max(gone, 0), 1))

    return show
