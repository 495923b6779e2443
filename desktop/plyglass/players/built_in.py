"""The players that Plyglass brings: its searches, and two that do not think."""

from dataclasses import dataclass, field, replace
from random import Random

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.players.player import OnProgress, Player, bare_report
from plyglass.players.weights_file import WeightsFile, read_weights
from plyglass.search.deepening import is_gentle, think
from plyglass.search.evaluations import Weighted
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan
from plyglass.search.report import Report


@dataclass(frozen=True)
class SearchPlayer(Player):
    memory: Memory | None = field(default=None, compare=False)

    @property
    def uses_our_search(self) -> bool:
        return True

    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        plan = self.seeded_plan(dice)
        if isinstance(plan.evaluation, WeightsFile):  # So that the memory sees any change in it.
            plan = replace(plan, evaluation=read_weights(plan.evaluation.path, position.game))
        # What a Python file computes may have changed since the last move.
        if not self.memory or is_gentle(plan) or not isinstance(plan.evaluation, str | Weighted):
            return think(position, plan, limits, on_progress)
        self.memory.turn_to(position, plan)
        return think(position, plan, limits, on_progress, self.memory)

    def remembering(self, memory: Memory) -> Player:
        return replace(self, memory=memory)

    def seeded_plan(self, dice: Random | None) -> Plan:
        """With dice, the plan's seed is drawn from them."""
        return replace(self.plan, seed=dice.getrandbits(32)) if dice else self.plan


class RandomPlayer(Player):
    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        return bare_report((dice or Random(self.plan.seed)).choice(position.moves()), limits)


class FirstMovePlayer(Player):
    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        return bare_report(position.moves()[0], limits)
