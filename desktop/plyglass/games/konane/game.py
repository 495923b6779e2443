from types import MappingProxyType
from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.game import Evaluator, Game, Option
from plyglass.games.grid import Grid, grid_board, split_rows
from plyglass.games.konane.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.konane.rules import KonaneRules, KonaneState, opening_squares, unpack
from plyglass.games.picture import Gesture, Picture, Piece
from plyglass.games.position import Position

SIZES = (4, 6, 8)
GRIDS = {size: Grid(size, size, lambda row, column: 8 * row + column) for size in SIZES}


class Konane(Game[KonaneState]):
    name = "konane"
    title = "Konane"
    sides = ("Black", "White")
    emblems = (Piece("stone", 0), Piece("stone", 1))
    evaluators = MappingProxyType(
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )
    options = (Option("size", "Board size", int, 8, "cells along a side", SIZES),)
    move_example = "d7-d5"
    clear_lead = 6

    def start(self, **options: Any) -> KonaneState:
        size = _checked_size(options.get("size", 8))
        return KonaneState(_full_board(size), 0, size)

    def read(self, text: str, **options: Any) -> KonaneState:
        rows, side = split_rows(text, "XOXO/O.OX/XOXO/OXOX O")
        size = _checked_size(len(rows))
        if options.get("size", size) != size:
            raise InputError(f"The position has size {size}, not {quoted(options['size'])}.")
        state = KonaneState(GRIDS[size].read(rows), side, size)
        self._check(state)
        return state

    def _check(self, state: KonaneState) -> None:
        grid, full = GRIDS[state.size], _full_board(state.size)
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
        return GRIDS[state.size].write(state.stones, state.side)

    def rules(self, state: KonaneState) -> KonaneRules:
        return KonaneRules(state)

    def variant(self, state: KonaneState) -> str:
        return f"Konane {state.size}×{state.size}"

    def move_text(self, state: KonaneState, move: int) -> str:
        origin, target = unpack(move)
        names = GRIDS[state.size].names
        return names[origin] if origin == target else f"{names[origin]}-{names[target]}"

    def picture(self, position: Position) -> Picture:
        grid = GRIDS[position.state.size]
        stones = grid.pieces(position.state.stones, ("stone", "stone"))
        return Picture(grid_board(grid, "pits"), stones)

    def gesture(self, state: KonaneState, move: int) -> Gesture:
        text = self.move_text(state, move)
        origin, target = unpack(move)
        if origin == target:
            return Gesture(text, (text,), touched=(text,))
        hop = 2 * _step(origin, target)
        route = [GRIDS[state.size].names[at] for at in range(origin, target + hop, hop)]
        return Gesture(text, (route[0], route[-1]), tuple(route))

    def prompt(self, position: Position) -> str:
        return (
            "remove one of your corner or centre stones",
            "remove one of your stones next to the hole",
            "pick a marked stone and jump it over an enemy stone",
        )[min(_holes(position.state), 2)]

    def refusal(self, position: Position, clicks: tuple[str, ...]) -> str:
        state: KonaneState = position.state
        grid = GRIDS[state.size]
        if _holes(state) < 2:
            return f"{self.sides[state.side]} must first {self.prompt(position)}."
        origin = grid.squares[clicks[0]]
        if grid.owner(state.stones, origin) != state.side:
            return f"{self.sides[state.side]} has no stone on {clicks[0]}."
        if len(clicks) == 2:
            return _jump_fault(state, origin, grid.squares[clicks[1]])
        if any(gesture.clicks[0] == clicks[0] for gesture in position.gestures()):
            return "A jump is written with its first and last square, like d2-d6."
        return f"The stone on {clicks[0]} has no enemy stone to jump into an empty cell."

    def ending(self, position: Position) -> str:
        return f"{self.sides[position.side]} has no jump left"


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
    grid = GRIDS[state.size]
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
