cimport cython
from plyglass.engine.core cimport DRAW, INFINITE, MAX_PLY, NO_MOVE, PROVEN, WIN, Frame, Move, Score
from plyglass.engine.endgames.database cimport Database
from plyglass.engine.full.ranks cimport (
    HISTORY_LIMIT, HISTORY_MASK, KILLER_RANK, ORDERING_RANK, CONTINUATION_MASK, TABLE_RANK,
)
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.limits cimport Limits
from plyglass.engine.rules cimport Rules
from plyglass.engine.search cimport Search
from plyglass.engine.full.table cimport Table



cdef class Negamax(Search):
    cdef Table table
    cdef public Database database
    cdef short history[2][HISTORY_MASK + 1]
    cdef short continuation_history[CONTINUATION_MASK + 1]

    cdef Score final_score(self, int result, int ply) noexcept nogil
    cdef bint beats_clock(self, Score score, int ply) noexcept nogil
    cdef void rank_moves(self, int ply, Move table_move) noexcept nogil
    cdef Move next_move(self, int index, int ply) noexcept nogil
    cdef void update_history(self, int index, int depth, int ply) noexcept nogil
    cdef void add_history(self, Move move, int bonus, int ply) noexcept nogil
    cdef Score probe_database(self, int ply) noexcept nogil
    cdef void play(self, Move move, int ply) noexcept nogil
    cdef void begin_moves(self, Move table_move, bint is_staged, int ply) noexcept nogil
    cdef bint has_move(self, int index, int ply) noexcept nogil
    @cython.locals(rank=Score)
    cdef Score rank_of(self, Move move, int ply) noexcept nogil
    cdef int continuation_index(self, Move move, int ply) noexcept nogil
    cdef bint is_ordered_early(self, int index, int ply) noexcept nogil
    cdef int history_score(self, int index, int ply) noexcept nogil
