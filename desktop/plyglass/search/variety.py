"""When a seat may play a move that is not quite its best, so that games differ."""

from itertools import islice

from plyglass.engine.evaluation import to_points
from plyglass.games.position import Position
from plyglass.search.plan import Plan
from plyglass.search.styles import OurEvaluation

OPENING_PLIES = 6


def opening_margin(position: Position, plan: Plan) -> float:
    """How much worse the move may be. It is 0 except early in a game from the usual start."""
    if not plan.varies_opening or plan.algorithm != "full":
        return 0
    # The user's own evaluation is there to be judged, and its scale is unknown.
    if not isinstance(plan.evaluation, OurEvaluation):
        return 0
    return to_points(position.rules().opening_margin) if is_opening(position) else 0


def is_opening(position: Position) -> bool:
    """Whether it is early in a game from the usual start."""
    is_early = len(list(islice(position.steps_back(), OPENING_PLIES))) < OPENING_PLIES
    return is_early and position.start.state == position.game.start()
