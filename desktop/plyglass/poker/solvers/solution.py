"""Solving Kuhn or Leduc poker by name."""

from dataclasses import dataclass, field

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted, whole_number
from plyglass.poker.solvers.best_response import Play, exploitability
from plyglass.poker.solvers.cfr import CFR
from plyglass.poker.solvers.discounting import CFRPlus, DiscountedCFR
from plyglass.poker.solvers.game_tree import game_tree
from plyglass.poker.strategy import Mix
from plyglass.poker.variants import find_variant

SOLVERS = {"cfr": CFR, "cfr+": CFRPlus, "dcfr": DiscountedCFR}
TITLES = {"cfr": "CFR", "cfr+": "CFR+", "dcfr": "Discounted CFR"}
MOST_ITERATIONS = 10_000_000


@dataclass(frozen=True)
class Solution:
    game: str
    algorithm: str
    iterations: int
    value: float  # The first player's chips a hand, when both seats follow the strategy.
    exploitability: float  # Chips a hand.
    strategy: dict[str, Mix] = field(repr=False)  # The average one, by `InformationSet.text`.


def solve(
    game: str, iterations: int = 1000, algorithm: str = "cfr+", *, limits: Limits | None = None
) -> Solution:
    """With no iterations the strategy is uniform. Raises `Stopped` if `limits` says so."""
    variant = find_variant(game)
    name = algorithm.strip().lower() if isinstance(algorithm, str) else ""
    if name not in SOLVERS:
        raise InputError(f"There is no poker solver {quoted(algorithm)}. Try {', '.join(SOLVERS)}.")
    whole_number(iterations, "The number of iterations", 0, MOST_ITERATIONS)
    tree = game_tree(variant)
    solver = SOLVERS[name](tree)
    solver.run(iterations, limits or Limits())
    average = solver.average()
    value = Play(tree, average).values()[0]
    gap = exploitability(tree, average)
    return Solution(variant.name, name, iterations, value, gap, tree.by_set(average))
