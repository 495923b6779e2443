from plyglass.engine.bits import Bits
from plyglass.engine.core import Key, Move

NOTHING: int
PAWN: int
KNIGHT: int
BISHOP: int
ROOK: int
QUEEN: int
KING: int
NO_SQUARE: int

class Board:
    kinds: list[Bits]
    sides: list[Bits]
    castling: Bits
    checkers: Bits
    attacked: Bits
    placement: Key
    side: int
    en_passant: int
    kind_on: list[int]

class Attacks:
    by_side: list[Bits]
    without_king: list[Bits]
    by_kind: list[list[Bits]]
    by_piece: list[list[Bits]]
    kinds: list[list[int]]
    squares: list[list[int]]
    piece_count: list[int]

class Reach:
    count: int
    origins: list[int]
    targets: list[Bits]

def occupied(board: Board) -> Bits: ...
def pieces(board: Board, side: int, kind: int) -> Bits: ...
def king_square(board: Board, side: int) -> int: ...
def forward(squares: Bits, side: int) -> Bits: ...
def beside(squares: Bits) -> Bits: ...
def pawn_attacks(pawns: Bits, side: int) -> Bits: ...
def rank(number: int, side: int) -> Bits: ...
def origin_of(move: Move) -> int: ...
def target_of(move: Move) -> int: ...
def promotion_of(move: Move) -> int: ...
