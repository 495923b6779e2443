"""Attack tables, worked out once at import by walking the board slowly.

A rook or bishop slides along two of four lines: rank, file and the diagonals. Only the six inner
squares of a line can block anything behind them. Multiplying those squares' bits by the right
number gathers them into the top six bits of the word, which index a table of attacks.
"""

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, has

    KNIGHT_ATTACKS: list[Bits] = []
    KING_ATTACKS: list[Bits] = []
    BETWEEN: list[list[Bits]] = []  # The squares strictly between two on a line.
    LINE_THROUGH: list[list[Bits]] = []
    BLOCKERS: list[list[Bits]] = []
    GATHER: list[list[Bits]] = []
    SLIDES: list[list[list[Bits]]] = []

LINES = ((1, 0), (0, 1), (1, 1), (1, -1))
KNIGHT_JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2))
B_FILE = 0x0202020202020202  # Gathers a line that has one square on each file.
C2_TO_H7 = 0x0080402010080400  # Gathers the a file.


def ray(square: int, across: int, up: int, blockers: Bits, most: int) -> Bits:
    """Up to `most` steps one way, as far as the first blocker."""
    squares, file, row = 0, square % 8 + across, square // 8 + up
    while most and 0 <= file < 8 and 0 <= row < 8 and not squares & blockers:
        squares |= bit(8 * row + file)
        file, row, most = file + across, row + up, most - 1
    return squares


def fill_slides(square: int, line: int, across: int, up: int) -> None:
    inner = 0
    for other in range(64):
        is_on_line = has(ray(square, across, up, 0, 7) | ray(square, -across, -up, 0, 7), other)
        if is_on_line and ray(other, across, up, 0, 1) and ray(other, -across, -up, 0, 1):
            inner |= bit(other)
    BLOCKERS[square][line] = inner
    GATHER[square][line] = B_FILE if across else C2_TO_H7 >> square % 8
    blockers = 0
    for _ in range(64):
        attacks = ray(square, across, up, blockers, 7) | ray(square, -across, -up, blockers, 7)
        SLIDES[square][line][blockers * GATHER[square][line] >> 58] = attacks
        blockers = (blockers - inner) & inner  # Counts through the subsets of `inner`.


def fill_lines(square: int, across: int, up: int) -> None:
    onward = ray(square, across, up, 0, 7)
    for other in range(64):
        if has(onward, other):
            BETWEEN[square][other] = ray(square, across, up, bit(other), 7) ^ bit(other)
            LINE_THROUGH[square][other] = onward | bit(square) | ray(square, -across, -up, 0, 7)


def fill_tables() -> None:
    for square in range(64):
        for line, (across, up) in enumerate(LINES):
            fill_slides(square, line, across, up)
            for way in (1, -1):
                fill_lines(square, way * across, way * up)
                KING_ATTACKS[square] |= ray(square, way * across, way * up, 0, 1)
                jump_across, jump_up = KNIGHT_JUMPS[line]
                KNIGHT_ATTACKS[square] |= ray(square, way * jump_across, way * jump_up, 0, 1)


fill_tables()
