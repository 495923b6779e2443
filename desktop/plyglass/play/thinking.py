"""Running a search one depth after another, so that there is always an answer to stop with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate, cycle

from plyglass.engine.alphabeta import AlphaBeta
from plyglass.engine.alphabeta_hard import AlphaBetaHard
from plyglass.engine.full import Full
from plyglass.engine.limits import Limits, Stopped
from plyglass.engine.minimax import Minimax
from plyglass.engine.search import Search
from plyglass.engine.table import Table
from plyglass.games.position import Position
from plyglass.play.judges import Judge, evaluation_for
from plyglass.play.report import Report, describe_pass
from plyglass.play.simulation import Simulation

MAX_DEPTH = 64
TABLE_MEGABYTES = 64
TEXTBOOK = {"minimax": Minimax, "alphabeta": AlphaBeta, "alphabeta-hard": AlphaBetaHard}
ALGORITHMS = (*TEXTBOOK, "full", "montecarlo")


@dataclass(frozen=True)
class Plan:
    """How to search. Its values have been checked already."""

    algorithm: str
    evaluation: str | Judge
    depth: int | None = None
    ordering: bool = False
    fast_wins: bool = True
    seed: int | None = None
    lenient: bool = False  # `full` only: find a move even after a draw by rule.
    root_moves: frozenset[int] | None = None
    threads: int = 1

    @property
    def is_textbook(self) -> bool:
        return self.algorithm in TEXTBOOK


def think(
    position: Position,
    plan: Plan,
    limits: Limits,
    on_progress: Callable[[Report], None] | None = None,
    table: Table | None = None,
) -> Report:
    """Search, and tell `on_progress` of each finished depth and ten times a second between."""
    judge = plan.evaluation
    if isinstance(judge, Judge) and not position.result and (move := judge.own_move(position)):
        return Report(move=move, pv=[move], seconds=limits.elapsed(), stopped_by="depth")
    if plan.algorithm == "montecarlo" and not position.result:
        return Simulation(position, limits, plan.seed, plan.root_moves).run(plan.depth, on_progress)
    search = _build(position, plan, limits, table)
    report = Report()

    def so_far(stopped_by: str | None = None) -> Report:
        return replace(
            report, total_nodes=search.total_nodes, seconds=limits.elapsed(), stopped_by=stopped_by
        )

    if on_progress:
        limits.on_tick = lambda nodes: on_progress(so_far())
    try:
        limits.enforced = False  # The first pass always finishes, so that there is a move.
        last_depth = plan.depth or MAX_DEPTH
        for depth in range(1, last_depth + 1):
            limits.enforce(search.total_nodes)
            found = search.run(depth)
            if not plan.is_textbook:
                found = replace(found, line=_round_to_a_draw(position, found.line))
            report = describe_pass(position, found, plan.evaluation)
            limits.enforced = True
            if _is_settled(report, plan):
                return so_far("solved")
            if on_progress and depth < last_depth:
                on_progress(so_far())
        return so_far("depth")
    except Stopped as stop:
        return so_far(stop.args[0])
    finally:
        limits.on_tick = None  # It refers to the search, whose table should be freed at once.


def _round_to_a_draw(position: Position, line: tuple[int, ...]) -> tuple[int, ...]:
    """`full` calls a line drawn when it comes full circle. Go on round until the rules agree."""
    positions = list(accumulate(line, Position.after, initial=position))
    end, moves = positions[-1], list(line)
    if end.rules().has_come_round(len(line)):
        *earlier, last = (each.rules().position_key() for each in positions)
        circle = cycle(line[earlier.index(last) :])
        while not end.result:
            moves.append(next(circle))
            end = end.after(moves[-1])
    return tuple(moves)


def _is_settled(report: Report, plan: Plan) -> bool:
    """Whether deeper passes are pointless. A textbook search goes to its depth regardless."""
    if not report.move:
        return True
    if plan.is_textbook and plan.depth:
        return False
    # A win found by quiescence, beyond the depth, may not be the fastest.
    return report.outcome is not None and (report.plies_to_end or 0) <= report.depth


def _build(position: Position, plan: Plan, limits: Limits, table: Table | None) -> Search:
    rules = position.rules()
    evaluation = evaluation_for(plan.evaluation, position.game, rules, position.side)
    search: Search
    if plan.is_textbook:
        search = TEXTBOOK[plan.algorithm](rules, evaluation, limits, plan.ordering, plan.fast_wins)
    else:
        search = Full(rules, evaluation, limits, table or _table_for(plan.depth))
        search.plays_on = plan.lenient
    if plan.root_moves:
        search.restrict_root(plan.root_moves)
    if plan.seed is not None:
        search.shuffle_root(plan.seed)
    return search


def _table_for(depth: int | None) -> Table:
    # A shallow search would spend longer having a large table paged in than searching.
    return Table(min(TABLE_MEGABYTES, 1 << max(0, (depth or MAX_DEPTH) - 5)))
