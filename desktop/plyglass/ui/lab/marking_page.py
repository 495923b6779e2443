"""Marking, in the window: a row for each student, and the position that shows each mistake."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QDoubleSpinBox,
    QFileDialog,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.lab.course.coursework import ALGORITHMS, Coursework, read_coursework
from plyglass.lab.course.returning import returned_files, write_files
from plyglass.lab.experiments.outputs import Output, raise_notices
from plyglass.lab.experiments.tables import csv_text
from plyglass.lab.marking.assignment import DEPTH, DEPTHS, SECONDS, Assignment
from plyglass.lab.marking.marker import mark_all, submissions_for
from plyglass.lab.marking.marks import Mark, table
from plyglass.lab.trees.showing import Showing
from plyglass.lab.trees.subjects import GameSubject
from plyglass.players.folders import players_folder, results_path
from plyglass.ui.board.small import SmallBoard
from plyglass.ui.common import theme
from plyglass.ui.common.request import Request
from plyglass.ui.common.results import Grid
from plyglass.ui.common.widgets import Line, button
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Experiment, Planned, Work, chooser, number_box, offer, paragraph
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "Runs each student’s search on seeded positions, and watches "
    "what it visits. The files run with all your rights, so run only what you trust."
)
BEFORE = "Choose one file, or the zip that your course site exports, and then Run."
NO_ASSIGNMENT = "None: the game on the board"
WORK = "Python, notebooks and zips (*.py *.ipynb *.zip)"
WINS = " For a win value() gives ±1,000,000, which this tree writes as ±1 or ±∞."
BOARD = 172


class Feedback(QScrollArea):
    """What one student is told."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.board = SmallBoard("The smallest position that shows the mistake", is_diagram=True)
        self.headline = paragraph("name")
        self.advice = paragraph("words")
        self.story = paragraph("")
        self.printed = paragraph("code")
        self.position = paragraph("note")
        content = QWidget()
        words = QVBoxLayout()
        content.setObjectName("scrolled")
        words.setSpacing(6)
        for text in (self.headline, self.advice, self.story, self.position, self.printed):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            text.setMinimumWidth(1)  # A position's text may have no space to wrap at.
            words.addWidget(text)
        words.addStretch()
        row = QHBoxLayout(content)
        row.setContentsMargins(0, 4, 0, 4)
        row.setSpacing(16)
        row.addWidget(self.board, alignment=Qt.AlignmentFlag.AlignTop)
        row.addLayout(words, 1)
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_mark(self, mark: Mark | None) -> None:
        example = mark.example if mark else None
        side = round(BOARD * theme.zoom())
        self.setMinimumHeight(side + 10)
        self.board.setFixedSize(side, side)
        self.board.setVisible(example is not None)
        self.board.show_position(example.position if example else None)
        for widget, text in (
            (self.headline, mark and (mark.mistake or "Passed")),
            (self.advice, mark.remark if mark else BEFORE),
            (self.story, example and example.story),
            (self.position, example and f"Position: {example.position}"),
            (self.printed, example and example.printed and f"There it printed:\n{example.printed}"),
        ):
            widget.setText(text or "")
            widget.setVisible(bool(text))


class MarkingPage(Experiment):
    difference_wanted = Signal(object)  # A `Showing`, of the first difference from our search.

    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Marking", PURPOSE, controller, settings)
        self.path: Path | None = None
        self.marks: list[Mark] = []
        self.coursework: Coursework | None = None  # From the assignment file that is open.
        self._marked: Coursework | None = None  # What the marks on show were given by.
        self._looking = Request(self)
        self._saving = Request(self)
        self._assignment_name = Line()
        self._assignment_name.setText(NO_ASSIGNMENT)
        self.open_or_close = self.make_action("Open an assignment…", self._ask_assignment)
        self._chosen = Line()
        self.algorithm = chooser()
        self._chosen.setText("None chosen")
        offer(self.algorithm, ALGORITHMS)
        self.plies = number_box(*DEPTHS, DEPTH)
        self.seconds = QDoubleSpinBox(minimum=0.1, maximum=3600, decimals=1, value=SECONDS)
        row = QHBoxLayout()
        row.setSpacing(6)
        for title, ask in (("A file or zip…", self._ask_file), ("A folder…", self._ask_folder)):
            row.addWidget(button(self.make_action(title, ask), wide=True))
        self.form.addRow(row)
        self.form.addRow("Files", self._chosen)
        self.form.addRow(button(self.open_or_close, wide=True))
        for title, field in (
            ("Assignment", self._assignment_name),
            ("Algorithm", self.algorithm),
            ("Greatest depth", self.plies),
            ("Seconds a search", self.seconds),
        ):
            self.form.addRow(title, field)
        self.finish_form()
        self.table = Grid("Marks", (0, 1, 3, 4))
        self.feedback = Feedback()
        self.table.setSelectionMode(Grid.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(Grid.SelectionBehavior.SelectRows)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.setTextElideMode(Qt.TextElideMode.ElideLeft)  # Keeps the file's name.
        self._export = self.make_action(
            "Export CSV…", lambda: self.export_table(table(self.marks), "marks")
        )
        self.save_results = self.make_action("Save gradebook and feedback…", self._ask_results)
        self.show_tree = self.make_action("Show the step in the tree", self._show_tree)
        self._table_card = self.add_result("Marks", self.table, 4, self._export, self.save_results)
        card = self.add_result("Feedback", self.feedback, 3)
        card.header.addWidget(button(self.show_tree))
        self.table.itemSelectionChanged.connect(self._show_feedback)
        self.table.cellActivated.connect(self.show_tree.trigger)
        self._show_rows()

    def refresh(self) -> None:
        super().refresh()
        self._show_rows()  # The theme may have changed.

    def choose(self, path: Path) -> None:
        self.path = path
        self._chosen.setText(path.name)

    def open_assignment(self, path: Path) -> None:
        self.in_background(self._looking, partial(read_coursework, path), self._show_assignment)

    def _show_assignment(self, work: Coursework | None) -> None:
        """While an assignment is open, the form shows its settings and cannot change them."""
        self.coursework = work
        self._assignment_name.setText(work.heading if work else NO_ASSIGNMENT)
        self.open_or_close.setText("Close the assignment" if work else "Open an assignment…")
        for field in (self.algorithm, self.plies, self.seconds, self.seed):
            field.setEnabled(work is None)
        if work:
            task = work.assignment
            self.algorithm.setCurrentIndex(self.algorithm.findData(task.algorithm))
            self.plies.setValue(task.depth)
            self.seconds.setValue(task.seconds)
        # The teacher's seed is a secret, and this page may be on a projector.
        self.form.setRowVisible(self.seed, work is None)

    def _ask_assignment(self) -> None:
        if self.coursework:
            self._show_assignment(None)
            return
        near = str(self.path.parent if self.path else Path.home())
        if name := QFileDialog.getOpenFileName(self, "An assignment", near, "TOML (*.toml)")[0]:
            self.open_assignment(Path(name))

    def _ask_results(self) -> None:
        near = str(self.path.parent if self.path else Path.home())
        if name := QFileDialog.getExistingDirectory(self, "A folder for the results", near):
            self.save_results_in(Path(name))

    def save_results_in(self, folder: Path) -> None:
        if not (work := self._marked):
            return
        marks = list(self.marks)
        self.in_background(
            self._saving,
            lambda: write_files(returned_files(work, marks), folder),
            lambda _: self.progress.setText(f"The marks and the feedback are in {folder.name}."),
        )

    def _ask_folder(self) -> None:
        near = self.path.parent if self.path else Path.home()
        if name := QFileDialog.getExistingDirectory(self, "The class’s folder", str(near)):
            self.choose(Path(name))

    def _ask_file(self) -> None:
        if self.path:
            self._ask_file_near(self.path.parent)
        else:
            work = partial(_likely_folder, self.controller.session.game)
            self.in_background(self._looking, work, self._ask_file_near)

    def _ask_file_near(self, near: Path) -> None:
        if name := QFileDialog.getOpenFileName(self, "The work to mark", str(near), WORK)[0]:
            self.choose(Path(name))

    def begin(self) -> Work:
        if not (path := self.path):
            raise InputError("Choose a file, a zip or a folder first.")
        algorithm = self.algorithm.currentData()
        settings = self.plies.value(), self.seconds.value(), self.seed.value()
        self._marked = self.coursework or Coursework(Assignment(self.opening, algorithm, *settings))
        assignment = self._marked.assignment
        start = assignment.start
        self.marks = []
        title = f"Marks: {ALGORITHMS[algorithm].lower()} on {start.game.variant(start.state)}"
        self._table_card.heading.setText(title)
        self._show_rows()

        def work(limits: Limits) -> Iterator[object]:
            submissions = submissions_for(assignment, path)
            marks = []
            yield Planned(len(submissions))
            saved = Output(results_path(start.game.name, "marks", ".csv"))
            for mark in mark_all(assignment, submissions, limits):
                marks.append(mark)
                saved.write(csv_text(table(marks)))
                yield mark
            raise_notices(saved)

        return work

    def take(self, found: object) -> None:
        if isinstance(found, Mark):
            self.marks.append(found)
            self._show_rows(kept=len(self.marks) - 1)
            if not self.table.selectedItems():
                self.table.selectRow(0)

    def summary(self) -> str:
        return f"{sum(mark.passed for mark in self.marks)} of {len(self.marks)} passed."

    def _show_rows(self, kept: int = 0) -> None:
        head = ["Student", "Result", "Score", "ID", "File"]
        self.table.show_rows([head, *map(_row, self.marks)], kept)
        self.table.setColumnHidden(3, not any(mark.submission.id for mark in self.marks))
        self.table.setColumnWidth(4, 0)  # It stretches to what is left, and no further.
        colours = theme.current()
        for row, mark in enumerate(self.marks[kept:], start=kept):
            if item := self.table.item(row, 1):
                item.setForeground(QColor(colours.accent if mark.passed else colours.rival))
        self._export.setEnabled(bool(self.marks))
        self.save_results.setEnabled(bool(self.marks))
        self._show_feedback()

    @property
    def _mark(self) -> Mark | None:
        rows = [index.row() for index in self.table.selectionModel().selectedRows()]
        return self.marks[rows[0]] if rows and rows[0] < len(self.marks) else None

    @Slot()
    def _show_feedback(self) -> None:
        mark = self._mark
        self.feedback.show_mark(mark)
        self.show_tree.setEnabled(bool(mark and mark.example))

    def _show_tree(self) -> None:
        if (mark := self._mark) and (case := mark.example):
            title = f"{mark.submission.student}: {mark.mistake}"
            text = f"{mark.remark} {case.story}"
            if case.meets_win:
                text += WINS
            subject = GameSubject(case.position, case.depth)
            self.difference_wanted.emit(Showing(subject, case.method, title, text, case.locate))


def _row(mark: Mark) -> list[str]:
    who = mark.submission
    result = "✓ Passed" if mark.passed else f"✗ {mark.mistake}"
    return [who.student, result, f"{mark.score:.2f}", who.id, who.short_name]


def _likely_folder(game: Game[Any]) -> Path:
    own = players_folder(game)  # Where the Python page keeps its files.
    return own if any(own.glob("*.py")) else Path.home()
