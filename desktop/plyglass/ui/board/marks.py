"""What is drawn over the board. Each mark has its own shape, so colour is never the only sign."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPolygonF,
    QRadialGradient,
)

from plyglass.explain.solved_moves import SolvedMoves
from plyglass.games.picture import Gesture
from plyglass.ui.board.layout import CELL, Layout
from plyglass.ui.common import theme
from plyglass.ui.common.theme import tint
from plyglass.ui.common.widgets import CENTRE, fill, pen, write

# The boards look the same in both themes, and so do their marks.
OFFER = "#12879c"
RING = "#5fe0f2"
REPLY = "#d1502f"
ALERT = "#dc3b2a"
LAST = "#ffe07a"


def cell_area(layout: Layout, cell: str) -> QRectF:
    area = QRectF(0, 0, CELL, CELL)
    area.moveCenter(layout.centres[cell])
    return layout.targets.get(cell, area)


def outlined(painter: QPainter, path: QPainterPath, colour: str, width: float, edge: str) -> None:
    painter.strokePath(path, pen(tint(edge, 0.55), width * 1.7))
    painter.strokePath(path, pen(colour, width))


def paint_last_move(painter: QPainter, layout: Layout, gesture: Gesture) -> None:
    """Corner brackets round the cells that changed."""
    if layout.board.surface == "lines":  # A ring on the stone, as Go diagrams have it.
        for cell in gesture.touched:
            ring = QPainterPath()
            ring.addEllipse(layout.centres[cell], 21, 21)
            outlined(painter, ring, LAST, 5, "#3a2400")
        return
    areas = [cell_area(layout, cell) for cell in gesture.route[-1:] + gesture.route[:1]]
    rows: dict[float, QRectF] = {}
    for area in (cell_area(layout, cell) for cell in gesture.touched):
        rows[area.top()] = area.united(rows.get(area.top(), area))
    for area in [*areas, *rows.values()]:
        box = area.adjusted(6, 6, -6, -6)
        arm = 11
        path = QPainterPath()
        for x, across in ((box.left(), arm), (box.right(), -arm)):
            for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                if not (layout.board.numbered and across == down == arm):  # The number's corner.
                    path.addPolygon([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)])
        outlined(painter, path, LAST, layout.margin / 11, "#3a2400")


def paint_movable(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    for cell in cells:
        ring = QPainterPath()
        box = cell_area(layout, cell).adjusted(6, 6, -6, -6)
        ring.addRoundedRect(box, box.width() / 2, box.width() / 2)
        outlined(painter, ring, RING, layout.margin / 9, "#04313a")


def paint_underlines(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    """The mark of a movable piece that is not round, and that a ring would cut through."""
    for cell in cells:
        fill(painter, cell_area(layout, cell).adjusted(24, 91, -24, -3), OFFER, 3)


def paint_alerts(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    """A warning sign on a king in check, or on a piece that must capture."""
    for cell in cells:
        at = layout.centres[cell] + QPointF(33, -33)
        painter.setPen(pen("white", 2))
        painter.setBrush(QColor(ALERT))
        painter.drawEllipse(at, 14, 14)
        write(
            painter,
            QRectF(at.x() - 14, at.y() - 14, 28, 28),
            "!",
            "white",
            theme.font(22, bold=True),
            CENTRE,
        )


def paint_glow(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    for cell in cells:
        glow = QRadialGradient(layout.centres[cell], 0.68 * CELL)
        glow.setColorAt(0.45, tint(ALERT, 0.95))
        glow.setColorAt(1, tint(ALERT, 0.1))
        painter.fillRect(cell_area(layout, cell), glow)


def paint_far_ends(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    for cell in cells:
        ring = QPainterPath()
        ring.addEllipse(layout.centres[cell], 13, 13)
        outlined(painter, ring, OFFER, 5, "white")


def paint_destinations(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    radius = layout.margin / 3
    painter.setPen(pen(tint("white", 0.8), radius / 5))
    painter.setBrush(tint(OFFER, 0.9))
    for cell in cells:
        painter.drawEllipse(layout.centres[cell], radius, radius)


def paint_trail(painter: QPainter, layout: Layout, gesture: Gesture) -> None:
    for cell in gesture.route:
        fill(painter, cell_area(layout, cell), tint(LAST, 0.3), 0 if layout.board.has_tray else 14)


def paint_selected(painter: QPainter, layout: Layout, cells: Iterable[str]) -> None:
    for cell in cells:
        fill(painter, cell_area(layout, cell).adjusted(2, 2, -2, -2), tint(OFFER, 0.55), 12)


def paint_cursor(painter: QPainter, layout: Layout, area: QRectF) -> None:
    box = QPainterPath()
    box.addRoundedRect(area.adjusted(2, 2, -2, -2), 10, 10)
    outlined(painter, box, "white", layout.margin / 9, "black")


def paint_verdicts(painter: QPainter, layout: Layout, verdicts: SolvedMoves) -> None:
    for cell in verdicts.keys() & layout.centres.keys():
        verdict = verdicts[cell]
        width = min(cell_area(layout, cell).width() - 4, 1.3 * layout.margin + 18)
        box = QRectF(0, 0, width, 0.52 * width)
        box.moveCenter(layout.centres[cell])
        fill(painter, box.adjusted(-1, -1, 1, 1), "white", width / 4)
        fill(painter, box, {1: "#1b7f45", 0: "#5d6570", -1: ALERT}[verdict.sign], width / 4)
        write(painter, box, str(verdict), "white", theme.font(0.33 * width, bold=True), CENTRE)


def paint_winning_line(painter: QPainter, layout: Layout, cells: Sequence[str]) -> None:
    line = QPainterPath(layout.centres[cells[0]])
    line.lineTo(layout.centres[cells[-1]])
    outlined(painter, line, "white", layout.margin / 3.6, "black")


def arrow_shape(points: list[QPointF]) -> QPainterPath:
    tip = points[-1]
    before = points[-2]
    along = (tip - before) / math.hypot((tip - before).x(), (tip - before).y())
    across = QPointF(-along.y(), along.x())
    neck = tip - along * 32
    shaft = QPainterPath(points[0])
    for point in [*points[1:-1], neck + along]:
        shaft.lineTo(point)
    stroker = QPainterPathStroker()
    stroker.setWidth(14)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, neck + across * 21, neck - across * 21, tip]))
    return stroker.createStroke(shaft).united(head)


def overlap(one: QPainterPath, other: QPainterPath) -> bool:
    shared = one.intersected(other).boundingRect()
    return max(shared.width(), shared.height()) > CELL / 2


def paint_line(painter: QPainter, layout: Layout, line: Sequence[tuple[int, Gesture]]) -> None:
    """Numbered arrows for moves that travel, and numbered badges for the others."""
    badges: list[tuple[QPointF, int, str]] = []
    arrows: list[QPainterPath] = []
    for order, (number, gesture) in enumerate(line):
        colour = OFFER if number % 2 or not number else REPLY
        points = [layout.centres[cell] for cell in gesture.route or gesture.touched]
        painter.setPen(pen(tint("white", 0.6), 1.5))
        painter.setBrush(tint(colour, 0.88 - 0.1 * order))
        if gesture.route:
            if any(overlap(arrow_shape(points), earlier) for earlier in arrows):
                along = points[1] - points[0]  # Run beside the earlier arrow, not over it.
                aside = QPointF(-along.y(), along.x()) * 24 / math.hypot(along.x(), along.y())
                points = [point + aside for point in points]
            arrows.append(arrow_shape(points))
            painter.drawPath(arrows[-1])
        for start, end in pairwise(points if gesture.touched else ()):
            if start.y() == end.y():
                painter.setPen(pen(colour, layout.margin / 4))
                painter.drawLine(start, end)
        if points:
            crowd = sum(at == points[0] for at, _, _ in badges)
            badges.append((points[0] + QPointF(26, 0) * crowd, number, colour))
    radius = 6 + layout.margin / 3.4
    for at, number, colour in badges:
        painter.setPen(pen("white", radius / 8))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(at, radius, radius)
        box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        write(
            painter, box, str(number or "★"), "white", theme.font(1.2 * radius, bold=True), CENTRE
        )
