"""The slider: how much the computer has trained, and whether it solves at the table too."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from plyglass.errors import InputError, quoted
from plyglass.poker.betting import Action
from plyglass.poker.hand import Hand
from plyglass.poker.solvers.solution import solve
from plyglass.poker.solvers.tabular import TabularStrategy
from plyglass.poker.strategy import Strategy
from plyglass.poker.variants import HOLDEM, Variant

ITERATIONS = (0, 3, 10, 30, 100, 1000)  # Of CFR+, for Kuhn and Leduc.
DEALS = (0, 100_000, 500_000, 2_000_000, 40_000_000)  # Of sampled CFR, for hold'em.


@dataclass(frozen=True)
class Level:
    variant: Variant
    training: int
    resolves: bool = False  # It solves the turn and the river again at the table.

    @property
    def unit(self) -> str:
        return "deals" if self.variant is HOLDEM else "iterations"

    @property
    def text(self) -> str:
        """Such as `500,000 deals`."""
        return f"{self.training:,} {self.unit}{', and solves again' if self.resolves else ''}"

    @property
    def is_weak(self) -> bool:
        """Its play is often silly, so its values are no guide to a human's."""
        return self.training < (DEALS if self.variant is HOLDEM else ITERATIONS)[-2]

    def strategy(self) -> Strategy:
        """Trains or reads it on first use, which takes up to a second. Raises `InputError`."""
        return _strategy(self)

    def exploitability(self) -> float | None:
        """In chips a hand, where it is known exactly. As slow as `strategy`."""
        strategy = self.strategy()
        return strategy.exploitability if isinstance(strategy, TabularStrategy) else None


def levels(variant: Variant) -> list[Level]:
    if variant is not HOLDEM:
        return [Level(variant, amount) for amount in ITERATIONS]
    return [*(Level(variant, amount) for amount in DEALS), Level(variant, DEALS[-1], resolves=True)]


@cache
def _strategy(level: Level) -> Strategy:
    if level.variant is not HOLDEM:
        return TabularStrategy(solve(level.variant.name, level.training, "cfr+"))

    # Hold'em's tables take a moment to build, which the small games need not wait for.
    from plyglass.poker.holdem.blueprint import Blueprint
    from plyglass.poker.holdem.strategy_file import read_strategy, strategy_name
    from plyglass.poker.holdem.top_level import ResolvingBlueprint

    if level.resolves:
        stored = Level(HOLDEM, level.training).strategy()
        assert isinstance(stored, Blueprint)
        return ResolvingBlueprint(stored)
    folder = files("plyglass.resources") / "poker"
    return Blueprint(read_strategy(folder / strategy_name(level.training)))


def policy(hand: Hand) -> dict[Action, float]:
    """The best computer's mix of actions, from what the player to act can see."""
    if not isinstance(hand, Hand):
        raise InputError(f"A policy is for a hand from poker.deal, not for {quoted(hand)}.")
    return levels(hand.betting.variant)[-1].strategy().policy(hand.information_set())
