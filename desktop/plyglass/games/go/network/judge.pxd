cimport cython
from libc.math cimport exp, tanh
from plyglass.engine.core cimport MAX_MOVES, Move
from plyglass.engine.montecarlo.dice cimport Dice, roll
from plyglass.engine.montecarlo.judge cimport Judge
from plyglass.engine.system cimport allocate, release
from plyglass.games.go.board cimport BLACK, EDGE, EMPTY, PASS, POINTS, ROW, Totals
from plyglass.games.go.counting cimport add_up, black_lead
from plyglass.games.go.network.features cimport describe, movers_komi, parity_bonus
from plyglass.games.go.network.layers cimport Network
from plyglass.games.go.network.shape cimport (
    CERTAINTY, CORRECTION, MOVE_LOGIT, OWNER_LOGIT, PASS_LOGIT, SIGNAL_ONE
)
from plyglass.games.go.rules cimport GoRules

cdef double LEAST_PRIOR, SMALLEST_PRIOR, LAST_PASS_PRIOR, SETTLED

cdef int turned(int point, int size, int symmetry) noexcept nogil
cdef double real(int output) noexcept nogil


cdef class GoJudge(Judge):
    cdef GoRules go
    cdef Network network
    cdef Dice dice
    cdef int places[POINTS]
    cdef float owners[POINTS]
    cdef float *owners_after
    cdef int judged_after[POINTS + 1]

    cdef void run_network(self) noexcept nogil
    @cython.locals(area=double, sign=int)
    cdef void read_value(self) noexcept nogil
    @cython.locals(total=double, logit=double)
    cdef void read_priors(self, int ply) noexcept nogil
    @cython.locals(sureness=double)
    cdef bint is_mostly_settled(self) noexcept nogil
    cdef void read_count(self) noexcept nogil
    cdef void record(self, int slot) noexcept nogil
