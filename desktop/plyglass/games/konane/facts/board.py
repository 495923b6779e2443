"""The jumps that each side has on a Konane board, whoever is to move."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from plyglass.games.konane.display import grid_of, holes
from plyglass.games.konane.rules import KonaneState
from plyglass.games.node import Node
from plyglass.games.position import Position

CROWDED = 1 / 6  # With less of the board empty, a jump seldom lasts long enough to be a reserve.


class Jump(NamedTuple):
    """A single hop. A longer jump begins with one, and stands or falls with it."""

    origin: str
    victim: str
    landing: str

    def __str__(self) -> str:
        return f"{self.origin}-{self.landing}"


def with_turn(node: Node, side: int) -> Position:
    return Position(cast(Position, node).game, node.state._replace(side=side))


def hops_of(state: KonaneState, route: Sequence[str]) -> list[Jump]:
    grid = grid_of(state)
    return [
        Jump(start, grid.names[(grid.squares[start] + grid.squares[end]) // 2], end)
        for start, end in pairwise(route)
    ]


def jumps_of(node: Node, side: int) -> list[Jump]:
    routes = [gesture.route for gesture in with_turn(node, side).gestures()]
    return [hops_of(node.state, route)[0] for route in routes if len(route) == 2]


def movable_stones(node: Node, side: int) -> list[str]:
    return list(dict.fromkeys(jump.origin for jump in jumps_of(node, side)))


def victims_of(node: Node, side: int) -> set[str]:
    """The stones that the side can take, with any hop of a single or a multiple jump."""
    routes = [gesture.route for gesture in with_turn(node, side).gestures()]
    return {hop.victim for route in routes for hop in hops_of(node.state, route)}


def safe_jumpers(node: Node, side: int) -> list[str]:
    """The stones that have a jump, and that the opponent cannot jump."""
    victims = victims_of(node, 1 - side)
    return [stone for stone in movable_stones(node, side) if stone not in victims]


def emptied(node: Node) -> float:
    """The share of the cells that are empty."""
    state: KonaneState = node.state
    return holes(state) / state.size**2


def reserve_of(node: Node, side: int) -> list[Jump]:
    """The jumps that no one move of the opponent's can spoil."""
    if emptied(node) < CROWDED:
        return []
    routes = [gesture.route for gesture in with_turn(node, 1 - side).gestures()]
    changed = {cell for route in routes for hop in hops_of(node.state, route) for cell in hop}
    return [jump for jump in jumps_of(node, side) if not changed & set(jump)]


def apart_from(jumps: Sequence[Jump], others: Sequence[Jump]) -> list[Jump]:
    return [jump for jump in jumps if jump not in others]


def separate(jumps: Sequence[Jump]) -> int:
    """About how many can all be played: two that share a stone or a landing cell count as one."""
    return min((len(set(cells)) for cells in zip(*jumps, strict=True)), default=0)
