"""The betting of one round, as arrays.

The earlier betting may have gone several ways, called *lines*. They differ only in the pot, so
they share one tree.
"""

from array import array
from collections.abc import Sequence

import cython

from plyglass.poker.betting import ACTIONS, Betting

if not cython.compiled:
    NONE = -1


def _rest_of_round(start: Betting) -> list[Betting]:
    """Parents come before their children."""
    found = [start]
    for betting in found:  # The list grows as it is read.
        if betting.round == start.round:
            found += map(betting.play, betting.actions())
    return found


class RoundTree:
    if not cython.compiled:
        seat: list[int]
        folded: list[int]
        children: list[list[int]]
        origin: list[list[int]]
        ending_nodes: list[int]

    def __init__(self, starts: Sequence[Betting]) -> None:
        self.bettings = [_rest_of_round(start) for start in starts]  # By line, then by node.
        self.lines = len(starts)
        self.count = len(self.bettings[0])
        self.places = {
            betting.rounds: (line, node)
            for line, bettings in enumerate(self.bettings)
            for node, betting in enumerate(bettings)
        }
        self.endings: list[Betting] = []  # The starts of the next round, if there is one.
        self._link(self.bettings[0])
        self.ending_count = len(self.endings)
        stakes = [
            -min(line[node].put_in) if self.folded[node] == player else min(line[node].put_in)
            for player in range(2)
            for node in range(self.count)
            for line in self.bettings
        ]
        self.stakes = array("f", stakes)

    def _link(self, bettings: list[Betting]) -> None:
        following = 1
        for node, betting in enumerate(bettings):
            is_decision = betting.seat is not None and betting.round == bettings[0].round
            self.seat[node] = betting.seat if betting.seat is not None and is_decision else NONE
            self.folded[node] = NONE if betting.folded is None else betting.folded
            if betting.seat is not None and not is_decision:
                self.ending_nodes[len(self.endings)] = node
                self.endings.append(betting)
            for index, action in enumerate(ACTIONS):
                self.children[node][index] = NONE
                if is_decision and action in betting.actions():
                    self.children[node][index] = following
                    # A player's own action leaves the opposing range as it was at its origin.
                    self.origin[self.seat[node]][following] = self.origin[self.seat[node]][node]
                    self.origin[1 - self.seat[node]][following] = following
                    following += 1
