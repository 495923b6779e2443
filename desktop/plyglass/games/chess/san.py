"""Writing a move in Standard Algebraic Notation, such as Nbxd2+."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import without_lowest
    from plyglass.engine.core import MAX_MOVES, Move
    from plyglass.games.chess.attacks import piece_attacks
    from plyglass.games.chess.board import (
        KING,
        NOTHING,
        PAWN,
        Board,
        occupied,
        origin_of,
        pieces,
        promotion_of,
        target_of,
    )
    from plyglass.games.chess.movegen import has_legal_move, list_moves
    from plyglass.games.chess.rules import ChessRules
    from plyglass.games.move_names import MoveNames

FILES = "abcdefgh"
RANKS = "12345678"
LETTERS = ("", "", "N", "B", "R", "Q", "K")

# What a move's text takes from the position. The bits lie above those of the move itself.
KIND_SHIFT = 16
CAPTURES = 1 << 19
SHOWS_FILE = 1 << 20
SHOWS_RANK = 1 << 21
CHECKS = 1 << 22
MATES = 1 << 23


def write_san(rules: ChessRules, move: Move) -> str:
    return spell(move, signs_of(rules, move))


class SanNames(MoveNames):
    """A move's text depends on the position too, so it is looked up with its signs."""

    def may_name(self, text: str, move: Move) -> bool:
        """The last digit of a move's text is the rank of its target, and the file comes before."""
        index = len(text) - 1
        while index > 0 and not text[index].isdigit():
            index -= 1
        if index <= 0:
            return True  # Castling names no square.
        file = ord(text[index - 1]) - ord("a")
        rank = ord(text[index]) - ord("1")
        return target_of(move) == 8 * rank + file

    def name(self, move: Move) -> str:
        signs = signs_of(cython.cast(ChessRules, self.rules), move)
        text = self.known.get(move | signs)
        if text is None:
            text = spell(move, signs)
            self.known[move | signs] = text
        return text


def signs_of(rules: ChessRules, move: Move) -> int:
    board = rules.board
    kind = board.kind_on[origin_of(move)]
    signs = kind << KIND_SHIFT
    if kind == PAWN:
        if origin_of(move) % 8 != target_of(move) % 8:
            signs |= CAPTURES | SHOWS_FILE
    else:
        signs |= disambiguation(board, move)
        if board.kind_on[target_of(move)] != NOTHING:
            signs |= CAPTURES
    rules.make(move)
    if rules.board.checkers:
        signs |= CHECKS if has_legal_move(rules.board) else MATES
    rules.unmake(move)
    return signs


def disambiguation(board: Board, move: Move) -> int:
    """If a like piece can go to the same square: the file, or else the rank, or else both."""
    origin = origin_of(move)
    target = target_of(move)
    kind = board.kind_on[origin]
    in_reach = piece_attacks(kind, target, occupied(board)) & pieces(board, board.side, kind)
    if not without_lowest(in_reach):
        return 0
    has_rival = shares_file = shares_rank = False
    moves = cython.declare(cython.int[MAX_MOVES])
    for index in range(list_moves(board, moves, False)):
        rival = origin_of(moves[index])
        if rival != origin and board.kind_on[rival] == kind and target_of(moves[index]) == target:
            has_rival = True
            shares_file |= rival % 8 == origin % 8
            shares_rank |= rival // 8 == origin // 8
    if not shares_file:
        return SHOWS_FILE if has_rival else 0
    return SHOWS_FILE | SHOWS_RANK if shares_rank else SHOWS_RANK


def spell(move: Move, signs: int) -> str:
    origin = origin_of(move)
    target = target_of(move)
    kind = signs >> KIND_SHIFT & 7
    if kind == KING and abs(target - origin) == 2:
        text = "O-O" if target > origin else "O-O-O"
    else:
        text = LETTERS[kind]
        if signs & SHOWS_FILE:
            text += FILES[origin % 8]
        if signs & SHOWS_RANK:
            text += RANKS[origin // 8]
        if signs & CAPTURES:
            text += "x"
        text += FILES[target % 8] + RANKS[target // 8]
        if promotion_of(move):
            text += "=" + LETTERS[promotion_of(move)]
    if signs & MATES:
        return text + "#"
    return text + "+" if signs & CHECKS else text
