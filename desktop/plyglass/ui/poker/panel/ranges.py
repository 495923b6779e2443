"""The opponent's range, summed by kind of hand."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from math import comb

from plyglass.poker.cards import RANKS, Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.ranking import CATEGORIES
from plyglass.poker.showdown import category
from plyglass.poker.strategy import Insight
from plyglass.ui.poker.panel.viewpoint import Viewpoint

SHAPES = {"": "pair", "s": "suited", "o": "offsuit"}


@dataclass(frozen=True)
class Holding:
    """Hands that differ only in their suits, such as `AKs`, or `Q` in a one-card game."""

    name: str
    in_deck: int  # Combinations of cards that make it.
    possible: int  # Those that use no card in view.
    chance: float  # Given the betting.
    prior: float  # Given only the cards in view.

    @property
    def likelihood(self) -> float:
        """Relative to a random deal, so that AKo does not look three times as likely as AKs."""
        return self.chance / self.prior if self.possible else 0


@dataclass(frozen=True)
class Range:
    holdings: dict[str, Holding]
    made: dict[str, float]
    held_cards: Cards | None  # What the opponent really had, once the hand is over.

    @property
    def held(self) -> str:
        return holding_name(self.held_cards) if self.held_cards else ""


def range_of(view: Viewpoint, insight: Insight) -> Range:
    seen = view.seen
    opponent = insight.opponent
    return Range(_holdings(seen, opponent), _made_hands(seen, opponent), view.opponent_held)


def holding_name(hole: Cards) -> str:
    ranks = "".join(RANKS[card // 4] for card in sorted(hole, reverse=True))
    if len(set(ranks)) == 1:
        return ranks
    return ranks + ("s" if hole[0] % 4 == hole[1] % 4 else "o")


def grid_name(row: int, column: int) -> str:
    """The usual chart: aces first, pairs on the diagonal, and suited hands above it."""
    high, low = RANKS[12 - min(row, column)], RANKS[12 - max(row, column)]
    return high + low + ("s" if row < column else "o" if row > column else "")


def _holdings(seen: InformationSet, opponent: dict[Cards, float]) -> dict[str, Holding]:
    variant = seen.betting.variant
    in_view = {*seen.hole, *seen.board}
    deals = comb(len(variant.deck) - len(in_view), variant.hole_cards)
    kinds: defaultdict[str, list[Cards]] = defaultdict(list)
    for hole in combinations(sorted(variant.deck, reverse=True), variant.hole_cards):
        kinds[holding_name(hole)].append(hole)
    summed = {}
    for name, holes in kinds.items():
        possible = sum(map(in_view.isdisjoint, holes))
        chance = sum(opponent.get(hole, 0) for hole in holes)
        summed[name] = Holding(name, len(holes), possible, chance, possible / deals)
    return summed


def _made_hands(seen: InformationSet, opponent: dict[Cards, float]) -> dict[str, float]:
    """The chance of each category that is possible now, best first; or before the flop, shape."""
    chances: defaultdict[str, float] = defaultdict(float)
    for hole, chance in opponent.items():
        kind = category(hole + seen.board) if seen.board else SHAPES[holding_name(hole)[2:]]
        chances[kind] += chance
    order = reversed(CATEGORIES) if seen.board else SHAPES.values()
    return {kind: chances[kind] for kind in order if kind in chances}
