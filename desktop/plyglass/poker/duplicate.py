"""Duplicate matches: each deal is played twice with seats swapped, which cancels much luck."""

import random
from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from plyglass.poker.hand import Hand, hand_from
from plyglass.poker.solving_gain import gain_sample
from plyglass.poker.strategy import Player
from plyglass.poker.variants import HOLDEM, Variant

FEWEST_DEALS = 500  # With fewer, a normal interval cannot be trusted.
MOST_DEALS = 100_000_000
DEALS_A_BOARD = 10  # In hold'em, where looking a board up costs more than playing on it.
DEALS_A_SOLVED_BOARD = 200
FEWEST_SOLVED_BOARDS = 30


class Winnings(NamedTuple):
    """In chips a hand."""

    deals: int
    mean: float
    margin: float  # Half the 95% interval.
    solved_boards: int = 0

    def plus_solving(self, gains: Sequence[float]) -> "Winnings":
        """`gains` are independent samples of what solving adds."""
        margin = hypot(self.margin, margin_of(gains))
        return Winnings(self.deals, self.mean + fmean(gains), margin, len(gains))


def margin_of(samples: Sequence[float]) -> float:
    return 1.96 * stdev(samples) / sqrt(len(samples))


def duplicate_match(
    variant: Variant, one: Player, other: Player, deals: int, seed: int
) -> Winnings:
    """What `one` wins. Solving is too slow for every deal, so what it adds is measured apart."""
    stored = one.without_solving(), other.without_solving()
    if stored == (one, other):
        return _played_out(variant, one, other, deals, seed)
    is_level = stored[0] is stored[1]  # A strategy wins exactly nothing from itself.
    winnings = Winnings(0, 0.0, 0.0) if is_level else _played_out(variant, *stored, deals, seed)
    boards = max(FEWEST_SOLVED_BOARDS, deals // DEALS_A_SOLVED_BOARD)
    return winnings.plus_solving([gain_sample(variant, one, other, seed, n) for n in range(boards)])


def _played_out(variant: Variant, one: Player, other: Player, deals: int, seed: int) -> Winnings:
    """Deals that share a board count as one sample for the interval."""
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
    return Winnings(shared * len(samples), fmean(samples), margin_of(samples))


def _played(hand: Hand, players: tuple[Player, Player], dice: random.Random) -> int:
    while (payoff := hand.payoff) is None:
        seen = hand.information_set()
        hand = hand.play(players[seen.seat].choose(seen, dice))
    return payoff
