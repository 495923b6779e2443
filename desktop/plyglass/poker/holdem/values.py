"""What each action is worth if both seats go on by one strategy."""

from array import array

import cython

from plyglass.poker.holdem.dealer import Dealer

if not cython.compiled:
    from plyglass.poker.holdem.dealer import NODES
    from plyglass.poker.holdem.holdings import CARDS, COUNT
    from plyglass.poker.holdem.mixes import SHARES
    from plyglass.poker.holdem.node import OVER


class Valuer(Dealer):
    def __init__(self, strategy: bytes, seed: int) -> None:
        Dealer.__init__(self, seed)
        self.strategy = strategy
        self.codes = self.strategy

    def expected(self, number: int) -> float:
        """The first seat's payoff on this deal, over all the ways the betting may go."""
        node = cython.address(NODES[number])
        if node.seat == OVER:
            return self.payoff(node)
        mix = SHARES[self.codes[self.row(node)]]
        value = 0.0
        for action in range(3):
            if mix[action] > 0 and node.children[action] != OVER:
                value += mix[action] * self.expected(node.children[action])
        return value

    def played_out(self, number: int) -> float:
        """The same for just one of the ways."""
        node = cython.address(NODES[number])
        if node.seat == OVER:
            return self.payoff(node)
        child = node.children[self.pick(SHARES[self.codes[self.row(node)]])]
        return self.played_out(node.children[1] if child == OVER else child)

    def add_values(
        self,
        number: int,
        own: int,
        weights: "array[float]",
        start: int,
        step: int,
        totals: "array[float]",
    ) -> None:
        """Add each action's weighted payoff against every `step`-th holding, then the weight."""
        node = cython.address(NODES[number])
        with cython.nogil:
            holding = start
            while holding < COUNT:
                if weights[holding] > 0 and not self.board & CARDS[holding]:
                    self.give(holding if node.seat else own, own if node.seat else holding)
                    for action in range(3):
                        if node.children[action] != OVER:
                            won = self.expected(node.children[action])
                            totals[action] += weights[holding] * (-won if node.seat else won)
                    totals[3] += weights[holding]
                holding += step

    def tally(self, number: int, first: float, second: float, sums: list[float]) -> float:
        """Try every action before the flop. `first` and `second` are the seats' reaches.

        For each row and action, with w the opponent's reach and v the payoff, this sums
        w, wv, w², w²v and w²v²: enough for a weighted mean and its error.
        """
        node = cython.address(NODES[number])
        if node.seat == OVER or node.round > 0:
            return self.played_out(number)
        mix = SHARES[self.codes[self.row(node)]]
        value = 0.0
        for action in range(3):
            if node.children[action] == OVER:
                continue
            likelihood = max(mix[action], 1e-9)  # So an action that no hand takes says nothing.
            if node.seat:
                won = self.tally(node.children[action], first, second * likelihood, sums)
            else:
                won = self.tally(node.children[action], first * likelihood, second, sums)
            value += mix[action] * won
            weight = first if node.seat else second
            won = -won if node.seat else won
            at = 5 * (3 * self.row(node) + action)
            sums[at] += weight
            sums[at + 1] += weight * won
            sums[at + 2] += weight * weight
            sums[at + 3] += weight * weight * won
            sums[at + 4] += weight * weight * won * won
        return value

    def tally_openings(self, deals: int, sums: "array[float]") -> None:
        with cython.nogil:
            for _ in range(deals):
                self.give_at_random()
                self.tally(0, 1.0, 1.0, cython.address(sums[0]))
