"""Ranks five to seven cards. A better hand gets a greater number.

A set of cards has 16 bits for each suit, one for each rank. A rank is the category, then the set
of ranks that make it, then the set of kickers: sets of one size compare as their cards do.
"""

from collections.abc import Iterable

import cython

from plyglass.errors import InputError
from plyglass.poker.cards import RANKS, SUITS, read_cards

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, popcount

    def card_bit(card: int) -> Bits:
        return bit(16 * (card & 3) + (card >> 2))


CATEGORIES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)


def straight_top(ranks: int) -> int:
    """The top card of the best straight, as a set; the ace also counts below the two."""
    run = ranks << 1 | ranks >> 12
    return highest(run & run << 1 & run << 2 & run << 3 & run << 4, 1) >> 1


def highest(ranks: int, count: int) -> int:
    while popcount(ranks) > count:
        ranks &= ranks - 1
    return ranks


# Looking these up is faster than working them out.
STRAIGHT_TOP = [straight_top(ranks) for ranks in range(8192)]
HIGHEST = [[highest(ranks, count) for ranks in range(8192)] for count in range(6)]
RANK_OF_LETTER = [RANKS.find(chr(code)) for code in range(128)]
SUIT_OF_LETTER = [SUITS.find(chr(code)) for code in range(128)]


def card_set(some: Iterable[int]) -> Bits:
    cards = 0
    for card in some:
        cards |= card_bit(card)
    return cards


def plain_cards(text: str) -> Bits:
    """The set that a text such as `As Kd` or `AsKd` names, or 0 if it needs a closer reading."""
    cards = 0
    rank = -1
    for letter in text:
        if letter == " " and rank < 0:
            continue
        if ord(letter) >= 128:
            return 0
        if rank < 0:
            rank = RANK_OF_LETTER[ord(letter)]
            if rank < 0:
                return 0
        else:
            suit = SUIT_OF_LETTER[ord(letter)]
            if suit < 0 or cards & card_bit(4 * rank + suit):
                return 0
            cards |= card_bit(4 * rank + suit)
            rank = -1
    return cards if rank < 0 else 0


def rank(cards: str) -> int:
    """Five to seven cards, such as `As Kd 7h 7c 2s`. A better hand compares greater."""
    held = plain_cards(cards) if type(cards) is str else 0
    if not held:
        held = card_set(read_cards(cards))
    if not 5 <= popcount(held) <= 7:
        raise InputError(f"A hand to rank has five to seven cards, not {popcount(held)}.")
    return rank_of(held)


def ranked(category: int, leading: int, kickers: int) -> int:
    """`category` is a place in CATEGORIES."""
    return category << 26 | leading << 13 | kickers


def rank_of(cards: Bits) -> int:
    for suit in range(4):
        ranks = cython.cast(cython.int, cards >> 16 * suit & 8191)
        if popcount(ranks) >= 5:  # Seven cards cannot hold both a flush and a full house.
            if STRAIGHT_TOP[ranks]:
                return ranked(8, STRAIGHT_TOP[ranks], 0)
            return ranked(5, HIGHEST[5][ranks], 0)
    return rank_without_flush(cards & 8191, cards >> 16 & 8191, cards >> 32 & 8191, cards >> 48)


def rank_without_flush(c: int, d: int, h: int, s: int) -> int:
    once = c | d | h | s
    twice = (c & d) | (h & s) | ((c | d) & (h | s))
    thrice = (c & d & (h | s)) | (h & s & (c | d))
    four, three = c & d & h & s, HIGHEST[1][thrice]
    if four:
        return ranked(7, four, HIGHEST[1][once ^ four])
    if three and twice != three:
        return ranked(6, three, HIGHEST[1][twice ^ three])
    if STRAIGHT_TOP[once]:
        return ranked(4, STRAIGHT_TOP[once], 0)
    if three:
        return ranked(3, three, HIGHEST[2][once ^ three])
    pairs = HIGHEST[2][twice]
    count = popcount(pairs)  # Which is also the category.
    return ranked(count, pairs, HIGHEST[5 - 2 * count][once ^ pairs])


def count_from(cards: Bits, first: int, missing: int, counts: list[int]) -> None:
    if missing == 0:
        counts[rank_of(cards) >> 26] += 1
        return
    for card in range(first, 52):
        count_from(cards | card_bit(card), card + 1, missing - 1, counts)


def census(size: int) -> dict[str, int]:
    """How many of all the hands of `size` cards fall into each category."""
    counts = cython.declare(cython.int[9], [0, 0, 0, 0, 0, 0, 0, 0, 0])
    count_from(0, 0, size, counts)
    return dict(zip(CATEGORIES, counts, strict=True))
