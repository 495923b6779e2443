cimport cython
from plyglass.engine.core cimport (
    DRAW, INFINITE, MAX_PLY, NO_MOVE, PIECE_TOS, PROVEN, THREAT_HISTORY, WIN, Frame, Move, Score,
)
from plyglass.engine.endgames.database cimport Database
from plyglass.engine.full.ranks cimport (
    HISTORY_LIMIT, HISTORY_MASK, KILLER_RANK, ORDERING_RANK, TABLE_RANK,
)
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.limits cimport Limits
from plyglass.engine.rules cimport Rules
from plyglass.engine.search cimport Search
from plyglass.engine.full.move_history cimport MoveHistory
from plyglass.engine.full.table cimport Table

cdef void fade_in(short *total, int bonus) noexcept nogil


cdef class Negamax(Search):
    cdef Table table
    cdef public Database database
    cdef MoveHistory history
    cdef int techniques

    cdef inline bint uses(self, int technique) noexcept nogil
    cdef inline Score final_score(self, int result, int ply) noexcept nogil
    cdef inline bint beats_clock(self, Score score, int ply) noexcept nogil
    cdef inline void rank_moves(self, int ply, Move table_move) noexcept nogil
    cdef inline Move next_move(self, int index, int ply) noexcept nogil
    cdef inline void update_history(self, int index, int depth, int ply) noexcept nogil
    cdef inline void add_history(self, Move move, int bonus, int ply) noexcept nogil
    cdef inline Score probe_database(self, int ply) noexcept nogil
    cdef inline void play(self, Move move, int ply) noexcept nogil
    cdef inline void begin_moves(self, Move table_move, bint is_staged, int ply) noexcept nogil
    cdef inline bint has_move(self, int index, int ply) noexcept nogil
    @cython.locals(rank=Score)
    cdef inline Score rank_of(self, Move move, int ply) noexcept nogil
    @cython.locals(total=cython.p_short)
    cdef inline short *butterfly_history(self, Move move) noexcept nogil
    @cython.locals(total=cython.p_short)
    cdef inline short *continuation_history(self, Move move, int ply) noexcept nogil
    cdef inline bint is_ordered_early(self, int index, int ply) noexcept nogil
    cdef inline int history_score(self, int index, int ply) noexcept nogil
