"""Where a win has a size, `full` hands the end of the game to the solver that plays for the most.

Left to itself it would take the fastest win, however narrow, and lose as slowly as it could.
"""

from plyglass.engine.full.margin_solver import MarginSolver
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.engine.passes import Pass
from plyglass.games.position import Position
from plyglass.search.plan import Plan

MOST_MOVES = 20  # Solving this many takes seconds, and each two more take ten times as long.
HEAD_START = 6  # A pass this many plies short of the end shows that there is time to solve it.
SHALLOW = 2  # As in full.py: the lowest settings stay plain.


def margin_solver(
    position: Position, plan: Plan, found: Pass, limits: Limits, table: Table | None
) -> MarginSolver | None:
    """The search to follow that pass, if the end is near and within the depth that was set."""
    game = position.game
    if not game.margin_unit or not table or plan.setting <= SHALLOW:
        return None
    reach = MOST_MOVES if found.proven or found.depth == plan.depth else found.depth + HEAD_START
    if game.search_aids.moves_left(position.state) > min(reach, plan.setting, MOST_MOVES):
        return None
    solver = game.search_aids.margin_solver(position.state, limits, table)
    if plan.root_moves:
        solver.restrict_root(plan.root_moves)
    if plan.seed is not None:
        solver.shuffle_root(plan.seed)
    return solver
