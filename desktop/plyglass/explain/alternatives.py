"""Why a search chose its move: the same search again, over the moves that it did not choose."""

from dataclasses import replace
from functools import partial

from plyglass.engine.limits import Limits
from plyglass.explain.comparison import Comparison
from plyglass.games.position import Position
from plyglass.search.deepening import think
from plyglass.search.evaluations import EvaluationChoice, Tell, beside
from plyglass.search.plan import Plan
from plyglass.search.report import Report

SPARE_SECONDS = 2


def compare(
    position: Position, plan: Plan, chosen: Report, move: str | None, limits: Limits
) -> Comparison:
    """With that move, or else with the next best: alpha-beta knew only a bound for either."""
    read = partial(position.game.notation.read_move, position)
    moves = {read(move)} if move else set(position.move_codes()) - {read(chosen.pv[0])}
    plan = replace(plan, root_moves=frozenset(moves), allowance=None, varies_opening=False)
    if chosen.playouts:
        seconds = max(chosen.seconds, 0.1)
    else:
        plan = replace(plan, depth=chosen.depth, repeats_depth=plan.setting)
        seconds = 3 * chosen.seconds + SPARE_SECONDS
    own = plan.evaluation if isinstance(plan.evaluation, str) else plan.evaluation.apart("why")
    task = partial(_search, position, replace(plan, evaluation=""))
    other = beside(own, task, limits.within(seconds))
    limits.enforce(0)
    return Comparison(position, chosen, other)


def _search(
    position: Position, plan: Plan, evaluation: EvaluationChoice, limits: Limits, tell: Tell
) -> Report:
    return think(position, replace(plan, evaluation=evaluation), limits)
