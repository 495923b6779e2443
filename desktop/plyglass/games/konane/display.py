"""What the window shows of a position in Konane, and says about it."""

from dataclasses import replace
from functools import cache

from plyglass.games.display import Display
from plyglass.games.grid import Grid, grid_board
from plyglass.games.konane.rules import KonaneState
from plyglass.games.node import Node
from plyglass.games.picture import Board, Picture

SIDES = ("Black", "White")
SIZES = (4, 6, 8)
GRIDS = {size: Grid(size, size, lambda row, column: 8 * row + column) for size in SIZES}


class KonaneDisplay(Display[KonaneState]):
    def picture(self, position: Node) -> Picture:
        grid = grid_of(position.state)
        stones = grid.pieces(position.state.stones, ("stone", "stone"))
        return Picture(_board(grid), stones)

    def prompt(self, position: Node) -> str:
        return (
            "remove one of your corner or centre stones",
            "remove one of your stones next to the hole",
            "pick a marked stone and jump it over an enemy stone",
        )[min(holes(position.state), 2)]

    def ending(self, position: Node) -> str:
        return f"{SIDES[position.side]} has no jump left"


def grid_of(state: KonaneState) -> Grid:
    return _named_grid(state.size, state.origin)


@cache
def _named_grid(size: int, origin: int | None) -> Grid:
    return replace(GRIDS[size], origin=origin)


def holes(state: KonaneState) -> int:
    return state.size**2 - (state.stones[0] | state.stones[1]).bit_count()


@cache
def _board(grid: Grid) -> Board:
    return replace(grid_board(grid, "pits"), marks_movable=True)
