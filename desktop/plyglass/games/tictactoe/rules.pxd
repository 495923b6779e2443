cimport cython
from plyglass.engine.bits cimport Bits, bit, has, scramble
from plyglass.engine.core cimport DRAW, ONGOING, Key, Move
from plyglass.engine.rules cimport Rules

cdef Bits LINES[8]
cdef Bits FULL


cdef class TicTacToeRules(Rules):
    cdef Bits marks[2]


@cython.locals(image=Bits, row=int, column=int)
cdef Bits turned(Bits marks, int symmetry) noexcept nogil


cdef class FoldedRules(TicTacToeRules):
    @cython.locals(keeps_board=bint)
    cdef bint has_earlier_twin(self, Move move) noexcept nogil
