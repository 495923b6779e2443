"""Monte Carlo CFR with external sampling: the learner tries every action, the opponent just one."""

from array import array

import cython

from plyglass.poker.holdem.buckets import BUCKETS
from plyglass.poker.holdem.dealer import Dealer, node_numbers

if not cython.compiled:
    from plyglass.poker.holdem.dealer import NODES
    from plyglass.poker.holdem.mixes import encode
    from plyglass.poker.holdem.node import OVER, Node

THRESHOLD = 0.1


class SampledCFR(Dealer):
    """A row of the table is the regrets of fold, call and raise, then the sums of their shares."""

    def __init__(self, table: "array[float]", seed: int, weight: float) -> None:
        Dealer.__init__(self, seed)
        self.table = table
        self.rows = cython.address(self.table[0])
        self.weight = weight

    def match_regrets(self, node: Node, regrets: list[float], mix: list[float]) -> None:
        total = 0.0
        legal = 0
        for action in range(3):
            mix[action] = max(0.0, regrets[action])
            total += mix[action]
            if node.children[action] != OVER:
                legal += 1
        for action in range(3):
            uniform = 1.0 / legal if node.children[action] != OVER else 0.0
            mix[action] = mix[action] / total if total > 0 else uniform

    def walk(self, number: int, learner: int) -> float:
        """What the learner wins from this node on."""
        node = cython.address(NODES[number])
        if node.seat == OVER:
            return -self.payoff(node) if learner else self.payoff(node)
        mix = cython.declare(cython.double[3])
        values = cython.declare(cython.double[3])
        row = cython.address(self.rows[6 * self.row(node)])
        self.match_regrets(node, row, mix)

        if node.seat != learner:
            for action in range(3):
                row[3 + action] += self.weight * mix[action]
            return self.walk(node.children[self.pick(mix)], learner)

        value = 0.0
        for action in range(3):
            if node.children[action] != OVER:
                values[action] = self.walk(node.children[action], learner)
                value += mix[action] * values[action]
        for action in range(3):
            if node.children[action] != OVER:
                row[action] += self.weight * (values[action] - value)
        return value

    def train(self, deals: int) -> None:
        """On the board that is laid."""
        with cython.nogil:
            for _ in range(deals):
                self.give_at_random()
                self.walk(0, 0)
                self.walk(0, 1)

    def average(self, node: Node, row: list[float], mix: list[float]) -> None:
        """Where the player's own play has never led, its regrets are all there is to go by."""
        total = row[3] + row[4] + row[5]
        self.match_regrets(node, cython.address(row[3 if total > 0 else 0]), mix)

    def drop_rare(self, mix: list[float]) -> None:
        """Thresholding: a rare action is mostly a leftover of early play, or sampling noise."""
        kept = 0.0
        for action in range(3):
            if mix[action] < THRESHOLD:
                mix[action] = 0
            kept += mix[action]
        for action in range(3):
            mix[action] /= kept

    def rounded_averages(self) -> bytes:
        """The average strategy, which is what converges, as one byte a row."""
        mix = cython.declare(cython.double[3])
        strategy = bytearray(len(self.table) // 6)
        codes = strategy  # A typed view of the same memory.
        for number in range(len(node_numbers())):
            node = cython.address(NODES[number])
            if node.seat == OVER:
                continue
            for bucket in range(BUCKETS[node.round]):
                row = node.first_row + bucket * self.widths[node.round]
                self.average(node, cython.address(self.rows[6 * row]), mix)
                self.drop_rare(mix)
                codes[row] = encode(mix)
        return bytes(strategy)
