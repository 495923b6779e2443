"""Putting lessons, trees, positions and quizzes in order. The window stays usable beside it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QMenu, QVBoxLayout, QWidget

from plyglass.errors import InputError
from plyglass.lab.trees import lesson_file
from plyglass.lab.trees.lesson_file import Opened
from plyglass.lab.trees.lessons import Lesson, lessons
from plyglass.players.folders import data_folder
from plyglass.ui.common.pictures import ask_where
from plyglass.ui.common.widgets import MenuButton, action, button, label
from plyglass.ui.storage.disk import Disk
from plyglass.ui.tree.files import LessonDialog

SAVED = "Lecture (*.toml)"
ADVICE = (
    "Bring a tree or a position up in the window, and add it here. "
    "This list is kept for the next time."
)


def _draft() -> Path:
    return data_folder() / "lecture.toml"


def _read_draft() -> list[Opened]:
    return lesson_file.read_lessons(_draft()) if _draft().exists() else []


def _write_draft(items: list[Lesson]) -> None:
    if items:
        lesson_file.write_lessons(_draft(), items)
    else:
        _draft().unlink(missing_ok=True)


class LectureEditor(QDialog):
    wanted = Signal(object, int)  # The lessons, and the index of the one to begin with.

    def __init__(
        self, parent: QWidget, disk: Disk, sources: dict[str, Callable[[], list[Lesson]]]
    ) -> None:
        """Each source is an entry of the Add menu. It raises `InputError` if it has nothing."""
        super().__init__(parent)
        self.setWindowTitle("My lecture")
        self.items: list[Lesson] = []
        self._disk = disk
        self._folder = Path.home()
        self.list = QListWidget()
        self.list.setAccessibleName("The lecture, in order")
        self.note = label("note")
        self.note.setWordWrap(True)
        self.add_menu = self._add_menu(sources)
        self.up = action(self, "Move up", partial(self._move, -1))
        self.down = action(self, "Move down", partial(self._move, 1))
        self.reword = action(self, "Change the words…", self._reword)
        self.remove = action(self, "Remove", self._remove)
        self.start = action(self, "Show from here", self._start)
        self.save = action(self, "Save as a file…", self._ask_save)
        self._lay_out()
        self.list.currentRowChanged.connect(self._enable)
        self.list.itemActivated.connect(self._start)
        self._show(0)
        disk.ask(_read_draft, self._take_draft)

    def _add_menu(self, sources: dict[str, Callable[[], list[Lesson]]]) -> QMenu:
        menu = QMenu(self)
        for title, source in sources.items():
            menu.addAction(title, partial(self._add_from, source))
        ready = menu.addMenu("A ready lesson")
        for lesson in lessons():
            ready.addAction(lesson.title, partial(self.add, [lesson]))
        return menu

    def _lay_out(self) -> None:
        add = MenuButton(self.add_menu, "Add to the lecture")
        add.setText("Add")
        buttons = QVBoxLayout()
        buttons.addWidget(add)
        for each in (self.up, self.down, self.reword, self.remove):
            buttons.addWidget(button(each, wide=True))
        buttons.addStretch()
        for each in (self.start, self.save):
            buttons.addWidget(button(each, wide=True))
        row = QHBoxLayout()
        row.addWidget(self.list, 1)
        row.addLayout(buttons)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(18, 18, 18, 14)
        whole.addLayout(row, 1)
        whole.addWidget(self.note)
        self.resize(560, 380)

    def add(self, added: list[Lesson]) -> None:
        """They go after the one that is selected."""
        if len(self.items) + len(added) > lesson_file.MOST_LESSONS:
            self.note.setText(f"A lecture holds at most {lesson_file.MOST_LESSONS} items.")
            return
        row = self.list.currentRow() + 1
        self.items[row:row] = added
        self._changed(row + len(added) - 1)

    def _add_from(self, source: Callable[[], list[Lesson]]) -> None:
        try:
            self.add(source())
        except InputError as error:
            self.note.setText(str(error))

    def _move(self, by: int) -> None:
        row = self.list.currentRow()
        self.items.insert(row + by, self.items.pop(row))
        self._changed(row + by)

    def _reword(self) -> None:
        row = self.list.currentRow()
        dialog = LessonDialog(self.items[row], self, "Change the words", "Change")
        if dialog.exec():
            self.items[row] = dialog.lesson
            self._changed(row)
        dialog.deleteLater()

    def _remove(self) -> None:
        row = self.list.currentRow()
        del self.items[row]
        self._changed(min(row, len(self.items) - 1))

    @Slot()
    def _start(self) -> None:
        self.wanted.emit(list(self.items), max(0, self.list.currentRow()))
        self.hide()

    def _ask_save(self) -> None:
        if path := ask_where(self, "Save the lecture", self._folder / "lecture.toml", SAVED):
            self._folder = path.parent
            self.save_as(path)

    def save_as(self, path: Path) -> None:
        write = partial(lesson_file.write_lessons, path, list(self.items))
        self._disk.ask(write, partial(self._report, f"Saved as {path}."))

    def _changed(self, row: int) -> None:
        self._show(row)
        self._disk.ask(partial(_write_draft, list(self.items)), partial(self._report, ADVICE))

    def _take_draft(self, read: Future[list[Opened]]) -> None:
        self._report(ADVICE, read)
        if not read.exception():
            self.items[:0] = [lesson for lesson, _ in read.result()]
            self._show(len(self.items) - 1)

    def _report(self, success: str, done: Future[list[Opened]] | Future[None]) -> None:
        error = done.exception()
        self.note.setText(str(error) if error else success)

    def _show(self, row: int) -> None:
        self.list.clear()
        for number, lesson in enumerate(self.items, start=1):
            self.list.addItem(f"{number}. {lesson.title or 'Untitled'}  ({_kind(lesson)})")
        self.list.setCurrentRow(row)
        self._enable()

    @Slot()
    def _enable(self) -> None:
        row = self.list.currentRow()
        self.up.setEnabled(row > 0)
        self.down.setEnabled(0 <= row < len(self.items) - 1)
        for each in (self.reword, self.remove, self.start, self.save):
            each.setEnabled(row >= 0)


def _kind(lesson: Lesson) -> str:
    if lesson.quiz:
        return "quiz"
    if lesson.board_only:
        return "position"
    return "demonstration" if lesson.demonstration else "search"
