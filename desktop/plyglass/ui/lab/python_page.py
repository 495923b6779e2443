"""Players written in Python: making one, trying it, and reading what it prints."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QTextCursor
from PySide6.QtWidgets import QInputDialog, QMenu, QPlainTextEdit

from plyglass.explain.wording import counted, signed
from plyglass.games.line import line_text
from plyglass.players.folders import TEMPLATES, new_from_template
from plyglass.players.naming import DEFAULT_CAP
from plyglass.players.python_file import PythonFile, PythonPlayer
from plyglass.players.python_process import take_printed
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.ui.common.own_players import ask_player_files
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import MenuButton, button
from plyglass.ui.controller import Controller
from plyglass.ui.lab.code_file import CodeFile, code_box
from plyglass.ui.lab.parts import Page, number_box
from plyglass.ui.lab.player_chooser import PlayerChooser
from plyglass.ui.storage.settings import Settings

PURPOSE = (
    "Write evaluate(position, me) for our searches, or bring your own as choose_move(position) "
    "or search(position, depth). "
    "Edit here or in any editor: a saved change counts from the next search. "
    "The code runs with all your rights, so run only what you trust."
)
MOST_LINES = 2000


class PythonPage(Page):
    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Your own Python", PURPOSE, controller, settings)
        self.file = PlayerChooser(".py")
        self.plies = number_box(1, 12, 3)
        self.form.addRow("File", self.file)
        self.form.addRow("Depth", self.plies)
        menu = QMenu(self)
        for kind, title in TEMPLATES.items():
            menu.addAction(self.make_action(f"{title}…", partial(self._ask_name, kind)))
        templates = MenuButton(menu, "New player from template")
        templates.setText("New player from template")
        self.attempt = self.make_action("Save, and try it on the board’s position", self._try)
        start = button(self.attempt, wide=True)
        start.setProperty("primary", True)
        self.card.body.addWidget(templates)
        self.card.body.addWidget(button(self.make_action("Open another file…", self._ask_file)))
        self.card.body.addStretch()
        for widget in (self.fault, start):
            self.card.body.addWidget(widget)
        self.editor = code_box("Code")
        self.output = code_box("Output")
        self.code = CodeFile(self.editor)
        self.editor.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.editor.setPlaceholderText("Choose New player from template to begin.")
        self.output.setReadOnly(True)
        self.output.setMaximumBlockCount(MOST_LINES)
        self._folder = self.make_action("Show the folder", self._show_folder)
        self.save = self.make_action("Save", self.code.save)
        self.code_card = self.add_result("Code", self.editor, 5, self._folder, self.save)
        self.add_result("Output", self.output, 2, self.make_action("Clear", self.output.clear))
        self._creating = Request(self)
        self._trial = Request(self)
        self._others: dict[str, str] = {}  # Titles by path, of files from outside the folder.
        self.file.activated.connect(self._open)
        self.file.listed.connect(self._open)
        self.code.opened.connect(self._show_file)
        self.code.said.connect(self.say)
        self.code.failed.connect(self.show_fault)
        self._watch = QTimer(self, interval=300)
        self._watch.timeout.connect(self._catch_up)
        self._watch.start()
        self._show_file()

    def refresh(self) -> None:
        super().refresh()
        self.file.list_players(self.controller.session.game, self._others)

    def choose(self, path: Path) -> None:
        self.file.choose_once_listed(str(path))
        self.refresh()

    def _ask_name(self, kind: str) -> None:
        name, accepted = QInputDialog.getText(self, "New player", "Its name:", text="my player")
        if accepted:
            work = partial(new_from_template, self.controller.session.game, name, kind)
            self.in_background(self._creating, work, self.choose)

    def _ask_file(self) -> None:
        for name in [name for name in ask_player_files(self) if name.endswith(".py")]:
            self._others[name] = Path(name).name
            self.choose(Path(name))

    def _show_folder(self) -> None:
        if self.code.path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self.code.path.parent))

    @Slot()
    def _open(self) -> None:
        name = self.file.currentData()
        self.code.open(Path(name) if name else None)

    @Slot()
    def _show_file(self) -> None:
        path = self.code.path
        self.code_card.heading.setText(path.name if path else "Code")
        for each in (self.attempt, self.save, self._folder):
            each.setEnabled(bool(path))

    @Slot()
    def _catch_up(self) -> None:
        """Shows what has been printed, and any changes made in another editor."""
        if text := take_printed():
            self.say(text)
        if self.isVisible():
            self.code.catch_up()

    def say(self, text: str) -> None:
        self.output.moveCursor(QTextCursor.MoveOperation.End)
        self.output.insertPlainText(text)
        self.output.ensureCursorVisible()

    def _try(self) -> None:
        self.code.save(self._start_trial)

    def _start_trial(self) -> None:
        position = self.controller.session.position
        if position.result:
            self.fault.setText("The game on the board is over. Start another to try the player.")
        elif self.code.path:
            file = PythonFile(self.code.path, DEFAULT_CAP)
            player = PythonPlayer("", Plan("alphabeta", file, self.plies.value()), role="trial")
            self.attempt.setEnabled(False)
            self._trial.ask(
                lambda limits, tell: player.think(position, limits),
                self._report,
                on_failure=self._report,
                seconds=DEFAULT_CAP,
            )

    def _report(self, found: Report | Exception) -> None:
        self._catch_up()
        self.attempt.setEnabled(True)
        if isinstance(found, Exception):
            self.say(f"{found}\n")
            return
        self.say(f"It plays {found.move}, after {found.seconds:.2f} s.\n")
        if found.nodes:
            terms = ", ".join(f"{term.name} {signed(term.score)}" for term in found.terms)
            work = f"Depth {found.depth}, {counted(found.nodes, 'node')}: {line_text(found.pv)}."
            if terms:
                work += f" There, for the first player: {terms}."
            self.say(f"{work}\n")

    def hideEvent(self, event: object) -> None:
        self.save.trigger()
