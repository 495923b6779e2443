"""Why a king may simply wait: another piece holds an enemy, or the ending is level."""

from collections.abc import Iterator

from plyglass.games.checkers.facts import board
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.facts.crowning import RUN
from plyglass.games.checkers.facts.quiet import DRAWN_ENDING, ENDING, TRIFLE
from plyglass.games.checkers.rules import route
from plyglass.games.facts import Fact, Line
from plyglass.games.position import Position


def find(line: Line, ply: Ply) -> Iterator[Fact]:
    if not ply.is_king or ply.victims or board.must_capture(ply.after):
        return
    if line.gain < 0 or line.winner == ply.enemy:
        return
    own = board.pieces(ply.after, ply.side)
    enemies = board.pieces(ply.after, ply.enemy)
    if len(own) + len(enemies) > ENDING:
        return
    # Both weigh too little to be told as the plan behind an earlier move.
    for square in enemies:
        holder = _holder(ply.after, square)
        if holder is not None and holder != ply.target:
            yield ply.step.fact(
                "kept hold",
                TRIFLE + 0.002,
                names([square, holder]),
                piece=board.kind_on(ply.after, square),
                holder=board.kind_on(ply.after, holder),
            )
            return
    is_level = len(own) == len(enemies) <= DRAWN_ENDING and line.winner is None and not line.gain
    if is_level and _all_crown(ply.after) and len(board.safe_moves(ply.after)) > 1:
        yield ply.step.fact("level ending", TRIFLE + 0.001, names([*own, *enemies]), count=len(own))


def _holder(position: Position, square: int) -> int | None:
    """The one piece that would jump this one after any step, and gain by it."""
    holders = set()
    for move in board.moves_from(position, square):
        if not board.loses_the_piece(position, move):
            return None
        holders |= {route(jump)[0] for jump in position.after(move).move_codes()}
    return holders.pop() if len(holders) == 1 else None


def _all_crown(position: Position) -> bool:
    """Two against two is often won where a man is kept from its crown."""
    return all(
        board.must_crown(position, man, side, RUN)
        for side in (0, 1)
        for man in board.men(position, side)
    )
