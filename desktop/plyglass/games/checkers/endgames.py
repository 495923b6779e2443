"""Numbers for the positions with up to four pieces.

There are four kinds of piece: Black's men and kings, then White's. A slice holds the positions
with so many of each. Within it, each kind's set of squares has a number among all such sets.
"""

from itertools import accumulate, product
from math import comb, prod

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, without_lowest
    from plyglass.engine.endgames.database import Database
    from plyglass.games.checkers.diagonals import crowning_row
    from plyglass.games.checkers.rules import CheckersRules

    CHOICES: list[list[int]] = []  # The ways to choose so many of so many squares.
    BEGINS: list[int] = []  # By material: the four counts, two bits each.
    ORDER: list[int] = []  # Each slice's material.

MOST_PIECES = 4


def _materials() -> list[tuple[int, ...]]:
    """Fewer pieces first, and then fewer men, so that no move leads to a later slice."""
    found = [m for m in product(range(4), repeat=4) if any(m[:2]) and any(m[2:])]
    small = [m for m in found if sum(m) <= MOST_PIECES]
    return sorted(small, key=lambda m: (sum(m), m[0] + m[2]))


def slice_ends(pieces: int) -> list[int]:
    held = [material for material in _materials() if sum(material) <= pieces]
    return list(accumulate([2 * prod([comb(32, count) for count in each]) for each in held]))


def _fill_tables() -> None:
    for squares, count in product(range(33), range(4)):
        CHOICES[squares][count] = comb(squares, count)
    begins = [0, *slice_ends(MOST_PIECES)]
    for place, material in enumerate(_materials()):
        ORDER[place] = sum([count << 2 * kind for kind, count in enumerate(material)])
        BEGINS[ORDER[place]] = begins[place]


_fill_tables()


def number_of(squares: Bits) -> int:
    number, count = 0, 0
    while squares:
        count += 1
        number += CHOICES[lowest(squares) // 2][count]  # Every second square is a dark one.
        squares = without_lowest(squares)
    return number


def squares_of(number: int, count: int) -> Bits:
    squares, dark = 0, 31
    while count:
        while CHOICES[dark][count] > number:
            dark -= 1
        squares |= bit(2 * dark + 1 - dark // 4 % 2)
        number, count = number - CHOICES[dark][count], count - 1
    return squares


class CheckersEndgames(Database):
    def __init__(self, rules: CheckersRules, store: bytearray) -> None:
        Database.__init__(self, rules, store)
        self.board = rules
        self.slice = 0

    def group(self, kind: int) -> Bits:
        kings = self.board.kings
        return self.board.pieces[kind // 2] & (kings if kind % 2 else ~kings)

    def index(self) -> int:
        black, white = self.board.pieces[0], self.board.pieces[1]
        if popcount(black | white) > MOST_PIECES or not black or not white:
            return -1
        material = number = 0
        for kind in range(3, -1, -1):
            count = popcount(self.group(kind))
            material = material << 2 | count
            number = number * CHOICES[32][count] + number_of(self.group(kind))
        return BEGINS[material] + 2 * number + self.board.side

    def arrange(self, index: int) -> bool:
        if index < BEGINS[ORDER[self.slice]]:
            self.slice = 0
        while ORDER[self.slice + 1] and BEGINS[ORDER[self.slice + 1]] <= index:
            self.slice += 1
        material = ORDER[self.slice]
        number = (index - BEGINS[material]) // 2
        self.board.side = index % 2
        pieces = cython.address(self.board.pieces[0])
        pieces[0] = pieces[1] = self.board.kings = 0
        for kind in range(4):
            side, count = kind // 2, material >> 2 * kind & 3
            squares = squares_of(number % CHOICES[32][count], count)
            number //= CHOICES[32][count]
            if squares & (pieces[0] | pieces[1]):
                return False
            if kind % 2:
                self.board.kings |= squares
            elif squares & crowning_row(side):
                return False
            pieces[side] |= squares
        return True
