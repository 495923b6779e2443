"""Under the moves: a game's own notes, and the buttons that pass, end it or choose its clock."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QGridLayout, QWidget

from plyglass.play.session import Session
from plyglass.ui.commands import Commands
from plyglass.ui.common.widgets import CENTRE, MenuButton, button, label, tip
from plyglass.ui.play.actions import GameActions
from plyglass.ui.play.offers import Question


class GameNotes(QWidget):
    def __init__(self, commands: Commands, actions: GameActions) -> None:
        super().__init__()
        self._offers = actions.offers
        self._conceals = False
        self.text = label("note")
        self.text.setWordWrap(True)
        self._pass = button(commands.pass_turn, wide=True)
        self._play_on = button(commands.play_on, wide=True)
        self._ownership = button(commands.ownership, wide=True)
        self._endings = [button(each, wide=True) for each in (actions.offer_draw, actions.resign)]
        self.clock = MenuButton(actions.clock_menu, "Clock", quiet=True)
        purpose = "Minutes each + seconds for every move. A change starts a new game"
        self.clock.setToolTip(tip(purpose))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.addWidget(self.text, 0, 0, 1, 2)
        for row, pair in enumerate(((self._ownership, self._pass), self._endings), start=1):
            for column, each in enumerate(pair):
                grid.addWidget(each, row, column)
        grid.addWidget(self._play_on, 3, 0, 1, 2)
        grid.addWidget(self.clock, 4, 0, 1, 2, CENTRE)
        self._offers.changed.connect(self._make_room)

    @Slot()
    def _make_room(self) -> None:
        self.show_game(self._offers.controller.session, self._conceals)

    def show_game(self, session: Session, conceals: bool) -> None:
        """Most of it gives way to the result card."""
        self._conceals = conceals
        game = session.game
        has_card = session.result or self._offers.question is not Question.NONE
        is_open = not has_card and not session.seating.is_watched
        self.text.setText(game.display.notes(session.position.state))
        self.text.setVisible(game.has_passes and (not has_card or session.is_studied))
        self._ownership.setVisible(game.has_passes and not has_card and not conceals)
        self._pass.setVisible(
            game.has_passes and not session.result and not session.seating.is_watched
        )
        self._play_on.setVisible(bool(session.count) and not session.stop_here)
        for each in self._endings:
            each.setVisible(is_open and not session.is_studied)
        self.clock.setText(f"Clock: {session.clock.control.title if session.clock else 'none'}")
        self.clock.setVisible(not session.is_studied and not has_card)
