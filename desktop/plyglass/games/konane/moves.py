"""Moves in Konane as text and as clicks, and why one is refused."""

from collections.abc import Mapping

from plyglass.games.konane.display import SIDES, grid_of, holes
from plyglass.games.konane.rules import KonaneState, unpack
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import Gesture


class KonaneMoves(MoveNotation[KonaneState]):
    move_example = "d7-d5"

    def clicks_in(self, text: str) -> tuple[str, ...]:
        """Courses write a jump as `<6, 4> to <4, 4>`."""
        return super().clicks_in("".join(text.split()).replace(">to<", ">-<"))

    def cell_names(self, state: KonaneState) -> Mapping[int, str]:
        return grid_of(state).names

    def move_text(self, state: KonaneState, move: int) -> str:
        origin, target = unpack(move)
        names = grid_of(state).names
        return names[origin] if origin == target else f"{names[origin]}-{names[target]}"

    def gesture(self, state: KonaneState, move: int) -> Gesture:
        text = self.move_text(state, move)
        origin, target = unpack(move)
        if origin == target:
            return Gesture(text, (text,), touched=(text,))
        hop = 2 * _step(origin, target)
        route = [grid_of(state).names[at] for at in range(origin, target + hop, hop)]
        return Gesture(text, (route[0], route[-1]), tuple(route))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        state: KonaneState = position.state
        grid = grid_of(state)
        if holes(state) < 2:
            return f"{SIDES[state.side]} must first {self.display.prompt(position)}."
        origin = grid.squares[clicks[0]]
        if grid.owner(state.stones, origin) != state.side:
            return f"{SIDES[state.side]} has no stone on {clicks[0]}."
        if len(clicks) == 2:
            return _jump_fault(state, origin, grid.squares[clicks[1]])
        if any(self.gesture(state, move).clicks[0] == clicks[0] for move in position.move_codes()):
            return "A jump is written with its first and last square, like d2-d6."
        return f"The stone on {clicks[0]} has no enemy stone to jump into an empty cell."


def _step(origin: int, target: int) -> int:
    length = 1 if origin // 8 == target // 8 else 8
    return length if target > origin else -length


def _jump_fault(state: KonaneState, origin: int, target: int) -> str:
    grid = grid_of(state)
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
