"""Two moves from one position, in numbers: what the second loses against the first."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt

from plyglass.explain.chance import chance_worth, odds_scale, point_cost, winning_chance
from plyglass.games.facts import LASTING, SLIGHT
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.report import Report
from plyglass.search.styles import OurEvaluation

CLOSE_SCORE = 0.05  # Of the game's odds scale: a tenth of a pawn.
CLOSE_RATE = 0.02  # Of the playouts.
CLOSE_CHANCE = 0.05  # By a network, with the worth of the points.
DECIDED = 0.95  # A winning chance.
NOISE = 6  # Times close: by so much two selective searches of one move often disagree.
MEETING = 5  # Plies. Two lines that meet so soon are the same moves in another order.


@dataclass(frozen=True)
class Comparison:
    position: Position
    best: Report
    other: Report
    evaluation: OurEvaluation | None = None  # That of both searches, unless it is the user's.
    is_next_best: bool = False  # `other` comes from a search of all the remaining moves.

    @property
    def loss(self) -> float:
        """The winning chance that the mover gives up by the other move, from 0 to 1."""
        return max(0.0, self.chance(self.best) - self.chance(self.other))

    def chance(self, report: Report) -> float:
        return winning_chance(self.position, report, self.position.side)

    def wins_in(self, report: Report) -> int | None:
        """The mover's own moves to a forced win."""
        is_won = report.outcome == SIDES[self.position.side]
        return ((report.plies_to_end or 0) + 1) // 2 if is_won else None

    def loses_in(self, report: Report) -> int | None:
        """The opponent's moves to a forced win."""
        is_lost = report.outcome == SIDES[1 - self.position.side]
        return (report.plies_to_end or 0) // 2 if is_lost else None

    def differences(self) -> list[tuple[str, float]]:
        """By group of terms: how the other line ends for the mover. Negative is worse than best."""
        if self.is_sampled or not self.best.terms or not self.other.terms:
            return []
        gaps: dict[str, float] = defaultdict(float)
        for report, sign in ((self.other, self.sign), (self.best, -self.sign)):
            for term in report.terms:
                gaps[term.group or term.name] += sign * term.score
        rounded = [(group, round(gap, 4)) for group, gap in gaps.items()]
        return sorted((each for each in rounded if each[1]), key=lambda each: -abs(each[1]))

    @property
    def is_networks_judgement(self) -> bool:
        """Whether most of the best move's lead lies in what the network adds to the terms."""
        if self.is_sampled or not self.best.terms or not self.other.terms:
            return False
        best, other = (
            sum(term.score for term in report.terms if term.is_network)
            for report in (self.best, self.other)
        )
        return self.sign * (best - other) > self._gap()[0] / 2 > 0

    @property
    def sign(self) -> int:
        """Turns a score into the mover's."""
        return 1 - 2 * self.position.side

    @property
    def is_sampled(self) -> bool:
        return self.best.win_rate is not None and self.other.win_rate is not None

    @property
    def is_best_better(self) -> bool:
        """By more than the two searches could be out."""
        gap, close = self._gap()
        return gap >= close

    @property
    def is_other_better(self) -> bool:
        gap, close = self._gap()
        is_estimate = self.best.outcome not in SIDES and self.other.outcome not in SIDES
        return -gap >= close * (NOISE if is_estimate else 1)

    @property
    def is_gap_slight(self) -> bool:
        """Judged by the scores too, since in a won game even a piece changes the chance little."""
        if self.is_sampled or self.best.outcome or self.other.outcome:
            return self.loss < SLIGHT
        return chance_worth(self.position, self._gap()[0]) < SLIGHT

    @property
    def runaway_leader(self) -> int | None:
        """The side that the scores put far ahead after either move."""
        if self.is_sampled or self.best.outcome or self.other.outcome:
            return None
        chances = [self.chance(self.best), self.chance(self.other)]
        if min(chances) >= DECIDED:
            return self.position.side
        return 1 - self.position.side if max(chances) <= 1 - DECIDED else None

    @property
    def transposes(self) -> bool:
        """Whether the two lines soon reach one position, so that a small gap is only noise."""
        if self.is_sampled or self.best.outcome or self.other.outcome or self.loss >= LASTING:
            return False
        pairs = zip(self._cells_along(self.best), self._cells_along(self.other), strict=False)
        return self.best.move != self.other.move and any(one == two for one, two in pairs)

    def _cells_along(self, report: Report) -> list[object]:
        def play(position: Position, move: str) -> Position:
            return position.play(move, lenient=True)

        _, *positions = accumulate(report.pv[:MEETING], play, initial=self.position)
        return [(position.side, position.cells) for position in positions]

    def _gap(self) -> tuple[float, float]:
        """How much better the best move is, and the least gap that counts."""
        best = self.best
        other = self.other
        if self.is_sampled and best.by_network:
            points = self.sign * ((best.score or 0) - (other.score or 0))
            gap = self.chance(best) - self.chance(other) + points * point_cost(self.position)
            return gap, CLOSE_CHANCE
        if self.is_sampled:
            two_deviations = 1.4 / sqrt(min(best.playouts, other.playouts) or 1)
            return self.chance(best) - self.chance(other), max(CLOSE_RATE, two_deviations)
        if best.outcome in SIDES or other.outcome in SIDES:
            if best.rank() == other.rank():
                return 0, 1
            return self.sign if best.rank() > other.rank() else -self.sign, 1
        gap = self.sign * ((best.score or 0) - (other.score or 0))
        return gap, CLOSE_SCORE * odds_scale(self.position)
