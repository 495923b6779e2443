"""Legal moves, without trying any.

Only three things make a move illegal: the king steps into attack, a check goes unanswered, or a
pinned piece leaves its line. Each becomes a mask on a piece's targets.
"""

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, has, lowest, popcount, without_lowest
    from plyglass.engine.core import Move
    from plyglass.games.chess.attacks import attackers, bishop_attacks, piece_attacks, rook_attacks
    from plyglass.games.chess.board import (
        BISHOP,
        KING,
        KNIGHT,
        NO_SQUARE,
        PAWN,
        QUEEN,
        ROOK,
        Board,
        Reach,
        forward,
        king_square,
        occupied,
        pawn_attacks,
        pieces,
        rank,
    )
    from plyglass.games.chess.tables import BETWEEN, LINE_THROUGH


def pinned_pieces(board: Board, king: int) -> Bits:
    """The mover's pieces that stand alone between the king and an enemy slider."""
    enemies, queens = board.sides[board.side ^ 1], board.kinds[QUEEN]
    sliders = rook_attacks(king, enemies) & (board.kinds[ROOK] | queens)
    sliders |= bishop_attacks(king, enemies) & (board.kinds[BISHOP] | queens)
    sliders &= enemies
    pinned = 0
    while sliders:
        between = BETWEEN[king][lowest(sliders)] & board.sides[board.side]
        sliders = without_lowest(sliders)
        if not without_lowest(between):
            pinned |= between
    return pinned


def en_passant_takers(board: Board, target: int) -> Bits:
    """Two pawns leave their squares at once, so this capture is checked on the board it leaves."""
    side = board.side
    pawns = pawn_attacks(bit(target), side ^ 1) & pieces(board, side, PAWN)
    legal = 0
    while pawns:
        pawn = bit(lowest(pawns))
        pawns ^= pawn
        filled = occupied(board) ^ pawn ^ bit(target) ^ forward(bit(target), side ^ 1)
        if not attackers(board, king_square(board, side), side ^ 1, filled):
            legal |= pawn
    return legal


def pawn_targets(board: Board, square: int) -> Bits:
    side, empty = board.side, ~occupied(board)
    single = forward(bit(square), side) & empty
    double = forward(single & rank(3, side), side) & empty
    return single | double | pawn_attacks(bit(square), side) & board.sides[side ^ 1]


def king_targets(board: Board, king: int, wanted: Bits) -> Bits:
    filled = occupied(board) ^ bit(king)  # The king cannot hide from a slider behind itself.
    targets = untested = piece_attacks(KING, king, filled) & wanted
    while untested:
        square = lowest(untested)
        untested = without_lowest(untested)
        if attackers(board, square, board.side ^ 1, filled):
            targets ^= bit(square)
    return targets


def castling_targets(board: Board, king: int) -> Bits:
    enemy, filled = board.side ^ 1, occupied(board)
    rooks = board.castling & board.sides[board.side]
    targets = 0
    while rooks:
        rook = lowest(rooks)
        rooks = without_lowest(rooks)
        way = 1 if rook > king else -1
        if BETWEEN[king][rook] & filled or attackers(board, king + way, enemy, filled):
            continue
        if not attackers(board, king + 2 * way, enemy, filled):
            targets |= bit(king + 2 * way)
    return targets


def note(reach: Reach, origin: int, targets: Bits) -> None:
    reach.origins[reach.count] = origin
    reach.targets[reach.count] = targets
    reach.count += 1 if targets else 0


def survey(board: Board, reach: Reach, noisy_only: bool) -> None:
    """Fill `reach` with the legal moves, or with only the captures and promotions."""
    side, filled, king = board.side, occupied(board), king_square(board, board.side)
    wanted = board.sides[side ^ 1] if noisy_only else ~board.sides[side]
    reach.count = 0
    targets = king_targets(board, king, wanted)
    if not board.checkers and not noisy_only:
        targets |= castling_targets(board, king)
    note(reach, king, targets)
    if without_lowest(board.checkers):
        return  # Only the king can answer a double check.

    answers = ~board.sides[side]
    if board.checkers:
        answers = board.checkers | BETWEEN[king][lowest(board.checkers)]
    pinned = pinned_pieces(board, king)
    takers = 0 if board.en_passant == NO_SQUARE else en_passant_takers(board, board.en_passant)
    for kind in range(PAWN, KING):
        movers = pieces(board, side, kind)
        while movers:
            square = lowest(movers)
            movers = without_lowest(movers)
            if kind == PAWN:
                targets = pawn_targets(board, square) & answers & (wanted | rank(8, side))
            else:
                targets = piece_attacks(kind, square, filled) & answers & wanted
            if has(pinned, square):
                targets &= LINE_THROUGH[king][square]
            if has(takers, square):
                targets |= bit(board.en_passant)
            note(reach, square, targets)


def list_moves(board: Board, moves: list[Move], noisy_only: bool) -> int:
    reach: Reach = cython.declare(Reach)
    survey(board, cython.address(reach), noisy_only)
    promoting = pieces(board, board.side, PAWN) & rank(7, board.side)
    count = 0
    for index in range(reach.count):
        origin, targets = reach.origins[index], reach.targets[index]
        while targets:
            move = lowest(targets) << 6 | origin
            targets = without_lowest(targets)
            if not has(promoting, origin):
                moves[count] = move
                count += 1
                continue
            for kind in range(QUEEN, ROOK if noisy_only else KNIGHT - 1, -1):
                moves[count] = kind << 12 | move
                count += 1
    return count


def count_legal_moves(board: Board) -> int:
    reach: Reach = cython.declare(Reach)
    survey(board, cython.address(reach), False)
    promoting = pieces(board, board.side, PAWN) & rank(7, board.side)
    count = 0
    for index in range(reach.count):
        count += popcount(reach.targets[index]) * (4 if has(promoting, reach.origins[index]) else 1)
    return count


def has_legal_move(board: Board) -> bool:
    # Nearly always some pawn that is in no line with its king can step forward.
    side = board.side
    unpinned = pieces(board, side, PAWN) & ~piece_attacks(QUEEN, king_square(board, side), 0)
    if not board.checkers and forward(unpinned, side) & ~occupied(board):
        return True
    return count_legal_moves(board) > 0
