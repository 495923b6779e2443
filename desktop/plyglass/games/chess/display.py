"""What the window shows of a position in chess, and says about it."""

from dataclasses import replace

from plyglass.games.chess.rules import DRAW_CLOCK, ChessRules, ChessState, unpack
from plyglass.games.display import Display
from plyglass.games.grid import Grid, grid_board
from plyglass.games.node import Node
from plyglass.games.picture import Picture, Piece, Shape

GRID = Grid(8, 8, lambda row, column: 8 * (7 - row) + column)
BOARD = replace(grid_board(GRID, "inlaid"), home=0, has_tray=True)
SHAPES: dict[int, Shape] = {1: "pawn", 2: "knight", 3: "bishop", 4: "rook", 5: "queen", 6: "king"}
PAWN = 1
KNIGHT = 2
BISHOP = 3
QUEEN = 5
KING = 6
NULL_MOVE = 0  # From a1 to a1. Only records have it.


class ChessDisplay(Display[ChessState]):
    def picture(self, position: Node) -> Picture:
        state: ChessState = position.state
        pieces = {
            GRID.names[square]: Piece(SHAPES[kind], state.black >> square & 1)
            for square, kind in enumerate(state.kinds)
            if kind
        }
        king = Piece("king", state.side)
        in_check = ChessRules(state).in_check()
        alerts = tuple(name for name, piece in pieces.items() if in_check and piece == king)
        victims = sorted(
            (_victim(p.state, move), 1 - p.side)
            for p, move in position.steps_back()
            if move != NULL_MOVE
        )
        captured = tuple(Piece(SHAPES[kind], side) for kind, side in reversed(victims) if kind)
        return Picture(BOARD, pieces, alerts=alerts, captured=captured)

    def prompt(self, position: Node) -> str:
        if ChessRules(position.state).in_check():
            return "you are in check, so move the king, block or capture"
        return "click or drag a piece"

    def ending(self, position: Node) -> str:
        if position.result != "draw":
            return "checkmate"
        if not position.move_codes():
            return "stalemate"
        if ChessRules(position.state).lacks_material():
            return "insufficient material"
        return (
            "the fifty-move rule" if position.state.clock >= DRAW_CLOCK else "threefold repetition"
        )


def _victim(state: ChessState, move: int) -> int:
    origin, target, _ = unpack(move)
    is_en_passant = state.kinds[origin] == PAWN and target == state.en_passant
    return PAWN if is_en_passant else state.kinds[target]
