"""Counting the terms that terms.py describes."""

import cython

from plyglass.engine.terms import Weights
from plyglass.games.chess import terms
from plyglass.games.chess.terms import (
    BACKWARD,
    BAD_BISHOP,
    BISHOP_PAIR,
    CASTLING,
    CONNECTED,
    CORNERING,
    DANGER,
    DOUBLED,
    ESCORT,
    FREE_PASSERS,
    GREATEST_DANGER,
    HANGING,
    ISOLATED,
    NO_MATE,
    OPEN_FILES,
    OPEN_ROOKS,
    OPPOSITE_BISHOPS,
    OUTPOSTS,
    PASSED,
    PAWNLESS,
    PHASES,
    ROOK_AGAINST_MINOR,
    SHIELD,
    TEMPO,
    THREATS,
    UNSTOPPABLE,
    WRONG_BISHOP,
)

if not cython.compiled:
    from plyglass.engine.bits import bit, has, lowest, popcount, without_lowest
    from plyglass.engine.core import Tally, add, add_at, add_each, mark
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.chess.attacks import piece_attacks
    from plyglass.games.chess.board import (
        BISHOP,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        ROOK,
        Attacks,
        Board,
        beside,
        forward,
        king_square,
        occupied,
        pawn_attacks,
        pieces,
        rank,
    )
    from plyglass.games.chess.geometry import (
        ahead,
        centrality,
        distance,
        files_of,
        force,
        gap,
        survey_attacks,
        worth,
    )
    from plyglass.games.chess.rules import DARK_SQUARES, ChessRules

A_FILE, H_FILE = 0x0101010101010101, 0x8080808080808080
# By kind of piece.
PLACES = [0, *terms.PLACES]
MOBILITY = [0, 0, *terms.MOBILITY, 0]
ATTACKER_POINTS = [0, 0, 2, 2, 2, 2, 0]
CHECK_POINTS = [0, 0, 5, 3, 5, 4, 0]


def table_entry(square: int, side: int) -> int:
    """Rank by rank from that side's own end, with the files counted from the nearer edge."""
    return 4 * ((square ^ 56 * side) >> 3) + min(square & 7, 7 - (square & 7))


def rank_of(square: int, side: int) -> int:
    return 8 - (square >> 3) if side else (square >> 3) + 1


def count_placement(board: Board, tally: Tally, side: int) -> None:
    men = board.sides[side]
    while men:
        square = lowest(men)
        men = without_lowest(men)
        add_at(tally, PLACES[board.kind_on[square]] + table_entry(square, side), 1, square)
    pawns, enemy_pawns = pieces(board, side, PAWN), pieces(board, side ^ 1, PAWN)
    secure = pawn_attacks(pawns, side) & ~beside(ahead(enemy_pawns, side ^ 1))
    add_each(tally, OUTPOSTS, pieces(board, side, KNIGHT) & secure & ahead(rank(3, side), side))
    unblocked = pieces(board, side, ROOK) & ~files_of(pawns)
    add_each(tally, OPEN_ROOKS, unblocked)
    add_each(tally, OPEN_ROOKS, unblocked & ~files_of(enemy_pawns))
    bishops = pieces(board, side, BISHOP)
    colours = (DARK_SQUARES if bishops & DARK_SQUARES else 0) | (
        ~DARK_SQUARES if bishops & ~DARK_SQUARES else 0
    )
    add_each(tally, BAD_BISHOP, pawns & colours)
    add_each(tally, BAD_BISHOP, pawns & colours & forward(occupied(board), side ^ 1))
    mark(tally, BAD_BISHOP, bishops)


def count_mobility(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
    available = ~(board.sides[side] | attacks.by_kind[side ^ 1][PAWN])
    for index in range(attacks.piece_count[side]):
        reach = attacks.by_piece[side][index] & available
        entry = MOBILITY[attacks.kinds[side][index]] + popcount(reach)
        add_at(tally, entry, 1, attacks.squares[side][index])
        mark(tally, entry, reach)


def count_pawns(board: Board, tally: Tally, side: int) -> None:
    pawns = pieces(board, side, PAWN)
    isolated = pawns & ~beside(files_of(pawns))
    add_each(tally, DOUBLED, pawns & ahead(pawns, side ^ 1))
    add_each(tally, ISOLATED, isolated)
    supportable = beside(pawns | ahead(pawns, side))
    barred = forward(pawn_attacks(pieces(board, side ^ 1, PAWN), side ^ 1), side ^ 1)
    add_each(tally, BACKWARD, pawns & barred & ~supportable & ~isolated)
    connected = pawns & (pawn_attacks(pawns, side) | beside(pawns))
    for number in range(2, 8):
        add_each(tally, CONNECTED + number, connected & rank(number, side))


def count_passed_pawns(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
    pawns, watched = pieces(board, side, PAWN), ahead(pieces(board, side ^ 1, PAWN), side ^ 1)
    passed = pawns & ~(watched | beside(watched) | ahead(pawns, side ^ 1))
    king, enemy_king = king_square(board, side), king_square(board, side ^ 1)
    barred = occupied(board) | attacks.by_side[side ^ 1] & ~attacks.by_side[side]
    while passed:
        square = lowest(passed)
        passed = without_lowest(passed)
        number, stop = rank_of(square, side), lowest(forward(bit(square), side))
        add_at(tally, PASSED + number, 1, square)
        add_at(tally, FREE_PASSERS + number, 0 if has(barred, stop) else 1, square)
        nearer = min(5, distance(enemy_king, stop)) - min(5, distance(king, stop))
        add_at(tally, ESCORT, max(0, number - 3) * nearer, square)
        queening = square % 8 + (0 if side else 56)
        head_start = distance(enemy_king, queening) - (board.side ^ side) - min(5, 8 - number)
        in_the_way = ahead(bit(square), side) & occupied(board)
        if head_start > 0 and not in_the_way and not force(board, side ^ 1):
            add_at(tally, UNSTOPPABLE, 1, square)


def count_shelter(board: Board, tally: Tally, side: int) -> None:
    king, pawns = pieces(board, side, KING), pieces(board, side, PAWN)
    row = king | beside(king)
    near = (row | forward(row, side)) & pawns
    add_each(tally, SHIELD, near)
    add_each(tally, SHIELD, near | forward(forward(row, side), side) & pawns)
    add_each(tally, OPEN_FILES, row & ~files_of(pawns))
    add_each(tally, CASTLING, board.castling & board.sides[side])


def count_danger(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
    enemy, king, ring = side ^ 1, king_square(board, side), attacks.by_kind[side][KING]
    zone = ring | forward(ring, side)
    sources = ring & attacks.by_side[enemy] & ~attacks.without_king[side]  # Weak squares, so far.
    points = 2 * popcount(sources)
    for index in range(attacks.piece_count[enemy]):
        if attacks.by_piece[enemy][index] & zone:
            points += ATTACKER_POINTS[attacks.kinds[enemy][index]]
            points += popcount(attacks.by_piece[enemy][index] & ring)
            sources |= bit(attacks.squares[enemy][index])
    safe = ~(attacks.by_side[side] | board.sides[enemy])
    for kind in range(KNIGHT, KING):
        checks = piece_attacks(kind, king, occupied(board)) & safe & attacks.by_kind[enemy][kind]
        points += CHECK_POINTS[kind] if checks else 0
        sources |= checks
    entry = DANGER + min(GREATEST_DANGER, points if pieces(board, enemy, QUEEN) else points // 2)
    add_at(tally, entry, 1, king)
    mark(tally, entry, sources)


def count_threats(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
    enemy, by = side ^ 1, cython.address(attacks.by_kind[side][0])
    prey = board.sides[enemy] & ~(board.kinds[PAWN] | board.kinds[KING])
    minors = by[KNIGHT] | by[BISHOP]
    heavy = minors & board.kinds[ROOK] | (minors | by[ROOK]) & board.kinds[QUEEN]
    threatened = prey & (by[PAWN] | heavy)
    add_each(tally, THREATS, threatened)
    loose = board.sides[enemy] & ~(attacks.by_side[enemy] | board.kinds[KING] | threatened)
    add_each(tally, HANGING, loose & attacks.by_side[side])


def count_cornering(board: Board, tally: Tally, side: int) -> None:
    enemy = side ^ 1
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
    mark(tally, CORNERING, board.kinds[KING])


def has_wrong_pawn(board: Board, side: int) -> bool:
    pawns, bishops = pieces(board, side, PAWN), pieces(board, side, BISHOP)
    if (pawns & ~A_FILE and pawns & ~H_FILE) or force(board, side) != popcount(bishops):
        return False
    corner = (0 if pawns & A_FILE else 7) + (0 if side else 56)
    colour = DARK_SQUARES if has(DARK_SQUARES, corner) else ~DARK_SQUARES
    return not bishops & colour and distance(king_square(board, side ^ 1), corner) <= 1


def drawn_ending(board: Board, side: int) -> int:
    own, other = force(board, side), force(board, side ^ 1)
    if pieces(board, side, PAWN):
        if own > 2:
            return -1
        if has_wrong_pawn(board, side):
            return WRONG_BISHOP
        bishops = board.kinds[BISHOP]
        are_opposite = bishops & DARK_SQUARES and bishops & ~DARK_SQUARES
        return OPPOSITE_BISHOPS if own == other == 1 and are_opposite else -1
    if own <= 1 or (own == 2 == popcount(pieces(board, side, KNIGHT))):
        return NO_MATE
    if own == 2 and other == 1 and pieces(board, side, ROOK):
        return ROOK_AGAINST_MINOR
    lead = worth(board, side) - worth(board, side ^ 1) + popcount(pieces(board, side ^ 1, PAWN))
    return PAWNLESS if lead <= 3 else -1


class Classic(WeightedTerms):
    def __init__(self, rules: ChessRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.rules = rules

    def count(self, tally: Tally, side: int) -> None:
        for kind in range(PAWN, KING):  # Both evaluations begin with these five terms.
            add_each(tally, kind - PAWN, pieces(self.rules.board, side, kind))


class Strong(Classic):
    if not cython.compiled:
        attacks: Attacks

    def phase(self) -> int:
        return max(0, PHASES - force(self.rules.board, 0) - force(self.rules.board, 1))

    def count(self, tally: Tally, side: int) -> None:
        board, attacks = self.rules.board, cython.address(self.attacks)
        if side == 0:  # The first player is always counted first.
            survey_attacks(board, attacks, 0)
            survey_attacks(board, attacks, 1)
        Classic.count(self, tally, side)
        bishops = pieces(board, side, BISHOP)
        add(tally, BISHOP_PAIR, 1 if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES else 0)
        mark(tally, BISHOP_PAIR, bishops)
        add(tally, TEMPO, 1 if side == board.side else 0)
        count_placement(board, tally, side)
        count_mobility(board, attacks, tally, side)
        count_pawns(board, tally, side)
        count_passed_pawns(board, attacks, tally, side)
        count_shelter(board, tally, side)
        count_danger(board, attacks, tally, side)
        count_threats(board, attacks, tally, side)
        count_cornering(board, tally, side)

    def drawn_ending(self, leader: int) -> int:
        return drawn_ending(self.rules.board, leader)
