"""How much a game file may hold. Each limit is far above what real files need."""

from plyglass.errors import InputError

LARGEST_FILE = 512 * 2**20
LONGEST_GAME_TEXT = 32 * 2**20
MOST_MOVES = 100_000  # In one game, with its variations.
LONGEST_LINE = 5_000
DEEPEST_NESTING = 5_000  # Some servers put each move of a game in brackets of its own.


def check_size(moves: int, line: int, nesting: int) -> None:
    if moves <= MOST_MOVES and line <= LONGEST_LINE and nesting <= DEEPEST_NESTING:
        return  # The usual case must be quick, since a reader asks at every move.
    for count, most, what in (
        (nesting, DEEPEST_NESTING, "levels of nested variations"),
        (line, LONGEST_LINE, "moves in one line"),
        (moves, MOST_MOVES, "moves"),
    ):
        if count > most:
            raise InputError(f"It has more than {most:,} {what}, which is the limit.")
