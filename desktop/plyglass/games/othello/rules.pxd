cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, scramble, shifted, without_lowest
from plyglass.engine.core cimport (
    ASPIRATION, DRAW, FIRST, FUTILITY, ONGOING, PROBCUT, REDUCTIONS, SECOND, UNIT, Key, Move,
)
from plyglass.engine.rules cimport Rules
from plyglass.games.othello.flipping cimport flips
from plyglass.games.othello.squares cimport (
    ACROSS, CORNERS, DOWN, FALLING, INNER_FILES, PASSING, RISING, x_squares,
)

cdef enum:
    LONGEST_GAME = 128   # Sixty discs, and at most one pass before each.

cdef Bits run_from(Bits starts, Bits enemies, int step) noexcept nogil
cdef Bits run_ends(Bits own, Bits enemies, int step) noexcept nogil
cdef Bits legal_squares(Bits own, Bits enemies) noexcept nogil
@cython.locals(lead=int, empty=int)
cdef int final_margin(Bits own, Bits enemies) noexcept nogil
cdef Key hash_of(Bits own, Bits enemies) noexcept nogil


cdef class OthelloRules(Rules):
    cdef Bits discs[2]
    cdef Bits legal   # The mover's squares.
    cdef Bits flipped[LONGEST_GAME]
    cdef Bits was_legal[LONGEST_GAME]
    cdef int made

    cdef Bits empty(self) noexcept nogil
    cdef Bits squares_for(self, int side) noexcept nogil
    cdef void toggle(self, Move move) noexcept nogil
