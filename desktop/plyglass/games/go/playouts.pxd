cimport cython
from libc.math cimport exp
from libc.stdint cimport int64_t
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.core cimport MAX_PLAYOUT, Move
from plyglass.engine.montecarlo.playouts cimport Playouts
from plyglass.games.go.board cimport (
    BLACK, EDGE, EMPTY, PASS, POINTS, ROW, WHITE, Board, beside, diagonal, in_atari, last_liberty, stone_key
)
from plyglass.games.go.groups cimport assign_areas, note, play
from plyglass.games.go.policy cimport Policy
from plyglass.games.go.rules cimport GoRules
from plyglass.games.go.shapes cimport is_good_shape
from plyglass.games.go.tactics cimport (
    MOST_REPLIES, add_atari_replies, add_liberty_fights, add_rescues, is_caught_after,
    is_laddered, is_own_eye, is_playable, is_useful_sacrifice, self_atari_size,
    vital_point_of_capture,
)

cdef int FEW_MOVES

cdef void favour(Branch *branch, int wins, int losses) noexcept nogil
@cython.locals(is_pass=bint)
cdef void set_probabilities(Policy policy, Branch *branches, int count) noexcept nogil
cdef int steps_apart(int one, int other) noexcept nogil


cdef class GoPlayouts(Playouts):
    cdef GoRules go
    cdef Policy policy
    cdef Board scratch
    cdef int64_t owned[POINTS][2]
    cdef int64_t played

    @cython.locals(is_learnt=bint)
    cdef void set_priors(self, Branch *branches, int count) noexcept nogil
    @cython.locals(is_hopeless=bint)
    cdef void add_prior_for_fight(self, Branch *branch) noexcept nogil
    cdef void add_prior_for_place(self, Branch *branch) noexcept nogil
    cdef int choose(self, Board *board) noexcept nogil
    cdef int add_shapes(self, Board *board, int around, int *found, int count) noexcept nogil
    cdef int pick(self, Board *board, int *found, int count) noexcept nogil
    cdef int any_move(self, Board *board) noexcept nogil
