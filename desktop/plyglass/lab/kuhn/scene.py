"""What the picture of Kuhn poker and the table beside it both show."""

from dataclasses import dataclass

from plyglass.engine.limits import Limits
from plyglass.lab.kuhn.clairvoyance import Clairvoyance
from plyglass.lab.kuhn.learning import JACKS, Snapshot, first_bluff, record
from plyglass.poker.hand import InformationSet
from plyglass.poker.solvers.game_tree import GameTree, game_tree
from plyglass.poker.variants import KUHN


@dataclass(frozen=True)
class KuhnScene:
    tree: GameTree
    snapshots: list[Snapshot]
    minimax: Clairvoyance
    step: int = 0
    mode: str = "current"  # Or "average" or "minimax": whose choices the branches show.
    selected: InformationSet | None = None

    @property
    def now(self) -> Snapshot:
        return self.snapshots[self.step]

    @property
    def sets(self) -> list[InformationSet]:
        """In the order of play."""
        return sorted(self.tree.slots, key=lambda s: (len(s.betting.text), s.betting.text, s.hole))

    @property
    def conflicts(self) -> list[InformationSet]:
        return self.minimax.conflicts() if self.mode == "minimax" else []

    def is_bluffing(self, seen: InformationSet) -> bool:
        if self.mode == "minimax" or seen.text not in JACKS:
            return False
        return (
            self.step >= first_bluff(self.snapshots, seen.seat) and self.now.bluffs(seen.seat) > 0
        )

    def weights(self, node: int) -> list[float]:
        """For each action at a decision, its probability; for minimax, 1 if it is a best one."""
        hand = self.tree.hands[node]
        if self.mode == "minimax":
            return [float(action in self.minimax.best[node]) for action in hand.actions()]
        table = self.now.average if self.mode == "average" else self.now.current
        return list(table[hand.information_set().text].values())


def make_scene(limits: Limits) -> KuhnScene:
    tree = game_tree(KUHN)
    return KuhnScene(tree, record(tree, limits), Clairvoyance(tree))
