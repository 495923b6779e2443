"""The list of players in a match. Each is kept as the words that the `match` command takes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Slot
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QInputDialog,
    QListWidget,
    QMenu,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from plyglass.games.game import Game
from plyglass.play.seat import ALGORITHM_TITLES
from plyglass.players.naming import PLAIN, read_players
from plyglass.ui.common.own_players import OwnPlayers, ask_player_files
from plyglass.ui.common.request_pool import RequestPool
from plyglass.ui.common.widgets import MenuButton, button
from plyglass.ui.lab.parts import Page
from plyglass.ui.storage.engine_menu import EngineEntries

SETTINGS_HELP = (
    "The player, and after a colon any of depth, seconds, evaluation, ordering and threads,\n"
    "as in alphabeta:depth=6,evaluation=strong,ordering=yes"
)


@dataclass(eq=False)
class Entry:
    """A row of the list. Two rows may have the same words."""

    words: str


class Roster(QWidget):
    def __init__(self, game: Game[Any], page: Page) -> None:
        super().__init__()
        self.game = game
        self._page = page
        self._entries: list[Entry] = []
        self._requests = RequestPool(self)
        self._own_players = OwnPlayers(self)
        self._own_players.changed.connect(self._fill_menu)
        self._menu = QMenu(self)
        self.list = QListWidget()
        self.list.setAccessibleName("Players")
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setMinimumHeight(60)
        # It takes what room is left, and does not push Run out of sight.
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.engines = EngineEntries(self)
        self.engines.chosen.connect(self._add_engine)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._menu.aboutToShow.connect(lambda: self._own_players.look_again(self.game))
        adder = MenuButton(self._menu, "Add a player")
        edit = page.make_action("Settings…", self._edit)
        adder.setText("Add")
        self.list.itemDoubleClicked.connect(edit.trigger)
        row = QHBoxLayout()
        column = QVBoxLayout(self)
        for widget in (adder, button(edit), button(page.make_action("Remove", self._remove))):
            row.addWidget(widget)
        row.addStretch()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list)
        column.addLayout(row)
        self.begin(game)

    def begin(self, game: Game[Any]) -> None:
        self.game = game
        self._entries.clear()
        self.list.clear()
        self.add(game.algorithm, "alphabeta:depth=2", "random")

    def words(self) -> list[str]:
        return [entry.words for entry in self._entries]

    def add(self, *words: str) -> None:
        """Each is listed at once by its words, and by its name when its files have been read."""
        for each in words:
            entry = Entry(each)
            self._entries.append(entry)
            self.list.addItem(each)
            self._look_up(entry, each, partial(self._refuse, entry))

    def _look_up(self, entry: Entry, words: str, on_failure: Callable[[Exception], None]) -> None:
        game = self.game
        self._requests.free().ask(
            lambda limits, tell: _name_of(words, game),
            partial(self._rename, entry, words),
            on_failure=on_failure,
        )

    def _rename(self, entry: Entry, words: str, name: str) -> None:
        if entry in self._entries:
            entry.words = words
            self.list.item(self._entries.index(entry)).setText(name)

    def _refuse(self, entry: Entry, error: Exception) -> None:
        if entry in self._entries:
            self._remove_row(self._entries.index(entry))
            self._page.show_fault(error)

    @Slot()
    def _fill_menu(self) -> None:
        self._menu.clear()
        for group in (
            ALGORITHM_TITLES,
            {word: each.name for word, each in PLAIN.items()},
            self._own_players.known(self.game),
        ):
            for words, title in group.items():
                self._offer(title.replace("&", "&&"), partial(self.add, words))
            self._menu.addSeparator()
        self._offer("Files…", lambda: self.add(*ask_player_files(self)))
        self._offer("A folder of files…", self._ask_folder)
        self.engines.add_to(self._menu, self.game)

    def _offer(self, title: str, work: Callable[[], object]) -> None:
        made = self._page.make_action(title, work)
        made.setParent(self._menu)
        self._menu.addAction(made)

    def _ask_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "A folder of .py and .toml players"):
            self.add(folder)

    @Slot(str)
    def _add_engine(self, words: str) -> None:
        self._page.fault.clear()
        self.add(words)

    def _edit(self) -> None:
        if self.list.currentRow() < 0:
            return
        entry = self._entries[self.list.currentRow()]
        words, accepted = QInputDialog.getText(self, "Player", SETTINGS_HELP, text=entry.words)
        if accepted:
            self._look_up(entry, words.strip(), self._page.show_fault)

    def _remove(self) -> None:
        for item in self.list.selectedItems():
            self._remove_row(self.list.row(item))

    def _remove_row(self, row: int) -> None:
        del self._entries[row]
        self.list.takeItem(row)


def _name_of(words: str, game: Game[Any]) -> str:
    names = [player.name for player in read_players([words], game, None, None)]
    return names[0] if len(names) == 1 else f"{Path(words).name}: {len(names)} players"
