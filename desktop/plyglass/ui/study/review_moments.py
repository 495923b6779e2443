"""A button for each of the moves that decided a game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from plyglass.explain.review_summary import MOMENTS, Moment
from plyglass.explain.review_wording import moment_name, moment_words
from plyglass.ui.common.widgets import label, tip


class MomentsRow(QWidget):
    chosen = Signal(int)  # The ply that follows the move.

    def __init__(self) -> None:
        super().__init__()
        # Long moves must not widen the panel.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._moments: Sequence[Moment] = ()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(label("note", "Key moments"))
        self.buttons = [QToolButton() for _ in range(MOMENTS)]
        for index, made in enumerate(self.buttons):
            made.setProperty("fact", True)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.clicked.connect(partial(self._choose, index))
            row.addWidget(made)
        row.addStretch()

    def show_moments(self, moments: Sequence[Moment], sides: Sequence[str]) -> None:
        self._moments = moments
        self.setVisible(bool(moments))
        for index, made in enumerate(self.buttons):
            made.setVisible(index < len(moments))
        for made, moment in zip(self.buttons, moments, strict=False):
            words = moment_words(moment, sides[moment.side])
            made.setText(moment_name(moment).replace("&", "&&"))
            made.setToolTip(tip(words))
            made.setAccessibleName(f"Key moment: {words}")

    def _choose(self, index: int) -> None:
        self.chosen.emit(self._moments[index].ply + 1)
