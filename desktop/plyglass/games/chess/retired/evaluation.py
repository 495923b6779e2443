"""Counting the terms that terms.py describes."""

import cython

from plyglass.engine.terms import Weights
from plyglass.games.chess.retired.terms import (
    ABREAST,
    AIRY_KING,
    BACKWARD,
    BAD_BISHOP,
    BISHOP_PAIR,
    BLOCKADED,
    CASTLING,
    CENTRAL_KING,
    CENTRAL_KNIGHTS,
    CENTRE_ATTACKS,
    CENTRE_PAWNS,
    CHAIN_ADVANCE,
    CORNERING,
    CRAMPED,
    DOUBLED,
    ESCORT,
    FREE_PATH,
    HALF_OPEN_ROOKS,
    HANGING,
    ISOLATED,
    KING_PRESSURE,
    KNIGHT_CHECKS,
    KNIGHT_MOVES,
    KNIGHT_PAWNS,
    LOOSE_SHIELD,
    NO_MATE,
    ON_FILE,
    ON_RANK,
    ON_THE_WING,
    OPEN_FILES,
    OPEN_ROOKS,
    OPPOSITE_BISHOPS,
    OUTPOSTS,
    PASSED,
    PASSED_ADVANCE,
    PAWN_THREATS,
    PAWNLESS,
    PHASES,
    PROTECTED,
    PUSH_THREATS,
    SEVENTH_RANK,
    SHELTERED,
    SHIELD,
    STORM,
    TEMPO,
    THREATS,
    UNDEVELOPED,
    UNSTOPPABLE,
    WEAK_SQUARES,
)

if not cython.compiled:
    from plyglass.engine.bits import bit, has, lowest, popcount, without_lowest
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

CENTRE = 0x0000001818000000
WINGS = 0xC7C7C7C7C7C7C7C7


def count_pawns(board: Board, tally: Tally, side: int) -> None:
    pawns = pieces(board, side, PAWN)
    guarded = pawn_attacks(pawns, side)
    add(tally, CENTRE_PAWNS, popcount(pawns & CENTRE))
    add(tally, CENTRE_ATTACKS, popcount(guarded & CENTRE))
    add(tally, DOUBLED, popcount(pawns & ahead(pawns, side ^ 1)))
    add(tally, ISOLATED, popcount(pawns & ~beside(files_of(pawns))))
    add(tally, PROTECTED, popcount(pawns & guarded))
    add(tally, ABREAST, popcount(pawns & beside(pawns) & ~rank(2, side)))
    supportable = beside(pawns | ahead(pawns, side))
    barred = forward(pawn_attacks(pieces(board, side ^ 1, PAWN), side ^ 1), side ^ 1)
    add(tally, BACKWARD, popcount(pawns & barred & ~supportable))
    chains = pawns & (guarded | beside(pawns))
    for number in range(4, 8):
        add(tally, CHAIN_ADVANCE, (number - 3) * popcount(chains & rank(number, side)))


def count_passed_pawns(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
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
        if not has(occupied(board) | attacks.by_side[side ^ 1], stop):
            add(tally, FREE_PATH, gained * gained)
        queening = square % 8 + (0 if side else 56)
        head_start = distance(enemy_king, queening) - (board.side ^ side) - min(5, 6 - gained)
        if head_start > 0 and not force(board, side ^ 1):
            add(tally, UNSTOPPABLE, 1)


def count_king(board: Board, tally: Tally, side: int) -> None:
    king, pawns = pieces(board, side, KING), pieces(board, side, PAWN)
    row = king | beside(king)
    add(tally, SHIELD, popcount(forward(row, side) & pawns))
    add(tally, LOOSE_SHIELD, popcount(forward(forward(row, side), side) & pawns))
    add(tally, OPEN_FILES, popcount(row & ~files_of(pawns)))
    add(tally, ON_THE_WING, popcount(king & WINGS & rank(1, side)))
    add(tally, CASTLING, popcount(board.castling & board.sides[side]))
    add(tally, CENTRAL_KING, centrality(lowest(king)))
    near = forward(forward(row, side), side)
    add(tally, STORM, popcount((near | forward(near, side)) & pieces(board, side ^ 1, PAWN)))
    if pieces(board, side ^ 1, QUEEN):
        lines = piece_attacks(QUEEN, lowest(king), board.sides[side] | board.kinds[PAWN])
        add(tally, AIRY_KING, popcount(lines & ~board.sides[side]))


def count_activity(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
    available = ~(board.sides[side] | attacks.by_kind[side ^ 1][PAWN])
    king_zone = attacks.by_kind[side ^ 1][KING]
    king_attacks = king_attackers = 0
    for index in range(attacks.piece_count[side]):
        reach = attacks.by_piece[side][index]
        moves = popcount(reach & available)
        add(tally, KNIGHT_MOVES + attacks.kinds[side][index] - KNIGHT, moves)
        add(tally, CRAMPED, 1 if moves <= 2 else 0)
        add(tally, CENTRE_ATTACKS, popcount(reach & CENTRE))
        king_attacks += popcount(reach & king_zone)
        king_attackers += 1 if reach & king_zone else 0
    if pieces(board, side, QUEEN):
        add(tally, KING_PRESSURE, king_attacks * king_attackers)


def count_threats(board: Board, attacks: Attacks, tally: Tally, side: int) -> None:
    enemy = side ^ 1
    prey = board.sides[enemy] & ~(board.kinds[PAWN] | board.kinds[KING])
    by_pawns = prey & attacks.by_kind[side][PAWN]
    minors = attacks.by_kind[side][KNIGHT] | attacks.by_kind[side][BISHOP]
    heavy = minors & board.kinds[ROOK] | (minors | attacks.by_kind[side][ROOK]) & board.kinds[QUEEN]
    add(tally, THREATS, popcount(by_pawns | prey & heavy))
    add(tally, PAWN_THREATS, popcount(by_pawns))
    loose = board.sides[enemy] & ~attacks.by_side[enemy] & ~board.kinds[KING]
    add(tally, HANGING, popcount(loose & attacks.by_side[side]))
    steps = forward(pieces(board, side, PAWN), side) & ~occupied(board)
    steps &= ~attacks.by_kind[enemy][PAWN] & (attacks.by_side[side] | ~attacks.by_side[enemy])
    add(tally, PUSH_THREATS, popcount(pawn_attacks(steps, side) & prey))
    weak = attacks.by_kind[side][KING] & attacks.by_side[enemy] & ~attacks.without_king[side]
    add(tally, WEAK_SQUARES, popcount(weak))
    safe = ~(attacks.by_side[enemy] | board.sides[side])
    for kind in range(KNIGHT, KING):
        checks = piece_attacks(kind, king_square(board, enemy), occupied(board))
        add(
            tally,
            KNIGHT_CHECKS + kind - KNIGHT,
            popcount(checks & safe & attacks.by_kind[side][kind]),
        )


def count_squares(board: Board, tally: Tally, side: int) -> None:
    men = board.sides[side]
    while men:
        square = lowest(men)
        men = without_lowest(men)
        kind, row = board.kind_on[square] - PAWN, (square ^ 56 * side) // 8
        inwards = min(square % 8, 7 - square % 8)
        add(tally, ON_RANK + 7 * kind + row - 1, 1 if row else 0)
        add(tally, ON_FILE + 3 * kind + inwards - 1, 1 if inwards else 0)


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
    bishops = pieces(board, side, BISHOP)
    add(tally, BAD_BISHOP, popcount(bishops & DARK_SQUARES) * popcount(pawns & DARK_SQUARES))
    add(tally, BAD_BISHOP, popcount(bishops & ~DARK_SQUARES) * popcount(pawns & ~DARK_SQUARES))
    add(tally, SHELTERED, popcount(forward(knights | bishops, side) & board.kinds[PAWN]))
    add(tally, KNIGHT_PAWNS, popcount(knights) * popcount(pawns))
    while knights:
        add(tally, CENTRAL_KNIGHTS, centrality(lowest(knights)))
        knights = without_lowest(knights)


def count_drawish(board: Board, tally: Tally, side: int) -> None:
    """Leads that seldom win."""
    lead = worth(board, side) - worth(board, side ^ 1)
    if lead <= 0:
        return
    if (
        not pieces(board, side, PAWN)
        and lead < 4
        and force(board, side) + force(board, side ^ 1) > 1
    ):
        add(tally, PAWNLESS, lead)
    bishops = board.kinds[BISHOP]
    if (
        force(board, 0) == force(board, 1) == 1
        and bishops & DARK_SQUARES
        and bishops & ~DARK_SQUARES
    ):
        add(tally, OPPOSITE_BISHOPS, lead)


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


class Strong(WeightedTerms):
    def __init__(self, rules: ChessRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.rules = rules

    if not cython.compiled:
        attacks: Attacks

    def phase(self) -> int:
        return max(0, PHASES - force(self.rules.board, 0) - force(self.rules.board, 1))

    def count(self, tally: Tally, side: int) -> None:
        board = self.rules.board
        for kind in range(PAWN, KING):
            add(tally, kind - PAWN, popcount(pieces(board, side, kind)))
        bishops = pieces(board, side, BISHOP)
        add(tally, BISHOP_PAIR, 1 if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES else 0)
        add(tally, TEMPO, 1 if side == board.side else 0)
        attacks = cython.address(self.attacks)
        if side == 0:  # The first player is always counted first.
            survey_attacks(board, attacks, 0)
            survey_attacks(board, attacks, 1)
        count_pawns(board, tally, side)
        count_passed_pawns(board, attacks, tally, side)
        count_king(board, tally, side)
        count_activity(board, attacks, tally, side)
        count_threats(board, attacks, tally, side)
        count_squares(board, tally, side)
        count_drawish(board, tally, side)
        count_placement(board, tally, side)
        count_ending(board, tally, side)
