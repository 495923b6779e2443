cimport cython
from plyglass.engine.bits cimport Bits, bit, has, lowest, popcount, scramble, without_lowest
from plyglass.engine.core cimport (
    DRAW, FUTILITY, MAX_MOVES, MAX_PLY, ONGOING, REDUCTIONS, SINGULAR, UNIT, WIN, Key, Move, Score,
)
from plyglass.engine.history cimport RulesWithHistory
from plyglass.games.checkers.diagonals cimport crowning_row, dark, facing, step, toward

cdef int HOPS_SHIFT, NO_HOPS

@cython.locals(captured=Bits)
cdef Bits captured_by(Move move) noexcept nogil


cdef class CheckersRules(RulesWithHistory):
    cdef Bits pieces[2]
    cdef Bits kings
    cdef Bits earlier_kings[MAX_PLY + 1]
    cdef int made

    cdef inline Bits empty(self) noexcept nogil
    cdef inline Key fresh_key(self) noexcept nogil
    @cython.locals(found=Bits)
    cdef inline Bits jumpers(self, int side) noexcept nogil
    @cython.locals(found=Bits)
    cdef inline Bits steppers(self, int side) noexcept nogil
    @cython.locals(crowns=bint)
    cdef int ordering_score(self, Move move) noexcept nogil
    cdef inline int generate_steps(self, Move *moves) noexcept nogil
    @cython.locals(is_finished=bint)
    cdef inline int extend_jump(
        self, int origin, int square, int hops, Bits enemies, Move *moves, int count
    ) noexcept nogil
