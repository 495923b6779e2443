"""The parts that the Lab's pages share: a plot, a table, and a frame that runs an experiment."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.lab.experiments.tables import Rows, csv_text
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import PICTURES, ask_where, export_text
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.results import PlotView
from plyglass.ui.common.widgets import (
    Card,
    CardColumn,
    action,
    button,
    label,
)
from plyglass.ui.controller import Controller
from plyglass.ui.storage.settings import Settings

Work = Callable[[Limits], Iterator[object]]
Found = TypeVar("Found")
FORM_WIDTH = 330


class Planned(NamedTuple):
    """The first news from an experiment, once it has read its files."""

    steps: int
    about: Any = None


def number_box(least: int, most: int, value: int, step: int = 1) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, singleStep=step)
    box.setValue(value)
    return box


def chooser() -> QComboBox:
    """A drop-down list whose longest entry does not widen the form."""
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def offer(box: QComboBox, choices: dict[str, str]) -> None:
    """Fills the box with `choices`, which are titles by key, and keeps the user's choice."""
    chosen = box.currentData()
    box.clear()
    for key, title in choices.items():
        box.addItem(title, key)
    box.setCurrentIndex(max(0, box.findData(chosen)))


def paragraph(style: str, text: str = "") -> QLabel:
    made = label(style, text)
    made.setWordWrap(True)
    return made


class Page(QWidget):
    """A form on the left, and what comes of it on the right."""

    def __init__(
        self, title: str, purpose: str, controller: Controller, settings: Settings
    ) -> None:
        super().__init__()
        self.controller = controller
        self.settings = settings
        self.card = Card(title)
        self.form = QFormLayout()
        self.results = QVBoxLayout()
        self.fault = paragraph("problem")
        self.fault.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.form.setVerticalSpacing(6)
        self.card.body.setSpacing(7)
        self.card.body.addWidget(paragraph("note", purpose))
        self.card.body.addLayout(self.form)
        self.results.setSpacing(8)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        self._form_column = CardColumn(self.card)  # A long fault must not heighten the window.
        row.addWidget(self._form_column)
        row.addLayout(self.results, 1)

    @property
    def opening(self) -> Position:
        return self.settings.start_of(self.controller.session.game)

    def refresh(self) -> None:
        """The page has come on show, or the game has changed."""
        self._form_column.setFixedWidth(round(FORM_WIDTH * theme.zoom()))

    def in_background(
        self, request: Request, work: Callable[[], Found], then: Callable[[Found], object]
    ) -> None:
        """Reads or writes a file off the window's thread. An `InputError` is shown on the page."""
        request.ask(lambda limits, tell: work(), then, on_failure=self.show_fault)

    def show_fault(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self.fault.setText(str(error))

    def make_action(self, text: str, work: Callable[[], object]) -> QAction:
        """An action whose `InputError` is shown on the page."""

        def attempt() -> None:
            self.fault.clear()
            try:
                work()
            except InputError as error:
                self.fault.setText(str(error))

        return action(self, text, attempt)

    def add_result(self, title: str, content: QWidget, stretch: int, *actions: QAction) -> Card:
        card = Card(title)
        for each in actions:
            card.header.addWidget(button(each, quiet=True))
        card.body.addWidget(content, 1)
        self.results.addWidget(card, stretch)
        return card

    def export_plot(self, view: PlotView, name: str) -> None:
        if path := ask_where(self, "Export the plot", Path.home() / name, PICTURES):
            view.save(path)

    def export_table(self, rows: Rows, name: str) -> None:
        if path := ask_where(self, "Export the table", Path.home() / name, "CSV table (*.csv)"):
            export_text(self, path, csv_text(rows))


class Experiment(Page):
    """A page whose work takes long. What has been found stays when it is cancelled."""

    def __init__(
        self, title: str, purpose: str, controller: Controller, settings: Settings
    ) -> None:
        super().__init__(title, purpose, controller, settings)
        self.seed = number_box(0, 999_999, 0)
        self.run = self.make_action("Run", self._toggle)
        self.progress = paragraph("note")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self._running = Request(self)
        self._running.ended.connect(self._end)
        self._steps: int | None = None  # None until the work has yielded `Planned`.
        self._done = 0
        self._has_failed = False

    def finish_form(self, has_seed: bool = True) -> None:
        if has_seed:
            self.form.addRow("Seed", self.seed)
        start = button(self.run, wide=True)
        start.setProperty("primary", True)
        self.card.body.addStretch()
        for widget in (self.fault, self.progress, self.bar, start):
            self.card.body.addWidget(widget)

    @property
    def is_running(self) -> bool:
        return self._running.is_pending

    def begin(self) -> Work:
        """Reads the form, and gives work that yields `Planned` and then a result for each step."""
        raise NotImplementedError

    def take(self, found: object) -> None:
        raise NotImplementedError

    def summary(self) -> str:
        return ""

    def _toggle(self) -> None:
        if self.is_running:
            self._running.hurry()
            return
        work = self.begin()

        def relay(limits: Limits, tell: Tell) -> None:
            for found in work(limits):
                tell(found)

        self._steps = None
        self._done = 0
        self._has_failed = False
        self.bar.setValue(0)
        self.progress.setText("Starting…")
        self.run.setText("Cancel")
        self._running.ask(relay, on_progress=self._take_progress, on_failure=self._fail)

    def _take_progress(self, found: object) -> None:
        self.take(found)
        if isinstance(found, Planned):
            self._steps = found.steps
            self.bar.setMaximum(max(1, found.steps))  # A maximum of 0 would animate the bar.
        else:
            self._done += 1
            self.bar.setValue(self._done)
            self.progress.setText(f"{self._done:,} of {self._steps:,}. {self.summary()}")

    def _fail(self, error: Exception) -> None:
        self._has_failed = True
        self.show_fault(error)

    @Slot()
    def _end(self) -> None:
        self.run.setText("Run")
        if self._steps is None or (self._has_failed and not self._done):
            self.progress.clear()
            return
        if self._done == self._steps:
            state = "Finished."
        else:
            state = f"Stopped after {self._done:,} of {self._steps:,}."
        self.progress.setText(f"{state} {self.summary()}" if self._done else state)
