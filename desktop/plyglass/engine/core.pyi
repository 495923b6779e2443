from typing import TypeAlias

Move: TypeAlias = int
Score: TypeAlias = int
Key: TypeAlias = int

UNIT: Score
PROVEN: Score
WIN: Score
INFINITE: Score

FIRST: int
SECOND: int
DRAW: int
ONGOING: int
FRONTIER: int
NO_MOVE: Move
ASPIRATION: int
NULL_MOVE: int
REDUCTIONS: int
FUTILITY: int
CHECKS: int
STAGES: int
SINGULAR: int
THREAT_HISTORY: int
PROBCUT: int
UNREDUCED_ROOT: int
PIECE_TOS: int
MAX_MOVES: int
MAX_PLY: int
MAX_PAST: int
MAX_PLAYOUT: int
CELL_WORDS: int

class Frame:
    moves: list[Move]
    ranks: list[Score]
    move_count: int
    line: list[Move]
    line_length: int
    killers: list[Move]
    played: Move
    piece_to: int
    skips_first: bool
    is_singular: bool
    has_one_reply: bool
    is_listed: bool
    static_eval: Score

class Tally:
    weights: list[Score]
    total: Score
    counts: list[int]
    cells: list[int]

def add(tally: Tally, term: int, count: int) -> None: ...
def mark(tally: Tally, term: int, cells: int) -> None: ...
def add_each(tally: Tally, term: int, cells: int) -> None: ...
def add_at(tally: Tally, term: int, count: int, cell: int) -> None: ...
def farther(score: Score, plies: int) -> Score: ...
