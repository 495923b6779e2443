"""Finds the mistakes for a round: in one game, in the library, or in a file."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QFileDialog, QInputDialog

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.wording import counted
from plyglass.records.collection import read_games
from plyglass.records.library.importing import Imported, import_games, owner_of, players_in
from plyglass.records.library.mistakes import Mistake, all_mistakes
from plyglass.records.library.progress import due_mistakes
from plyglass.records.record import Record
from plyglass.ui.common import safety
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.practice.page import PracticePage
from plyglass.ui.practice.trainer import Trainer
from plyglass.ui.storage.game_files import OPENED

LOOKING = "Looking for your mistakes…"
NONE_YET = (
    "There are no mistakes to practise here yet. Review one of your games, "
    "or choose a file of them, such as your games from Lichess."
)
NONE_DUE = "No position is due today, so these are ones that you have already solved."
BOTH_SIDES = "Both sides of every game"
MOST_PLAYERS = 50
MOST_NAMED = 5


class Sources(QObject):
    def __init__(self, page: PracticePage, trainer: Trainer, folder: Path) -> None:
        super().__init__(page)
        self._page = page
        self._trainer = trainer
        self._folder = folder
        self.request = Request(self)
        self._reading = Request(self)  # A file that will not open must not end the round.
        page.from_all.triggered.connect(self.take_all)
        page.from_file.triggered.connect(self._ask_for_file)

    def take(self, mistakes: list[Mistake], news: str) -> None:
        self.request.cancel()
        self._page.news.setText(news)
        self._trainer.begin(LOOKING)
        self._trainer.add(mistakes)
        self._trainer.finish_adding(NONE_YET)

    @Slot()
    def take_all(self) -> None:
        self.take_due(partial(all_mistakes, self._folder), "all your reviewed games")

    def take_due(self, find: Callable[[Limits], list[Mistake]], where: str) -> None:
        def work(limits: Limits, tell: Tell) -> tuple[list[Mistake], str]:
            mistakes = find(limits)
            due = due_mistakes(self._folder, mistakes, date.today())
            if mistakes and not due:
                return mistakes, NONE_DUE
            return due, f"These are the positions that are due, from {where}." if due else ""

        self._page.news.clear()
        self._trainer.begin(LOOKING)
        self.request.ask(work, lambda found: self.take(*found), on_failure=self._stop_for)

    @Slot()
    def _ask_for_file(self) -> None:
        title = "Choose a file of your games"
        if name := QFileDialog.getOpenFileName(self._page, title, str(Path.home()), OPENED)[0]:
            self.take_file(Path(name))

    def take_file(self, path: Path) -> None:
        def work(limits: Limits, tell: Tell) -> tuple[list[Record], str | None, list[str]]:
            records = read_games(path)
            names = [name for name, _ in players_in(records)[:MOST_PLAYERS]]
            return records, owner_of(records), names

        self._reading.ask(work, lambda found: self._import(path, *found), on_failure=self._tell_of)

    def _import(
        self, path: Path, records: list[Record], player: str | None, names: list[str]
    ) -> None:
        if names and not player:
            question = "Whose mistakes do you want to practise?"
            choices = [*names, BOTH_SIDES]
            choice, accepted = QInputDialog.getItem(
                self._page, path.name, question, choices, editable=False
            )
            if not accepted:
                return
            player = choice if choice in names else ""
        whose = f" of {player}" if player else ""
        self._trainer.begin(f"Reviewing the games{whose}. Their mistakes will appear here.")
        self.request.ask(
            partial(import_games, self._folder, path.name, records, player or ""),
            self._finish_import,
            partial(self._take_imported, whose),
            self._stop_for,
        )

    def _take_imported(self, whose: str, imported: Imported) -> None:
        games = counted(imported.total, "game")
        self._page.news.setText(f"Reviewed {imported.done:,} of {games}{whose}.")
        self._trainer.add(imported.mistakes)

    def _finish_import(self, left_out: list[str]) -> None:
        self._trainer.finish_adding("The review found no mistake to practise in that file.")
        if left_out:
            heading = f"{counted(len(left_out), 'game')} could not be reviewed."
            safety.tell(self._page, heading, "\n".join(left_out[:MOST_NAMED]))

    def _stop_for(self, error: Exception) -> None:
        self._trainer.finish_adding(NONE_YET)
        self._tell_of(error)

    def _tell_of(self, error: Exception) -> None:
        if not isinstance(error, InputError | OSError):
            raise error
        safety.tell(self._page, "Those games could not be used.", str(error))
