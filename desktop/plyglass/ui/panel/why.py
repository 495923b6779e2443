"""Why the computer chose its move, and why not another."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QComboBox

from plyglass.errors import InputError
from plyglass.explain.alternatives import answer
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import Explanation
from plyglass.explain.wording import signed
from plyglass.search.thought import Thought
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import Card, label
from plyglass.ui.panel.variation import Chips

MOST_GROUPS = 3
PROMPT = "Why not…"


class WhyCard(Card):
    def __init__(self) -> None:
        super().__init__("Why this move?")
        self.others = QComboBox()
        self.others.setAccessibleName("Why not another move?")
        self.others.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.others.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.others.setMaxVisibleItems(16)
        self.others.activated.connect(self._ask)
        self.header.addWidget(self.others)
        self.sentence = label()
        self.chips = Chips()
        self.groups = label("note")
        self.chips.setAccessibleName("The line after that move")
        self.sentence.setWordWrap(True)
        self.groups.setWordWrap(True)
        for widget in (self.sentence, self.chips, self.groups):
            self.body.addWidget(widget)
        self.explanation: Explanation | None = None  # The one whose text is on show.
        self._request = Request(self)
        self._thought: Thought | None = None
        self.others.addItem(PROMPT)
        self.others.setEnabled(False)
        self._ask()
        self.hide()

    def follow(self, thought: Thought | None, may_search: bool) -> None:
        report = thought and thought.report
        is_ours = bool(thought and thought.is_our_search)
        # It keeps its place during a search, so that the cards below stay still.
        self.setVisible(is_ours)
        if not (is_ours and report and report.pv and report.stopped_by and may_search):
            thought = None
        if thought is self._thought:
            return
        self._thought = thought
        self.others.clear()
        self.others.addItem(PROMPT)
        if thought and report:
            for move in sorted(set(thought.position.moves()) - {report.move}, key=_in_order):
                self.others.addItem(f"Why not {move}?", move)
        self.others.setEnabled(self.others.count() > 1)
        self._ask()

    @Slot()
    def _ask(self) -> None:
        self._request.cancel()
        thought = self._thought
        move = self.others.currentData()
        self.explanation = None
        self.chips.hide()
        self.groups.hide()
        self.heading.setText("Why this move?")
        if not thought or not (report := thought.report):
            self.sentence.setText("The answer comes when the computer is not thinking.")
        elif not self.others.isEnabled():
            self.sentence.setText(f"{report.move} is the only legal move.")
        else:
            self.heading.setText(f"Why {report.move}?")
            self.sentence.setText(f"Comparing it with {move or 'the next best move'}…")
            self._request.ask(
                lambda limits, _: answer(thought, move, limits),
                partial(self._show_answer, thought),
                on_failure=self._show_failure,
            )

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self.sentence.setText(str(error))

    def _show_answer(self, thought: Thought, found: tuple[Comparison, Explanation]) -> None:
        comparison, self.explanation = found
        self.sentence.setText(self.explanation.text)
        if comparison.other.pv and self.others.currentData():
            self._show_refutation(thought, comparison)

    def _show_refutation(self, thought: Thought, comparison: Comparison) -> None:
        self.chips.show_thought(replace(thought, report=comparison.other))
        self.chips.show()
        gaps = [f"{name} {signed(gap)}" for name, gap in comparison.differences()[:MOST_GROUPS]]
        mover = thought.position.game.sides[thought.position.side]
        self.groups.setText(f"For {mover}, beside {comparison.best.move}: {', '.join(gaps)}.")
        self.groups.setVisible(bool(gaps))


def _in_order(move: str) -> list[str]:
    """9-13 comes before 10-14."""
    return [part.zfill(3) if part.isdigit() else part for part in re.split(r"(\d+)", move)]
