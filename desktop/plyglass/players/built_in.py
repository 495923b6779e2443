"""The players that Plyglass brings: its searches, and two that do not think."""

from dataclasses import replace
from random import Random

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.players.player import OnProgress, Player, bare_report
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.report import Report


class SearchPlayer(Player):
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
        return think(position, self.seeded_plan(dice), limits, on_progress)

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
