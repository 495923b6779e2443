"""The poker table with its two players, the buttons, the side panel and the score."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from plyglass.poker.hand import Hand
from plyglass.ui.common.splitter import PanelSplitter
from plyglass.ui.common.widgets import Line, button
from plyglass.ui.poker import wording
from plyglass.ui.poker.action_bar import ActionBar
from plyglass.ui.poker.commands import PokerCommands
from plyglass.ui.poker.controller import PokerController
from plyglass.ui.poker.panel.side import PokerPanel
from plyglass.ui.poker.picture import near_player, open_seats, table_picture
from plyglass.ui.poker.seat import PlayerBar
from plyglass.ui.poker.table import Table


class PokerScreen(QWidget):
    def __init__(self, controller: PokerController, commands: PokerCommands) -> None:
        super().__init__()
        self._controller = controller
        self._reviewed: Hand | None = None
        self._explained: object = None  # What the panel was last given.
        self.table = Table()
        self.panel = PokerPanel()
        self.bar = ActionBar(commands)
        self.far = PlayerBar(controller)
        self.near = PlayerBar(controller)
        self.score = Line("status")
        self.note = Line("note")
        self.score.setAccessibleName("Score")
        self.splitter = PanelSplitter()
        self._lay_out(button(commands.seed, quiet=True))
        self.setFocusProxy(self.table)
        self.panel.reviewing.connect(self._review)
        self.panel.working.connect(controller.set_explaining)
        self.panel.judged.connect(self._show_verdict)
        self.bar.show_cost.triggered.connect(self.panel.show_costliest)
        self.table.clicked.connect(commands.uncover.trigger)
        commands.back.triggered.connect(lambda: self.panel.step(-1))
        commands.forward.triggered.connect(lambda: self.panel.step(1))

    def _lay_out(self, seed: QWidget) -> None:
        left = QWidget()
        column = QVBoxLayout(left)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addWidget(self.far)
        column.addWidget(self.table, 1)
        column.addWidget(self.bar)
        column.addWidget(self.near)
        self.splitter.fill(left, self.panel)
        footer = QHBoxLayout()
        footer.addSpacing(4)
        footer.addWidget(self.score, 1)
        footer.addWidget(self.note)
        footer.addWidget(seed)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(12, 8, 12, 4)
        whole.setSpacing(5)
        whole.addWidget(self.splitter, 1)
        whole.addLayout(footer)

    def refresh(self) -> None:
        match = self._controller.match
        self._explain()
        self.near.show_player(near_player(match))
        self.far.show_player(1 - near_player(match))
        self.score.setText(wording.score_line(match.score, wording.player_names(match)))
        is_waiting = match.hand_levels != [entrant.level for entrant in match.entrants]
        keys = "Keys: F, C and R" if self._controller.human_may_act else ""
        self.note.setText("The new training counts from the next hand." if is_waiting else keys)
        self._show_hand()

    def _explain(self) -> None:
        """The panel starts afresh whenever it is told, so it is told only of real changes."""
        match = self._controller.match
        news = match.hand, wording.seat_names(match), (match.level_in(0), match.level_in(1))
        if news != self._explained:
            self._explained = news
            self.panel.show_hand(*news)

    def _show_hand(self) -> None:
        controller = self._controller
        match = self._controller.match
        hand = self._reviewed or match.hand
        names = wording.seat_names(match)
        face_up = {0, 1} if self._reviewed else open_seats(match, controller.is_covered)
        self.table.show_picture(table_picture(match, hand, face_up))
        if self._reviewed:
            news = "Looking back, with both hands face up."
        elif match.is_over:
            news = wording.outcome(hand, names)
        elif controller.is_covered:
            news = f"{wording.turn(hand, names)}. The other player should look away."
        elif controller.is_held:
            news = f"Paused. {wording.turn(hand, names)}"
        else:
            news = wording.turn(hand, names)
        self.bar.show_state(controller, news)

    @Slot()
    def _show_verdict(self) -> None:
        self.bar.show_verdict(self.panel.verdict, self.panel.cost is not None)

    @Slot(object)
    def _review(self, earlier: Hand | None) -> None:
        controller = self._controller
        self._reviewed = earlier if controller.match.is_over else None
        if self._reviewed and controller.goes_by_itself and not controller.paused:
            controller.set_paused(True)
        self._show_hand()
