"""One player's bar: their score, who plays, and how much the computer has trained."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QSlider, QVBoxLayout

from plyglass.errors import InputError
from plyglass.explain.wording import signed
from plyglass.poker.levels import levels
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Choices, Line, MenuButton, label, tip
from plyglass.ui.play.seat import KINDS
from plyglass.ui.poker import wording
from plyglass.ui.poker.controller import PokerController

SLIDER = (
    "How long the computer has practised against itself. At hold'em's top notch, it also solves "
    "the turn and the river again when they arrive."
)
EXPLOITABILITY = (
    "Its exploitability: what the best possible opponent, who knew its strategy but not its "
    "cards, would win from it on average over both seats. Perfect play has 0."
)


class TrainingSlider(QSlider):
    def event(self, event: QEvent) -> bool:
        """While it has the keyboard, the arrows move it and not the review."""
        is_arrow = isinstance(event, QKeyEvent) and event.key() in (
            Qt.Key.Key_Left,
            Qt.Key.Key_Right,
        )
        if is_arrow and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)


class PlayerBar(QFrame):
    def __init__(self, controller: PokerController) -> None:
        super().__init__()
        self.setObjectName("card")
        self._controller = controller
        self.player = 0
        self.name = label("name")
        self.chips = label("note")
        menu = QMenu(self)
        self.kinds = Choices(menu, KINDS)
        self.kinds.chosen.connect(self._set_kind)
        self.kind_button = MenuButton(menu, "Who plays")
        self.slider = TrainingSlider(Qt.Orientation.Horizontal)
        self.slider.setToolTip(tip(SLIDER))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setMinimumWidth(60)
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(self._set_level)
        self.training = Line()
        self.weakness = Line("note")
        self.training.setFont(theme.font(bold=True))
        self.weakness.setToolTip(tip(EXPLOITABILITY))
        self._lay_out()
        controller.measured.connect(self._show_weakness)

    def _lay_out(self) -> None:
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 0, 8, 0)
        row.setSpacing(10)
        for upper, lower in ((self.name, self.chips), (self.training, self.weakness)):
            pair = QVBoxLayout()
            pair.setSpacing(0)
            pair.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            pair.addWidget(upper)
            pair.addWidget(lower)
            row.addLayout(pair)
        row.insertWidget(1, self.kind_button)
        row.insertWidget(2, self.slider, 100)
        row.addStretch(1)

    def show_player(self, player: int) -> None:
        self.player = player
        match = self._controller.match
        entrant = match.entrants[player]
        name = wording.player_names(match)[player]
        self.setFixedHeight(round(48 * theme.zoom()))
        for part, width in ((self.name, 84), (self.kind_button, 104)):
            part.setFixedWidth(round(width * theme.zoom()))
        self.training.setFixedWidth(round(215 * theme.zoom()))
        self.name.setText(name)
        chips = -match.score.chips if player else match.score.chips
        self.chips.setText(f"{signed(chips)} {'chip' if abs(chips) == 1 else 'chips'}")
        kind = "computer" if entrant.computer else "human"
        self.kinds.tick(kind)
        self.kind_button.setText(KINDS[kind])
        self.kind_button.setAccessibleName(f"Who plays as player {player + 1}")
        for widget in (self.slider, self.training, self.weakness):
            widget.setVisible(entrant.computer)
        offered = levels(match.variant)
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, len(offered) - 1)
            self.slider.setValue(offered.index(entrant.level))
        training = wording.training(entrant.level)
        self.training.setText(training)
        self.slider.setAccessibleName(f"Training of {name}")
        self.slider.setAccessibleDescription(training)
        self._show_weakness()

    @Slot()
    def _show_weakness(self) -> None:
        match = self._controller.match
        known = self._controller.exploitabilities
        level = match.entrants[self.player].level
        if level not in known:
            text = "Getting ready…"
        elif isinstance(found := known[level], InputError):
            text = "Its strategy cannot be read"
        else:
            text = wording.weakness(found)
        self.weakness.setText(text)

    @Slot(str)
    def _set_kind(self, kind: str) -> None:
        entrant = self._controller.match.entrants[self.player]
        self._controller.enter(self.player, replace(entrant, computer=kind == "computer"))

    @Slot(int)
    def _set_level(self, notch: int) -> None:
        match = self._controller.match
        entrant = replace(match.entrants[self.player], level=levels(match.variant)[notch])
        self._controller.enter(self.player, entrant)
