"""Retrograde analysis, as Chinook's databases were made: from the finished games, backwards.

A position with a move to a lost one is won. A position whose moves all lead to won ones is lost.
Taken in order of distance, that transposition_cutoff every position but the draws.

One slice of the database is solved at a time, such as two kings against one. A move that leaves
the slice, by a capture or a promotion, leads to one that is solved already.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import DRAW, MAX_MOVES, ONGOING
    from plyglass.engine.endgames.database import Database
    from plyglass.engine.limits import Limits
    from plyglass.engine.system import allocate, release

LONGEST = 255
NEVER = 1000  # Added to the open moves of a position that has a draw in hand.


class Retrograde:
    """Values are as the database stores them. Positions are counted from the slice's start."""

    def __init__(self, database: Database, begin: int, end: int, limits: Limits) -> None:
        self.database = database
        self.limits = limits
        self.rules = self.database.rules
        if not 0 <= begin < end <= self.database.size:
            raise ValueError("the slice lies outside the database")
        self.begin = begin
        self.count = end - begin
        self.values = cython.address(self.database.values[self.begin])
        self.slowest = cython.cast(cython.p_uchar, allocate(self.count, 1))
        self.open_moves = cython.cast(cython.p_short, allocate(self.count, 2))
        self.first_parent = cython.cast(cython.p_int, allocate(self.count + 1, 4))

    def __dealloc__(self) -> None:
        release(self.slowest)
        release(self.open_moves)
        release(self.first_parent)
        release(self.parents)

    def solve(self) -> None:
        """The first survey counts each position's parents, and the second lists them."""
        with cython.nogil:
            self.survey()
            for position in range(self.count):
                self.first_parent[position + 1] += self.first_parent[position]
        self.parents = cython.cast(cython.p_int, allocate(self.first_parent[self.count] + 1, 4))
        with cython.nogil:
            self.survey()
            self.work_backwards()

    def survey(self) -> int:
        for position in range(self.count):
            if position % 4096 == 0:
                self.limits.check(0)
            if self.database.arrange(self.begin + position):
                self.visit(position)
        return 0

    def visit(self, position: int) -> None:
        moves = cython.declare(cython.int[MAX_MOVES])
        if self.rules.result() != ONGOING:
            self.values[position] = 0 if self.rules.result() == DRAW else 1
            return
        self.open_moves[position] = 0
        for index in range(self.rules.generate(moves)):
            self.rules.make(moves[index])
            child = self.database.index()
            if child < 0:  # Too few pieces are left for the game to go on.
                self.take_exit(position, 0 if self.rules.result() == DRAW else 1)
            elif child < self.begin:
                self.take_exit(position, self.database.values[child])
            elif self.parents:
                self.open_moves[position] += 1
                self.first_parent[child - self.begin] -= 1
                self.parents[self.first_parent[child - self.begin]] = position
            else:
                self.first_parent[child - self.begin] += 1
            self.rules.unmake(moves[index])
        if self.parents and not self.open_moves[position] and not self.values[position]:
            self.values[position] = self.slowest[position] + 1

    def take_exit(self, position: int, value: int) -> None:
        if value == 0:
            if self.open_moves[position] < NEVER:  # With a draw in hand, it is never lost.
                self.open_moves[position] += NEVER
        elif value % 2:
            self.tell_parent(position, value)
        else:
            self.slowest[position] = max(self.slowest[position], value)

    def work_backwards(self) -> None:
        for value in range(1, LONGEST):
            for position in range(self.count):
                if self.values[position] == value:
                    for index in range(
                        self.first_parent[position], self.first_parent[position + 1]
                    ):
                        self.tell_parent(self.parents[index], value)

    def tell_parent(self, parent: int, value: int) -> None:
        if value % 2:  # The child is lost, so the parent is won, unless it has a faster way.
            if not self.values[parent] or self.values[parent] > value + 1:
                self.values[parent] = value + 1
            return
        self.open_moves[parent] -= 1
        if not self.open_moves[parent] and not self.values[parent]:
            self.values[parent] = max(self.slowest[parent], value) + 1
