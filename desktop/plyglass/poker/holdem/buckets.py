"""The card abstraction: hands that are alike share a bucket, and are played alike.

Before the flop each of the 169 starting hands is a bucket. Afterwards a bucket is a kind of board,
a band of equity and a band of spread, which tells a draw from a made hand of the same equity.
Earlier buckets are forgotten.
"""

from array import array
from functools import cache, lru_cache
from math import prod
from operator import itemgetter
from typing import NamedTuple

import cython

from plyglass.poker.cards import Cards
from plyglass.poker.holdem.holdings import HOLDINGS, number_of, starting_hand
from plyglass.poker.holdem.strength import outlook
from plyglass.poker.holdem.textures import TEXTURES, texture

if not cython.compiled:
    from math import sqrt


class Grid(NamedTuple):
    equity_bands: int
    spread_bands: int


GRIDS = {3: Grid(32, 5), 4: Grid(16, 3), 5: Grid(16, 1)}  # By the cards on the board.
BUCKETS = (169, *[TEXTURES[cards] * prod(grid) for cards, grid in GRIDS.items()])  # By round.
STARTING_HANDS = array("i", map(starting_hand, HOLDINGS))


class Outlook(NamedTuple):
    """By holding."""

    equities: "array[float]"
    buckets: "array[int]"


def equity_band(equity: float, bands: int) -> int:
    """Bands narrow towards the top, where small differences decide large pots."""
    cube = equity * equity * equity
    return min(bands - 1, cython.cast(cython.int, bands * (0.7 * equity + 0.3 * cube * cube)))


def spread_band(equity: float, deviation: float, bands: int) -> int:
    """The deviation, as a share of the most that this equity allows, is mostly 0.15 to 0.75."""
    spread = deviation / sqrt(max(1e-9, equity * (1 - equity)))
    return max(0, min(bands - 1, cython.cast(cython.int, bands * (spread - 0.15) / 0.6)))


def bucket_all(board: Cards, outlook: tuple["array[float]", "array[float]"]) -> "array[int]":
    equity_bands, spread_bands = GRIDS[len(board)]
    first = texture(board) * equity_bands
    equities, deviations = outlook
    buckets = array("i", STARTING_HANDS)
    found = buckets
    for holding in range(len(buckets)):
        band = spread_band(equities[holding], deviations[holding], spread_bands)
        found[holding] = (
            first + equity_band(equities[holding], equity_bands)
        ) * spread_bands + band
    return buckets


def work_out(board: Cards) -> Outlook:
    figures = outlook(board)
    return Outlook(figures[0], bucket_all(board, figures))


# A flop is 1,176 rivers' work, but up to the naming of suits there are only 1,755 of them.
_work_out_flop = cache(work_out)


@cache
def _renumbering(suits: tuple[int, ...]) -> "itemgetter[tuple[int, ...]]":
    return itemgetter(*[number_of(_renamed(hole, suits)) for hole in HOLDINGS])


def _renamed(cards: Cards, suits: tuple[int, ...]) -> Cards:
    return tuple(sorted([card - card % 4 + suits.index(card % 4) for card in cards]))


@lru_cache(64)
def outlook_on(board: Cards) -> Outlook:
    """For a flop, turn or river. Holdings that share a card with the board get no meaning."""
    if len(board) > 3:
        return work_out(board)
    ranks = [sorted([card // 4 for card in board if card % 4 == suit]) for suit in range(4)]
    suits = tuple(sorted(range(4), key=ranks.__getitem__))
    equities, buckets = _work_out_flop(_renamed(board, suits))
    pick = _renumbering(suits)
    return Outlook(array("d", pick(equities)), array("i", pick(buckets)))


def buckets_on(board: Cards) -> "array[int]":
    return outlook_on(board).buckets if board else STARTING_HANDS
