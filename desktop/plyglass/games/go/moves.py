"""Moves in Go as text and as clicks, and why one is refused."""

from collections.abc import Mapping

from plyglass.games.go.notation import grid
from plyglass.games.go.rules import PASS_MOVE, GoRules, GoState
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import PASS, Gesture


class GoMoves(MoveNotation[GoState]):
    move_example = "D4"

    def read_move(self, position: Node, text: str) -> int:
        point = grid(position.state.size).squares.get(text.upper())
        return (
            point if point and point in position.move_codes() else super().read_move(position, text)
        )

    def cell_names(self, state: GoState) -> Mapping[int, str]:
        return grid(state.size).names

    def move_text(self, state: GoState, move: int) -> str:
        return PASS if move == PASS_MOVE else grid(state.size).names[move]

    def clicks_in(self, text: str) -> tuple[str, ...]:
        return (PASS if text.lower() == PASS else text.upper(),)

    def gesture(self, state: GoState, move: int) -> Gesture:
        text = self.move_text(state, move)
        return Gesture(text, (text,), touched=() if move == PASS_MOVE else (text,))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        state: GoState = position.state
        point = grid(state.size).squares[clicks[0]]
        rules = GoRules(state)
        if point in state.black | state.white:
            return f"{clicks[0]} is taken."
        if rules.would_be_suicide(point):
            return f"Suicide: a stone on {clicks[0]} would have no liberty, and captures nothing."
        if rules.would_retake_ko(point):
            return "Ko: taking back at once would repeat the position, so play elsewhere first."
        return "Superko: that move would repeat an earlier position."
