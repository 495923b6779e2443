"""Starts, keeps and exports poker matches, and joins the match in hand to its commands."""

from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QInputDialog, QWidget

from plyglass.explain.wording import counted
from plyglass.files import write_or_explain
from plyglass.play.poker_match import PokerMatch, default_entrants
from plyglass.play.session import SEED_LIMIT
from plyglass.poker.variants import VARIANTS, Variant
from plyglass.records.phh import named_hands, suffix_for, write_phh
from plyglass.records.saved_match import read_entrants, stored_entrants
from plyglass.ui.commands import Commands
from plyglass.ui.common import safety
from plyglass.ui.common.pictures import ask_where, save_in_background
from plyglass.ui.poker.autosave import MatchAutosave
from plyglass.ui.poker.commands import PokerCommands
from plyglass.ui.poker.controller import PokerController
from plyglass.ui.poker.screen import PokerScreen
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.settings import Settings


class Matches(QObject):
    wanted = Signal(str)  # The table should be on show, with this game.
    changed = Signal()
    moved = Signal()  # The settings name another file.

    def __init__(
        self, game_name: str, shared: Commands, settings: Settings, disk: Disk, window: QWidget
    ) -> None:
        super().__init__(window)
        self._settings = settings
        self._disk = disk
        self._window = window
        self.autosave: MatchAutosave | None = None
        first = self._fresh(VARIANTS[game_name])
        self.controller = controller = PokerController(first, self)
        self.commands = commands = PokerCommands(shared)
        self.screen = PokerScreen(controller, commands)
        for action, slot in (
            (commands.new_match, lambda: self._start_again(None)),
            (commands.seed, self._ask_seed),
            (commands.export, self._ask_export),
            (commands.uncover, controller.uncover),
            (commands.deal, controller.deal),
            (commands.pause, lambda: controller.set_paused(not controller.paused)),
            (commands.step, controller.step),
        ):
            action.triggered.connect(slot)
        for name, action in commands.actions.items():
            action.triggered.connect(lambda _=False, name=name: controller.act(name))
        controller.changed.connect(self.changed)
        controller.progressed.connect(self._note_players)
        controller.player_failed.connect(self._tell_of_fault)

    def keep_in(self, folder: Path) -> None:
        self.autosave = MatchAutosave(self.controller, folder, self._disk, self._window)
        self.autosave.moved.connect(self._note_file)
        self.autosave.reopened.connect(self._ask_for_table)
        self._resume()

    def choose(self, name: str) -> None:
        """Each of the games goes on with its own last match."""
        if VARIANTS[name] is not self.controller.match.variant:
            self.controller.take_up(self._fresh(VARIANTS[name]))
            self._resume()

    def put_down(self, kept: Collection[Path]) -> None:
        if self.autosave and any(map(self.autosave.holds, kept)):
            self._note_file("")
            self.controller.take_up(self._fresh(self.controller.match.variant))

    def export(self, path: Path) -> None:
        hands = named_hands(self.controller.match)
        news = f"Exported {counted(len(hands), 'hand')} as {path.name}."
        save_in_background(
            self._window,
            "The hands could not be exported.",
            lambda limits, tell: write_or_explain(path, write_phh(hands)),
            lambda: self.screen.note.setText(news),
        )

    def close(self) -> None:
        self.controller.close()
        self._disk.finish()
        if self.autosave:
            self.autosave.close()

    def _fresh(self, variant: Variant) -> PokerMatch:
        return PokerMatch(variant, read_entrants(variant, self._settings.players.get(variant.name)))

    def _resume(self) -> None:
        name = self._settings.match_files.get(self.controller.match.variant.name)
        if self.autosave and isinstance(name, str):
            self.autosave.resume(name)

    def _start_again(self, seed: int | None) -> None:
        match = self.controller.match
        self._note_file("")
        self.controller.take_up(PokerMatch(match.variant, match.entrants, seed))
        self._ask_for_table()

    @Slot()
    def _ask_for_table(self) -> None:
        self.wanted.emit(self.controller.match.variant.name)

    @Slot()
    def _note_players(self) -> None:
        match = self.controller.match
        name = match.variant.name
        # Merely opening a game must not put its defaults over another window's choice.
        if name in self._settings.players or match.entrants != default_entrants(match.variant):
            self._settings.players[name] = stored_entrants(match.entrants)

    @Slot(str)
    def _note_file(self, name: str) -> None:
        self._settings.match_files[self.controller.match.variant.name] = name
        self.moved.emit()

    @Slot()
    def _ask_seed(self) -> None:
        question = "The same seed deals the same cards.\nStart a new match with seed:"
        seed, accepted = QInputDialog.getInt(
            self._window, "Seed", question, self.controller.match.seed, 0, SEED_LIMIT - 1
        )
        if accepted:
            self._start_again(seed)

    @Slot()
    def _ask_export(self) -> None:
        match = self.controller.match
        if not match.humans:
            self.controller.set_paused(True)  # The suffix depends on the number of hands.
        suffix = suffix_for(match.score.hands)
        suggestion = Path.home() / f"{match.variant.name}{suffix}"
        kind = f"Poker hand history (*{suffix})"
        if path := ask_where(self._window, "Export the hands", suggestion, kind):
            self.export(path)

    @Slot(str)
    def _tell_of_fault(self, fault: str) -> None:
        advice = "Once that is mended, choose Resume. Or pick another player for that seat."
        safety.tell(
            self._window, "The computer cannot act, so the match is paused.", f"{fault}\n\n{advice}"
        )
