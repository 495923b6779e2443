"""The engines' part of a menu: in a seat, in Study and in the Lab."""

from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLineEdit, QMenu, QToolButton, QWidget

from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.players.engine_command import (
    Launch,
    engine_title,
    in_folder,
    join_command,
    plan_launch,
    with_home,
)
from plyglass.players.folders import data_folder
from plyglass.players.known_engines import FILE, EngineList, forget, remember
from plyglass.players.naming import PROTOCOLS
from plyglass.ui.common import safety, theme
from plyglass.ui.common.dialogs import FormDialog
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import action, button, label, tip
from plyglass.ui.storage.locks import locked

EXAMPLES = {"uci": "stockfish", "gtp": "katago gtp -model net.bin.gz -config gtp.cfg"}


def fit_text(target: QToolButton, text: str, width: int) -> None:
    """Shortened to `width`, with the whole of it in the tooltip."""
    room = round(width * theme.zoom())
    shown = target.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
    target.setText(shown.replace("&", "&&"))
    target.setToolTip("" if shown == text else tip(text))
    target.setAccessibleDescription(text)


@cache
def engine_list() -> EngineList:
    """Every menu shows the same one."""
    return EngineList()


class EngineDialog(FormDialog):
    def __init__(self, protocol: str, parent: QWidget, lookup: Request) -> None:
        """`lookup` outlives the dialog, so that closing it never waits for a slow disk."""
        super().__init__(f"Add a {protocol.upper()} engine", "Add", parent)
        self.setMinimumWidth(520)
        self._lookup = lookup
        self.command = QLineEdit(placeholderText=f"such as: {EXAMPLES[protocol]}")
        self.command.setAccessibleName("The engine’s command")
        self.folder = QLineEdit(str(Path.cwd()))
        self.folder.setAccessibleName("The engine’s working folder")
        self._add_field("The command, as you would type it in a shell:", self.command, self._browse)
        self._add_field("The folder that it runs in:", self.folder, self._browse_folder)
        self.column.addWidget(label("note", "It runs with all your rights."))
        self.command.setFocus()
        for change in (self.command.textChanged, self.folder.textChanged, self.finished):
            change.connect(lambda _: lookup.cancel())

    @property
    def whole_command(self) -> str:
        folder = with_home(self.folder.text().strip()).absolute()
        return in_folder(self.command.text().strip(), folder)

    def _add_field(self, caption: str, field: QLineEdit, browse: Callable[[], None]) -> None:
        row = QHBoxLayout()
        row.addWidget(field, 1)
        row.addWidget(button(action(self, "Browse…", browse)))
        self.column.addWidget(label("", caption))
        self.column.addLayout(row)

    def _browse(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Choose an engine")[0]:
            self.command.setText(join_command([path]))
            self.folder.setText(str(Path(path).parent))

    def _browse_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Choose a folder", self.folder.text()):
            self.folder.setText(folder)

    def take_values(self) -> None:
        if not self.command.text().strip():
            raise InputError("Type the engine’s command, or choose Browse.")

    def accept(self) -> None:
        """Only once another thread has found the program."""
        if self.check():
            command = self.whole_command
            self._lookup.ask(
                lambda limits, tell: plan_launch(command), self._close, on_failure=self._refuse
            )

    def _close(self, launch: Launch) -> None:
        super().accept()

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self.show_fault(error)


class EngineEntries(QObject):
    chosen = Signal(str)  # With the words that name it.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self._engines = engine_list()
        self._forgetting = QMenu("Forget an engine", parent)
        self._reading = Request(self)
        self._lookup = Request(self)
        self._refresh()

    def add_to(self, menu: QMenu, game: Game[Any], ticked: str = "") -> None:
        """For a menu that is cleared and filled each time that it opens."""
        protocol = next((each for each, name in PROTOCOLS.items() if name == game.name), "")
        if not protocol:
            return
        prefix = f"{protocol}:"
        every = dict.fromkeys([*self._engines.found, *self._engines.added, ticked])
        titles = _titles([words for words in every if words.startswith(prefix)])
        menu.addSeparator()
        menu.setToolTipsVisible(True)
        for words, title in titles.items():
            entry = menu.addAction(title, partial(self.chosen.emit, words))
            entry.setToolTip(tip(words.removeprefix(prefix)))
            entry.setCheckable(words == ticked)
            entry.setChecked(words == ticked)
        menu.addAction("Add an engine…", partial(self._ask, protocol))
        if added := [words for words in titles if words in self._engines.added]:
            menu.addMenu(self._forgetting)
            self._forgetting.clear()
            for words in added:
                self._forgetting.addAction(titles[words], partial(self._forget, words))
        if self._engines.fault:
            menu.addAction("The list of engines has a fault…", self._tell_of_fault)
        self._refresh()  # For next time: one may have been installed, or added in another window.

    def _refresh(self, change: Callable[[], None] | None = None) -> None:
        """The work heeds no limits, so a later request cannot cancel a change."""
        engines = self._engines

        def refresh() -> None:
            with locked(data_folder() / FILE) if change else nullcontext():
                engines.refresh(change)

        self._reading.ask(lambda limits, tell: refresh())

    def _forget(self, words: str) -> None:
        self._refresh(partial(forget, words))

    def _ask(self, protocol: str) -> None:
        dialog = EngineDialog(protocol, self._parent, self._lookup)
        if dialog.exec():
            words = f"{protocol}:{dialog.whole_command}"
            self._refresh(partial(remember, words))
            self.chosen.emit(words)
        dialog.deleteLater()

    def _tell_of_fault(self) -> None:
        text = "The engines that you added could not be read or kept."
        safety.tell(self._parent, text, self._engines.fault)
        self._engines.fault = ""


def _titles(engines: list[str]) -> dict[str, str]:
    """Engines of one name are numbered."""
    titles = {}
    seen: Counter[str] = Counter()
    for words in engines:
        name = engine_title(words.partition(":")[2]).replace("&", "&&")
        seen[name] += 1
        titles[words] = f"{name} ({seen[name]})" if seen[name] > 1 else name
    return titles
