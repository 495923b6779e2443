"""Players written in Python: making one, trying it, and reading what it prints."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QFontDatabase, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QInputDialog, QMenu, QPlainTextEdit

from plyglass.errors import InputError
from plyglass.explain.wording import counted, signed
from plyglass.files import text_in, write_or_explain
from plyglass.games.line import line_text
from plyglass.players.folders import TEMPLATES, new_from_template
from plyglass.players.naming import DEFAULT_CAP
from plyglass.players.python_file import PythonFile, PythonPlayer
from plyglass.players.python_process import take_printed
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.ui.common.own_players import ask_player_files, own_players
from plyglass.ui.common.widgets import MenuButton, button
from plyglass.ui.common.workers import Job, Jobs
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Page, chooser, number_box, offer
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "Write evaluate(position, me) for our searches, or bring your own as choose_move(position) "
    "or search(position, depth). "
    "Edit here or in any editor: a saved change counts from the next search. "
    "The code runs with all your rights, so run only what you trust."
)
MOST_LINES = 2000
INDENT = 4


class Editor(QPlainTextEdit):
    """Indents as the line above does, and by spaces: Python refuses a tab among the templates'."""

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


class PythonPage(Page):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Your own Python", PURPOSE, controller, settings)
        self.file, self.plies = chooser(), number_box(1, 12, 3)
        self.form.addRow("File", self.file)
        self.form.addRow("Depth", self.plies)
        menu = QMenu(self)
        for kind, title in TEMPLATES.items():
            menu.addAction(self.deed(f"{title}…", partial(self._ask_name, kind)))
        templates = MenuButton(menu, "New player from template")
        templates.setText("New player from template")
        self.attempt = self.deed("Save, and try it on the board’s position", self._try)
        start = button(self.attempt, wide=True)
        start.setProperty("primary", True)
        self.card.body.addWidget(templates)
        self.card.body.addWidget(button(self.deed("Open another file…", self._ask_file)))
        self.card.body.addStretch()
        for widget in (self.fault, start):
            self.card.body.addWidget(widget)
        self.editor, self.output = code_box("Code"), code_box("Output")
        self.editor.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.editor.setPlaceholderText("Choose New player from template to begin.")
        self.output.setReadOnly(True)
        self.output.setMaximumBlockCount(MOST_LINES)
        self._folder = self.deed("Show the folder", self._show_folder)
        self.save = self.deed("Save", self.keep_edits)
        self.code_card = self.add_result("Code", self.editor, 5, self._folder, self.save)
        self.add_result("Output", self.output, 2, self.deed("Clear", self.output.clear))
        self.jobs = Jobs(self)
        self._others: dict[str, str] = {}
        self._path: Path | None = None
        self._on_disk = ""
        self.file.activated.connect(self._open)
        self._watch = QTimer(self, interval=300)
        self._watch.timeout.connect(self._catch_up)
        self._watch.start()

    def refresh(self) -> None:
        super().refresh()
        offer(self.file, own_players(self.controller.session.game, ".py") | self._others)
        self._open()

    def choose(self, path: Path) -> None:
        self.refresh()
        self.file.setCurrentIndex(self.file.findData(str(path)))
        self._open()

    def _ask_name(self, kind: str) -> None:
        name, accepted = QInputDialog.getText(self, "New player", "Its name:", text="my player")
        if accepted:
            self.choose(new_from_template(self.controller.session.game, name, kind))

    def _ask_file(self) -> None:
        for name in [name for name in ask_player_files(self) if name.endswith(".py")]:
            self._others[name] = Path(name).name
            self.choose(Path(name))

    def _show_folder(self) -> None:
        if self._path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._path.parent))

    @Slot()
    def _open(self) -> None:
        path = Path(name) if (name := self.file.currentData()) else None
        if path != self._path:
            self.save.trigger()
            if self.editor.document().isModified():
                return  # It could not be saved, and the page says why.
            self._path, self._on_disk = path, ""
            self.editor.clear()
            self._catch_up()
        self.code_card.heading.setText(path.name if path else "Code")
        self.editor.setReadOnly(not path)
        for each in (self.attempt, self.save, self._folder):
            each.setEnabled(bool(path))

    @Slot()
    def _catch_up(self) -> None:
        """With what has been printed, and with changes made in another editor."""
        if text := take_printed():
            self.say(text)
        is_wanted = self.isVisible() or not self._on_disk
        if self._path and is_wanted and not self.editor.document().isModified():
            saved = self._read(self._path)
            if saved is not None and saved != self._on_disk:
                self._on_disk = saved
                self.editor.setPlainText(saved)

    @staticmethod
    def _read(path: Path) -> str | None:
        try:
            return text_in(path.read_bytes())
        except OSError:
            return None

    def keep_edits(self) -> None:
        if not self._path or not self.editor.document().isModified():
            return
        if (theirs := self._read(self._path)) not in (None, self._on_disk):
            other = self._path.with_suffix(".py.other")
            write_or_explain(other, theirs or "")
            self.say(
                f"Another editor had changed the file too. That version is now {other.name}.\n"
            )
        write_or_explain(self._path, text := self.editor.toPlainText())
        self._on_disk = text
        self.editor.document().setModified(False)

    def say(self, text: str) -> None:
        self.output.moveCursor(QTextCursor.MoveOperation.End)
        self.output.insertPlainText(text)
        self.output.ensureCursorVisible()

    def _try(self) -> None:
        self.keep_edits()
        position = self.controller.session.position
        if position.result:
            raise InputError("The game on the board is over. Start another to try the player.")
        if self._path:
            file = PythonFile(self._path, DEFAULT_CAP)
            player = PythonPlayer("", Plan("alphabeta", file, self.plies.value()), role="trial")
            job = Job(position, lambda limits, _: player.think(position, limits), DEFAULT_CAP)
            job.succeeded.connect(self._report)
            job.failed.connect(self._report)
            self.attempt.setEnabled(False)
            self.jobs.start(job)

    @Slot(object, object)
    def _report(self, position: object, found: Report | Exception) -> None:
        self._catch_up()
        self.attempt.setEnabled(True)
        if isinstance(found, Exception):
            self.say(f"{found}\n")
            return
        self.say(f"It plays {found.move}, after {found.seconds:.2f} s.\n")
        if found.nodes:
            terms = ", ".join(f"{term.name} {signed(term.score)}" for term in found.terms)
            work = f"Depth {found.depth}, {counted(found.nodes, 'node')}: {line_text(found.pv)}."
            self.say(f"{work}{terms and f' There, for the first player: {terms}.'}\n")

    def hideEvent(self, event: object) -> None:
        self.save.trigger()

    def stop_work(self) -> None:
        self.save.trigger()
        self.jobs.shut_down()
