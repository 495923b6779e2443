"""Beside the tree: the UCB figures of one node's children, and the board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.explain.wording import figure
from plyglass.games.position import Position
from plyglass.lab.montecarlo import narration
from plyglass.lab.montecarlo.uct import Phase, Step
from plyglass.lab.montecarlo.walkthrough import MonteCarloScene
from plyglass.ui.board.small import paint_position
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, RIGHT, Canvas, fill, write

WIDTH = 336
ROW = 21
OTHER_ROWS = 4  # The title, the formula, the headings and the note.
HEADINGS = ("Move", "w/n", "Mean", "Explore", "UCB")
RIGHT_EDGES = (142, 200, 270, 330)


def _cells(scene: MonteCarloScene) -> list[tuple[str, ...]]:
    return [
        (node.move, narration.tally(node, scene.now.done))
        + (narration.addends(ucb) if ucb else ("–", "–", "∞"))
        for node, ucb in narration.rows(scene.search, scene.now)
    ]


def _row(index: int) -> QRectF:
    return QRectF(6, index * ROW, WIDTH - 12, ROW)


def _write_row(
    painter: QPainter, index: int, cells: tuple[str, ...], ink: str, bold: bool = False
) -> None:
    font = theme.figures(14, bold)
    for edge, cell in zip(RIGHT_EDGES, cells[1:], strict=True):
        write(painter, QRectF(0, index * ROW, edge, ROW), cell, ink, font, RIGHT)
    room = RIGHT_EDGES[0] - painter.fontMetrics().horizontalAdvance(cells[1]) - 12
    write(painter, QRectF(6, index * ROW, room, ROW), cells[0], ink, font)


def paint_table(
    painter: QPainter, scene: MonteCarloScene, height: float, colours: theme.Theme
) -> None:
    """It is WIDTH wide, and has as many rows as its height allows."""
    step = scene.now
    fork = step.fork
    path = step.node.lineage()
    title = f"{fork.chooser}’s moves {narration.place(fork)}: N = {fork.visits(step.done):,}"
    write(painter, _row(0), title, colours.text, theme.font(14, bold=True))
    formula = f"UCB = w/n + {figure(scene.search.c)} × √(ln N / n)"
    write(painter, _row(1), formula, colours.muted, theme.font(14))
    _write_row(painter, 2, HEADINGS, colours.muted)
    table = list(zip(narration.rows(scene.search, step), _cells(scene), strict=True))
    room = max(1, int(height / ROW + 0.1) - OTHER_ROWS)
    kept = sorted(table, key=lambda pair: pair[0].node not in path)[:room]
    for index, (row, cells) in enumerate((pair for pair in table if pair in kept), start=3):
        is_lit = row.node in path
        if is_lit:
            fill(painter, _row(index).adjusted(-6, 0, 6, 0), colours.wash, 5)
        _write_row(painter, index, cells, colours.text, is_lit)
    left_out = ((len(table) - len(kept), "more"), (fork.move_count - len(table), "untried"))
    note = " and ".join(f"{count} {word}" for count, word in left_out if count)
    write(painter, _row(3 + len(kept)), note, colours.muted, theme.font(14))


def step_position(step: Step) -> tuple[Position, str]:
    """The position at the step's node, or where its playout ended; and a caption."""
    if step.playout and step.phase is Phase.SIMULATE:
        return step.playout.end, "at the end of the playout"
    return step.node.position, narration.place(step.node)


class UcbTable(Canvas):
    """It is magnified to its width, unless its height is fixed."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: MonteCarloScene | None = None
        self.setAccessibleName("UCB figures")

    def cells(self) -> list[tuple[str, ...]]:
        return _cells(self.scene) if self.scene else []

    def fit_rows(self) -> None:
        self.fix_height(ROW * (len(self.cells()) + OTHER_ROWS))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.scene:
            return
        scale = self.box.width() / WIDTH
        if self._rows_height:
            scale = min(scale, 1)
        painter.scale(scale, scale)
        paint_table(painter, self.scene, self.box.height() / scale, colours)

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
        position, caption = step_position(self.scene.now)
        line = max(20, self.box.height() / 8)
        box = self.box.adjusted(0, 2, 0, -line - 2)
        paint_position(painter, position, box, turned=self.scene.turned)
        below = QRectF(0, self.box.height() - line, self.box.width(), line)
        write(painter, below, caption, colours.muted, theme.font(0.65 * line), CENTRE)
