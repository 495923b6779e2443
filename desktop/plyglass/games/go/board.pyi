from plyglass.engine.core import Key

BLACK: int
WHITE: int
EMPTY: int
EDGE: int
PASS: int
ROW: int
POINTS: int
KEPT_COUNTS: int
ORDINARY: int
DEAD: int
SHARED: int

class Board:
    key: Key
    size: int
    side: int
    passes: int
    ko: int
    empty_count: int
    last: int
    before_last: int
    last_taken: int
    prisoners: list[int]
    colour: list[int]
    head: list[int]
    next_stone: list[int]
    stones: list[int]
    touches: list[int]
    touch_sum: list[int]
    touch_squares: list[int]
    empties: list[int]
    empty_index: list[int]

class Scoring:
    by_territory: bool
    komi: float
    handicap: int

class Totals:
    stones: list[int]
    territory: list[int]
    prisoners: list[int]

def end_of_board(board: Board) -> int: ...
def beside(point: int, direction: int) -> int: ...
def diagonal(point: int, direction: int) -> int: ...
def in_atari(board: Board, stone: int) -> bool: ...
def last_liberty(board: Board, stone: int) -> int: ...
def stone_key(colour: int, point: int) -> Key: ...
