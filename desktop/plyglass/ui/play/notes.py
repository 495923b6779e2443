"""A game's own notes beside the board, with the buttons of a game that has passes."""

from PySide6.QtWidgets import QGridLayout, QWidget

from plyglass.play.session import Session
from plyglass.ui.commands import Commands
from plyglass.ui.common.widgets import button, label


class GameNotes(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.text = label("note")
        self.text.setWordWrap(True)
        self._in_play = [button(each, wide=True) for each in (commands.pass_turn, commands.resign)]
        self._play_on = button(commands.play_on, wide=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 0, 4)
        grid.setSpacing(5)
        grid.addWidget(self.text, 0, 0, 1, 2)
        for column, each in enumerate(self._in_play):
            grid.addWidget(each, 1, column)
        grid.addWidget(self._play_on, 2, 0, 1, 2)
        grid.addWidget(button(commands.ownership, quiet=True, wide=True), 3, 0, 1, 2)

    def show_game(self, session: Session) -> None:
        self.text.setText(session.game.notes(session.position.state))
        self.setVisible(session.game.has_passes)
        self._play_on.setVisible(bool(session.count))
        for each in self._in_play:
            each.setVisible(not session.result and not session.is_watched)
