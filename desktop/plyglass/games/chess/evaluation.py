"""Counting the terms that terms.py describes."""

import cython

from plyglass.engine.terms import Weights
from plyglass.games.chess.terms import (
    ABREAST,
    BISHOP_PAIR,
    BLOCKADED,
    CASTLING,
    CENTRAL_KING,
    CENTRAL_KNIGHTS,
    CENTRE_ATTACKS,
    CENTRE_PAWNS,
    CORNERING,
    DOUBLED,
    ESCORT,
    HALF_OPEN_ROOKS,
    ISOLATED,
    KING_PRESSURE,
    KNIGHT_MOVES,
    LOOSE_SHIELD,
    NO_MATE,
    ON_THE_WING,
    OPEN_FILES,
    OPEN_ROOKS,
    OUTPOSTS,
    PASSED,
    PASSED_ADVANCE,
    PHASES,
    PROTECTED,
    SEVENTH_RANK,
    SHIELD,
    TEMPO,
    THREATS,
    UNDEVELOPED,
)

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, has, lowest, popcount, without_lowest
    from plyglass.engine.core import Tally, add
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.chess.attacks import piece_attacks
    from plyglass.games.chess.board import (
        BISHOP,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        ROOK,
        Board,
        beside,
        forward,
        king_square,
        occupied,
        pawn_attacks,
        pieces,
        rank,
    )
    from plyglass.games.chess.rules import DARK_SQUARES, ChessRules

CENTRE = 0x0000001818000000
WINGS = 0xC7C7C7C7C7C7C7C7


def ahead(squares: Bits, side: int) -> Bits:
    """Every square further up the same files: smear by one rank, then two, then four."""
    squares = forward(squares, side)
    squares |= squares >> 8 if side else squares << 8
    squares |= squares >> 16 if side else squares << 16
    return squares | (squares >> 32 if side else squares << 32)


def files_of(squares: Bits) -> Bits:
    return squares | ahead(squares, 0) | ahead(squares, 1)


def centrality(square: int) -> int:
    """0 in a corner, and 6 in the centre."""
    return min(square % 8, 7 - square % 8) + min(square // 8, 7 - square // 8)


def gap(one: int, other: int) -> int:
    return max(one - other, other - one)


def distance(square: int, other: int) -> int:
    """In king's steps."""
    return max(gap(square % 8, other % 8), gap(square // 8, other // 8))


def force(board: Board, side: int) -> int:
    """A side's pieces other than pawns, in the units of the phase."""
    minors = popcount(board.sides[side] & (board.kinds[KNIGHT] | board.kinds[BISHOP]))
    return (
        minors + 2 * popcount(pieces(board, side, ROOK)) + 4 * popcount(pieces(board, side, QUEEN))
    )


def count_pawns(board: Board, tally: Tally, side: int) -> None:
    pawns = pieces(board, side, PAWN)
    guarded = pawn_attacks(pawns, side)
    add(tally, CENTRE_PAWNS, popcount(pawns & CENTRE))
    add(tally, CENTRE_ATTACKS, popcount(guarded & CENTRE))
    add(tally, DOUBLED, popcount(pawns & ahead(pawns, side ^ 1)))
    add(tally, ISOLATED, popcount(pawns & ~beside(files_of(pawns))))
    add(tally, PROTECTED, popcount(pawns & guarded))
    add(tally, ABREAST, popcount(pawns & beside(pawns) & ~rank(2, side)))
    add(tally, THREATS, popcount(guarded & board.sides[side ^ 1] & ~board.kinds[PAWN]))


def count_passed_pawns(board: Board, tally: Tally, side: int) -> None:
    pawns, watched = pieces(board, side, PAWN), ahead(pieces(board, side ^ 1, PAWN), side ^ 1)
    passed = pawns & ~(watched | beside(watched) | ahead(pawns, side ^ 1))
    king, enemy_king = king_square(board, side), king_square(board, side ^ 1)
    while passed:
        square = lowest(passed)
        passed = without_lowest(passed)
        gained = 6 - square // 8 if side else square // 8 - 1
        stop = lowest(forward(bit(square), side))
        add(tally, PASSED, 1)
        add(tally, PASSED_ADVANCE, gained * gained)
        add(tally, BLOCKADED, gained if has(occupied(board), stop) else 0)
        add(tally, ESCORT, gained * (distance(enemy_king, stop) - distance(king, stop)))


def count_king(board: Board, tally: Tally, side: int) -> None:
    king, pawns = pieces(board, side, KING), pieces(board, side, PAWN)
    row = king | beside(king)
    add(tally, SHIELD, popcount(forward(row, side) & pawns))
    add(tally, LOOSE_SHIELD, popcount(forward(forward(row, side), side) & pawns))
    add(tally, OPEN_FILES, popcount(row & ~files_of(pawns)))
    add(tally, ON_THE_WING, popcount(king & WINGS & rank(1, side)))
    add(tally, CASTLING, popcount(board.castling & board.sides[side]))
    add(tally, CENTRAL_KING, centrality(lowest(king)))


def count_activity(board: Board, tally: Tally, side: int) -> None:
    """All that depends on the squares that the pieces attack."""
    enemy = side ^ 1
    available = ~(board.sides[side] | pawn_attacks(pieces(board, enemy, PAWN), enemy))
    king_zone = piece_attacks(KING, king_square(board, enemy), 0)
    prey = pieces(board, enemy, ROOK) | pieces(board, enemy, QUEEN)
    king_attacks = king_attackers = 0
    for kind in range(KNIGHT, KING):
        movers = pieces(board, side, kind)
        if kind >= ROOK:
            prey &= ~board.kinds[kind]
        while movers:
            attacks = piece_attacks(kind, lowest(movers), occupied(board))
            movers = without_lowest(movers)
            add(tally, KNIGHT_MOVES + kind - KNIGHT, popcount(attacks & available))
            add(tally, CENTRE_ATTACKS, popcount(attacks & CENTRE))
            add(tally, THREATS, popcount(attacks & prey))
            king_attacks += popcount(attacks & king_zone)
            king_attackers += 1 if attacks & king_zone else 0
    if pieces(board, side, QUEEN):
        add(tally, KING_PRESSURE, king_attacks * king_attackers)


def count_placement(board: Board, tally: Tally, side: int) -> None:
    knights, rooks = pieces(board, side, KNIGHT), pieces(board, side, ROOK)
    pawns, enemy_pawns = pieces(board, side, PAWN), pieces(board, side ^ 1, PAWN)
    add(tally, UNDEVELOPED, popcount((knights | pieces(board, side, BISHOP)) & rank(1, side)))
    secure = pawn_attacks(pawns, side) & ~beside(ahead(enemy_pawns, side ^ 1))
    add(tally, OUTPOSTS, popcount(knights & secure & ahead(rank(3, side), side)))
    unblocked = rooks & ~files_of(pawns)
    add(tally, OPEN_ROOKS, popcount(unblocked & ~files_of(enemy_pawns)))
    add(tally, HALF_OPEN_ROOKS, popcount(unblocked & files_of(enemy_pawns)))
    add(tally, SEVENTH_RANK, popcount(rooks & rank(7, side)))
    while knights:
        add(tally, CENTRAL_KNIGHTS, centrality(lowest(knights)))
        knights = without_lowest(knights)


def count_ending(board: Board, tally: Tally, side: int) -> None:
    enemy = side ^ 1
    if force(board, side) == 1 and force(board, enemy) == 0 and not pieces(board, side, PAWN):
        add(tally, NO_MATE, 1)
    if pieces(board, enemy, PAWN) or force(board, side) < force(board, enemy) + 2:
        return
    king, prey = king_square(board, side), king_square(board, enemy)
    closeness = 14 - gap(king % 8, prey % 8) - gap(king // 8, prey // 8)
    cornered = 6 - centrality(prey)
    if force(board, side) == 2 and popcount(pieces(board, side, BISHOP)) == 1:
        # Bishop and knight can mate only in a corner of the bishop's colour.
        file = prey % 8 if pieces(board, side, BISHOP) & DARK_SQUARES else 7 - prey % 8
        cornered = 2 * gap(file + prey // 8, 7)
    add(tally, CORNERING, 2 * cornered + closeness)


class Classic(WeightedTerms):
    def __init__(self, rules: ChessRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.rules = rules

    def count(self, tally: Tally, side: int) -> None:
        for kind in range(PAWN, KING):  # Both evaluations begin with these five terms.
            add(tally, kind - PAWN, popcount(pieces(self.rules.board, side, kind)))


class Strong(Classic):
    def phase(self) -> int:
        return max(0, PHASES - force(self.rules.board, 0) - force(self.rules.board, 1))

    def count(self, tally: Tally, side: int) -> None:
        board = self.rules.board
        Classic.count(self, tally, side)
        bishops = pieces(board, side, BISHOP)
        add(tally, BISHOP_PAIR, 1 if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES else 0)
        add(tally, TEMPO, 1 if side == board.side else 0)
        count_pawns(board, tally, side)
        count_passed_pawns(board, tally, side)
        count_king(board, tally, side)
        count_activity(board, tally, side)
        count_placement(board, tally, side)
        count_ending(board, tally, side)
