"""Searches with a budget of nodes, one thread and no database, which repeat on every run."""

from collections.abc import Callable, Collection

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.search.deepening import TABLE_MEGABYTES, think
from plyglass.search.memory import Memory
from plyglass.search.plan import MAX_DEPTH, Plan
from plyglass.search.report import Report
from plyglass.search.simulation import uses_network

NODES = 100_000
SLOW_NODES = 3_000  # For rules that are written in Python.
MOST_NODES = 10**10
NODES_PER_MEGABYTE = 50_000
GLANCE_NODES = 5_000


def usual_nodes(position: Position) -> int:
    return SLOW_NODES if position.rules().is_slow() else NODES


def table_for(nodes: int) -> Table:
    return Table(min(TABLE_MEGABYTES, 1 + nodes // NODES_PER_MEGABYTE))


def search_nodes(
    position: Position,
    limits: Limits,
    nodes: int,
    table: Table | None = None,
    depth: int | None = None,
    root_moves: frozenset[int] | None = None,
    on_progress: Callable[[Report], None] | None = None,
) -> Report:
    """With the game's best search and evaluation. Raises `Stopped` if `limits` say so."""
    game = position.game
    plan = Plan(
        game.algorithm,
        game.evaluations.best,
        depth,
        lenient=True,
        root_moves=root_moves,
        uses_databases=False,
    )
    budget = nodes
    if uses_network(game, plan):
        budget = max(1, nodes // game.search_aids.nodes_a_visit(position.state))
    memory = Memory(table or table_for(nodes))
    report = think(position, plan, limits.share(budget), on_progress, memory)
    limits.enforce(0)
    return report


def glance(position: Position, depth: int, among: Collection[int] | None = None) -> Report:
    """A search of a few milliseconds that plays every exchange out."""
    plan = Plan(
        "full",
        position.game.evaluations.best_of_terms,
        depth,
        root_moves=None if among is None else frozenset(among),
        uses_databases=False,
        repeats_depth=MAX_DEPTH,
    )
    return think(position, plan, Limits(nodes=GLANCE_NODES))
