"""Duplicate matches: each deal is played twice with seats swapped, which cancels much luck."""

import random
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from plyglass.poker.hand import Hand, hand_from
from plyglass.poker.strategy import Player
from plyglass.poker.variants import HOLDEM, Variant

FEWEST_DEALS = 500  # With fewer, a normal interval cannot be trusted.
MOST_DEALS = 100_000_000
DEALS_A_BOARD = 10  # In hold'em, where looking a board up costs more than playing on it.


class Winnings(NamedTuple):
    """In chips a hand."""

    deals: int
    mean: float
    margin: float  # Half the 95% interval.


def duplicate_match(
    variant: Variant, one: Player, other: Player, deals: int, seed: int
) -> Winnings:
    """What `one` wins. Deals that share a board count as one sample for the interval."""
    cards = random.Random(f"cards {seed}")
    dice = random.Random(f"choices {seed}")
    shared = DEALS_A_BOARD if variant is HOLDEM else 1
    samples = []
    for _ in range(deals // shared):
        board = cards.sample(variant.deck, variant.board_cards)
        rest = [card for card in variant.deck if card not in board]
        won = 0
        for _ in range(shared):
            hand = hand_from(variant, (*cards.sample(rest, 2 * variant.hole_cards), *board))
            won += _played(hand, (one, other), dice) - _played(hand, (other, one), dice)
        samples.append(won / (2 * shared))
    margin = 1.96 * stdev(samples) / sqrt(len(samples))
    return Winnings(shared * len(samples), fmean(samples), margin)


def _played(hand: Hand, players: tuple[Player, Player], dice: random.Random) -> int:
    while (payoff := hand.payoff) is None:
        seen = hand.information_set()
        hand = hand.play(players[seen.seat].choose(seen, dice))
    return payoff
