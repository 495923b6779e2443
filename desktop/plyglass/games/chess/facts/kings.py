"""Quiet play with the king: castling, shelter, and its work in an ending."""

from collections.abc import Iterator
from math import hypot

import chess
from chess import Board, Square

from plyglass.games.chess.facts.plies import (
    EDGE,
    FAINT,
    Ply,
    from_centre,
    is_endgame,
    is_escorted,
    is_in_square,
    is_pawn_ending,
    king_of,
    man,
    own_rank,
    passers,
)
from plyglass.games.facts import LASTING, SLIGHT, Fact

NEAR = 3  # Steps of a king.


def find(ply: Ply) -> Iterator[Fact]:
    board = ply.after
    enemy_king = king_of(board, not ply.colour)
    if ply.before.is_castling(ply.move):
        rook = (ply.origin + ply.target) // 2
        cover = board.pieces(chess.PAWN, ply.colour) & chess.BB_KING_ATTACKS[ply.target]
        yield ply.fact(
            "castling",
            LASTING - 0.01 if len(cover) > 1 else SLIGHT,
            [ply.target, rook],
            is_covered=len(cover) > 1,
            square=chess.square_name(ply.target),
        )
    elif ply.before.has_castling_rights(ply.colour) and board.pieces(chess.QUEEN, not ply.colour):
        yield ply.fact("lost castling", LASTING, [ply.target], is_flaw=True)
    elif is_endgame(board):
        if any(map(ply.will_promote, passers(board, not ply.colour))):
            return  # Where the king stands makes no difference.
        nearer = _off_centre(ply.origin) - _off_centre(ply.target)
        if nearer > 0 and not chess.BB_SQUARES[ply.target] & EDGE:
            yield ply.fact(
                "active king",
                SLIGHT,
                [ply.target],
                [(ply.origin, ply.target)],
                replaces=("escape",),
                was_check=ply.before.is_check(),
            )
        elif pawn := _pawn_approached(ply):
            yield ply.fact("king's walk", SLIGHT, [ply.target, pawn], pawn=man(board, pawn))
        elif pawn := _passer_in_reach(ply):
            yield ply.fact("pawn's square", SLIGHT, [ply.target, pawn], pawn=man(board, pawn))
        elif from_centre(ply.target) > from_centre(ply.origin) and not ply.before.is_check():
            yield ply.fact("passive king", FAINT, [ply.target], is_flaw=True)
    elif _is_tucked_away(ply):
        yield ply.fact("tucked king", FAINT + 0.005, [ply.target], [(ply.origin, ply.target)])
    yield from _opposition(ply, enemy_king)


def _is_tucked_away(ply: Ply) -> bool:
    """The king steps along its back rank towards the corner, with two pawns still before it."""
    is_outward = abs(chess.square_file(ply.target) - 3.5) > abs(chess.square_file(ply.origin) - 3.5)
    cover = ply.after.pieces(chess.PAWN, ply.colour) & chess.BB_KING_ATTACKS[ply.target]
    if ply.before.has_castling_rights(ply.colour):
        return False  # Castling would do that without shutting in the rook.
    return is_outward and own_rank(ply.target, ply.colour) == 0 and len(cover) > 1


def _pawn_approached(ply: Ply) -> Square | None:
    """The nearest pawn of the enemy's, if the king has come nearer to it."""
    pawns = ply.after.pieces(chess.PAWN, not ply.colour)
    pawn = min(pawns, key=lambda square: chess.square_distance(square, ply.target), default=None)
    if pawn is None:
        return None
    distance = chess.square_distance(pawn, ply.target)
    return pawn if distance < min(chess.square_distance(pawn, ply.origin), NEAR + 1) else None


def _passer_in_reach(ply: Ply) -> Square | None:
    """The enemy's most advanced passed pawn, if it is a plain race and the king is in time."""
    board = ply.after
    enemy = not ply.colour
    pawn = max(passers(board, enemy), key=lambda each: own_rank(each, enemy), default=None)
    if pawn is None or not is_pawn_ending(board):
        return None
    return pawn if not is_escorted(board, pawn) and is_in_square(board, pawn) else None


def _opposition(ply: Ply, enemy_king: Square) -> Iterator[Fact]:
    if has_opposition(ply):
        yield ply.fact("opposition", LASTING, [ply.target, enemy_king], is_kept=False)


def has_opposition(ply: Ply) -> bool:
    """In a pawn ending the kings face each other a square apart, and the other must give way."""
    board = ply.after
    one, two = (king_of(board, colour) for colour in chess.COLORS)
    is_facing = chess.square_distance(one, two) == 2 and abs(one - two) in (2, 16)
    return is_facing and is_pawn_ending(board) and not _has_spare_move(board)


def _has_spare_move(board: Board) -> bool:
    """Whether the side to move can leave its king where it is, by a pawn move that is safe."""
    return any(
        not board.is_attacked_by(not board.turn, move.to_square)
        for move in board.generate_legal_moves(board.pawns)
    )


def _off_centre(square: Square) -> float:
    """In a straight line, so that a step such as g7 to f7 counts too."""
    return hypot(chess.square_file(square) - 3.5, chess.square_rank(square) - 3.5)
