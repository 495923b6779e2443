"""The column of cards that explains one poker decision."""

from PySide6.QtCore import Signal, Slot

from plyglass.poker.costs import Cost, costliest
from plyglass.poker.hand import Hand
from plyglass.poker.strategy import Insight
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CardColumn
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.decision import DecisionCard
from plyglass.ui.poker.panel.equity import EquityCard
from plyglass.ui.poker.panel.explainer import Answer, Explainer, Question
from plyglass.ui.poker.panel.history import HistoryCard
from plyglass.ui.poker.panel.opponent import OpponentCard
from plyglass.ui.poker.panel.purpose_wording import cost_line
from plyglass.ui.poker.panel.viewpoint import (
    Levels,
    Names,
    Viewpoint,
    last_word,
    live_view,
    past_view,
)


class PokerPanel(CardColumn):
    reviewing = Signal(object)  # The earlier `Hand` under review, or None for the end.
    working = Signal(bool)  # Whether figures are still to come.
    judged = Signal()  # `cost` and `verdict` have been brought up to date.

    def __init__(self) -> None:
        cards = HistoryCard(), DecisionCard(), EquityCard(), OpponentCard()
        super().__init__(*cards)
        self.history, self.decision, self.equity, self.opponent = cards
        self.view: Viewpoint | None = None
        self.insight: Insight | None = None
        self.cost: Cost | None = None  # Of a lone human's costliest decision in a finished hand.
        self.verdict = ""
        self._hand: Hand | None = None
        self._names: Names = ("", "")
        self._levels: Levels = (None, None)
        self._step: int | None = None  # The decision under review.
        self._explainer = Explainer(self)
        self._explainer.answered.connect(self._refresh)
        self.setAccessibleName("Why the hand is played this way")
        self.history.chips.chosen.connect(self._review)
        self.history.chips.stepped.connect(self.step)
        self._refresh()

    def show_hand(self, hand: Hand, names: Names, levels: Levels) -> None:
        """A finished hand keeps the players who played it, though the seats may change."""
        if hand != self._hand or hand.to_move:
            self._names = names
            self._levels = levels
        self._turn_to(hand)

    def clear(self) -> None:
        self._names = ("", "")
        self._turn_to(None)

    @Slot(int)
    def step(self, by: int) -> None:
        """Through a finished hand's decisions; past the last lies the end."""
        end = len(self.history.chips.steps)
        self._review(max(0, (end if self._step is None else self._step) + by))

    @Slot()
    def show_costliest(self) -> None:
        if self.cost:
            self._review(self.cost.step)

    @Slot(int)
    def _review(self, index: int) -> None:
        if not self._hand or self._hand.to_move:
            return
        steps = self._hand.steps()
        step = index if index < len(steps) else None
        if step != self._step:
            self._step = step
            self._refresh()
            self.reviewing.emit(None if step is None else steps[step][0])

    def _turn_to(self, hand: Hand | None) -> None:
        if not hand or not self._hand or hand.holes != self._hand.holes:
            self._explainer.forget()
        was_reviewing = self._step is not None
        self._hand = hand
        self._step = None
        self._refresh()
        if was_reviewing:
            self.reviewing.emit(None)

    @Slot()
    def _refresh(self) -> None:
        hand = self._hand
        selected = None
        if hand and not hand.to_move:
            selected = last_word(hand, self._levels) if self._step is None else self._step
        if hand and selected is not None:
            self.view = past_view(hand, selected, self._names, self._levels)
        else:
            self.view = live_view(hand, self._names, self._levels) if hand else None
        view = self.view
        betting = hand.betting if hand else None
        answer = self._explainer.ask(Question(view.level, view.seen)) if view else Answer()
        self.insight = answer.insight
        is_reviewing = self._step is not None
        self.setMinimumWidth(round(380 * theme.zoom()))
        self.history.show_betting(betting, self._names, self._levels, selected, is_reviewing)
        self.decision.show_view(view, answer, answer.problem or self._why_no_mix())
        self.equity.show_view(view, self.insight)
        self.opponent.show_view(view, self.insight)
        for card in (self.equity, self.opponent):
            card.setVisible(view is not None)
        self.working.emit(bool(view) and not (answer.insight or answer.problem))
        self._judge()

    def _judge(self) -> None:
        """Two humans get no verdict, since it would tell of cards that were never shown."""
        hand = self._hand
        answers = {}
        if hand and not hand.to_move and any(self._levels):
            for step in range(len(hand.steps())):
                view = past_view(hand, step, self._names, self._levels)
                if view.is_human:
                    answers[step] = self._explainer.ask(Question(view.level, view.seen))
        insights = {step: answer.insight for step, answer in answers.items() if answer.insight}
        self.cost = None
        if not hand or not answers or any(answer.problem for answer in answers.values()):
            self.verdict = ""
        elif len(insights) < len(answers):
            self.verdict = "Weighing your decisions…"
        else:
            is_weak = any(level.is_weak for level in self._levels if level)
            self.cost = costliest(hand.betting, insights, is_weak)
            self.verdict = cost_line(self.cost, is_weak)
        self.judged.emit()

    def _why_no_mix(self) -> str:
        if not self.view:
            return wording.PRIVATE if self._hand else "Decisions are explained here."
        return wording.WORKING if self.view.is_to_act else wording.WAITING
