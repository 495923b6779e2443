"""Plain CFR on Kuhn poker, recorded so that it can be stepped through."""

from dataclasses import dataclass
from typing import TypeAlias

from plyglass.engine.limits import Limits
from plyglass.poker.betting import Action
from plyglass.poker.solvers.best_response import Play, exploitability
from plyglass.poker.solvers.cfr import CFR
from plyglass.poker.solvers.game_tree import GameTree

Table: TypeAlias = dict[str, dict[Action, float]]  # By information set, as text.

STOPS = (*range(30), *range(30, 100, 10), *range(100, 1000, 100), *range(1000, 10_001, 1000))
# By seat, the set in which a jack may bet. It loses every showdown, so it can only be bluffing.
JACKS = ("Js||", "Js||c")


@dataclass(frozen=True)
class Snapshot:
    """After so many iterations."""

    iteration: int
    regret: Table
    current: Table  # What the regrets say to play next.
    average: Table
    value: float  # Of the average, as is the exploitability.
    exploitability: float

    def bluffs(self, seat: int) -> float:
        return self.current[JACKS[seat]]["raise"]


def record(tree: GameTree, limits: Limits) -> list[Snapshot]:
    """One snapshot for each of `STOPS`."""
    solver = CFR(tree)
    snapshots = []
    for stop in STOPS:
        solver.run(stop - solver.iteration, limits)
        average = solver.average()
        regret = tree.by_set(solver.regret)
        current = tree.by_set(solver.strategy)
        value = Play(tree, average).values()[0]
        gap = exploitability(tree, average)
        snapshots.append(Snapshot(stop, regret, current, tree.by_set(average), value, gap))
    return snapshots


def first_bluff(snapshots: list[Snapshot], seat: int) -> int:
    """The step at which a jack bets again, having once learnt not to.

    Its bets before that are left over from the coin tosses that CFR starts with.
    """
    steps = range(1, len(snapshots))
    return next(n for n in steps if snapshots[n].bluffs(seat) and not snapshots[n - 1].bluffs(seat))


def folds_to_bluff(strategy: Table, seat: int) -> float | None:
    """How often the opponent folds to a bet by `seat`'s jack; None if it gets no turn to bet."""
    if seat == 0:
        return sum(strategy[f"{card}s||r"]["fold"] for card in "QK") / 2
    checks = {card: strategy[f"{card}s||"]["call"] for card in "QK"}
    folds = sum(p * strategy[f"{card}s||cr"]["fold"] for card, p in checks.items())
    return folds / sum(checks.values()) if any(checks.values()) else None
