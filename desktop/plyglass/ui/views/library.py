"""My games: every kept game, with the user's record and rating."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot

from plyglass.games.registry import find_game, position
from plyglass.players.naming import DEFAULT_CAP
from plyglass.search.ladder import Notch
from plyglass.ui.storage.autosave import default_folder
from plyglass.ui.views.play import Play
from plyglass.ui.views.practice import Practice
from plyglass.ui.views.view import Tab, View

if TYPE_CHECKING:
    from plyglass.ui.library.files import LibraryFiles
    from plyglass.ui.library.page import LibraryPage


class MyGames(View["LibraryPage"]):
    tab = Tab("&My games", "F6", "Every game that you have played, with your record and rating")
    files: LibraryFiles  # Made with the widget.

    def build(self) -> LibraryPage:
        from plyglass.ui.library.files import LibraryFiles
        from plyglass.ui.library.page import LibraryPage

        page = LibraryPage()
        folder = self.views.kept_folder or default_folder()
        self.files = LibraryFiles(page, folder, self.shared.disk, self._put_down)
        page.open.triggered.connect(self._open_selected)
        page.practise.triggered.connect(self._practise_listed)
        page.panel.game_wanted.connect(self._play_against)
        return page

    def title(self) -> str:
        return "My games"

    def enter(self) -> None:
        from plyglass.ui.library.standing_panel import TITLES

        page = self.widget
        chosen = self.views.chosen.game_name()
        page.show_standing(page.game.key or (chosen if chosen in TITLES else page.rated_game))
        self.views.of(Play).wait_until_shown()
        self.files.list_again()

    @Slot()
    def _open_selected(self) -> None:
        for entry in self.widget.table.selected()[:1]:
            self.views.reopen(self.files.folder / entry.name)

    @Slot()
    def _practise_listed(self) -> None:
        self.views.of(Practice).practise_games(self.widget.table.rows.entries)

    def _put_down(self, kept: Collection[Path]) -> None:
        for view in self.views.game_views:
            view.put_down(kept)

    @Slot(str, object)
    def _play_against(self, name: str, notch: Notch) -> None:
        """A game that will count: fair, from the usual start, and with the notch's usual time."""
        game = find_game(name)
        usual = self.shared.settings.seats_of(game)
        computer_side = 0 if [seat.computer for seat in usual] == [True, False] else 1
        seats = [replace(seat, computer=False) for seat in usual]
        opponent = usual[computer_side].at_notch(game, notch)
        seconds = max(opponent.seconds, DEFAULT_CAP)
        seats[computer_side] = replace(opponent, computer=True, seconds=seconds)
        self.shared.settings.fair_game = True
        self.shared.controller.new_game(position(name), seats)
        self.views.of(Play).show_game()
