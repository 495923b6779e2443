cimport cython
from plyglass.engine.core cimport DRAW, MAX_PLY, PROVEN, WIN, Frame, Move, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.limits cimport Limits
from plyglass.engine.rules cimport Rules
from plyglass.engine.search cimport Search
from plyglass.engine.table cimport Table

cdef Score TABLE_RANK, PROMISE_RANK, KILLER_RANK, HISTORY_LIMIT
cdef int HISTORY_MASK


cdef class Negamax(Search):
    cdef Table table
    cdef Score history[2][4096]

    cdef Score final_score(self, int result, int ply) noexcept nogil
    cdef bint beats_clock(self, Score score, int ply) noexcept nogil
    cdef void rank_moves(self, int ply, Move table_move) noexcept nogil
    cdef Move next_move(self, int index, int ply) noexcept nogil
    cdef void credit(self, int index, int depth, int ply) noexcept nogil
    cdef void nudge_history(self, Move move, Score bonus) noexcept nogil
