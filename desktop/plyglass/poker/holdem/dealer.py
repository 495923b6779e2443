"""The betting tree as an array, and one deal to walk it with: what training and values share."""

from collections.abc import Sequence
from functools import cache

import cython

from plyglass.poker.betting import ACTIONS, Betting, blinds_posted
from plyglass.poker.cards import Cards
from plyglass.poker.holdem.buckets import buckets_on
from plyglass.poker.holdem.layout import WIDTHS, first_row
from plyglass.poker.variants import HOLDEM

if not cython.compiled:
    from plyglass.engine.bits import Bits, scramble
    from plyglass.poker.holdem.holdings import CARDS, COUNT
    from plyglass.poker.holdem.node import OVER, Node
    from plyglass.poker.ranking import card_set, rank_of

    NODES: list[Node] = []


@cache
def node_numbers() -> dict[Betting, int]:
    """Fills NODES, which takes a moment, so it waits for its first use."""
    numbers: dict[Betting, int] = {}
    _add(blinds_posted(HOLDEM), numbers)
    return numbers


def _add(betting: Betting, numbers: dict[Betting, int]) -> int:
    number = len(numbers)
    numbers[betting] = number
    node = cython.address(NODES[number])
    node.seat = OVER if betting.seat is None else betting.seat
    node.round = betting.round
    node.first_row = 0 if betting.seat is None else first_row(betting)
    node.folded = OVER if betting.folded is None else betting.folded
    node.stake = min(betting.put_in)
    legal = betting.actions()
    for index, action in enumerate(ACTIONS):
        node.children[index] = _add(betting.play(action), numbers) if action in legal else OVER
    return number


class Dealer:
    if not cython.compiled:
        offsets: list[list[int]]

    def __init__(self, seed: int) -> None:
        node_numbers()
        self.dice = scramble(seed)
        self.widths = WIDTHS
        self.winner = OVER

    def lay_board(self, board: Cards) -> None:
        self.board = card_set(board)
        self.preflop = buckets_on(())
        self.flop = buckets_on(board[:3])
        self.turn = buckets_on(board[:4])
        self.river = buckets_on(board)

    def chance(self) -> float:
        self.dice += 1
        return (scramble(self.dice) >> 11) / 9007199254740992.0  # 53 bits, over 2 to the 53.

    def pick(self, mix: Sequence[float]) -> int:
        """A call is always legal, so it takes whatever rounding leaves over."""
        roll = self.chance()
        if roll < mix[0]:
            return 0  # Fold.
        if roll < mix[0] + mix[2]:
            return 2  # Raise.
        return 1

    def draw_holding(self, taken: Bits) -> int:
        while True:
            holding: int = cython.cast(cython.int, self.chance() * COUNT)
            if not taken & CARDS[holding]:
                return holding

    def give(self, first: int, second: int) -> None:
        """Deal these holdings to the two seats."""
        for seat in range(2):
            holding = second if seat else first
            self.offsets[seat][0] = self.preflop[holding] * self.widths[0]
            self.offsets[seat][1] = self.flop[holding] * self.widths[1]
            self.offsets[seat][2] = self.turn[holding] * self.widths[2]
            self.offsets[seat][3] = self.river[holding] * self.widths[3]
        lead = rank_of(self.board | CARDS[first]) - rank_of(self.board | CARDS[second])
        if lead == 0:
            self.winner = OVER
        else:
            self.winner = 0 if lead > 0 else 1

    def give_at_random(self) -> None:
        first = self.draw_holding(self.board)
        self.give(first, self.draw_holding(self.board | CARDS[first]))

    def row(self, node: Node) -> int:
        return node.first_row + self.offsets[node.seat][node.round]

    def payoff(self, node: Node) -> float:
        """To the first seat."""
        winner = self.winner if node.folded == OVER else 1 - node.folded
        if winner == OVER:
            return 0
        return node.stake if winner == 0 else -node.stake
