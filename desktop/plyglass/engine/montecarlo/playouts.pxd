cimport cython
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.core cimport DRAW, MAX_MOVES, MAX_PLAYOUT, MAX_PLY, ONGOING, Move
from plyglass.engine.montecarlo.dice cimport Dice, roll
from plyglass.engine.rules cimport Rules


cdef class Playouts:
    cdef Rules rules
    cdef Dice dice
    cdef double exploration, rave_trust
    cdef int visits_to_expand, length
    cdef Move moves[MAX_PLAYOUT]

    cdef int roll(self, int sides) noexcept nogil
    cdef int candidates(self, Move *moves, int ply) noexcept nogil
    cdef void set_priors(self, Branch *branches, int count) noexcept nogil
    cdef int play_out(self, int ply) noexcept nogil
