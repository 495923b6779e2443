"""Practise your mistakes. It has no tab: My games, a review and the View menu lead to it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot

from plyglass.records.library.entry import Entry
from plyglass.records.saved_game import SavedGame
from plyglass.ui.storage.autosave import default_folder
from plyglass.ui.views.play import Play
from plyglass.ui.views.view import View, ViewStack

if TYPE_CHECKING:
    from plyglass.ui.practice.page import PracticePage
    from plyglass.ui.practice.sources import Sources
    from plyglass.ui.practice.trainer import Trainer


class Practice(View["PracticePage"]):
    trainer: Trainer  # Both are made with the widget.
    sources: Sources

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        commands = self.shared.commands
        purpose = "Find better moves in the positions that your reviews have marked"
        self.command = commands.make("Practise your mista&kes", "F7", purpose)
        self.command.triggered.connect(self.open)
        commands.add_view_entries(self.command)
        commands.practise.triggered.connect(self._practise_game_in_hand)

    def build(self) -> PracticePage:
        from plyglass.ui.practice.page import PracticePage
        from plyglass.ui.practice.sources import Sources
        from plyglass.ui.practice.trainer import Trainer

        page = PracticePage()
        self._folder = self.views.kept_folder or default_folder()
        self.trainer = Trainer(page, self._folder, self.shared.disk)
        self.sources = Sources(page, self.trainer, self._folder)
        return page

    def title(self) -> str:
        return "Practise your mistakes"

    def open(self) -> None:
        """A round that is under way goes on."""
        self.show()
        if self.trainer.round.current is None and not self.sources.request.is_pending:
            self.sources.take_all()

    def enter(self) -> None:
        self.views.of(Play).wait_until_shown()

    def refresh(self) -> None:
        self.widget.board.board.show_numbers(self.shared.settings.square_numbers)

    def redraw(self) -> None:
        self.widget.board.board.redraw()

    def practise_games(self, entries: list[Entry]) -> None:
        from plyglass.records.library.mistakes import mistakes_of

        self.show()
        self.sources.take_due(partial(mistakes_of, self._folder, entries), "the listed games")

    @Slot()
    def _practise_game_in_hand(self) -> None:
        from plyglass.records.library.describing import own_side
        from plyglass.records.library.mistakes import mistakes_in

        session = self.shared.controller.session
        origin = self.shared.controller.origin
        game = SavedGame.of(session, origin)
        mistakes = mistakes_in(game, own_side(session, origin), origin.name or "your game")
        self.show()
        self.sources.take(mistakes, "These positions are from the game on the board.")
        if game.summary and not mistakes:
            self.widget.show_no_position("The review found no mistake of yours in this game.")
