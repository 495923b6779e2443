"""Minimax on a poker tree. It judges each node by itself, and so sees both hands."""

from statistics import fmean

from plyglass.poker.betting import Action
from plyglass.poker.hand import InformationSet
from plyglass.poker.solvers.game_tree import GameTree


class Clairvoyance:
    def __init__(self, tree: GameTree) -> None:
        self.values = list(tree.payoff)  # By node, to the first player.
        self.best: dict[int, list[Action]] = {}  # By node. Several, if they tie.
        self.nodes: dict[InformationSet, list[int]] = {seen: [] for seen in tree.slots}
        for node in reversed(range(tree.size)):
            below = [self.values[child] for child in tree.children(node)]
            hand = tree.hands[node]
            if tree.mover[node] >= 0:
                self.values[node] = value = min(below) if tree.mover[node] else max(below)
                choices = zip(hand.actions(), below, strict=True)
                self.best[node] = [action for action, worth in choices if worth == value]
                self.nodes[hand.information_set()].insert(0, node)
            elif below:
                self.values[node] = fmean(below)

    def conflicts(self) -> list[InformationSet]:
        """Where no one action is best at all the nodes that the player cannot tell apart."""
        return [
            seen
            for seen, nodes in self.nodes.items()
            if not any(all(a in self.best[n] for n in nodes) for a in seen.betting.actions())
        ]
