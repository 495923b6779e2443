cimport cython
from libc.math cimport floor
from libc.stdint cimport int64_t
from plyglass.engine.core cimport Move
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.montecarlo.playouts cimport Playouts
from plyglass.games.go.board cimport BLACK, EDGE, EMPTY, PASS, POINTS, WHITE, Board, Totals, beside
from plyglass.games.go.counting cimport add_up, assign_played_out, black_lead
from plyglass.games.go.playout_policy cimport play_to_the_end
from plyglass.games.go.priors cimport add_prior_for_fight, add_prior_for_place, imagine
from plyglass.games.go.rules cimport GoRules, winner
from plyglass.games.go.tactics cimport is_own_eye

cdef int FEW_MOVES, WIDEST_LEAD

cdef int count_dame(Board *start, Board *end) noexcept nogil


cdef class GoPlayouts(Playouts):
    cdef GoRules go
    cdef Board scratch
    cdef int64_t owned[POINTS][2]
    cdef int64_t played
    cdef int64_t played_after[POINTS]
    cdef int leads_after[POINTS][801]  # 2 * WIDEST_LEAD + 1
    cdef int64_t stones_after[POINTS][2]
    cdef int64_t territory_after[POINTS][2]
    cdef int64_t prisoners_after[POINTS][2]

    cdef bint is_pass_worth_trying(self, int other_moves, int ply) noexcept nogil
    cdef void set_priors(self, Branch *branches, int count) noexcept nogil
    cdef int score(self, unsigned char *owners, int dame) noexcept nogil
    @cython.locals(filled=int, points=int)
    cdef void record(self, unsigned char *owners, double lead) noexcept nogil
