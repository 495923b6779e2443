"""The end of a hand for all holdings at once, in time proportional to their number.

Sorted by strength, each holding beats those before it, so a running sum of the opponent's range
gives what it wins. The opponent cannot hold our cards, so a running sum is also kept for each
card, and taken off.

Cards may be of one *kind*, such as all the sevens where suits do not matter. Holdings of the same
kinds then form a *group*, which is worked out once. An array has `lines` numbers for each group,
one for each way that the earlier betting went, since the processor adds several at a time.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb

import cython

from plyglass.poker.cards import DECK, Cards
from plyglass.poker.ranges import Range, holdings
from plyglass.poker.variants import Variant

if not cython.compiled:
    from plyglass.poker.ranking import card_bit, card_set, rank_of

    NO_CARD = 52
    KINDS = 53
    MOST_LINES = 9


def merged_suits(variant: Variant, board: Cards) -> list[int]:
    """Each card's kind on a full board, where a suit matters only if it can make a flush."""
    suits = [card % 4 for card in board]
    flushes = [suit for suit in range(4) if suits.count(suit) + variant.hole_cards >= 5]
    return [4 * (card // 4) + (card % 4 in flushes) for card in DECK]


@lru_cache(128)
def groups_on(variant: Variant, board: Cards) -> "Groups":
    return Groups(variant, board)


@cache
def _cards_by_holding(variant: Variant) -> tuple["array[int]", "array[int]"]:
    padded = [(*hole, NO_CARD) for hole in holdings(variant)]
    return array("i", [hole[0] for hole in padded]), array("i", [hole[1] for hole in padded])


def floats(count: int) -> "array[float]":
    return array("f", [0.0]) * count


def clear(numbers: list[float], count: int) -> None:
    for index in range(count):
        numbers[index] = 0


def copy_lines(source: list[float], target: list[float], lines: int) -> None:
    for line in range(lines):
        target[line] = source[line]


def add_lines(source: list[float], target: list[float], lines: int) -> None:
    """By way of a local array, or the compiler must fear an overlap and add one at a time."""
    sums = cython.declare(cython.float[9])
    for line in range(lines):
        sums[line] = source[line] + target[line]
    copy_lines(sums, target, lines)


class Groups:
    """Numbered from the weakest. Without `kinds`, every holding is a group of its own."""

    if not cython.compiled:
        collision: list[float]

    def __init__(self, variant: Variant, board: Cards, kinds: Sequence[int] = DECK) -> None:
        unseen = len(variant.deck) - len(board)
        held = variant.hole_cards
        self.deals = comb(unseen, held) * comb(unseen - held, held)  # Of both seats' holdings.
        # The chance that two cards of one kind are the same card.
        for kind, cards in Counter([kinds[c] for c in variant.deck if c not in board]).items():
            self.collision[kind] = 1.0 / cards
        self.sort_holdings(_cards_by_holding(variant), board, array("i", [*kinds, NO_CARD]))

    def sort_holdings(
        self, cards_by_holding: tuple["array[int]", "array[int]"], board: Cards, kinds: "array[int]"
    ) -> None:
        highs, lows = cards_by_holding
        self.holdings = len(highs)
        self.group_of = array("i", [-1]) * self.holdings  # -1 if it needs a card of the board.
        sizes = array("i", [0]) * (KINDS * KINDS)
        taken = card_set(board)
        firsts = []
        for holding in range(self.holdings):
            cards = card_bit(highs[holding])
            if lows[holding] != NO_CARD:
                cards |= card_bit(lows[holding])
            if cards & taken:
                continue
            high = kinds[highs[holding]]
            low = kinds[lows[holding]]
            pair = KINDS * max(high, low) + min(high, low)
            self.group_of[holding] = pair
            sizes[pair] += 1
            if sizes[pair] == 1:
                firsts.append((rank_of(cards | taken), holding))
        firsts.sort()
        self.count = len(firsts)
        self.strength = array("i", [first[0] for first in firsts])
        self.member = array("i", [first[1] for first in firsts])
        self.high = array("i", [0]) * self.count
        self.low = array("i", [0]) * self.count
        self.identical = floats(self.count)  # The chance that two members share two cards.
        places = array("i", [0]) * (KINDS * KINDS)
        for group in range(self.count):
            holding = self.member[group]
            pair = self.group_of[holding]
            places[pair] = group
            self.high[group] = kinds[highs[holding]]
            self.low[group] = kinds[lows[holding]]
            if lows[holding] != NO_CARD:
                self.identical[group] = 1.0 / sizes[pair]
        for holding in range(self.holdings):
            if self.group_of[holding] >= 0:
                self.group_of[holding] = places[self.group_of[holding]]

    # Each of these four names its usual numbers of lines, so that they get unrolled loops.

    def collect(self, by_holding: list[float], by_group: list[float], lines: int) -> None:
        """Sum a range within each group."""
        if lines == MOST_LINES:
            self.collect_lines(by_holding, by_group, MOST_LINES)
        else:
            self.collect_lines(by_holding, by_group, lines)

    def hand_out(self, by_group: list[float], by_holding: list[float], lines: int) -> None:
        """Add each group's value to that of its members."""
        if lines == MOST_LINES:
            self.hand_out_lines(by_group, by_holding, MOST_LINES)
        else:
            self.hand_out_lines(by_group, by_holding, lines)

    def fold(self, reach: list[float], stakes: list[float], value: list[float], lines: int) -> None:
        """Each group wins the stake from all of the opposing `reach` that it does not block."""
        if lines == MOST_LINES:
            self.fold_lines(reach, stakes, value, MOST_LINES)
        elif lines == 1:
            self.fold_lines(reach, stakes, value, 1)
        else:
            self.fold_lines(reach, stakes, value, lines)

    def showdown(
        self, reach: list[float], stakes: list[float], value: list[float], lines: int
    ) -> None:
        """Each group wins the stake from the weaker holdings, and loses it to the stronger."""
        if lines == MOST_LINES:
            self.showdown_lines(reach, stakes, value, MOST_LINES)
        elif lines == 1:
            self.showdown_lines(reach, stakes, value, 1)
        else:
            self.showdown_lines(reach, stakes, value, lines)

    def collect_lines(self, by_holding: list[float], by_group: list[float], lines: int) -> None:
        clear(by_group, self.count * lines)
        for holding in range(self.holdings):
            group = self.group_of[holding]
            if group >= 0:
                source = cython.address(by_holding[holding * lines])
                add_lines(source, cython.address(by_group[group * lines]), lines)

    def hand_out_lines(self, by_group: list[float], by_holding: list[float], lines: int) -> None:
        for holding in range(self.holdings):
            group = self.group_of[holding]
            if group >= 0:
                source = cython.address(by_group[group * lines])
                add_lines(source, cython.address(by_holding[holding * lines]), lines)

    def fold_lines(
        self, reach: list[float], stakes: list[float], value: list[float], lines: int
    ) -> None:
        sums = cython.declare(cython.float[486])  # KINDS + 1 rows of MOST_LINES.
        found = cython.declare(cython.float[9])
        clear(sums, (KINDS + 1) * lines)
        clear(found, MOST_LINES)
        for group in range(self.count):
            self.tally(group, reach, sums, lines)
        for group in range(self.count):
            self.unblocked(group, sums, found, lines)
            same = cython.address(reach[group * lines])
            for line in range(lines):  # Our very holding was taken off once for each card.
                found[line] = stakes[line] * (found[line] + self.identical[group] * same[line])
            copy_lines(found, cython.address(value[group * lines]), lines)

    def showdown_lines(
        self, reach: list[float], stakes: list[float], value: list[float], lines: int
    ) -> None:
        """Weaker less stronger is: weaker, plus weaker or equal, less all."""
        sums = cython.declare(cython.float[486])  # KINDS + 1 rows of MOST_LINES.
        found = cython.declare(cython.float[9])
        clear(sums, (KINDS + 1) * lines)
        clear(found, MOST_LINES)
        start = 0
        end = 0
        while start < self.count:
            while end < self.count and self.strength[end] == self.strength[start]:
                self.unblocked(end, sums, found, lines)
                copy_lines(found, cython.address(value[end * lines]), lines)
                end += 1
            for group in range(start, end):
                self.tally(group, reach, sums, lines)
            for group in range(start, end):
                self.unblocked(group, sums, found, lines)
                add_lines(found, cython.address(value[group * lines]), lines)
            start = end
        for group in range(self.count):
            self.unblocked(group, sums, found, lines)
            beaten = cython.address(value[group * lines])
            for line in range(lines):
                found[line] = stakes[line] * (beaten[line] - found[line])
            copy_lines(found, beaten, lines)

    def tally(self, group: int, reach: list[float], sums: list[float], lines: int) -> None:
        """`sums` has a row for each kind, and a last one for the whole range."""
        weights = cython.address(reach[group * lines])
        add_lines(weights, cython.address(sums[self.high[group] * lines]), lines)
        add_lines(weights, cython.address(sums[self.low[group] * lines]), lines)
        add_lines(weights, cython.address(sums[KINDS * lines]), lines)

    def unblocked(self, group: int, sums: list[float], found: list[float], lines: int) -> None:
        """What has been tallied, less the holdings that need one of this group's cards."""
        whole = cython.address(sums[KINDS * lines])
        with_high = cython.address(sums[self.high[group] * lines])
        with_low = cython.address(sums[self.low[group] * lines])
        high = self.collision[self.high[group]]
        low = self.collision[self.low[group]]
        for line in range(lines):
            found[line] = whole[line] - high * with_high[line] - low * with_low[line]

    def unblocked_by(self, opposing: Range) -> Range:
        """For each holding, how much of the range it can meet."""
        totals = array("d", [0.0]) * self.holdings
        self.add_payoffs(opposing, False, totals)
        return totals

    def lead_over(self, opposing: Range) -> Range:
        """For each holding, how much of the range it beats, less how much beats it."""
        totals = array("d", [0.0]) * self.holdings
        self.add_payoffs(opposing, True, totals)
        return totals

    def add_payoffs(self, opposing: Range, is_showdown: bool, totals: Range) -> None:
        """Add what each holding wins from the range, with one chip at stake."""
        reach = floats(self.count)
        value = floats(self.count)
        stake = 1.0
        for holding in range(self.holdings):
            if self.group_of[holding] >= 0:
                reach[self.group_of[holding]] += opposing[holding]
        if is_showdown:
            self.showdown(
                cython.address(reach[0]), cython.address(stake), cython.address(value[0]), 1
            )
        else:
            self.fold(cython.address(reach[0]), cython.address(stake), cython.address(value[0]), 1)
        for holding in range(self.holdings):
            if self.group_of[holding] >= 0:
                totals[holding] += value[self.group_of[holding]]
