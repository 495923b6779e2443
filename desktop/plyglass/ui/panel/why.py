"""Why the computer chose its move, or a hint its own, and why not another."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal, Slot
from PySide6.QtWidgets import QComboBox

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.alternatives import answer
from plyglass.explain.comparison import Comparison
from plyglass.explain.harmless import harmless_reason
from plyglass.explain.reasons import Explanation, describe
from plyglass.explain.wording import signed
from plyglass.search.thought import Thought
from plyglass.ui.common import theme
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.widgets import Card, label
from plyglass.ui.panel.reason import Reason
from plyglass.ui.panel.variation import Chips

MOST_GROUPS = 3
PROMPT = "Why not…"
USUAL_HEIGHT = 56  # Two lines and the facts, so that the cards below seldom move.
QUICK_SECONDS = 0.15  # Comparing takes about as long as the search did.
SHORTEST_STAY = 60  # Milliseconds. A move that is answered sooner is not worth explaining.
WAITING = "The reason comes with the move."


class WhyCard(Card):
    left = Signal()  # By the pointer.

    def __init__(self) -> None:
        super().__init__("Why this move?")
        self.others = QComboBox()
        self.others.setObjectName("quiet")
        self.others.setAccessibleName("Why not another move?")
        self.others.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.others.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.others.setMaxVisibleItems(16)
        self.others.activated.connect(self._ask)
        self.header.addWidget(self.others)
        self.reason = Reason()
        self.chips = Chips()
        self.groups = label("note")
        self.chips.setAccessibleName("The line after that move")
        self.groups.setWordWrap(True)
        for widget in (self.reason, self.chips, self.groups):
            self.body.addWidget(widget)
        self.thought: Thought | None = None  # The search whose move is explained.
        self._request = Request(self)
        self._patience = QTimer(self, singleShot=True, interval=SHORTEST_STAY)
        self._patience.timeout.connect(self._ask)
        self._may_compare = True
        self._conceals = False
        self.others.addItem(PROMPT)
        self.others.setEnabled(False)
        self._ask()
        self.hide()

    @property
    def is_in_use(self) -> bool:
        """Then a move by the next computer must not take the reason away."""
        is_pointed_at = self.underMouse() or self.others.view().isVisible()
        return bool(self.thought) and (is_pointed_at or self.reason.frame is not None)

    def follow(self, thought: Thought | None, is_idle: bool, conceals: bool) -> None:
        """A long comparison waits until `is_idle`, since a thinking player needs the cores."""
        self.reason.setMinimumHeight(round(USUAL_HEIGHT * theme.zoom()))
        report = thought and thought.report
        if not (thought and thought.is_our_search and report and report.pv and report.stopped_by):
            thought = None
        may_compare = is_idle or not report or report.seconds < QUICK_SECONDS
        conceals = conceals and not (thought and thought.is_hint)
        if thought is self.thought and conceals == self._conceals:
            if may_compare and not self._may_compare and not self.others.currentData():
                self._may_compare = True
                self._ask()
            return
        self.thought = thought
        self._may_compare = may_compare
        self._conceals = conceals
        self.others.clear()
        self.others.addItem(PROMPT)
        self.others.setHidden(conceals)
        if thought and report and not conceals:
            for move in sorted(set(thought.position.moves()) - {report.move}, key=_in_order):
                self.others.addItem(f"Why not {move}?", move)
        self.others.setEnabled(self.others.count() > 1)
        if is_idle or not thought:
            self._ask()
        else:
            self._show_waiting()
            self._patience.start()

    def _show_waiting(self) -> None:
        self._patience.stop()
        self._request.cancel()
        self.heading.setText(_heading(self.thought))
        self.reason.show_text("…" if self.thought else WAITING)
        self.chips.show_thought(None)
        self.chips.hide()
        self.groups.clear()
        self.groups.hide()

    @Slot()
    def _ask(self) -> None:
        self._show_waiting()
        if not self.thought or not self.thought.report:
            return
        chosen = self.thought.report.move
        move = self.others.currentData()
        thought = replace(self.thought)  # The other thread gets a copy that nothing changes.
        if self._conceals and chosen:
            self._request.ask(
                lambda limits, tell: harmless_reason(thought.position, chosen),
                on_answer=partial(self.reason.show_reason, thought.position),
                on_failure=self._show_failure,
            )
            return
        self.reason.show_text(f"Comparing it with {move or 'the next best move'}…")
        compares = self.others.isEnabled() and (bool(move) or self._may_compare)
        self._request.ask(
            partial(_explain, thought, move, compares),
            on_answer=partial(self._show_answer, thought),
            on_progress=partial(self.reason.show_reason, thought.position),
            on_failure=self._show_failure,
        )

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self.reason.show_text(str(error))

    def _show_answer(self, thought: Thought, found: tuple[Comparison, Explanation] | None) -> None:
        if not found:
            return
        comparison, explanation = found
        self.reason.show_reason(thought.position, explanation)
        if comparison.other.pv and self.others.currentData():
            self._show_refutation(thought, comparison)

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def _show_refutation(self, thought: Thought, comparison: Comparison) -> None:
        self.chips.show_thought(replace(thought, report=comparison.other))
        self.chips.show()
        gaps = [f"{name} {signed(gap)}" for name, gap in comparison.differences()[:MOST_GROUPS]]
        mover = thought.position.game.sides[thought.position.side]
        self.groups.setText(f"For {mover}, beside {comparison.best.move}: {', '.join(gaps)}.")
        self.groups.setVisible(bool(gaps))


def _heading(thought: Thought | None) -> str:
    if not thought or not thought.report:
        return "Why this move?"
    move = thought.report.move
    return f"Hint: {move}" if thought.is_hint else f"Why {move}?"


def _explain(
    thought: Thought, move: str | None, compares: bool, limits: Limits, tell: Tell
) -> tuple[Comparison, Explanation] | None:
    """What the move does takes only a moment to find, so it is told before a long comparison."""
    report = thought.report
    assert report is not None
    if not compares or (not move and report.seconds >= QUICK_SECONDS):
        evaluation = thought.plan.evaluation
        tell(
            describe(thought.position, report, evaluation if isinstance(evaluation, str) else None)
        )
    return answer(thought, move, limits) if compares else None


def _in_order(move: str) -> list[str]:
    """9-13 comes before 10-14."""
    return [part.zfill(3) if part.isdigit() else part for part in re.split(r"(\d+)", move)]
