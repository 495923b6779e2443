"""What the window shows of a position in checkers, and says about it."""

from plyglass.games.checkers.notation import NAMES, SIDES
from plyglass.games.checkers.rules import DRAW_CLOCK, CheckersState, is_jump, route
from plyglass.games.display import Display
from plyglass.games.node import Node
from plyglass.games.picture import Board, Cell, Picture, Piece, Target

CELLS = tuple(Cell(name, square % 8 + 0.5, square // 8 + 0.5) for square, name in NAMES.items())
TARGETS = tuple(Target(cell.name, cell.x, cell.y) for cell in CELLS)
BOARD = Board("tournament", 8, 8, CELLS, TARGETS, (), home=1, numbered=True, has_tray=True)


class CheckersDisplay(Display[CheckersState]):
    def picture(self, position: Node) -> Picture:
        state: CheckersState = position.state
        pieces = {
            name: Piece("crowned" if state.kings >> square & 1 else "man", side)
            for square, name in NAMES.items()
            for side in (0, 1)
            if state.pieces[side] >> square & 1
        }
        captured = tuple(
            Piece("man", side)
            for side, before in enumerate(position.start.state.pieces)
            for _ in range(before.bit_count() - state.pieces[side].bit_count())
        )
        return Picture(BOARD, pieces, alerts=must_take(position), captured=captured)

    def prompt(self, position: Node) -> str:
        if takers := must_take(position):
            return f"you must capture, with the piece on {' or '.join(takers)}"
        return "pick a piece and move it diagonally"

    def ending(self, position: Node) -> str:
        state: CheckersState = position.state
        if position.result != "draw":
            lack = "legal move" if state.pieces[state.side] else "pieces left"
            return f"{SIDES[state.side]} has no {lack}"
        if state.clock >= DRAW_CLOCK:
            return "40 moves each with no capture and no man moved"
        return "threefold repetition"


def route_names(move: int) -> tuple[str, ...]:
    return tuple(NAMES[square] for square in route(move))


def must_take(position: Node) -> tuple[str, ...]:
    moves = () if position.result else position.move_codes()
    return tuple(dict.fromkeys(route_names(move)[0] for move in moves if is_jump(move)))
