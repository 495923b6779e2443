"""Making moves. Each is made on a copy of the board, so unmaking is just dropping the copy."""

from typing import NamedTuple

import cython

if not cython.compiled:
    from plyglass.engine.bits import bit, has, scramble, without_lowest
    from plyglass.engine.core import (
        ASPIRATION,
        CHECKS,
        DRAW,
        FUTILITY,
        MAX_PLY,
        NULL_MOVE,
        ONGOING,
        REDUCTIONS,
        SINGULAR,
        STAGES,
        THREAT_HISTORY,
        UNIT,
        UNREDUCED_ROOT,
        WIN,
        Key,
        Move,
        Score,
    )
    from plyglass.engine.history import RulesWithHistory
    from plyglass.games.chess.attacks import attackers, piece_attacks
    from plyglass.games.chess.board import (
        BISHOP,
        KING,
        KNIGHT,
        NO_SQUARE,
        NOTHING,
        PAWN,
        QUEEN,
        ROOK,
        Attacks,
        Board,
        king_square,
        occupied,
        origin_of,
        pawn_attacks,
        promotion_of,
        rank,
        target_of,
    )
    from plyglass.games.chess.exchange import material_lost
    from plyglass.games.chess.geometry import survey_attacks
    from plyglass.games.chess.movegen import (
        count_legal_moves,
        en_passant_takers,
        has_legal_move,
        list_moves,
    )

DRAW_CLOCK = 100  # Fifty moves each.
DARK_SQUARES = 0xAA55AA55AA55AA55


class ChessState(NamedTuple):
    kinds: bytes  # What stands on each square.
    black: int  # The squares of Black's pieces.
    side: int
    castling: int
    en_passant: int | None
    clock: int
    ply: int  # Since the start of the game.
    past: tuple[int, ...] = ()


QUIESCENCE_LIMITS = {1: (0, 0), 2: (0, 1), 3: (0, 1), 4: (0, 1), 5: (1, MAX_PLY)}  # By depth.


def unpack(move: Move) -> tuple[int, int, int]:
    return origin_of(move), target_of(move), promotion_of(move)


def pack(origin: int, target: int, promotion: int) -> Move:
    return promotion << 12 | target << 6 | origin


def toggle(board: Board, side: int, kind: int, square: int) -> None:
    """Put a piece on an empty square, or take it off again."""
    board.sides[side] ^= bit(square)
    board.kinds[kind] ^= bit(square)
    board.kind_on[square] ^= kind
    board.placement ^= scramble(side << 9 | kind << 6 | square)


def move_special(board: Board, move: Move, kind: int) -> None:
    """What en passant and castling do beyond moving one piece."""
    side, origin, target = board.side, origin_of(move), target_of(move)
    if kind == PAWN and target == board.en_passant:
        toggle(board, side ^ 1, PAWN, target ^ 8)
    if kind == KING:
        board.castling &= ~rank(1, side)
        if target - origin == 2 or origin - target == 2:
            toggle(board, side, ROOK, origin + 3 if target > origin else origin - 4)
            toggle(board, side, ROOK, (origin + target) // 2)
    board.castling &= ~(bit(origin) | bit(target))


def finish(board: Board, passed: int) -> Key:
    """Work out check and en passant for the new mover, and return the position's key."""
    side = board.side
    board.checkers = attackers(board, king_square(board, side), side ^ 1, occupied(board))
    board.en_passant, board.attacked = NO_SQUARE, 0
    if passed != NO_SQUARE and en_passant_takers(board, passed):
        board.en_passant = passed
    # Castling rooks stand on the outer ranks, which leaves the middle bits free.
    return board.placement ^ scramble(board.castling | (board.en_passant << 1 | side) << 16)


def is_insufficient(board: Board) -> bool:
    """Bare kings, one knight, or any bishops that all share a colour."""
    if board.kinds[PAWN] | board.kinds[ROOK] | board.kinds[QUEEN]:
        return False
    bishops = board.kinds[BISHOP]
    if board.kinds[KNIGHT]:
        return not without_lowest(board.kinds[KNIGHT] | bishops)
    return not bishops & DARK_SQUARES or not bishops & ~DARK_SQUARES


class ChessRules(RulesWithHistory):
    if not cython.compiled:
        boards: list[Board]

    def __init__(self, state: ChessState) -> None:
        self.board: Board = cython.address(self.boards[0])
        for square, kind in enumerate(state.kinds):
            if kind:
                toggle(self.board, has(state.black, square), kind, square)
        self.board.side = state.side
        self.board.castling = state.castling
        key = finish(self.board, NO_SQUARE if state.en_passant is None else state.en_passant)
        RulesWithHistory.__init__(self, state.side, key, state.past, state.clock, DRAW_CLOCK)
        self.depth = 0
        self.first_ply = state.ply
        self.techniques = ASPIRATION | NULL_MOVE | REDUCTIONS | FUTILITY | CHECKS | STAGES
        self.techniques |= SINGULAR | THREAT_HISTORY | UNREDUCED_ROOT
        self.margin, self.quiescence_uses_table = 8 * UNIT // 10, True
        self.opening_margin = 3 * UNIT // 10

    def state(self) -> ChessState:
        return ChessState(
            bytes([self.board.kind_on[square] for square in range(64)]),
            self.board.sides[1],
            self.side,
            self.board.castling,
            None if self.board.en_passant == NO_SQUARE else self.board.en_passant,
            self.clocks[self.now],
            self.first_ply + self.depth,
            self.past(),
        )

    def in_check(self) -> bool:
        return self.is_forced()

    def lacks_material(self) -> bool:
        return is_insufficient(self.board)

    def generate(self, moves: list[Move]) -> int:
        return list_moves(self.board, moves, False)

    def count_moves(self) -> int:
        return count_legal_moves(self.board)

    def copy_board(self) -> None:
        self.depth += 1
        self.boards[self.depth] = self.boards[self.depth - 1]
        self.board = cython.address(self.boards[self.depth])

    def make(self, move: Move) -> None:
        self.copy_board()
        board, side, origin, target = self.board, self.side, origin_of(move), target_of(move)
        kind, victim = board.kind_on[origin], board.kind_on[target]
        if victim != NOTHING:
            toggle(board, side ^ 1, victim, target)
        toggle(board, side, kind, origin)
        toggle(board, side, promotion_of(move) if promotion_of(move) else kind, target)
        move_special(board, move, kind)
        board.side ^= 1
        passed = target ^ 8 if kind == PAWN and origin ^ target == 16 else NO_SQUARE
        self.advance(finish(board, passed), kind == PAWN or victim != NOTHING)

    def unmake(self, move: Move) -> None:
        self.depth -= 1
        self.board = cython.address(self.boards[self.depth])
        self.retreat()

    def result(self) -> int:
        if not has_legal_move(self.board):
            return self.side ^ 1 if self.board.checkers else DRAW
        return DRAW if is_insufficient(self.board) or self.is_drawn_by_history() else ONGOING

    def ordering_score(self, move: Move) -> int:
        """The most valuable victim first, taken by the least valuable piece. Bad trades last."""
        victim = self.board.kind_on[target_of(move)]
        if promotion_of(move):
            return 8 * (QUEEN + victim) if promotion_of(move) == QUEEN else -2
        if victim == NOTHING:
            return 0
        if material_lost(self.board, move):
            return -1
        return 8 * victim - self.board.kind_on[origin_of(move)]

    def is_recapture(self, move: Move, last: Move) -> bool:
        return target_of(move) == target_of(last)

    def quiescence_limits(self, depth: int) -> tuple[int, int]:
        return QUIESCENCE_LIMITS.get(depth, (MAX_PLY, MAX_PLY))

    def is_forced(self) -> bool:
        return self.board.checkers != 0

    def is_check(self) -> bool:
        return self.board.checkers != 0

    def gives_check(self, move: Move) -> bool:
        """By the piece that moves. A discovered check is too rare to be worth looking for."""
        board, origin, target = self.board, origin_of(move), target_of(move)
        king = board.kinds[KING] & board.sides[self.side ^ 1]
        if board.kind_on[origin] == PAWN:
            return pawn_attacks(bit(target), self.side) & king != 0
        return piece_attacks(board.kind_on[origin], target, occupied(board)) & king != 0

    def exchange_loss(self, move: Move) -> int:
        return material_lost(self.board, move)

    def piece_to(self, move: Move) -> int:
        return 64 * self.board.kind_on[origin_of(move)] + target_of(move)

    def danger(self, move: Move) -> int:
        attacks: Attacks = cython.declare(Attacks)
        board = self.board
        if not board.attacked:
            survey_attacks(board, cython.address(attacks), self.side ^ 1)
            board.attacked = attacks.by_side[self.side ^ 1]
        return has(board.attacked, origin_of(move)) + 2 * has(board.attacked, target_of(move))

    def accepts(self, move: Move) -> bool:
        own = self.board.sides[self.side]
        return has(own, origin_of(move)) and not has(own | self.board.kinds[KING], target_of(move))

    def may_pass(self) -> bool:
        """With only pawns, having to move is often what loses (zugzwang)."""
        board = self.board
        return board.sides[self.side] & ~(board.kinds[PAWN] | board.kinds[KING]) != 0

    def make_pass(self) -> None:
        self.copy_board()
        self.board.side ^= 1
        self.advance(finish(self.board, NO_SQUARE), True)

    def unmake_pass(self) -> None:
        self.unmake(0)

    def generate_noisy(self, moves: list[Move]) -> int:
        """Every answer to a check; otherwise the captures and promotions that lose nothing."""
        if self.board.checkers:
            return self.generate(moves)
        count = 0
        for index in range(list_moves(self.board, moves, True)):
            if self.ordering_score(moves[index]) >= 0:
                moves[count] = moves[index]
                count += 1
        return count

    def worst_case(self) -> Score:
        return -(WIN - 2)
