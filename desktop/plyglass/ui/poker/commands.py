"""Poker's own menu entries, keys and toolbar actions, which stand in for the board games'."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from plyglass.poker.betting import Action
from plyglass.records.phh import can_write
from plyglass.ui.commands import Commands
from plyglass.ui.poker.controller import PokerController
from plyglass.ui.poker.wording import action_text

UNAVAILABLE = {"fold": "Fold", "call": "Check or call", "raise": "Bet or raise"}


class PokerCommands:
    def __init__(self, shared: Commands) -> None:
        self._shared = shared
        self._all: list[QAction] = []
        file = shared.file_menu
        game = shared.game_menu
        move = shared.move_menu
        self.export = self._add(file, shared.save, "&Export the hands as PHH…", "Ctrl+S")
        purpose = "Start again from 0 with a new seed"
        self.new_match = self._add(game, shared.new_game, "&New match", "Ctrl+N", purpose)
        purpose = "The seed is a number that fixes how the cards are shuffled. Click to set it"
        self.seed = self._add(game, shared.seed, "New match from a &seed…", "", purpose)
        self.actions: dict[Action, QAction] = {
            "fold": self._add(move, shared.undo, "&Fold", "F", "Give up the pot"),
            "call": self._add(move, shared.undo, "&Check or call", "C", "Match the bet, if any"),
            "raise": self._add(move, shared.undo, "Bet or &raise", "R; B", "Put in one more bet"),
        }
        self.uncover = self._add(move, shared.undo, "Show &my cards", "Space; Return; Enter")
        self.deal = self._add(move, shared.undo, "&Next hand", "N; Space; Return; Enter")
        self.pause = self._add(move, shared.pause, "&Pause", "Ctrl+P", "Pause the computer")
        self.step = self._add(move, shared.pause, "&Step", "Ctrl+.", "Step: one action, then wait")
        self.back = self._add(move, shared.back, "Review the decision before", "Left; PgUp")
        self.forward = self._add(move, shared.back, "Review the decision after", "Right; PgDown")
        for action in (*self.actions.values(), self.uncover, self.deal):
            action.setAutoRepeat(False)  # A key held down must not play a whole hand.

    def _add(
        self, menu: QMenu, before: QAction, text: str, keys: str, purpose: str = ""
    ) -> QAction:
        self._all.append(self._shared.make(text, keys, purpose))
        menu.insertAction(before, self._all[-1])
        return self._all[-1]

    def usable(self, controller: PokerController) -> dict[QAction, bool]:
        """The commands that need the table to be on show, and whether each can be used now."""
        match = controller.match
        is_watched = not match.humans
        legal = _legal_actions(controller)
        return {
            **{action: name in legal for name, action in self.actions.items()},
            self.uncover: controller.is_covered,
            self.deal: match.is_over,
            self.pause: is_watched or controller.is_held,
            self.step: is_watched,
            self.back: match.is_over,
            self.forward: match.is_over,
        }

    def show_state(self, controller: PokerController, is_chosen: bool) -> None:
        match = controller.match
        for action in self._all:
            action.setVisible(is_chosen)
        self.export.setVisible(is_chosen and can_write(match.variant))
        self.uncover.setVisible(is_chosen and len(match.humans) == 2)
        self.export.setEnabled(match.score.hands > 0)
        legal = _legal_actions(controller)
        for name, action in self.actions.items():
            text = action_text(match.hand.betting, name) if name in legal else UNAVAILABLE[name]
            action.setIconText(text)
        self.pause.setText("Resume" if controller.is_held else "&Pause")
        self.seed.setIconText(f"Seed {match.seed}")
        if is_chosen:
            self._shared.toolbar.serve(self.new_match, self.pause, self.step, controller.is_held)


def _legal_actions(controller: PokerController) -> list[Action]:
    return list(controller.match.hand.betting.actions()) if controller.human_may_act else []
