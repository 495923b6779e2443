"""The moves that the waiting side may enter in advance.

They depend only on its own pieces and its right to castle, so they give no threat away. A piece
may be aimed at one of its own side, which is how a recapture is entered.
"""

from collections.abc import Iterator

from plyglass.games.chess.display import BISHOP, GRID, KING, KNIGHT, PAWN, QUEEN, SHAPES
from plyglass.games.chess.rules import ChessState
from plyglass.games.picture import Gesture, Piece

ROOK = 4
STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))  # In files and ranks.
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
DIRECTIONS = {
    KNIGHT: LEAPS,
    BISHOP: DIAGONAL,
    ROOK: STRAIGHT,
    QUEEN: STRAIGHT + DIAGONAL,
    KING: STRAIGHT + DIAGONAL,
}


def premoves(state: ChessState) -> Iterator[Gesture]:
    side = 1 - state.side
    own = {
        at: kind for at, kind in enumerate(state.kinds) if kind and state.black >> at & 1 == side
    }
    for origin, kind in own.items():
        targets = _pawn_targets(origin, side, own) if kind == PAWN else _targets(origin, own)
        if kind == KING:
            targets += _castling_targets(origin, state.castling, own)
        for target in targets:
            if own.get(target) == KING:
                continue
            route = (GRID.names[origin], GRID.names[target])
            text = "–".join(route)
            if kind == PAWN and target // 8 in (0, 7):
                for promotion, letter in ((QUEEN, "Q"), (ROOK, "R"), (BISHOP, "B"), (KNIGHT, "N")):
                    piece = Piece(SHAPES[promotion], side)
                    yield Gesture(f"{text}={letter}", (*route, piece.shape), route, choice=piece)
            else:
                yield Gesture(text, route, route)


def _ray(origin: int, direction: tuple[int, int], reach: int, own: dict[int, int]) -> list[int]:
    """It passes the opponent's pieces, which may move away, and ends on one of its own."""
    squares = []
    for distance in range(1, reach + 1):
        file = origin % 8 + distance * direction[0]
        rank = origin // 8 + distance * direction[1]
        if not (0 <= file < 8 and 0 <= rank < 8):
            break
        squares.append(8 * rank + file)
        if squares[-1] in own:
            break
    return squares


def _targets(origin: int, own: dict[int, int]) -> list[int]:
    kind = own[origin]
    reach = 1 if kind in (KNIGHT, KING) else 7
    return [at for direction in DIRECTIONS[kind] for at in _ray(origin, direction, reach, own)]


def _pawn_targets(origin: int, side: int, own: dict[int, int]) -> list[int]:
    forward = -1 if side else 1
    home_rank = 6 if side else 1
    pushes = _ray(origin, (0, forward), 2 if origin // 8 == home_rank else 1, own)
    captures = _ray(origin, (-1, forward), 1, own) + _ray(origin, (1, forward), 1, own)
    return [at for at in pushes if at not in own] + captures


def _castling_targets(king: int, rights: int, own: dict[int, int]) -> list[int]:
    targets = []
    for step in (-1, 1):
        for rook in _ray(king, (step, 0), 7, own)[-1:]:
            if rook in own and rights >> rook & 1:
                targets.append(king + 2 * step)
    return targets
