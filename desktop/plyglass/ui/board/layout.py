"""Where a board's cells lie in the scene, whichever way round it is."""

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
    def slab(self) -> QRectF:
        """The board with its border."""
        return self.field.adjusted(-self.margin, -self.margin, self.margin, self.margin)

    @property
    def bounds(self) -> QRectF:
        shadow = self.margin / 6
        top = HEADROOM if self.board.upright else shadow / 2
        return self.slab.adjusted(-shadow, -top, shadow, 1.5 * shadow)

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

    def target_at(self, point: QPointF) -> str | None:
        if self.board.upright and self.bounds.contains(point):
            point = QPointF(point.x(), self.field.center().y())
        return next((name for name, area in self.targets.items() if area.contains(point)), None)

    def neighbour(self, target: str, right: int, down: int, among: set[str]) -> str:
        """The nearest of the targets `among` in that direction, or else the same one."""
        here = self.targets[target].center()
        costs = {}
        for name in sorted(among):
            offset = self.targets[name].center() - here
            ahead = offset.x() * right + offset.y() * down
            if ahead > 1:
                costs[name] = ahead + 3 * abs(offset.x() * down + offset.y() * right)
        return min(costs, key=costs.__getitem__, default=target)
