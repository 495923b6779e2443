"""Why a side may simply wait: other moves lose, a piece holds an enemy, or the ending is level."""

from collections.abc import Iterator

from plyglass.games.checkers.facts import board
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.facts.crowning import RUN
from plyglass.games.checkers.facts.quiet import DRAWN_ENDING, ENDING, TRIFLE
from plyglass.games.checkers.rules import route
from plyglass.games.facts import Fact, Line
from plyglass.games.position import Position

FEW = 3  # Safe moves.


def find(line: Line, ply: Ply) -> Iterator[Fact]:
    if not ply.is_king or ply.victims or board.must_capture(ply.after):
        return
    if line.gain < 0 or line.winner == ply.enemy:
        return
    own = board.pieces(ply.after, ply.side)
    enemies = board.pieces(ply.after, ply.enemy)
    if len(own) + len(enemies) > ENDING:
        return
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


def safe_step(line: Line, ply: Ply, is_idle: bool) -> Iterator[Fact]:
    """Told where most moves would lose a piece, or where some would and this one does nothing."""
    if ply.victims or line.gain < 0 or line.winner == ply.enemy:
        return
    moves = ply.before.move_codes()
    safe = board.safe_moves(ply.before)
    is_attacked = board.must_capture(board.turned(ply.before))
    is_scarce = len(safe) <= min(FEW, len(moves) // 2)
    is_told = is_scarce or (is_idle and len(safe) < len(moves))
    if ply.step.code in safe and is_told and not is_attacked:
        unsafe = next(move for move in moves if move not in safe)
        yield ply.step.fact(
            "safe step",
            TRIFLE + 0.003,
            names([ply.origin, ply.target]),
            safe=len(safe),
            is_waiting=not is_scarce,
            unsafe=board.text_of(ply.before, unsafe),
            answer=board.jump_after(ply.before, unsafe),
            lost=board.gain_by_captures(ply.before.after(unsafe)),
        )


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
