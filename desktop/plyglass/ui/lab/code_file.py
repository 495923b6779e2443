"""A Python file in an editor, kept in step with the disk and with any other editor."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from plyglass.errors import InputError
from plyglass.files import can_encode, encode, encoding_of, text_in, write_or_explain
from plyglass.ui.common.request import Request

INDENT = 4

Then = Callable[[], object]


class Editor(QPlainTextEdit):
    """Keeps the indent of the line above. It uses spaces, since the templates do."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionStart())
        before = cursor.block().text()[: cursor.positionInBlock()]
        if self.isReadOnly():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Tab and not event.modifiers():
            has_tabs = "\n\t" in self.toPlainText()  # A file from another editor.
            self.insertPlainText("\t" if has_tabs else " " * (INDENT - len(before) % INDENT))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insertPlainText("\n" + before.removesuffix(before.lstrip()))
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)


def code_box(name: str) -> Editor:
    box = Editor()
    box.setAccessibleName(name)
    box.setObjectName("code")
    box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    return box


class CodeFile(QObject):
    opened = Signal()
    said = Signal(str)
    failed = Signal(object)  # The exception that kept the edits from being saved.

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.path: Path | None = None
        self._editor = editor
        self._on_disk: str | None = None  # As it was last read or written.
        self._last_sent: str | None = None  # The text of the latest write, finished or not.
        self._after_saving: list[Then] = []
        self._reading = Request(self)
        self._saving = Request(self)
        editor.setReadOnly(True)

    @property
    def _is_edited(self) -> bool:
        return self._editor.document().isModified()

    def open(self, path: Path | None) -> None:
        """If the edits to the open file cannot be saved, that file stays open instead."""
        self.save(partial(self._turn_to, path))

    def _turn_to(self, path: Path | None) -> None:
        if path == self.path:
            return
        self._reading.cancel()
        self.path = path
        self._on_disk = self._last_sent = None
        self._editor.clear()
        self._editor.setReadOnly(True)
        self.catch_up()
        self.opened.emit()

    def catch_up(self) -> None:
        """Takes any change that another editor has made, unless there are edits here too."""
        is_busy = self._reading.is_pending or self._saving.is_pending
        if (path := self.path) and not is_busy and not self._is_edited:
            self._reading.ask(lambda limits, tell: _read(path), self._take_text)

    def _take_text(self, text: str | None) -> None:
        self._editor.setReadOnly(False)
        if text is not None and text != self._on_disk and not self._is_edited:
            self._on_disk = text
            self._editor.setPlainText(text)

    def save(self, then: Then = lambda: None) -> None:
        """`then` is called once every edit is on the disk, and not at all if that fails."""
        self._after_saving.append(then)
        if not self._saving.is_pending:  # Two writes at once could end in either order.
            self._save_next()

    def _save_next(self) -> None:
        if self.path and self._is_edited:
            self._reading.cancel()
            text = self._last_sent = self._editor.toPlainText()
            work = partial(_write, self.path, text, [self._on_disk])
            self._saving.ask(
                lambda limits, tell: work(), partial(self._note_saved, text), on_failure=self._fail
            )
        else:
            while self._after_saving:
                self._after_saving.pop(0)()

    def _note_saved(self, text: str, other: Path | None) -> None:
        self._on_disk = text
        if text == self._editor.toPlainText():
            self._editor.document().setModified(False)
        if other:
            self.said.emit(
                f"Another editor had changed the file too. That version is now {other.name}.\n"
            )
        self._save_next()

    def _fail(self, error: Exception) -> None:
        self._after_saving.clear()
        self.failed.emit(error)

    def save_and_wait(self) -> None:
        """Only for when the window closes, and no request is taken any more."""
        if not self.path or not self._is_edited:
            return
        try:
            _write(self.path, self._editor.toPlainText(), [self._on_disk, self._last_sent])
        except InputError as error:
            self.failed.emit(error)
        else:
            self._editor.document().setModified(False)


def _read(path: Path) -> str | None:
    try:
        return text_in(path.read_bytes())
    except OSError:
        return None


def _write(path: Path, text: str, ours: Collection[str | None]) -> Path | None:
    """If another editor has changed the file, its version is copied, and that path is returned."""
    try:
        found = path.read_bytes()
    except OSError:
        write_or_explain(path, text)
        return None
    encoding = encoding_of(found)
    name = encoding.name if encoding.is_doubtful else "utf-8"
    if not can_encode(text, name):  # Converting could spoil wrongly guessed letters.
        copy = path.with_suffix(".py.utf8")
        write_or_explain(copy, text)
        raise InputError(
            f"{path.name} seems to be encoded as {name}, which lacks a letter that you typed, so "
            f"it is left as it was. Your version is in {copy.name}. Take that letter out, or, "
            f"if the other letters look right, rename the copy to {path.name}."
        )
    other = None
    if text_in(found) not in ours:
        other = path.with_suffix(".py.other")
        write_or_explain(other, found)
    write_or_explain(path, encode(text, name))
    return other
