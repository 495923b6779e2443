"""The poker table. While a poker game is chosen, the board game waits."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction

from plyglass.play.poker_games import POKER_GAMES
from plyglass.records.library.names import MATCH_SUFFIX
from plyglass.ui.storage.settings import PACES
from plyglass.ui.views.play import Play
from plyglass.ui.views.view import GameView, ViewStack

if TYPE_CHECKING:
    from plyglass.ui.poker.matches import Matches
    from plyglass.ui.poker.screen import PokerScreen


class PokerTable(GameView["PokerScreen"]):
    kept_suffix = MATCH_SUFFIX
    matches: Matches  # Made with the widget.

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        self._game_name = next(iter(POKER_GAMES))
        self._folder: Path | None = None

    def build(self) -> PokerScreen:
        from plyglass.ui.poker.matches import Matches

        shared = self.shared
        self.matches = Matches(
            self._game_name, shared.commands, shared.settings, shared.disk, self.views.window()
        )
        self.matches.wanted.connect(self.start)
        self.matches.changed.connect(self.views.changed)
        self.matches.moved.connect(shared.saver.save_now)
        self.matches.screen.splitter.move_with(self.views.of(Play).widget.splitter)
        if self._folder:
            self.matches.keep_in(self._folder)
        return self.matches.screen

    def title(self) -> str:
        return POKER_GAMES[self._game_name]

    def actions(self) -> dict[QAction, bool]:
        return self.matches.commands.usable(self.matches.controller) if self.is_built else {}

    def enter(self) -> None:
        self.matches.controller.set_on_show(True)

    def refresh(self) -> None:
        self.widget.refresh()

    def leave(self) -> None:
        self.matches.controller.set_on_show(False)

    def redraw(self) -> None:
        self.widget.table.redraw()

    def close(self) -> None:
        self.matches.close()

    def offers(self, game_name: str) -> bool:
        return game_name in POKER_GAMES

    @Slot(str)
    def start(self, game_name: str) -> None:
        self._game_name = game_name
        self.shared.settings.poker = game_name  # For the next launch.
        self.ensure_built()
        self.matches.choose(game_name)
        self.views.choose(self)
        self.show()

    def restore(self) -> None:
        if self.shared.settings.poker:
            self.start(self.shared.settings.poker)

    def game_name(self) -> str:
        return self._game_name

    def rules_page(self) -> str:
        return "poker"

    def set_aside(self) -> None:
        self.shared.settings.poker = ""

    def show_commands(self) -> None:
        if self.is_built:
            self.matches.controller.pace = PACES[self.shared.settings.pace]
            self.matches.commands.show_state(self.matches.controller, self.is_chosen)

    def keep_games(self, folder: Path, resume: bool) -> None:
        """A match is always resumed, unless the settings no longer name it."""
        self._folder = folder
        if self.is_built:
            self.matches.keep_in(folder)

    def reopen(self, kept: Path) -> None:
        self.ensure_built()
        self.views.changed.emit()  # Its commands stay hidden if the match fails to open.
        if self.matches.autosave:
            self.matches.autosave.reopen(kept)

    def put_down(self, kept: Collection[Path]) -> None:
        if self.is_built:
            self.matches.put_down(kept)
