"""A drop-down list of the user's own players, whose folder is read in the background."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from plyglass.games.game import Game
from plyglass.ui.common.own_players import own_players
from plyglass.ui.common.request import Request
from plyglass.ui.lab.parts import offer


class PlayerChooser(QComboBox):
    listed = Signal()

    def __init__(self, suffix: str = "") -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._suffix = suffix
        self._listing = Request(self)
        self._game: Game[Any] | None = None
        self._wanted = ""

    def list_players(self, game: Game[Any], others: dict[str, str]) -> None:
        """`others` are titles by key, which stand first and are on offer at once."""
        if game is not self._game:
            self._game = game
            offer(self, others)
        work = partial(own_players, game, self._suffix)
        self._listing.ask(lambda limits, tell: work(), lambda own: self._take(others | own))

    def choose_once_listed(self, key: str) -> None:
        self._wanted = key

    def _take(self, titles: dict[str, str]) -> None:
        offer(self, titles)
        if self._wanted in titles:
            self.setCurrentIndex(self.findData(self._wanted))
        self._wanted = ""
        self.listed.emit()
