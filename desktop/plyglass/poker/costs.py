"""What a player's decisions cost, judged by what could be known when each was made."""

from collections.abc import Mapping
from typing import NamedTuple

from plyglass.poker.betting import Action, Betting
from plyglass.poker.strategy import Insight

SLIGHT = 0.01  # Of a bet. A smaller gap may be only what the solver has left over.


class Cost(NamedTuple):
    step: int  # Its place among the hand's actions.
    betting: Betting  # As it stood before.
    taken: Action
    best: Action
    chips: float  # How much more the best action was expected to bring.
    is_sampled: bool


def costliest(betting: Betting, insights: Mapping[int, Insight]) -> Cost | None:
    """Among the steps that `insights` explains, unless none cost more than its values' error."""
    steps = betting.steps()
    costs = []
    for step, insight in insights.items():
        before, taken = steps[step]
        best = max(insight.values, key=insight.values.__getitem__)
        chips = insight.values[best] - insight.values[taken]
        if chips > 2 * insight.margin + SLIGHT * before.variant.rounds[before.round].bet:
            costs.append(Cost(step, before, taken, best, chips, bool(insight.margin)))
    return max(costs, key=lambda cost: cost.chips, default=None)
