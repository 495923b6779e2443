"""Moves in Connect Four as text and as clicks, and why one is refused."""

from collections.abc import Mapping

from plyglass.games.connect4.display import GRID, ROWS
from plyglass.games.connect4.rules import ConnectFourState
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import Gesture


class ConnectFourMoves(MoveNotation[ConnectFourState]):
    move_example = "4"

    def cell_names(self, state: ConnectFourState) -> Mapping[int, str]:
        return GRID.names

    def move_text(self, state: ConnectFourState, move: int) -> str:
        return str(move // (ROWS + 1) + 1)

    def gesture(self, state: ConnectFourState, move: int) -> Gesture:
        column = self.move_text(state, move)
        return Gesture(column, (column,), touched=(GRID.names[move],))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        return f"Column {clicks[0]} is full." if len(clicks) == 1 else "A move is one column."
