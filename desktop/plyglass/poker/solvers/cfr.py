"""Counterfactual regret minimisation (Zinkevich, Johanson, Bowling and Piccione, 2007).

    for each iteration, and each player in turn:
        walk the whole tree, and at each of the player's decisions:
            regret[action] += opponent's reach × chance's × (action's value − node's value)
            total[action] += own reach × strategy[action]
        make the player's strategy proportional to the positive regrets

A reach is the probability that one party makes its own moves on the way to a node. The strategy
itself may circle for ever. It is the average, `total`, that nears an equilibrium.
"""

from array import array

import cython

if not cython.compiled:
    from plyglass.engine.limits import Limits
    from plyglass.poker.solvers.game_tree import GameTree
    from plyglass.poker.solvers.movers import CHANCE, NOBODY


class CFR:
    def __init__(self, tree: GameTree) -> None:
        self.tree = tree
        self.iteration = 0
        self.regret = tree.zeros()
        self.total = tree.zeros()
        self.strategy = tree.zeros()
        for player in range(2):
            self.tree.normalise(self.regret, self.strategy, player)

    def run(self, iterations: int, limits: Limits) -> None:
        """So many more. If `limits` raises `Stopped`, it does so between two of them."""
        with cython.nogil:
            for _ in range(iterations):
                limits.check(0)
                self.iteration += 1
                for player in range(2):
                    self.walk(0, player, 1.0, 1.0, 1.0)
                    self.discount(player)
                    self.tree.normalise(self.regret, self.strategy, player)  # Regret matching.

    def walk(self, node: int, player: int, own: float, opponent: float, chance: float) -> float:
        """What `player` expects to win from this node. The last three are its reaches."""
        mover = self.tree.mover[node]
        child = self.tree.first_child[node]
        if mover == NOBODY:
            return self.tree.payoff[node] if player == 0 else -self.tree.payoff[node]
        count = self.tree.first_child[node + 1] - child
        slot = self.tree.first_slot[node]
        value = 0.0
        if mover == CHANCE:
            p = 1.0 / count
            for card in range(count):
                value += p * self.walk(child + card, player, own, opponent, chance * p)
            return value
        if mover != player:
            for action in range(count):
                p = self.strategy[slot + action]
                value += p * self.walk(child + action, player, own, opponent * p, chance)
            return value
        values = cython.declare(cython.double[3])
        for action in range(count):
            p = self.strategy[slot + action]
            values[action] = self.walk(child + action, player, own * p, opponent, chance)
            value += p * values[action]
        for action in range(count):
            self.regret[slot + action] += opponent * chance * (values[action] - value)
            self.total[slot + action] += self.weight() * own * self.strategy[slot + action]
        return value

    def weight(self) -> float:
        """How much this iteration counts in the average. Here, all count alike."""
        return 1.0

    def discount(self, player: int) -> None:
        """What is forgotten of the regrets after a walk. Here, nothing."""

    def average(self) -> "array[float]":
        average = self.tree.zeros()
        for player in range(2):
            self.tree.normalise(self.total, average, player)
        return average
