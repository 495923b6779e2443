"""The judgement of one move in a review: how much it gave away, and the mark that it earns."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from plyglass.explain.chance import Curve, fitted_curve, odds_scale, point_cost, winning_chance
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import Explanation, describe, fault
from plyglass.explain.review_flaw import flaw_of
from plyglass.games.position import Position
from plyglass.search.plan import MAX_DEPTH, Plan
from plyglass.search.report import Report

Mark = Literal["inaccuracy", "mistake", "blunder"]
Praise = Literal["only move", "sacrifice"]

LEAST_LOSS: dict[Mark, float] = {"blunder": 0.2, "mistake": 0.14, "inaccuracy": 0.06}
GRADES: dict[Mark, str] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
PRAISES: dict[Praise, str] = {"only move": "!", "sacrifice": "!!"}
SIGNS: dict[Mark | Praise, str] = dict([*GRADES.items(), *PRAISES.items()])
SHORT_WIN = 3  # Moves. To miss or allow so short a win is marked, however the game stands.


@dataclass(frozen=True)
class Judgement(Comparison):
    """`other` is the move that was played."""

    praise: Praise | None = None
    is_repeat: bool = False  # It only carries on the mover's mistake of the turn before.

    @property
    def played(self) -> Report:
        return self.other

    def curve(self, report: Report) -> Curve:
        """The game's own scale suits people's games better than one fitted to self-play."""
        swing = deep_swing(self.position, report.score_depth)
        return Curve(odds_scale(self.position), swing or 0)

    def chance(self, report: Report) -> float:
        return winning_chance(self.position, report, self.position.side, self.curve(report))

    def first_chance(self, report: Report) -> float:
        return winning_chance(self.position, report, 0, self.curve(report))

    @property
    def points_lost(self) -> float:
        """In a game that a Monte Carlo search judges, and that ends in a count."""
        if not self.is_sampled:
            return 0
        return max(0, self.sign * ((self.best.score or 0) - (self.played.score or 0)))

    @property
    def cost(self) -> float:
        """The chance lost, or the worth of the points lost. Those count even in a decided game."""
        loss = self.loss if self._is_chance_lost else 0
        if not self.is_sampled:
            return loss
        return min(1, max(loss, self.points_lost * point_cost(self.position)))

    @property
    def mark(self) -> Mark | None:
        if self.is_repeat:
            return None
        slight: Mark | None = "inaccuracy" if self._overlooks_a_short_win() else None
        return next((mark for mark, least in LEAST_LOSS.items() if self.cost >= least), slight)

    @property
    def grade(self) -> str:
        return GRADES[self.mark] if self.mark else ""

    @property
    def is_faulted(self) -> bool:
        return bool(self.mark) or self.is_repeat

    @cached_property
    def flaw(self) -> Explanation:
        """As `why`, but it does not tell which move is better."""
        return flaw_of(self) if self.is_faulted else self.why

    @cached_property
    def why(self) -> Explanation:
        """The reason for a mark. An unmarked move has had too short a look to be faulted."""
        if self.is_sampled and self.mark and self.cost > self.loss:
            return self._why_points_are_lost()
        if self.is_faulted:
            return self._fault()
        is_best = self.best.move == self.played.move or not self.is_best_better
        remark = "" if is_best else f"the search slightly prefers {self.best.move}"
        return describe(self.position, self.played, self.evaluation, remark)

    @property
    def is_best_better(self) -> bool:
        by_points = self.is_sampled and self.cost >= LEAST_LOSS["inaccuracy"]
        return by_points or super().is_best_better

    @property
    def _is_chance_lost(self) -> bool:
        """A Monte Carlo search cannot tell two moves apart by a small gap."""
        return not self.is_sampled or super().is_best_better

    def _fault(self) -> Explanation:
        """The verdict gives the points lost in all, so an area is told without its own figure."""
        why = fault(self)
        for fact in why.facts:
            if round(self.points_lost) and (size := fact.details.get("size")):
                why = replace(why, text=why.text.replace(size, fact.details["place"]))
        return why

    def _why_points_are_lost(self) -> Explanation:
        if (why := self._fault()).facts:
            return why
        return Explanation(
            f"The network expects fewer points after {self.played.move} than after "
            f"{self.best.move}, but the search cannot tell why.",
            [],
        )

    def _overlooks_a_short_win(self) -> bool:
        missed = self.wins_in(self.best), self.wins_in(self.played)
        allowed = self.loses_in(self.played), self.loses_in(self.best)
        if missed[0] == 1 and missed[1] != 1:
            return True
        return any(
            short is not None and short <= SHORT_WIN and (long is None or long >= short + SHORT_WIN)
            for short, long in (missed, allowed)
        )


def deep_swing(position: Position, depth: int) -> float | None:
    """By how much the review's search flatters the mover, if that has been measured."""
    game = position.game
    plan = Plan(game.algorithm, game.evaluations.best)
    odd = fitted_curve(position, plan, MAX_DEPTH - 1)
    even = fitted_curve(position, plan, MAX_DEPTH)
    if not odd or not even:
        return None
    # One size for both, so that a line is worth the same from either side's turn.
    swing = (odd.swing - even.swing) / 2
    return swing if depth % 2 else -swing


def can_be_judged(before: Position, after: Position) -> bool:
    """Whether one legal move leads from one to the other. A null move or a set-up does not."""
    return after.follows(before) and next(after.steps_back())[1] in before.move_codes()
