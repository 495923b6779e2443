"""Opening and saving trees and lessons."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from plyglass.errors import InputError
from plyglass.lab.trees import lesson_file
from plyglass.lab.trees.lectures import Lecture
from plyglass.lab.trees.lesson_file import Opened
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.trees.showing import Showing
from plyglass.ui.common import safety
from plyglass.ui.common.dialogs import FormDialog
from plyglass.ui.common.pictures import ask_where, save_in_background
from plyglass.ui.common.request import Request
from plyglass.ui.tree.pages import TreePages

SAVED = "Tree or lesson (*.toml)"
NOT_SAVED = "The tree could not be saved."
OPENED = "Trees, lessons and lectures (*.toml *.txt);;All files (*)"


class LessonDialog(FormDialog):
    def __init__(self, lesson: Lesson, parent: QWidget, title: str, deed: str) -> None:
        super().__init__(title, deed, parent)
        self.lesson = lesson
        self.title = QLineEdit(lesson.title)
        self.text = QPlainTextEdit(lesson.text)
        self.from_the_start = QCheckBox("Open at the first step")
        self.from_the_start.setChecked(lesson.from_the_start)
        self.text.setTabChangesFocus(True)
        self.text.setPlaceholderText("What to look for. It stands above the tree.")
        form = QFormLayout()
        form.addRow("&Title", self.title)
        form.addRow("Te&xt", self.text)
        form.addRow("", self.from_the_start)
        self.column.addLayout(form)
        self.resize(520, 280)

    def take_values(self) -> None:
        self.lesson = replace(
            self.lesson,
            title=self.title.text().strip(),
            text=self.text.toPlainText().strip(),
            from_the_start=self.from_the_start.isChecked(),
        )
        if not self.lesson.title:
            raise InputError("Give the lesson a title.")
        lesson_file.check_words(self.lesson)


class TreeFiles(QObject):
    opened = Signal()

    def __init__(self, view: TreePages, menu: QMenu) -> None:
        """The lessons of the latest file join those of `menu`."""
        super().__init__(view)
        self._view = view
        self._menu = menu
        self._reading = Request(self)
        self._folder = Path.home()
        self.entries: list[QAction] = []
        self.latest: list[Lesson] = []  # Of the file that was opened last.

    def ask_open(self) -> None:
        title = "Open a tree, lesson or lecture"
        name, _ = QFileDialog.getOpenFileName(self._view.window(), title, str(self._folder), OPENED)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        self._folder = path.parent
        self._reading.ask(
            lambda *_: lesson_file.read_lessons(path),
            partial(self._take, path),
            on_failure=self._fail_to_open,
        )

    def _fail_to_open(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        safety.tell(self._view.window(), "The file could not be opened.", str(error))

    def _take(self, path: Path, opened: list[Opened]) -> None:
        for entry in self.entries:
            self._menu.removeAction(entry)
            entry.deleteLater()
        self.entries = [self._menu.addSeparator()]
        self.latest = [lesson for lesson, _ in opened]
        for index, (lesson, showing) in enumerate(opened):
            entry = self._menu.addAction((lesson.title or path.stem).replace("&", "&&"))
            entry.triggered.connect(partial(self._show, index, showing))
            self.entries.append(entry)
        self._show(0, opened[0][1])

    def _show(self, index: int, showing: Showing | None) -> None:
        if len(self.latest) > 1:
            self._view.show_lecture(Lecture(self.latest, index))
        else:
            self._view.show_lesson(self.latest[index], showing)
        self.opened.emit()

    def ask_save(self, as_lesson: bool) -> None:
        try:
            lesson = self._view.search.as_lesson()
        except InputError as error:
            safety.tell(self._view, NOT_SAVED, str(error))
            return
        if as_lesson:
            dialog = LessonDialog(lesson, self._view, "Save as a lesson", "Save…")
            is_accepted = dialog.exec()
            lesson = dialog.lesson
            dialog.deleteLater()
            if not is_accepted:
                return
        else:
            lesson = replace(lesson, title="", text="", from_the_start=False)
        kind = "lesson" if as_lesson else "tree"
        if path := ask_where(self._view, f"Save the {kind}", self._folder / f"{kind}.toml", SAVED):
            self._folder = path.parent
            save_in_background(
                self._view, NOT_SAVED, lambda *_: lesson_file.write_lessons(path, [lesson])
            )
