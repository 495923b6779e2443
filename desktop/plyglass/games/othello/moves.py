"""Moves in Othello as text and as clicks, and why one is refused."""

import re
from collections.abc import Mapping

from plyglass.errors import InputError, quoted
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.othello.display import PASSING, SIDES
from plyglass.games.othello.notation import GRID, PASS_WORD, plain, transcript_moves
from plyglass.games.othello.rules import OthelloState
from plyglass.games.picture import PASS, Gesture


class OthelloMoves(MoveNotation[OthelloState]):
    move_example = "f5"

    def cell_names(self, state: OthelloState) -> Mapping[int, str]:
        return GRID.names

    def move_text(self, state: OthelloState, move: int) -> str:
        return GRID.names.get(move, PASS)

    def split_moves(self, text: str) -> list[str]:
        return transcript_moves(text) or [text]

    def read_move(self, position: Node, text: str) -> int:
        word = plain(text)
        move = PASSING if re.fullmatch(PASS_WORD, word) else GRID.squares.get(word)
        if move is None:
            raise InputError(f"{quoted(text)} is not a move on this board. Write one like f5.")
        if move not in position.move_codes():
            clicks = (self.move_text(position.state, move),)
            raise InputError(f"{quoted(text)} is illegal. {self.refusal(position, clicks)}")
        return move

    def gesture(self, state: OthelloState, move: int) -> Gesture:
        text = self.move_text(state, move)
        return Gesture(text, (text,), touched=() if move == PASSING else (text,))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        mover, other = SIDES[position.side], SIDES[1 - position.side]
        if position.result:
            return "The game is over."
        if position.move_codes() == (PASSING,):
            return f"{mover} has no move, and must pass."
        if clicks[0] == PASS:
            return f"{mover} has a move, and so may not pass."
        if GRID.owner(position.state.discs, GRID.squares[clicks[0]]) is not None:
            return f"{clicks[0]} is already taken."
        return (
            f"A disc on {clicks[0]} would flip nothing: it must enclose a line of "
            f"{other.lower()} discs against a {mover.lower()} one."
        )
