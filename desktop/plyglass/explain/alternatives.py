"""Why a search chose its move: the same search again, over the moves that it did not choose."""

from dataclasses import replace
from functools import partial

from plyglass.engine.limits import Limits
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import Explanation, describe, fault, praise
from plyglass.games.position import Position
from plyglass.search.deepening import think
from plyglass.search.evaluations import EvaluationChoice, Tell, beside
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.search.styles import OurEvaluation
from plyglass.search.thought import Thought
from plyglass.search.variety import opening_margin

SPARE_SECONDS = 2


def compare(
    position: Position, plan: Plan, chosen: Report, move: str | None, limits: Limits
) -> Comparison:
    """With that move, or else with the next best: alpha-beta knew only a bound for either."""
    read = partial(position.game.notation.read_move, position)
    moves = {read(move)} if move else set(position.move_codes()) - {read(chosen.pv[0])}
    plan = replace(plan, root_moves=frozenset(moves), allowance=None, varies_opening=False)
    seconds = 3 * chosen.seconds + SPARE_SECONDS
    if not chosen.playouts:
        plan = replace(plan, depth=chosen.score_depth, repeats_depth=plan.setting)
    elif chosen.stopped_by != "depth":  # Only the same time can give it as many simulations.
        seconds = max(chosen.seconds, 0.1)
    own = plan.evaluation if isinstance(plan.evaluation, str) else plan.evaluation.apart("why")
    task = partial(_search, position, replace(plan, evaluation=""))
    other = beside(own, task, limits.within(seconds))
    limits.enforce(0)
    ours = plan.evaluation if isinstance(plan.evaluation, OurEvaluation) else None
    return Comparison(position, chosen, other, ours, is_next_best=move is None)


def answer(thought: Thought, move: str | None, limits: Limits) -> tuple[Comparison, Explanation]:
    """Why a search did not choose that move or, given none, why it chose its own."""
    assert thought.report is not None
    found = compare(thought.position, thought.plan, thought.report, move, limits)
    if not found.other.pv:
        return found, Explanation("There was no time to search another move.", [])
    if move:
        return found, fault(found)
    if remark := _variety(thought, found):
        return found, describe(found.position, found.best, found.evaluation, remark)
    return found, praise(found)


def _variety(thought: Thought, found: Comparison) -> str:
    """Early in a game, the seed picks among the moves that are nearly the best."""
    if found.best.score is None or found.other.score is None:
        return ""
    behind = found.sign * (found.other.score - found.best.score)
    if not 0 < behind <= opening_margin(thought.position, thought.plan):
        return ""
    return f"it was picked for variety, and scores {behind:.2f} less than {found.other.move}"


def _search(
    position: Position, plan: Plan, evaluation: EvaluationChoice, limits: Limits, tell: Tell
) -> Report:
    return think(position, replace(plan, evaluation=evaluation), limits)
