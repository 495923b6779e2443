"""What a game may offer its searches beyond the rules. Each aid has a default."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from plyglass.engine.endgames.database import Database
from plyglass.engine.full.margin_solver import MarginSolver
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.engine.montecarlo.judge import Judge
from plyglass.engine.montecarlo.playouts import Playouts
from plyglass.engine.passes import Pass
from plyglass.engine.rules import Rules
from plyglass.engine.textbook.setup import TextbookSetup

State = TypeVar("State")


class SearchAids(Generic[State]):
    always_ends_soon = False  # No line is long or circular, so the solver first asks who wins.
    has_judge = False  # A network can judge its positions for PUCT.

    def solver_rules(self, state: State) -> Rules | None:
        """Rules that order the moves better for the solver, for games that have them."""
        return None

    def playouts(self, rules: Rules, seed: int) -> Playouts:
        return Playouts(rules, seed)

    def judge(self, rules: Rules, seed: int) -> Judge:
        """For a game with `has_judge`."""
        raise NotImplementedError

    def nodes_a_visit(self, state: State) -> int:
        """For a game with `has_judge`: the nodes of alpha-beta that take as long as one visit."""
        raise NotImplementedError

    def sensible_moves(
        self, state: State, moves: list[int], ownership: Mapping[int, float], win_rate: float
    ) -> set[int]:
        """The root moves that a Monte Carlo search should consider, given what it knows so far."""
        return set(moves)

    def sensible_rivals(
        self, state: State, moves: list[int], ownership: Mapping[int, float], win_rate: float
    ) -> set[int]:
        """Likewise, when a reason or a review has chosen the root moves. It keeps at least one."""
        return set(moves)

    def endgame_slices(self, pieces: int) -> list[int]:
        """Where each slice of that database ends. No move leads from one slice to a later one."""
        return []

    def endgames(self, rules: Any, store: bytearray) -> Database:
        return Database(rules, store)

    def margin_solver(self, state: State, limits: Limits, table: Table) -> MarginSolver:
        """For a game with a `margin_unit`: the search that plays for the largest margin."""
        raise NotImplementedError

    def moves_left(self, state: State) -> int:
        """For a game with a `margin_unit`: the most moves that remain, apart from passes."""
        raise NotImplementedError

    def faster_pass(
        self,
        state: State,
        setup: TextbookSetup,
        depth: int,
        limits: Limits,
        count_nodes: Callable[[int], None],
    ) -> Pass | None:
        """That search's pass with the `classic` evaluation, if the game can make it faster.

        `count_nodes` hears of each batch of nodes that it enters. Raises `Stopped`.
        """
        return None

    def folded_rules(self, state: State) -> Rules | None:
        """Rules that leave out symmetric moves, for games that can tell them."""
        return None
