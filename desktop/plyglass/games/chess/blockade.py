"""Positions in which the pawns are locked for good, and keep one side from ever giving check."""

from plyglass.games.chess.display import BISHOP, KING, KNIGHT, PAWN, QUEEN
from plyglass.games.chess.rules import ChessRules, ChessState

ROOK = 4
STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
# A sliding piece gets anywhere that it can go by steps of one square.
STEPS = {
    KNIGHT: LEAPS,
    BISHOP: DIAGONAL,
    ROOK: STRAIGHT,
    QUEEN: STRAIGHT + DIAGONAL,
    KING: STRAIGHT + DIAGONAL,
}
PAWN_CAPTURES = (((-1, 1), (1, 1)), ((-1, -1), (1, -1)))  # White's and Black's.

Steps = tuple[tuple[int, int], ...]  # Each is a number of files and a number of ranks.


def is_shut_out(state: ChessState, side: int) -> bool:
    """Whether no pawn can ever move or be taken, and no piece of `side` can reach the king."""
    owners = {square: state.black >> square & 1 for square, kind in enumerate(state.kinds) if kind}
    pawns = {square for square in owners if state.kinds[square] == PAWN}
    if any(square + (-8 if owners[square] else 8) not in pawns for square in pawns):
        return False
    if not pawns or state.en_passant is not None or ChessRules(state).in_check():
        return False
    pawns_of = [{square for square in pawns if owners[square] == owner} for owner in (0, 1)]
    guarded_by = [_step(pawns_of[owner], PAWN_CAPTURES[owner]) for owner in (0, 1)]
    if guarded_by[0] & pawns_of[1]:
        return False

    attackers_reach: set[int] = set()
    kings_reach: set[int] = set()
    for square in owners.keys() - pawns:
        kind = state.kinds[square]
        enemy = 1 - owners[square]
        barred = pawns_of[1 - enemy] | (guarded_by[enemy] if kind == KING else set())
        reach = _flood(square, STEPS[kind], barred)
        if reach & (pawns_of[enemy] | guarded_by[enemy]):  # A capture would unlock the pawns.
            return False
        if kind == KING and enemy == side:
            kings_reach = reach
        elif kind != KING and enemy != side:
            attackers_reach |= reach
    return not attackers_reach & kings_reach


def _step(squares: set[int], steps: Steps) -> set[int]:
    reached = set()
    for square in squares:
        for files, ranks in steps:
            if 0 <= square % 8 + files < 8 and 0 <= square // 8 + ranks < 8:
                reached.add(square + files + 8 * ranks)
    return reached


def _flood(origin: int, steps: Steps, barred: set[int]) -> set[int]:
    reach = {origin}
    newest = {origin}
    while newest:
        newest = _step(newest, steps) - barred - reach
        reach |= newest
    return reach
