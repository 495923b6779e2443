"""What a player's decisions cost, judged by what could be known when each was made."""

from collections.abc import Mapping
from typing import NamedTuple

from plyglass.poker.betting import Action, Betting
from plyglass.poker.strategy import NEGLIGIBLE, Insight


class Cost(NamedTuple):
    step: int  # Its place among the hand's actions.
    betting: Betting  # As it stood before.
    taken: Action
    best: Action
    chips: float  # How much more the best action was expected to bring.
    is_sampled: bool


def costliest(betting: Betting, insights: Mapping[int, Insight], is_weak: bool) -> Cost | None:
    """Among the steps that `insights` explains, unless none cost more than its values' error.

    A value supposes that the strategy plays the rest of the hand. If that `is_weak`, its later
    blunders would be blamed on the player, so only an action that ends the hand is judged.
    """
    steps = betting.steps()
    costs = []
    for step, insight in insights.items():
        before, taken = steps[step]
        if is_weak and before.play(taken).seat is not None:
            continue
        slack = NEGLIGIBLE * before.pot
        best = _best_action(insight, slack)
        chips = insight.values[best] - insight.values[taken]
        if chips > slack + 2 * insight.margin:
            costs.append(Cost(step, before, taken, best, chips, bool(insight.margin)))
    return max(costs, key=lambda cost: cost.chips, default=None)


def _best_action(insight: Insight, slack: float) -> Action:
    """Of those that are worth about the most, the one that the strategy takes most often."""
    least = max(insight.values.values()) - slack
    good = [action for action, value in insight.values.items() if value >= least]
    return max(good, key=insight.mix.__getitem__)
