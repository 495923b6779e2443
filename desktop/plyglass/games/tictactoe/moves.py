"""Moves in tic-tac-toe as text and as clicks, and why one is refused."""

from collections.abc import Mapping

from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import Gesture
from plyglass.games.tictactoe.display import grid_of
from plyglass.games.tictactoe.rules import TicTacToeState


class TicTacToeMoves(MoveNotation[TicTacToeState]):
    move_example = "b2"

    def cell_names(self, state: TicTacToeState) -> Mapping[int, str]:
        return grid_of(state).names

    def move_text(self, state: TicTacToeState, move: int) -> str:
        return grid_of(state).names[move]

    def gesture(self, state: TicTacToeState, move: int) -> Gesture:
        cell = grid_of(state).names[move]
        return Gesture(cell, (cell,), touched=(cell,))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        return f"{clicks[0]} is already taken." if len(clicks) == 1 else "A move is one square."
