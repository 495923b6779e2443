"""What a search leaves for the next one, which will meet many of the same positions."""

from dataclasses import dataclass, replace
from itertools import islice

from plyglass.engine.full.move_history import MoveHistory
from plyglass.engine.full.table import Table
from plyglass.engine.montecarlo.tree import Tree
from plyglass.games.position import Position
from plyglass.search.plan import Plan


@dataclass
class Memory:
    """A search makes what it needs of these, if it is not there yet."""

    table: Table | None = None
    history: MoveHistory | None = None
    tree: Tree | None = None  # Its root is two plies back.
    searched: tuple[Position, Plan] | None = None

    def turn_to(self, position: Position, plan: Plan) -> None:
        """Forget everything, unless the same player is making its next move in the same game.

        So the same search twice gives the same result, and so does the same game twice.
        """
        plan = replace(plan, seed=None, allowance=None)
        earlier = [(each, plan) for each, _ in islice(position.steps_back(), 1, 2)]
        if earlier != [self.searched] or _is_first_repetition(earlier[0][0], position):
            self.table = self.history = self.tree = None
        self.searched = position, plan


def _is_first_repetition(earlier: Position, position: Position) -> bool:
    """From then on a database's wins no longer count, and the table may hold some."""
    return position.rules().has_repeated() and not earlier.rules().has_repeated()
