"""What plain minimax would enter at each ply, to set beside a real search."""

import math
from dataclasses import dataclass
from itertools import accumulate

from plyglass.engine.counting import MinimaxCounter
from plyglass.engine.evaluation import Evaluation
from plyglass.engine.limits import Limits
from plyglass.games.position import Position

EXACT_BUDGET = 20_000_000  # Nodes: a fraction of a second.
PROBES = 20_000
# For rules that are written in Python.
SLOW_BUDGET = 12_000
SLOW_PROBES = 100


@dataclass(frozen=True)
class MinimaxCounts:
    per_ply: list[int]
    exact_to: int  # Deeper plies are estimates.


def count_minimax(position: Position, depth: int, limits: Limits) -> MinimaxCounts:
    """Raises `Stopped` if `limits` says so."""
    rules = position.rules()
    budget, probes = (SLOW_BUDGET, SLOW_PROBES) if rules.is_slow() else (EXACT_BUDGET, PROBES)
    counter = MinimaxCounter(rules, Evaluation(), limits)
    estimates = counter.estimated(depth, probes)
    affordable = sum(total <= budget for total in accumulate(estimates)) - 1
    exact = counter.exact(max(1, affordable))
    return MinimaxCounts(exact + estimates[len(exact) :], len(exact) - 1)


def effective_branching(nodes: int, depth: int) -> float:
    """The b for which a uniform tree has that many nodes: 1 + b + b² + ... + b^depth."""
    if depth < 1:
        return 0.0
    low, high = 0.0, math.pow(nodes, 1 / depth)
    for _ in range(40):
        middle = (low + high) / 2
        if sum(middle**ply for ply in range(depth + 1)) < nodes:
            low = middle
        else:
            high = middle
    return high
