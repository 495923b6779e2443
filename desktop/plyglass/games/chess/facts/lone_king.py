"""Mating a king that has nothing left, with no pawn on the board."""

from collections.abc import Iterator

import chess
from chess import Board, Color

from plyglass.games.chess.facts.plies import EDGE, USEFUL, Ply, king_of
from plyglass.games.facts import Fact

KING_STEPS = ("active king", "passive king", "escape")  # These are beside the point here.


def find(ply: Ply) -> Iterator[Fact]:
    board = ply.after
    if board.pawns or ply.victim or board.is_game_over():
        return
    if board.occupied_co[not ply.colour].bit_count() == 1:
        yield from _hunt(ply)
    elif board.occupied_co[ply.colour].bit_count() == 1 and not chess.BB_SQUARES[ply.target] & EDGE:
        yield ply.fact("fleeing king", USEFUL, [ply.target], replaces=KING_STEPS)


def _hunt(ply: Ply) -> Iterator[Fact]:
    prey = king_of(ply.after, not ply.colour)
    if ply.piece == chess.KING:
        was, now = (chess.square_manhattan_distance(at, prey) for at in (ply.origin, ply.target))
        if now < was:
            yield ply.fact("helping king", USEFUL, [ply.target, prey], replaces=KING_STEPS)
    elif not ply.after.is_check() and not ply.is_retaken:
        was, now = (len(_room(board, not ply.colour)) for board in (ply.before, ply.after))
        if now < was:
            room = _room(ply.after, not ply.colour)
            yield ply.fact("boxed king", USEFUL, room, replaces=("activity",), was=was, now=now)


def _room(board: Board, colour: Color) -> chess.SquareSet:
    """The squares to which that king could walk if nothing else moved."""
    king = king_of(board, colour)
    others = board.occupied & ~chess.BB_SQUARES[king]
    room = [king]
    for square in room:
        room += [
            step
            for step in chess.SquareSet(chess.BB_KING_ATTACKS[square] & ~others)
            if step not in room and not board.attackers_mask(not colour, step, others)
        ]
    return chess.SquareSet(room)
