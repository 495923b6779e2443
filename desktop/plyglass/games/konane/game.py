from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from types import MappingProxyType
from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.game import RETIRED, Evaluator, Game, Option
from plyglass.games.grid import Grid, grid_board, split_rows
from plyglass.games.konane.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.konane.retired import evaluation as retired
from plyglass.games.konane.rules import KonaneRules, KonaneState, opening_squares, unpack
from plyglass.games.node import Node
from plyglass.games.picture import Gesture, Picture, Piece

SIZES = (4, 6, 8)
GRIDS = {size: Grid(size, size, lambda row, column: 8 * row + column) for size in SIZES}
ORIGINS = {"letters": None, "from-1": 1, "from-0": 0}


class Konane(Game[KonaneState]):
    name = "konane"
    title = "Konane"
    sides = ("Black", "White")
    emblems = (Piece("stone", 0), Piece("stone", 1))
    retired_evaluators = MappingProxyType({RETIRED: Evaluator(retired.Strong, retired.STRONG)})
    evaluators = MappingProxyType(
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )
    options = (
        Option("size", "Board size", int, 8, "cells along a side", SIZES),
        Option("fixed_opening", "Fixed opening", bool, False, "start with d5 and e5 removed"),
        Option(
            "coordinates",
            "Coordinates",
            str,
            "letters",
            "letters as in d5, or from-1 or from-0 for <row,column> from the top left",
            tuple(ORIGINS),
        ),
    )
    move_example = "d7-d5"
    clear_lead = 6
    odds_scale = 4

    def start(self, **options: Any) -> KonaneState:
        size = _checked_size(options.get("size", 8))
        black, white = _full_board(size)
        if not isinstance(fixed := options.get("fixed_opening", False), bool):
            raise InputError(f"fixed_opening is True or False, not {quoted(fixed)}.")
        if fixed:
            centre = opening_squares(size)[1]
            black, white = black ^ 1 << centre, white ^ 1 << centre + 1
        return KonaneState((black, white), 0, size, _origin(options))

    def read(self, text: str, **options: Any) -> KonaneState:
        rows, side = split_rows(text, "XOXO/O.OX/XOXO/OXOX O")
        size = _checked_size(len(rows))
        if options.get("size", size) != size:
            raise InputError(f"The position has size {size}, not {quoted(options['size'])}.")
        state = KonaneState(GRIDS[size].read(rows), side, size, _origin(options))
        self._check(state)
        return state

    def _check(self, state: KonaneState) -> None:
        grid, full = _grid(state), _full_board(state.size)
        for square, name in grid.names.items():
            owner = grid.owner(state.stones, square)
            if owner is not None and not full[owner] >> square & 1:
                raise InputError(
                    f"{self.sides[owner]} cannot stand on {name}: stones keep to their own colour "
                    "of the chequer pattern, with Black (X) at the top left."
                )
        lost = [(full[side] ^ state.stones[side]).bit_count() for side in (0, 1)]
        if lost != [0, 0] and lost != [1, 0] and not all(lost):
            raise InputError("The game opens with Black and then White removing one stone each.")
        if sum(lost) <= 2 and state.side != sum(lost) % 2:
            raise InputError(f"At this point of the opening {self.sides[1 - state.side]} moves.")
        hole = (full[0] ^ state.stones[0]).bit_length() - 1
        if lost == [1, 0] and hole not in opening_squares(state.size):
            raise InputError("Black's first stone comes from a corner or the centre.")
        if not state.stones[1 - state.side]:
            raise InputError(f"{self.sides[1 - state.side]} moved last, but has no stone.")

    def write(self, state: KonaneState) -> str:
        return _grid(state).write(state.stones, state.side)

    def rules(self, state: KonaneState) -> KonaneRules:
        return KonaneRules(state)

    def options_beside_text(self, state: KonaneState) -> dict[str, Any]:
        return {} if state.origin is None else {"coordinates": f"from-{state.origin}"}

    def clicks_in(self, text: str) -> tuple[str, ...]:
        """Courses write a jump as `<6, 4> to <4, 4>`."""
        return super().clicks_in("".join(text.split()).replace(">to<", ">-<"))

    def waiting_moves(self, state: KonaneState) -> list[str]:
        return super().waiting_moves(state) if _holes(state) >= 2 else []

    def variant(self, state: KonaneState) -> str:
        return f"Konane {state.size}×{state.size}"

    def classic_weights(self) -> dict[str, Any]:
        jumps = "Moves in reserve", "Safe jumpers", "Contested jumpers", "Extra jumps"
        return dict.fromkeys(jumps, 1)

    def cell_names(self, state: KonaneState) -> Mapping[int, str]:
        return _grid(state).names

    def move_text(self, state: KonaneState, move: int) -> str:
        origin, target = unpack(move)
        names = _grid(state).names
        return names[origin] if origin == target else f"{names[origin]}-{names[target]}"

    def picture(self, position: Node) -> Picture:
        grid = _grid(position.state)
        stones = grid.pieces(position.state.stones, ("stone", "stone"))
        return Picture(grid_board(grid, "pits"), stones)

    def gesture(self, state: KonaneState, move: int) -> Gesture:
        text = self.move_text(state, move)
        origin, target = unpack(move)
        if origin == target:
            return Gesture(text, (text,), touched=(text,))
        hop = 2 * _step(origin, target)
        route = [_grid(state).names[at] for at in range(origin, target + hop, hop)]
        return Gesture(text, (route[0], route[-1]), tuple(route))

    def prompt(self, position: Node) -> str:
        return (
            "remove one of your corner or centre stones",
            "remove one of your stones next to the hole",
            "pick a marked stone and jump it over an enemy stone",
        )[min(_holes(position.state), 2)]

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        state: KonaneState = position.state
        grid = _grid(state)
        if _holes(state) < 2:
            return f"{self.sides[state.side]} must first {self.prompt(position)}."
        origin = grid.squares[clicks[0]]
        if grid.owner(state.stones, origin) != state.side:
            return f"{self.sides[state.side]} has no stone on {clicks[0]}."
        if len(clicks) == 2:
            return _jump_fault(state, origin, grid.squares[clicks[1]])
        if any(self.gesture(state, move).clicks[0] == clicks[0] for move in position.move_codes()):
            return "A jump is written with its first and last square, like d2-d6."
        return f"The stone on {clicks[0]} has no enemy stone to jump into an empty cell."

    def ending(self, position: Node) -> str:
        return f"{self.sides[position.side]} has no jump left"


def _origin(options: dict[str, Any]) -> int | None:
    name = options.get("coordinates", "letters")
    if not isinstance(name, str) or name not in ORIGINS:
        raise InputError(f"The coordinates are {', '.join(ORIGINS)}, not {quoted(name)}.")
    return ORIGINS[name]


def _grid(state: KonaneState) -> Grid:
    return _named_grid(state.size, state.origin)


@cache
def _named_grid(size: int, origin: int | None) -> Grid:
    return replace(GRIDS[size], origin=origin)


def _checked_size(size: object) -> int:
    if not isinstance(size, int) or size not in SIZES:
        raise InputError(f"A Konane board has size 4, 6 or 8, not {quoted(size)}.")
    return size


def _full_board(size: int) -> tuple[int, int]:
    stones = [0, 0]
    for row, column in GRIDS[size].places():
        stones[(row + column) % 2] |= 1 << 8 * row + column
    return stones[0], stones[1]


def _holes(state: KonaneState) -> int:
    return state.size**2 - (state.stones[0] | state.stones[1]).bit_count()


def _step(origin: int, target: int) -> int:
    length = 1 if origin // 8 == target // 8 else 8
    return length if target > origin else -length


def _jump_fault(state: KonaneState, origin: int, target: int) -> str:
    grid = _grid(state)
    if origin // 8 != target // 8 and origin % 8 != target % 8:
        return "A stone jumps along one row or column, and cannot turn a corner."
    step = _step(origin, target)
    path = range(origin + step, target + step, step)
    if len(path) % 2 == 0:
        for over, landing in zip(path[::2], path[1::2], strict=True):
            if grid.owner(state.stones, over) is None:
                return f"There is no enemy stone on {grid.names[over]} to jump over."
            if grid.owner(state.stones, landing) is not None:
                return f"A stone must land in an empty cell, and {grid.names[landing]} is taken."
    return "Every move is a jump over an enemy stone into the empty cell behind it."
