"""Analysis: the best few moves of a position, deeper and deeper until it is stopped."""

from collections.abc import Callable
from dataclasses import replace

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.search.cores import usual_threads
from plyglass.search.deepening import TABLE_MEGABYTES, think
from plyglass.search.memory import Memory
from plyglass.search.plan import MAX_DEPTH, Plan
from plyglass.search.report import Report

LINES = 3


def best_plan(position: Position) -> Plan:
    return Plan(position.game.algorithm, position.game.evaluations.best, threads=usual_threads())


def analyse(position: Position, limits: Limits, tell: Callable[[list[Report]], None]) -> None:
    plan = best_plan(position)
    if plan.algorithm == "montecarlo":
        tell(_candidates(think(position, plan, limits, lambda report: tell(_candidates(report)))))
        return
    memory = Memory(Table(TABLE_MEGABYTES))
    for depth in range(1, MAX_DEPTH + 1):
        lines: list[Report] = []
        left = frozenset(position.move_codes())
        # Alpha-beta gives only a bound for the second best, so each needs a search of its own.
        while left and len(lines) < LINES:
            found = think(
                position, replace(plan, depth=depth, root_moves=left), limits, memory=memory
            )
            if found.stopped_by not in ("depth", "solved") or not found.move:
                return
            lines.append(found)
            left -= {position.game.notation.read_move(position, found.move)}
        tell(sorted(lines, key=lambda line: line.rank(), reverse=not position.side))
        if all(line.stopped_by == "solved" for line in lines):
            return


def _candidates(report: Report) -> list[Report]:
    return [
        replace(
            report,
            move=each.move,
            pv=report.pv if each.move == report.move else [each.move],
            win_rate=each.win_rate,
            score=report.score if each.score is None else each.score,
        )
        for each in report.candidates[:LINES]
    ]
