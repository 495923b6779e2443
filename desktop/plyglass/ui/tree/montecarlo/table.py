"""Beside the tree: the UCB figures of one node's children, and the board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.explain.wording import figure
from plyglass.lab.montecarlo import narration
from plyglass.lab.montecarlo.uct import Phase
from plyglass.ui.board.small import paint_position
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, RIGHT, Canvas, fill, write
from plyglass.ui.tree.montecarlo.scene import MonteCarloScene

WIDTH, ROW = 336, 21
HEADINGS = ("Move", "w/n", "Mean", "Explore", "UCB")
RIGHT_EDGES = (142, 200, 270, 330)


class UcbTable(Canvas):
    """It is magnified to its width, and shows as many rows as its height allows."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: MonteCarloScene | None = None
        self.setAccessibleName("UCB figures")

    def cells(self) -> list[tuple[str, ...]]:
        if not (scene := self.scene):
            return []
        return [
            (node.move, narration.tally(node, scene.now.done))
            + (narration.addends(ucb) if ucb else ("–", "–", "∞"))
            for node, ucb in narration.rows(scene.search, scene.now)
        ]

    def fit_rows(self) -> None:
        self.fix_height(ROW * (len(self.cells()) + 4))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not (scene := self.scene):
            return
        scale, step = self.box.width() / WIDTH, scene.now
        if self._rows_height:
            scale = min(scale, 1)
        painter.scale(scale, scale)
        fork, path = step.fork, step.node.lineage()
        title = f"{fork.chooser}’s moves {narration.place(fork)}: N = {fork.visits(step.done):,}"
        write(painter, self._row(0), title, colours.text, theme.font(14, bold=True))
        formula = f"UCB = w/n + {figure(scene.search.c)} × √(ln N / n)"
        write(painter, self._row(1), formula, colours.muted, theme.font(14))
        self._write_row(painter, 2, HEADINGS, colours.muted)
        table = list(zip(narration.rows(scene.search, step), self.cells(), strict=True))
        room = max(1, int(self.box.height() / scale / ROW + 0.1) - 4)
        kept = sorted(table, key=lambda pair: pair[0].node not in path)[:room]
        for index, (row, cells) in enumerate((p for p in table if p in kept), start=3):
            if is_lit := row.node in path:
                fill(painter, self._row(index).adjusted(-6, 0, 6, 0), colours.wash, 5)
            self._write_row(painter, index, cells, colours.text, is_lit)
        left_out = ((len(table) - len(kept), "more"), (fork.move_count - len(table), "untried"))
        note = " and ".join(f"{count} {word}" for count, word in left_out if count)
        write(painter, self._row(3 + len(kept)), note, colours.muted, theme.font(14))

    @staticmethod
    def _row(index: int) -> QRectF:
        return QRectF(6, index * ROW, WIDTH - 12, ROW)

    def _write_row(
        self, painter: QPainter, index: int, cells: tuple[str, ...], ink: str, bold: bool = False
    ) -> None:
        font = theme.figures(14, bold)
        for edge, cell in zip(RIGHT_EDGES, cells[1:], strict=True):
            write(painter, QRectF(0, index * ROW, edge, ROW), cell, ink, font, RIGHT)
        room = RIGHT_EDGES[0] - painter.fontMetrics().horizontalAdvance(cells[1]) - 12
        write(painter, QRectF(6, index * ROW, room, ROW), cells[0], ink, font)

    def explain(self, at: QPointF) -> str:
        return (
            "w is a move’s wins for the side that makes it, n its visits, and N its parent’s "
            "visits. The mean is w/n. The exploration term grows while a move is passed over."
        )


class StepBoard(Canvas):
    """The position at the step's node, or where its playout ended."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: MonteCarloScene | None = None
        self.setAccessibleName("The step’s position")

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.scene:
            return
        step, line = self.scene.now, max(20, self.box.height() / 8)
        position, caption = step.node.position, narration.place(step.node)
        if step.playout and step.phase is Phase.SIMULATE:
            position, caption = step.playout.end, "at the end of the playout"
        box = self.box.adjusted(0, 2, 0, -line - 2)
        paint_position(painter, position, box, turned=self.scene.turned)
        below = QRectF(0, self.box.height() - line, self.box.width(), line)
        write(painter, below, caption, colours.muted, theme.font(0.65 * line), CENTRE)
