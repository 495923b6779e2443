"""The Analysis card: the best moves of the position on show, for as long as it is on show."""

from PySide6.QtCore import QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QAction, QMouseEvent, QPainter

from plyglass.games.position import Position
from plyglass.search.best_lines import LINES, analyse
from plyglass.search.report import Report
from plyglass.search.wording import counted
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, Card, Line, button, fill, write
from plyglass.ui.common.workers import Job, Jobs
from plyglass.ui.panel.lens import Lens

ROW = 27


class Rows(Canvas):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.fix_height(LINES * ROW)
        self.setAccessibleName("Best moves")
        self.rows: list[tuple[str, list[str]]] = []  # Each score, and its line.
        self.excuse = ""

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.rows:
            write(painter, self.box, self.excuse, colours.muted, theme.font(12), CENTRE)
        for index, (score, line) in enumerate(self.rows):
            row = QRectF(0, index * ROW + 2, self.box.width(), ROW - 4)
            chip = QRectF(row.left(), row.top(), 78, row.height())
            fill(painter, chip, colours.well if index else colours.accent, 6)
            ink = colours.text if index else colours.on_accent
            write(painter, chip, score, ink, theme.figures(12), CENTRE)
            write(
                painter, row.adjusted(88, 0, 0, 0), line[0], colours.text, theme.font(13, bold=True)
            )
            rest = row.adjusted(96 + painter.fontMetrics().horizontalAdvance(line[0]), 0, 0, 0)
            write(painter, rest, "  ".join(line[1:]), colours.muted, theme.font(12))

    def _line_at(self, at: QPointF) -> list[str]:
        index = int(at.y() // ROW)
        return self.rows[index][1] if 0 <= index < len(self.rows) else []

    def explain(self, at: QPointF) -> str:
        line = self._line_at(at)
        return f"{' '.join(line)}. Click to play {line[0]}." if line else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if line := self._line_at(self.at(event)):
            self.chosen.emit(line[0])


class AnalysisCard(Card):
    changed = Signal()

    def __init__(self, switch: QAction) -> None:
        super().__init__("Analysis")
        self.rows, self.progress = Rows(), Line("note")
        self.header.addWidget(self.progress)
        self.header.addWidget(button(switch, quiet=True))
        self.body.addWidget(self.rows)
        self.lines: list[Report] = []
        self.jobs = Jobs(self)
        self._position: Position | None = None
        self._lens: Lens | None = None
        self._ticket = object()

    def follow(self, lens: Lens, is_on: bool) -> None:
        session, self._lens = lens.session, lens
        position = session.position if is_on and not session.result else None
        self.rows.excuse = (
            "Thinking…" if position
            else "The game is over." if is_on
            else "Choose Analyse for the three best moves."
        )  # fmt: skip
        if position is not self._position:
            self.jobs.stop(self._ticket)
            self._position, self._ticket, self.lines = position, object(), []
            if position:
                job = Job(self._ticket, lambda limits, tell: analyse(position, limits, tell))
                job.progressed.connect(self._hear)
                job.failed.connect(self.jobs.raise_failure)
                self.jobs.start(job)
        self._show(lens)

    @Slot(object, object)
    def _hear(self, ticket: object, lines: list[Report]) -> None:
        if ticket is self._ticket and self._lens:
            self.lines = lines
            self._show(self._lens)
            self.changed.emit()

    def _show(self, lens: Lens) -> None:
        self.rows.rows = [(lens.verdict(line), line.pv) for line in self.lines]
        self.rows.update()
        progress = ""
        if self.lines and (best := self.lines[0]):
            reach = counted(best.playouts, "playout") if best.playouts else lens.depth(best.depth)
            progress = f"for {lens.session.game.sides[lens.session.max_side]} · {reach}"
        self.progress.setText(progress)
