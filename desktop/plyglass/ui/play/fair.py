"""The two switches of a game against the computer: a fair game, and the coach."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from plyglass.play.helps import help_words
from plyglass.play.session import Session
from plyglass.ui.commands import Commands
from plyglass.ui.common.widgets import RIGHT, Line, label, tip
from plyglass.ui.controller import Controller
from plyglass.ui.panel.switch import Switch
from plyglass.ui.storage.settings import Settings

OPENING_PLIES = 2  # Until both sides have moved, the switch is on offer and nothing is noted.
OFFER = "Would you like a fair game? It hides the line and the score."
HIDDEN = "The line, the score and any threats are hidden until the end."
ALLOWED = "A hint, an undo or a look is allowed, but noted."


def conceals(session: Session, settings: Settings) -> bool:
    """It holds on the computer's turn too, since its line then shows the human's best reply."""
    return settings.fair_game and not session.is_studied and session.is_contest


def _standing(session: Session) -> str:
    if session.helps:
        return "Help was noted"
    return "No help so far" if session.is_contest else "Played without help"


class FairCard(QFrame):
    def __init__(self, controller: Controller, commands: Commands, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName("Help in this game")
        self._controller = controller
        self._commands = commands
        self._settings = settings
        self.helps = Line("note", RIGHT)
        self.note = label("note")
        self.note.setWordWrap(True)
        row = QHBoxLayout()
        row.setSpacing(12)
        row.addWidget(Switch(commands.fair_game))
        row.addWidget(Switch(commands.coach))
        row.addWidget(self.helps, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 2, 14, 2)
        column.setSpacing(0)
        column.addLayout(row)
        column.addWidget(self.note)
        self.note.setContentsMargins(2, 2, 0, 3)
        commands.fair_game.triggered.connect(self._take_switches)
        commands.coach.triggered.connect(self._take_switches)

    def refresh(self) -> None:
        session = self._controller.session
        self._commands.fair_game.setChecked(self._settings.fair_game)
        self._commands.coach.setChecked(self._settings.coach)
        is_concealed = conceals(session, self._settings)
        has_begun = len(session.turns) >= OPENING_PLIES
        if has_begun and not is_concealed:
            self._controller.note_help("look")
        self.setVisible(session.seating.lone_human is not None and not session.is_record)
        self.note.setText(f"{HIDDEN} {ALLOWED}" if is_concealed else OFFER)
        self.note.setVisible(is_concealed or (session.is_contest and not has_begun))
        self.helps.setText(_standing(session) if self._settings.fair_game else "")
        noted = f"Noted with this game: {help_words(session.helps)}." if session.helps else ""
        if is_concealed and noted:
            self.note.setText(f"{HIDDEN} {noted}")
        self.helps.setToolTip(noted and tip(noted))
        self.helps.setAccessibleDescription(noted)

    @Slot()
    def _take_switches(self) -> None:
        self._settings.fair_game = self._commands.fair_game.isChecked()
        self._settings.coach = self._commands.coach.isChecked()
        self._controller.announce()
