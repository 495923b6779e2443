"""How good hole cards are: their strength on the river, averaged over the cards to come.

Strength is the share of the pot won against one random hand. Its average is the equity.
"""

from array import array
from math import comb

import cython

from plyglass.poker.cards import Cards

if not cython.compiled:
    from math import sqrt

    from plyglass.engine.bits import Bits, popcount, scramble
    from plyglass.poker.holdem.holdings import CARDS, COUNT, HIGH, LOW
    from plyglass.poker.ranking import card_bit, card_set, rank_of

SAMPLED_BOARDS = 500  # For each opposing hand before the flop, where there are 1,712,304.


def sort_by_digit(keys: list[Bits], into: list[Bits], count: int, shift: int) -> None:
    """One pass of a radix sort, on ten bits."""
    starts = cython.declare(cython.int[1025])
    for digit in range(1025):
        starts[digit] = 0
    for index in range(count):
        starts[(keys[index] >> shift & 1023) + 1] += 1
    for digit in range(1024):
        starts[digit + 1] += starts[digit]
    for index in range(count):
        place = keys[index] >> shift & 1023
        into[starts[place]] = keys[index]
        starts[place] += 1


def add_strengths(board: Bits, sums: list[float], squares: list[float]) -> None:
    """Every holding's strength on a full board. Sorted, each beats those before it."""
    keys = cython.declare(cython.ulonglong[1326])
    spare = cython.declare(cython.ulonglong[1326])
    count = 0
    for holding in range(COUNT):
        if not board & CARDS[holding]:
            spare[count] = cython.cast(Bits, rank_of(board | CARDS[holding])) << 11 | holding
            count += 1
    sort_by_digit(spare, keys, count, 11)
    sort_by_digit(keys, spare, count, 21)
    sort_by_digit(spare, keys, count, 31)

    # The opponent cannot hold our cards, so count how many of those passed hold each card.
    passed = cython.declare(cython.int[52])
    for card in range(52):
        passed[card] = 0
    start = 0
    end = 0
    while start < count:
        while end < count and keys[end] >> 11 == keys[start] >> 11:
            spare[end] = start - passed[HIGH[keys[end] & 2047]] - passed[LOW[keys[end] & 2047]]
            end += 1
        for index in range(start, end):
            passed[HIGH[keys[index] & 2047]] += 1
            passed[LOW[keys[index] & 2047]] += 1
        for index in range(start, end):
            holding = keys[index] & 2047
            beaten_or_tied = end - passed[HIGH[holding]] - passed[LOW[holding]] + 1
            strength = (spare[index] + beaten_or_tied) * (0.5 / 990)
            sums[holding] += strength
            squares[holding] += strength * strength
        start = end


def add_run_outs(
    board: Bits, first: int, missing: int, sums: list[float], squares: list[float]
) -> None:
    if missing == 0:
        add_strengths(board, sums, squares)
        return
    for card in range(first, 52):
        if not board & card_bit(card):
            add_run_outs(board | card_bit(card), card + 1, missing - 1, sums, squares)


def outlook(board: Cards) -> tuple["array[float]", "array[float]"]:
    """By holding, from the flop on: the equity, and the standard deviation of the strength."""
    equities = array("d", bytes(8 * COUNT))
    deviations = array("d", bytes(8 * COUNT))
    sums = equities
    squares = deviations
    cards = card_set(board)
    missing = 5 - len(board)
    run_outs = comb(50 - len(board), missing)
    with cython.nogil:
        add_run_outs(cards, 0, missing, cython.address(sums[0]), cython.address(squares[0]))
        for holding in range(COUNT):
            sums[holding] /= run_outs
            squares[holding] = sqrt(max(0.0, squares[holding] / run_outs - sums[holding] ** 2))
    return equities, deviations


def add_wins(own: Bits, board: Bits, first: int, missing: int, wins: list[float]) -> None:
    if missing:
        for card in range(first, 52):
            if not (own | board) & card_bit(card):
                add_wins(own, board | card_bit(card), card + 1, missing - 1, wins)
        return
    ours = rank_of(own | board)
    for holding in range(COUNT):
        if not (own | board) & CARDS[holding]:
            theirs = rank_of(board | CARDS[holding])
            if ours > theirs:
                wins[holding] += 1
            elif ours == theirs:
                wins[holding] += 0.5


def add_sampled_wins(own: Bits, samples: int, wins: list[float]) -> None:
    dice = own
    for holding in range(COUNT):
        if own & CARDS[holding]:
            continue
        for _ in range(samples):
            board = 0
            while popcount(board) < 5:
                dice += 1
                board |= card_bit(scramble(dice) % 52) & ~(own | CARDS[holding])
            ours = rank_of(own | board)
            theirs = rank_of(CARDS[holding] | board)
            if ours > theirs:
                wins[holding] += 1
            elif ours == theirs:
                wins[holding] += 0.5


def pot_shares(hole: Cards, board: Cards) -> "array[float]":
    """The equity against each holding. Exact from the flop on; 0 where a card is taken."""
    totals = array("d", bytes(8 * COUNT))
    wins = totals
    own = card_set(hole)
    cards = card_set(board)
    missing = 5 - len(board)
    samples = comb(48 - len(board), missing) if board else SAMPLED_BOARDS
    with cython.nogil:
        if cards:
            add_wins(own, cards, 0, missing, cython.address(wins[0]))
        else:
            add_sampled_wins(own, samples, cython.address(wins[0]))
    return array("d", [total / samples for total in totals])
