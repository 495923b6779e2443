"""How the panel presents a search: whose side scores are from, and how plies are counted."""

from dataclasses import dataclass

from plyglass.explain.chance import curve_of, lead
from plyglass.explain.wording import estimated, halves, plies, signed
from plyglass.games.node import SIDES
from plyglass.play.session import Session
from plyglass.search.report import Report
from plyglass.search.thought import Thought


@dataclass(frozen=True)
class Perspective:
    session: Session
    count_pairs: bool
    conceals: bool = False  # A fair game is on, so nothing may help the human.

    def for_max(self, score: float) -> float:
        return -score if self.session.seating.max_side else score

    def role(self, side: int) -> str:
        return "MAX" if side == self.session.seating.max_side else "MIN"

    def who_is_max(self) -> str:
        name = self.session.game.sides[self.session.seating.max_side]
        return f"+ favours {name}, the maximiser (MAX)"

    def headline(self, report: Report) -> str:
        if report.score is not None:
            return signed(self.for_max(report.score))
        if not report.outcome:  # An engine may give only a chance of winning, or nothing.
            return "–" if report.win_rate is None else self.verdict(report)
        if report.outcome == "draw":
            return "0"
        return "+∞" if report.outcome == SIDES[self.session.seating.max_side] else "−∞"

    def lead(self, thought: Thought) -> float:
        if not (report := thought.report):
            return 0
        curve = curve_of(thought.position, report, thought.plan)
        return self.for_max(lead(thought.position, report, curve))

    def verdict(self, report: Report) -> str:
        """The headline, saying how soon a win comes or how likely it is."""
        if report.win_rate is not None:
            chance = (1 + self.for_max(2 * report.win_rate - 1)) / 2
            return estimated(chance) if report.by_network else f"{chance:.0%}"
        if report.plies_to_end is None:
            return "draw" if report.outcome else self.headline(report)
        ending = "win" if report.outcome == SIDES[self.session.seating.max_side] else "loss"
        if report.margin:
            return f"{ending} by {abs(report.margin)}"
        return f"{ending} in {self.ply_number(report.plies_to_end)}"

    def ply_number(self, ply: int) -> str:
        return halves(ply) if self.count_pairs else str(ply)

    def depth(self, depth: int) -> str:
        if self.count_pairs:
            return f"{halves(depth)} {'ply' if depth <= 2 else 'plies'}"
        return plies(depth)

    def other_count(self, depth: int) -> str:
        """The same depth, counted the other way."""
        if self.count_pairs:
            return f"{depth} single {'moves' if depth > 1 else 'move'}"
        return f"{halves(depth)} MAX+MIN {'pairs' if depth > 2 else 'pair'}"
