"""One game of self-play, turned into equations for the weights.

Samuel's idea: a search sees further than the evaluation, so move the evaluation towards what the
search finds. Here each search's line ends in a quiet position. Its estimate, read as a chance of
winning, is compared with a blend of the later searches' estimates and the result (TD-leaf).
"""

import random
from dataclasses import dataclass

from plyglass.engine.evaluation import WeightedTerms
from plyglass.engine.full.full import Full
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.engine.terms import Weights
from plyglass.explain.chance import logistic
from plyglass.games.position import Position
from plyglass.lab.experiments.linear import Matrix
from plyglass.lab.experiments.openings import opening
from plyglass.lab.experiments.tournament import POINTS
from plyglass.search.evaluations import Tell, Weighted

LAMBDA = 0.9  # The share of the target that comes from further on than the next search.
LONGEST_GAME = 300
Features = list[tuple[int, float]]  # Each weight's number, and its count; zeros are left out.


@dataclass
class NormalEquations:
    """`matrix` × weights = `right`, whose solution fits the games best."""

    matrix: Matrix
    right: list[float]

    @classmethod
    def empty(cls, size: int) -> "NormalEquations":
        return cls([[0.0] * size for _ in range(size)], [0.0] * size)

    def add(self, features: Features, log_odds: float, target: float) -> None:
        """One step of Newton's method for logistic regression, from the present weights."""
        chance = logistic(log_odds)
        slope = chance * (1 - chance)
        for row, count in features:
            self.right[row] += count * (slope * log_odds + target - chance)
            line = self.matrix[row]
            scaled = slope * count
            for column, other in features:
                line[column] += scaled * other

    def scale(self, factor: float) -> None:
        for row in (*self.matrix, self.right):
            row[:] = [factor * value for value in row]

    def merge(self, other: "NormalEquations") -> None:
        rows = zip([*self.matrix, self.right], [*other.matrix, other.right], strict=True)
        for row, other_row in rows:
            row[:] = [value + added for value, added in zip(row, other_row, strict=True)]


@dataclass(frozen=True)
class SelfPlay:
    start: Position
    weighted: Weighted
    unit: float  # The score that is worth odds of e to 1.
    depth: int
    seeds: list[str]  # One for each game.

    def learn(self, tell: Tell | None = None) -> NormalEquations:
        terms = self.start.game.evaluations.evaluators[self.weighted.base].terms
        equations = NormalEquations.empty(len(terms.kinds) * (2 if terms.phases > 1 else 1))
        for seed in self.seeds:
            steps, target = self._play(seed)
            for features, log_odds in reversed(steps):
                if features:
                    equations.add(features, log_odds, target)
                target = LAMBDA * target + (1 - LAMBDA) * logistic(log_odds)
        return equations

    def _play(self, seed: str) -> tuple[list[tuple[Features, float]], float]:
        """What each search expected, and the first player's result."""
        game = self.start.game
        dice = random.Random(seed)
        table = Table(2)
        position = opening(self.start, 2 * game.opening_plies, seed, is_held_out=False)
        weights = game.evaluations.weigh(self.weighted.base, self.weighted.weights)
        steps: list[tuple[Features, float]] = []
        while not position.result and len(steps) < LONGEST_GAME:
            rules = position.rules()
            evaluation = game.evaluations.evaluators[self.weighted.base].build(rules, weights)
            assert isinstance(evaluation, WeightedTerms)
            search = Full(rules, evaluation, Limits(), table)
            search.shuffle_root(dice.getrandbits(32))
            for depth in range(1, self.depth + 1):
                found = search.run(depth)
            if found.proven:
                return steps, _proven_result(found.points)
            for move in found.line:
                rules.play(move)
            # Only a score that is the plain sum of the terms says anything about their weights.
            is_static = evaluation.value() == round(found.points * 1e6)
            is_sum = is_static and not evaluation.is_drawn_ending(found.points < 0)
            features = _features(evaluation, weights) if is_sum else []
            steps.append((features, found.points / self.unit))
            position = Position(game, position.after(found.line[0]).state)
        return steps, POINTS[position.result or "draw"]


def _proven_result(points: float) -> float:
    if points == 0:
        return POINTS["draw"]
    return POINTS["first" if points > 0 else "second"]


def _features(evaluation: WeightedTerms, weights: Weights) -> Features:
    # A user's game may name further terms as it goes on, and those have no weight to learn.
    terms = enumerate(evaluation.explain()[: len(weights.terms)])
    phases = len(weights.by_phase)
    leads = [(index, lead) for index, term in terms if (lead := term.first - term.second)]
    if phases == 1:
        return [(index, float(lead)) for index, lead in leads]
    late = evaluation.stage() / (phases - 1)
    shares = [(end, share) for end, share in enumerate((1 - late, late)) if share]
    return [(2 * index + end, lead * share) for index, lead in leads for end, share in shares]
