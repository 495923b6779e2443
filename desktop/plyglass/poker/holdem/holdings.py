"""The 1,326 pairs of hole cards, numbered, so that a range is an array."""

import cython

from plyglass.poker.cards import Cards

if not cython.compiled:
    from plyglass.poker.ranking import card_set

    COUNT = 1326

HOLDINGS: list[Cards] = [(high, low) for high in range(52) for low in range(high)]
HIGH = [high for high, _ in HOLDINGS]
LOW = [low for _, low in HOLDINGS]
CARDS = [card_set(hole) for hole in HOLDINGS]


def number_of(hole: Cards) -> int:
    high = max(hole)
    low = min(hole)
    return high * (high - 1) // 2 + low


def starting_hand(hole: Cards) -> int:
    """One of 169: a cell of the 13×13 grid, with suited hands on one side of the diagonal."""
    high = max(hole) // 4
    low = min(hole) // 4
    return 13 * high + low if hole[0] % 4 == hole[1] % 4 else 13 * low + high
