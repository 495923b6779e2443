"""Moves in chess as text and as clicks, and why one is refused."""

from collections.abc import Mapping

from plyglass.engine.rules import Rules
from plyglass.games.chess.display import (
    GRID,
    KING,
    NULL_MOVE,
    SHAPES,
)
from plyglass.games.chess.premoves import premoves
from plyglass.games.chess.rules import ChessRules, ChessState, unpack
from plyglass.games.chess.san import SanNames, write_san
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import Gesture, Piece


class ChessMoves(MoveNotation[ChessState]):
    move_example = "Nf3"

    def cell_names(self, state: ChessState) -> Mapping[int, str]:
        return GRID.names

    def move_text(self, state: ChessState, move: int) -> str:
        return "--" if move == NULL_MOVE else write_san(ChessRules(state), move)

    def names(self, rules: Rules, known: dict[int, str]) -> SanNames:
        return SanNames(rules, self.move_text, known)

    def read_move(self, position: Node, text: str) -> int:
        from plyglass.games.chess import notation

        return notation.read_move(position.state, text)

    def move_number(self, state: ChessState) -> int:
        return state.ply // 2 + 1

    def gesture(self, state: ChessState, move: int) -> Gesture:
        origin, target, promotion = unpack(move)
        text = self.move_text(state, move)
        route = (GRID.names[origin], GRID.names[target])
        if move == NULL_MOVE:
            return Gesture(text, (text,))
        if promotion:
            piece = Piece(SHAPES[promotion], state.side)
            return Gesture(text, (*route, piece.shape), route, choice=piece)
        if state.kinds[origin] == KING and abs(target - origin) == 2:
            corner = origin + 3 if target > origin else origin - 4
            rook = GRID.names[corner], GRID.names[(origin + target) // 2]
            return Gesture(text, route, route, escort=rook)
        return Gesture(text, route, route)

    def premoves(self, state: ChessState) -> list[Gesture]:
        return list(premoves(state))

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        from plyglass.games.chess import notation

        return notation.why_not(position.state, clicks[0], clicks[1] if clicks[1:] else None)


def coordinates(move: int) -> str:
    """A move as UCI writes it: e2e4, or e7e8q."""
    if move == NULL_MOVE:
        return "0000"
    origin, target, promotion = unpack(move)
    return GRID.names[origin] + GRID.names[target] + "  nbrq"[promotion].strip()
