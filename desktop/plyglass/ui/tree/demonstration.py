"""The page of a lesson that runs searches: a table of findings, and a board or plot beside it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTableWidget, QVBoxLayout, QWidget

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.lab.demonstrations.catalogue import RUNS
from plyglass.lab.demonstrations.findings import Findings, Row
from plyglass.lab.demonstrations.sizes import GameSize
from plyglass.lab.trees.lessons import Lesson
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.marks import paint_last_move, paint_line
from plyglass.ui.board.still import paint_board
from plyglass.ui.board.surfaces import paint_cell_names
from plyglass.ui.common import theme
from plyglass.ui.common.results import Grid, PlotView
from plyglass.ui.common.widgets import Canvas, Line, action, button, label
from plyglass.ui.common.workers import Job, Jobs
from plyglass.ui.tree.bars import BACK_KEYS, FORWARD_KEYS, bind
from plyglass.ui.tree.lesson_card import LessonCard
from plyglass.ui.tree.page import framed
from plyglass.ui.tree.size_chart import SizeChart

ARROWS = 2
SMALLEST_TYPE, LARGEST_TYPE = 11, 22  # Pixels.
LEADING = 1.75
STEPPING_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _caption(row: Row, moves: list[str], ply: int) -> str:
    seen = moves[: row.horizon]
    if ply > len(seen):
        return f"Beyond its horizon: {' '.join(moves[len(seen) : ply])}"
    if ply:
        return f"{row.caption}: {moves[ply - 1]}, ply {ply} of {len(seen)}"
    return f"{row.caption}: {' '.join(seen)}" if seen else ""


class LineBoard(Canvas):
    """The first position of a line of play, with arrows for what comes next."""

    def __init__(self) -> None:
        super().__init__()
        self.line: tuple[Position, ...] = ()
        self.setAccessibleName("The board")

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.line:
            return
        picture = self.line[0].game.display.picture(self.line[0])
        layout = Layout(picture.board, False)
        area = layout.slab.adjusted(-12, -12, 12, 12)
        scale = min(self.box.width() / area.width(), self.box.height() / area.height())
        painter.translate(self.box.center())
        painter.scale(scale, scale)
        painter.translate(-area.center())
        paint_board(painter, layout, picture.pieces)
        if picture.board.numbered:
            paint_cell_names(painter, layout)
        last, *coming = (position.last_gesture() for position in self.line[: ARROWS + 1])
        if last:
            paint_last_move(painter, layout, last)
        paint_line(painter, layout, list(enumerate(filter(None, coming), start=1)))


class FindingsTable(Grid):
    """Its type is as large as will fit, to be read from the back of a room."""

    def __init__(self) -> None:
        super().__init__("Findings")
        self._rows: list[tuple[str, ...]] = [("",)]
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)

    def show_findings(self, findings: Findings) -> None:
        self._rows = [findings.headings, *(row.cells for row in findings.rows)]
        self.show_rows(self._rows)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down choose a row. The keys that step along a line are not the table's."""
        if event.key() in STEPPING_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        letters = [3 + max(map(len, column)) for column in zip(*self._rows, strict=True)]
        width, height = self.width() - 4, self.height() - 4
        pixels = min(width / (0.53 * sum(letters)), height / (LEADING * len(self._rows)))
        pixels = int(max(SMALLEST_TYPE, min(LARGEST_TYPE * theme.zoom(), pixels)))
        sheet = f"QTableWidget, QHeaderView::section {{ font-size: {pixels}px; }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.horizontalHeader().setFixedHeight(int(LEADING * pixels))
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(int(LEADING * pixels))
        for column, count in enumerate(letters):
            self.setColumnWidth(column, width * count // sum(letters))


class DemonstrationPage(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs, self._ticket, self._ply = jobs, object(), 0
        self.findings, self.lesson_card = Findings(("",)), LessonCard()
        self.sizes, self.board, self.plot = SizeChart(), LineBoard(), PlotView("")
        self.table, self.note, self.caption = FindingsTable(), label("words"), Line("sentence")
        self.note.setWordWrap(True)
        self.table.itemSelectionChanged.connect(self._rewind)
        self.back = action(self, "Back", lambda: self.turn(-1))
        self.forward = action(self, "Step", lambda: self.turn(1))
        bind(self.back, BACK_KEYS)
        bind(self.forward, FORWARD_KEYS)
        self._lay_out()
        self.setFocusProxy(self.table)

    def _lay_out(self) -> None:
        self._findings_page, self._line_side = QWidget(), QWidget()
        left, right, steps = QVBoxLayout(self._line_side), QVBoxLayout(), QHBoxLayout()
        steps.addWidget(button(self.back))
        steps.addWidget(forward := button(self.forward))
        forward.setProperty("primary", True)
        steps.addWidget(self.caption, 1)
        left.setContentsMargins(0, 0, 0, 0)
        left.addWidget(self.board, 1)
        right.addWidget(self.table, 1)
        right.addWidget(self.note)
        self._steps = QWidget()
        self._steps.setLayout(steps)
        steps.setContentsMargins(0, 0, 0, 0)
        right.addWidget(self._steps)
        whole = QHBoxLayout(self._findings_page)
        whole.setSpacing(16)
        whole.addWidget(self._line_side, 4)
        whole.addWidget(self.plot, 7)
        whole.addLayout(right, 5)
        self.content = QStackedWidget()  # A presentation borrows it.
        self.content.addWidget(self._findings_page)
        self.content.addWidget(self.sizes)
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(8)
        page.addWidget(self.lesson_card)
        page.addWidget(framed(self.content), 1)

    def start(self, lesson: Lesson) -> None:
        def work(limits: Limits, tell: Callable[[object], None]) -> None:
            for news in RUNS[lesson.demonstration](limits):
                tell(news)

        self.stop()
        self.lesson_card.tell(lesson.title, lesson.text)
        self.table.clearSelection()
        self._show_findings(Findings(("",), doing="Starting…"))
        job = Job(self._ticket, work)
        job.progressed.connect(self._hear)
        job.failed.connect(self._jobs.raise_failure)
        self._jobs.start(job)

    def stop(self) -> None:
        self._jobs.stop(self._ticket)
        self._ticket = object()

    @Slot(object, object)
    def _hear(self, ticket: object, news: Findings | list[GameSize]) -> None:
        if ticket is not self._ticket:
            return
        if isinstance(news, Findings):
            self._show_findings(news)
        else:
            self.sizes.show_sizes(news)
            self.content.setCurrentWidget(self.sizes)

    def _show_findings(self, findings: Findings) -> None:
        self.findings = findings
        self.content.setCurrentWidget(self._findings_page)
        self.table.show_findings(findings)
        self.note.setText(f"{findings.note} {findings.doing}".strip())
        self.plot.show_plot(findings.plot)
        self.plot.setVisible(bool(findings.plot))
        for widget in (self._line_side, self._steps):
            widget.setVisible(not findings.plot)
        if findings.rows and not findings.plot and not self.table.selectedItems():
            self.table.selectRow(0)
        self._show_line()

    @property
    def _row(self) -> Row:
        rows, index = self.findings.rows, self.table.currentRow()
        return rows[index] if 0 <= index < len(rows) else Row(())

    @Slot()
    def _rewind(self) -> None:
        self._ply = 0
        self._show_line()

    def turn(self, step: int) -> None:
        """One move along the line, and past its end to the next row's."""
        row = self.table.currentRow() + step
        if 0 <= self._ply + step < len(self._row.line):
            self._ply += step
        elif 0 <= row < len(self.findings.rows):
            self.table.selectRow(row)
            self._ply = 0 if step > 0 else max(0, len(self._row.line) - 1)
        self._show_line()

    def _show_line(self) -> None:
        row, ply, index = self._row, self._ply, self.table.currentRow()
        # No arrow gives away what lies beyond a search's horizon.
        end = row.horizon + 1 if row.horizon and ply < row.horizon else None
        self.board.line = row.line[ply:end]
        self.board.update()
        moves = [position.last_move() for position in row.line[1:]]
        self.caption.setText(_caption(row, moves, ply))
        self.back.setEnabled(ply > 0 or index > 0)
        self.forward.setEnabled(ply < len(moves) or index < len(self.findings.rows) - 1)
