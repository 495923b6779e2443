"""A range: a weight for each holding, which is each set of hole cards that a player may have."""

from array import array
from functools import cache
from itertools import combinations
from typing import TypeAlias

from plyglass.poker.cards import Card, Cards
from plyglass.poker.variants import Variant

Range: TypeAlias = "array[float]"  # Of doubles, in the order of `holdings`.


@cache
def holdings(variant: Variant) -> list[Cards]:
    """Each has its high card first."""
    return sorted(combinations(sorted(variant.deck, reverse=True), variant.hole_cards))


def place_of(variant: Variant, hole: Cards) -> int:
    return _places(variant)[tuple(sorted(hole, reverse=True))]


def zeros(variant: Variant) -> Range:
    return array("d", [0.0]) * len(holdings(variant))


def without(variant: Variant, cards: Cards) -> Range:
    """Every holding alike, except those that need one of these cards."""
    weights = array("d", [1.0]) * len(holdings(variant))
    for card in cards:
        for holding in _with_card(variant, card):
            weights[holding] = 0.0
    return weights


def narrowed(weights: Range, likelihoods: Range) -> Range:
    """Bayes' rule, without the division."""
    product = array("d", [0.0]) * len(weights)
    found = product
    for holding in range(len(weights)):
        found[holding] = weights[holding] * likelihoods[holding]
    return product


def scaled(weights: Range, factor: float) -> Range:
    product = array("d", [0.0]) * len(weights)
    found = product
    for holding in range(len(weights)):
        found[holding] = weights[holding] * factor
    return product


def weighted_sum(weights: Range, by_holding: Range) -> float:
    total = 0.0
    for holding in range(len(weights)):
        total += weights[holding] * by_holding[holding]
    return total


def average(weights: Range, by_holding: Range) -> float:
    return weighted_sum(weights, by_holding) / sum(weights)


@cache
def _places(variant: Variant) -> dict[Cards, int]:
    return {hole: place for place, hole in enumerate(holdings(variant))}


@cache
def _with_card(variant: Variant, card: Card) -> list[int]:
    return [place for place, hole in enumerate(holdings(variant)) if card in hole]
