"""Where a board's cells lie in the scene, whichever way round it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from plyglass.games.picture import Board, Target

CELL = 100.0  # Scene units.
HEADROOM = 0.8 * CELL  # Above an upright board, where the next piece waits.


@dataclass(frozen=True)
class Layout:
    board: Board
    turned: bool

    @property
    def field(self) -> QRectF:
        return QRectF(0, 0, self.board.width * CELL, self.board.height * CELL)

    @property
    def margin(self) -> float:
        return (0.042 * max(self.board.width, self.board.height) + 0.06) * CELL

    @property
    def border(self) -> float:
        return self.margin if self.board.labels else self.margin / 2

    @property
    def slab(self) -> QRectF:
        """The board with its border."""
        return self.field.adjusted(-self.border, -self.border, self.border, self.border)

    @property
    def tray(self) -> QRectF:
        return QRectF(
            self.slab.right() + 0.14 * CELL, self.slab.top(), 0.6 * CELL, self.slab.height()
        )

    @property
    def scoreboard(self) -> QRectF:
        return QRectF(self.slab.left(), self.slab.top() - 0.7 * CELL, self.slab.width(), 0.6 * CELL)

    @property
    def bounds(self) -> QRectF:
        shadow = self.margin / 6
        top = HEADROOM if self.board.upright else shadow / 2
        whole = self.slab.united(self.tray) if self.board.has_tray else self.slab
        whole = whole.united(self.scoreboard) if self.board.has_scoreboard else whole
        return whole.adjusted(-shadow, -top, shadow, 1.5 * shadow)

    def point(self, x: float, y: float) -> QPointF:
        if self.turned:
            x = self.board.width - x
            y = y if self.board.upright else self.board.height - y
        return QPointF(x * CELL, y * CELL)

    @cached_property
    def centres(self) -> dict[str, QPointF]:
        return {cell.name: self.point(cell.x, cell.y) for cell in self.board.cells}

    @cached_property
    def targets(self) -> dict[str, QRectF]:
        return {target.name: self._area(target) for target in self.board.targets}

    def _area(self, target: Target) -> QRectF:
        area = QRectF(0, 0, target.width * CELL, target.height * CELL)
        area.moveCenter(self.point(target.x, target.y))
        return area

    def above(self, cell: str) -> QPointF:
        """Where a piece waits before it drops into `cell`."""
        return QPointF(self.centres[cell].x(), self.bounds.top() + 0.46 * CELL)

    def aim(self, point: QPointF) -> QPointF:
        """Pointing above or below a column of an upright board counts as pointing at it."""
        if self.board.upright and self.bounds.contains(point):
            return QPointF(point.x(), self.field.center().y())
        return point


def area_at(areas: Mapping[str, QRectF], point: QPointF) -> str | None:
    return next((name for name, area in areas.items() if area.contains(point)), None)


def cell_at(layout: Layout, point: QPointF) -> str | None:
    gaps = {cell: centre - point for cell, centre in layout.centres.items()}
    reach = {cell: max(abs(gap.x()), abs(gap.y())) for cell, gap in gaps.items()}
    nearest = min(reach, key=reach.__getitem__, default=None)
    return nearest if nearest and reach[nearest] <= CELL / 2 else None


def _column_pair(area: QRectF) -> float:
    return area.center().x() // (2 * CELL)


def neighbour(areas: Mapping[str, QRectF], start: str, right: int, down: int) -> str:
    """The nearest area in that direction, or else the same one."""
    costs = {}
    for name, area in areas.items():
        offset = area.center() - areas[start].center()
        ahead = offset.x() * right + offset.y() * down
        aside = offset.x() * down + offset.y() * right
        if ahead > 1:
            costs[name] = ahead + (0.9 if down else 3) * abs(aside)
            # Of two diagonal neighbours take the same column pair, so that Up and Down zigzag.
            if down and _column_pair(area) != _column_pair(areas[start]):
                costs[name] += 1
    return min(costs, key=costs.__getitem__, default=start)
