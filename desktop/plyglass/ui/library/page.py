"""The page of My games: a search, two filters, the table, its buttons and the side panel."""

from PySide6.QtCore import QEvent, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QMenu, QVBoxLayout, QWidget

from plyglass.explain.wording import counted
from plyglass.records.library.entry import Entry
from plyglass.records.library.query import Query
from plyglass.records.library.standing import standing
from plyglass.ui.commands import describe
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Choices, Line, MenuButton, button, label
from plyglass.ui.library.standing_panel import TITLES, StandingPanel
from plyglass.ui.library.table import GameTable

PANEL_WIDTH = 320
FILTER_TITLES = {
    "": "Any result",
    "won": "Won",
    "drawn": "Drawn",
    "lost": "Lost",
    "unfinished": "Unfinished",
    "unhelped": "Without help",
    "reviewed": "Reviewed",
}
NONE_YET = "Every game that you play is kept, and listed here."
NONE_FOUND = "No game fits the search and the filters."


class Filter(MenuButton):
    changed = Signal()

    def __init__(self, name: str, titles: dict[str, str]) -> None:
        menu = QMenu()
        super().__init__(menu, name)
        self._menu = menu  # A button does not own its menu.
        self._titles = titles
        self._choices = Choices(menu, titles)
        self._choices.chosen.connect(self.choose)
        self.choose("")

    @Slot(str)
    def choose(self, key: str) -> None:
        self.key = key
        self._choices.tick(key)
        self.setText(self._titles[key])
        self.changed.emit()


class LibraryPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] | None = None  # None until the first have been read.
        self.rated_game = next(iter(TITLES))
        self.search = QLineEdit(placeholderText="Search by opponent, date or tag")
        self.search.setAccessibleName("Search")
        self.search.setClearButtonEnabled(True)
        self.game = Filter("Filter by game", {"": "All games"} | TITLES)
        self.only = Filter("Filter by result", FILTER_TITLES)
        self.table = GameTable()
        self.empty = label("invitation")
        self.tally = label("note")
        self.status = Line("note")
        self.status.setAccessibleName("Status")
        self.panel = StandingPanel()
        self.open = self._command("Open", "", "Open the selected game")
        self.export = self._command("Export…", "", "Save the selected games as one file")
        self.delete = self._command("Delete", "Del", "Delete the selected games")
        self.undo = self._command("Undo delete", "Ctrl+Z", "Bring back the games deleted last")
        self.select_all = self._command("Select all", "", "Select every game that is listed")
        purpose = "Practise your mistakes from the games that are listed"
        self.practise = self._command("Practise your mistakes", "", purpose)
        self.undo.setEnabled(False)
        self.addActions([self.delete, self.undo])
        self._lay_out()
        self.setFocusProxy(self.table)
        self.select_all.triggered.connect(self.table.selectAll)
        self.table.opened.connect(self.open.trigger)
        self.table.selectionModel().selectionChanged.connect(self._show_selection)
        self.search.textChanged.connect(self._filter_again)
        self.search.returnPressed.connect(self.table.setFocus)
        self.only.changed.connect(self._filter_again)
        self.game.changed.connect(self._follow_game_filter)
        self.panel.game_chosen.connect(self.show_standing)
        self._show_selection()

    def _command(self, text: str, keys: str, purpose: str) -> QAction:
        command = QAction(text, self)
        command.setShortcut(QKeySequence(keys))
        command.setIconText(text)
        describe(command, purpose)
        return command

    def _lay_out(self) -> None:
        filters = QHBoxLayout()
        filters.addWidget(self.search, 1)
        filters.addWidget(self.game)
        filters.addWidget(self.only)
        filters.addWidget(button(self.practise))
        self._buttons = QHBoxLayout()
        for command in (self.open, self.export, self.delete, self.undo, self.select_all):
            self._buttons.addWidget(button(command))
        self._buttons.addSpacing(6)
        self._buttons.addWidget(self.status, 1)
        self._buttons.addWidget(self.tally)
        QVBoxLayout(self.table.viewport()).addWidget(self.empty, 0, CENTRE)
        card = QFrame()
        card.setObjectName("card")
        column = QVBoxLayout(card)
        column.setContentsMargins(10, 10, 10, 10)
        column.addLayout(filters)
        column.addWidget(self.table, 1)
        column.addLayout(self._buttons)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(12, 8, 12, 10)
        whole.addWidget(card, 1)
        whole.addWidget(self.panel)
        self.panel.setFixedWidth(round(PANEL_WIDTH * theme.zoom()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.layout():
            self.panel.setFixedWidth(round(PANEL_WIDTH * theme.zoom()))

    @Slot(object)
    def show_entries(self, entries: list[Entry]) -> None:
        if entries != self.entries:
            self.entries = entries
            self._filter()
            self.show_standing(self.rated_game)

    @Slot(str)
    def show_standing(self, game: str) -> None:
        self.rated_game = game
        self.panel.show_standing(standing(game, self.entries or []))

    @Slot()
    def _follow_game_filter(self) -> None:
        self._filter_again()
        self.show_standing(self.game.key or self.rated_game)

    @Slot()
    def _filter_again(self) -> None:
        self.table.selectionModel().clear()
        self._filter()
        self.table.scrollToTop()
        if not self.table.selected():
            self.table.selectRow(0)

    def _filter(self) -> None:
        query = Query(self.search.text(), self.game.key, self.only.key)
        found = query.apply(self.entries or [])
        self.table.show_entries(found)
        self.empty.setText(NONE_FOUND if self.entries else NONE_YET)
        self.empty.setVisible(not found)
        self._show_selection()

    @Slot()
    def _show_selection(self) -> None:
        selected = self.table.selected()
        listed = len(self.table.rows.entries)
        whole = len(self.entries or [])
        self.open.setEnabled(len(selected) == 1)
        self.export.setEnabled(bool(selected))
        self.delete.setEnabled(bool(selected))
        self.select_all.setEnabled(bool(listed))
        words = counted(whole, "game")
        if listed != whole:
            words = f"{listed:,} of {words}"
        self.tally.setText(f"{words}, {len(selected):,} selected" if len(selected) > 1 else words)
