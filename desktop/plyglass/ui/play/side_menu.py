"""The menu that starts a new game on a chosen side, or on a random one."""

import random
from collections.abc import Sequence

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QMenu, QWidget

from plyglass.games.node import SIDES
from plyglass.play.seat import Seat
from plyglass.play.sides import human_side, with_human_on
from plyglass.ui.common.widgets import Choices
from plyglass.ui.controller import Controller
from plyglass.ui.storage.settings import Settings

RANDOM = "random"


class SideMenu(QMenu):
    """A chosen side is remembered with the seats, so only the random one needs a setting."""

    def __init__(self, controller: Controller, settings: Settings, parent: QWidget) -> None:
        super().__init__("N&ew game as", parent)
        self._controller = controller
        self._settings = settings
        self.choices = Choices(self, {**dict.fromkeys(SIDES, ""), RANDOM: "A random side"})
        self.choices.chosen.connect(self._start)

    def show_state(self) -> None:
        session = self._controller.session
        human = human_side(session.seats)
        is_random = self._settings.random_side and human is not None
        for side, key in enumerate(SIDES):
            action = self.choices.by_key[key]
            action.setText(session.game.sides[side].replace("&", "&&"))
            action.setChecked(side == human and not is_random)
        self.choices.by_key[RANDOM].setChecked(is_random)

    def for_new_game(self, seats: Sequence[Seat]) -> Sequence[Seat]:
        if self._settings.random_side and human_side(seats) is not None:
            return with_human_on(random.randrange(2), seats)
        return seats

    @Slot(str)
    def _start(self, key: str) -> None:
        session = self._controller.session
        self._settings.random_side = key == RANDOM
        seats = with_human_on(1 if key == SIDES[1] else 0, session.seats)
        self._controller.new_game(self._settings.start_of(session.game), self.for_new_game(seats))
